// Package sense tells which meaning a word has in its passage, as Landauer and
// Dumais (1997) do: by the similarity of the rest of the passage to each meaning.
//
// A sense of the lexicon is described by its synonyms, gloss, examples and
// hypernyms. The word itself is taken out of both sides, since it suits every
// meaning alike. Commoner senses get a little more: a quarter of the best
// similarity, times their share of the word's uses in WordNet's tagged texts.
package sense

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/terms"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/ontology"
)

const priorWeight = 0.25

// Meaning is one thing that a word may mean, with its score in a passage.
type Meaning struct {
	Text        string           `json:"text"`          // as the user gave it, or the gloss
	Key         string           `json:"key,omitempty"` // of a sense of the lexicon
	Score       *float64         `json:"score"`         // nil if the strategy does not know it or the passage
	Explanation *sdk.Explanation `json:"explanation,omitempty"`

	description string
	share       float64 // of the word's uses
}

// Item is a word in its passage, with the meanings to choose among.
type Item struct {
	Span     text.Span
	Meanings []Meaning
}

// Given makes meanings of words or descriptions.
func Given(descriptions []string) (meanings []Meaning) {
	for _, description := range descriptions {
		meanings = append(meanings, Meaning{Text: description, description: description})
	}
	return meanings
}

// Listed returns the lexicon's senses of a word that has a Penn tag. If it has none in that part of speech, it returns those in any.
// An example that is the passage itself describes no sense, so that the lexicon's examples make a fair test.
func Listed(lex *lexicon.Lexicon, inflector *inflect.Inflector, span text.Span, xpos string) []Meaning {
	form := text.Fold(strings.Join(strings.Fields(span.Word()), " "))
	var senses []lexicon.Sense
	if pos, ok := inflect.POS(xpos); ok {
		for _, lemma := range inflector.Lemmas(form, pos) {
			senses = append(senses, lex.Senses(lemma, pos)...)
		}
	}
	if senses == nil {
		senses = inflector.Senses(form)
	}
	uses := 0
	for _, s := range senses {
		uses += lex.Count(s) + 1
	}
	meanings, concepts := make([]Meaning, len(senses)), lex.Ontology()
	for i, s := range senses {
		concept := lex.Concept(s)
		parts := slices.DeleteFunc(append([]string{concepts.Gloss(concept)}, concepts.Examples(concept)...), func(part string) bool { return part == span.Text })
		for _, named := range append(slices.Collect(concepts.Related(concept, ontology.Hypernym)), concept) {
			for _, member := range lex.Members(named) {
				parts = append(parts, lex.Lemma(member))
			}
		}
		meanings[i] = Meaning{
			Text: strings.Clone(concepts.Gloss(concept)), Key: strings.Clone(lex.Key(s)),
			description: Without(strings.Join(parts, "; "), lex.Lemma(s)), share: float64(lex.Count(s)+1) / float64(uses),
		}
	}
	return meanings
}

// Without returns the words of a passage, other than a word and its inflections.
func Without(passage, word string) string {
	var stems []string
	for _, part := range terms.Words(word) {
		stems = append(stems, terms.Stem(part))
	}
	var kept []string
	for _, token := range text.Forms(passage) {
		if !slices.Contains(stems, terms.Stem(text.Fold(token))) {
			kept = append(kept, token)
		}
	}
	return strings.Join(kept, " ")
}

// Rank scores the meanings of each item, and returns them best first, with the unknown ones last.
func Rank(ctx context.Context, comparer sdk.Comparer, items []Item, opts sdk.Options) ([][]Meaning, error) {
	var pairs []sdk.Pair
	for _, item := range items {
		rest := Without(item.Span.Text, item.Span.Word())
		for _, meaning := range item.Meanings {
			pairs = append(pairs, sdk.Pair{A: rest, B: meaning.description})
		}
	}
	results, err := comparer.Compare(ctx, pairs, opts)
	if err != nil {
		return nil, err
	}
	ranked := make([][]Meaning, len(items))
	for i, item := range items {
		own := results[:len(item.Meanings)]
		results, ranked[i] = results[len(own):], slices.Clone(item.Meanings)
		best := 0.0
		for _, result := range own {
			if result.Error != "" {
				return nil, errors.New(result.Error)
			}
			if result.Known {
				best = max(best, result.Score)
			}
		}
		for j, result := range own {
			if result.Known {
				ranked[i][j].score(result, priorWeight*best, opts.Explain)
			}
		}
		slices.SortStableFunc(ranked[i], func(a, b Meaning) int { return cmp.Compare(b.order(), a.order()) })
	}
	return ranked, nil
}

func (m *Meaning) score(similarity sdk.PairResult, prior float64, explain bool) {
	m.Score = new(similarity.Score + prior*m.share)
	if !explain {
		return
	}
	parts := []sdk.Explanation{{Feature: "similarity to the rest of the passage", Value: similarity.Score}}
	if similarity.Explanation != nil {
		parts[0].Children = similarity.Explanation.Children
	}
	if m.share > 0 {
		parts = append(parts, sdk.Explanation{Feature: "share of the word's uses", Value: m.share, Weight: prior})
	}
	m.Explanation = &sdk.Explanation{Feature: "score", Value: *m.Score, Children: parts}
}

func (m Meaning) order() float64 {
	if m.Score == nil {
		return math.Inf(-1)
	}
	return *m.Score
}
