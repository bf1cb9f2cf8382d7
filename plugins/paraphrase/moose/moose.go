// Package moose generates by lexicalisation as optimisation.
//
// Lexical entries are matched against a situation graph by subsumption in the ontology. Each match is a verbalisation
// option, which covers one node or several. Of the sets of options that are well formed, saturated, complete and
// without overlap, package cover finds the k that are least under
//
//	Σ over options of  brevity × words − style × fit + salience × demotion + specificity × steps + clarity × doubt
//
// Each set is a SemSpec, which package express turns into a sentence.
//
// See Stede (1999), "Lexical Semantics and Knowledge Representation in Multilingual Text Generation".
package moose

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/motjuste/motjuste/core/lang/express"
	"github.com/motjuste/motjuste/core/lang/localise"
	"github.com/motjuste/motjuste/core/lang/meaning/retell"
	"github.com/motjuste/motjuste/core/lang/penman"
	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/lang/swap"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/dialect"
	"github.com/motjuste/motjuste/lexicon/taxonomy"
	"github.com/motjuste/motjuste/ontology"
	"github.com/motjuste/motjuste/plugins/paraphrase/moose/cover"
	"github.com/motjuste/motjuste/plugins/paraphrase/moose/entries"
)

// Plugin returns the plugin.
func Plugin() sdk.Plugin {
	unit := &sdk.Range{Min: 0, Max: 1}
	weight := func(name string, value float64, summary string) sdk.Param {
		return sdk.Param{Name: name, Type: sdk.Float, Range: &sdk.Range{Min: 0, Max: 100}, Default: value, Summary: summary}
	}
	return sdk.ParaphrasePlugin(sdk.Description{
		Name:      "moose",
		Version:   "1.0.0",
		Summary:   "Covers a meaning with the best set of words and verb frames",
		Citation:  "Stede 1999, Lexical Semantics and Knowledge Representation in Multilingual Text Generation",
		Inputs:    []sdk.Input{sdk.InputText, sdk.InputGraph},
		Needs:     sdk.NeedsParses,
		Knowledge: "WordNet's frames, relations and glosses; overlays; VerbNet if fetched",
		Params: append([]sdk.Param{
			weight("brevity", 1, "the cost of a word"),
			weight("style", 1, "the cost of a unit of log odds against the wished style"),
			weight("salience", 3, "the cost of each place that a node in focus is put back from the subject"),
			weight("specificity", 1.5, "the cost of a step up the ontology"),
			weight("clarity", 0.5, "the cost of a nat of doubt that a word is taken in the sense meant"),
			{Name: "min_sure", Type: sdk.Float, Range: unit, Default: 0.3, Summary: "in a text, the least probability that a writer would let a chooser's word stand"},
			{Name: "max_unread", Type: sdk.Float, Range: unit, Default: 1.0, Summary: "the share of a sentence's words that may cover themselves as literals or unknown words"},
			{Name: "strict", Type: sdk.Bool, Default: false, Summary: "a sentence of a text with no cover is an error, and not just left as it is"},
			{Name: "triples", Type: sdk.Model, Default: "starter:assoc", Summary: "the dependency triples that tell which words and frames are in use"},
			{Name: "verbnet", Type: sdk.Path, Default: "", Summary: "a folder of VerbNet classes; by default the fetched copy, if there is one"},
		}, swap.Params()...),
	}, open)
}

type moose struct {
	lex       *lexicon.Lexicon
	ontology  *ontology.Ontology
	taxonomy  *taxonomy.Taxonomy
	reader    *slot.Reader
	book      *entries.Book
	finder    *swap.Finder
	expresser *express.Expresser
	weights   weights
	reteller  *retell.Reteller

	minSure, maxUnread float64
	strict             bool
}

