// Unexplained is a plugin whose one fault is to give no explanations.
package main

import (
	"context"

	"github.com/motjuste/motjuste/core/sdk"
)

type exclaimer struct{ mark string }

func (e exclaimer) Paraphrase(ctx context.Context, docs []sdk.Document, _ sdk.Options) ([]sdk.ParaphraseResult, error) {
	return sdk.Each(ctx, docs, func(doc sdk.Document) sdk.ParaphraseResult {
		return sdk.ParaphraseResult{Candidates: []sdk.Candidate{{Text: doc.Text + e.mark, Score: 1}}}
	})
}

func main() {
	desc := sdk.Description{Name: "exclaim", Version: "1", Summary: "Exclaims.", Params: []sdk.Param{{Name: "mark", Type: sdk.String, Summary: "what to add"}}}
	sdk.Serve(sdk.ParaphrasePlugin(desc, func(_ context.Context, setup *sdk.Setup) (sdk.Paraphraser, error) {
		return exclaimer{setup.Params.String("mark")}, nil
	}))
}
