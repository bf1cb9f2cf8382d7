package induce

import (
	"context"
	"slices"

	"github.com/motjuste/motjuste/lexicon/style"
	"github.com/motjuste/motjuste/ontology"
)

// induceEuphemism multiplies two things that are learnt apart: whether a concept is a delicate
// one, which its blunt words show as well as its veiled ones, and how veiled a word for it would be.
func (r recipe) induceEuphemism(ctx context.Context, v *vocabulary, lessons []lesson, earlier [][]style.Value, seed uint64) ([]style.Value, error) {
	_, high := r.scale.Range()
	var words []lesson
	topics := slices.Clone(lessons)
	for i, l := range lessons {
		if !l.isBackground() {
			words, topics[i].value = append(words, l), high
		}
	}
	delicate, err := r.induce(ctx, v, topics, earlier, seed)
	if err != nil {
		return nil, err
	}
	r.blend, r.linear = blend{traits: 0.15, word: 0.6, meaning: 0.2, spelling: 0.6, gloss: 0.3}, 0.5
	veiled, err := r.induce(ctx, v, words, earlier, seed)
	if err != nil {
		return nil, err
	}
	for concept := range ontology.ID(v.lex.Ontology().Len()) {
		members, mean := v.lex.Members(concept), 0.0
		for _, s := range members {
			mean += delicate[s].Value / high / float64(len(members))
		}
		gate := mean * mean / (mean*mean + evenDelicacy*evenDelicacy)
		for _, s := range members {
			veiled[s].Value *= gate
			if gate < 0.25 {
				veiled[s].Confidence = delicate[s].Confidence
			}
		}
	}
	return veiled, nil
}

// evenDelicacy is the score at which a concept is as likely to be delicate as not. It is
// below a half because the background, which is taken to be plain, has delicate concepts too.
const evenDelicacy = 0.4