func open(ctx context.Context, setup *sdk.Setup) (sdk.Paraphraser, error) {
	finder, err := swap.Open(setup)
	if err != nil {
		return nil, err
	}
	cache, err := setup.CacheDir()
	if err != nil {
		return nil, err
	}
	lex, params := finder.Reader().Lexicon, setup.Params
	triples, err := assoc.Open(params.String("triples"))
	if err != nil {
		return nil, err
	}
	book, err := entries.Open(ctx, lex, entries.Options{Cache: cache, Triples: params.String("triples"), VerbNet: params.String("verbnet")})
	return &moose{
		lex: lex, ontology: lex.Ontology(), taxonomy: taxonomy.New(lex), reader: finder.Reader(), book: book, finder: finder,
		expresser: express.New(lex, triples), reteller: retell.New(lex),
		minSure: params.Float("min_sure"), maxUnread: params.Float("max_unread"), strict: params.Bool("strict"),
		weights: weights{params.Float("brevity"), params.Float("style"), params.Float("salience"), params.Float("specificity"), params.Float("clarity")},
	}, err
}

// request is the options of a batch.
type request struct {
	sdk.Options
	keep        text.Phrases
	dialect     dialect.Dialect
	onlyDialect bool
}

func newRequest(opts sdk.Options) *request {
	opts.N = cmp.Or(opts.N, retell.DefaultCandidates)
	return &request{opts, text.NewPhrases(opts.Keep), localise.Wished(opts.Style), swap.OnlyDialect(opts.Style)}
}

func (m *moose) Paraphrase(ctx context.Context, docs []sdk.Document, opts sdk.Options) ([]sdk.ParaphraseResult, error) {
	req := newRequest(opts)
	if opts.Input != sdk.InputGraph {
		return m.retell(ctx, docs, req)
	}
	return sdk.Each(ctx, docs, func(doc sdk.Document) sdk.ParaphraseResult {
		g, err := penman.Parse(doc.Text)
		if err != nil {
			return sdk.ParaphraseResult{Error: err.Error()}
		}
		return m.generate(g, req)
	})
}

// solution is a cover with its options.
type solution struct {
	chosen []wording
	cost   float64
}

// solve returns the k best covers or, if there is none, the nodes left over.
func (m *moose) solve(s *situation, req *request, k int) (solutions []solution, leftOver []int) {
	wordings := m.wordings(s, req)
	options := make([]cover.Option, len(wordings))
	for i, w := range wordings {
		options[i] = m.option(s, w, req)
	}
	covers, leftOver := cover.Best(s.children, 0, options, k)
	for _, c := range covers {
		found := solution{cost: c.Cost}
		for _, i := range c.Options {
			found.chosen = append(found.chosen, wordings[i])
		}
		solutions = append(solutions, found)
	}
	return solutions, leftOver
}

// spare is how many covers are found for each sentence wanted, since two may read alike.
const spare = 3

// generate says a graph in the best ways.
func (m *moose) generate(g *penman.Graph, req *request) (result sdk.ParaphraseResult) {
	s := m.situation(g, false)
	for at := range s.nodes {
		s.nodes[at].kept = slices.ContainsFunc(req.Keep, func(kept string) bool { return lexicon.Fold(kept) == lexicon.Fold(s.nodes[at].word) })
	}
	solutions, leftOver := m.solve(s, req, spare*req.N)
	if len(solutions) == 0 {
		result.Error = s.noCover(leftOver, func(at int) string { return fmt.Sprintf("%s at %s", s.label(at), g.Nodes[at].Pos) })
		return result
	}
	if req.Draw {
		result.Diagram = s.draw(solutions[0].chosen)
	}
	var unsaid error // a role that only some verb's frame knows fails only the covers without that verb
	for _, found := range solutions {
		spec := m.specify(s, found.chosen, req)
		sentences, err := m.expresser.Sentences(spec.graph, spec.words, m.finder.Model(), 1)
		if err != nil {
			unsaid = cmp.Or(unsaid, err)
		}
		if len(sentences) == 0 || slices.ContainsFunc(result.Candidates, func(c sdk.Candidate) bool { return c.Text == sentences[0].Text }) {
			continue
		}
		candidate := sdk.Candidate{Text: sentences[0].Text, Score: -found.cost}
		if req.Explain {
			candidate.Explanation = m.explain(s, found.chosen, req)
		}
		if result.Candidates = append(result.Candidates, candidate); len(result.Candidates) == req.N {
			break
		}
	}
	if len(result.Candidates) == 0 && unsaid != nil {
		return sdk.ParaphraseResult{Error: unsaid.Error()}
	}
	return result
}
