// Package cloze fills the blank in a text from options.
//
// The method Total is total word similarity (Zweig and Burges 2011): an option scores the sum
// of its similarities to the other words.
//
// The method Blend adds three terms. In the first, a word w at a distance of d words from the
// blank weighs a/(a+p(w))/∛d, with a = 0.0003 and p its share of the n-gram model's text.
// An option that is near every word gains nothing by it: half its mean similarity to some everyday
// words is taken off. A word's similarities are then centred on their mean over the options, and the sum is divided by the
// root mean square of the options' terms, so that a strategy's scale does not matter. The second
// is the log probability of the filled sentence under the n-gram model. The third is the sum of the
// log associations of the dependency triples that hold the option, in the parse of that sentence.
package cloze

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/quiz"
)

// The methods.
const (
	Blend = "blend"
	Total = "total"
)

// MaxBytes is the length of the longest text with a blank.
const MaxBytes = 10_000

// everyday words are on no subject in particular.
const everyday = "time people way day thing man woman world life hand part place year work say make go take come see know think look give find good new long great little old still never again"

// pairsAtOnce bounds the memory of a long test.
const pairsAtOnce = 1 << 15

// Settings say how options are scored.
type Settings struct {
	Method string  `json:"method"`
	Ngram  float64 `json:"ngram"`  // weight of the n-gram model's fit in a Blend
	Syntax float64 `json:"syntax"` // weight of the dependency triples' fit in a Blend
}

// Defaults were fitted to questions drawn from held-out fiction.
func Defaults() Settings { return Settings{Method: Blend, Ngram: 0.3, Syntax: 0.7} }

// Check says what is wrong with the settings.
func (s Settings) Check() error {
	if s.Method != Blend && s.Method != Total {
		return fmt.Errorf("there is no method %q; give %s or %s", s.Method, Blend, Total)
	}
	if !(min(s.Ngram, s.Syntax) >= 0 && max(s.Ngram, s.Syntax) <= MaxWeight) {
		return fmt.Errorf("the weights ngram and syntax must be from 0 to %d", MaxWeight)
	}
	return nil
}

// MaxWeight is enough for a term to decide alone.
const MaxWeight = 1000

// String names the evidence behind a score.
func (s Settings) String() string {
	if s.Method == Total {
		return "total word similarity alone"
	}
	terms := "weighted word similarity"
	if s.Ngram == 0 && s.Syntax == 0 {
		return terms + " alone"
	}
	if s.Ngram != 0 {
		terms += fmt.Sprintf(" + %g × n-gram fit", s.Ngram)
	}
	if s.Syntax != 0 {
		terms += fmt.Sprintf(" + %g × syntax fit", s.Syntax)
	}
	return terms
}

// Layout is that of a table of cloze questions.
func Layout(keyed bool) quiz.Layout {
	return quiz.Layout{
		Prompt: data.Column{Name: "text", Aliases: []string{"question", "sentence", "prompt", "context"}},
		Keyed:  keyed,
		Check:  func(q quiz.Question) error { _, err := Blank(q.Prompt); return err },
	}
}

// Blank finds the one blank of a text: two underscores or more, or square brackets with no word in them.
// It returns the text without it.
func Blank(prompt string) (text.Span, error) {
	if len(prompt) > MaxBytes {
		return text.Span{}, fmt.Errorf("the text has %d bytes and the limit is %d; keep the part around the blank", len(prompt), MaxBytes)
	}
	if span, err := text.Unmark(prompt); err == nil && span.Word() == "" && !strings.Contains(span.Text, "__") {
		return span, nil
	}
	before, after, found := strings.Cut(prompt, "__")
	if after = strings.TrimLeft(after, "_"); !found || strings.Contains(after, "__") {
		return text.Span{}, errors.New(`mark exactly one blank with underscores, as in "She ___ the bell."`)
	}
	return text.Span{Text: before + after, Start: len(before), End: len(before)}, nil
}

// clue is a word of the text around a blank.
type clue struct {
	word     string
	distance int // in words, from 1
}

func clues(blank text.Span) []clue {
	words := func(part string) (found []string) {
		for _, token := range text.Forms(part) {
			if strings.ContainsFunc(token, unicode.IsLetter) {
				found = append(found, text.Fold(token))
			}
		}
		return found
	}
	var all []clue
	before := words(blank.Text[:blank.Start])
	for i, word := range before {
		all = append(all, clue{word, len(before) - i})
	}
	for i, word := range words(blank.Text[blank.End:]) {
		all = append(all, clue{word, i + 1})
	}
	return all
}

// gap is a question with the evidence that needs no strategy.
type gap struct {
	blank   text.Span
	options []string
	clues   []clue
	weights []float64 // of each clue
	fits    []fit     // of each option
}

// Test is questions made ready for any number of strategies.
type Test struct {
	settings Settings
	gaps     []gap
	places   map[string]int // in gaps, by key
	everyday []string
}

// Prepare reads the questions, and for a Blend works out how each option fits its sentence.
func Prepare(ctx context.Context, models Models, questions []quiz.Question, settings Settings) (*Test, error) {
	t := &Test{settings: settings, gaps: make([]gap, len(questions)), places: map[string]int{}}
	for i, q := range questions {
		blank, err := Blank(q.Prompt)
		if err != nil {
			return nil, err
		}
		g := gap{blank: blank, options: q.Options, clues: clues(blank), fits: make([]fit, len(q.Options))}
		g.weights = slices.Repeat([]float64{1}, len(g.clues))
		t.gaps[i], t.places[key(q)] = g, i
	}
	if settings.Method == Total {
		return t, nil
	}
	t.everyday = strings.Fields(everyday)
	return t, t.fit(ctx, models)
}

func key(q quiz.Question) string { return fmt.Sprintf("%q%q", q.Prompt, q.Options) }

// Sit ranks the options of any of the prepared questions.
// An option is unknown if the strategy can compare it with no word of the text.
func (t *Test) Sit(ctx context.Context, comparer sdk.Comparer, questions []quiz.Question, opts sdk.Options) ([]quiz.Ranking, error) {
	gaps := make([]gap, len(questions))
	for i, q := range questions {
		place, prepared := t.places[key(q)]
		if !prepared {
			return nil, fmt.Errorf("the question %q was not prepared", q.Prompt)
		}
		gaps[i] = t.gaps[place]
	}
	rankings := make([]quiz.Ranking, 0, len(gaps))
	var pairs []sdk.Pair
	for i, g := range gaps {
		for _, option := range g.options {
			for _, c := range g.clues {
				pairs = append(pairs, sdk.Pair{A: option, B: c.word})
			}
			for _, word := range t.everyday {
				pairs = append(pairs, sdk.Pair{A: option, B: word})
			}
		}
		if len(pairs) < pairsAtOnce && i < len(gaps)-1 {
			continue
		}
		results, err := comparer.Compare(ctx, pairs, sdk.Options{Seed: opts.Seed})
		if err != nil {
			return nil, err
		}
		for _, asked := range gaps[len(rankings) : i+1] {
			n := len(asked.options) * (len(asked.clues) + len(t.everyday))
			rankings, results = append(rankings, t.rank(asked, results[:n], opts.Explain)), results[n:]
		}
		pairs = pairs[:0]
	}
	return rankings, nil
}
