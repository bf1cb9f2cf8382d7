// Package dirt finds paraphrase rules with slots in one large corpus, such as "X write/V Y" and
// "X be/V the author of Y", by Lin and Pantel's Discovery of Inference Rules from Text (2001).
//
//	opts := dirt.Strict()
//	opts.Tagger, opts.Parser, opts.Lexicon, opts.Relations = tagger, parser, lex, relations
//	rules, sources, err := dirt.Rules(ctx, []string{"books"}, opts)
//
// Two dependency paths are alike if the same nouns fill their slots. With T(s) the fillers of slot s
// whose mutual information I(s, w) with it is positive,
//
//	sim(s, t) = Σ w∈T(s)∩T(t) (I(s, w) + I(t, w)) / (Σ w∈T(s) I(s, w) + Σ w∈T(t) I(t, w))
//
// and the similarity of two paths is the geometric mean of that of their X slots and that of their Y slots.
// Most such pairs are related but are not paraphrases, so a rule's score comes from what the thesaurus and the
// lexicon say of it. Where the paths agree in only some senses, the rule is confined to the objects
// that both were seen with (Pantel, Bhagat, Coppola, Chklovski and Hovy 2007).
package dirt

import (
	"context"
	"errors"

	"github.com/motjuste/motjuste/core/lang/parse"
	"github.com/motjuste/motjuste/core/lang/tag"
	"github.com/motjuste/motjuste/core/model/assoc/count"
	"github.com/motjuste/motjuste/core/model/phrase"
	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/progress"
	"github.com/motjuste/motjuste/lexicon"
)

// Method names this method in a rule.
const Method = "dirt"

// Options say how to read a corpus and which rules to keep.
type Options struct {
	Tagger    *tag.Tagger      // needed for text, and for CoNLL-U without tags or lemmas
	Parser    *parse.Parser    // needed for text
	Lexicon   *lexicon.Lexicon // needed
	Relations *relation.Model  // removes the antonyms that the lexicon lacks; may be nil
	Progress  progress.Func

	MinCount   int     // occurrences of a path
	MinShared  int     // fillers that two paths have in common, in each slot
	Neighbours int     // one path must be among so many nearest to the other; ten times as many for a noun or adjective
	MinScore   float64 // of a rule, in each direction that is kept
}

// Strict are the settings of the starter table. They keep only rules that a dictionary supports.
func Strict() Options { return Options{MinCount: 8, MinShared: 3, Neighbours: 20, MinScore: 0.7} }

// Rules reads texts and CoNLL-U files, without their held-out documents, and returns the rules and the files' hashes.
// The result does not depend on the number of cores. A small corpus may give no rule.
func Rules(ctx context.Context, paths []string, opts Options) ([]phrase.Rule, []pack.Source, error) {
	if opts.Lexicon == nil || opts.Neighbours < 1 {
		return nil, nil, errors.New("DIRT needs a lexicon and at least 1 neighbour for each path")
	}
	seen := usages{of: map[path]*usage{}}
	sources, err := count.Walk(ctx, paths, count.Options{Tagger: opts.Tagger, Parser: opts.Parser, Progress: opts.Progress}, seen.add)
	if err != nil {
		return nil, nil, err
	}
	opts.Progress.Step("comparing paths", 0, 0)
	profiles, words := profilesOf(seen.of, opts.MinCount)
	if err := findNearest(ctx, profiles, words, opts); err != nil {
		return nil, nil, err
	}
	return rulesOf(profiles, opts), sources, nil
}
