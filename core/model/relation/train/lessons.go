package train

import (
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/core/model/relation/labels"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

const (
	leastPairs  = 20     // of each relation
	mostPairs   = 40_000 // of each relation, direct and loose apart
	tuningShare = 0.15   // of all words
)

// lessons are labelled pairs without a reserved word.
type lessons struct {
	pairs []labels.Pair
	lots  []float64 // of each word
}

// tuning reports whether a word is one of those on which the networks are calibrated.
func (l lessons) tuning(id relation.ID) bool { return l.lots[id] > 1-tuningShare }

func chooseLessons(t *relation.Tables, opts Options) (lessons, error) {
	set := labels.New(opts.Lexicon, t)
	set.Reserve()
	l := lessons{lots: set.Lots()}
	var taken [relation.Kinds][strata]int
	for _, p := range set.Pairs {
		count := &taken[p.Kind][stratum(p)]
		if _, met := t.FindPair(p.A, p.B); !t.Reserved(p.A, p.B) && (*count < mostPairs || met) {
			*count++
			p.Loose = p.Loose || *count > mostPairs // or the direct pairs would be no fair sample
			l.pairs = append(l.pairs, p)
		}
	}
	for kind := range relation.Unrelated {
		if n := taken[kind.Undirected()][direct]; n < leastPairs {
			return l, fmt.Errorf("the corpus has too little text for a relation model: its %d usable words give %d %s pairs to learn from, and %d are needed; add text",
				len(t.Words), n, kind, leastPairs)
		}
	}
	random, n := rand.New(rand.NewPCG(opts.Seed, 2)), len(l.pairs)/6
	l.pairs = append(l.pairs, set.Unrelated(l.pairs, n, random)...)
	l.pairs = append(l.pairs, associates(t, opts.Lexicon, 3*n, random)...)
	return l, nil
}

// associates finds, among about n pairs that meet, those of different parts of speech. Such words,
// like "cheap" and "buy", go together without being in any of the relations.
func associates(t *relation.Tables, lex *lexicon.Lexicon, n int, random *rand.Rand) (pairs []labels.Pair) {
	for common := range relation.ID(len(t.Words)) {
		a := partsOfSpeech(lex, t.Lemma(common))
		for _, rarer := range t.Rarer[t.Starts[common]:t.Starts[common+1]] {
			if b := partsOfSpeech(lex, t.Lemma(rarer)); a != 0 && b != 0 && a&b == 0 && !t.Reserved(common, rarer) && random.IntN(len(t.Rarer)) < n {
				pairs = append(pairs, labels.Pair{A: common, B: rarer, Kind: relation.Unrelated, Loose: true, Salience: 1})
			}
		}
	}
	return pairs
}

// partsOfSpeech has a bit for each in which the lexicon lists a lemma.
func partsOfSpeech(lex *lexicon.Lexicon, lemma string) (bits int) {
	for _, pos := range ontology.PartsOfSpeech {
		if lex.Has(lemma, pos) {
			bits |= 1 << pos
		}
	}
	return bits
}

// The strata of a relation's pairs.
const (
	direct = iota
	loose
	familiar // pairs of either sort again, by how often they meet and how usual their senses are
	strata
)

func stratum(p labels.Pair) int {
	if p.Loose {
		return loose
	}
	return direct
}

// shares make the relations about equally likely. Most of the lexicon's synonyms and co-hyponyms, unlike its
// antonyms, are obscure. Unless the familiar ones weigh more, any two words that often meet are called antonyms.
var shares = [relation.Kinds][strata]float64{
	relation.Synonym:   {0.9, 0.1, 0.2},
	relation.Antonym:   {0.88, 0.08, 0.07},
	relation.Hypernym:  {0.98, 0.05, 0.07},
	relation.CoHyponym: {0.98, 0.01, 0.2},
	relation.Holonym:   {0.92, 0.1, 0},
	relation.Unrelated: {1, 0.15, 0},
}

// weigh divides the share of each stratum among its pairs.
func weigh(t *relation.Tables, pairs []labels.Pair) []float64 {
	var totals [relation.Kinds][strata]float64
	claims := make([][strata]float64, len(pairs))
	for i, p := range pairs {
		claims[i][stratum(p)] = 1
		if !p.Loose || p.Kind != relation.Hypernym {
			claims[i][familiar] = math.Sqrt(p.Salience * t.Incompatibility(p.A, p.B).Near)
		}
		for s, claim := range claims[i] {
			totals[p.Kind][s] += claim
		}
	}
	weights := make([]float64, len(pairs))
	for i, p := range pairs {
		for s, claim := range claims[i] {
			if claim > 0 {
				weights[i] += shares[p.Kind][s] * claim / totals[p.Kind][s]
			}
		}
	}
	return weights
}
