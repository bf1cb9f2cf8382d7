package guard

import (
	"fmt"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
)

// role is a place in a sentence that rewording leaves alone: the subject of a passive
// is an "object", an indirect object is "to", and a possessor is "of".
type role struct{ head, name string }

// link says that a word fills a role.
type link struct {
	role
	word string
}

// links are what a parsed side says, in order, each with the token that fills the role.
type links struct {
	list  []link
	token map[link]int
}

func (s *side) links() links {
	found := links{token: map[link]int{}}
	add := func(head int, name string, word int) {
		l := link{role{s.keys[head], name}, s.keys[word]}
		if _, seen := found.token[l]; !seen && l.head != l.word {
			found.token[l], found.list = word, append(found.list, l)
		}
	}
	addNames := func(head int, name string, word int) {
		headFrom, headTo := s.wholeName(head)
		from, to := s.wholeName(word)
		for h := headFrom; h <= headTo && from != headFrom; h++ {
			for w := from; w <= to; w++ {
				add(h, name, w)
			}
		}
	}
	for i := range s.tokens {
		if s.is(i, "PROPN") && s.is(i+1, "PROPN") {
			add(i+1, "name", i)
		}
		if !s.content(i) && !s.is(i, "PRON") {
			continue
		}
		// Conjuncts, and a noun and its apposition, share a role, so their order is free.
		first := s.firstConjunct(i)
		head, name := s.heads[first], s.roleName(first)
		if own := s.child(i, "case"); first != i && own >= 0 {
			name = s.folded[own]
		}
		if head < 0 || name == "" {
			continue
		}
		word := i
		if s.rels[head] == "acl:relcl" && isRelative(s.folded[i]) {
			word = s.heads[head]
		}
		addNames(head, name, word)
		// Parsers often hang a verb's phrase on the noun before it, so it counts for both.
		if s.rels[first] == "nmod" && name != "of" && s.heads[head] >= 0 && (s.rels[head] == "obj" || s.rels[head] == "obl") {
			addNames(s.heads[head], name, word)
		}
	}
	return found
}

func isRelative(word string) bool {
	return word == "who" || word == "whom" || word == "which" || word == "that"
}

// wholeName returns the first and last token of the name that i is part of, or i twice.
func (s *side) wholeName(i int) (from, to int) {
	const reach = 4
	from, to = i, i
	for s.is(i, "PROPN") && s.is(from-1, "PROPN") && i-from < reach {
		from--
	}
	for s.is(i, "PROPN") && s.is(to+1, "PROPN") && to-i < reach {
		to++
	}
	return from, to
}

// roleName is "" for a token whose place is free, as both sides of "is" are.
func (s *side) roleName(i int) string {
	head := s.heads[i]
	if head < 0 {
		return ""
	}
	relation, subtype, _ := strings.Cut(s.rels[i], ":")
	switch relation {
	case "nsubj":
		switch {
		case s.passive(head) && s.child(head, "obj") >= 0:
			return "to" // "she was given a book"
		case s.passive(head):
			return "object"
		case mutual(s.keys[head]):
			return "with"
		case s.is(head, "NOUN", "PROPN", "PRON", "NUM") && s.child(head, "case") < 0 && quantifier(s, max(i-1, 0))&(all|most) == 0:
			return "is"
		}
		return "subject"
	case "obj":
		if mutual(s.keys[head]) {
			return "with"
		}
		return "object"
	case "iobj":
		return "to"
	case "obl", "nmod", "advcl", "acl":
		marker := s.child(i, "case", "mark")
		switch {
		case subtype == "poss":
			return "of"
		case marker < 0:
			return relation
		case s.folded[marker] == "by" && s.tokens[head].XPOS == "VBN":
			return "subject"
		}
		return s.folded[marker]
	case "amod", "compound", "nummod":
		return "modifier"
	case "advmod", "ccomp", "xcomp":
		return relation
	}
	return ""
}

func (s *side) passive(verb int) bool {
	return s.tokens[verb].XPOS == "VBN" && s.child(verb, "aux:pass") >= 0
}

// mutual verbs say the same of their subject as of their object.
func mutual(verb string) bool {
	return slices.Contains([]string{"marry", "wed", "meet", "resemble", "equal", "border", "adjoin", "match", "intersect", "overlap", "merge", "collide"}, verb)
}

func (l links) has(one link) bool { _, ok := l.token[one]; return ok }

func (l links) minus(other links) []link {
	return slices.DeleteFunc(slices.Clone(l.list), other.has)
}

