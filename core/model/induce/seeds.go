package induce

import (
	"embed"
	"slices"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// A line of a seed file is a value, a colon, and entries with _ for a space. An entry is a word in
// all its senses, WORD/n for its senses as a noun (or v, a, r), or WORD=HINT for its first sense that
// has a synonym, or else a word of its gloss, that begins with HINT.
//
//go:embed seeds/*.txt
var seedFiles embed.FS

// seed is a model-labelled training word.
type seed struct {
	entry string
	value float64
}

func seeds(scale string) (all []seed) {
	text, _ := seedFiles.ReadFile("seeds/" + scale + ".txt")
	for line := range strings.Lines(string(text)) {
		head, entries, _ := strings.Cut(line, ":")
		if value, err := strconv.ParseFloat(head, 64); err == nil { // else a comment
			for entry := range strings.FieldsSeq(entries) {
				all = append(all, seed{strings.ReplaceAll(entry, "_", " "), value})
			}
		}
	}
	return all
}

// senses is empty if the lexicon has none that fits.
func (s seed) senses(lex *lexicon.Lexicon) []lexicon.Sense {
	if lemma, letter, ok := strings.Cut(s.entry, "/"); ok {
		return lex.Senses(lemma, ontology.POS(strings.Index(lexicon.POSLetters, letter)))
	}
	lemma, hint, hinted := strings.Cut(s.entry, "=")
	senses := lex.AllSenses(lemma)
	if !hinted {
		return senses
	}
	hints := func(word string) bool { return strings.HasPrefix(word, hint) }
	for _, fits := range []func(ontology.ID) bool{
		func(c ontology.ID) bool {
			return slices.ContainsFunc(lex.Members(c), func(m lexicon.Sense) bool { return lex.Lemma(m) != lemma && hints(lex.Lemma(m)) })
		},
		func(c ontology.ID) bool { return slices.ContainsFunc(letterRuns(lex.Ontology().Gloss(c)), hints) },
	} {
		if i := slices.IndexFunc(senses, func(sense lexicon.Sense) bool { return fits(lex.Concept(sense)) }); i >= 0 {
			return senses[i : i+1]
		}
	}
	return nil
}
