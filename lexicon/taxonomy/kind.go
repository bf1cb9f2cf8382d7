package taxonomy

import (
	"fmt"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// Trait is what, other than its kind, sets a concept apart from a broader one.
type Trait string

// The traits.
const (
	Instance     Trait = "instance"     // Paris, city
	Age          Trait = "age"          // kitten, cat
	Sex          Trait = "sex"          // queen, monarch
	Attitude     Trait = "attitude"     // mutt, dog
	Circumstance Trait = "circumstance" // veteran, soldier
	Role         Trait = "role"         // waiter, person
)

// Verdict says whether a concept is a kind of one above it.
type Verdict struct {
	Kind       bool    `json:"kind"`
	Trait      Trait   `json:"trait,omitempty"` // why it is not
	Confidence float64 `json:"confidence"`      // the strength of the evidence, from 0.5 to 1
	Reason     string  `json:"reason"`
}

// KindOf says whether specific is a kind of general or, for verbs, a way of doing it.
// It is not ok unless general is Broader.
func (t *Taxonomy) KindOf(specific, general ontology.ID) (_ Verdict, ok bool) {
	if !slices.Contains(t.Broader(specific), general) {
		return Verdict{}, false
	}
	if verdict, said := t.overlaid(specific, general); said {
		return verdict, true
	}
	if t.isInstance(specific) {
		return Verdict{Trait: Instance, Confidence: 1, Reason: "it is one individual"}, true
	}
	for _, m := range t.marksOf(specific) {
		if !t.Has(general, m.trait) {
			return Verdict{Trait: m.trait, Confidence: m.confidence, Reason: m.reason}, true
		}
	}
	switch {
	case t.isTaxon(specific):
		return Verdict{Kind: true, Confidence: 0.95, Reason: "it is a species, breed or other taxon"}, true
	case t.namedAfter(specific, general):
		return Verdict{Kind: true, Confidence: 0.9, Reason: "its name ends in the broader one"}, true
	case t.onto.Class(specific) == person:
		return Verdict{Kind: true, Confidence: 0.65, Reason: "it narrows a role"}, true
	}
	return Verdict{Kind: true, Confidence: 0.8, Reason: "no age, sex, role, circumstance or attitude sets it apart"}, true
}

// overlaid follows what an overlay says that a concept is a kind of.
func (t *Taxonomy) overlaid(specific, general ontology.ID) (_ Verdict, said bool) {
	placement := t.lex.Placement(specific)
	if placement == nil || placement.KindOf == nil {
		return Verdict{}, false
	}
	kind := slices.ContainsFunc(placement.KindOf, func(parent ontology.ID) bool { return t.Covers(general, parent) })
	return Verdict{Kind: kind, Confidence: 1, Reason: byOverlay}, true
}

const byOverlay = "an overlay says so"

// Has reports whether a concept picks out its members by a trait.
func (t *Taxonomy) Has(id ontology.ID, trait Trait) bool {
	return slices.ContainsFunc(t.marksOf(id), func(m mark) bool { return m.trait == trait })
}

// mark is the evidence for a trait.
type mark struct {
	trait      Trait
	confidence float64
	reason     string
}

const (
	ages    vocabulary = " young youthful immature baby infant juvenile newborn unborn larval larva fledgling adolescent teenage adult mature full-grown grown-up elderly aged old child boy girl "
	males   vocabulary = " male boy husband father brother son castrated "
	females vocabulary = " female woman girl wife mother sister daughter lady "
	sexes              = males + females

	judgements vocabulary = " inferior worthless incompetent untrained unskilled stupid foolish unpleasant contemptible despicable ugly disreputable dilapidated shabby squalid" +
		" worn-out decrepit unreliable cheap poor bad low-quality trashy second-rate mediocre vicious unscrupulous unethical dishonest crude troublesome spoiled ill-mannered derogatory disparaging offensive pejorative "
	passingStates vocabulary = " former retired new inexperienced experienced beginning first-year dead deceased unmarried married lost stolen abandoned discarded wrecked" +
		" ruined unwanted homeless captured injured wounded leftover remaining used-up temporary favorite "
	// After what a thing is, these tell of its history and not its nature.
	histories vocabulary = " recently seen newly formerly longer yet never been left remains remaining awaiting lost abandoned discarded destroyed strayed wins won loses defeated died "
	uses      vocabulary = " kept trained hunted raised bred used grown cultivated suitable "

	verbJudgements    vocabulary = " badly wrongly incorrectly improperly poorly excessively too unfairly "
	verbCircumstances vocabulary = " again anew illegally unlawfully intentionally accidentally beforehand prematurely "
)

// marksOf gives a concept's own marks, and the age and sex of what is above it.
func (t *Taxonomy) marksOf(id ontology.ID) []mark {
	return t.marks.Get(id, func(id ontology.ID) []mark {
		if t.isTaxon(id) {
			return nil
		}
		marks := t.ownMarks(id)
		if !t.lives(id) {
			return marks
		}
		for _, above := range t.onto.Closure(id, ontology.Hypernym) {
			if !t.lives(above) || t.isTaxon(above) {
				continue
			}
			for _, m := range t.lifeMarks(above, t.define(above)) {
				marks = append(marks, mark{m.trait, m.confidence - 0.1, fmt.Sprintf("it comes under %q", t.word(above))})
			}
		}
		if t.onto.Class(id) == person && !t.onlyAgeAndSex(id) {
			marks = append(marks, mark{Role, 0.8, "it tells what someone does or is like"})
		}
		return marks
	})
}

func says(marks []mark, trait Trait, confidence float64, word string) []mark {
	if word == "" {
		return marks
	}
	return append(marks, mark{trait, confidence, fmt.Sprintf("its definition says %q", word)})
}

// shallow is the depth down to which "something that…" means anything at all, and not one of its parent's kind.
const shallow = 5

func (t *Taxonomy) ownMarks(id ontology.ID) (marks []mark) {
	d := t.define(id)
	if t.onto.POS(id) == ontology.Verb {
		return t.verbMarks(id, slices.Concat(d.genus, d.rest))
	}
	if t.lives(id) {
		marks = t.lifeMarks(id, d)
	}
	marks = says(marks, Attitude, 0.8, judgements.first(d.genus))
	if members := t.lex.Members(id); len(members) > 0 && !slices.ContainsFunc(members, func(s lexicon.Sense) bool { return !t.lex.Labels(s).Has(lexicon.Offensive) }) {
		marks = append(marks, mark{Attitude, 0.9, "it is a term of abuse"})
	}
	opening := d.rest[:min(len(d.rest), 6)]
	if len(opening) > 0 && vocabulary(" who that which ").has(opening[0]) {
		marks = says(marks, Attitude, 0.7, judgements.first(opening))
		marks = says(marks, Circumstance, 0.7, histories.first(slices.DeleteFunc(slices.Clone(opening), func(word string) bool {
			return word == "been" && !t.lives(id) // "that has been smoked" makes a kind of food
		})))
	}
	class := t.onto.Class(id)
	if state := passingStates.first(d.genus); class == person || state != "new" && (t.lives(id) || class == "noun.artifact" || class == "noun.food" || class == "noun.body") {
		marks = says(marks, Circumstance, 0.7, state)
	}
	if class == animal || class == plant {
		marks = says(marks, Role, 0.7, t.use(id, d))
	} else if len(d.genus) > 0 && vocabulary(" anything something ").has(d.genus[0]) && t.onto.Depth(id) <= shallow {
		marks = says(marks, Role, 0.65, d.genus[0])
	}
	return marks
}

// verbMarks finds what tells when or how well a thing is done, rather than in what way.
func (t *Taxonomy) verbMarks(id ontology.ID, words []string) []mark {
	marks := says(says(nil, Attitude, 0.7, verbJudgements.first(words)), Circumstance, 0.7, verbCircumstances.first(words))
	for _, prefix := range [...]struct {
		text  string
		trait Trait
	}{{"mis", Attitude}, {"over", Attitude}, {"under", Attitude}, {"re", Circumstance}, {"pre", Circumstance}} {
		stem, prefixed := strings.CutPrefix(t.word(id), prefix.text)
		if prefixed && slices.ContainsFunc(t.lex.Senses(stem, ontology.Verb), func(s lexicon.Sense) bool { return t.Covers(t.lex.Concept(s), id) }) {
			marks = append(marks, mark{prefix.trait, 0.8, fmt.Sprintf("it only adds %q to %q", prefix.text+"-", stem)})
		}
	}
	return marks
}

// lifeMarks finds age and sex.
func (t *Taxonomy) lifeMarks(id ontology.ID, d definition) (marks []mark) {
	marks = says(nil, Age, 0.9, ages.first(d.genus))
	if male, female := males.first(d.genus), females.first(d.genus); male == "" || female == "" { // not "a father or mother"
		marks = says(marks, Sex, 0.9, male+female)
	}
	if stem, feminine := strings.CutSuffix(t.word(id), "ess"); feminine && len(stem) > 3 && !strings.HasSuffix(stem, "n") && t.onto.Class(id) == person {
		marks = append(marks, mark{Sex, 0.8, `its name ends in "-ess"`})
	}
	return marks
}

// use returns the word by which an animal or plant is defined by what it is for or what it does: "an animal kept
// for milk", "any plant that crowds out others". One that is described ("a small wiry dog used in hunting") is a kind.
func (t *Taxonomy) use(id ontology.ID, d definition) string {
	if len(d.genus) > 3 || len(d.rest) == 0 || slices.ContainsFunc(t.Parents(id), func(p ontology.ID) bool { return strings.HasSuffix(t.word(id), " "+t.word(p)) }) {
		return ""
	}
	if d.genus[0] == "any" && d.rest[0] == "that" {
		return strings.Join(d.genus, " ") + " that"
	}
	return uses.first(slices.Concat(d.genus, d.rest[:min(len(d.rest), 3)]))
}

// onlyAgeAndSex reports whether a word for people says no more than those: "woman", "child".
func (t *Taxonomy) onlyAgeAndSex(id ontology.ID) bool {
	d := t.define(id)
	if len(t.lifeMarks(id, d)) == 0 {
		return strings.Contains(t.onto.Gloss(id), "human being") && len(d.genus) > 0 && d.genus[0] == "the"
	}
	const plain vocabulary = " a an the or person human fully developed "
	return !slices.ContainsFunc(d.genus, func(word string) bool { return !plain.has(word) && !ages.has(word) && !sexes.has(word) }) &&
		(len(d.rest) == 0 || slices.Contains(d.rest, "sex")) && slices.Contains(d.genus, "person")
}

// namedAfter reports whether a name of specific ends in one of general, as "tiger shark" and "sailboat" do.
func (t *Taxonomy) namedAfter(specific, general ontology.ID) bool {
	for _, head := range t.lex.Members(general) {
		for _, sense := range t.lex.Members(specific) {
			if front, ok := strings.CutSuffix(t.lex.Lemma(sense), t.lex.Lemma(head)); ok && len(front) > 2 {
				return true
			}
		}
	}
	return false
}

// word is the lemma of a concept's Name.
func (t *Taxonomy) word(id ontology.ID) string {
	if name, ok := t.Name(id); ok {
		return t.lex.Lemma(name)
	}
	return ""
}
