// Package acquire learns paraphrase rules from texts that say the same thing twice.
//
//	in, err := acquire.List([]string{"translations.tsv"})
//	rules, err := acquire.Rules(ctx, in, opts)
//
// The method Parallel follows Barzilay and McKeown 2001, "Extracting Paraphrases from a Parallel Corpus";
// Lattice follows Pang, Knight and Marcu 2003, "Syntax-based Alignment of Multiple Translations";
// Comparable follows Shimohata and Sumita 2005, "Acquiring Synonyms from Monolingual Comparable Texts".
// A rule's score is 1/(1+exp(-w·x)), for the features x that score.go lists.
package acquire

import (
	"context"
	"slices"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/internal/parallel"
	"github.com/motjuste/motjuste/lexicon/inflect"
)

// source is one sentence, paragraph or whole document in several versions.
type source struct {
	versions []string
	aligned  bool // the versions are known to correspond, as the cells of a row do
	dated    bool // its wording is no guide to today's
}

// miner gathers evidence for rules.
type miner struct {
	Options
	inflector *inflect.Inflector

	words    map[word]*word
	lemmas   map[string]int32
	near     map[string][]string // see closeTo
	passages []passage
	groups   []group
	found    map[[2]string]*finding
}

// word is a tagged form. Equal ones are stored once.
type word struct {
	form, lemma, upos, xpos string
	fixed                   bool // a name, a number, a mark: nothing to reword
	id                      int32
	class                   uint8
}

type (
	sentence []*word
	passage  struct {
		versions       [][]sentence
		aligned, dated bool
	}
	// group is the versions of one sentence.
	group struct {
		versions []sentence
		passage  int
	}
)

func newMiner(opts Options) *miner {
	return &miner{
		Options: opts, inflector: inflect.New(opts.Lexicon),
		words: map[word]*word{}, lemmas: map[string]int32{}, near: map[string][]string{}, found: map[[2]string]*finding{},
	}
}

// add tags passages and aligns their sentences.
func (m *miner) add(ctx context.Context, passages []source) error {
	const batch = 256
	done := 0
	for some := range slices.Chunk(passages, batch) {
		tagged, err := parallel.Map(ctx, some, m.tag)
		if err != nil {
			return err
		}
		for i, versions := range tagged {
			p := passage{aligned: some[i].aligned, dated: some[i].dated}
			for _, version := range versions {
				p.versions = append(p.versions, m.intern(version))
			}
			for _, sentences := range p.align() {
				m.groups = append(m.groups, group{sentences, len(m.passages)})
			}
			m.passages = append(m.passages, p)
		}
		done += len(some)
		m.Progress.Step("tagging and aligning", int64(done), int64(len(passages)))
	}
	return nil
}

func (m *miner) tag(p source) (versions [][]text.Sentence) {
	for i, version := range p.versions {
		if slices.Contains(p.versions[:i], version) {
			continue
		}
		doc := text.Document{Text: version, Level: text.Tokens}
		for tokens := range (corpus.Document{Text: version}).Sentences() {
			doc.Sentences = append(doc.Sentences, text.Sentence{Tokens: slices.Clone(tokens)})
		}
		m.Tagger.Tag(&doc)
		versions = append(versions, doc.Sentences)
	}
	return versions
}

func (m *miner) intern(tagged []text.Sentence) []sentence {
	sentences := make([]sentence, len(tagged))
	for i, s := range tagged {
		sentences[i] = make(sentence, len(s.Tokens))
		for j, token := range s.Tokens {
			key := word{form: token.Text, lemma: token.Lemma, upos: token.UPOS, xpos: token.XPOS, fixed: s.IsName(j)}
			if m.words[key] == nil {
				m.words[key] = m.newWord(key)
			}
			sentences[i][j] = m.words[key]
		}
	}
	return sentences
}

func (m *miner) newWord(w word) *word {
	w.fixed = w.fixed || w.upos == "NUM" || text.ShapeOf(w.form) != text.Word
	w.form, w.lemma, w.class = text.Fold(w.form), text.Fold(w.lemma), classOf(&w)
	if _, known := m.lemmas[w.lemma]; !known {
		m.lemmas[w.lemma] = int32(len(m.lemmas))
	}
	w.id = m.lemmas[w.lemma]
	return &w
}
