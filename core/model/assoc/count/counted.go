package count

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/core/model/counts"
)

// readCounted streams the files that [Kind] makes into a part that is fit for merge.
func readCounted(ctx context.Context, paths []string) (*assoc.Counts, error) {
	file, err := counts.Open(kindName, paths...)
	if err != nil {
		return nil, err
	}
	c := newCounter()
	c.sources = file.Sources
	var (
		relations []assoc.Relation
		key       [][]byte
		first     string // of the last key
		sum       int64  // of the keys that begin with it
	)
	for entry, err := range file.Entries(ctx) {
		if err != nil {
			return nil, err
		}
		if key = entry.Key.Words(key[:0]); len(key) > 0 && first != string(key[0]) {
			first, sum = string(key[0]), 0
		}
		if sum += entry.Count; sum > math.MaxUint32 {
			return nil, fmt.Errorf("%q occurs over %d times, which is more than a model can hold; train on fewer of the counts", first, uint32(math.MaxUint32))
		}
		count := uint32(entry.Count)
		if len(key) != keyWidth {
			site := slices.Index(siteNames[:], first)
			if len(key) != 2 || site < 0 {
				return nil, errors.New("the counts are not as `motjuste count triples` writes them; count again")
			}
			id := c.number(string(key[1]))
			c.background[id][site], c.sites[site] = count, c.sites[site]+uint64(count)
			continue
		}
		if len(relations) == 0 || relations[len(relations)-1].Name != first {
			relations = append(relations, assoc.Relation{Name: first})
		}
		r := &relations[len(relations)-1]
		r.Pairs = append(r.Pairs, assoc.Pair{Head: c.number(string(key[1])), Dependent: c.number(string(key[2])), Count: count})
	}
	return c.counts(relations...), nil
}
