package train

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/motjuste/motjuste/core/model/cloze"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/ontology"
)

const (
	commonForms = 300
	leastCount  = 2
	// A word that makes up more of the text than this is asked about less often than it occurs.
	plentiful = 1e-4
)

// vocabulary numbers the lemmas of a text, commonest first.
type vocabulary struct {
	lemmas, forms []string
	places        map[string]int32
	tokens        []cloze.Token       // for each word of the text
	phrases       map[[2]uint32]int32 // a verb's form and its particle
	isParticle    []bool
	counts        []uint32
	asked         []float64 // for each lemma, how often it is asked about in one pass
	kept          []float32 // the share of its uses that this is
}

func readVocabulary(text *corpus.Encoded, lex *lexicon.Lexicon, size int) *vocabulary {
	v := &vocabulary{forms: append([]string{""}, text.Words[:min(len(text.Words), commonForms)]...), places: map[string]int32{}, phrases: map[[2]uint32]int32{}}
	inflector, counts := inflect.New(lex), map[string]int64{}
	lemmaOf := make([]string, len(text.Words))
	v.isParticle = make([]bool, len(text.Words))
	for i, form := range text.Words {
		if text.Counts[i] > 1 || i < size {
			lemmaOf[i] = inflector.Base(form)
		}
		if i < commonForms || isCommonWord(lex, lemmaOf[i]) {
			counts[lemmaOf[i]] += text.Counts[i]
		}
		v.isParticle[i] = slices.Contains([]string{"up", "out", "off", "down", "away", "back"}, form)
	}
	pairs := map[[2]uint32]int64{}
	for i := 1; i < len(text.IDs); i++ {
		if v.isParticle[text.IDs[i]] {
			pairs[[2]uint32{text.IDs[i-1], text.IDs[i]}]++
		}
	}
	phrase := func(pair [2]uint32) string { return lemmaOf[pair[0]] + " " + text.Words[pair[1]] }
	for pair, count := range pairs {
		if lex.Has(phrase(pair), ontology.Verb) {
			counts[phrase(pair)] += count
		}
	}
	maps.DeleteFunc(counts, func(lemma string, count int64) bool { return count < leastCount || lemma == "" })
	v.lemmas = slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b)) })
	v.lemmas = v.lemmas[:min(size, len(v.lemmas))]
	enough := max(plentiful*float64(len(text.IDs)), 200)
	for i, lemma := range v.lemmas {
		kept := min(1, enough/float64(counts[lemma]))
		if !isCommonWord(lex, lemma) {
			kept = 0
		} else if i >= 20 {
			kept = math.Sqrt(kept)
		}
		v.counts = append(v.counts, uint32(min(counts[lemma], math.MaxUint32)))
		v.places[lemma], v.kept, v.asked = int32(i), append(v.kept, float32(kept)), append(v.asked, kept*float64(counts[lemma]))
	}
	for pair := range pairs {
		if id, ok := v.places[phrase(pair)]; ok {
			v.phrases[pair] = id
		}
	}
	v.tokens = make([]cloze.Token, len(text.Words))
	for i, lemma := range lemmaOf {
		v.tokens[i] = cloze.Token{Lemma: cloze.None, Form: cloze.None}
		if id, ok := v.places[lemma]; ok {
			v.tokens[i].Lemma = id
		}
		if i < commonForms {
			v.tokens[i].Form = int32(i + 1)
		}
	}
	return v
}

// isCommonWord reports whether the lexicon has a lemma other than as a name, a letter or a number.
func isCommonWord(lex *lexicon.Lexicon, lemma string) bool {
	return len(lemma) > 1 && lemma[0] > '9' && slices.ContainsFunc(lex.AllSenses(lemma), func(s lexicon.Sense) bool { return lex.Lemma(s) == lemma })
}

// rivals are the words from which one must be told apart.
type rivals struct {
	words []int32
	reach []float64 // rising to 1: the running chance of drawing each
	// offset corrects for the drawing. Of a word and its rival, the first is the true one
	// with the log odds fit + offset, less the same for the second.
	offset float32
}

// findRivals links each lemma with its synonyms and, more weakly, its nearest relatives.
func (v *vocabulary) findRivals(lex *lexicon.Lexicon) []rivals {
	ties := make([]map[int32]float64, len(v.lemmas))
	for i := range ties {
		ties[i] = map[int32]float64{}
	}
	for i, lemma := range v.lemmas {
		tie := func(concept ontology.ID, strength float64) {
			for _, member := range lex.Members(concept) {
				if j, ok := v.places[lex.Lemma(member)]; ok && int(j) != i && v.asked[i]*v.asked[j] > 0 {
					both := max(ties[i][j], strength*math.Log(2+float64(lex.Count(member))))
					ties[i][j], ties[j][int32(i)] = both, both
				}
			}
		}
		for _, sense := range lex.AllSenses(lemma) {
			strength := math.Log(2 + float64(lex.Count(sense)))
			tie(lex.Concept(sense), strength)
			for _, link := range lex.Ontology().Links(lex.Concept(sense)) {
				if link.Relation == ontology.Hypernym || link.Relation == ontology.SimilarTo {
					tie(link.Target, strength/8)
				}
			}
		}
	}
	all := make([]rivals, len(ties))
	for i, tied := range ties {
		r, total := rivals{words: slices.Sorted(maps.Keys(tied))}, 0.0
		for _, j := range r.words {
			total += tied[j] * math.Sqrt(v.asked[j])
			r.reach = append(r.reach, total)
		}
		for j := range r.reach {
			r.reach[j] /= total
		}
		r.offset = float32(math.Log(math.Sqrt(v.asked[i]) / total))
		all[i] = r
	}
	return all
}
