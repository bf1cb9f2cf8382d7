package train

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sync"

	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/internal/parallel"
)

// meet calls f for each occurrence of a rarer word within reach of a word.
func (t *text) meet(word int, f func(rarer relation.ID, place, offset int)) {
	for _, place := range t.places[word] {
		for side := -1; side <= 1; side += 2 {
			for offset := side; offset*side <= relation.Reach && t.tokens[int(place)+offset] != border; offset += side {
				if other := t.wordOf[t.tokens[int(place)+offset]]; int(other) > word && other != noWord {
					f(other, int(place), offset)
				}
			}
		}
	}
}

// tally counts the meetings with one word.
type tally struct{ all, joined int32 }

type candidate struct {
	common, rarer relation.ID
	worth         float32
}

// functionWords is how many of the commonest words are taken to meet others only by grammar.
const functionWords = 30

// choosePairs keeps the pairs likeliest to be asked about and to have something to show: those that are
// alike, meet more than by chance, and are coordinated. The lexicon has no say.
func (t *text) choosePairs(ctx context.Context, most int) error {
	joins := make([]bool, len(t.forms))
	for form, spelling := range t.forms {
		joins[form] = spelling == "and" || spelling == "or" || spelling == "nor"
	}
	scratch := sync.Pool{New: func() any { return new(make([]tally, len(t.places))) }}
	rows, err := parallel.Times(ctx, len(t.places), func(word int) (row []candidate) {
		if word < functionWords {
			return nil
		}
		borrowed := scratch.Get().(*[]tally)
		defer scratch.Put(borrowed)
		tallies := *borrowed
		t.meet(word, func(rarer relation.ID, place, offset int) {
			if tallies[rarer].all == 0 {
				row = append(row, candidate{common: relation.ID(word), rarer: rarer})
			}
			tallies[rarer].all++
			if (offset == 2 || offset == -2) && joins[t.tokens[place+offset/2]] {
				tallies[rarer].joined++
			}
		})
		for i, c := range row {
			seen := tallies[c.rarer]
			tallies[c.rarer] = tally{}
			chance := 2 * relation.Reach * float64(len(t.places[word])) * float64(len(t.places[c.rarer])) / float64(t.Tokens)
			row[i].worth = float32(t.Cosine(c.common, c.rarer) + 0.1*math.Log((1+float64(seen.all)/(1+chance))*(1+float64(seen.joined))) +
				0.02*math.Log(float64(len(t.places[c.rarer]))))
		}
		return slices.Clone(slices.DeleteFunc(row, func(c candidate) bool { return c.worth < leastWorth }))
	})
	kept := slices.Concat(rows...)
	byWords := func(a, b candidate) int {
		return cmp.Or(cmp.Compare(a.common, b.common), cmp.Compare(a.rarer, b.rarer))
	}
	slices.SortFunc(kept, func(a, b candidate) int { return cmp.Or(cmp.Compare(b.worth, a.worth), byWords(a, b)) })
	kept = kept[:min(len(kept), most)]
	slices.SortFunc(kept, byWords)
	t.Starts = make([]uint32, len(t.places)+1)
	for _, c := range kept {
		t.Rarer = append(t.Rarer, c.rarer)
		t.Starts[c.common+1]++
	}
	for word := range t.places {
		t.Starts[word+1] += t.Starts[word]
	}
	return err
}

// leastWorth drops the great mass of pairs, which are unlike and meet by chance.
const leastWorth = 0.45

// describePairs fills in the Meetings, and returns every template that joins each pair.
func (t *text) describePairs(ctx context.Context) ([][]templateCount, error) {
	t.Meetings = make([]relation.Meeting, len(t.Rarer))
	templates := make([][]templateCount, len(t.Rarer))
	grammar := newGrammar(t.forms)
	scratch := sync.Pool{New: func() any { return new(make([]int32, len(t.places))) }}
	_, err := parallel.Times(ctx, len(t.places), func(word int) (done struct{}) {
		first, rarer := int(t.Starts[word]), t.Rarer[t.Starts[word]:t.Starts[word+1]]
		if len(rarer) == 0 {
			return done
		}
		borrowed := scratch.Get().(*[]int32)
		defer scratch.Put(borrowed)
		slots := *borrowed // from 1
		for i, other := range rarer {
			slots[other] = int32(i + 1)
		}
		counts, seen := make([][2 * relation.Reach]int, len(rarer)), make([][]template, len(rarer))
		t.meet(word, func(other relation.ID, place, offset int) {
			if i := slots[other] - 1; i >= 0 {
				counts[i][offset+relation.Reach-min(max(offset, 0), 1)]++
				seen[i] = grammar.match(seen[i], t.tokens[place+min(offset, 0)-1:place+max(offset, 0)], offset < 0)
			}
		})
		holds := make([]uint64, t.Documents/64+1)
		for _, document := range t.documents[word] {
			holds[document/64] |= 1 << (document % 64)
		}
		for i, other := range rarer {
			slots[other] = 0
			shared, meeting := 0, &t.Meetings[first+i]
			for _, document := range t.documents[other] {
				shared += int(holds[document/64] >> (document % 64) & 1)
			}
			meeting.Documents, templates[first+i] = relation.LevelOf(shared), countTemplates(seen[i])
			for position, count := range counts[i] {
				meeting.At[position] = relation.LevelOf(count)
			}
		}
		return done
	})
	return templates, err
}
