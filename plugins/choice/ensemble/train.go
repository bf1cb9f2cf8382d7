package ensemble

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"

	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/lang/tag"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/parallel"
	"github.com/motjuste/motjuste/lexicon"
)

// The values of the setting "start".
const (
	auto      = "auto"
	fromModel = "model"
	afresh    = "afresh"
)

// enoughJudgements teach more than the starter model knows.
const enoughJudgements = 3000

// example is a judged substitute, described.
type example struct {
	row
	question int
	pair     string
	share    float64
	opinions []opinions
}

func train(ctx context.Context, t *sdk.Training) error {
	c := &chooser{panel: panel{t.Host, t.Params.Strings("choosers")}, model: &model{}}
	var err error
	if c.sources, err = openSources(t.Setup); err != nil {
		return err
	}
	questions, err := c.readQuestions(ctx, t)
	if err != nil {
		return err
	}
	gaps := slices.DeleteFunc(slices.Clone(questions), func(q *question) bool { return !q.isGap() })
	examples, err := c.describeAll(ctx, slices.DeleteFunc(questions, (*question).isGap))
	if err != nil {
		return err
	}
	if len(examples)+len(gaps) == 0 {
		return errors.New("there are no judgements; give a table with the columns text, substitute and judgement")
	}
	start := t.Settings.String("start")
	if start == auto {
		start = map[bool]string{true: afresh, false: fromModel}[len(examples) >= enoughJudgements]
	}
	if c.model, err = startingModel(t.Params.String("model"), start, len(gaps) >= enoughJudgements); err != nil {
		return err
	}
	t.Progress.Step("learning from "+strconv.Itoa(len(examples))+" substitutes and "+strconv.Itoa(len(gaps))+" gaps", 0, 0)
	if start == afresh {
		err = c.learnAfresh(ctx, examples, uint64(t.Settings.Int("seed")))
	} else {
		c.adjust(examples, true)
	}
	if err != nil {
		return err
	}
	c.learnGaps(gaps)
	return c.saveTrained(t, start)
}

// startingModel keeps of the strategy's model what training will not learn afresh.
func startingModel(path, start string, enoughGaps bool) (*model, error) {
	blank := (&model{weights: weights{Gap: make([]float32, gapFeatures), Adjust: make([]float32, features+1)}}).clone()
	if start == afresh && enoughGaps {
		return blank, nil
	}
	if path == "" {
		return nil, errors.New("there is no model to start from; give 3,000 judgements or more, and a treebank with as many gaps")
	}
	old, err := openModel(path)
	if err != nil {
		return nil, err
	}
	if start == fromModel {
		return old.clone(), nil
	}
	copy(blank.Gap, old.Gap)
	return blank, nil
}

func (c *chooser) saveTrained(t *sdk.Training, start string) error {
	sources, err := pack.Sources(t.Corpus...)
	if err != nil {
		return err
	}
	if start == fromModel {
		earlier, err := pack.Check(t.Params.String("model"))
		if err != nil {
			return err
		}
		sources = append(earlier.Sources, sources...)
	}
	return c.save(t.Out, pack.Provenance{Sources: sources, Settings: map[string]string{
		"start": start, "seed": strconv.Itoa(t.Settings.Int("seed")), "thesaurus": strconv.FormatBool(c.labelled),
	}})
}

func (k *sources) readQuestions(ctx context.Context, t *sdk.Training) (questions []*question, err error) {
	path, err := t.AnalysisModel("tagger")
	if err != nil {
		return nil, err
	}
	tagger, err := tag.Open(path, k.Lexicon)
	if err != nil {
		return nil, err
	}
	defer tagger.Close()
	for _, path := range t.Corpus {
		var more []*question
		if info, _ := os.Stat(path); info != nil && info.IsDir() {
			return nil, fmt.Errorf("%s is a folder; the ensemble learns from judgements, so name each table or CoNLL-U file", path)
		} else if conllu.IsFile(path) {
			more, err = k.readTreebank(ctx, t, path, tagger)
		} else {
			more, err = k.readJudgements(path, tagger)
		}
		if err != nil {
			return nil, err
		}
		questions = append(questions, more...)
	}
	return questions, nil
}

// readTreebank takes only the text, since gaps are later met with the tagger's tags.
func (k *sources) readTreebank(ctx context.Context, t *sdk.Training, path string, tagger *tag.Tagger) ([]*question, error) {
	sentences, err := conllu.ReadFiles(ctx, t.Progress, path)
	if err != nil {
		return nil, err
	}
	docs, err := parallel.Map(ctx, sentences, func(sentence conllu.Sentence) text.Document {
		doc := text.Document{Text: conllu.Document(sentence).Text}
		tagger.Tag(&doc)
		return doc
	})
	return k.generateGaps(docs), err
}

// describeAll gives the features of every judged substitute.
func (c *chooser) describeAll(ctx context.Context, questions []*question) ([]example, error) {
	items := make([]sdk.ChoiceItem, len(questions))
	for i, q := range questions {
		items[i] = q.item()
	}
	heard, err := c.consult(ctx, items, 0, func(i int, heard []advice) []*field {
		return []*field{c.field(questions[i].slot, heard[0].lemmas(), questions[i].lemmas)}
	})
	for _, h := range heard {
		err = cmp.Or(err, h.err)
	}
	if err != nil {
		return nil, err
	}
	described, err := parallel.Map(ctx, positions(len(items)), func(i int) (examples []example) {
		q, advice := questions[i], heard[i].slots[0]
		f := c.field(q.slot, advice.lemmas(), q.lemmas)
		for j, candidate := range f.candidates {
			verdict := cmp.Or(q.verdicts[lexicon.Fold(candidate.lemma)], q.verdicts[everyOther])
			if verdict == nil || candidate.lemma == q.slot.Lemma {
				continue
			}
			e := example{row: f.rows[j], question: i, pair: pairKey(f.target, candidate.lemma), share: verdict.share()}
			e.row[atRecalled] = generic.Flag[float32](q.recalled)
			for _, t := range advice {
				e.opinions = append(e.opinions, t.of(candidate.lemma))
			}
			examples = append(examples, e)
		}
		return examples
	})
	return slices.Concat(described...), err
}
