// Package phrase holds tables of paraphrase rules: it reads, writes and indexes them.
//
// A side of a rule is words with spaces between them, split as the tokeniser splits them ("ca n't"):
//
//	several          that form, in any letter case
//	make/V           a verb in any inflection, which the other side's first /V takes over
//	decision/N       a noun of either number, likewise
//	like/IN          that form, with a Penn tag that starts so
//	X write/V Y      X and Y stand for noun phrases
package phrase

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/internal/textfile"
)

// Rule says that From can be rewritten as To.
type Rule struct {
	From        string  `json:"from"`
	To          string  `json:"to"`
	Score       float64 `json:"score"`                 // the probability that To can replace From
	Reverse     float64 `json:"reverse"`               // that From can replace To; 0 for a one-way rule
	Formality   float64 `json:"formality,omitempty"`   // above 0 if To is the more formal side, below if From is
	Constraints string  `json:"constraints,omitempty"` // see ParseConstraints; they hold in both directions
	Method      string  `json:"method,omitempty"`      // how it was found, such as "dirt"
	Example     string  `json:"example,omitempty"`     // where it was found, on one line
}

// Reversed returns the rule from To to From.
func (r Rule) Reversed() Rule {
	r.From, r.To, r.Score, r.Reverse, r.Formality = r.To, r.From, r.Reverse, r.Score, -r.Formality
	return r
}

// The tags of a Word that inflects.
const (
	Verb = "V"
	Noun = "N"
)

// maxWords is the length of the longest side.
const maxWords = 16

// Word is one item of a side.
type Word struct {
	Text string // a form, a lemma if it inflects, or a slot's name
	Tag  string // Verb, Noun, the start of a Penn tag, or empty
}

// IsSlot reports whether the word stands for a noun phrase.
func (w Word) IsSlot() bool { return w.Text == "X" || w.Text == "Y" }

// Inflects reports whether Text is a lemma.
func (w Word) Inflects() bool { return w.Tag == Verb || w.Tag == Noun }

// Words splits a side.
func Words(side string) []Word {
	words := make([]Word, 0, strings.Count(side, " ")+1)
	for field := range strings.FieldsSeq(side) {
		word := Word{Text: field}
		if at := strings.LastIndexByte(field, '/'); at > 0 && isTag(field[at+1:]) {
			word = Word{Text: field[:at], Tag: field[at+1:]}
		}
		words = append(words, word)
	}
	return words
}

func isTag(s string) bool {
	return s != "" && s[0] != '$' && strings.Trim(s, "ABCDEFGHIJKLMNOPQRSTUVWXYZ$") == ""
}

// Check returns what is wrong with a rule, if anything.
func (r Rule) Check() error {
	if !(r.Score >= 0 && r.Score <= 1 && r.Reverse >= 0 && r.Reverse <= 1) {
		return errors.New("scores must be from 0 to 1")
	}
	if err := textfile.Check(r.From + r.To + r.Constraints + r.Method + r.Example); err != nil {
		return err
	}
	from, err := slotsOf(r.From)
	if err != nil {
		return err
	}
	to, err := slotsOf(r.To)
	if err != nil {
		return err
	}
	if !slices.Equal(from, to) {
		return fmt.Errorf("%q and %q must have the same slots", r.From, r.To)
	}
	_, err = ParseConstraints(r.Constraints)
	return err
}

func slotsOf(side string) (slots []string, err error) {
	words := Words(side)
	for _, word := range words {
		if word.IsSlot() {
			slots = append(slots, word.Text)
		}
	}
	slices.Sort(slots)
	switch {
	case len(words) == len(slots):
		return nil, errors.New("each side needs a word that is not a slot")
	case len(words) > maxWords:
		return nil, fmt.Errorf("a side has %d words, and the limit is %d", len(words), maxWords)
	case len(slices.Compact(slices.Clone(slots))) < len(slots):
		return nil, fmt.Errorf("%q has the same slot twice", side)
	}
	return slots, nil
}

// Constraint is one condition on where a rule applies.
type Constraint struct {
	Key    string
	Values []string // any one of them meets it
	Negate bool     // none of them may
}

// ParseConstraints reads conditions such as "after=NNS|JJ before!=not", all of which must hold.
// A value is a word or lemma, a universal or Penn tag, or EDGE for a mark or an end of the sentence. The keys are:
//
//	before, after  the token next to the phrase
//	head           the phrase's own head
//	parent         the word that it depends on
//	object         the object of its verb, or the head of the noun phrase after it
//	role           its head's relation in Universal Dependencies, such as advmod
//	has            a relation by which a word outside it depends on its head
//	clause         any other word of the sentence
func ParseConstraints(list string) (constraints []Constraint, err error) {
	for field := range strings.FieldsSeq(list) {
		key, values, _ := strings.Cut(field, "=")
		key, negate := strings.CutSuffix(key, "!")
		if values == "" || !slices.Contains([]string{"before", "after", "head", "parent", "object", "role", "has", "clause"}, key) {
			return nil, fmt.Errorf("the constraint %q is not KEY=VALUE or KEY!=VALUE with the key before, after, head, parent, object, role, has or clause", field)
		}
		constraints = append(constraints, Constraint{Key: key, Values: strings.Split(values, "|"), Negate: negate})
	}
	return constraints, nil
}
