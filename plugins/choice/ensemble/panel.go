package ensemble

import (
	"context"
	"fmt"

	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
)

// adviceLength is how many words a further chooser is asked to propose.
const adviceLength = 20

// panel is the further choosers whose answers are evidence.
type panel struct {
	host  sdk.Host
	names []string
}

// hearing holds the results of each of a panel's choosers for a batch.
type hearing [][]sdk.ChoiceResult

// advice holds the words of each of them for one slot.
type advice [][]sdk.Word

func (p panel) consult(ctx context.Context, items []sdk.ChoiceItem, opts sdk.Options) (heard hearing, err error) {
	asked := sdk.Options{N: adviceLength, Seed: opts.Seed} // style is weighed once, at the end
	for _, item := range items {
		for _, s := range item.Slots {
			asked.N = max(asked.N, len(s.Among))
		}
	}
	for _, name := range p.names {
		results, err := p.host.Chooser(name).Choose(ctx, items, asked)
		if err != nil {
			return nil, err
		}
		for _, result := range results {
			if result.Error != "" {
				return nil, fmt.Errorf("choice.%s, which is among the choosers: %s", name, result.Error)
			}
		}
		heard = append(heard, results)
	}
	return heard, nil
}

func (h hearing) on(item, slot int) (a advice) {
	for _, results := range h {
		a = append(a, results[item].Slots[slot])
	}
	return a
}

func (a advice) lemmas() (lemmas []string) {
	for _, words := range a {
		for _, w := range words[:min(len(words), adviceLength)] {
			lemmas = append(lemmas, lexicon.Fold(w.Lemma))
		}
	}
	return lemmas
}

// of returns one chooser's opinions of a lemma. A score outside 0 to 1 is read as log odds.
func (a advice) of(chooser int, lemma string) opinions {
	for rank, w := range a[chooser] {
		if lexicon.Fold(w.Lemma) != lexicon.Fold(lemma) {
			continue
		}
		if w.Score < 0 || w.Score > 1 {
			w.Score = evidence.Logistic(w.Score)
		}
		return opinions{float32(w.Score), flag(rank < adviceLength) / float32(rank+1)}
	}
	return opinions{}
}

func (c *chooser) weighAdvice(heard advice, lemma string, sum *evidence.Sum) {
	for i, name := range c.names {
		given, trust := heard.of(i, lemma), c.trust(name)
		sum.Add("score from "+name, float64(given[0]), float64(trust[0]))
		sum.Add("1 / rank from "+name, float64(given[1]), float64(trust[1]))
	}
}
