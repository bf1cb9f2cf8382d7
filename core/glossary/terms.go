package glossary

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/lexicon/overlay"
)

// Limits on a glossary. Lengths are in characters.
const (
	MaxTerms      = 5000
	MaxSynonyms   = 50
	MaxTermLength = 100
	MaxNoteLength = 1000
)

func tidy(written string) string { return strings.Join(strings.Fields(written), " ") }

// key is the same for two ways of writing one term.
func key(term string) string { return text.Fold(tidy(term)) }

// Clean tidies a term as people type it, or says what is wrong with it. One with neither rule nor synonyms is kept.
func Clean(t Term) (Term, error) {
	clean := Term{Text: tidy(t.Text), Note: tidy(t.Note)}
	for _, synonym := range t.Synonyms {
		same := func(other string) bool { return key(other) == key(synonym) }
		if synonym = tidy(synonym); synonym != "" && !same(t.Text) && !slices.ContainsFunc(clean.Synonyms, same) {
			clean.Synonyms = append(clean.Synonyms, synonym)
		}
		if len(clean.Synonyms) > MaxSynonyms {
			return t, fmt.Errorf("%.40q has more synonyms than the limit of %d", clean.Text, MaxSynonyms)
		}
	}
	switch rule := key(string(t.Rule)); rule {
	case "keep", "kept", "lock", "locked", "do not change", "do not translate":
		clean.Rule = overlay.Keep
	case "prefer", "preferred", "approved":
		clean.Rule = overlay.Prefer
	case "never", "avoid", "banned", "forbidden", "deprecated", "do not use":
		clean.Rule = overlay.Never
	case "", "synonym":
		if len(clean.Synonyms) == 0 {
			clean.Rule = overlay.Keep
		}
	default:
		return t, fmt.Errorf("%.40q has the rule %.40q; write keep, prefer or never, or leave it empty", clean.Text, rule)
	}
	if clean.Text == "" {
		return t, errors.New("the term is empty; give a word or phrase")
	}
	for _, word := range append([]string{clean.Text}, clean.Synonyms...) {
		switch {
		case utf8.RuneCountInString(word) > MaxTermLength:
			return t, fmt.Errorf("%.40q… is longer than the limit of %d characters", word, MaxTermLength)
		case !strings.ContainsFunc(word, text.IsAlphanumeric) || strings.ContainsFunc(word, unicode.IsControl):
			return t, fmt.Errorf("%q is not a word or phrase", word)
		}
	}
	if strings.ContainsFunc(clean.Note, unicode.IsControl) {
		return t, fmt.Errorf("the note on %q holds a control character; remove it", clean.Text)
	}
	if utf8.RuneCountInString(clean.Note) > MaxNoteLength {
		return t, fmt.Errorf("the note on %q is longer than the limit of %d characters", clean.Text, MaxNoteLength)
	}
	return clean, nil
}

// Merge returns terms with those added, each in the place of any that has its text.
func Merge(terms, added []Term) []Term {
	merged, places := make([]Term, 0, len(terms)+len(added)), map[string]int{}
	for _, t := range slices.Concat(terms, added) {
		if i, ok := places[key(t.Text)]; ok {
			merged[i] = t
		} else {
			places[key(t.Text)], merged = len(merged), append(merged, t)
		}
	}
	return merged
}

// Without returns terms less the one with a text.
func Without(terms []Term, written string) []Term {
	return slices.DeleteFunc(slices.Clone(terms), func(t Term) bool { return key(t.Text) == key(written) })
}
