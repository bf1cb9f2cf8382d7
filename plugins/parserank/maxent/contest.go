package maxent

import (
	"math"
	"slices"

	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/generic"
)

// leastProbability bounds what another ranker can hold against a parse.
const leastProbability = 1e-8

// subject says what a term is about.
type subject uint8

const (
	aboutParser subject = iota
	aboutRanker
	aboutSite
	aboutArc
	aboutTriple
)

// term is one piece of evidence, which several parses may share.
type term struct {
	subject  subject
	index    int     // among the parses, attachments, triples, or each parse's rankers
	value    float64 // before it is weighted; 0 if it has no one value
	from, to int     // its features
}

// contest is the evidence on which the parses of one sentence differ. It can be reused.
type contest struct {
	*sentence
	attachments []attachment
	triples     []assoc.Triple
	terms       []term
	members     [][]int32 // the terms of each parse
	features

	shares  []float64 // of the parser's probability, for each parse
	trees   []tree
	scratch features
}

// judge gathers the evidence for parses.
type judge struct {
	*vocabulary
	assoc *assoc.Model
}

// gather fills c.
func (j *judge) gather(c *contest, item sdk.ParseItem, sites *weights, others opinions) {
	c.sentence = j.sentence(item)
	c.attachments, c.triples, c.terms = c.attachments[:0], c.triples[:0], c.terms[:0]
	c.reset()
	n := len(item.Parses)
	c.members, c.trees = slices.Grow(c.members[:0], n)[:n], slices.Grow(c.trees[:0], n)[:n]
	for i, parse := range item.Parses {
		c.members[i], c.trees[i] = c.members[i][:0], c.trees[i].read(parse)
	}
	if !c.unparsed {
		c.addParser(item.Parses)
	}
	for i, opinion := range others {
		c.addRanker(i, opinion.Probabilities)
	}
	for token := range c.tokens {
		c.addAttachments(token, sites)
	}
	c.addTriples(j.assoc, assoc.Contested(item.Sentence, item.Parses))
}

// endTerm makes a term of the features added since the last one.
func (c *contest) endTerm(about subject, index int, value float64) int32 {
	from := 0
	if len(c.terms) > 0 {
		from = c.terms[len(c.terms)-1].to
	}
	c.terms = append(c.terms, term{about, index, value, from, len(c.sparse)})
	return int32(len(c.terms) - 1)
}

func (c *contest) addParser(parses []sdk.Parse) {
	best := math.Inf(-1)
	for _, parse := range parses {
		best = max(best, parse.Score)
	}
	c.shares = c.shares[:0]
	for i, parse := range parses {
		c.shares = append(c.shares, parse.Score)
		gap := min(best-parse.Score, 100)
		c.begin(20, fromGrammar)
		c.add(float32(-gap))
		c.add(float32(-math.Log1p(gap)))
		c.members[i] = append(c.members[i], c.endTerm(aboutParser, i, -gap))
	}
	evidence.Softmax(c.shares)
}

func (c *contest) addRanker(ranker int, probabilities []float64) {
	for i, probability := range probabilities {
		value := math.Log(max(probability, leastProbability))
		c.begin(21, fromGrammar)
		c.add(float32(value), key(ranker), generic.Flag[key](c.unparsed))
		c.members[i] = append(c.members[i], c.endTerm(aboutRanker, i*len(rankerParams)+ranker, value))
	}
}

// addAttachments adds the ways in which the parses attach a token, if there are several.
func (c *contest) addAttachments(token int, sites *weights) {
	first := len(c.attachments)
	chosen := make([]int, 0, 16) // by each parse, counted from first
	for _, t := range c.trees {
		a := t.attach(token, t[token].head)
		i := slices.Index(c.attachments[first:], a)
		if i < 0 {
			i, c.attachments = len(c.attachments)-first, append(c.attachments, a)
		}
		chosen = append(chosen, i)
	}
	rivals := c.attachments[first:]
	if len(rivals) < 2 {
		c.attachments = c.attachments[:first]
		return
	}
	scores := make([]float64, 0, 16)
	for i := range rivals {
		scores = append(scores, 0)
		if a := &rivals[i]; a.role != fixed {
			c.scratch.reset()
			c.siteFeatures(&c.scratch, a)
			scores[i] = sites.sum(c.scratch.sparse) + sites.project(c.scratch.projections)
		}
	}
	for i := range rivals {
		from := int32(len(c.terms))
		c.addSite(first, i, scores)
		if !c.unparsed {
			c.arcFeatures(&c.features, &rivals[i])
			c.addSupport(&rivals[i])
			c.endTerm(aboutArc, first+i, 0)
		}
		for parse, choice := range chosen {
			for term := from; choice == i && int(term) < len(c.terms); term++ {
				c.members[parse] = append(c.members[parse], term)
			}
		}
	}
}

