package phrasal

import (
	"context"
	"fmt"
	"strings"

	"github.com/motjuste/motjuste/core/lang/parse"
	"github.com/motjuste/motjuste/core/lang/tag"
	"github.com/motjuste/motjuste/core/model/phrase"
	"github.com/motjuste/motjuste/core/model/phrase/acquire"
	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/pack"
)

func trainParams() []sdk.Param {
	return []sdk.Param{
		{Name: "method", Type: sdk.String, Default: strings.Join(acquire.Methods(), ","), Summary: "the methods to use, with commas between"},
		{Name: "min_score", Type: sdk.Float, Default: 0.5, Range: &sdk.Range{Max: 1}, Summary: "the lowest score that is kept"},
		{Name: "dated", Type: sdk.String, Default: "", Summary: `files whose wording is no guide to today's, such as "bible*,fiction*"`},
		{Name: "dirt_files", Type: sdk.String, Default: "*", Summary: "the files of running text that dirt reads, likewise"},
	}
}

func train(ctx context.Context, t *sdk.Training) error {
	in, err := acquire.List(t.Corpus)
	if err != nil {
		return err
	}
	list := func(name string) []string {
		return strings.FieldsFunc(t.Settings.String(name), func(r rune) bool { return r == ',' || r == ' ' })
	}
	opts := acquire.Options{
		Progress: t.Progress, Methods: list("method"), MinScore: t.Settings.Float("min_score"), Dated: list("dated"), DirtFiles: list("dirt_files"),
	}
	if opts.Lexicon, err = t.Lexicon(); err != nil {
		return err
	}
	if opts.Tagger, err = openAnalysis(t, "tagger", func(path string) (*tag.Tagger, error) { return tag.Open(path, opts.Lexicon) }); err != nil {
		return err
	}
	defer opts.Tagger.Close()
	if opts.Parser, err = openAnalysis(t, "parser", parse.Open); err != nil {
		return err
	}
	defer opts.Parser.Close()
	if opts.Relations, err = openAnalysis(t, "relations", relation.Open); err != nil {
		return err
	}
	defer opts.Relations.Close()
	rules, err := acquire.Rules(ctx, in, opts)
	if err != nil {
		return err
	}
	provenance := pack.Provenance{Settings: map[string]string{}}
	for name, value := range t.Settings {
		provenance.Settings[name] = fmt.Sprint(value)
	}
	if provenance.Sources, err = pack.Sources(in.All()...); err != nil {
		return err
	}
	t.Progress.Step(fmt.Sprintf("writing %d rules", len(rules)), 0, 0)
	return phrase.Save(t.Out, rules, provenance)
}

func openAnalysis[M any](t *sdk.Training, key string, open func(path string) (*M, error)) (*M, error) {
	path, err := t.AnalysisModel(key)
	if err != nil {
		return nil, err
	}
	return open(path)
}
