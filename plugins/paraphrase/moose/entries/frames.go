package entries

import (
	"slices"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// Sets of WordNet's numbered frames.
const (
	intransitive  lexicon.Frames = 1<<1 | 1<<2
	transitive    lexicon.Frames = 1<<8 | 1<<9 | 1<<10 | 1<<11
	prepositional lexicon.Frames = 1<<4 | 1<<22 | 1<<20 | 1<<21
)

// leastAttested is how often a verb must have had a preposition, for a guess at a frame with it to stand.
const leastAttested = 20

// Frames returns the frames of a verb's sense, the plainest first. An overlay's replace all others.
func (b *Book) Frames(s lexicon.Sense) []Frame {
	return b.bySense.Get(s, func(s lexicon.Sense) []Frame {
		if own := b.lex.Lexeme(s); own != nil && len(own.Frames) > 0 {
			return overlaidFrames(own)
		}
		frames, alternants := b.numbered(s), b.classFrames(s)
		classed := b.verbNetFrames(s, len(alternants) == 0 && b.lex.Number(s) == 1)
		if len(alternants) == 0 {
			alternants = b.numberedAlternants(s)
		}
		return slices.Concat(frames, alternants, classed)
	})
}

// numbered links roles to those of WordNet's frames whose arguments are all noun phrases.
func (b *Book) numbered(s lexicon.Sense) (frames []Frame) {
	has := b.lex.Frames(s)
	for _, f := range [...]struct {
		numbers lexicon.Frames
		pattern string
	}{
		{transitive | 1<<20 | 1<<21, "agent theme"},
		{intransitive | 1<<4 | 1<<22 | 1<<23, "agent"},
		{1<<1 | 1<<4, "theme"},
		{1<<12 | 1<<27, "agent to recipient"},
		{1 << 13, "agent on theme"},
		{1 << 14, "agent recipient theme"},
		{1 << 15, "agent theme to recipient"},
		{1 << 16, "agent theme from source"},
		{1<<17 | 1<<31, "agent theme with instrument"},
		{1 << 18, "agent theme of topic"},
		{1 << 19, "agent theme on destination"},
	} {
		if has&f.numbers != 0 {
			slots := slotsOf(f.pattern)
			for i := range slots { // where it happens is not where it comes from or goes to, but for the verbs of a class
				slots[i].Roles = slices.DeleteFunc(slots[i].Roles, func(role string) bool { return role == "location" })
			}
			frames = append(frames, Frame{Slots: slots, Source: WordNet})
		}
	}
	return frames
}

// numberedAlternants pairs the numbered frames of a verb that is in no class. WordNet gives frames
// to whole synsets and does not say that two mean the same, so the pairs are never Sure.
func (b *Book) numberedAlternants(s lexicon.Sense) (frames []Frame) {
	for _, a := range alternations {
		if a.shownBy != 0 && b.lex.Frames(s)&a.shownBy == a.shownBy || a.name == "causative" && b.causesItself(s) {
			found := a.frames(WordNet, false)
			if !slices.ContainsFunc(found, func(f Frame) bool { return !b.attested(b.lex.Lemma(s), f) }) {
				frames = append(frames, found...)
			}
		}
	}
	return frames
}

// causesItself reports whether WordNet has the verb name both an act and its effect, as "melt" does.
func (b *Book) causesItself(s lexicon.Sense) bool {
	for effect := range b.lex.Ontology().Related(b.lex.Concept(s), ontology.Cause) {
		if slices.ContainsFunc(b.lex.Members(effect), func(t lexicon.Sense) bool { return b.lex.Lemma(t) == b.lex.Lemma(s) }) {
			return true
		}
	}
	return false
}

// Fits reports whether a frame reads well with these fillers: the lemma of each slot's head, or "" for none.
// It keeps running text from "sent London the letter", "gave him it" and "sprayed a hose on the wall".
func (b *Book) Fits(verb string, f Frame, fillers []string) bool {
	for i, slot := range f.Slots {
		filler := fillers[i]
		switch {
		case filler == "" || slot.As == Subject:
		case slot.As == Object && b.lex.Has(verb+" "+filler, ontology.Verb),
			slot.As == Object && f.Slots[i-1].As == Indirect && text.Among(pronouns+" it this that ", lexicon.Fold(filler)),
			slot.As == Object && b.undergone(filler) && slices.ContainsFunc(f.Slots, func(s Slot) bool { return s.Wants == Animate && s.As != Object }),
			slot.Preposition == "with" && slot.Wants == Concrete && b.tool(filler),
			!b.meets(filler, slot.Wants):
			return false
		}
	}
	return true
}

const pronouns = " i me you he him she her we us they them everyone everybody someone somebody anyone "

// undergone reports whether a noun names what befalls one rather than passes to one: a headache is not given "to" anyone.
func (b *Book) undergone(noun string) bool {
	senses := b.lex.Senses(noun, ontology.Noun)
	return slices.ContainsFunc(senses[:min(len(senses), 2)], func(s lexicon.Sense) bool {
		class := b.lex.Ontology().Class(b.lex.Concept(s))
		return class == "noun.state" || class == "noun.feeling" || s == senses[0] && (class == "noun.event" || class == "noun.act")
	})
}

// tool reports whether a noun after "with" is likelier to be what one works with than what is moved.
func (b *Book) tool(noun string) bool {
	senses := b.lex.Senses(noun, ontology.Noun)
	return slices.ContainsFunc([]string{"implement", "device", "equipment", "conduit", "body part"}, func(kind string) bool {
		kinds := b.lex.Senses(kind, ontology.Noun)
		return len(kinds) > 0 && slices.ContainsFunc(senses[:min(len(senses), 3)], func(s lexicon.Sense) bool {
			return b.lex.Ontology().Subsumes(b.lex.Concept(kinds[0]), b.lex.Concept(s))
		})
	})
}

func (b *Book) meets(noun string, want Want) bool {
	senses := b.lex.Senses(noun, ontology.Noun)
	switch folded := lexicon.Fold(noun); {
	case want == "":
		return true
	case text.Among(pronouns, folded) || folded == "it":
		return (want == Animate) == (folded != "it")
	case noun != folded: // a name is a person's, unless it is known as a place's
		return want == Animate && (len(senses) == 0 || !physical(b.lex.Ontology(), b.lex.Concept(senses[0])) || len(senses) > 1 && b.lex.Count(senses[0]) == 0)
	case len(senses) == 0:
		return false
	case want == Concrete:
		return physical(b.lex.Ontology(), b.lex.Concept(senses[0]))
	}
	return text.Among(" noun.person noun.animal noun.group ", b.lex.NounClass(noun)) || noun == "person"
}

// attested reports whether the verb is in use with the frame's prepositions and second object.
func (b *Book) attested(verb string, f Frame) bool {
	return b.triples == nil || !slices.ContainsFunc(f.Slots, func(slot Slot) bool {
		relation := "V:" + slot.Preposition
		if slot.As == Indirect {
			relation = "iobj"
		} else if slot.As != Oblique {
			return false
		}
		return b.triples.HeadCount(relation, verb) < max(leastAttested, b.triples.Frequency(verb, assoc.Verb)/200)
	})
}
