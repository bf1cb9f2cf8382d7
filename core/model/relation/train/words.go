package train

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/internal/parallel"
)

// habits are the forms that show each of a word's relation.Habits: the word's own ending, or a token beside it.
var habits = [relation.Habits]struct {
	offset int
	forms  string
}{
	{0, "s"}, {0, "ed"}, {0, "ing"}, {0, "er est"},
	{-1, "the"}, {-1, "a an"}, {-1, "to"}, {-1, "he she they we i you will can would"}, {-1, "very more most so too less"},
	{-1, "is are was were be"}, {-1, "in at"}, {-1, "of"}, {-1, "from on with by into"}, {-1, "its his her their"},
	{-1, "other such various any certain"}, {-1, "not no never nor"}, {-1, "or"}, {-1, "two three four many several each"}, {-1, "this that"},
	{-2, "kind kinds type types form forms sort"}, {-2, "of"}, {-2, "in"},
	{1, "of"}, {1, "the a his him it them"}, {1, ","}, {1, "."}, {1, "such like including especially"}, {1, "is are was were has"},
}

// neighbourhood is how many of the commonest words may be another's neighbours: rarer ones have little to tell.
const neighbourhood = 12_000

// describeWords fills in the Words.
func (t *text) describeWords(ctx context.Context) (err error) {
	shows := make([]uint32, len(t.forms))
	for h, habit := range habits {
		signs := strings.Fields(habit.forms)
		for form, spelling := range t.forms {
			inflected := habit.offset == 0 && t.wordOf[form] != noWord && spelling != t.Lemma(t.wordOf[form])
			if slices.ContainsFunc(signs, func(sign string) bool {
				return habit.offset != 0 && spelling == sign || inflected && strings.HasSuffix(spelling, sign)
			}) {
				shows[form] |= 1 << h
			}
		}
	}
	t.Words, err = parallel.Times(ctx, len(t.places), func(id int) relation.Word {
		places := t.places[id]
		word := relation.Word{Count: relation.LevelOf(len(places)), Documents: relation.LevelOf(len(t.documents[id]))}
		var counts [relation.Habits]float64
		sampled := 0.0
		for i := 0; i < len(places); i += len(places)/2000 + 1 {
			sampled++
			for h, habit := range habits {
				if token := t.tokens[int(places[i])+habit.offset]; token != border {
					counts[h] += float64(shows[token] >> h & 1)
				}
			}
		}
		for h, count := range counts {
			word.Habits[h] = uint8(math.Round(2 * math.Log1p(200*count/sampled)))
		}
		t.findNear(&word, id)
		return word
	})
	hubs := make([]int, len(t.Words))
	for _, word := range t.Words {
		for _, near := range word.Near {
			hubs[near]++
		}
	}
	for id, count := range hubs {
		t.Words[id].Hub = relation.LevelOf(count)
	}
	return err
}

func (t *text) findNear(word *relation.Word, id int) {
	var space [neighbourhood]int32
	dots := space[:min(len(t.places), neighbourhood)]
	linalg.DotsInt8(dots, t.Vectors[id*relation.Dimensions:][:relation.Dimensions], t.Vectors[:len(dots)*relation.Dimensions])
	var best [relation.Near]int32
	for other, dot := range dots {
		if dot > best[relation.Near-1] && other != id {
			at := slices.IndexFunc(best[:], func(b int32) bool { return dot > b })
			copy(best[at+1:], best[at:])
			copy(word.Near[at+1:], word.Near[at:])
			best[at], word.Near[at] = dot, relation.ID(other)
		}
	}
	word.Density = uint8(32 * best[relation.Near-1] / (relation.VectorLength * relation.VectorLength))
}

// findPartners fills in each word's Partner from the Meetings.
func (t *text) findPartners() {
	for common := range t.Words {
		for i := t.Starts[common]; i < t.Starts[common+1]; i++ {
			for _, word := range []*relation.Word{&t.Words[common], &t.Words[t.Rarer[i]]} {
				word.Partner = max(word.Partner, t.Meetings[i].Coordination())
			}
		}
	}
}
