package estimate

import (
	"cmp"
	"strconv"

	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/counts"
	"github.com/motjuste/motjuste/core/model/ngram"
)

const (
	kindName       = "ngrams"
	tokensTotal    = "tokens"
	sentencesTotal = "sentences"
)

// The markers of a sentence in counts. No folded token has a capital.
const (
	beginKey = "<S>"
	endKey   = "</S>"
)

// Kind counts, for each token and each start of a sentence, the n-gram that begins there: order
// words, or fewer if the sentence ends. A shorter n-gram's count is the sum of those that it begins.
func Kind(order int) (counts.Kind, error) {
	order = cmp.Or(order, DefaultOrder)
	return counts.Kind{
		Name: kindName, Options: map[string]string{"order": strconv.Itoa(order)}, Width: order,
		NewCounter: func(table *counts.Table) (func(corpus.Document) error, error) {
			marked := make([]counts.Word, 0, ngram.MaxOrder)
			return func(doc corpus.Document) error {
				begin, end := table.Word(beginKey), table.Word(endKey)
				var sentences, tokens int64
				for words := range table.Sentences(doc) {
					marked = append(append(append(marked[:0], begin), words...), end)
					for i := range len(marked) - 1 {
						table.Add(marked[i:min(i+order, len(marked))]...)
					}
					sentences, tokens = sentences+1, tokens+int64(len(words))
				}
				table.Total(sentencesTotal, sentences)
				table.Total(tokensTotal, tokens)
				return nil
			}, nil
		},
	}, Options{Order: order}.Check()
}
