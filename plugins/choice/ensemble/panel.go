package ensemble

import (
	"context"
	"fmt"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/internal/parallel"
	"github.com/motjuste/motjuste/lexicon"
)

// adviceLength is how many words a further chooser is asked to propose.
const adviceLength = 20

// farthestStanding bounds a standing, in standard deviations.
const farthestStanding = 3

// panel is the further choosers whose answers are evidence.
type panel struct {
	host  sdk.Host
	names []string
}

// testimony is what one further chooser says of one slot.
type testimony struct {
	words     []sdk.Word         // its answer to the slot as it was asked
	standings map[string]float32 // of all our candidates, by folded lemma
}

// advice holds the testimony of each of a panel's choosers.
type advice []testimony

// hearing is the advice on each slot of an item, or why there is none.
type hearing struct {
	slots []advice
	err   error
}

// fielder gives the field of each slot of an item, or nil for a slot that holds no word to replace.
type fielder func(item int, heard []advice) []*field

// consult asks each chooser twice: for its own words, and then to rank all the candidates, most of which it would not propose.
func (p panel) consult(ctx context.Context, items []sdk.ChoiceItem, seed int64, fields fielder) ([]hearing, error) {
	heard := make([]hearing, len(items))
	for i, item := range items {
		heard[i].slots = make([]advice, len(item.Slots))
		for j := range item.Slots {
			heard[i].slots[j] = make(advice, len(p.names))
		}
	}
	if len(p.names) == 0 {
		return heard, nil
	}
	everything := positions(len(items))
	err := p.ask(ctx, items, seed, heard, everything, func(item, slot, chooser int, words []sdk.Word) {
		heard[item].slots[slot][chooser].words = words
	})
	if err != nil {
		return nil, err
	}
	ballots, err := parallel.Map(ctx, everything, func(i int) []ballot {
		if heard[i].err != nil {
			return nil
		}
		return ballotsOf(fields(i, heard[i].slots))
	})
	if err != nil {
		return nil, err
	}
	again := make([]sdk.ChoiceItem, len(items))
	for i, item := range items {
		again[i].Document = item.Document
		for _, b := range ballots[i] {
			asked := item.Slots[b.slot]
			asked.Among = b.lemmas
			again[i].Slots = append(again[i].Slots, asked)
		}
	}
	open := slices.DeleteFunc(everything, func(i int) bool { return len(ballots[i]) == 0 })
	return heard, p.ask(ctx, again, seed, heard, open, func(item, slot, chooser int, words []sdk.Word) {
		b := ballots[item][slot]
		heard[item].slots[b.slot][chooser].standings = b.standings(words)
	})
}

// ask puts the items at some places to every chooser. An item that one of them fails is marked in heard.
func (p panel) ask(ctx context.Context, items []sdk.ChoiceItem, seed int64, heard []hearing, places []int, take func(item, slot, chooser int, words []sdk.Word)) error {
	if len(places) == 0 {
		return nil
	}
	asked, opts := make([]sdk.ChoiceItem, len(places)), sdk.Options{N: adviceLength, Seed: seed} // style is weighed once, at the end
	for k, i := range places {
		asked[k] = items[i]
		for _, s := range items[i].Slots {
			opts.N = max(opts.N, len(s.Among))
		}
	}
	for chooser, name := range p.names {
		results, err := p.host.Chooser(name).Choose(ctx, asked, opts)
		if err != nil {
			return err
		}
		for k, result := range results {
			if result.Error != "" {
				heard[places[k]].err = fmt.Errorf("choice.%s, which is among the choosers: %s", name, result.Error)
				continue
			}
			for slot, words := range result.Slots {
				if len(asked[k].Slots[slot].Among) == 0 { // another item's long list must not lengthen this one
					words = words[:min(len(words), adviceLength)]
				}
				take(places[k], slot, chooser, words)
			}
		}
	}
	return nil
}

func positions(n int) []int {
	places := make([]int, n)
	for i := range places {
		places[i] = i
	}
	return places
}

// ballot is the candidates for one slot, for the further choosers to rank.
type ballot struct {
	slot   int
	lemmas []string
	peers  int // the first so many are the shortlist
}

func ballotsOf(fields []*field) (ballots []ballot) {
	for slot, f := range fields {
		if f == nil || f.shortlisted < 2 {
			continue
		}
		b := ballot{slot: slot, peers: f.shortlisted}
		for _, c := range f.candidates {
			b.lemmas = append(b.lemmas, lexicon.Fold(c.lemma))
		}
		ballots = append(ballots, b)
	}
	return ballots
}

// standings says by how many standard deviations each word's score is above the shortlist's mean,
// which puts every chooser and every context on one scale. Scores between 0 and 1 count as their log odds.
func (b ballot) standings(words []sdk.Word) map[string]float32 {
	const certainty = 1e-6
	chances := !slices.ContainsFunc(words, func(w sdk.Word) bool { return w.Score < 0 || w.Score > 1 })
	scores := make(map[string]float64, len(words))
	for _, w := range words {
		if chances {
			w.Score = evidence.LogOdds(min(max(w.Score, certainty), 1-certainty))
		}
		scores[lexicon.Fold(w.Lemma)] = w.Score
	}
	var peers []float64
	for _, lemma := range b.lemmas[:b.peers] {
		if score, ok := scores[lemma]; ok {
			peers = append(peers, score)
		}
	}
	if len(peers) < 2 || slices.Min(peers) == slices.Max(peers) {
		return nil
	}
	mean, deviation := stat.MeanStdDev(peers, nil)
	standings := make(map[string]float32, len(scores))
	for lemma, score := range scores {
		standings[lemma] = float32(min(max((score-mean)/deviation, -farthestStanding), farthestStanding))
	}
	return standings
}

func (a advice) lemmas() (lemmas []string) {
	for _, t := range a {
		for _, w := range t.words[:min(len(t.words), adviceLength)] {
			lemmas = append(lemmas, lexicon.Fold(w.Lemma))
		}
	}
	return lemmas
}

// of returns a chooser's opinions of a lemma. A score outside 0 to 1 is read as log odds.
func (t testimony) of(lemma string) opinions {
	lemma = lexicon.Fold(lemma)
	for rank, w := range t.words {
		if lexicon.Fold(w.Lemma) != lemma {
			continue
		}
		if w.Score < 0 || w.Score > 1 {
			w.Score = evidence.Logistic(w.Score)
		}
		return opinions{float32(w.Score), generic.Flag[float32](rank < adviceLength) / float32(rank+1), t.standings[lemma]}
	}
	return opinions{0, 0, t.standings[lemma]}
}

func (c *chooser) weighAdvice(heard advice, lemma string, sum *evidence.Sum) {
	for i, name := range c.names {
		given, trust := heard[i].of(lemma), c.trust(name)
		sum.Add("score from "+name, float64(given[0]), float64(trust[0]))
		sum.Add("1 / rank from "+name, float64(given[1]), float64(trust[1]))
		sum.Add("standing among the candidates, by "+name, float64(given[2]), float64(trust[2]))
	}
}
