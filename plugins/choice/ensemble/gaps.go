package ensemble

import (
	"slices"

	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
)

const (
	gapsPerWord = 20
	mostRivals  = 5
)

// generateGaps blanks out words of tagged sentences, to be told from their synonyms in one sense.
func (k *sources) generateGaps(docs []text.Document) (questions []*question) {
	for _, doc := range docs {
		for _, sentence := range doc.Sentences {
			for i, token := range sentence.Tokens {
				if q := k.generateGap(sentence.Tokens, i); q != nil && token.UPOS != "AUX" && token.UPOS != "PROPN" {
					questions = append(questions, q)
				}
			}
		}
	}
	return thin(questions)
}

// thin keeps only some gaps of each word, or the few commonest would decide all the weights.
func thin(questions []*question) []*question {
	counts, kept := map[entry]int{}, map[entry]int{}
	for _, q := range questions {
		counts[q.answer]++
	}
	return slices.DeleteFunc(questions, func(q *question) bool {
		for _, rival := range q.lemmas {
			q.priors[rival] -= log(max(1, float32(counts[entry{rival, q.answer.pos}])/gapsPerWord))
		}
		before := kept[q.answer] * gapsPerWord / counts[q.answer]
		kept[q.answer]++
		return kept[q.answer]*gapsPerWord/counts[q.answer] == before
	})
}

func (k *sources) generateGap(tokens []text.Token, at int) *question {
	lemma := lexicon.Fold(tokens[at].Lemma)
	pos, inflects := inflect.POS(tokens[at].XPOS)
	sets := k.synonymSets(entry{lemma, pos})
	if !inflects || len(sets) == 0 || at > 0 && tokens[at-1].Lemma == "a" { // the article could give the answer away
		return nil
	}
	s := &slot.Slot{Tokens: slices.Delete(slices.Clone(tokens), at, at+1), From: at, To: at, XPOS: tokens[at].XPOS, POS: pos}
	q := &question{slot: s, answer: entry{lemma, pos}, verdicts: map[string]*verdict{}, priors: map[string]float32{}}
	for _, rival := range sets[(tokens[at].Start+at)%len(sets)] {
		q.record(rival, float64(generic.Flag[float32](rival == lemma)))
		q.priors[rival] = -log(float32(len(k.synonymSets(entry{rival, pos}))))
	}
	return q
}

// synonymSets lists the attested words of each of a lemma's attested senses that has a few.
func (k *sources) synonymSets(e entry) (sets [][]string) {
	for _, sense := range k.Lexicon.Senses(e.lemma, e.pos) {
		if k.Lexicon.Count(sense) == 0 {
			continue
		}
		var set []string
		for _, member := range k.Lexicon.Members(k.Lexicon.Concept(sense)) {
			if k.Lexicon.Count(member) > 0 {
				set = append(set, lexicon.Fold(k.Lexicon.Lemma(member)))
			}
		}
		if len(set) > 1 && len(set) <= mostRivals {
			sets = append(sets, set)
		}
	}
	return sets
}
