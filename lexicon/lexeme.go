package lexicon

import (
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/ontology"
)

// Lexeme is what an overlay's [[entry]] tables say of a sense, for generation from meaning.
type Lexeme struct {
	Meanings []Pattern `json:",omitempty"`
	// Defined says that Meanings, even if there are none, replace those that are derived.
	Defined bool     `json:",omitempty"`
	Frames  [][]Link `json:",omitempty"` // each has the subject first
}

// Pattern is a concept with those of its dependents that a word also expresses.
type Pattern struct {
	Role        string `json:",omitempty"`
	Preposition string `json:",omitempty"`
	Word        string
	Concept     ontology.ID
	Negated     bool      `json:",omitempty"`
	Parts       []Pattern `json:",omitempty"`
}

// Link gives a role a place in a verb's clause.
type Link struct {
	Role        string
	Preposition string `json:",omitempty"`
	Optional    bool   `json:",omitempty"`
}

// Lexeme returns what [[entry]] tables say of a sense, or nil.
func (l *Lexicon) Lexeme(s Sense) *Lexeme { return l.lexemes.find(uint32(s)) }

// extras says which of the optional arrays a pack has.
type extras struct{ Lexemes bool }

func putLexemes(w *pack.Writer, entries []Entry) {
	lexemes := map[Sense]*Lexeme{}
	for i := range entries {
		if entries[i].Lexeme != nil {
			lexemes[Sense(i)] = entries[i].Lexeme
		}
	}
	if len(lexemes) > 0 {
		w.Meta = extras{Lexemes: true}
		putSparse(w, "lexemes", lexemes)
	}
}

func getLexemes(f *pack.File) sparse[Lexeme] {
	var has extras
	if f.Meta(&has); !has.Lexemes {
		return sparse[Lexeme]{}
	}
	return getSparse[Lexeme](f, "lexemes")
}
