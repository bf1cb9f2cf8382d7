package deep

import (
	"math"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/assoc"
)

const kindsOfEvidence = 4

// Prepositions finds a corpus's evidence for each label of the decision [Preposition].
type Prepositions struct {
	counts    *assoc.Model
	relations [assoc.Adjective + 1][]string // as counts names each label, by the site of the head
}

// NewPrepositions prepares to look labels up in counts.
func NewPrepositions(labels []string, counts *assoc.Model) *Prepositions {
	p := &Prepositions{counts: counts}
	for site, prefix := range map[assoc.Site]string{assoc.Verb: "V:", assoc.Noun: "N:", assoc.Adjective: "A:"} {
		for _, label := range labels {
			p.relations[site] = append(p.relations[site], prefix+strings.ReplaceAll(label, " ", "_"))
		}
	}
	return p
}

func (n *node) counted() string {
	return assoc.Word([]text.Token{{Lemma: n.Lemma, UPOS: n.UPOS}}, 0)
}

// evidence appends, for each label, the cells of its share of the prepositions under the head,
// over the dependant and between the two, and of the product of the first two over its share of all.
func (p *Prepositions) evidence(out []uint32, n *node) []uint32 {
	site := assoc.Noun
	switch n.head.UPOS {
	case "VERB":
		site = assoc.Verb
	case "ADJ":
		site = assoc.Adjective
	}
	head, dependant := n.head.counted(), n.counted()
	if relation := text.BaseRelation(n.chosen[Relation]); relation != "obl" && relation != "nmod" {
		head, site = "be", assoc.Verb
	}
	var counts [MaxLabels][4]float64
	var totals [4]float64
	word, known := p.counts.Find(dependant)
	for label, relation := range p.relations[site] {
		vacancy := p.counts.Vacancy(relation, head, false)
		taken, together := 0, 0
		if known && vacancy.Total > 0 {
			taken, together = vacancy.Try(word)
		}
		for i, count := range [...]int{vacancy.Partner, taken, together, vacancy.Total} {
			counts[label][i] = float64(count)
			totals[i] += float64(count)
		}
	}
	level := func(x float64) uint64 { return uint64(int64(math.Floor(1.5 * math.Log(x)))) }
	for _, count := range counts[:len(p.relations[site])] {
		if count[3] == 0 { // no preposition at all, or one that is not counted
			out = append(out, cell(300), cell(301), cell(302, uint64(min(totals[2], 3))), cell(303))
			continue
		}
		prior := count[3] / totals[3]
		var shares [3]float64
		for i := range shares {
			shares[i] = (count[i] + 2*prior) / (totals[i] + 2)
		}
		out = append(out, cell(304, level(shares[0]), uint64(site)), cell(305, level(shares[1])),
			cell(306, level(shares[2]), uint64(min(totals[2], 1))), cell(307, level(shares[0]*shares[1]/prior)))
	}
	return out
}
