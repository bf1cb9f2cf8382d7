package host

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/linalg"
)

func invalid(format string, args ...any) error {
	return fmt.Errorf("invalid reply: "+format, args...)
}

func checkScore(score float64, explanation *sdk.Explanation) error {
	if !finite(score) {
		return invalid("the score %v is not finite", score)
	}
	if explanation == nil {
		return nil
	}
	if !finite(explanation.Value) || !finite(explanation.Weight) {
		return invalid("the explanation %q has a value or weight that is not finite", explanation.Feature)
	}
	for i := range explanation.Children {
		if err := checkScore(0, &explanation.Children[i]); err != nil {
			return err
		}
	}
	return nil
}

// checkText refuses invalid UTF-8 that cannot have come from the source.
func checkText(reply, source string) error {
	if !utf8.ValidString(reply) && utf8.ValidString(source) {
		return invalid("%q is not UTF-8", reply)
	}
	return nil
}

// checkChoice also gives a result with no slots an empty list for each, and tidies each list.
func checkChoice(item *sdk.ChoiceItem, result *sdk.ChoiceResult) error {
	switch {
	case result.Error != "":
		return errors.New(result.Error)
	case len(result.Slots) == 0:
		result.Slots = make([][]sdk.Word, len(item.Slots))
	case len(result.Slots) != len(item.Slots):
		return invalid("%d lists of words for %d slots", len(result.Slots), len(item.Slots))
	}
	for i, words := range result.Slots {
		for _, word := range words {
			if err := checkScore(word.Score, word.Explanation); err != nil {
				return err
			}
		}
		result.Slots[i] = tidy(words)
	}
	return nil
}

// tidy puts words best first, each once, with both a lemma and a text.
func tidy(words []sdk.Word) []sdk.Word {
	slices.SortStableFunc(words, func(a, b sdk.Word) int { return cmp.Compare(b.Score, a.Score) })
	seen := map[string]bool{"": true}
	kept := words[:0]
	for _, word := range words {
		lemma, form := strings.TrimSpace(word.Lemma), strings.TrimSpace(word.Text)
		if word.Lemma, word.Text = cmp.Or(lemma, form), cmp.Or(form, lemma); !seen[word.Lemma] {
			seen[word.Lemma], kept = true, append(kept, word)
		}
	}
	return kept
}

// checkParaphrase also derives each candidate's text from its edits, or the reverse.
func checkParaphrase(doc *sdk.Document, result *sdk.ParaphraseResult) (err error) {
	for i := range result.Candidates {
		c := &result.Candidates[i]
		if len(c.Edits) == 0 && c.Text != "" {
			c.Edits = text.Diff(doc.Text, c.Text)
		} else if c.Text, err = text.Apply(doc.Text, c.Edits); err != nil {
			return invalid("%w", err)
		}
	}
	return checkCandidates(doc, result)
}

// checkGenerated checks sentences made from a graph or tree, which have no source to edit.
func checkGenerated(doc *sdk.Document, result *sdk.ParaphraseResult) error {
	for i, c := range result.Candidates {
		if c.Text == "" {
			return invalid("a candidate for a graph or tree has no text")
		}
		result.Candidates[i].Edits = []sdk.Edit{}
	}
	return checkCandidates(doc, result)
}

func checkCandidates(doc *sdk.Document, result *sdk.ParaphraseResult) error {
	if result.Error != "" {
		return errors.New(result.Error)
	}
	for _, c := range result.Candidates {
		if err := errors.Join(checkScore(c.Score, c.Explanation), checkText(c.Text, doc.Text)); err != nil {
			return err
		}
	}
	if d := result.Diagram; d != nil {
		for _, edge := range d.Edges {
			if max(edge.From, edge.To) >= len(d.Nodes) {
				return invalid("the diagram has %d nodes, and an edge from %d to %d", len(d.Nodes), edge.From, edge.To)
			}
		}
	}
	return nil
}

func checkPair(_ *sdk.Pair, result *sdk.PairResult) error {
	if result.Error != "" {
		return errors.New(result.Error)
	}
	if !result.Known {
		result.Score = 0
	}
	return checkScore(result.Score, result.Explanation)
}

func checkNeighbours(_ *string, result *sdk.NeighbourResult) error {
	if result.Error != "" {
		return errors.New(result.Error)
	}
	for _, neighbour := range result.Neighbours {
		if err := checkScore(neighbour.Score, neighbour.Explanation); err != nil {
			return err
		}
	}
	return nil
}

func checkEmbedding(_ *string, result *sdk.Embedding) error {
	if result.Error != "" {
		return errors.New(result.Error)
	}
	if length := math.Sqrt(float64(linalg.Dot(result.Vector, result.Vector))); len(result.Vector) > 0 && !(math.Abs(length-1) < 0.01) {
		return invalid("a vector has length %v, not 1", length)
	}
	return nil
}

func checkParses(item *sdk.ParseItem, result *sdk.ParseResult) error {
	if result.Error != "" {
		return errors.New(result.Error)
	}
	for _, n := range []int{len(result.Probabilities), len(result.Explanations)} {
		if n != 0 && n != len(item.Parses) {
			return invalid("%d probabilities or explanations for %d parses", n, len(item.Parses))
		}
	}
	sum := 0.0
	for _, probability := range result.Probabilities {
		if !finite(probability) || probability < 0 {
			return invalid("%v is not a probability", probability)
		}
		sum += probability
	}
	const tolerance = 1e-3 // single precision is enough
	if len(result.Probabilities) > 0 && math.Abs(sum-1) > tolerance {
		return invalid("the probabilities sum to %g, not 1", sum)
	}
	return checkScore(0, &sdk.Explanation{Children: result.Explanations})
}
