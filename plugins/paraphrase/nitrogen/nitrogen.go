// Package nitrogen generates sentences from an underspecified graph of meaning (Langkilde and Knight 1998,
// "Generation that Exploits Corpus-Based Statistical Knowledge").
//
// Package express packs every wording of the graph into a lattice, and an n-gram model picks the exact n best by
//
//	log10 P(tokens) − Σ costs of the choices + reward × tokens.
package nitrogen

import (
	"cmp"
	"context"
	"errors"

	"github.com/motjuste/motjuste/core/lang/express"
	"github.com/motjuste/motjuste/core/lang/meaning/retell"
	"github.com/motjuste/motjuste/core/lang/penman"
	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/lang/swap"
	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/core/model/lattice"
	"github.com/motjuste/motjuste/core/sdk"
)

// Plugin returns the plugin.
func Plugin() sdk.Plugin {
	return sdk.ParaphrasePlugin(sdk.Description{
		Name:      "nitrogen",
		Version:   "1.0.0",
		Summary:   "Packs the wordings of a meaning into a lattice, and picks by an n-gram model",
		Citation:  "Langkilde and Knight 1998, Generation that Exploits Corpus-Based Statistical Knowledge",
		Inputs:    []sdk.Input{sdk.InputText, sdk.InputGraph},
		Needs:     sdk.NeedsParses,
		Knowledge: "built-in rules, WordNet and corpus counts",
		Params: append(swap.Params(), []sdk.Param{
			{Name: "triples", Type: sdk.Model, Default: "starter:assoc", Optional: true, Summary: "dependency triples, which tell the objects and prepositions that a word takes"},
			{Name: "reward", Type: sdk.Float, Range: &sdk.Range{Min: 0, Max: 5}, Default: express.Reward, Summary: "added to the log10 score for each token, against the model's liking for short sentences"},
		}...),
	}, open)
}

type generator struct {
	reader    *slot.Reader
	expresser *express.Expresser
	scoring   lattice.Scoring
	finder    *swap.Finder
	reteller  *retell.Reteller
}

func open(_ context.Context, setup *sdk.Setup) (sdk.Paraphraser, error) {
	finder, err := swap.Open(setup)
	if err != nil {
		return nil, err
	}
	lex, model := finder.Reader().Lexicon, finder.Model()
	var triples *assoc.Model
	if path := setup.Params.String("triples"); path != "" {
		if triples, err = assoc.Open(path); err != nil {
			return nil, errors.Join(err, model.Close())
		}
	}
	g := &generator{reader: finder.Reader(), expresser: express.New(lex, triples), scoring: express.Scoring(model), finder: finder, reteller: retell.New(lex)}
	g.scoring.Reward = setup.Params.Float("reward")
	return g, nil
}

func (g *generator) Paraphrase(ctx context.Context, docs []sdk.Document, opts sdk.Options) ([]sdk.ParaphraseResult, error) {
	if opts.Input != sdk.InputGraph {
		return g.paraphrase(ctx, docs, opts)
	}
	return sdk.Each(ctx, docs, func(doc sdk.Document) sdk.ParaphraseResult {
		result, err := g.generate(doc.Text, opts)
		if err != nil {
			result.Error = err.Error()
		}
		return result
	})
}

// generate says the graph whose source is given.
func (g *generator) generate(source string, opts sdk.Options) (result sdk.ParaphraseResult, err error) {
	graph, err := penman.Parse(source)
	if err != nil {
		return result, err
	}
	wordings, err := g.expresser.With(g.taste(opts)).Lattice(graph, nil)
	if err != nil {
		return result, err
	}
	best, err := wordings.Best(g.scoring, cmp.Or(opts.N, retell.DefaultCandidates))
	for _, sentence := range best {
		candidate := sdk.Candidate{Text: sentence.Text, Score: sentence.Score}
		if opts.Explain {
			candidate.Explanation = g.explain(sentence)
		}
		result.Candidates = append(result.Candidates, candidate)
	}
	if opts.Draw && len(best) > 0 {
		result.Diagram = wordings.Diagram(wordings.Root, best[0].Sentence)
	}
	return result, err
}

// explain gives the parts that sum to a sentence's score.
func (g *generator) explain(s express.Sentence) *sdk.Explanation {
	choices := sdk.Explanation{Feature: "cost of the choices", Value: s.Cost, Weight: -1}
	for _, w := range append(s.Notes, s.Words...) {
		if w.Cost != 0 {
			choices.Children = append(choices.Children, sdk.Explanation{Feature: cmp.Or(w.Note, w.Text), Value: w.Cost, Weight: 1})
		}
	}
	return &sdk.Explanation{Feature: "score", Value: s.Score, Children: []sdk.Explanation{
		{Feature: "log10 probability under the n-gram model", Value: s.LogProb, Weight: g.scoring.Weight},
		choices,
		{Feature: "tokens", Value: float64(s.Tokens), Weight: g.scoring.Reward},
	}}
}
