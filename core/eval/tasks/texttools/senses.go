package texttools

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/options"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/sense"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
)

const lexiconExamples = "examples"

func sensesTask() eval.Task {
	return eval.Task{
		Name: "senses", Summary: "Choose among the lexicon's senses of a word in its passage", Kind: sdk.Similarity,
		Settings: []sdk.Param{{Name: "draw", Type: sdk.Int, Default: 2000, Range: &sdk.Range{Min: 1, Max: 100000}, Summary: "how many of the lexicon's examples to draw"}},
		Load:     loadSenses, Measure: kit.MeasureQuiz,
	}
}

// senseTest is words in their passages, each with the keys of its senses as options.
type senseTest struct {
	set       *eval.Set
	lex       *lexicon.Lexicon
	inflector *inflect.Inflector
	items     []sense.Item
	questions []options.Question
}

func loadSenses(ctx context.Context, env eval.Env, source eval.Source) (*eval.Set, error) {
	lex, err := env.Lexicon(ctx)
	if err != nil {
		return nil, err
	}
	t := &senseTest{set: &eval.Set{Name: lexiconExamples}, lex: lex, inflector: inflect.New(lex)}
	if source.Data == "" || source.Data == lexiconExamples {
		err = t.draw(source.Settings.Int("draw"), source.Seed)
	} else if t.set, _, err = kit.Open(ctx, env, source.Data, []string{lexiconExamples}); err == nil {
		err = t.read(t.set.Files[0])
	}
	if err != nil {
		return nil, err
	}
	t.set.Baseline = &eval.Baseline{Name: "first sense"}
	for _, q := range t.questions {
		t.set.Baseline.Outputs = append(t.set.Baseline.Outputs, eval.Output{Answers: []eval.Answer{{Text: q.Options[0]}}})
	}
	t.set.Score = t.score
	t.set.Answer = func(ctx context.Context, system string, seed int64, positions []int) ([]eval.Output, error) {
		ranked, err := sense.Rank(ctx, env.Comparer(system), kit.At(t.items, positions), sdk.Options{Seed: seed})
		if err != nil {
			return failAll(len(positions), err), ctx.Err()
		}
		outputs := make([]eval.Output, len(ranked))
		for i, meanings := range ranked {
			for _, m := range meanings {
				if m.Score != nil {
					outputs[i].Answers = append(outputs[i].Answers, eval.Answer{Text: m.Key, Score: *m.Score})
				}
			}
		}
		return outputs, nil
	}
	return t.set, nil
}

// add reports whether the word has the sense and at least one other.
func (t *senseTest) add(id string, span text.Span, right lexicon.Sense) bool {
	xpos := inflect.Tags(t.lex.Ontology().POS(t.lex.Concept(right)))[0]
	meanings := sense.Listed(t.lex, t.inflector, span, xpos)
	var q options.Question
	for _, m := range meanings {
		q.Options = append(q.Options, m.Key)
	}
	if q.Right = slices.Index(q.Options, t.lex.Key(right)); q.Right < 0 || len(meanings) < 2 {
		return false
	}
	t.items, t.questions = append(t.items, sense.Item{Span: span, Meanings: meanings}), append(t.questions, q)
	t.set.Items = append(t.set.Items, eval.Item{
		ID: id, Group: text.Fold(t.lex.Lemma(right)), Text: span.Text,
		Input: data.Fields{{Name: "passage", Value: span.Marked()}, {Name: "options", Value: q.Options}},
		Gold:  data.Fields{{Name: "sense", Value: q.Options[q.Right]}},
	})
	return true
}

// draw takes, for senses in a random order, the first example that has the sense's word.
func (t *senseTest) draw(n int, seed int64) error {
	concepts := t.lex.Ontology()
	for _, number := range rand.New(rand.NewPCG(uint64(seed), 0)).Perm(t.lex.Len()) {
		s := lexicon.Sense(number)
		lemma, pos := text.Fold(t.lex.Lemma(s)), concepts.POS(t.lex.Concept(s))
		for _, example := range concepts.Examples(t.lex.Concept(s)) {
			example = strings.Clone(example)
			var uses []text.Span
			for _, token := range text.Split(example).Tokens() {
				if slices.Contains(t.inflector.Lemmas(text.Fold(token.Text), pos), lemma) {
					uses = append(uses, text.Span{Text: example, Start: token.Start, End: token.End})
				}
			}
			if len(uses) == 1 && t.add(strings.Clone(t.lex.Key(s)), uses[0], s) {
				break
			}
		}
		if len(t.items) == n {
			break
		}
	}
	if len(t.items) == 0 {
		return fmt.Errorf("the lexicon has no %s of words with several senses; give a table with --data", lexiconExamples)
	}
	return nil
}

func (t *senseTest) read(path string) error {
	records, err := data.ReadTable(path, data.Column{Name: "passage", Aliases: []string{"text"}}, data.Column{Name: "sense", Aliases: []string{"key"}})
	for _, r := range records {
		span, err := text.Unmark(r.Text("passage"))
		if err != nil {
			return r.Errorf("%w", err)
		}
		if right, ok := t.lex.SenseByKey(r.Text("sense")); !ok || !t.add(r.ID(), span, right) {
			return r.Errorf("%.60q is not the key of one of several senses of %.60q; see them with: similarity sense", r.Text("sense"), span.Word())
		}
	}
	return err
}

func (t *senseTest) score(_ context.Context, outputs []eval.Output, imported bool) ([]eval.Scores, error) {
	scores := eval.Scores{Table: eval.Table{Columns: []string{eval.Answered, "credit", "chance"}}}
	for i, q := range t.questions {
		credit, chosen := q.Credit(outputs[i].Answers, imported, q.Find)
		scores.Table.Rows = append(scores.Table.Rows, []float64{eval.Flag(chosen != ""), credit, 1 / float64(len(q.Options))})
		scores.Shown = append(scores.Shown, chosen)
	}
	return []eval.Scores{scores}, nil
}
