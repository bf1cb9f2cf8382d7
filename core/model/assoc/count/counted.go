package count

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/core/model/counts"
	"github.com/motjuste/motjuste/internal/pack"
)

// readCounted streams the files that [Kind] makes into a part that is fit for merge.
func readCounted(ctx context.Context, paths []string) (*assoc.Counts, error) {
	file, err := counts.Open(kindName, paths...)
	if err != nil {
		return nil, err
	}
	c := newCounter()
	number := func(word []byte) uint32 {
		if id, ok := c.numbers[string(word)]; ok {
			return id
		}
		return c.number(string(word))
	}
	var (
		relations  []assoc.Relation
		dependents []map[uint32]uint32
		key        [][]byte
		first      string // of the last key
		sum        int64  // of the keys that begin with it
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
			id := number(key[1])
			c.background[id][site], c.sites[site] = count, c.sites[site]+uint64(count)
			continue
		}
		if len(relations) == 0 || relations[len(relations)-1].Name != first {
			relations, dependents = append(relations, assoc.Relation{Name: first}), append(dependents, map[uint32]uint32{})
		}
		r, pair := &relations[len(relations)-1], assoc.Pair{Head: number(key[1]), Dependent: number(key[2]), Count: count}
		if len(r.Heads) == 0 || r.Heads[len(r.Heads)-1].Word != pair.Head {
			r.Heads = append(r.Heads, assoc.Marginal{Word: pair.Head})
		}
		r.Pairs, r.Total = append(r.Pairs, pair), r.Total+count
		r.Heads[len(r.Heads)-1].Count += count
		dependents[len(dependents)-1][pair.Dependent] += count
	}
	for i := range relations {
		relations[i].Dependents = rising(dependents[i])
	}
	return &assoc.Counts{Words: c.words, Background: c.background, Sites: c.sites, Relations: relations, Provenance: pack.Provenance{Sources: file.Sources}}, nil
}
