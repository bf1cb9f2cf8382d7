package entries

import (
	"context"
	"strings"

	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// Options says what a Book draws on besides the lexicon.
type Options struct {
	Cache   string // the folder for what is derived on first use
	VerbNet string // a folder of VerbNet 3.4 classes; empty for the fetched copy, if there is one
}

// Book looks entries and frames up. It is safe for concurrent use, and what it returns is read-only.
type Book struct {
	lex    *lexicon.Lexicon
	headed map[ontology.ID][]Entry
	of     map[lexicon.Sense][]Entry
}

// Open returns the entries of a lexicon, which must stay open.
func Open(ctx context.Context, lex *lexicon.Lexicon, _ Options) (*Book, error) {
	b := &Book{lex, map[ontology.ID][]Entry{}, map[lexicon.Sense][]Entry{}}
	for s := range lexicon.Sense(lex.Len()) {
		words := strings.Fields(lex.Ontology().Gloss(lex.Concept(s)))
		if len(words) != 3 || words[0] != "a" || lex.Number(s) != 1 {
			continue
		}
		mods, heads := lex.Senses(words[1], ontology.Adjective), lex.Senses(words[2], ontology.Noun)
		if len(mods) > 0 && len(heads) > 0 && lex.Ontology().Subsumes(lex.Concept(heads[0]), lex.Concept(s)) {
			mod := Node{Role: "mod", Word: words[1], Concept: lex.Concept(mods[0])}
			e := Entry{s, lex.Lemma(s), ontology.Noun, Node{Word: words[2], Concept: lex.Concept(heads[0]), Parts: []Node{mod}}, Gloss, lex.Count(s) > 0}
			b.headed[e.Meaning.Concept], b.of[s] = append(b.headed[e.Meaning.Concept], e), append(b.of[s], e)
		}
	}
	return b, ctx.Err()
}

// Headed returns the entries whose head is the concept.
func (b *Book) Headed(concept ontology.ID) []Entry { return b.headed[concept] }

// Of returns the entries of a sense.
func (b *Book) Of(s lexicon.Sense) []Entry { return b.of[s] }

// Frames returns the frames of a verb's sense, the plainest first.
func (b *Book) Frames(s lexicon.Sense) []Frame {
	agent := Slot{Roles: []string{"ARG0", "agent"}, As: Subject}
	theme := Slot{Roles: []string{"ARG1", "theme", "patient"}, As: Object}
	if b.lex.Frames(s)&lexicon.FramesOf(8, 9, 10, 11) == 0 {
		return []Frame{{Slots: []Slot{agent}, Source: WordNet}}
	}
	return []Frame{{Slots: []Slot{agent, theme}, Source: WordNet}}
}
