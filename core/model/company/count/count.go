// Package count makes the models of package company from a corpus.
package count

import (
	"context"
	"fmt"
	"math"
	"strconv"

	"github.com/motjuste/motjuste/core/model/company"
	"github.com/motjuste/motjuste/core/model/cooc"
	"github.com/motjuste/motjuste/core/model/cooc/windows"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/progress"
	"github.com/motjuste/motjuste/lexicon"
)

// Options say what to count and how much to keep.
type Options struct {
	Vocabulary    int     // most single words
	Window        int     // tokens on either side, for PMI
	Passage       int     // words in a passage of a long document; 0 keeps documents whole
	NetworkWindow int     // tokens on either side, for the network
	MinT, MinMI   float64 // the t-score, and the mutual information in bits, that earn a link
	MaxPairs      int     // in each table
	Progress      progress.Func
}

// Defaults are the options of the starter model.
func Defaults() Options {
	return Options{Vocabulary: 30_000, Window: 2, Passage: 50, NetworkWindow: 4, MinT: 2, MinMI: 0.7, MaxPairs: 920_000}
}

const (
	wordsPerPhrase  = 6    // in the vocabulary
	phraseShare     = 4e6  // a phrase is kept if it occurs once in so many tokens
	stopWord        = 5000 // so common a word carries no path of the network
	inEveryDocument = 500  // and one so common marks no topic
)

// Train counts the documents that are not held out, or reads their window counts, and writes a model to out.
// The result does not depend on the number of cores.
func Train(ctx context.Context, c *corpus.Corpus, lex *lexicon.Lexicon, out string, opts Options) error {
	if err := c.CheckOutput(out); err != nil {
		return err
	}
	phrases := cooc.PhrasesOf(lex)
	source, err := windows.Open(ctx, c, &corpus.Cutting{Words: opts.Passage}, cooc.VocabularyOptions{
		Size: opts.Vocabulary, Lemma: phrases.Base, Prefer: func(lemma string) bool { return cooc.HasSynonym(lex, lemma) },
	})
	if err != nil {
		return err
	}
	k := &counter{Options: opts, tokens: int(source.Tokens), singles: len(source.Words)}
	for _, word := range source.Words {
		if word.Count > math.MaxUint32 {
			return fmt.Errorf("%q occurs %d times, and this model holds counts up to %d; count a part of the corpus", word.Lemma, word.Count, uint32(math.MaxUint32))
		}
		k.lemmas, k.counts = append(k.lemmas, word.Lemma), append(k.counts, uint32(word.Count))
	}
	if source.Text != nil {
		k.readText(source, phrases)
	} else if err := k.readCounts(ctx, source, phrases); err != nil {
		return err
	}
	for _, lemma := range k.lemmas {
		k.synonyms = append(k.synonyms, cooc.HasSynonym(lex, lemma))
	}
	contents, err := k.count(ctx)
	if err != nil {
		return err
	}
	number := func(x float64) string { return strconv.FormatFloat(x, 'g', -1, 64) }
	return contents.Save(out, k.lemmas, pack.Provenance{Sources: source.Sources, Settings: map[string]string{
		"vocabulary": strconv.Itoa(opts.Vocabulary), "window": strconv.Itoa(opts.Window), "passage": strconv.Itoa(opts.Passage),
		"network_window": strconv.Itoa(opts.NetworkWindow), "min_t": number(opts.MinT), "min_mi": number(opts.MinMI),
		"max_pairs": strconv.Itoa(opts.MaxPairs),
	}})
}

// counter is a corpus that is ready to be counted. Its lists are by company.Word.
type counter struct {
	Options
	tokens   int
	singles  int // words that are not phrases
	lemmas   []string
	counts   []uint32
	synonyms []bool // whether it has any, and so may be a candidate

	inWindow, inNetwork, inDocument observer
	documents                       *cooc.Documents // nil for window counts
}

func (k *counter) count(ctx context.Context) (*company.Contents, error) {
	c := &company.Contents{Counts: k.counts, Tokens: k.tokens, StopWords: company.Word(k.commonerThan(stopWord))}
	measures := []measure{
		{"counting windows", &c.PMI[company.Window], k.inWindow, k.counts, c.Tokens, pmi(windowSmoothing), false},
		{"linking the network", &c.Network, k.inNetwork, k.counts, c.Tokens, k.link, true},
	}
	if k.documents != nil {
		measures = append(measures, measure{"counting documents", &c.PMI[company.Document], k.inDocument, k.documents.Holding, k.documents.Total, pmi(documentSmoothing), false})
	}
	for _, m := range measures {
		if err := k.fill(ctx, m); err != nil {
			return nil, err
		}
	}
	if len(c.PMI[company.Window].Columns) == 0 {
		return nil, fmt.Errorf("no two words meet more often than chance in the corpus's %d tokens; give more text", c.Tokens)
	}
	if k.documents == nil {
		c.PMI[company.Document].Starts = make([]uint32, len(k.lemmas)+1)
		k.Progress.Warn("window counts hold no documents, so `by = \"document\"` will choose by frequency alone; train on the text for that")
	} else if len(c.PMI[company.Document].Columns) == 0 {
		k.Progress.Warn("the corpus has too few documents for PMI by document, which will choose by frequency alone; give more text, or lower passage")
	}
	if len(c.Network.Columns) == 0 {
		k.Progress.Warn("the network has no links, so edmonds will choose by frequency alone; give more text, or lower min_t")
	}
	return c, nil
}

// commonerThan is how many words occur more than once in so many tokens. A small corpus shows too little to say so of most.
func (k *counter) commonerThan(oneIn int) (words int) {
	const least = 200
	for words < k.singles && int(k.counts[words]) > max(least, k.tokens/oneIn) {
		words++
	}
	return words
}
