// Package count makes the models of package company from a corpus.
package count

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/company"
	"github.com/motjuste/motjuste/core/model/cooc"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/progress"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/ontology"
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

// Train counts the documents that are not held out, and writes a model to out.
// The result does not depend on the number of cores.
func Train(ctx context.Context, c *corpus.Corpus, lex *lexicon.Lexicon, out string, opts Options) error {
	if err := c.CheckOutput(out); err != nil {
		return err
	}
	sources, err := c.Sources()
	if err != nil {
		return err
	}
	encoded, err := c.EncodePassages(ctx, corpus.Cutting{Words: opts.Passage}, opts.Progress)
	if err != nil {
		return err
	}
	k, err := newCounter(encoded, lex, opts)
	if err != nil {
		return err
	}
	contents, err := k.count(ctx)
	if err != nil {
		return err
	}
	number := func(x float64) string { return strconv.FormatFloat(x, 'g', -1, 64) }
	return contents.Save(out, k.lemmas, pack.Provenance{Sources: sources, Settings: map[string]string{
		"vocabulary": strconv.Itoa(opts.Vocabulary), "window": strconv.Itoa(opts.Window), "passage": strconv.Itoa(opts.Passage),
		"network_window": strconv.Itoa(opts.NetworkWindow), "min_t": number(opts.MinT), "min_mi": number(opts.MinMI),
		"max_pairs": strconv.Itoa(opts.MaxPairs),
	}})
}

// counter is a corpus that is ready to be counted. Its lists are by company.Word.
type counter struct {
	Options
	encoded  *corpus.Encoded
	stream   *cooc.Stream
	singles  int // words that are not phrases
	lemmas   []string
	places   []cooc.Places
	counts   []uint32
	synonyms []bool // whether it has any, and so may be a candidate
}

func newCounter(encoded *corpus.Encoded, lex *lexicon.Lexicon, opts Options) (*counter, error) {
	base := inflect.New(lex).Base
	vocabulary, err := cooc.ChooseVocabulary(encoded, cooc.VocabularyOptions{
		Size: opts.Vocabulary, Lemma: base, Prefer: func(lemma string) bool { return hasSynonym(lex, lemma) },
	})
	if err != nil {
		return nil, err
	}
	k := &counter{Options: opts, encoded: encoded, stream: cooc.NewStream(encoded, vocabulary, nil), singles: len(vocabulary.Words)}
	ids := map[string]uint32{}
	for id, word := range vocabulary.Words {
		ids[word.Lemma] = uint32(id)
		k.lemmas, k.places = append(k.lemmas, word.Lemma), append(k.places, k.stream.Word(id))
	}
	k.addPhrases(lex, func(form string) (uint32, bool) {
		id, ok := ids[base(text.Fold(form))]
		return id, ok
	})
	for id, lemma := range k.lemmas {
		k.counts, k.synonyms = append(k.counts, uint32(k.places[id].Len())), append(k.synonyms, hasSynonym(lex, lemma))
	}
	return k, nil
}

// addPhrases adds the commonest of the lexicon's phrases that have synonyms, such as "put up".
func (k *counter) addPhrases(lex *lexicon.Lexicon, find func(form string) (uint32, bool)) {
	var lemmas []string
	for _, pos := range ontology.PartsOfSpeech {
		for lemma := range lex.Lemmas(pos) {
			if strings.Contains(lemma, " ") && hasSynonym(lex, lemma) {
				lemmas = append(lemmas, strings.Clone(lemma))
			}
		}
	}
	slices.Sort(lemmas)
	var spelt [][]uint32
	lemmas = slices.DeleteFunc(slices.Compact(lemmas), func(lemma string) bool {
		var ids []uint32
		for form := range strings.FieldsSeq(lemma) {
			id, ok := find(form)
			if !ok {
				return true
			}
			ids = append(ids, id)
		}
		spelt = append(spelt, ids)
		return false
	})
	places := k.stream.Phrases(spelt)
	var kept []int
	for i := range places {
		if float64(places[i].Len())*phraseShare > float64(len(k.encoded.IDs)) {
			kept = append(kept, i)
		}
	}
	slices.SortStableFunc(kept, func(a, b int) int { return cmp.Compare(places[b].Len(), places[a].Len()) })
	for _, i := range kept[:min(len(kept), k.Vocabulary/wordsPerPhrase)] {
		k.lemmas, k.places = append(k.lemmas, lemmas[i]), append(k.places, places[i])
	}
}

// hasSynonym reports whether a lemma, other than as a name, shares a concept with another.
func hasSynonym(lex *lexicon.Lexicon, lemma string) bool {
	return slices.ContainsFunc(ontology.PartsOfSpeech[:], func(pos ontology.POS) bool {
		return slices.ContainsFunc(lex.Senses(lemma, pos), func(s lexicon.Sense) bool {
			return lex.Lemma(s) == lemma && len(lex.Members(lex.Concept(s))) > 1
		})
	})
}

func (k *counter) count(ctx context.Context) (*company.Contents, error) {
	c := &company.Contents{Counts: k.counts, Tokens: len(k.encoded.IDs), StopWords: company.Word(k.commonerThan(stopWord))}
	within := func(reach int) func(cooc.Places, []uint32) int {
		return func(places cooc.Places, counts []uint32) int { return k.stream.Within(places, reach, counts) }
	}
	documents := k.stream.Documents(k.encoded, k.commonerThan(inEveryDocument))
	for _, m := range []measure{
		{"counting windows", &c.PMI[company.Window], within(k.Window), k.counts, c.Tokens, pmi(windowSmoothing), false},
		{"counting documents", &c.PMI[company.Document], documents.Sharing, documents.Holding, documents.Total, pmi(documentSmoothing), false},
		{"linking the network", &c.Network, within(k.NetworkWindow), k.counts, c.Tokens, k.link, true},
	} {
		if err := k.fill(ctx, m); err != nil {
			return nil, err
		}
	}
	if len(c.PMI[company.Window].Columns) == 0 {
		return nil, fmt.Errorf("no two words meet more often than chance in the corpus's %d tokens; give more text", c.Tokens)
	}
	if len(c.PMI[company.Document].Columns) == 0 {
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
	for words < k.singles && int(k.counts[words]) > max(least, len(k.encoded.IDs)/oneIn) {
		words++
	}
	return words
}
