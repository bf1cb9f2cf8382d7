// Package entries holds MOOSE's lexical entries (Stede 1999) for the whole lexicon.
//
// An Entry says that one word covers several nodes of a situation: "puppy" covers dog and its
// modifier young. Whatever else hangs from the head stays an open argument of the word. A Frame
// links a verb's open arguments to its subject, object and prepositions.
//
//	book, err := entries.Open(ctx, lex, entries.Options{Cache: dir})
//	for _, e := range book.Headed(dog) { fmt.Println(e.Lemma, e.Meaning) }
//	frames := book.Frames(drain)
//
// docs/entries.md says where they come from.
package entries

import (
	"strings"

	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// Source says where an entry or a frame came from.
type Source string

// The sources.
const (
	Gloss     Source = "gloss"      // a definition, read as genus and differentia
	Antonym   Source = "antonym"    // unhappy: not happy
	Cause     Source = "cause"      // kill: cause to die
	Attribute Source = "attribute"  // large: large in size
	AgentNoun Source = "agent noun" // swimmer: person who swims
	WordNet   Source = "wordnet"    // a numbered verb frame
	Class     Source = "verb class" // a built-in class of verbs that alternate alike
	Overlay   Source = "overlay"
	VerbNet   Source = "verbnet"
)

// Entry is a word whose denotation has several nodes.
type Entry struct {
	Sense   lexicon.Sense
	Lemma   string
	POS     ontology.POS
	Meaning Node // the head, with the dependents that the word also covers
	// Open holds the arguments that the situation must have besides, and that the word does not cover.
	Open   []Argument
	Source Source
	// Sure says that the word and the phrase can replace each other in running text:
	// the definition is read in whole, and the sense is the word's usual one.
	Sure bool
}

// Argument is a dependent of the head that an entry asks for and leaves to other words.
// "Obey" is "be obedient to", so what follows "to" becomes its object; what gallops is a horse.
type Argument struct {
	Role        string // as for a Node
	Preposition string
	As          Function      // its place beside the entry's word
	Kinds       []ontology.ID // it is a kind of one of these; empty for anything
}

// Node is a concept in a denotation.
type Node struct {
	Role        string // under its parent, as in docs/graphs.md but with no colon; empty for the head
	Preposition string // the one that the definition writes before it, if any
	Word        string // the lemma that it was read from, which is surer than the choice among that word's senses
	Concept     ontology.ID
	Negated     bool // it has ":polarity -", which the word covers too
	Plural      bool // the definition writes the noun in the plural
	Parts       []Node
}

// String writes the node in the manner of PENMAN: "(dog :mod young)".
func (n Node) String() string {
	if len(n.Parts) == 0 && !n.Negated {
		return n.Word
	}
	words := []string{n.Word}
	if n.Negated {
		words = append(words, ":polarity -")
	}
	for _, part := range n.Parts {
		role := part.Role
		if part.Preposition != "" {
			role = "prep-" + part.Preposition
		}
		words = append(words, ":"+role, part.String())
	}
	return "(" + strings.Join(words, " ") + ")"
}

// String writes the entry with its open arguments: "obey = (be :predicate obedient) + to object".
func (e Entry) String() string {
	terms := []string{e.Lemma + " = " + strings.TrimSpace(e.Meaning.Preposition+" "+e.Meaning.String())}
	for _, a := range e.Open {
		terms = append(terms, strings.TrimSpace(a.Preposition+" "+string(a.As)))
	}
	return strings.Join(terms, " + ")
}

// Function is the place of an argument in a clause.
type Function string

// The functions.
const (
	Subject  Function = "subject"
	Object   Function = "object"
	Indirect Function = "indirect" // the first of two objects
	Oblique  Function = "oblique"  // after a preposition
)

// Want is a broad kind of thing.
type Want string

// The wants. The empty one is met by anything.
const (
	Animate  Want = "animate" // a person, an animal or an organisation
	Concrete Want = "concrete"
)

// Slot links a role to a place in the clause.
type Slot struct {
	Roles       []string // any of these fills it; the first names it alike in all frames of an alternation
	As          Function
	Preposition string // of an Oblique
	Optional    bool
	Wants       Want // what Book.Fits asks of its filler
}

// Frame is one way to build a clause around a verb.
type Frame struct {
	Slots []Slot // in the order of the clause
	// Alternation is shared by those frames of a sense that say the same thing, such as "dative".
	// It is empty for a frame that has no alternant.
	Alternation string
	Source      Source
	// Sure says that a clause of this shape in running text may be recast in the alternation's other frames.
	Sure bool
}

// String writes the frame as a clause: "ARG0 V ARG1 (from source)".
func (f Frame) String() string {
	var words []string
	for _, slot := range f.Slots {
		word := strings.TrimSpace(slot.Preposition + " " + slot.Roles[0])
		if slot.Optional {
			word = "(" + word + ")"
		}
		if words = append(words, word); slot.As == Subject {
			words = append(words, "V")
		}
	}
	return strings.Join(words, " ")
}
