// Package sdk is all that a Go plugin for motjuste needs.
//
// A plugin is a program that answers one kind of question. It implements that
// kind's interface, describes itself, and calls [Serve]:
//
//	kind        interface      constructor
//	choice      Chooser        ChoicePlugin
//	paraphrase  Paraphraser    ParaphrasePlugin
//	similarity  Comparer       SimilarityPlugin
//	parserank   ParseRanker    ParseRankPlugin
//
// This is a whole plugin:
//
//	type exclaimer struct{ mark string }
//
//	func (e exclaimer) Paraphrase(ctx context.Context, docs []sdk.Document, opts sdk.Options) ([]sdk.ParaphraseResult, error) {
//		return sdk.Each(ctx, docs, func(doc sdk.Document) sdk.ParaphraseResult {
//			text := strings.TrimSuffix(doc.Text, ".") + e.mark
//			return sdk.ParaphraseResult{Candidates: []sdk.Candidate{{Text: text, Score: 1, Explanation: opts.Why("exclaimed", 1)}}}
//		})
//	}
//
//	func main() {
//		desc := sdk.Description{
//			Name: "exclaim", Version: "1.0.0", Summary: "Exclaims", Inputs: []sdk.Input{sdk.InputText},
//			Params: []sdk.Param{{Name: "mark", Type: sdk.String, Default: "!", Summary: "what ends the text"}},
//		}
//		sdk.Serve(sdk.ParaphrasePlugin(desc, func(_ context.Context, setup *sdk.Setup) (sdk.Paraphraser, error) {
//			return exclaimer{setup.Params.String("mark")}, nil
//		}))
//	}
//
// A table in a config file makes a strategy of it. Several tables with the same
// command share one process:
//
//	[paraphrase.excited]
//	command = ["./exclaim"]
//	mark = "!!"
//
// # What the host does for a plugin
//
// It checks the config against the [Description], so [Params] are complete and in
// range. It analyses each document as far as Description.Needs says. Through
// [Setup] it offers the lexicon, and every other strategy by name. It passes the
// progress of [Plugin.WithTraining] to the user. Whatever the plugin prints goes to
// the host's log, and the last lines appear in the report of a crash.
//
// # What a plugin owes the host
//
// Methods are called concurrently, each with a batch, and return one result for
// each item, in order, with finite scores. A result must not depend on the rest of
// its batch, which the host may split or send again. Offsets count bytes, and text
// may be invalid UTF-8. Call other strategies with the context of the call being
// served, and once for the batch, since each call is two round trips.
package sdk
