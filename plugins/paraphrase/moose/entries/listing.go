package entries

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/ontology"
)

// Listing shows the entries and frames of one sense. It holds no strings of the lexicon's own.
type Listing struct {
	Key     string `json:"key"`
	Gloss   string `json:"gloss"`
	Entries []Line `json:"entries"`
	Frames  []Line `json:"frames"`
}

// Line is an entry or a frame, written out.
type Line struct {
	Text        string `json:"text"`
	Alternation string `json:"alternation,omitempty"`
	Source      Source `json:"source"`
	Sure        bool   `json:"sure"`
}

// List returns the senses of a word, in any inflection, that have entries or frames.
func (b *Book) List(word string) []Listing {
	found := []Listing{}
	forms := inflect.New(b.lex)
	for _, pos := range ontology.PartsOfSpeech {
		for _, lemma := range forms.Lemmas(word, pos) {
			for _, s := range b.lex.Senses(lemma, pos) {
				l := Listing{strings.Clone(b.lex.Key(s)), strings.Clone(b.lex.Ontology().Gloss(b.lex.Concept(s))), []Line{}, []Line{}}
				for _, e := range b.Of(s) {
					l.Entries = append(l.Entries, Line{Text: e.String(), Source: e.Source, Sure: e.Sure})
				}
				for _, f := range b.Frames(s) {
					if line := (Line{f.String(), f.Alternation, f.Source, f.Sure}); !slices.Contains(l.Frames, line) {
						l.Frames = append(l.Frames, line)
					}
				}
				if len(l.Entries)+len(l.Frames) > 0 {
					found = append(found, l)
				}
			}
		}
	}
	return found
}
