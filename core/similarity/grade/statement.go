package grade

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/similarity/terms"
)

// stance is what a text does with a word.
type stance uint8

const (
	affirmed stance = 1 << iota
	denied
	unsure = affirmed | denied
)

// mention is a content word in its text.
type mention struct {
	form, stem string
	at         int  // among all the words
	capital    bool // as written
	opens      bool // a longer text, so that its capital says nothing
}

// statement is the content words of a text, with its stance on each stem.
type statement struct {
	mentions []mention
	stances  map[string]stance
}

// statement takes a negation to deny the two content words after it, and to leave the rest of its clause in doubt, as two negations leave all of it.
func (c *class) statement(s string) statement {
	const reach = 2
	st, at := statement{stances: map[string]stance{}}, 0
	for _, clause := range clauses(s) {
		start, negation, negations := len(st.mentions), 0, 0
		for i, written := range clause {
			switch form := text.Fold(written); {
			case negates(form, clause[i+1:]):
				negation, negations = len(st.mentions), negations+1
			case negations > 0 && (form == "until" || form == "unless"):
				negations++
			case !terms.IsFunctionWord(form) || isDirection(form):
				st.mentions = append(st.mentions, mention{form, c.stem(form), at, hasCapital(written), at == 0 && len(clause) > 1})
			}
			at++
		}
		for i := start; i < len(st.mentions); i++ {
			switch stem := st.mentions[i].stem; {
			case negations == 0:
				st.stances[stem] |= affirmed
			case negations == 1 && i >= negation && i < negation+reach:
				st.stances[stem] |= denied
			default:
				st.stances[stem] |= unsure
			}
		}
	}
	return st
}

// clauses cuts a text's words, as written, at punctuation and at conjunctions.
func clauses(s string) [][]string {
	all := [][]string{nil}
	for field := range strings.FieldsSeq(uncontract(s)) {
		switch field {
		case "and", "but", "because", "so", "while", "whereas", "if", "when", "-":
			all = append(all, nil)
		}
		all[len(all)-1] = slices.AppendSeq(all[len(all)-1], terms.Written(field))
		if strings.ContainsAny(field[len(field)-1:], ".,;:!?)") {
			all = append(all, nil)
		}
	}
	return all
}

func negates(form string, rest []string) bool {
	if len(rest) == 0 {
		return false
	}
	switch form {
	case "no": // but not as in "no it is a mammal"
		return !terms.IsFunctionWord(text.Fold(rest[0]))
	case "not", "never", "neither", "nor", "none", "nothing", "without", "dont", "doesnt", "isnt", "arent", "cant", "didnt":
		return rest[0] != "only" && rest[0] != "just"
	}
	return false
}

// isDirection picks the function words that can be the whole point of an answer.
func isDirection(form string) bool {
	return slices.Contains([]string{"above", "below", "up", "down", "more"}, form)
}
