package similarity

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/options"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/core/similarity/quiz"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/ontology"
)

const (
	// band is how many places from the answer, by frequency, distractors may lie on either side.
	band  = 40
	unfit = lexicon.Offensive | lexicon.Abbreviation | lexicon.CombiningForm | lexicon.TradeName | lexicon.Foreign | lexicon.Slang
)

// entry is a word in its commonest sense.
type entry struct {
	word      string
	concept   ontology.ID
	frequency float32
}

// Generate draws a synonym test from the lexicon, as the package documentation describes.
func Generate(ctx context.Context, env eval.Env, items, choices int, seed int64) ([]quiz.Question, error) {
	lex, err := env.Lexicon(ctx)
	if err != nil {
		return nil, err
	}
	model, err := env.Ngram(ctx, "starter:ngram")
	if err != nil {
		return nil, err
	}
	type place struct {
		pool []entry
		at   int
	}
	var concepts []ontology.ID
	synonyms := map[ontology.ID][]place{}
	for _, pos := range ontology.PartsOfSpeech {
		pool := vocabulary(lex, model, pos)
		for at, e := range pool {
			if synonyms[e.concept] = append(synonyms[e.concept], place{pool, at}); len(synonyms[e.concept]) == 2 {
				concepts = append(concepts, e.concept)
			}
		}
	}
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	var questions []quiz.Question
	for _, concept := range shuffled(random, concepts) {
		members := shuffled(random, synonyms[concept])
		word := members[0].pool[members[0].at].word
		i := slices.IndexFunc(members, func(p place) bool { return !shareStem(word, p.pool[p.at].word) })
		if i < 0 {
			continue
		}
		pool, at := members[i].pool, members[i].at
		answer := pool[at].word
		chosen, near := []string{answer}, neighbourhood(lex, word)
		related := func(s lexicon.Sense) bool { return near[lex.Concept(s)] }
		fill := func(size int, from []entry) {
			for _, e := range shuffled(random, from) {
				if len(chosen) < size && !slices.ContainsFunc(senses(lex, e.word), related) && !shareStem(word, e.word) {
					chosen = append(chosen, e.word)
				}
			}
		}
		// The number of rarer distractors is drawn first, or the answer would tend to be of middling frequency.
		fill(1+random.IntN(choices), pool[max(0, at-band):at])
		fill(choices, pool[at+1:min(len(pool), at+1+band)])
		if len(chosen) < choices {
			continue
		}
		chosen = shuffled(random, chosen)
		questions = append(questions, quiz.Question{Question: options.Question{Options: chosen, Right: slices.Index(chosen, answer)}, ID: word, Prompt: word})
		if len(questions) == items {
			return questions, nil
		}
	}
	return nil, fmt.Errorf("the lexicon yields only %d such questions; set items to that or fewer", len(questions))
}

func shuffled[T any](random *rand.Rand, values []T) []T {
	return kit.At(values, random.Perm(len(values)))
}

func senses(lex *lexicon.Lexicon, word string) (all []lexicon.Sense) {
	for _, pos := range ontology.PartsOfSpeech {
		all = append(all, lex.Senses(word, pos)...)
	}
	return all
}

// vocabulary lists, rarest first, the plain words of the corpus whose commonest sense is in a part of speech.
func vocabulary(lex *lexicon.Lexicon, model *ngram.Model, pos ontology.POS) (pool []entry) {
	inflector := inflect.New(lex)
	for word := range lex.Lemmas(pos) {
		if len(word) < 4 || strings.ContainsFunc(word, func(r rune) bool { return r < 'a' || r > 'z' }) || model.Word(word) == ngram.Unknown {
			continue
		}
		all, first := senses(lex, word), lex.Senses(word, pos)[0]
		// A word that is also a name owes its frequency to that, and one that is never counted has no commonest sense.
		doubtful := slices.ContainsFunc(all, func(s lexicon.Sense) bool {
			return lex.Lemma(s) != word || lex.Labels(s).Has(unfit) || s != first && lex.Count(s) >= lex.Count(first)
		})
		if !doubtful && inflector.Base(word) == word {
			pool = append(pool, entry{strings.Clone(word), lex.Concept(first), model.Frequency(model.Word(word))})
		}
	}
	slices.SortStableFunc(pool, func(a, b entry) int { return cmp.Compare(a.frequency, b.frequency) })
	return pool
}

// neighbourhood holds the concepts within two links of any sense of a word.
func neighbourhood(lex *lexicon.Lexicon, word string) map[ontology.ID]bool {
	near := map[ontology.ID]bool{}
	var visit func(id ontology.ID, links int)
	visit = func(id ontology.ID, links int) {
		if near[id] = true; links == 0 {
			return
		}
		for _, link := range lex.Ontology().Links(id) {
			visit(link.Target, links-1)
		}
		for _, member := range lex.Members(id) {
			for _, link := range lex.SenseLinks(member) {
				visit(lex.Concept(link.Target), links-1)
			}
		}
	}
	for _, sense := range senses(lex, word) {
		visit(lex.Concept(sense), 2)
	}
	return near
}

// shareStem reports whether spelling alone pairs two words of four letters or more:
// they begin alike, or three quarters of the shorter occurs in order in the other.
func shareStem(a, b string) bool {
	common := make([]int, len(b)+1) // the longest common subsequence with each prefix of b
	for i := range len(a) {
		diagonal := 0
		for j := range len(b) {
			longest := max(common[j], common[j+1])
			if a[i] == b[j] {
				longest = diagonal + 1
			}
			diagonal, common[j+1] = common[j+1], longest
		}
	}
	return a[:4] == b[:4] || 4*common[len(b)] >= 3*min(len(a), len(b))
}
