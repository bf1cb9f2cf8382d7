package taxonomy_test

import (
	"os"
	"testing"

	"github.com/motjuste/motjuste"
	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/tasktest"
	"github.com/motjuste/motjuste/core/eval/tasks/taxonomy"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/cluster"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
	"github.com/motjuste/motjuste/ontology"
)

func TestMain(m *testing.M) {
	motjuste.ServeIfPlugin()
	os.Exit(testenv.Run(m))
}

func TestTargets(t *testing.T) {
	for _, task := range taxonomy.Tasks() {
		bench := tasktest.New(t, task, motjuste.Open)
		for _, name := range []string{"check", "dev"} {
			set := bench.Load(name, nil)
			if name == "check" && len(set.Items) != 50 {
				t.Errorf("%s has %d check items", task.Name, len(set.Items))
			}
			got := bench.Run(set, "specificity")["accuracy"]
			baseline := tasktest.Metrics(task, bench.Table(set, set.Baseline.Outputs, false))["accuracy"]
			if got < 0.8 || baseline > 0.55 {
				t.Errorf("%s on %s: %.2f right, and the baseline %.2f", task.Name, name, got, baseline)
			}
		}
	}
}

// asked returns the words that a built-in set asks about.
func asked(t *testing.T, file string) map[string]bool {
	t.Helper()
	records, err := data.ReadTable("items/"+file+".tsv", data.Column{Name: "word", Aliases: []string{"text"}})
	if err != nil {
		t.Fatal(err)
	}
	words := map[string]bool{}
	for _, record := range records {
		if span, err := text.Unmark(record.Text("word")); err == nil {
			words[span.Word()] = true
		} else {
			words[record.Text("word")] = true
		}
	}
	return words
}

func TestCheckItemsAreOutsideTheClustersAndTheDevelopmentSets(t *testing.T) {
	lex := wordnettest.Open(t)
	for _, file := range []string{"kinds", "levels", "texts"} {
		developed := asked(t, file+"-dev")
		for word := range asked(t, file+"-check") {
			if developed[word] {
				t.Errorf("%s: %q is in the development set too", file, word)
			}
			for _, sense := range lex.Senses(word, ontology.Noun) {
				if cluster.Of(lex, sense).Written {
					t.Errorf("%s: %s is in a written cluster", file, lex.Key(sense))
				}
			}
		}
	}
}

func TestOwnItems(t *testing.T) {
	bench := tasktest.New(t, taxonomy.KindTask(), motjuste.Open)
	set := bench.Load(tasktest.File(t, "mine.csv", "\ufeffWord;Broader;Kind\r\ncollie;dog;Yes\r\npuppy;dog;yes\r\nkitten;cat;no\r\nblorp;dog;no\r\n"), nil)
	tasktest.Want(t, bench.Run(set, "lexicon"), map[string]float64{"coverage": 0.75, "accuracy": 0.5, "yes": 0.5, "no": 0.5})
	bench.Refuses(tasktest.File(t, "bad.tsv", "word\tbroader\tkind\ncollie\tdog\tmaybe\n"), nil, `bad.tsv:2: "maybe" is not one of yes, no`)
	tasktest.New(t, taxonomy.LevelTask(), motjuste.Open).Refuses(tasktest.File(t, "bad.tsv", "word\tlevel\ncollie\tbelow\n"), nil, `bad.tsv:2: give the word's basic-level term`)
}
