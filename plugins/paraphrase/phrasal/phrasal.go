// Package phrasal paraphrases by rules over phrases: "a number of" for "several", "X is the author of Y" for "X wrote Y".
//
// Rules come from a table that was acquired from text or imported, from a model-labelled table of everyday phrases,
// and from the lexicon's multiword entries and derivational links. A use that meets the rule's
// constraints and the grammar around it has the confidence
//
//	logistic(logit(rule's score) − w × fit lost with the neighbouring words)
//
// where fit is the n-gram model's pointwise mutual information of a phrase and its context.
//
// See Barzilay and McKeown (2001), "Extracting Paraphrases from a Parallel Corpus", and, for light verbs,
// Iordanskaja, Kittredge and Polguère (1991), "Lexical Selection and Paraphrase in a Meaning-Text Generation Model".
package phrasal

import (
	"context"
	"slices"

	"github.com/motjuste/motjuste/core/lang/localise"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/core/model/phrase"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/style"
)

// The methods of the rules that the lexicon gives.
const (
	derivationMethod = "WordNet derivation"
	multiwordMethod  = "multiword entry"
)

// Plugin returns the plugin.
func Plugin() sdk.Plugin {
	unit := &sdk.Range{Min: 0, Max: 1}
	return sdk.ParaphrasePlugin(sdk.Description{
		Name:     "phrasal",
		Version:  "1.0.0",
		Summary:  "Rewrites phrases by a table of rules, and by WordNet's multiword and derivational links",
		Citation: "Barzilay and McKeown 2001, Extracting Paraphrases from a Parallel Corpus",
		Inputs:   []sdk.Input{sdk.InputText},
		Needs:    sdk.NeedsParse,
		Params: []sdk.Param{
			{Name: "table", Type: sdk.Model, Default: "starter:phrases", Optional: true, Summary: `the rules: a trained or imported table, or a TSV or PPDB file; "" for none`},
			{Name: "everyday", Type: sdk.Bool, Default: true, Summary: "also use the model-labelled table of everyday phrases"},
			{Name: "lexicon", Type: sdk.Bool, Default: true, Summary: "also use the lexicon's multiword and derivational links"},
			{Name: "ngram", Type: sdk.Model, Default: "starter:ngram", Summary: "the n-gram model that checks each use against its neighbours"},
			{Name: "counts", Type: sdk.Model, Default: "starter:assoc", Summary: "the dependency counts that pick light verbs and prepositions"},
			{Name: "min_confidence", Type: sdk.Float, Range: unit, Default: 0.6, Summary: "an edit below this is never made"},
		},
	}, open).WithTraining(trainParams(), train)
}

type paraphraser struct {
	reader   *slot.Reader
	lex      *lexicon.Lexicon
	realiser *realize.Realiser
	model    *ngram.Model
	counts   *assoc.Model
	tables   []*phrase.Table
	everyday *phrase.Table // also among the tables; nil if not used

	useLexicon    bool
	minConfidence float64
}

func open(ctx context.Context, setup *sdk.Setup) (sdk.Paraphraser, error) {
	reader, err := slot.Open(setup)
	if err != nil {
		return nil, err
	}
	params := setup.Params
	p := &paraphraser{
		reader: reader, lex: reader.Lexicon, realiser: realize.New(reader.Inflector),
		useLexicon: params.Bool("lexicon"), minConfidence: params.Float("min_confidence"),
	}
	if p.model, err = ngram.Open(params.String("ngram")); err != nil {
		return nil, err
	}
	if p.counts, err = assoc.Open(params.String("counts")); err != nil {
		return nil, err
	}
	if path := params.String("table"); path != "" {
		table, err := phrase.Open(ctx, path)
		if err != nil {
			return nil, err
		}
		p.tables = append(p.tables, table)
	}
	if params.Bool("everyday") {
		if p.everyday, err = phrase.OpenEveryday(); err != nil {
			return nil, err
		}
		p.tables = append(p.tables, p.everyday)
	}
	return p, nil
}

func (p *paraphraser) Paraphrase(ctx context.Context, docs []sdk.Document, opts sdk.Options) ([]sdk.ParaphraseResult, error) {
	keep := text.NewPhrases(opts.Keep)
	onlyDialect := len(opts.Style) > 0 && !slices.ContainsFunc(opts.Style, func(w style.Wish) bool { return w.Name != style.Dialect })
	return sdk.Each(ctx, docs, func(doc sdk.Document) sdk.ParaphraseResult {
		var changes []change
		if !onlyDialect {
			changes = p.changes(doc, keep, opts)
		}
		if opts.Single {
			return sdk.ParaphraseResult{Candidates: singles(doc, changes)}
		}
		return sdk.ParaphraseResult{Candidates: compose(doc, p.reader.Dialects.Edits(doc, localise.Wished(opts.Style), keep), changes, opts)}
	})
}

// changes returns every use of a rule that is good enough.
func (p *paraphraser) changes(doc sdk.Document, keep text.Phrases, opts sdk.Options) (changes []change) {
	for n := range doc.Sentences {
		s := newSentence(doc, n, keep)
		if s == nil {
			continue
		}
		var matches []match
		for i := range s.tokens {
			for _, table := range p.tables {
				matches = s.lookUp(matches, table, i, i, "")
			}
			if p.useLexicon && !s.frozen[i] {
				for _, rule := range p.lexiconRules(s, i) {
					matches = s.try(matches, rule, i)
				}
			}
		}
		changes = append(changes, p.judge(s, matches, opts)...)
	}
	if len(changes) > 0 {
		dialect := p.reader.Dialects.For(&doc, opts.Style)
		for i, c := range changes {
			changes[i].edit.Text = c.render(func(words string) string { return p.reader.Dialects.Respell(words, dialect) })
		}
	}
	return changes
}
