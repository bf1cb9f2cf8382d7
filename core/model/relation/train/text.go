package train

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/core/model/space"
	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/internal/pack"
)

// Tokens that are not words of the model.
const (
	noWord = relation.ID(relation.MaxWords)
	border = math.MaxUint32 // relation.Reach of these stand between sentences
)

// text is a corpus with the places and documents of each word.
type text struct {
	*relation.Tables
	forms     []string
	wordOf    []relation.ID // of each form
	vectorOf  []space.ID    // of each word
	tokens    []uint32      // forms and borders
	places    [][]uint32
	documents [][]uint32
}

// dictionaryWord favours the words that the lexicon lists over surnames and the like, when the vocabulary is cut.
const dictionaryWord = 8

// chooseWords keeps the commonest words that have a vector.
func chooseWords(encoded *corpus.Encoded, vectors *space.Space, lemma func(string) string, opts Options) *text {
	counts, found := make([]int64, vectors.Len()), make([]int, len(encoded.Words))
	var all, missed int64
	for form, spelling := range encoded.Words {
		found[form] = -1
		if strings.ContainsFunc(spelling, func(r rune) bool { return !unicode.IsLetter(r) && r != '-' }) || spelling[0] == '-' {
			continue
		}
		all += encoded.Counts[form]
		if id, ok := vectors.Lookup(spelling, lemma); ok {
			found[form] = int(id)
			counts[id] += encoded.Counts[form]
		} else {
			missed += encoded.Counts[form]
		}
	}
	if missed > all/20 {
		opts.Progress.Warn("%d%% of the text is words that have no vector; train similarity.ppmi on this corpus, and give that as the vectors", 100*missed/all)
	}
	t := &text{Tables: &relation.Tables{Tokens: len(encoded.IDs), Documents: len(encoded.DocumentEnds)}, forms: encoded.Words}
	for id, count := range counts {
		if count >= minCount {
			t.vectorOf = append(t.vectorOf, space.ID(id))
		}
	}
	claims := slices.Clone(counts)
	for _, id := range t.vectorOf {
		if partsOfSpeech(opts.Lexicon, vectors.Lemma(id)) != 0 {
			claims[id] *= dictionaryWord
		}
	}
	slices.SortStableFunc(t.vectorOf, func(a, b space.ID) int { return cmp.Compare(claims[b], claims[a]) })
	t.vectorOf = t.vectorOf[:min(len(t.vectorOf), opts.Vocabulary)]
	slices.SortStableFunc(t.vectorOf, func(a, b space.ID) int { return cmp.Compare(counts[b], counts[a]) })
	words, lemmas := slices.Repeat([]relation.ID{noWord}, vectors.Len()+1), make([]string, len(t.vectorOf))
	for word, id := range t.vectorOf {
		words[id+1], lemmas[word] = relation.ID(word), vectors.Lemma(id)
		t.places = append(t.places, make([]uint32, 0, counts[id]))
		t.Vectors = append(t.Vectors, coarsen(vectors.Unit(vectors.Vector(id)))...)
	}
	for _, id := range found {
		t.wordOf = append(t.wordOf, words[id+1])
	}
	t.Lemmas = pack.NewStrings(lemmas)
	return t
}

// coarsen keeps the leading dimensions of a vector, rounded.
func coarsen(vector []float32) []int8 {
	vector = vector[:min(len(vector), relation.Dimensions)]
	length := max(math.Sqrt(float64(linalg.Dot(vector, vector))), 1e-9)
	codes := make([]int8, relation.Dimensions)
	for i, value := range vector {
		codes[i] = int8(math.Round(float64(value) * relation.VectorLength / length))
	}
	return codes
}

// index finds where each word occurs.
func (t *text) index(encoded *corpus.Encoded) {
	borders := slices.Repeat([]uint32{border}, relation.Reach)
	t.tokens = append(make([]uint32, 0, len(encoded.IDs)+relation.Reach*(len(encoded.SentenceEnds)+1)), borders...)
	t.documents = make([][]uint32, len(t.places))
	latest := make([]uint32, len(t.places))
	start, document := 0, uint32(1)
	for _, end := range encoded.SentenceEnds {
		for _, token := range encoded.IDs[start:end] {
			if word := t.wordOf[token]; word != noWord {
				t.places[word] = append(t.places[word], uint32(len(t.tokens)))
				if latest[word] != document {
					latest[word], t.documents[word] = document, append(t.documents[word], document)
				}
			}
			t.tokens = append(t.tokens, token)
		}
		t.tokens, start = append(t.tokens, borders...), end
		if end >= encoded.DocumentEnds[document-1] {
			document++
		}
	}
}
