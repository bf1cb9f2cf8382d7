package phrasal

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/model/phrase"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/lexicon/thesaurus"
	"github.com/motjuste/motjuste/ontology"
)

// Weights in natural log odds, set by reading output. An acquired rule's score says that
// its sides can mean the same, and these ask whether they do here.
const (
	acquiredWeight   = -1.0
	otherSenseWeight = -3.0
	unvouchedWeight  = -0.8
	wordWeight       = -1.3
	rarityWeight     = -2.0
	raritySlack      = 0.4 // log10
	misplacedWeight  = -4.0
	objectWeight     = -1.5
)

// isAcquired reports whether a program found a rule in text, so that nobody has seen to its constraints.
func isAcquired(rule phrase.Rule) bool {
	method, _, _ := strings.Cut(rule.Method, "+")
	return slices.Contains([]string{"parallel", "lattice", "comparable", "dirt", "ppdb"}, method)
}

func (p *paraphraser) weighAcquired(s *sentence, m *match, words []string, sum *evidence.Sum) {
	from, to := bare(m.from), bare(m.to)
	sum.Add("acquired from other contexts", 1, acquiredWeight)
	if pos, inflects := inflect.POS(s.tokens[m.head].XPOS); inflects && p.lex.Has(from, pos) {
		sum.Add("share of the old word's uses in senses that the new one lacks", 1-p.sharedUses(from, to, pos), otherSenseWeight)
	} else {
		sum.Add("the lexicon cannot vouch for the sense", 1, unvouchedWeight)
	}
	// One word has no other to fix its sense; the strategy lexical weighs the context for that.
	sum.AddIf("a word for a word", len(m.from) == 1 && len(m.to) == 1, wordWeight)
	if rarer := p.rarity(m.to) - p.rarity(m.from) - raritySlack; rarer > 0 {
		sum.Add("log10 by which the new words are rarer", rarer, rarityWeight)
	}

	// The everyday table's constraints say where its phrases may change.
	vetted := false
	if p.everyday != nil {
		entries, _ := p.everyday.Find(from)
		vetted = slices.ContainsFunc(entries, func(entry uint32) bool { return bare(phrase.Words(p.everyday.Entry(entry).To)) == to })
	}
	sum.AddIf("left to the model-labelled rule for the same pair", vetted, misplacedWeight)

	sum.AddIf("an adverb that cannot stand there", s.tokens[m.head].UPOS == "ADV" && (!s.isEdge(m.end) || s.isEdge(m.start-1)) && len(m.from) == 1 &&
		(len(m.to) > 1 || !p.attests(words[0], s.form(m.end))), misplacedWeight)
	sum.AddIf("an adjective with no noun", s.tokens[m.head].UPOS == "ADJ" && !s.plays(m.head, "amod") && s.dependent(m.head, "cop") == none, misplacedWeight)
	governs := s.is(m.end, []string{"IN", "TO", "RP"}) || s.dependent(m.head, "xcomp", "ccomp", "csubj", "iobj") != none
	sum.AddIf("may not take the same complement", governs && m.from[len(m.from)-1] != m.to[len(m.to)-1] &&
		(len(m.to) > 1 || !p.attests(words[0], s.form(m.end)) || s.dependent(m.head, "expl", "iobj") != none), misplacedWeight)
	sum.AddIf("may need an object", m.verb != none && len(m.to) > len(m.from) && s.isEdge(m.end) && !s.isPassive(m.verb), objectWeight)
}

// rarity is −log10 of the frequency of a side's rarest word.
func (p *paraphraser) rarity(side []phrase.Word) (most float64) {
	for _, word := range side {
		if !word.IsSlot() {
			most = max(most, -float64(p.model.Frequency(p.model.Word(word.Text))))
		}
	}
	return most
}

// sharedUses is the share of a word's uses that another can stand in, by WordNet's senses and, at twice the weight, the thesaurus's.
func (p *paraphraser) sharedUses(word, other string, pos ontology.POS) float64 {
	share := p.share(word, pos, func(sense lexicon.Sense) bool { return p.hasMate(sense, other) })
	senses := thesaurus.Of(pos).Senses(word)
	if len(senses) == 0 {
		return share
	}
	// The thesaurus has no counts: each sense is taken to be half as common as the one before.
	shared, total, weight := 0.0, 0.0, 1.0
	for _, sense := range senses {
		if slices.Contains(sense.Substitutes[:sense.Close], other) {
			shared += weight
		}
		total, weight = total+weight, weight/2
	}
	return (share + 2*shared/total) / 3
}

// hasMate reports whether a lemma is a synonym of a sense.
func (p *paraphraser) hasMate(sense lexicon.Sense, lemma string) bool {
	return slices.ContainsFunc(p.lex.Members(p.lex.Concept(sense)), func(mate lexicon.Sense) bool { return p.lex.Lemma(mate) == lemma })
}

// bare joins the words of a side without their tags.
func bare(side []phrase.Word) string {
	words := make([]string, len(side))
	for i, word := range side {
		words[i] = word.Text
	}
	return strings.Join(words, " ")
}
