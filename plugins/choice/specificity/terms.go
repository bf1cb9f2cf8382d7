package specificity

import (
	"slices"

	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/cluster"
	"github.com/motjuste/motjuste/lexicon/style"
	"github.com/motjuste/motjuste/lexicon/taxonomy"
	"github.com/motjuste/motjuste/ontology"
)

// term is a word for the referent.
type term struct {
	lemma  string
	sense  lexicon.Sense
	stands ontology.ID // the concept that it names or, if loaded, colours: the dog for "mutt"
	loaded bool
	untrue bool // one of the given words, which does not fit the referent
}

// terms lists the words to rank. A given word that the lexicon lacks is left out.
func (c *chooser) terms(ref *referent) []term {
	proposed := c.proposed(ref)
	if len(ref.Among) == 0 {
		return slices.DeleteFunc(proposed, func(t term) bool { return t.sense != ref.sense && !c.reader.Offerable(ref.Slot, t.sense) })
	}
	var given []term
	for _, o := range c.reader.Options(ref.Slot) {
		lemmas := c.reader.Inflector.Lemmas(lexicon.Fold(o.Lemma), c.onto.POS(ref.concept))
		t := term{sense: o.Sense, stands: c.lex.Concept(o.Sense), untrue: true}
		if i := slices.IndexFunc(proposed, func(t term) bool { return slices.Contains(lemmas, lexicon.Fold(t.lemma)) }); i >= 0 {
			t = proposed[i]
		} else if sense, covers := c.covering(o.Lemma, ref.concept); covers {
			t = term{sense: sense, stands: c.lex.Concept(sense)}
		} else if !o.Known {
			continue
		}
		t.lemma = o.Lemma
		given = append(given, t)
	}
	return given
}

// proposed lists the words for the referent and what is above it, most specific first, and then the loaded ones.
func (c *chooser) proposed(ref *referent) (terms []term) {
	seen := map[string]bool{}
	add := func(sense lexicon.Sense, stands ontology.ID, loaded bool) {
		if lemma := c.lex.Lemma(sense); !seen[lemma] {
			seen[lemma], terms = true, append(terms, term{lemma: lemma, sense: sense, stands: stands, loaded: loaded})
		}
	}
	add(ref.sense, ref.concept, false)
	chain := []ontology.ID{ref.concept}
	for _, above := range c.taxonomy.Broader(ref.concept) {
		if !c.tooGeneral(above) && !ref.bareName {
			chain = append(chain, above)
		}
	}
	for _, concept := range chain {
		for _, sense := range c.lex.Members(concept) {
			add(sense, concept, false)
		}
	}
	if !wantsConnotation(ref.Request.Style) && len(ref.Among) == 0 {
		return terms
	}
	for _, concept := range chain {
		for _, sense := range c.loaded(ref, concept) {
			if len(ref.Among) > 0 || c.gain(ref, sense) >= leastGain {
				add(sense, concept, true)
			}
		}
	}
	return terms
}

// tooGeneral reports whether a concept is one of those, like "entity" or "living thing", by which nothing is called.
func (c *chooser) tooGeneral(id ontology.ID) bool {
	if c.onto.POS(id) != ontology.Noun {
		return false
	}
	const shallowest = 4
	name, ok := c.taxonomy.Name(id)
	return !ok || c.onto.Depth(id) < shallowest || c.isTop(id) && c.lex.Count(name) < 20
}

// loaded lists words that add only a colour to a concept: those of its written cluster, and the
// hyponyms that are no kinds of it but judgements, or that belong to another register.
func (c *chooser) loaded(ref *referent, concept ontology.ID) (senses []lexicon.Sense) {
	if name, ok := c.taxonomy.Name(concept); ok {
		if written := cluster.Of(c.lex, name); written.Written {
			senses = slices.Clone(written.Members)
		}
	}
	near := c.taxonomy.Covers(ref.level.Basic, concept) || slices.Contains(c.taxonomy.Parents(ref.level.Basic), concept)
	if concept != ref.concept && !near || c.isTop(concept) {
		return senses
	}
	const register = lexicon.Informal | lexicon.Slang | lexicon.Literary | lexicon.Humorous
	for below := range c.onto.Related(concept, ontology.Hyponym) {
		if c.taxonomy.Has(below, taxonomy.Sex) && !c.taxonomy.Has(ref.concept, taxonomy.Sex) {
			continue
		}
		members := c.lex.Members(below)
		colours := c.taxonomy.Has(below, taxonomy.Attitude) ||
			!slices.ContainsFunc(members, func(s lexicon.Sense) bool { return !c.lex.Labels(s).Has(register) })
		if !colours && c.taxonomy.Has(below, taxonomy.Age) && len(members) > 0 {
			colours = c.reader.Style.Of(members[0]).Scales[style.Slant].Value <= -0.5 // old, and scorned for it
		}
		if colours && len(members) > 0 && c.lex.Lemma(members[0]) == lexicon.Fold(c.lex.Lemma(members[0])) { // not every policeman is a Mountie
			senses = append(senses, members...)
		}
	}
	return senses
}

func wantsConnotation(wishes style.Wishes) bool {
	return slices.ContainsFunc(wishes, func(w style.Wish) bool { return w.Text == "" || w.Name == style.Attitude || w.Name == style.Genre })
}

// gain is how much better a sense meets the user's wishes than the most specific term does.
func (c *chooser) gain(ref *referent, sense lexicon.Sense) float64 {
	wishes := ref.Request.Style
	if !wantsConnotation(wishes) {
		return 0
	}
	return c.fit(sense, wishes) - max(0, c.fit(ref.sense, wishes))
}

// fit is that of the style model, but a word whose definition is a judgement counts as pejorative whatever that says.
func (c *chooser) fit(sense lexicon.Sense, wishes style.Wishes) (fit float64) {
	profile := c.reader.Style.Of(sense)
	if slant := &profile.Scales[style.Slant]; slant.Source < style.Seeded && c.taxonomy.Has(c.lex.Concept(sense), taxonomy.Attitude) {
		slant.Value = min(slant.Value, -1.5)
	}
	for _, wish := range wishes {
		fit += profile.Fit(wish)
	}
	return fit
}
