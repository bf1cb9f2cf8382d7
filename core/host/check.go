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

const (
	longestMessage     = 4096
	deepestExplanation = 1000
	// mostDerived bounds the text that the host makes from one item's edits, which cost a plugin a few bytes each.
	mostDerived = 256 << 20
)

func invalid(format string, args ...any) error {
	return fmt.Errorf("invalid reply: "+format, args...)
}

// said makes an error of a plugin's own words, short and in UTF-8.
func said(message string) error {
	if len(message) > longestMessage {
		message = message[:longestMessage] + "..."
	}
	return errors.New(strings.ToValidUTF8(message, "\uFFFD"))
}

// source is the text that a result answers. Invalid UTF-8 is refused unless it can have come from there.
type source []string

func (from source) checkText(replies ...string) error {
	for _, reply := range replies {
		if !utf8.ValidString(reply) && !slices.ContainsFunc(from, func(s string) bool { return !utf8.ValidString(s) }) {
			return invalid("%.80q is not UTF-8", reply)
		}
	}
	return nil
}

// checkScored checks anything that has a score, with its texts.
func (from source) checkScored(score float64, explanation *sdk.Explanation, texts ...string) error {
	if !finite(score) {
		return invalid("the score %v is not finite", score)
	}
	if explanation != nil {
		if err := from.checkExplanation(explanation, 1); err != nil {
			return err
		}
	}
	return from.checkText(texts...)
}

func (from source) checkExplanation(e *sdk.Explanation, depth int) error {
	if !finite(e.Value) || !finite(e.Weight) {
		return invalid("the explanation %.80q has a value or weight that is not finite", e.Feature)
	}
	if depth > deepestExplanation {
		return invalid("an explanation is more than %d levels deep", deepestExplanation)
	}
	for i := range e.Children {
		if err := from.checkExplanation(&e.Children[i], depth+1); err != nil {
			return err
		}
	}
	return from.checkText(e.Feature)
}

func (from source) checkDiagram(d *sdk.Diagram) (err error) {
	for _, node := range d.Nodes {
		err = cmp.Or(err, from.checkText(node.Label, node.Group))
	}
	for _, edge := range d.Edges {
		if max(edge.From, edge.To) >= len(d.Nodes) {
			return invalid("the diagram has %d nodes, and an edge from %d to %d", len(d.Nodes), edge.From, edge.To)
		}
		err = cmp.Or(err, from.checkText(edge.Label))
	}
	return err
}

// checkDeclared covers the fields of a description that the protocol does not hold to UTF-8, or that JSON cannot hold.
func checkDeclared(params []sdk.Param) error {
	for _, param := range params {
		if text, _ := param.Default.(string); !utf8.ValidString(text) {
			return fmt.Errorf("its description is invalid: the default of %s is not UTF-8", param.Name)
		}
		if number, _ := param.Default.(float64); !finite(number) || param.Range != nil && !(param.Range.Min <= param.Range.Max) {
			return fmt.Errorf("its description is invalid: %s needs a finite default, and a range from low to high", param.Name)
		}
	}
	return nil
}

// checkChoice also gives a result with no slots an empty list for each, and tidies each list.
func checkChoice(item *sdk.ChoiceItem, result *sdk.ChoiceResult) error {
	switch {
	case result.Error != "":
		return said(result.Error)
	case len(result.Slots) == 0:
		result.Slots = make([][]sdk.Word, len(item.Slots))
	case len(result.Slots) != len(item.Slots):
		return invalid("%d lists of words for %d slots", len(result.Slots), len(item.Slots))
	}
	for i, words := range result.Slots {
		from := append(source{item.Document.Text, item.Slots[i].Lemma}, item.Slots[i].Among...)
		for _, word := range words {
			if err := from.checkScored(word.Score, word.Explanation, word.Lemma, word.Text, word.Note); err != nil {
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
	if n := len(result.Candidates); n > mostDerived/max(len(doc.Text), 1) {
		return invalid("%d candidates for a text of %d bytes are larger than the limit of %d MiB", n, len(doc.Text), mostDerived>>20)
	}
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
		return said(result.Error)
	}
	from := source{doc.Text}
	for _, c := range result.Candidates {
		err := from.checkScored(c.Score, c.Explanation, c.Text)
		for _, edit := range c.Edits {
			err = cmp.Or(err, from.checkText(edit.Text))
		}
		if err != nil {
			return err
		}
	}
	if result.Diagram != nil {
		return from.checkDiagram(result.Diagram)
	}
	return nil
}

func checkPair(pair *sdk.Pair, result *sdk.PairResult) error {
	if result.Error != "" {
		return said(result.Error)
	}
	if !result.Known {
		result.Score = 0
	}
	return source{pair.A, pair.B}.checkScored(result.Score, result.Explanation)
}

func checkNeighbours(query *string, result *sdk.NeighbourResult) error {
	if result.Error != "" {
		return said(result.Error)
	}
	for _, neighbour := range result.Neighbours {
		if err := (source{*query}).checkScored(neighbour.Score, neighbour.Explanation, neighbour.Text); err != nil {
			return err
		}
	}
	return nil
}

func checkEmbedding(_ *string, result *sdk.Embedding) error {
	if result.Error != "" {
		return said(result.Error)
	}
	if length := math.Sqrt(float64(linalg.Dot(result.Vector, result.Vector))); len(result.Vector) > 0 && !(math.Abs(length-1) < 0.01) {
		return invalid("a vector has length %v, not 1", length)
	}
	return nil
}

func checkParses(item *sdk.ParseItem, result *sdk.ParseResult) error {
	if result.Error != "" {
		return said(result.Error)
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
	if len(result.Explanations) == 0 {
		return nil
	}
	var from source
	for _, token := range item.Sentence.Tokens {
		from = append(from, token.Text)
	}
	return from.checkScored(0, &sdk.Explanation{Children: result.Explanations})
}
