package swap

import (
	"fmt"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/ontology"
)

// Weights in natural log odds, rounded from a regression on model-labelled swaps.
const (
	prior             = -0.1
	similarityWeight  = 2.0
	usualSimilarity   = 0.6 // of synonyms in the starter space
	unknownWeight     = -0.8
	collocationWeight = -0.3
	governmentWeight  = -1.0
	governmentSlack   = 0.4 // log10; prepositions vary this much among true synonyms
	safeWeight        = 3.0
	oftenSafeWeight   = 1.6
	restyledWeight    = 0.8
	clusteredWeight   = 1.2
	unsafeWeight      = -1.7
	derivedWeight     = -2.0
	phraseWeight      = -1.0
	compoundWeight    = -1.5
	periphrasisWeight = -1.0
	adjectivalWeight  = -1.5
)

// judge gives each swap its confidence, and returns those that are good enough.
// Where some move toward the wished style, the rest are not needed.
func (f *Finder) judge(d *draft, explain bool) (good []Swap) {
	for _, s := range d.swaps {
		sum := evidence.Sum{Explain: explain}
		f.weigh(&s, &sum)
		if s.Confidence = evidence.Logistic(sum.Total); s.Confidence < f.minConfidence {
			continue
		}
		if explain {
			s.Explanation = sum.Explanation(fmt.Sprintf("%s → %s", d.doc.Text[s.start():s.end()], s.word.Text), s.Confidence)
		}
		good = append(good, s)
	}
	if slices.ContainsFunc(good, Swap.helps) {
		good = slices.DeleteFunc(good, func(s Swap) bool { return !s.helps() })
	}
	return good
}

func (f *Finder) weigh(s *Swap, sum *evidence.Sum) {
	sum.Add("log odds from the chooser", evidence.LogOdds(s.word.Score), f.choiceWeight)
	if sum.Explain && s.word.Explanation != nil {
		sum.Detail(s.word.Explanation.Children...)
	}

	vetting := notVetted
	if f.vetted {
		vetting = vet(s.Lemma, s.POS, s.word.Lemma)
		sure, barred := s.sureSwaps()
		if s.sure, s.barred = lists(sure, s.word.Lemma), lists(barred, s.word.Lemma); s.sure {
			vetting = safe
		}
	}
	if vetting < oftenSafe && s.synonym && s.helps() {
		vetting = restyled
	}
	sum.AddIf("a synonym in the wished style", vetting == restyled, restyledWeight)
	sum.AddIf("in the word's written cluster", vetting == restyled && s.clustered, clusteredWeight)
	sum.AddIf("listed as nearly always safe", vetting == safe, safeWeight)
	sum.AddIf("listed as often safe", vetting == oftenSafe, oftenSafeWeight)
	sum.AddIf("not among the word's listed replacements", vetting == unsafe, unsafeWeight)
	if vetting < oftenSafe {
		// "pinkish" is not "pink", and WordNet's phrases are mostly definitions: "adult female".
		sum.AddIf("grows from the old word", strings.HasPrefix(s.word.Lemma, s.Lemma[:len(s.Lemma)-1]), derivedWeight)
		sum.AddIf("a phrase for a word", strings.Contains(s.word.Lemma, " ") && s.To == s.From+1, phraseWeight)
	}

	// The similarity of a phrase is that of its words, which says little of "put off". Words of another style keep other company.
	if f.comparer != nil && vetting != restyled && !strings.Contains(s.Lemma, " ") && !strings.Contains(s.word.Lemma, " ") {
		sum.AddIf("the similarity strategy does not know the pair", !s.similarity.Known, unknownWeight)
		if s.similarity.Known {
			sum.Add("similarity, above that of usual synonyms", min(max(s.similarity.Score, 0), 1)-usualSimilarity, similarityWeight)
		}
	}

	content, governed := f.bondsLost(s)
	if content > 0 {
		sum.Add("log10 collocation lost", content, collocationWeight)
	}
	if governed > governmentSlack {
		sum.Add("log10 fit lost with the next function word", governed-governmentSlack, governmentWeight)
	}
	sum.AddIf("needs “more” or “most”", strings.Contains(s.word.Text, " ") && !strings.Contains(s.word.Lemma, " "), periphrasisWeight)
	sum.AddIf("a participle that works as an adjective", s.adjectival(), adjectivalWeight)
	sum.AddIf("head of a compound", s.POS == ontology.Noun && s.Token(-1).UPOS == "NOUN", compoundWeight)
	sum.Add("prior", 1, prior)
}

// adjectival reports whether a participle stands before its noun, as in "a threatening letter".
func (t *target) adjectival() bool {
	before := t.Token(-1).UPOS
	return (t.XPOS == "VBN" || t.XPOS == "VBG" && before != "ADP" && before != "SCONJ" && before != "VERB") &&
		t.Token(1).UPOS == "NOUN" && before != "AUX" && before != "ADV"
}