// addSupport adds how sure the parser is of an arc over all its parses, which counts for more in some roles than in others.
func (c *contest) addSupport(a *attachment) {
	var head, arc float64
	for i, t := range c.trees {
		if n := &t[a.dependent]; n.head == a.head {
			head += c.shares[i]
			if n.relation == a.relation {
				arc += c.shares[i]
			}
		}
	}
	c.begin(24, fromGrammar)
	c.add(float32(head), key(a.role))
	c.add(float32(arc), key(a.role))
	c.add(float32(math.Log(head+0.001)), key(a.role))
}

// addSite adds how much better rival i's site is than the mean of those that can
// be compared with it: the site model never saw a dependent change its role or marker.
func (c *contest) addSite(first, i int, scores []float64) {
	rivals := c.attachments[first:]
	a := &rivals[i]
	var sum, n float64
	moves := false
	for j := range rivals {
		if b := &rivals[j]; b.role == a.role && b.marker == a.marker {
			sum, n, moves = sum+scores[j], n+1, moves || b.head != a.head
		}
	}
	if a.role == fixed || n < 2 {
		return
	}
	advantage := scores[i] - sum/n
	c.begin(22, fromGrammar)
	c.add(float32(advantage), generic.Flag[key](c.unparsed), generic.Flag[key](moves))
	c.add(float32(advantage), generic.Flag[key](c.unparsed), generic.Flag[key](moves), key(a.role))
	c.endTerm(aboutSite, first+i, advantage)
}

func (c *contest) addTriples(m *assoc.Model, contested [][]assoc.Triple) {
	terms := map[assoc.Triple]int32{}
	for parse, triples := range contested {
		for _, t := range triples {
			term, ok := terms[t]
			if !ok {
				term = c.addTriple(m, t)
				terms[t] = term
			}
			c.members[parse] = append(c.members[parse], term)
		}
	}
}

// measureNames describes what addTriple measures, in order.
var measureNames = [...]string{
	"log association", "log count", "the head's liking for the relation", "the relation itself",
	"log association just after an object", "the head's liking just after an object",
}

// addTriple gives each measure of a triple a weight for its relation, and one
// that all prepositions share, or all other relations.
func (c *contest) addTriple(m *assoc.Model, t assoc.Triple) int32 {
	family := generic.Flag[key](c.unparsed).and(generic.Flag[key](assoc.Preposition(t.Relation) != ""))
	relation := family.and(keyOf(t.Relation))
	measure := func(value float64) {
		c.add(float32(value), family)
		c.add(float32(value)*0.3, relation)
	}
	score, _ := m.Score(t.Relation, t.Head, t.Dependent)
	c.begin(23, fromWords)
	measure(score)
	measure(math.Log1p(float64(m.Count(t.Relation, t.Head, t.Dependent))))
	measure(preference(m, t.Relation, t.Head))
	measure(1)
	if t.AfterObject {
		narrow := assoc.AfterObject(t.Relation)
		score, _ := m.Score(narrow, t.Head, t.Dependent)
		measure(score)
		measure(preference(m, narrow, t.Head))
	}
	c.triples = append(c.triples, t)
	return c.endTerm(aboutTriple, len(c.triples)-1, 0)
}

// preference is ln of how much oftener a head takes a relation than others of
// its kind do, whatever the dependent (Hindle and Rooth 1993).
func preference(m *assoc.Model, relation, head string) float64 {
	site := assoc.SiteOf(relation)
	expected := float64(m.Frequency(head, site)) * float64(m.Total(relation)) / float64(m.SiteTotal(site)+1)
	return math.Log((float64(m.HeadCount(relation, head)) + 1) / (expected + 1))
}

// scores returns the log-linear score of each parse.
func (c *contest) scores(w *weights) []float64 {
	terms := make([]float64, len(c.terms))
	for i, t := range c.terms {
		terms[i] = w.sum(c.sparse[t.from:t.to])
	}
	scores := make([]float64, len(c.members))
	for i, members := range c.members {
		for _, term := range members {
			scores[i] += terms[term]
		}
	}
	return scores
}
