package core

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/eval/tasks/attachment"
	"github.com/motjuste/motjuste/core/eval/tasks/substitution"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/ngram/estimate"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/starter"
	"github.com/motjuste/motjuste/internal/pack"
)

// starterSteps lists the starter models in the order in which they can be trained.
func (w *Workbench) starterSteps(ctx context.Context, paths []string) ([]starterStep, error) {
	texts, err := corpus.Open(paths...)
	if err != nil {
		return nil, err
	}
	sources, err := texts.Sources()
	if err != nil {
		return nil, err
	}
	treebank, err := w.Library().Path(ctx, "ud-ewt", "en_ewt-ud-train.conllu")
	if err != nil {
		return nil, err
	}
	lexicon, err := w.lexiconPath.get(ctx)
	if err != nil {
		return nil, err
	}
	files, err := pack.Sources(lexicon, treebank)
	if err != nil {
		return nil, err
	}
	triples := []string{starter.Override(w.home, allTriples)}
	// byPlugin is a step that a strategy's plugin trains, with its default settings but for those in starterSettings.
	byPlugin := func(name string, kind Kind, strategy string, from []string, inputs []any, uses ...string) starterStep {
		info, _ := w.host.Describe(ctx, kind, strategy) // a failure is reported by training
		for _, setting := range info.TrainParams {
			inputs = append(inputs, setting.Name, setting.Default)
		}
		settings := starterSettings(name)
		return starterStep{name, append(inputs, settings), uses, func(out string) error {
			return w.TrainStrategy(ctx, string(kind)+"."+strategy, Training{from, out}, settings)
		}}
	}
	words := []any{sources, files[0]}
	return []starterStep{
		{"tagger", []any{files}, nil, func(out string) error {
			return w.TrainTagger(ctx, Training{[]string{treebank}, out}, 0)
		}},
		{"ngram", []any{sources, estimate.Starter()}, nil, func(out string) error {
			return w.TrainNgram(ctx, Training{paths, out}, estimate.Starter())
		}},
		byPlugin("ppmi", sdk.Similarity, "ppmi", paths, words),
		byPlugin("lsa", sdk.Similarity, "lsa", paths, words),
		byPlugin("disco", sdk.Similarity, "disco", paths, words),
		byPlugin("cooc", sdk.Choice, "pmi", paths, words),
		byPlugin("contexts", sdk.Choice, "distributional", paths, words),
		{"relation", words, []string{"ppmi"}, func(out string) error {
			return w.TrainRelation(ctx, Training{paths, out}, RelationOptions{})
		}},
		{"style", words, []string{"ppmi"}, func(out string) error {
			return w.TrainStyle(ctx, Training{paths, out}, StyleOptions{})
		}},
		{"parser", []any{files}, []string{"ppmi"}, func(out string) error {
			return w.TrainParser(ctx, Training{[]string{treebank}, out}, ParserOptions{Vectors: StarterVectors})
		}},
		{allTriples, []any{sources}, []string{"tagger", "parser"}, func(out string) error {
			return w.TrainTriples(ctx, Training{paths, out}, TripleLimits{})
		}},
		byPlugin("assoc", sdk.ParseRank, "trigram", triples, nil, allTriples),
		byPlugin("lda", sdk.ParseRank, "lda", triples, nil, allTriples),
		byPlugin("lin", sdk.Similarity, "lin", triples, nil, allTriples),
		byPlugin("fergus", sdk.Paraphrase, "fergus", []string{treebank}, []any{files}, "assoc"),
		{"phrases", []any{sources, files[0], starterSettings("phrases")}, []string{"tagger", "parser", "relation"}, func(out string) error {
			aligned, err := w.Library().Path(ctx, "onestop", "ADV-ELE.txt")
			if err != nil {
				return err
			}
			return w.TrainStrategy(ctx, "paraphrase.phrasal", Training{append(slices.Clip(paths), aligned), out}, starterSettings("phrases"))
		}},
		{"maxent", []any{files}, []string{"ngram", "ppmi", "assoc", "lda"}, func(out string) error {
			return w.trainStarterRanker(ctx, treebank, out)
		}},
		{"ensemble", []any{files}, []string{"tagger", "ngram", "ppmi", "lin", "assoc", "relation", "cooc", "contexts", "style"}, func(out string) error {
			return w.trainStarterChooser(ctx, treebank, out)
		}},
	}, nil
}

// starterSettings keep a model small enough to embed, and its rules modern and sure.
func starterSettings(model string) map[string]string {
	switch model {
	case "lsa":
		return map[string]string{"vocabulary": "26000"}
	case "phrases":
		return map[string]string{"method": "parallel,comparable,dirt", "min_score": "0.7", "dated": "bible*,fiction*", "dirt_files": "oanc*,openstax*,wikipedia-02*"}
	}
	return nil
}

// trainStarterRanker adds the labelled quadruples of rrr-ppattach to the treebank.
func (w *Workbench) trainStarterRanker(ctx context.Context, treebank, out string) error {
	quadruples, err := w.Library().Path(ctx, "rrr-ppattach", "training")
	if err != nil {
		return err
	}
	lex, err := w.lexicon.get(ctx)
	if err != nil {
		return err
	}
	trees := filepath.Join(filepath.Dir(out), "quadruples.conllu")
	if err := attachment.WriteTreebank(quadruples, trees, lex); err != nil {
		return err
	}
	defer os.Remove(trees)
	return w.TrainStrategy(ctx, "parserank.maxent", Training{[]string{treebank, trees}, out}, nil)
}

// trainStarterChooser learns to replace words from people's judgements, and to fill gaps from the treebank.
func (w *Workbench) trainStarterChooser(ctx context.Context, treebank, out string) error {
	var paths []string
	for _, set := range []string{"swords:dev", "ls07:trial"} {
		path := filepath.Join(filepath.Dir(out), strings.ReplaceAll(set, ":", "-")+".jsonl")
		if err := substitution.WriteJudgements(ctx, w.Env(), set, path); err != nil {
			return err
		}
		defer os.Remove(path)
		paths = append(paths, path)
	}
	return w.TrainStrategy(ctx, "choice.ensemble", Training{append(paths, treebank), out}, nil)
}
