package entries

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/lexicon"
)

// alternation is a set of frames that say the same thing, with verbs that take them all (after Levin 1993).
type alternation struct {
	name     string
	patterns []string       // as slotsOf reads them
	shownBy  lexicon.Frames // WordNet's frames that together suggest it for other verbs
	physical bool           // it holds only of things and stuff: not "cleared him of the charge"
	// The sure verbs may be recast wherever their clause has one of the shapes. With the
	// others a shape has further readings: "call her a cab", "hang the wall with care".
	sure, others string
}

var alternations = [...]alternation{
	{
		name: "dative", patterns: []string{"agent theme to recipient", "agent recipient theme"}, shownBy: 1<<14 | 1<<15,
		sure: " give hand lend loan sell send mail email fax ship offer owe show teach award grant promise feed serve toss wire forward ",
		others: " pass pay tell read write bring throw assign allot allocate issue lease rent slip sing quote bequeath " +
			"concede kick fling flip post repay ",
	},
	{
		name: "benefactive", patterns: []string{"agent theme for beneficiary", "agent beneficiary theme"},
		sure:   " bake knit sew fetch ",
		others: " buy cook build make get find order pour fix draw paint book reserve save cut prepare brew mix fry carve pick earn win ",
	},
	{
		name: "clear", physical: true, patterns: []string{"agent theme from source", "agent source of theme"}, shownBy: 1<<16 | 1<<18,
		sure: " drain clear empty strip purge cleanse ", others: " clean bleed leach sap rinse ",
	},
	{
		name: "spray", physical: true, patterns: []string{"agent theme on destination", "agent destination with theme"},
		sure:   " spray sprinkle smear splash spatter splatter daub dab squirt drizzle slather strew ",
		others: " spread brush rub dust plaster scatter shower drape hang heap pile stack engrave inscribe stamp imprint ",
	},
	{
		name: "heap", physical: true, patterns: []string{"agent theme onto destination", "agent destination with theme"},
		sure: " load ", others: " heap pile stack ",
	},
	{
		name: "cram", physical: true, patterns: []string{"agent theme into destination", "agent destination with theme"},
		sure: " load cram stuff inject ", others: " pack jam pump crowd ",
	},
	{
		name: "plant", physical: true, patterns: []string{"agent theme in destination", "agent destination with theme"},
		others: " plant sow stock ",
	},
	{
		name: "supply", patterns: []string{"agent theme to recipient", "agent recipient with theme"}, shownBy: 1<<15 | 1<<17,
		sure: " supply provide entrust ", others: " present furnish issue credit ",
	},
	{
		name: "blame", patterns: []string{"agent theme on recipient", "agent recipient for theme"},
		sure: " blame ",
	},
	{
		name: "search", patterns: []string{"agent for theme in location", "agent location for theme"},
		sure: " search ", others: " hunt fish mine dredge trawl ",
	},
	{
		name: "creation", physical: true, patterns: []string{"agent theme from source", "agent source into theme"},
		sure: " carve whittle sculpt ", others: " weave spin mold mould fashion shape forge knit grind ",
	},
	{
		name: "causative", patterns: []string{"agent theme", "theme"},
		others: " break crack shatter smash snap split tear rip bend fold crumple open close shut melt freeze thaw boil burn dry cool warm " +
			"heat sink drop roll bounce spin slide move turn grow shrink expand widen narrow deepen darken brighten soften harden " +
			"weaken strengthen tighten loosen increase decrease improve change fill empty drain clear dissolve explode collapse " +
			"capsize start stop begin end slow wake spill ignite fade ",
	},
}

func (a alternation) frames(source Source, sure bool) (frames []Frame) {
	for _, pattern := range a.patterns {
		slots := slotsOf(pattern)
		for i := range slots {
			slots[i].Optional, slots[i].Wants = slots[i].As == Oblique && i == len(slots)-1, wantOf(slots[i].Roles, a.physical)
		}
		frames = append(frames, Frame{Slots: slots, Alternation: a.name, Source: source, Sure: sure})
	}
	return frames
}

func wantOf(roles []string, physical bool) Want {
	switch {
	case slices.Contains(roles, "recipient") || slices.Contains(roles, "beneficiary"):
		return Animate
	case physical && roles[0] != "ARG0":
		return Concrete
	}
	return ""
}

// classFrames gives a verb's alternations to each of its senses that takes an object.
// The shape of the clause, not the sense, is what picks one out.
func (b *Book) classFrames(s lexicon.Sense) (frames []Frame) {
	if b.lex.Frames(s)&^intransitive == 0 {
		return nil
	}
	lemma := b.lex.Lemma(s)
	for _, a := range alternations {
		if sure := text.Among(a.sure, lemma); sure || text.Among(a.others, lemma) {
			frames = append(frames, a.frames(Class, sure)...)
		}
	}
	return frames
}

// slotsOf reads a built-in pattern, such as "agent theme from source": the roles in the order of the clause.
func slotsOf(pattern string) (slots []Slot) {
	preposition := ""
	for word := range strings.FieldsSeq(pattern) {
		if text.Among(prepositions, word) {
			preposition = word
			continue
		}
		slots, preposition = append(slots, Slot{Roles: roleNames(word), Preposition: preposition}), ""
	}
	return placed(slots)
}

// placed gives slots their functions, by their order and prepositions.
func placed(slots []Slot) []Slot {
	for i := range slots {
		switch {
		case i == 0:
			slots[i].As = Subject
		case slots[i].Preposition != "":
			slots[i].As = Oblique
		case i+1 < len(slots) && slots[i+1].Preposition == "":
			slots[i].As = Indirect
		default:
			slots[i].As = Object
		}
	}
	return slots
}

// roleNames returns the names that a graph may give to a thematic role.
func roleNames(role string) []string {
	switch strings.ToLower(role) {
	case "agent", "arg0":
		return []string{"ARG0", "agent"}
	case "theme", "patient", "arg1":
		return []string{"ARG1", "theme", "patient"}
	case "recipient", "arg2":
		return []string{"ARG2", "recipient"}
	case "source", "destination":
		return []string{role, "ARG2", "location"}
	case "beneficiary", "location", "instrument", "topic":
		return []string{role, "ARG2"}
	}
	return []string{role}
}
