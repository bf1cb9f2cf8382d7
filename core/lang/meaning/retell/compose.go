// Package retell lets a generator paraphrase a text. [Reteller.Paraphrase] asks it for drafts of each sentence,
// [Reteller.Read] gives it the sentence's meaning, and [Reteller.Compose] checks what it wrote and fits that into the text.
package retell

import (
	"cmp"
	"math"
	"slices"

	"github.com/motjuste/motjuste/core/lang/express"
	"github.com/motjuste/motjuste/core/lang/localise"
	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/swap"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/lexicon/style"
)

// DefaultCandidates is how many sentences a generator gives when the request does not say.
const DefaultCandidates = 5

const usualConfidence = 0.85

// Reteller is safe for concurrent use.
type Reteller struct {
	deriver   *meaning.Deriver
	expresser *express.Expresser
	inflector *inflect.Inflector
	dialects  *localise.Localiser
}

// New returns a Reteller that is valid while lex is open.
func New(lex *lexicon.Lexicon) *Reteller {
	return &Reteller{deriver: meaning.NewDeriver(lex), expresser: express.New(lex, nil), inflector: inflect.New(lex), dialects: localise.New(lex)}
}

// Draft is a new wording for some tokens of a sentence.
type Draft struct {
	Run      text.Run   // the tokens that it replaces, such as a Reading's
	Text     string     // its opening capital and closing stop are ignored
	Reworded []text.Run // the words that it means to replace or drop, and any verb whose prepositions it changes
	Score    float64    // higher is better
	// Confidence is the probability that it is right, for Options.Single; 0 stands for a usual one.
	Confidence  float64
	Explanation *sdk.Explanation
}

// Compose makes whole paraphrases from the drafts of each sentence of a tagged document, which come best first.
// It drops a draft that says nothing new, loses or adds content, or goes against Keep, MaxEdits or Style.
// What a draft leaves alone keeps its bytes, and a wished dialect's changes are made throughout.
func (r *Reteller) Compose(doc sdk.Document, drafts [][]Draft, opts sdk.Options) (candidates []sdk.Candidate) {
	keep := text.NewPhrases(opts.Keep)
	local := realize.Replace(doc, r.dialects.Edits(doc, localise.Wished(opts.Style), keep))
	if opts.MaxEdits > 0 && !opts.Single {
		local = local[:min(len(local), opts.MaxEdits)]
	}
	styled := slices.ContainsFunc(opts.Style, func(w style.Wish) bool { return w.Name != style.Dialect })
	wanted := cmp.Or(opts.N, DefaultCandidates)
	options, most := make([][]fitted, len(drafts)), min(len(local), 1)
	for i, s := range doc.Sentences[:len(drafts)] {
		if swap.OnlyDialect(opts.Style) || len(drafts[i]) == 0 {
			continue
		}
		f := fitter{Reteller: r, source: doc.Text, tokens: s.Tokens, kept: append(keep.Find(s.Tokens), text.Ambiguous(s.Tokens)...), styled: styled, single: opts.Single}
		if !opts.Single {
			f.local = editsIn(local, s.Tokens[0].Start, s.Tokens[len(s.Tokens)-1].End)
		}
		options[i] = f.fitAll(drafts[i], wanted, opts.MaxEdits)
		most = max(most, len(options[i]))
	}
	if opts.Single {
		candidates = singles(options, local)
	} else {
		for rank := range most {
			c := join(options, rank, local, opts)
			if len(c.Edits) > 0 && !slices.ContainsFunc(candidates, func(other sdk.Candidate) bool { return slices.Equal(other.Edits, c.Edits) }) {
				candidates = append(candidates, c)
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b sdk.Candidate) int { return cmp.Compare(b.Score, a.Score) })
	return candidates
}

// editsIn returns those of sorted edits that start between two offsets.
func editsIn(edits []text.Edit, start, end int) []text.Edit {
	at := func(offset int) int {
		i, _ := slices.BinarySearchFunc(edits, offset, func(e text.Edit, offset int) int { return e.Start - offset })
		return i
	}
	return edits[at(start):at(end)]
}

func singles(options [][]fitted, local []text.Edit) (candidates []sdk.Candidate) {
	for _, edit := range local {
		candidates = append(candidates, sdk.Candidate{Score: 1, Edits: []sdk.Edit{edit}})
	}
	for _, f := range slices.Concat(options...) {
		candidates = append(candidates, sdk.Candidate{Score: cmp.Or(f.Confidence, usualConfidence), Edits: f.edits, Explanation: f.Explanation})
	}
	return candidates
}

// join takes each sentence's option of one rank, or its last, while there is room for the edits.
// It scores the mean of their scores.
func join(options [][]fitted, rank int, local []text.Edit, opts sdk.Options) (c sdk.Candidate) {
	var reasons []sdk.Explanation
	used, done := 0, 0
	for _, own := range options {
		if len(own) == 0 {
			continue
		}
		f := own[min(rank, len(own)-1)]
		before, inside := editsIn(local, done, f.start), editsIn(local, f.start, f.end)
		if opts.MaxEdits > 0 && len(c.Edits)+len(f.edits)+len(editsIn(local, done, math.MaxInt))-len(inside) > opts.MaxEdits {
			continue
		}
		c.Edits, done = append(append(c.Edits, before...), f.edits...), f.end
		c.Score += f.Score
		if used++; f.Explanation != nil {
			reasons = append(reasons, *f.Explanation)
		}
	}
	c.Edits, c.Score = append(c.Edits, editsIn(local, done, math.MaxInt)...), c.Score/float64(max(used, 1))
	if len(reasons) == 1 && used == 1 {
		c.Explanation = &reasons[0]
	} else if opts.Explain {
		c.Explanation = &sdk.Explanation{Feature: "mean score of the sentences", Value: c.Score, Children: reasons}
	}
	return c
}
