// Package fergus generates sentences from unordered dependency trees.
//
// A tree chooser assigns supertags with a stochastic tree model (package order), an unraveller builds
// the lattice of the orders and forms that they allow, and a linear-precedence chooser finds its best
// paths under an n-gram model (package linear). Words may come from any choice strategy.
//
// See Bangalore and Rambow (2000), "Exploiting a Probabilistic Hierarchical Model for Generation".
package fergus

import (
	"cmp"
	"context"
	"sync"

	"github.com/motjuste/motjuste/core/lang/capital"
	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/lang/meaning/retell"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/swap"
	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/lexicon/style"
	"github.com/motjuste/motjuste/plugins/paraphrase/fergus/deep"
	"github.com/motjuste/motjuste/plugins/paraphrase/fergus/linear"
	"github.com/motjuste/motjuste/plugins/paraphrase/fergus/order"
)

// Plugin returns the plugin.
func Plugin() sdk.Plugin {
	return sdk.ParaphrasePlugin(sdk.Description{
		Name:     "fergus",
		Version:  "1.0.0",
		Summary:  "Orders and inflects a dependency tree, by supertags and an n-gram model",
		Citation: "Bangalore and Rambow 2000, Exploiting a Probabilistic Hierarchical Model for Generation",
		Inputs:   []sdk.Input{sdk.InputText, sdk.InputTree},
		Needs:    sdk.NeedsParses,
		Params: append([]sdk.Param{
			{Name: "tree_model", Type: sdk.Model, Default: "starter:fergus", Summary: "the tree model, trained on a treebank"},
			{Name: "triples", Type: sdk.Model, Default: "starter:assoc", Summary: "the counts of dependency triples that suggest a deep tree's prepositions"},
			{Name: "ngram_weight", Type: sdk.Float, Range: &sdk.Range{Max: 100}, Default: linear.DefaultWeight, Summary: "the weight of the n-gram model against the tree model"},
			{Name: "orders", Type: sdk.Int, Range: &sdk.Range{Min: 1, Max: 50}, Default: linear.DefaultOrders, Summary: "the most orders of one head's dependants that enter the lattice"},
			{Name: "reword", Type: sdk.Bool, Default: false, Summary: "let the chooser replace a tree's words even when no style or concept asks for it"},
		}, swap.Params()...),
	}, open).WithTraining(trainParams(), train)
}

type generator struct {
	lineariser *linear.Lineariser
	expander   func() (*deep.Expander, error)
	reteller   *retell.Reteller
	capitals   capital.Judge
	chooser    sdk.Chooser
	swaps      func() (*swap.Finder, error)
	reword     bool
}

func open(_ context.Context, setup *sdk.Setup) (sdk.Paraphraser, error) {
	lex, err := setup.Lexicon()
	if err != nil {
		return nil, err
	}
	params := setup.Params
	file, err := pack.Open(params.String("tree_model"), format)
	if err != nil {
		return nil, err
	}
	g := &generator{lineariser: &linear.Lineariser{
		Trees: order.Get(file), Lexicon: lex, Realiser: realize.New(inflect.New(lex)), Weight: params.Float("ngram_weight"), Orders: params.Int("orders"),
	}}
	if g.lineariser.Ngram, err = ngram.Open(params.String("model")); err != nil {
		return nil, err
	}
	g.expander = openExpander(file, params.String("triples"), inflect.New(lex))
	g.reteller, g.capitals = retell.New(lex), capital.New(lex)
	g.chooser, g.reword = setup.Host.Chooser(params.String("choice")), params.Bool("reword")
	g.swaps = sync.OnceValues(func() (*swap.Finder, error) { return swap.Open(setup) })
	return g, file.Err()
}

func (g *generator) Paraphrase(ctx context.Context, docs []sdk.Document, opts sdk.Options) ([]sdk.ParaphraseResult, error) {
	if opts.Input != sdk.InputTree {
		return g.retell(ctx, docs, opts)
	}
	jobs, err := sdk.Each(ctx, docs, func(doc sdk.Document) *job { return g.read(doc.Text, opts) })
	if err != nil {
		return nil, err
	}
	if err := g.chooseWords(ctx, jobs, opts); err != nil {
		return nil, err
	}
	return sdk.Each(ctx, jobs, func(j *job) sdk.ParaphraseResult {
		if j.err != nil {
			return sdk.ParaphraseResult{Error: j.err.Error()}
		}
		return answer(g.lineariser.Say(j.Request))
	})
}

// read makes a job of the source of a tree.
func (g *generator) read(source string, opts sdk.Options) *job {
	formality, _ := opts.Style.On(style.Formality)
	j := &job{Request: linear.Request{Formality: formality.Value, N: cmp.Or(opts.N, retell.DefaultCandidates), Explain: opts.Explain, Draw: opts.Draw}}
	if j.Tree, j.err = conllu.ParseUnordered(source); j.err == nil {
		j.err = g.expand(&j.Request)
	}
	return j
}

func answer(said linear.Result, err error) sdk.ParaphraseResult {
	if err != nil {
		return sdk.ParaphraseResult{Error: err.Error()}
	}
	result := sdk.ParaphraseResult{Diagram: said.Diagram}
	for _, s := range said.Sentences {
		result.Candidates = append(result.Candidates, sdk.Candidate{Text: s.Text, Score: s.Score, Explanation: s.Explanation})
	}
	return result
}
