package ensemble

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/model/space"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/cluster"
	"github.com/motjuste/motjuste/lexicon/thesaurus"
	"github.com/motjuste/motjuste/ontology"
)

// tie is a way in which a word is linked to the one in the slot.
type tie uint8

// The ties up to reverse belong to one meaning of the slot's word.
const (
	synonym tie = iota
	broader
	narrower
	similar
	sibling
	inGloss
	closeSubstitute
	looseSubstitute
	secondStep
	reverse
	listedBeside
	neighbour
	antonym
	ties
	meaningTies = reverse
)

// substitutes reports whether a tie says outright that the words can change places.
func (t tie) substitutes() bool { return t == synonym || t == closeSubstitute || t == looseSubstitute }

// promise is what a tie of full strength is worth when candidates are pruned.
var promise = [ties]float32{
	synonym: 1, broader: 0.4, narrower: 0.15, similar: 0.4, sibling: 0.1, inGloss: 0.3,
	closeSubstitute: 4, looseSubstitute: 3, secondStep: 0.7, reverse: 1, listedBeside: 0.3, neighbour: 0.3,
}

// meaning is a sense of the slot's word, in WordNet or in the thesaurus.
type meaning struct {
	line   *thesaurus.Sense // nil for WordNet's
	sense  lexicon.Sense    // WordNet's
	prior  float32          // the priors of each source sum to 1
	vector space.Vector     // of the words that define it
	cues   []space.ID
}

// link ties a candidate to a meaning.
type link struct {
	meaning  int
	tie      tie
	strength float32
	as       lexicon.Sense // the candidate's own sense, for a tie up to sibling
}

// lead is a word found from the slot's, before anything is looked up about it.
type lead struct {
	lemma    string
	links    []link
	strength [ties]float32 // summed over the meanings by their priors
	promise  float32
}

// gatherer collects the meanings of a word and every lead from them.
type gatherer struct {
	*sources
	target   *word
	meanings []meaning
	leads    []lead
	places   map[string]int
	crowd    float32 // the cosine of the last neighbour
}

const (
	mostMeanings = 10   // of each source
	fruitful     = 0.06 // a sense less likely than this leads only to its synonyms
	mostSiblings = 12   // a concept with more has little in common with them
)

func (k *sources) gather(target *word) *gatherer {
	g := &gatherer{sources: k, target: target, leads: make([]lead, 0, 256), places: make(map[string]int, 256)}
	g.fromThesaurus()
	for _, sense := range target.senses[:min(len(target.senses), mostMeanings)] {
		g.fromWordNet(sense)
	}
	for rank, id := range k.common[target.pos]().nearest(target.vector) {
		g.add(k.space.Lemma(id), link{tie: neighbour, strength: decay(rank)})
		g.crowd = float32(target.vector.Cosine(k.space.Vector(id)))
	}
	return g
}

// decay is the strength of a place in a list.
func decay(rank int) float32 { return 4 / float32(4+rank) }

func (g *gatherer) add(lemma string, l link) {
	if lemma == g.target.lemma {
		return
	}
	i, seen := g.places[lemma]
	if !seen {
		i, g.places[lemma], g.leads = len(g.leads), len(g.leads), append(g.leads, lead{lemma: lemma})
	}
	found, strength := &g.leads[i], l.strength
	if l.tie < meaningTies {
		strength *= g.meanings[l.meaning].prior
		if last := len(found.links) - 1; last >= 0 && l.tie == secondStep && found.links[last].tie == l.tie && found.links[last].meaning == l.meaning {
			found.links[last].strength += l.strength
		} else {
			found.links = append(found.links, l)
		}
	}
	found.strength[l.tie] += strength
	found.promise += promise[l.tie] * strength
}

// linePrior is the chance that a word has the sense of one of its lines.
func linePrior(number, lines int) float32 {
	var total float32
	for n := range lines {
		total += 1 / float32(n+1)
	}
	return 1 / float32(number+1) / total
}

func (g *gatherer) fromThesaurus() {
	book, lemma := g.thesaurus(g.target.pos), g.target.lemma
	lines := book.Senses(lemma)
	for _, line := range lines[:min(len(lines), mostMeanings)] {
		at := len(g.meanings)
		g.meanings = append(g.meanings, meaning{
			line: line, prior: linePrior(line.Number, len(lines)),
			vector: g.space.Mean(g.ids(slices.Concat(line.Cues, line.Substitutes))), cues: g.ids(line.Cues),
		})
		for rank, substitute := range line.Substitutes {
			l := link{meaning: at, tie: looseSubstitute, strength: decay(rank)}
			if rank < line.Close {
				l.tie = closeSubstitute
			}
			g.add(substitute, l)
			g.stepBeyond(at, decay(rank), book.Senses(substitute))
		}
	}
	for _, mention := range book.Mentions(lemma) {
		strength := decay(mention.Rank) * (1 + linePrior(mention.Number, len(book.Senses(mention.Head)))) / 2
		g.add(mention.Head, link{tie: reverse, strength: strength})
		for rank, other := range mention.Substitutes {
			g.add(other, link{tie: listedBeside, strength: decay(mention.Rank) * decay(rank)})
		}
	}
}

