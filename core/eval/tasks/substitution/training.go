package substitution

import (
	"context"
	"encoding/json"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/atomicfile"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
)

// WriteJudgements writes a set, such as "swords:dev", as the JSON Lines on which choice.ensemble trains.
func WriteJudgements(ctx context.Context, env eval.Env, name, path string) error {
	_, targets, lex, err := open(ctx, env, name)
	if err != nil {
		return err
	}
	return writeJudgements(ctx, env, lex, targets, path)
}

func open(ctx context.Context, env eval.Env, name string) (*eval.Set, []*target, *lexicon.Lexicon, error) {
	set, ref, err := kit.Open(ctx, env, name, Task().Data)
	if err != nil {
		return nil, nil, nil, err
	}
	lex, err := env.Lexicon(ctx)
	if err != nil {
		return nil, nil, nil, err
	}
	targets, err := read(ref.Set, set.Files, lex)
	return set, targets, lex, err
}

func tagged(ctx context.Context, env eval.Env, targets []*target) ([]text.Document, error) {
	docs := make([]text.Document, len(targets))
	for i, t := range targets {
		docs[i].Text = t.Text
	}
	return docs, env.Analyse(ctx, docs, text.Tags)
}

// writeJudgements writes a record for each substitute. As in scoring, every other word counts as rejected.
func writeJudgements(ctx context.Context, env eval.Env, lex *lexicon.Lexicon, targets []*target, path string) error {
	docs, err := tagged(ctx, env, targets)
	if err != nil {
		return err
	}
	inflector := inflect.New(lex)
	return atomicfile.Write(path, func(out io.Writer) error {
		for i, t := range targets {
			slot := t.slot(inflector, docs[i].Tokens())
			shares, recalled := t.gold.verdicts()
			shares["*"] = 0
			for _, word := range slices.Sorted(maps.Keys(shares)) {
				record := data.Fields{{Name: "text", Value: t.Marked()}, {Name: "substitute", Value: word}, {Name: "judgement", Value: shares[word]},
					{Name: "lemma", Value: slot.Lemma}, {Name: "xpos", Value: slot.XPOS}, {Name: "recalled", Value: recalled}}
				if err := json.NewEncoder(out).Encode(record); err != nil {
					return err
				}
			}
		}
		return nil
	})
}

func (j *judgements) verdicts() (map[string]float64, bool) { return maps.Clone(j.shares), false }

// verdicts takes a word that n people thought of to have the share n/(n+1).
func (r *responses) verdicts() (map[string]float64, bool) {
	shares := map[string]float64{}
	for _, word := range r.candidates {
		shares[word] = 0
	}
	for _, given := range r.written {
		shares[strings.TrimSpace(given.word)] = float64(given.count) / float64(given.count+1)
	}
	return shares, true
}
