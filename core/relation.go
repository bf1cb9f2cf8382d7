package core

import (
	"context"
	"fmt"
	"strings"

	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/core/model/relation/bilingual"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
)

// Relations says what B is to A, with each strategy as the measure of similarity.
type Relations struct {
	A       string           `json:"a"`
	B       string           `json:"b"`
	Unknown []string         `json:"unknown,omitempty"` // the words that the relation model lacks
	Results []RelationResult `json:"results"`
	// Lin's two tests need no strategy. Translations are nil unless a word list has both words.
	Lin          *LinTest `json:"lin,omitempty"`
	Translations []string `json:"shared_translations,omitzero"`
}

// Failures lists the distinct errors among the results.
func (r Relations) Failures() []string { return failures(r.Results) }

// Translations is a bilingual word list.
type Translations = bilingual.List

// ReadTranslations reads a table of English words, each followed by one or more translations.
func ReadTranslations(path string) (Translations, error) { return bilingual.Read(path) }

// LinTest is the verdict of "from X to Y" and "either X or Y".
type LinTest struct {
	relation.Incompatibility
	Incompatible bool `json:"incompatible"`
}

// Verdict is the likeliest relation: B is the Relation of A. It is empty if a word is unknown.
type Verdict struct {
	Relation    string  `json:"relation,omitempty"`
	Probability float64 `json:"probability,omitempty"`
}

func verdict(p relation.Probabilities) Verdict { return Verdict{p.Best().String(), p[p.Best()]} }

// MethodVerdict is what one kind of evidence says alone.
type MethodVerdict struct {
	Method string `json:"method"`
	Verdict
}

// RelationResult is the classifier's answer with one strategy.
type RelationResult struct {
	Outcome
	Known bool `json:"known"`
	Verdict
	Probabilities map[string]float64 `json:"probabilities,omitempty"`
	// Similarity is the share of the model's reference pairs that the strategy finds less alike.
	// It is nil if the strategy cannot say, and the model's own vectors stood in.
	Similarity  *float64         `json:"similarity"`
	Methods     []MethodVerdict  `json:"methods,omitempty"`
	Explanation *sdk.Explanation `json:"explanation,omitempty"`
}

// relater is the relation model with a way to find users' words in it.
type relater struct {
	*relation.Model
	w    *Workbench
	base func(form string) string
}

func (w *Workbench) relater(ctx context.Context) (relater, error) {
	lex, err := w.lexicon.get(ctx)
	if err != nil {
		return relater{}, err
	}
	model, err := w.relations.get(ctx)
	return relater{model, w, inflect.New(lex).Base}, err
}

// pair finds two words, or lists those that it cannot.
func (r relater) pair(a, b string) (pair relation.Pair, unknown []string) {
	var ids [2]relation.ID
	for i, word := range [2]string{a, b} {
		var ok bool
		if ids[i], ok = r.Lookup(lexicon.Fold(strings.TrimSpace(word)), r.base); !ok {
			unknown = append(unknown, word)
		}
	}
	if unknown != nil {
		return pair, unknown
	}
	return r.Pair(ids[0], ids[1]), nil
}

// rescored is a pair of words with its similarity by one strategy.
type rescored struct {
	relation.Pair
	known, byStrategy bool
}

func (r relater) rescore(ctx context.Context, strategy string, words []Pair) ([]rescored, error) {
	all := make([]rescored, len(words))
	var pairs []relation.Pair
	var positions []int
	for i, p := range words {
		if pair, unknown := r.pair(p.A, p.B); unknown == nil {
			pairs, positions = append(pairs, pair), append(positions, i)
		}
	}
	comparer := r.w.host.Comparer(strategy)
	scale, err := r.w.scales.get(ctx, strategy, func(ctx context.Context) (relation.Scale, error) { return r.Scale(ctx, comparer) })
	if err != nil {
		return all, err
	}
	scored, err := r.Rescore(ctx, comparer, scale, pairs)
	for i, position := range positions {
		all[position] = rescored{pairs[i], err == nil, scored[i]}
	}
	return all, err
}

// Relate classifies each pair. Translations may be nil.
func (w *Workbench) Relate(ctx context.Context, pairs []Pair, req Request, translations Translations) ([]Relations, error) {
	r, err := w.relater(ctx)
	if err != nil {
		return nil, err
	}
	results, err := run(ctx, w, batch[Pair, RelationResult]{
		kind: sdk.Similarity, request: req, size: len(pairs),
		item: func(i int) (Pair, error) { return pairs[i], checkWords(pairs[i].A, pairs[i].B) },
		ask: func(ctx context.Context, name string, pairs []Pair) ([]RelationResult, error) {
			scored, err := r.rescore(ctx, name, pairs)
			return generic.Map(scored, func(pair rescored) RelationResult { return r.result(pair, err, req.Explain) }), ctx.Err()
		},
	})
	if err != nil {
		return nil, err
	}
	out := make([]Relations, len(pairs))
	for i, words := range pairs {
		pair, unknown := r.pair(words.A, words.B)
		out[i] = Relations{A: words.A, B: words.B, Unknown: unknown, Results: results[i], Translations: translations.Shared(words.A, words.B, r.base)}
		if unknown == nil {
			counts := r.Incompatibility(pair.A, pair.B)
			out[i].Lin = &LinTest{counts, counts.Incompatible()}
		}
	}
	return out, nil
}

func checkWords(words ...string) error {
	for i, word := range words {
		if strings.TrimSpace(word) == "" {
			return fmt.Errorf("word %d of %d is empty", i+1, len(words))
		}
	}
	return CheckSize(words...)
}

func (r relater) result(pair rescored, failure error, explain bool) RelationResult {
	if !pair.known {
		return RelationResult{Outcome: Outcome{Error: message(failure)}}
	}
	p := r.Classify(pair.Pair)
	result := RelationResult{Known: true, Verdict: verdict(p), Probabilities: make(map[string]float64, len(p))}
	for kind, probability := range p {
		result.Probabilities[relation.Kind(kind).String()] = probability
	}
	if pair.byStrategy {
		result.Similarity = new(pair.Similarity)
	}
	for method, alone := range r.ClassifyEach(pair.Pair) {
		result.Methods = append(result.Methods, MethodVerdict{method.String(), verdict(alone)})
	}
	if explain {
		result.Explanation = r.Explain(pair.Pair)
	}
	return result
}
