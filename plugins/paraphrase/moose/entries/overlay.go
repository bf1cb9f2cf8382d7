package entries

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/lexicon"
)

// overlaid returns the entries that the user wrote for a sense, which are taken at their word.
func overlaid(lex *lexicon.Lexicon, s lexicon.Sense, own *lexicon.Lexeme) (found []Entry) {
	for _, meaning := range own.Meanings {
		found = append(found, Entry{Sense: s, Lemma: lex.Lemma(s), POS: lex.Ontology().POS(lex.Concept(s)), Meaning: nodeOf(meaning), Source: Overlay, Sure: true})
	}
	return found
}

func nodeOf(p lexicon.Pattern) Node {
	n := Node{Role: p.Role, Preposition: p.Preposition, Word: p.Word, Concept: p.Concept, Negated: p.Negated}
	for _, part := range p.Parts {
		n.Parts = append(n.Parts, nodeOf(part))
	}
	return n
}

func overlaidFrames(own *lexicon.Lexeme) []Frame {
	frames := make([]Frame, len(own.Frames))
	for i, links := range own.Frames {
		slots := make([]Slot, len(links))
		for j, link := range links {
			slots[j] = Slot{Roles: roleNames(link.Role), Preposition: link.Preposition, Optional: link.Optional}
		}
		frames[i] = Frame{Slots: placed(slots), Source: Overlay, Sure: true}
	}
	return paired(frames, "overlay")
}

// paired makes an alternation of each set of frames that link the same roles.
func paired(frames []Frame, name string) []Frame {
	roles, count := make([]string, len(frames)), map[string]int{}
	for i, f := range frames {
		var names []string
		for _, slot := range f.Slots {
			names = append(names, slot.Roles[0])
		}
		slices.Sort(names)
		roles[i] = strings.Join(names, " ")
		count[roles[i]]++
	}
	for i := range frames {
		if count[roles[i]] > 1 {
			frames[i].Alternation = name + ": " + roles[i]
		} else {
			frames[i].Sure = false
		}
	}
	return frames
}
