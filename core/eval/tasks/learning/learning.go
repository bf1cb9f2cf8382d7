// Package learning measures how much of a word's meaning a strategy learns directly, from
// the passages that hold the word, and how much indirectly, from those that do not
// (Landauer and Dumais 1997).
//
// The test is that of the task synonym-test. The corpus is cut into passages and shuffled.
// In a lesson, each question's word can be read in only its first few passages; in the
// others a nonsense word stands in for it. Those first passages are in every lesson, and the
// rest is filled up to its size. So more encounters at one size add only direct evidence,
// and more words at one number of encounters add only indirect evidence.
package learning

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/eval/tasks/similarity"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/quiz"
	"github.com/motjuste/motjuste/lexicon/inflect"
)

// Tasks returns the task learning.
func Tasks() []eval.Task {
	return []eval.Task{{
		Name:    "learning",
		Summary: "Split what a corpus teaches for a synonym test into direct and indirect learning",
		Kind:    sdk.Similarity,
		Teaches: true,
		Settings: append(similarity.SynonymTask().Settings,
			sdk.Param{Name: "encounters", Type: sdk.String, Default: "2,8,all", Summary: "passages in which each question's word can be read"},
			sdk.Param{Name: "sizes", Type: sdk.Int, Default: 3, Range: &sdk.Range{Min: 1, Max: 10}, Summary: "amounts of text, each half of the next"},
			sdk.Param{Name: "passage", Type: sdk.Int, Default: 150, Range: &sdk.Range{Min: 5, Max: 100000}, Summary: "words in a passage, roughly"},
		),
		Load:    load,
		Measure: kit.MeasureQuiz,
	}}
}

// unlimited encounters leave the text as it is.
const unlimited = 0

func parseEncounters(list string) (counts []int, err error) {
	for field := range strings.SplitSeq(list, ",") {
		field = strings.TrimSpace(field)
		count, _ := strconv.Atoi(field)
		if count < 1 && field != "all" {
			return nil, fmt.Errorf("encounters is %q; give numbers from 1 up or all, as in 2,8,all", list)
		}
		counts = append(counts, count)
	}
	return counts, nil
}

func load(ctx context.Context, env eval.Env, source eval.Source) (*eval.Set, error) {
	encounters, err := parseEncounters(source.Settings.String("encounters"))
	if err != nil {
		return nil, err
	}
	set, questions, err := similarity.OpenTest(ctx, env, source)
	if err != nil {
		return nil, err
	}
	lex, err := env.Lexicon(ctx)
	if err != nil {
		return nil, err
	}
	texts, err := corpus.Open(source.Corpus...)
	if err != nil {
		return nil, err
	}
	encoded, err := texts.EncodePassages(ctx, corpus.Cutting{Words: source.Settings.Int("passage")}, env.Progress())
	if err != nil {
		return nil, err
	}
	c, err := newCourse(encoded, source.Words, source.Seed, inflect.New(lex).Base)
	if err != nil {
		return nil, err
	}
	halvings, most := source.Settings.Int("sizes")-1, max(1, slices.Max(encounters))
	asked := c.admit(questions, most, c.words>>halvings)
	if len(asked) == 0 {
		return nil, fmt.Errorf("no question's word is in %d passages that fit into %d words; give more text, or fewer encounters or sizes", most, c.words>>halvings)
	}
	if left := len(questions) - len(asked); left > 0 {
		env.Progress().Warn("%d of the %d questions are left out: their word is in fewer than %d passages or is an option elsewhere, or the smallest text is full", left, len(questions), most)
	}
	for _, count := range encounters {
		for halving := halvings; halving >= 0; halving-- {
			set.Lessons = append(set.Lessons, c.lesson(count, c.words>>halving))
		}
	}
	text := func(q quiz.Question) string { return q.Prompt }
	kit.Quiz{Questions: asked, Prompt: "word", Text: text, Sit: quiz.Sit}.Fill(set, env)
	return set, nil
}
