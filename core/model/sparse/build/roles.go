package build

import (
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/assoc"
)

// roles words a relation as a context of its head and as one of its dependent.
// Relations that say the same, such as "drink wine" and "wine is drunk", get the
// same words, and so are counted together.
func roles(relation string) (head, dependent string) {
	if preposition := strings.ReplaceAll(assoc.Preposition(relation), "_", " "); preposition != "" {
		return "_ " + preposition + " {}", "{} " + preposition + " _"
	}
	switch relation {
	case "nsubj/A":
		return "describes {}", "described as {}"
	case "nsubj/N":
		return "{} is a _", "_ is a {}"
	}
	label, _, _ := strings.Cut(relation, "/")
	switch label {
	case "amod":
		return "described as {}", "describes {}"
	case "conj":
		return "coordinated with {}", "coordinated with {}"
	case "appos":
		return "in apposition to {}", "in apposition to {}"
	case "compound", "flat", "nmod:desc":
		return "in the compound {} _", "in the compound _ {}"
	case "nmod:poss":
		return "belongs to {}", "possessor of {}"
	}
	name := roleName(label)
	return "has the " + name + " {}", name + " of {}"
}

// roleName is plain English for a Universal Dependencies label, or else the label.
func roleName(label string) string {
	switch label {
	case "nsubj:pass":
		return "object"
	case "compound:prt":
		return "particle"
	}
	switch text.BaseRelation(label) {
	case "nsubj", "csubj":
		return "subject"
	case "obj":
		return "object"
	case "iobj":
		return "indirect object"
	case "advmod":
		return "adverb"
	case "xcomp", "ccomp":
		return "complement"
	case "advcl", "parataxis":
		return "side clause"
	case "acl":
		return "relative clause"
	case "nummod":
		return "number"
	case "nmod", "obl":
		return "modifier"
	}
	return label
}