// stepBeyond follows a substitute's own lines, each as far as it agrees with the line that led to it.
func (g *gatherer) stepBeyond(at int, strength float32, lines []*thesaurus.Sense) {
	from := g.meanings[at].line
	for _, line := range lines {
		shared := 0
		for _, other := range line.Substitutes {
			if other == from.Head || slices.Contains(from.Substitutes, other) {
				shared++
			}
		}
		if shared == 0 && len(lines) > 1 {
			continue
		}
		for rank, other := range line.Substitutes {
			g.add(other, link{meaning: at, tie: secondStep, strength: strength * decay(rank) * float32(min(shared+1, 4)) / 4})
		}
	}
}

func (g *gatherer) fromWordNet(sense lexicon.Sense) {
	concepts, concept, at := g.Lexicon.Ontology(), g.Lexicon.Concept(sense), len(g.meanings)
	m := meaning{sense: sense, prior: g.senseWeight(sense) / g.target.total}
	gloss := wordsOf(concepts.Gloss(concept))
	m.cues = g.ids(wordsOf(strings.Join(concepts.Examples(concept), " ")))
	defining := append(g.ids(gloss), m.cues...)
	g.meanings = append(g.meanings, m)
	members := func(id ontology.ID, t tie) {
		for _, member := range g.Lexicon.Members(id) {
			if t == narrower && g.Lexicon.Count(member) == 0 && m.prior < 4*fruitful || t == sibling && g.Lexicon.Count(member) == 0 {
				continue
			}
			g.add(g.Lexicon.Lemma(member), link{at, t, 1, member})
			if t <= broader {
				defining = append(defining, g.ids([]string{g.Lexicon.Lemma(member)})...)
			}
		}
	}
	members(concept, synonym)
	if g.Lexicon.Nuance(sense) != nil {
		for _, member := range cluster.Of(g.Lexicon, sense).Members {
			if g.Lexicon.Concept(member) != concept {
				g.add(g.Lexicon.Lemma(member), link{at, synonym, 1, member})
			}
		}
	}
	for _, l := range g.Lexicon.SenseLinks(sense) {
		if l.Relation == ontology.Antonym {
			g.add(g.Lexicon.Lemma(l.Target), link{tie: antonym, strength: 1})
		}
	}
	if m.prior >= fruitful || g.Lexicon.Number(sense) <= 3 {
		g.relatives(concept, members)
		for i, defines := range gloss {
			if len(defines) > 3 && g.Lexicon.Has(defines, g.target.pos) && g.purity(entry{defines, g.target.pos}) > 0.3 {
				g.add(defines, link{meaning: at, tie: inGloss, strength: decay(i)})
			}
		}
	}
	g.meanings[at].vector = g.space.Mean(defining)
}

func (g *gatherer) relatives(concept ontology.ID, visit func(ontology.ID, tie)) {
	concepts := g.Lexicon.Ontology()
	siblings := func(parent ontology.ID, down ontology.Relation, most int) {
		if all := slices.Collect(concepts.Related(parent, down)); len(all) <= most {
			for _, other := range all {
				if other != concept {
					visit(other, sibling)
				}
			}
		}
	}
	for _, l := range concepts.Links(concept) {
		switch l.Relation {
		case ontology.Hypernym:
			visit(l.Target, broader)
			siblings(l.Target, ontology.Hyponym, mostSiblings)
		case ontology.Hyponym:
			visit(l.Target, narrower)
		case ontology.SimilarTo, ontology.VerbGroup, ontology.AlsoSee:
			if visit(l.Target, similar); l.Relation == ontology.SimilarTo && concepts.Satellite(concept) {
				siblings(l.Target, ontology.SimilarTo, 4*mostSiblings)
			}
		}
	}
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') })
}

// ids returns the space's words among lemmas, but for the slot's own and the very commonest.
func (g *gatherer) ids(lemmas []string) (ids []space.ID) {
	for _, lemma := range lemmas {
		if id, ok := g.space.Find(lemma); ok && id >= functionRank && lemma != g.target.lemma {
			ids = append(ids, id)
		}
	}
	return ids
}
