package sparseplugin

import (
	"context"
	"strings"
	"sync"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/sparse"
	"github.com/motjuste/motjuste/core/sdk"
)

// rememberedBytes bounds the readings kept between batches. A text takes about 12 KB.
const rememberedBytes = 64 << 20

// reading is a word or text as the model sees it.
type reading struct {
	words   []sparse.ID
	unknown []string // words and numbers that the model lacks
	vector  sparse.Vector
}

func (c *comparer) read(input string) *reading {
	r := &reading{}
	// A listed word, such as "sr.", needs no splitting, and might not survive it.
	if id, ok := c.model.Lookup(text.Fold(input), c.lemma); ok {
		r.words = []sparse.ID{id}
	} else {
		for _, form := range text.Forms(input) {
			if id, ok := c.model.Lookup(text.Fold(form), c.lemma); ok {
				r.words = append(r.words, id)
			} else if strings.ContainsFunc(form, text.IsAlphanumeric) {
				r.unknown = append(r.unknown, form)
			}
		}
	}
	r.vector = c.model.Text(r.words)
	return r
}

// readAll returns the reading of each input. Reading a text costs as much as a hundred
// comparisons, and tools send the same ones in pair after pair and batch after batch.
func (c *comparer) readAll(ctx context.Context, inputs []string) ([]*reading, error) {
	readings := c.recent.find(inputs)
	var missing []string
	places := map[string]int{}
	for i, input := range inputs {
		if readings[i] != nil {
			continue
		}
		if _, seen := places[input]; !seen {
			places[input], missing = len(missing), append(missing, strings.Clone(input)) // or it would keep its batch in memory
		}
	}
	fresh, err := sdk.Each(ctx, missing, c.read)
	if err != nil {
		return nil, err
	}
	c.recent.add(missing, fresh)
	for i, input := range inputs {
		if readings[i] == nil {
			readings[i] = fresh[places[input]]
		}
	}
	return readings, nil
}

// recent remembers readings until it is full, and then starts again.
type recent struct {
	lock     sync.RWMutex
	readings map[string]*reading
	bytes    int
}

func (r *recent) find(inputs []string) []*reading {
	r.lock.RLock()
	defer r.lock.RUnlock()
	found := make([]*reading, len(inputs))
	for i, input := range inputs {
		found[i] = r.readings[input]
	}
	return found
}

func (r *recent) add(inputs []string, readings []*reading) {
	const overhead, perFeature = 200, 6
	r.lock.Lock()
	defer r.lock.Unlock()
	for i, input := range inputs {
		if r.readings == nil || r.bytes > rememberedBytes {
			r.readings, r.bytes = map[string]*reading{}, 0
		}
		r.readings[input] = readings[i]
		r.bytes += overhead + 2*len(input)
		if len(readings[i].words) > 1 { // one word's vector lies in the model
			r.bytes += perFeature * readings[i].vector.Len()
		}
	}
}
