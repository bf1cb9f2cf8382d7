package tagging_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/motjuste/motjuste"
	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/tasktest"
	"github.com/motjuste/motjuste/core/eval/tasks/tagging"
	"github.com/motjuste/motjuste/core/lang/tag/train"
	"github.com/motjuste/motjuste/internal/progress"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

const table = "tokens\tupos\txpos\tlemma\n" +
	"They guard the guard\tPRON VERB DET NOUN\tPRP VBP DT NN\tthey guard _ guard\n" +
	"The cook can cook\tDET ADJ AUX VERB\tDT JJ VB VB\tthe chef can _\n"

func open(t testing.TB) tasktest.Bench { return tasktest.New(t, tagging.Task(), motjuste.Open) }

func TestALemmaMatchesWithItsAccentsDecomposed(t *testing.T) {
	b := open(t)
	set := b.Load(tasktest.File(t, "own.tsv", "tokens\tupos\tlemma\ncafe\u0301\tNOUN\tcafe\u0301\n"), nil)
	tasktest.Want(t, b.Imported(set, "NOUN/NN/café"), map[string]float64{"lemma": 1})
}

func TestStarterAccuracy(t *testing.T) {
	testenv.Data(t, "ud-ewt/en_ewt-ud-dev.conllu")
	b := open(t)
	if got := b.Run(b.Load("ud-ewt", nil), "starter:tagger"); got["upos"] < .945 || got["lemma"] < .97 || got["coverage"] != 1 {
		t.Error("want UPOS of 0.945 and lemmas of 0.97")
	}
}

func TestBriefTrainingOnAFifthOfTheTreebank(t *testing.T) {
	testenv.Data(t, "ud-ewt/en_ewt-ud-train.conllu")
	b := open(t)
	set := b.Load("ud-ewt:train", nil)
	var fifth []int
	for i := 0; i < len(set.Items); i += 5 {
		fifth = append(fifth, i)
	}
	_, model := trained(t, set, fifth, 3)
	if got := open(t).Run(b.Load("ud-ewt:dev", nil), model); got["upos"] < .92 || got["xpos"] < .91 || got["lemma"] < .96 {
		t.Errorf("got %v", got)
	}
}

// trained returns a file of some items and a model that was trained on it.
func trained(t *testing.T, set *eval.Set, positions []int, epochs int) (treebank, model string) {
	t.Helper()
	dir := t.TempDir()
	treebank, err := set.Training(dir, positions)
	if err != nil {
		t.Fatal(err)
	}
	model = filepath.Join(dir, "tagger.pack")
	if err := train.Tagger(t.Context(), []string{treebank}, model, wordnettest.Open(t), train.Options{Epochs: epochs}); err != nil {
		t.Fatal(err)
	}
	return treebank, model
}

func TestOnlyWordsWithAValueCount(t *testing.T) {
	b := open(t)
	set := b.Load(tasktest.File(t, "own.tsv", table), nil)
	first := "PRON/PRP/they VERB/VBP/guard DET/DT/the NOUN/NN/guard"
	tasktest.Want(t, b.Imported(set, first, "DET/DT/the NOUN/NN/cook AUX/MD/can VERB/VB/cook"), map[string]float64{"upos": 7. / 8, "xpos": 6. / 8, "lemma": 5. / 6})
	tasktest.Want(t, b.Imported(set, "pron verb det noun", "DET|ADJ|AUX|NOUN"), map[string]float64{"upos": 7. / 8, "xpos": 0, "coverage": 1})
	tasktest.Want(t, b.Imported(set, first, "DET ADJ AUX"), map[string]float64{"upos": .5, "coverage": .5})
}

func TestTrainingAndImport(t *testing.T) {
	b := open(t)
	set := b.Load(tasktest.File(t, "own.tsv", table), nil)
	second, model := trained(t, set, []int{1}, 0)
	tasktest.Want(t, open(t).Run(b.Load(second, nil), model), map[string]float64{"upos": 1})

	content, err := os.ReadFile(second)
	if err != nil {
		t.Fatal(err)
	}
	outputs, recognised, err := set.Import(tasktest.File(t, "out.txt", strings.ReplaceAll(string(content), "sent_id = 2", "sent_id = 1")))
	if err != nil || !recognised || outputs[0].Answers != nil {
		t.Fatal(outputs, recognised, err)
	}
	tasktest.Want(t, tasktest.Metrics(b.Task, b.Table(set, outputs, true)), map[string]float64{"upos": .5, "lemma": .5, "coverage": .5})
	if _, _, err := set.Import(tasktest.File(t, "other.conllu", strings.ReplaceAll(string(content), "cook", "chef"))); err == nil {
		t.Error("another text was imported")
	}
	if _, recognised, _ := set.Import(tasktest.File(t, "lines.txt", "PRON VERB DET NOUN\n")); recognised {
		t.Error("plain lines were taken for CoNLL-U")
	}
}

func TestRefusals(t *testing.T) {
	b := open(t)
	b.Refuses("swords", nil, "ud-ewt")
	b.Refuses(tasktest.File(t, "short.jsonl", `{"tokens": ["It", "rains"], "tags": ["PRON"]}`), nil, ":1: 1 values of upos for 2 tokens")
	b.Refuses(tasktest.File(t, "bare.conllu", "1\tRain\t_\t_\t_\t_\t_\t_\t_\t_\n\n"), nil, "no tags")
}

func TestATagThatIsNotUniversalIsNamed(t *testing.T) {
	for content, want := range map[string]string{
		table: "",
		"tokens\tpos\nDogs bark\tNOUN VERB\nOwls hoot\tNNS VBP\n": `"NNS" in sentence 2`,
	} {
		var got string
		b := tasktest.New(t, tagging.Task(), func(opts core.Options) (*core.Workbench, error) {
			opts.Progress = func(event progress.Event) { got += event.Warning }
			return motjuste.Open(opts)
		})
		b.Load(tasktest.File(t, "own.tsv", content), nil)
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("got the warning %q, want %q", got, want)
		}
	}
}
