package overlay

import (
	"cmp"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

const maxPatternNodes = 8

var roles = []string{
	"ARG0", "ARG1", "ARG2", "ARG3", "ARG4", "agent", "theme", "patient", "recipient", "beneficiary", "source", "destination",
	"location", "instrument", "topic", "mod", "compound", "manner", "degree", "direction", "path", "purpose", "cause", "time",
	"duration", "frequency", "accompanier", "medium", "extent", "poss", "part", "age", "quant", "domain", "predicate",
	"ARG0-of", "ARG1-of", "part-of", "consist-of",
}

var prepositions = []string{
	"about", "across", "after", "against", "along", "among", "around", "as", "at", "before", "behind", "below", "beneath", "beside",
	"between", "beyond", "by", "down", "for", "from", "in", "inside", "into", "like", "near", "of", "off", "on", "onto", "out", "over",
	"past", "through", "to", "toward", "towards", "under", "up", "upon", "with", "within", "without",
}

// editEntry reads an [[entry]]. Those of one file add up, and replace those of earlier files.
func (e *editor) editEntry(t value) {
	t.checkKeys("sense", "lemma", "concept", "head", "parts", "negated", "frames", "remove")
	e.checkNaming(t)
	s := e.word(t)
	if t.failed() {
		return
	}
	lexeme := cmp.Or(e.Entries[s].Lexeme, &lexicon.Lexeme{})
	e.Entries[s].Lexeme = lexeme
	defines := t.has("head") || t.has("parts") || t.has("negated")
	if !defines && !t.has("frames") && !removal(t) {
		t.failf("the entry says nothing of %q; give it head and parts, or frames, or remove = true", e.Entries[s].Lemma)
	}
	if removal(t) || defines && e.definedIn[s] != t.file {
		lexeme.Meanings, lexeme.Defined, e.definedIn[s] = nil, true, t.file
	}
	if defines {
		nodes := 0
		meaning := e.pattern(t, t.need("head", "give the sense key of the more general word, which the parts narrow"), &nodes)
		if nodes == 1 && !meaning.Negated {
			t.failf("parts is missing: give what %q adds to its head, or use a [[word]] for a plain synonym", e.Entries[s].Lemma)
		}
		lexeme.Meanings = append(lexeme.Meanings, meaning)
	}
	if v, ok := e.only(t, "frames", s, ontology.Verb); ok {
		lexeme.Frames = nil
		for _, frame := range v.items() {
			lexeme.Frames = append(lexeme.Frames, links(frame))
		}
	}
}

func (e *editor) pattern(t, name value, nodes *int) lexicon.Pattern {
	p := lexicon.Pattern{Concept: e.concept(name)}
	if *nodes++; *nodes > maxPatternNodes {
		t.failf("an entry covers at most %d concepts; leave some parts out", maxPatternNodes)
	}
	switch {
	case t.failed():
		return p
	case isSenseKey(name.text()):
		p.Word = e.Entries[e.sense(name)].Lemma
	case len(e.members[p.Concept]) > 0:
		p.Word = e.Entries[e.members[p.Concept][0]].Lemma
	default:
		p.Word = name.text()
	}
	if v, ok := t.get("negated"); ok {
		p.Negated = as[bool](v, "true or false")
	}
	parts, _ := t.get("parts")
	for _, item := range parts.items() {
		item.checkKeys("role", "concept", "preposition", "parts", "negated")
		role := roles[item.need("role", `say how it hangs from its head, such as "mod" or "manner"`).choice("role", roles)]
		part := e.pattern(item, item.need("concept", "give a sense key, or the id of a [[concept]]"), nodes)
		if v, ok := item.get("preposition"); ok {
			part.Preposition = lexicon.Fold(v.text())
		}
		part.Role = role
		p.Parts = append(p.Parts, part)
	}
	return p
}

// links reads a frame such as "agent V theme (from source)".
func links(v value) (found []lexicon.Link) {
	const form = `write the subject's role, V, and then the other roles, each after its preposition if it has one, as in "agent V theme (from source)"`
	text, _ := v.data.(string)
	words := strings.Fields(strings.NewReplacer("(", " ( ", ")", " ) ").Replace(text))
	if len(words) < 2 || !strings.EqualFold(words[1], "V") {
		v.failf("cannot read the frame %#v; %s", v.data, form)
		return nil
	}
	var next lexicon.Link
	closing, objects := false, 0
	for _, word := range slices.Delete(words, 1, 2) {
		role := slices.IndexFunc(roles, func(r string) bool { return strings.EqualFold(r, word) })
		switch {
		case word == ")" && closing:
			closing = false
		case word == "(" && !closing && next == lexicon.Link{} && len(found) > 0:
			next.Optional = true
		case closing || word == "(" || word == ")":
			v.failf("the brackets of the frame %q must hold one role; %s", text, form)
		case role >= 0:
			if next.Role = roles[role]; slices.ContainsFunc(found, func(l lexicon.Link) bool { return l.Role == next.Role }) {
				v.failf("the frame %q has the role %s twice; give each role one place", text, next.Role)
			}
			if next.Preposition == "" && len(found) > 0 {
				if objects++; objects > 2 || objects != len(found) {
					v.failf("the frame %q has an object out of place; put at most two, straight after V", text)
				}
			}
			found, closing, next = append(found, next), next.Optional, lexicon.Link{}
		case len(found) > 0 && slices.Contains(prepositions, lexicon.Fold(word)):
			next.Preposition = strings.TrimSpace(next.Preposition + " " + lexicon.Fold(word))
		default:
			v.failf("%q in the frame %q is no role or preposition; valid roles: %s", word, text, strings.Join(roles, ", "))
		}
	}
	if closing || next != (lexicon.Link{}) {
		v.failf("the frame %q is unfinished; %s", text, form)
	}
	return found
}
