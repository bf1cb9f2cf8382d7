// Package sp is the parse-ranking strategy that prefers the parse whose phrases the
// gap model finds in the raw words (Dennis 2007).
//
// Each parse is turned into phrases in the manner of the Penn Treebank. With P the gap
// model's probability of a span, a phrase that not every parse has is given
//
//	agreement(s) = P(s) − the greatest P(t) of a span t that crosses s,
//
// so that a parse gains nothing by merely having more phrases. A parse's score is the
// weighted sum of its agreements, added to the parser's own. The model sees a window of
// words around each phrase, which keeps the time linear in the length of a sentence.
//
// The weight is the greatest that did no harm on a slice of the English Web Treebank's
// training part, with a parser that had not seen that slice. None did better than the parser alone.
package sp

import (
	"context"

	"github.com/motjuste/motjuste/core/lang/bracket"
	"github.com/motjuste/motjuste/core/model/assoc/rank"
	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/model/sp/gap"
	"github.com/motjuste/motjuste/core/model/sp/spplugin"
	"github.com/motjuste/motjuste/core/sdk"
)

// Plugin returns the plugin, with its trainer.
func Plugin() sdk.Plugin {
	parserWeight := rank.ParserParam()
	parserWeight.Summary = "weight of the parser's own log probability; 0 ranks by the spans alone"
	return spplugin.WithTraining(sdk.ParseRankPlugin(spplugin.Describe(sdk.Description{
		Name:     "sp",
		Version:  "1",
		Summary:  "Prefers the parse whose phrases agree with the spans induced from raw text.",
		Citation: "Dennis (2007), Introducing Word Order Within the LSA Framework",
		Inputs:   []sdk.Input{sdk.InputText},
		Needs:    sdk.NeedsTags,
		Params: []sdk.Param{
			{Name: "weight", Type: sdk.Float, Default: .1, Range: &sdk.Range{Max: 100}, Summary: "weight of a phrase's agreement with the induced spans"},
			{Name: "window", Type: sdk.Int, Default: 12, Range: &sdk.Range{Min: 3, Max: gap.MaxWords}, Summary: "most words that are analysed together; longer phrases are not judged"},
			parserWeight,
		},
	}), open))
}

type ranker struct {
	model                *gap.Model
	weight, parserWeight float64
	window               int
}

func open(ctx context.Context, setup *sdk.Setup) (sdk.ParseRanker, error) {
	remembered, err := spplugin.Open(ctx, setup)
	if err != nil {
		return nil, err
	}
	model, err := gap.Read(remembered.File())
	p := setup.Params
	return ranker{model, p.Float("weight"), p.Float("parser_weight"), p.Int("window")}, err
}

// RankParses cannot tell if it has neither phrases to judge nor scores from a parser.
func (r ranker) RankParses(ctx context.Context, items []sdk.ParseItem, opts sdk.Options) ([]sdk.ParseResult, error) {
	return sdk.Each(ctx, items, func(item sdk.ParseItem) sdk.ParseResult { return r.rank(item, opts.Explain) })
}

func (r ranker) rank(item sdk.ParseItem, explain bool) (result sdk.ParseResult) {
	trees, holders := make([]bracket.Tree, len(item.Parses)), map[bracket.Span]int{}
	for p, parse := range item.Parses {
		trees[p] = bracket.DeriveNested(item.Sentence.Tokens, parse)
		for _, s := range trees[p].Spans {
			holders[s]++
		}
	}
	var contested []bracket.Span
	for s, count := range holders {
		if count < len(trees) {
			contested = append(contested, s)
		}
	}
	var verdicts map[bracket.Span]verdict
	if contested != nil {
		var err error
		if verdicts, err = r.judge(trees[0].Words, contested); err != nil {
			return sdk.ParseResult{Error: err.Error()}
		}
	}
	sums, informed := make([]evidence.Sum, len(trees)), len(trees) == 1
	for p, tree := range trees {
		sums[p].Explain = explain
		if score := item.Parses[p].Score; score != 0 && r.parserWeight != 0 {
			sums[p].Add("parser's log probability", score, r.parserWeight)
			informed = true
		}
		for _, s := range tree.Spans {
			if v, judged := verdicts[s]; judged {
				v.addTo(&sums[p], tree.Words, r.weight)
				informed = true
			}
		}
		result.Probabilities = append(result.Probabilities, sums[p].Total)
	}
	if !informed {
		return sdk.ParseResult{}
	}
	evidence.Softmax(result.Probabilities)
	if explain {
		for p := range sums {
			result.Explanations = append(result.Explanations, *sums[p].Explanation("probability", result.Probabilities[p]))
		}
	}
	return result
}
