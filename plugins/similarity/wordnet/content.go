package wordnet

import (
	"errors"
	"math"
	"os"

	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// A model has a sense key for each concept that the corpus uses, and its count.
var format = pack.Format{Kind: "concept counts", Version: 1, Remedy: "make one with: motjuste train similarity.wordnet"}

// openContent reads a trained model or a file of NLTK's. With no path it uses the lexicon's sense counts.
func openContent(lex *lexicon.Lexicon, path string) (*ontology.Content, error) {
	o := lex.Ontology()
	uses := make([]float64, o.Len())
	for id := range uses {
		uses[id] = 1 // so that every concept has a content
	}
	if path == "" {
		for sense := range lexicon.Sense(lex.Len()) {
			uses[lex.Concept(sense)] += float64(lex.Count(sense))
		}
		return o.Content(uses), nil
	}
	f, err := pack.Open(path, format)
	if errors.Is(err, pack.ErrNotPack) {
		return readContent(o, path)
	} else if err != nil {
		return nil, err
	}
	defer f.Close()
	keys, counts := f.Texts("keys"), pack.Get[float64](f, "counts")
	for i, count := range counts {
		if keys.Len() != len(counts) || !(0 <= count && count <= math.MaxInt64) {
			f.Failf("its counts do not fit its concepts")
			break
		}
		if sense, ok := lex.SenseByKey(keys.At(i)); ok { // an overlay may have removed it since
			uses[lex.Concept(sense)] += count
		}
	}
	return o.Content(uses), f.Err()
}

func readContent(o *ontology.Ontology, path string) (*ontology.Content, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return o.ReadContent(file, path)
}
