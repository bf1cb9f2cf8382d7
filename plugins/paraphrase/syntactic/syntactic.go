// Package syntactic paraphrases by rules over a sentence's ranked dependency parses.
//
// A rule is data: a pattern over the first parse, and changes that move subtrees, insert words and reinflect
// them (docs/syntactic.md gives the language). A rewrite scores
//
//	confidence × natural × Σ P(parse) over the parses for which the rule gives the same words
//
// and is declined when that sum is under min_sure, or when it would reorder words whose order carries meaning:
// negations, quantifiers, and pronouns with their antecedents.
//
// See Siddharthan (2011), "Text Simplification using Typed Dependencies: A Comparison of the Robustness of
// Different Generation Strategies", for rewriting by dependency rules that keep the source's own words.
package syntactic

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/capital"
	"github.com/motjuste/motjuste/core/lang/localise"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/textfile"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/lexicon/style"
)

const defaultMinSure = 0.6

// Plugin returns the plugin.
func Plugin() sdk.Plugin {
	return sdk.ParaphrasePlugin(sdk.Description{
		Name:      "syntactic",
		Version:   "1.0.0",
		Summary:   "Rewrites sentences by rules over their parses",
		Citation:  "Siddharthan 2011, Text Simplification using Typed Dependencies",
		Inputs:    []sdk.Input{sdk.InputText},
		Needs:     sdk.NeedsParses,
		Knowledge: "built-in rules",
		Params: []sdk.Param{
			{Name: "rules", Type: sdk.Path, Default: "", Summary: "a file of further rules"},
			{Name: "builtin", Type: sdk.Bool, Default: true, Summary: "use the built-in rules"},
			{Name: "min_sure", Type: sdk.Float, Range: &sdk.Range{Min: 0, Max: 1}, Default: defaultMinSure, Summary: "the share of the parses' probability that must give the same rewrite"},
		},
	}, func(_ context.Context, setup *sdk.Setup) (sdk.Paraphraser, error) {
		lex, err := setup.Lexicon()
		if err != nil {
			return nil, err
		}
		return open(lex, setup.Params)
	})
}

type paraphraser struct {
	*english
	dialects     *localise.Localiser
	rules, joins *ruleIndex
	minSure      float64
}

func open(lex *lexicon.Lexicon, params sdk.Params) (*paraphraser, error) {
	b, err := builtinBook()
	if err != nil {
		return nil, err
	}
	if !params.Bool("builtin") {
		b.blocks = slices.DeleteFunc(b.blocks, func(b block) bool { return b.kind() == "rule" })
	}
	if path := params.String("rules"); path != "" {
		content, err := textfile.Read(path)
		if err == nil {
			err = b.add(path, content)
		}
		if err != nil {
			return nil, err
		}
	}
	inflector := inflect.New(lex)
	p := &paraphraser{
		english:  &english{lex: lex, inflect: inflector, realiser: realize.New(inflector), capitals: capital.New(lex)},
		dialects: localise.New(lex), minSure: params.Float("min_sure"),
	}
	rules, err := b.compile(p.english)
	p.rules, p.joins = newIndex(rules, false), newIndex(rules, true)
	return p, err
}

// request is the options of a batch.
type request struct {
	sdk.Options
	keep text.Phrases
}

func (p *paraphraser) Paraphrase(ctx context.Context, docs []sdk.Document, opts sdk.Options) ([]sdk.ParaphraseResult, error) {
	req := request{Options: opts, keep: text.NewPhrases(opts.Keep)}
	onlyDialect := len(opts.Style) > 0 && !slices.ContainsFunc(opts.Style, func(w style.Wish) bool { return w.Name != style.Dialect })
	return sdk.Each(ctx, docs, func(doc sdk.Document) sdk.ParaphraseResult {
		var found [][]*rewrite
		if !onlyDialect {
			found = p.rewrites(doc, req)
		}
		if opts.Single {
			return sdk.ParaphraseResult{Candidates: req.singles(doc, found)}
		}
		local := realize.Replace(doc, p.dialects.Edits(doc, localise.Wished(opts.Style), req.keep))
		return sdk.ParaphraseResult{Candidates: req.compose(doc, found, local)}
	})
}

// leaning is negative if a rule goes against any wish, and otherwise counts the wishes that it serves.
func (r *rule) leaning(wishes style.Wishes) (served int) {
	for _, way := range r.style {
		if wish, wished := wishes.Named(way.Name); wished && wish.Value*way.Value < 0 {
			return -1
		} else if wished && wish.Value*way.Value > 0 {
			served++
		}
	}
	return served
}

// rewrites returns those of each sentence, best first. One that joins two sentences is the first one's.
func (p *paraphraser) rewrites(doc sdk.Document, req request) [][]*rewrite {
	curly := strings.Contains(doc.Text, "’") || strings.Contains(doc.Text, "“")
	apply := func(rules *ruleIndex, tokens []text.Token, parses []text.Parse) []*rewrite {
		if len(parses) == 0 || len(tokens) > longestPassage {
			return nil
		}
		passage := newPassage(p.english, doc.Text, tokens, req.keep)
		if passage.curly = curly; passage.isTitle() {
			return nil
		}
		return passage.rewrites(rules, parses, req.Style, p.minSure)
	}
	found := make([][]*rewrite, len(doc.Sentences))
	for i, s := range doc.Sentences {
		found[i] = apply(p.rules, s.Tokens, s.Parses)
		if i+1 < len(doc.Sentences) {
			tokens, parses := pair(doc.Text, s, doc.Sentences[i+1])
			found[i] = append(found[i], apply(p.joins, tokens, parses)...)
		}
		slices.SortStableFunc(found[i], func(a, b *rewrite) int { return cmp.Compare(req.merit(b, doc.Text), req.merit(a, doc.Text)) })
	}
	return found
}

// pair makes one passage of two sentences on the same line. Each parse of either goes with the best of the other.
func pair(source string, first, second text.Sentence) (tokens []text.Token, parses []text.Parse) {
	between := source[first.Tokens[len(first.Tokens)-1].End:second.Tokens[0].Start]
	if len(first.Parses) == 0 || len(second.Parses) == 0 || strings.Contains(between, "\n") {
		return nil, nil
	}
	for _, parse := range first.Parses {
		parses = append(parses, joined(parse, second.Parses[0]))
	}
	for _, parse := range second.Parses[1:] {
		parses = append(parses, joined(first.Parses[0], parse))
	}
	return slices.Concat(first.Tokens, second.Tokens), parses
}
