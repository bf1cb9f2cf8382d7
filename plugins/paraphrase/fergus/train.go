package fergus

import (
	"context"
	"fmt"

	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/plugins/paraphrase/fergus/order/fit"
)

var format = pack.Format{Kind: "FERGUS model", Version: 1, Remedy: "make one with `motjuste train paraphrase.fergus --corpus FILE.conllu`"}

func trainParams() []sdk.Param {
	return []sdk.Param{
		{Name: "epochs", Type: sdk.Int, Default: 6, Range: &sdk.Range{Min: 1, Max: 1000}, Summary: "passes over the treebank"},
		{Name: "seed", Type: sdk.Int, Default: 1, Summary: "fixes the starting weights and the order of the sentences"},
	}
}

func train(ctx context.Context, t *sdk.Training) error {
	sentences, err := conllu.ReadFiles(ctx, t.Progress, t.Corpus...)
	if err != nil {
		return err
	}
	var trees []conllu.Unordered
	for _, s := range sentences {
		if tree, err := conllu.Unorder(s); err == nil {
			trees = append(trees, tree)
		}
	}
	if len(trees) < len(sentences) {
		t.Progress.Warn("left out %d of %d sentences, which have no whole tree", len(sentences)-len(trees), len(sentences))
	}
	w := pack.NewWriter(format)
	w.Provenance.Settings = map[string]string{}
	for name, value := range t.Settings {
		w.Provenance.Settings[name] = fmt.Sprint(value)
	}
	if w.Provenance.Sources, err = pack.Sources(t.Corpus...); err != nil {
		return err
	}
	model, err := fit.Model(ctx, trees, fit.Options{Epochs: t.Settings.Int("epochs"), Seed: uint64(t.Settings.Int("seed")), Progress: t.Progress})
	if err != nil {
		return err
	}
	model.Put(w)
	if err := trainDeep(ctx, t, trees, w); err != nil {
		return err
	}
	return w.Save(t.Out)
}
