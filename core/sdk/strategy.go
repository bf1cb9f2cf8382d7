package sdk

import (
	"context"
	"errors"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/lexicon/style"
)

type (
	// Document is a text with as much analysis as the plugin needs.
	Document = text.Document
	// Sentence is a run of tokens.
	Sentence = text.Sentence
	// Token is a word or mark, with its place in the document.
	Token = text.Token
	// Parse is a dependency tree.
	Parse = text.Parse
	// Edit replaces a range of bytes of a document.
	Edit = text.Edit
)

// Every method below takes a batch and returns one result for each item, in
// order. A returned error fails the batch; a result's Error fails that item
// alone. Methods are called concurrently.

// Chooser is a lexical-choice strategy: which word fits this slot?
type Chooser interface {
	Choose(ctx context.Context, items []ChoiceItem, opts Options) ([]ChoiceResult, error)
}

// Paraphraser is a paraphrase strategy: how else can this be said?
type Paraphraser interface {
	Paraphrase(ctx context.Context, items []Document, opts Options) ([]ParaphraseResult, error)
}

// Comparer is a similarity strategy: how alike are these, and what is nearest?
type Comparer interface {
	Compare(ctx context.Context, items []Pair, opts Options) ([]PairResult, error)
	Neighbours(ctx context.Context, items []string, opts Options) ([]NeighbourResult, error)
}

// Embedder is a Comparer whose score is the cosine of two vectors. With them, comparing
// m texts with n takes m+n items rather than m×n. Its plugin sets Description.Embeds.
type Embedder interface {
	Embed(ctx context.Context, items []string, opts Options) ([]Embedding, error)
}

// ErrNoVectors is the host's answer to Embed for a strategy that only compares.
var ErrNoVectors = errors.New("the strategy gives no vectors")

// ParseRanker is a parse-ranking strategy: which of these parses is right?
type ParseRanker interface {
	RankParses(ctx context.Context, items []ParseItem, opts Options) ([]ParseResult, error)
}

// Options are the wishes of one request. They hold for every item of a batch.
type Options struct {
	N        int          // most candidates for an item or slot; 0 leaves it to the strategy
	Seed     int64        // the only source of chance
	Keep     []string     // words and phrases that must stay as they are
	MaxEdits int          // most words or phrases replaced in a text; 0 leaves it to the strategy
	Style    style.Wishes // what the words should convey; pass it on to the strategies that you call
	Explain  bool         // fill in each Explanation; otherwise they stay nil

	// Distance is how far a paraphrase should move from its source, up to 1; 0 leaves it to the strategy.
	Distance float64
	// Single is set by a caller that will combine changes. A paraphraser then gives each independent
	// change as a candidate of its own, scored by the probability that it is right.
	Single bool
	// Input is InputGraph or InputTree when each document's Text is the unanalysed source of one; empty for text.
	// Only a paraphraser that lists it in Description.Inputs is asked, and it gives each candidate's Text.
	Input Input
	// Draw asks a paraphraser for a Diagram of each item, if it has one.
	Draw bool
}

// Why returns an explanation of one feature, or nil if none was asked for.
func (o Options) Why(feature string, value float64) *Explanation {
	if !o.Explain {
		return nil
	}
	return &Explanation{Feature: feature, Value: value}
}

// Explanation is a tree of the evidence behind a score.
type Explanation struct {
	Feature  string        `json:"feature"`
	Value    float64       `json:"value"`
	Weight   float64       `json:"weight,omitempty"` // what Value is multiplied by in its parent
	Children []Explanation `json:"children,omitempty"`
}

// ChoiceItem is a text with the slots to fill, each judged against the unedited text.
type ChoiceItem struct {
	Document Document
	Slots    []Slot
}

// Slot is the word or phrase to find alternatives for.
type Slot struct {
	Start, End int      // bytes; equal for a gap
	Lemma      string   // dictionary form of the whole span, such as "put off"; empty for a gap or to have it looked up
	XPOS       string   // Penn tag of the form that the slot needs; empty to take the span's own
	Concept    string   // when set, the sense key of the meaning to be named, whatever stands in the span
	Among      []string // when set, rank these lemmas and propose no others
}

// ChoiceResult answers a ChoiceItem.
type ChoiceResult struct {
	Slots [][]Word // for each slot, best first; empty when the strategy knows none
	Error string
}

// Word is one way to fill a slot.
type Word struct {
	Lemma       string       `json:"lemma"`
	Text        string       `json:"text"`           // inflected and capitalised for the slot
	Score       float64      `json:"score"`          // higher is better; from 0 to 1 it is read as confidence
	Note        string       `json:"note,omitempty"` // a short remark for people, such as how the word differs
	Explanation *Explanation `json:"explanation,omitempty"`
}

// ParaphraseResult answers one document.
type ParaphraseResult struct {
	Candidates []Candidate // best first
	Diagram    *Diagram    // when Options.Draw asks for it
	Error      string
}

// Candidate is one paraphrase. A strategy gives Edits or Text, and the host derives the other.
type Candidate struct {
	Text        string       `json:"text"`
	Score       float64      `json:"score"` // higher is better
	Edits       []Edit       `json:"edits"` // on the untouched source, in order, not overlapping
	Explanation *Explanation `json:"explanation,omitempty"`
}

// Pair is two words or texts to compare.
type Pair struct {
	A, B string
}

// PairResult answers a Pair. Not knowing a word is an answer of its own, never a score of 0.
type PairResult struct {
	Known       bool
	Score       float64 // higher is more alike
	Explanation *Explanation
	Error       string
}

// NeighbourResult lists what is nearest to a word or text.
type NeighbourResult struct {
	Known      bool
	Neighbours []Neighbour // nearest first
	Error      string
}

// Neighbour is a word with its similarity to the query.
type Neighbour struct {
	Text        string       `json:"text"`
	Score       float64      `json:"score"`
	Explanation *Explanation `json:"explanation,omitempty"`
}

// Embedding is the vector of a word or text.
type Embedding struct {
	Vector []float32 // of length 1, and the same dimensions for every item; nil when not known
	Error  string
}

// ParseItem is a tagged sentence with its candidate parses, in no telling order.
type ParseItem struct {
	Sentence Sentence
	Parses   []Parse
}

// ParseResult answers a ParseItem.
type ParseResult struct {
	Probabilities []float64     // one a parse, summing to 1; empty when the strategy cannot tell
	Explanations  []Explanation // one a parse, when asked for
	Error         string
}
