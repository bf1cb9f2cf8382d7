// Package coherence measures how well a text hangs together: the mean similarity of each
// sentence or paragraph to the next (Foltz, Kintsch and Landauer 1998).
package coherence

import (
	"context"
	"math"
	"strings"

	"gonum.org/v1/gonum/stat"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/grid"
)

// Sentences cuts a text into those of its sentences that have a word, each on one line.
func Sentences(source string) (sentences []string) {
	for _, s := range text.Split(source).Sentences {
		sentences = appendPart(sentences, source[s.Tokens[0].Start:s.Tokens[len(s.Tokens)-1].End])
	}
	return sentences
}

// Blocks cuts a text at its blank lines.
func Blocks(source string) (blocks []string) {
	var open strings.Builder
	for line := range strings.Lines(source) {
		if open.WriteString(line); strings.TrimSpace(line) == "" {
			blocks = appendPart(blocks, open.String())
			open.Reset()
		}
	}
	return appendPart(blocks, open.String())
}

// Paragraphs are a text's Blocks or, if it is all one block, its lines.
func Paragraphs(source string) (paragraphs []string) {
	if blocks := Blocks(source); len(blocks) > 1 {
		return blocks
	}
	for line := range strings.Lines(source) {
		paragraphs = appendPart(paragraphs, line)
	}
	return paragraphs
}

func appendPart(parts []string, part string) []string {
	if !strings.ContainsFunc(part, text.IsAlphanumeric) {
		return parts
	}
	return append(parts, strings.Join(strings.Fields(part), " "))
}

// Links compares each part of each text with the next. A part or pair that recurs is asked about once.
func Links(ctx context.Context, comparer sdk.Comparer, texts [][]string, opts sdk.Options) ([][]sdk.PairResult, error) {
	var pairs []sdk.Pair
	places := map[sdk.Pair]int{}
	for _, parts := range texts {
		for i := 1; i < len(parts); i++ {
			pair := sdk.Pair{A: parts[i-1], B: parts[i]}
			if _, asked := places[pair]; !asked {
				places[pair], pairs = len(pairs), append(pairs, pair)
			}
		}
	}
	results, err := compare(ctx, comparer, pairs, opts)
	if err != nil {
		return nil, err
	}
	links := make([][]sdk.PairResult, len(texts))
	for t, parts := range texts {
		for i := 1; i < len(parts); i++ {
			links[t] = append(links[t], results[places[sdk.Pair{A: parts[i-1], B: parts[i]}]])
		}
	}
	return links, nil
}

// compare reads each text once, where the strategy gives vectors.
func compare(ctx context.Context, comparer sdk.Comparer, pairs []sdk.Pair, opts sdk.Options) ([]sdk.PairResult, error) {
	if opts.Explain {
		return comparer.Compare(ctx, pairs, opts)
	}
	var parts []string
	places := map[string]int{}
	for _, pair := range pairs {
		for _, part := range []string{pair.A, pair.B} {
			if _, listed := places[part]; !listed {
				places[part], parts = len(parts), append(parts, part)
			}
		}
	}
	vectors, ok, err := grid.Vectors(ctx, comparer, parts)
	if !ok || err != nil { // Compare says which pair failed
		return comparer.Compare(ctx, pairs, opts)
	}
	results := make([]sdk.PairResult, len(pairs))
	for i, pair := range pairs {
		if cosine := float64(grid.Cosine(vectors[places[pair.A]], vectors[places[pair.B]])); !math.IsNaN(cosine) {
			results[i] = sdk.PairResult{Known: true, Score: cosine}
		}
	}
	return results, nil
}

// Summary is the mean and spread of a text's known links.
type Summary struct {
	Known           int
	Mean, Deviation float64
	Error           string
}

// Summarise leaves out the links that are unknown.
func Summarise(links []sdk.PairResult) Summary {
	var scores []float64
	for _, link := range links {
		if link.Error != "" {
			return Summary{Error: link.Error}
		} else if link.Known {
			scores = append(scores, min(link.Score, math.MaxFloat32))
		}
	}
	summary := Summary{Known: len(scores)}
	if len(scores) > 0 {
		summary.Mean = stat.Mean(scores, nil)
		summary.Deviation = math.Sqrt(stat.MomentAbout(2, scores, summary.Mean, nil))
	}
	return summary
}
