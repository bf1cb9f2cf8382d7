package swap

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/motjuste/motjuste/ontology"
)

//go:embed vetted.txt
var vettedList string

// vetting is what vetted.txt says of a swap. Counts and contexts cannot tell
// "old" → "ancient" from "buy" → "purchase", and a few common words make most of any text.
type vetting int

const (
	notVetted vetting = iota // the word to replace is not listed
	unsafe
	oftenSafe
	safe
	restyled // not listed, perhaps because it changes the style, but the user wants that
)

// vettedWords and sureWords hold the two lists.
var (
	vettedWords = sync.OnceValue(func() wordList { return readList(vettedList) })
	sureWords   = sync.OnceValue(func() wordList { return readList(sureList) })
)

// wordList maps each listed lemma to the text after its colon, a line for each time that it is listed.
type wordList [len(ontology.PartsOfSpeech)]map[string]string

func readList(list string) (words wordList) {
	var section map[string]string
	for line := range strings.Lines(list) {
		line = strings.TrimSpace(line)
		switch lemma, replacements, found := strings.Cut(line, ":"); {
		case line == "" || line[0] == '#':
		case line[0] == '[':
			section = make(map[string]string, 1<<10)
			words[slices.IndexFunc(ontology.PartsOfSpeech[:], func(pos ontology.POS) bool { return line == "["+pos.String()+"]" })] = section
		case found && section[lemma] != "":
			section[lemma] += "\n" + replacements
		case found:
			section[lemma] = replacements
		default:
			for lemma := range strings.SplitSeq(line, ", ") {
				section[lemma] = ""
			}
		}
	}
	return words
}

func vet(lemma string, pos ontology.POS, replacement string) vetting {
	replacements, listed := vettedWords()[pos][lemma]
	if !listed {
		return notVetted
	}
	always, often, _ := strings.Cut(replacements, "|")
	switch {
	case lists(always, replacement):
		return safe
	case lists(often, replacement):
		return oftenSafe
	}
	return unsafe
}

// irreplaceable reports whether a target is listed as having no safe synonym, which saves asking for any.
func irreplaceable(t target) bool {
	replacements, listed := vettedWords()[t.POS][t.Lemma]
	sure, _ := t.sureSwaps()
	return listed && replacements == "" && sure == ""
}

func lists(list, word string) bool {
	for listed := range strings.SplitSeq(list, ",") {
		if strings.EqualFold(strings.TrimSpace(listed), word) {
			return true
		}
	}
	return false
}
