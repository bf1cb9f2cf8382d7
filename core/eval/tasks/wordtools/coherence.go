package wordtools

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/options"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/coherence"
)

const (
	oneStop = "onestop"
	// With fewer sentences, most shuffles would keep the original's links.
	fewestSentences = 4
)

// CoherenceTask returns the task coherence.
func CoherenceTask() eval.Task {
	return eval.Task{
		Name: "coherence", Summary: "Tell a text's own order of sentences from shuffled ones", Kind: sdk.Similarity, Data: []string{oneStop},
		Settings: []sdk.Param{
			{Name: "shuffles", Type: sdk.Int, Default: 20, Range: &sdk.Range{Min: 1, Max: 1000}, Summary: "shuffled orders of each text"},
			{Name: "sentences", Type: sdk.Int, Default: 0, Range: &sdk.Range{Max: 10000}, Summary: "cut texts into passages of this many sentences, which is harder; 0 keeps them whole"},
		},
		Load: loadOrders,
		Measure: func(table eval.Table) eval.Measure {
			return kit.Quotients(table,
				kit.Quotient{Metric: eval.Metric{Name: "accuracy", Column: "beaten"}, Part: "beaten", Whole: "texts"},
				kit.Quotient{Metric: eval.Metric{Name: "first", Column: "first"}, Part: "first", Whole: "texts"})
		},
	}
}

// orders are a text's sentences in several orders, one of which is the author's.
type orders struct {
	texts    [][]string
	original int
}

func shuffle(random *rand.Rand, sentences []string, shuffles int) orders {
	var o orders
	for len(o.texts) < shuffles {
		order := random.Perm(len(sentences))
		// The reverse has the same links as the original.
		if !slices.IsSorted(order) && !slices.IsSortedFunc(order, func(a, b int) int { return b - a }) {
			o.texts = append(o.texts, kit.At(sentences, order))
		}
	}
	o.original = random.IntN(shuffles + 1)
	o.texts = slices.Insert(o.texts, o.original, sentences)
	return o
}

// input lists the sentences alphabetically, and each order as their numbers.
func (o orders) input() data.Fields {
	sentences, lists := slices.Sorted(slices.Values(o.texts[0])), make([]string, len(o.texts))
	for i, text := range o.texts {
		numbers := make([]string, len(text))
		for j, sentence := range text {
			at, _ := slices.BinarySearch(sentences, sentence)
			numbers[j] = strconv.Itoa(at + 1)
		}
		lists[i] = strings.Join(numbers, " ")
	}
	return data.Fields{{Name: "sentences", Value: sentences}, {Name: "orders", Value: lists}}
}

func loadOrders(ctx context.Context, env eval.Env, source eval.Source) (*eval.Set, error) {
	length := source.Settings.Int("sentences")
	if length > 0 && length < fewestSentences {
		return nil, fmt.Errorf("a passage needs %d sentences or more; set sentences to that, or to 0", fewestSentences)
	}
	set, documents, err := openTexts(ctx, env, source.Data)
	if err != nil {
		return nil, err
	}
	var all []orders
	random := rand.New(rand.NewPCG(uint64(source.Seed), 0))
	for _, doc := range documents {
		sentences := coherence.Sentences(doc.text)
		size := max(length, fewestSentences)
		if length == 0 {
			size = max(size, len(sentences))
		}
		for from := 0; from+size <= len(sentences); from += size {
			o := shuffle(random, sentences[from:from+size], source.Settings.Int("shuffles"))
			all, set.Items = append(all, o), append(set.Items, eval.Item{
				ID: fmt.Sprintf("%s:%d", doc.id, from+1), Group: doc.group, Text: strings.Join(o.texts[o.original], " "),
				Input: o.input(), Gold: data.Fields{{Name: "answer", Value: strconv.Itoa(o.original + 1)}},
			})
		}
	}
	if len(all) == 0 {
		return nil, fmt.Errorf("%s has no text of %d sentences or more", set.Name, max(length, fewestSentences))
	}
	set.Answer = func(ctx context.Context, system string, seed int64, positions []int) ([]eval.Output, error) {
		return rankOrders(ctx, env.Comparer(system), kit.At(all, positions), seed)
	}
	set.Score = func(_ context.Context, outputs []eval.Output, imported bool) ([]eval.Scores, error) {
		table := eval.Table{Columns: []string{eval.Answered, "beaten", "first", "texts"}}
		for i, o := range all {
			table.Rows = append(table.Rows, o.score(outputs[i].Answers, imported))
		}
		return []eval.Scores{{Table: table}}, nil
	}
	set.Baseline = &eval.Baseline{Name: "word overlap"}
	set.Baseline.Outputs, err = rankOrders(ctx, newOverlap(all), all, 0)
	return set, err
}

// rankOrders answers each item with the numbers of its orders, the most coherent first.
func rankOrders(ctx context.Context, comparer sdk.Comparer, items []orders, seed int64) ([]eval.Output, error) {
	outputs := make([]eval.Output, len(items))
	for i, o := range items {
		links, err := coherence.Links(ctx, comparer, o.texts, sdk.Options{Seed: seed})
		if err != nil {
			return nil, err
		}
		var answers []eval.Answer
		for at, order := range links {
			if summary := coherence.Summarise(order); summary.Error != "" {
				outputs[i].Error = summary.Error
			} else if summary.Known > 0 {
				// Rounded, so that the same links in another order tie.
				answers = append(answers, eval.Answer{Text: strconv.Itoa(at + 1), Score: float64(float32(summary.Mean))})
			}
		}
		if slices.SortStableFunc(answers, func(a, b eval.Answer) int { return cmp.Compare(b.Score, a.Score) }); outputs[i].Error == "" {
			outputs[i].Answers = answers
		}
	}
	return outputs, nil
}

// score counts the shuffles that the original beats, and half of those with which it ties.
// In outputs made elsewhere, order decides. An order that is not listed comes last.
func (o orders) score(answers []eval.Answer, imported bool) []float64 {
	scores, answered := slices.Repeat([]float64{math.Inf(-1)}, len(o.texts)), false
	for place, answer := range slices.Backward(answers) {
		if number, _ := strconv.Atoi(options.Tidy(answer.Text)); number >= 1 && number <= len(scores) {
			if scores[number-1], answered = answer.Score, true; imported {
				scores[number-1] = -float64(place)
			}
		}
	}
	if !answered {
		return []float64{0, 0, 0, 1}
	}
	var below, level float64
	for _, score := range scores {
		below, level = below+eval.Flag(score < scores[o.original]), level+eval.Flag(score == scores[o.original])
	}
	all := float64(len(scores))
	return []float64{1, (below + (level-1)/2) / (all - 1), eval.Flag(below+level == all) / level, 1}
}
