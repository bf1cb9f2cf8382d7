package dirt

import (
	"iter"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
)

// A path is what joins two noun phrases: a verb and its particle, a complement and its article, and a preposition.
// Only the verb is always there. A passive with "by" is stored as its active.
type path struct {
	Verb, Particle string
	Article        string
	Complement     string // a form, not a lemma
	Kind           kind
	Preposition    string
}

// A kind says which word of a path carries its meaning.
type kind uint8

const (
	verbal     kind = iota // X write Y; X depend on Y
	passive                // X be based on Y, where Verb is "base" and Complement "based"
	adjectival             // X be similar to Y
	nominal                // X be the author of Y; X play a role in Y
)

// words gives the path as one side of a rule, without its slots.
func (p path) words() string {
	if p.Kind == passive {
		return join("be/V", p.Complement, p.Particle, p.Preposition)
	}
	return join(p.Verb+"/V", p.Particle, p.Article, p.Complement, p.Preposition)
}

func join(words ...string) string {
	return strings.Join(slices.DeleteFunc(words, func(w string) bool { return w == "" }), " ")
}

const none = -1

// An instance is a path in a sentence, with the tokens in its slots. X is none where the clause does not name it.
type instance struct {
	path
	x, y int
}

type tree struct {
	tokens []text.Token
	text.Parse
}

// child returns the first dependent of head by any of the relations, or none.
func (t tree) child(head int, relations ...string) int {
	for i, h := range t.Heads {
		if h == head+1 && slices.Contains(relations, t.Relations[i]) {
			return i
		}
	}
	return none
}

func (t tree) lower(i int) string {
	if i == none {
		return ""
	}
	return strings.ToLower(t.tokens[i].Text)
}

func (t tree) isNoun(i int) bool {
	return i != none && (t.tokens[i].UPOS == "NOUN" || t.tokens[i].UPOS == "PROPN" || t.tokens[i].XPOS == "PRP")
}

// subject finds the noun that a predicate is said of, even in another clause.
func (t tree) subject(predicate int) int {
	own, parent := t.child(predicate, "nsubj", "nsubj:pass"), t.Heads[predicate]-1
	switch relation := t.Relations[predicate]; {
	case parent == none:
	case own == none && (relation == "appos" || relation == "acl" && t.child(predicate, "mark") == none),
		own != none && relation == "acl:relcl" && strings.HasPrefix(t.tokens[own].XPOS, "W"):
		own = parent
	case own == none && relation == "xcomp" && t.child(parent, "obj") != none:
		own = t.child(parent, "obj")
	case own == none && (relation == "conj" || relation == "xcomp"):
		return t.subject(parent)
	}
	if !t.isNoun(own) {
		return none
	}
	return own
}

// phraseAfter returns the noun of a prepositional phrase that starts right after a token and depends on one of heads.
func (t tree) phraseAfter(token int, heads ...int) (preposition string, noun int) {
	at := token + 1
	if at == len(t.tokens) || t.Relations[at] != "case" {
		return "", none
	}
	noun = t.Heads[at] - 1
	if noun <= at || !t.isNoun(noun) || !slices.Contains(heads, t.Heads[noun]-1) {
		return "", none
	}
	preposition = t.lower(at)
	for at++; t.Relations[at] == "case" || t.Relations[at] == "fixed"; at++ {
		if at == noun {
			return "", none
		}
		preposition += " " + t.lower(at)
	}
	return preposition, noun
}

// instances yields the paths of a sentence.
func (t tree) instances() iter.Seq[instance] {
	return func(yield func(instance) bool) {
		for i, token := range t.tokens {
			var found [2]instance
			switch {
			case token.UPOS == "VERB":
				found = t.ofVerb(i)
			case (token.UPOS == "NOUN" || token.XPOS == "JJ") && t.child(i, "cop") != none,
				token.UPOS == "NOUN" && t.Relations[i] == "appos":
				found[0] = t.ofComplement(path{Verb: "be"}, i, i)
			}
			for _, in := range found {
				if in.Verb != "" && t.isNoun(in.y) && !yield(in) {
					return
				}
			}
		}
	}
}

func (t tree) ofVerb(verb int) (found [2]instance) {
	particle, object := t.child(verb, "compound:prt"), t.child(verb, "obj")
	if t.child(verb, "iobj", "xcomp", "ccomp", "expl") != none { // it has a third argument
		return found
	}
	p := path{Verb: strings.ToLower(t.tokens[verb].Lemma), Particle: t.lower(particle)}
	if object > verb {
		return [2]instance{{p, t.subject(verb), object}, t.ofComplement(p, object, verb)}
	}
	preposition, noun := t.phraseAfter(max(verb, particle), verb)
	isPassive := t.tokens[verb].XPOS == "VBN" && !t.isPerfect(verb)
	switch {
	case object != none:
		return found
	case isPassive && preposition == "by":
		return [2]instance{{p, noun, t.subject(verb)}}
	case isPassive:
		p.Kind, p.Complement = passive, t.lower(verb)
	}
	p.Preposition = preposition
	return [2]instance{{p, t.subject(verb), noun}}
}

func (t tree) isPerfect(participle int) bool {
	for i, head := range t.Heads {
		if head == participle+1 && t.Relations[i] == "aux" && t.tokens[i].Lemma == "have" {
			return t.child(participle, "aux:pass") == none
		}
	}
	return false
}

// ofComplement extends a verb's path by a noun or adjective and the preposition after it.
func (t tree) ofComplement(p path, complement, predicate int) instance {
	p.Kind, p.Complement, p.Article = nominal, t.lower(complement), t.lower(t.child(complement, "det"))
	switch tag := t.tokens[complement].XPOS; {
	case tag == "JJ" && p.Article == "":
		p.Kind = adjectival
	case tag != "NN" || !slices.Contains([]string{"", "a", "an", "the"}, p.Article):
		return instance{}
	case t.child(complement, "amod", "compound", "nmod:poss", "nummod") != none:
		return instance{} // "plays an important role" and "has little effect" say more than the path
	}
	var noun int
	p.Preposition, noun = t.phraseAfter(complement, complement, predicate)
	return instance{p, t.subject(predicate), noun}
}
