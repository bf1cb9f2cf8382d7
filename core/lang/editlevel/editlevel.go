// Package editlevel says how deep each edit of a paraphrase goes: a word, a phrase or the structure.
// It looks at the edits alone, so every strategy and every outside system is measured alike.
package editlevel

import (
	"slices"
	"strings"

	"github.com/kljensen/snowball/english"

	"github.com/motjuste/motjuste/core/lang/text"
)

// Level is how deep an edit goes.
type Level string

// The levels, from the shallowest.
const (
	Word      Level = "word"      // at most one word for another, with its "a" or "an"
	Phrase    Level = "phrase"    // several words, where they stood
	Structure Level = "structure" // words move, or clauses are joined or parted
)

// Edit is an edit with its level.
type Edit struct {
	text.Edit
	Level Level `json:"level"`
}

// Of gives each edit its level. The edits must be ones that text.Apply takes.
func Of(source string, edits []text.Edit) []Edit {
	out := make([]Edit, 0, len(edits))
	sentences := text.Split(source).Sentences
	for len(edits) > 0 {
		for len(sentences) > 0 && sentences[0].Tokens[0].Start <= edits[0].Start {
			sentences = sentences[1:]
		}
		n := 1
		for n < len(edits) && (len(sentences) == 0 || edits[n].Start < sentences[0].Tokens[0].Start) {
			n++
		}
		out, edits = append(out, inSentence(source, edits[:n])...), edits[n:]
	}
	return out
}

func inSentence(source string, edits []text.Edit) []Edit {
	changes := make([]change, len(edits))
	lost, gained, oneSided := map[string]bool{}, map[string]bool{}, 0
	for i, edit := range edits {
		changes[i] = changeOf(source[edit.Start:edit.End], edit.Text)
		for _, word := range changes[i].lost {
			lost[word] = true
		}
		for _, word := range changes[i].gained {
			gained[word] = true
		}
		if changes[i].oneSided() {
			oneSided++
		}
	}
	moves := func(word string) bool { return lost[word] && gained[word] && !english.IsStopWord(word) }
	restructured := oneSided > 1 // what is taken from one place is made up for in another
	out := make([]Edit, len(edits))
	for i, c := range changes {
		leaves, arrives := slices.ContainsFunc(c.lost, moves), slices.ContainsFunc(c.gained, moves)
		short := len(c.lost) <= 1 && len(c.gained) <= 1
		out[i] = Edit{edits[i], Phrase}
		switch {
		case c.rearranges, leaves && arrives, (leaves || arrives) && (!short || c.oneSided()):
			out[i].Level, restructured = Structure, true
		case short:
			out[i].Level = Word
		}
	}
	for i, c := range changes {
		if restructured && c.oneSided() {
			out[i].Level = Structure
		}
	}
	return out
}

// change is what one edit does, apart from the words that it leaves as they were.
type change struct {
	lost, gained []string
	rearranges   bool // it reorders words, or alters the marks between clauses
}

func (c change) oneSided() bool { return (len(c.lost) == 0) != (len(c.gained) == 0) }

func changeOf(before, after string) (c change) {
	from, fromMarks := wordsAndMarks(before)
	to, toMarks := wordsAndMarks(after)
	var keptFrom, keptTo []string
	c.lost, keptFrom = part(from, to)
	c.gained, keptTo = part(to, from)
	c.rearranges = fromMarks != toMarks || !slices.Equal(keptFrom, keptTo)
	return c
}

// part returns the words that others lacks, and the content words that it has too, each once.
func part(words, others []string) (own, shared []string) {
	has, seen := map[string]bool{}, map[string]bool{}
	for _, word := range others {
		has[word] = true
	}
	for _, word := range words {
		if !has[word] {
			own = append(own, word)
		} else if !seen[word] && !english.IsStopWord(word) {
			seen[word], shared = true, append(shared, word)
		}
	}
	return own, shared
}

func wordsAndMarks(s string) (words []string, marks int) {
	for field := range strings.FieldsSeq(s) {
		if strings.ContainsAny(field[len(field)-1:], ",;:.?!") {
			marks++
		}
		switch word := text.Fold(strings.TrimFunc(field, func(r rune) bool { return !text.IsAlphanumeric(r) })); word {
		case "":
		case "an":
			words = append(words, "a")
		default:
			words = append(words, word)
		}
	}
	return words, marks
}