// roles looks for two words that each take the role of the other. A slip of the parser
// moves one word, and hardly ever two into each other's places.
func (p *passage) roles() string {
	if !p.moved || p.before.heads == nil || p.after.heads == nil {
		return ""
	}
	before, after := p.before.links(), p.after.links()
	lost, gained := before.minus(after), after.minus(before)
	isNew := func(l link) bool { return after.has(l) && !before.has(l) }
	lostBy, gainedIn := map[string][]link{}, map[role][]link{}
	for _, l := range lost {
		lostBy[l.word] = append(lostBy[l.word], l)
	}
	for _, l := range gained {
		gainedIn[l.role] = append(gainedIn[l.role], l)
	}
	written := func(l link) string { return p.before.tokens[before.token[l]].Text }
	for _, l := range lost {
		for _, taker := range gainedIn[l.role] {
			for _, other := range lostBy[taker.word] {
				if isNew(link{other.role, l.word}) && !p.nearSynonyms(before.token[l], before.token[other]) {
					return fmt.Sprintf("swaps the roles of “%s” and “%s”", written(l), written(other))
				}
			}
		}
		if reversed := (link{role{l.word, l.name}, l.head}); isNew(reversed) && p.trulyReversed(l, before.token[l], after.token[reversed]) {
			return fmt.Sprintf("swaps the roles of “%s” and “%s”", p.after.tokens[after.token[reversed]].Text, written(l))
		}
	}
	if i, j, ok := p.exchanged(); ok {
		return fmt.Sprintf("makes “%s” and “%s” change places", p.before.tokens[i].Text, p.before.tokens[j].Text)
	}
	return p.movedAdjective()
}

// trulyReversed tells a link whose ends have changed places from one that the parser has only read backwards.
// The dependent was token i of the source, and the new dependent is token j of the candidate.
func (p *passage) trulyReversed(l link, i, j int) bool {
	switch l.name {
	case "modifier", "name":
		return p.before.keyAt(i+1) == l.head && p.after.keyAt(j+1) == l.word
	case "ccomp": // "…, she said"
		return p.before.counts[","]+p.after.counts[","] == 0
	}
	return directed(l.name)
}

// directed roles mean something else when head and dependent change places.
func directed(name string) bool {
	return !slices.Contains([]string{"is", "advmod", "advcl", "acl", "nmod", "obl", "with", "while", "when", "as", "although", "though"}, name)
}

// describing maps each adjective that stands right before its noun, and is used once, to that noun.
func (s *side) describing() map[string]int {
	nouns, counts := map[string]int{}, s.tally
	for i, key := range s.keys {
		if s.rels[i] == "amod" && s.heads[i] == i+1 && counts[key] == 1 && s.child(i+1, "conj") < 0 {
			nouns[key] = i + 1
		}
	}
	return nouns
}

// movedAdjective sees "a tall man and a dog" become "a man and a tall dog".
func (p *passage) movedAdjective() string {
	was, is := p.before.describing(), p.after.describing()
	old, fresh := p.before.tally, p.after.tally
	for i, key := range p.before.keys {
		from, to := was[key], is[key]
		if from == 0 || to == 0 {
			continue
		}
		if a, b := p.before.keys[from], p.after.keys[to]; a != b && old[a] == fresh[a] && old[b] == fresh[b] {
			return fmt.Sprintf("moves “%s” from “%s” to “%s”", p.before.tokens[i].Text, p.before.tokens[from].Text, p.after.tokens[to].Text)
		}
	}
	return ""
}

// converses tell of one event from its two ends, so one may replace the other if the parties change places.
var converses = [][2]string{
	{"buy", "sell"}, {"purchase", "sell"}, {"lend", "borrow"}, {"loan", "borrow"}, {"give", "receive"}, {"give", "get"}, {"give", "take"}, {"send", "receive"},
	{"teach", "learn"}, {"precede", "follow"}, {"precede", "succeed"}, {"lead", "follow"}, {"win", "lose"}, {"beat", "lose"}, {"export", "import"}, {"bequeath", "inherit"},
	{"before", "after"}, {"above", "below"}, {"over", "under"},
}

// turnedRound reports whether a word gives way to its converse, and what stood before it now stands after it.
func (c *change) turnedRound(i, j int) bool {
	compares := c.before.counts["than"] > 0 && c.after.counts["than"] > 0
	if !compares && !isPair(converses, c.lookUp(c.before.folded[i]).base, c.lookUp(c.after.folded[j]).base) {
		return false
	}
	const reach = 30
	named := func(w *wording, from, to int) (words []string) {
		for _, word := range w.folded[max(from, 0):min(to, len(w.folded))] {
			words = append(words, subjectForm(word))
		}
		return words
	}
	earlier, later := named(c.after, j-reach, j), named(c.after, j+1, j+reach)
	crosses := func(from, to int, here, there []string) bool {
		return slices.ContainsFunc(c.before.tokens[max(from, 0):min(to, len(c.before.tokens))], func(t text.Token) bool {
			word := subjectForm(text.Fold(t.Text))
			return slices.Contains([]string{"NOUN", "PROPN", "PRON"}, t.UPOS) && slices.Contains(there, word) && !slices.Contains(here, word)
		})
	}
	return crosses(i-reach, i, earlier, later) && crosses(i+1, i+reach, later, earlier) && c.before.counts["by"] == c.after.counts["by"]
}
