package express

import (
	"errors"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/penman"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/core/model/lattice"
	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/ontology"
)

// Expresser writes graphs as sentences. It is safe for concurrent use.
type Expresser struct {
	lex       *lexicon.Lexicon
	inflector *inflect.Inflector
	realiser  *realize.Realiser
	triples   *assoc.Model
	entries   map[string][]Word
	taste     Taste
}

// Taste is a caller's wishes about words. Either function may be nil.
type Taste struct {
	// Weigh is added to the log10 weight of each synonym of a concept that names a WordNet sense.
	Weigh func(lexicon.Sense) float64
	// Respell rewrites each stretch of a sentence but names, numbers and literals.
	Respell func(string) string
}

// With returns an Expresser that has the taste.
func (e *Expresser) With(taste Taste) *Expresser {
	with := *e
	with.taste = taste
	return &with
}

// New returns an Expresser. The triples tell which prepositions and objects a word takes; they may be nil.
func New(lex *lexicon.Lexicon, triples *assoc.Model) *Expresser {
	inflector := inflect.New(lex)
	return &Expresser{lex: lex, inflector: inflector, realiser: realize.New(inflector), triples: triples, entries: entries()}
}

// Word is one way to name a node.
type Word struct {
	Lemma  string
	POS    ontology.POS
	Weight float64 // log10, added to the score of each sentence with the word
	Frame  Frame
}

// Frame says where a word puts its roles, such as "arg0": at Subject, Object or IndirectObject, or after a
// preposition. Alternatives are joined by "/". Roles that it leaves out go by the general rules.
type Frame map[string]string

// The places in a Frame that are not prepositions.
const (
	Subject        = "subject"
	Object         = "object"
	IndirectObject = "indirect"
)

// Choices gives nodes, by their indexes, the only words that may name them. All have the first one's part of speech.
type Choices map[int][]Word

// Wordings is every way that the grammar has to say one graph.
type Wordings struct {
	*lattice.Lattice
	Root lattice.Part

	respell func(string) string
}

// Sentence is one wording.
type Sentence struct {
	Text string
	lattice.Sentence
}

// Reward is the usual bonus for each token, which offsets a model's liking for short sentences.
const Reward = 1.0

// Scoring is the usual way to score wordings under a model.
func Scoring(model *ngram.Model) lattice.Scoring {
	return lattice.Scoring{Model: model, Weight: 1, Reward: Reward}
}

// Lattice packs the wordings of a graph. A concept that the lexicon lacks is written as it is spelled.
// An unknown role, or value of a feature, is a *penman.Error.
func (e *Expresser) Lattice(g *penman.Graph, words Choices) (*Wordings, error) {
	if len(g.Nodes) == 0 {
		return nil, errors.New("the graph has no nodes")
	}
	if err := check(g, 0); err != nil {
		return nil, err
	}
	b := &builder{Expresser: e, Lattice: new(lattice.Lattice), clauses: map[placed]part{}, nouns: map[placed][]mention{}, texts: map[string]part{}}
	b.read(g, words)
	b.recast()
	root := b.unfold(b.nodes[0], "")
	b.markQuestions(root)
	return &Wordings{b.Lattice, b.utterance(root), e.taste.Respell}, nil
}

// Best returns exactly the n best sentences, the best first.
func (w *Wordings) Best(scoring lattice.Scoring, n int) ([]Sentence, error) {
	paths, err := w.Lattice.Best(w.Root, scoring, n)
	sentences := make([]Sentence, 0, len(paths))
	for _, path := range paths {
		words := slices.Clone(path.Words)
		for i, word := range words {
			if w.respell != nil && !word.Verbatim {
				words[i].Text = w.respell(word.Text)
			}
		}
		if text := spell(words); strings.TrimSpace(text) != "" {
			sentences = append(sentences, Sentence{text, path})
		}
	}
	return sentences, err
}

// Sentences returns the n best sentences for a graph under the usual Scoring.
func (e *Expresser) Sentences(g *penman.Graph, words Choices, model *ngram.Model, n int) ([]Sentence, error) {
	wordings, err := e.Lattice(g, words)
	if err != nil {
		return nil, err
	}
	return wordings.Best(Scoring(model), n)
}
