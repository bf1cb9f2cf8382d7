package glossary

import (
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon/overlay"
	"github.com/motjuste/motjuste/ontology"
)

// fittingShare of the best word's score is what a preferred word needs, unless it is a plain synonym.
const fittingShare = 0.25

// Arrange holds a chooser's words for a slot to the rules: none is banned, the preferred
// come first where they fit, and a kept term has no alternative but itself.
func (r *Rules) Arrange(doc text.Document, slot sdk.Slot, words []sdk.Word, opts sdk.Options) []sdk.Word {
	words = slices.DeleteFunc(words, func(w sdk.Word) bool { return len(r.ruled(w.Text, overlay.Never)) > 0 })
	best := 1.0
	if len(words) > 0 {
		best = words[0].Score
	}
	var first []sdk.Word
	promote := func(w sdk.Word, note string) {
		w.Score, w.Note = best, note
		if opts.Explain {
			why := opts.Why(note, best)
			if w.Explanation != nil {
				why.Children = []sdk.Explanation{*w.Explanation}
			}
			w.Explanation = why
		}
		first = append(first, w)
	}
	standing := ""
	if slot.Start >= 0 && slot.Start < slot.End && slot.End <= len(doc.Text) {
		standing = doc.Text[slot.Start:slot.End]
	}
	if standing != "" && len(slot.Among) == 0 && slot.Concept == "" {
		for _, m := range r.filling(doc, slot) {
			if m.rule == overlay.Keep {
				promote(sdk.Word{Lemma: m.lemma, Text: standing}, "kept by your glossary")
				return first
			}
			if m.rule == overlay.Prefer {
				promote(sdk.Word{Lemma: m.lemma, Text: standing}, "preferred by your glossary")
			} else if lemma, written := r.replacement(m.match, m.sentence); lemma != "" {
				edits := realize.Replace(doc, []text.Edit{{Start: slot.Start, End: slot.End, Text: written}})
				promote(sdk.Word{Lemma: lemma, Text: edits[len(edits)-1].Text}, "preferred by your glossary")
			}
		}
	}
	for _, w := range words {
		if r.isPreferred(w.Lemma) && (nearBest(w.Score, best) || r.plainSynonym(standing, w.Lemma)) {
			promote(w, "preferred by your glossary")
		}
	}
	seen := map[string]bool{}
	words = slices.DeleteFunc(append(first, words...), func(w sdk.Word) bool {
		repeats := seen[w.Lemma]
		seen[w.Lemma] = true
		return repeats
	})
	if opts.N > 0 {
		words = words[:min(len(words), opts.N)]
	}
	return words
}

// nearBest reads negative scores as logarithms.
func nearBest(score, best float64) bool {
	if best <= 0 {
		return score >= best+math.Log(fittingShare)
	}
	return score >= best*fittingShare
}

func (r *Rules) isPreferred(lemma string) bool {
	return slices.ContainsFunc(r.ruled(lemma, overlay.Prefer), func(m match) bool { return strings.EqualFold(m.lemma, lemma) })
}

// plainSynonym reports whether a lemma names the first sense of a word.
func (r *Rules) plainSynonym(word, lemma string) bool {
	return slices.ContainsFunc(ontology.PartsOfSpeech[:], func(pos ontology.POS) bool {
		return slices.ContainsFunc(r.inflect.Lemmas(text.Fold(word), pos), func(own string) bool {
			senses := r.lex.Senses(own, pos)
			return r.lex.Synonymous(senses[:min(len(senses), 1)], r.lex.Senses(lemma, pos))
		})
	})
}

// placed is a match in a document.
type placed struct {
	match
	sentence []text.Token
}

// filling returns the terms that fill a slot exactly, and any kept one that the slot is part of.
func (r *Rules) filling(doc text.Document, slot sdk.Slot) (found []placed) {
	if len(doc.Sentences) == 0 {
		doc = text.Split(doc.Text)
	}
	for _, sentence := range doc.Sentences {
		tokens := sentence.Tokens
		if len(tokens) == 0 || tokens[0].Start > slot.Start || tokens[len(tokens)-1].End < slot.End {
			continue
		}
		for _, m := range r.find(tokens) {
			start, end := tokens[m.From].Start, tokens[m.To-1].End
			if start == slot.Start && end == slot.End || m.rule == overlay.Keep && start <= slot.Start && slot.End <= end {
				found = append(found, placed{m, tokens})
			}
		}
	}
	return found
}
