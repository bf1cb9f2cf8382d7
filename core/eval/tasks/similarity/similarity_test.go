package similarity_test

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/tasktest"
	"github.com/motjuste/motjuste/core/eval/tasks/similarity"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/ontology"
)

func TestUnknownPairsGetTheMedian(t *testing.T) {
	b := tasktest.New(t, similarity.WordTask(), motjuste.Open)
	set := b.Load(tasktest.File(t, "pairs.csv", "car,poem,1\ncar,road,2\ncar,truck,3\ncar,blorfle,4\n"), nil)
	if outputs := b.Answer(set, "ppmi"); outputs[3].Score != nil || *outputs[0].Score >= *outputs[2].Score {
		t.Errorf("got %+v", outputs)
	}
	table := b.Table(set, []eval.Output{{Score: new(10.)}, {Score: new(20.)}, {Score: new(60.)}, {}}, true)
	tasktest.Want(t, tasktest.Metrics(b.Task, table), map[string]float64{
		"coverage": .75, "spearman_known": 1, "spearman": 3 / math.Sqrt(5*4.5), "pearson": 35 / math.Sqrt(5*1475),
	})
	if cloud := b.Task.Measure(table).Curves()[0]; !slices.Equal(cloud.Y, []float64{10, 20, 60}) {
		t.Errorf("got %+v", cloud)
	}
	if got := tasktest.Metrics(b.Task, b.Table(set, make([]eval.Output, 4), true)); !math.IsNaN(got["spearman"]) {
		t.Errorf("no answers gave %v", got)
	}
	b.Refuses("stsb", nil, "simlex999, ws353, men, rg65")
	b.Refuses(tasktest.File(t, "flat.csv", "car,poem,1\ncar,road,1\n"), nil, "different scores")
}

func TestTwoLabelsGiveTheAreaUnderTheCurveAndBaselines(t *testing.T) {
	b := tasktest.New(t, similarity.TextTask(), motjuste.Open)
	set := b.Load(tasktest.File(t, "pairs.csv", "a,b,label\nx y z,z y x,0\nx y,u v,0\nx y z,X z,1\nx y,x y,1\n"), nil)
	outputs := []eval.Output{{Score: new(2.)}, {Score: new(1.)}, {Score: new(2.)}, {Score: new(3.)}}
	tasktest.Want(t, tasktest.Metrics(b.Task, b.Table(set, outputs, true)), map[string]float64{"auc": 3.5 / 4})
	for i, want := range [][]float64{{1, 0, 2. / 3, 1}, {1. / 3, 0, .8, 1}} {
		if got := set.Baselines[i]; !slices.EqualFunc(got.Outputs, want, func(o eval.Output, score float64) bool { return *o.Score == score }) {
			t.Errorf("%s does not give %v", got.Name, want)
		}
	}
}

func TestEveryPairOfPAWSIsRead(t *testing.T) {
	testenv.Data(t, "paws-wiki")
	if set := tasktest.New(t, similarity.TextTask(), motjuste.Open).Load("paws-wiki", nil); len(set.Items) != 8000 || len(set.Baselines) != 2 {
		t.Errorf("%d items and %d baselines", len(set.Items), len(set.Baselines))
	}
}

func TestCatalogueSets(t *testing.T) {
	testenv.Data(t, "simlex999")
	for _, c := range []struct {
		task  eval.Task
		sizes map[string]int
	}{
		{similarity.WordTask(), map[string]int{
			"simlex999": 999, "men": 2000, "rg65": 65,
			"ws353": 353, "ws353:set1": 153, "ws353:set2": 200, "ws353:similarity": 203, "ws353:relatedness": 252,
		}},
		{similarity.TextTask(), map[string]int{"stsb": 1500, "stsb:train": 5749, "lee2005": 1225}},
	} {
		b := tasktest.New(t, c.task, motjuste.Open)
		for data, size := range c.sizes {
			set := b.Load(data, nil)
			if got := b.Run(set, "ppmi"); len(set.Items) != size || !(got["spearman"] > .2) || got["coverage"] < .9 {
				t.Errorf("%s: %d items, %v", data, len(set.Items), got)
			}
			if data == "lee2005" && !slices.ContainsFunc(set.Items, func(item eval.Item) bool { return strings.Contains(item.Text, "£") }) {
				t.Error("the pound sign is lost")
			}
		}
	}
}

func TestOwnSynonymTest(t *testing.T) {
	b := tasktest.New(t, similarity.SynonymTask(), motjuste.Open)
	for name, content := range map[string]string{
		"bare.tsv":    "car\tautomobile\tpoem\tsalt\nhuge\tvast\tblue\tsour\nblorfle\tzest\tant\tbee\n",
		"named.csv":   "word,answer,distractors\ncar,automobile,poem; salt\nhuge,vast,blue; sour\nblorfle,zest,ant; bee\n",
		"letters.csv": "word,option1,option2,option3,answer\ncar,automobile,poem,salt,A\nhuge,blue,sour,vast,3\nblorfle,ant,bee,zest,Zest\n",
	} {
		set := b.Load(tasktest.File(t, name, content), nil)
		want := map[string]float64{"coverage": 2. / 3, "accuracy": 2. / 3, "corrected": 2. / 3}
		tasktest.Want(t, b.Run(set, "ppmi"), want)
		tasktest.Want(t, b.Imported(set, "Automobile.|poem", "c", "gusto"), want)
	}
	b.Refuses(tasktest.File(t, "bad.jsonl", `{"word": "car", "options": ["poem", "salt"], "answer": "auto"}`), nil, ":1: the answer")
	b.Refuses("rg65", nil, "give wordnet")
}

func TestGeneratedSynonymTest(t *testing.T) {
	b := tasktest.New(t, similarity.SynonymTask(), motjuste.Open)
	set := b.Load("", nil)
	lex, err := b.Env.Lexicon(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	model, err := b.Env.Ngram(t.Context(), "starter:ngram")
	if err != nil {
		t.Fatal(err)
	}
	synonyms := func(a, b string) bool {
		return slices.ContainsFunc(ontology.PartsOfSpeech[:], func(pos ontology.POS) bool {
			for _, sense := range lex.Senses(a, pos) {
				for _, member := range lex.Members(lex.Concept(sense)) {
					if lex.Lemma(member) == b {
						return true
					}
				}
			}
			return false
		})
	}
	var firsts, commonest []string
	for _, item := range set.Items {
		word, options, answer := item.Input[0].Value.(string), item.Input[1].Value.([]string), item.Gold[0].Value.(string)
		best := options[0]
		for _, option := range options {
			if synonyms(word, option) != (option == answer) || strings.Contains(word, option) || strings.Contains(option, word) {
				t.Errorf("%s: %v", word, options)
			}
			if model.Frequency(model.Word(option)) > model.Frequency(model.Word(best)) {
				best = option
			}
		}
		firsts, commonest = append(firsts, options[0]), append(commonest, best)
	}
	for name, guesses := range map[string][]string{"first": firsts, "commonest": commonest} {
		if got := b.Imported(set, guesses...)["accuracy"]; math.Abs(got-.25) > .05 {
			t.Errorf("the %s option scores %v", name, got)
		}
	}
	if got := b.Run(set, "ppmi"); len(set.Items) != 1000 || got["accuracy"] < .5 {
		t.Errorf("%d items, %v", len(set.Items), got)
	}
	if few := b.Load("wordnet", sdk.Params{"items": 5}); !reflect.DeepEqual(few.Items, set.Items[:5]) {
		t.Error("one seed gave two tests")
	}
	if b.Seed = 1; reflect.DeepEqual(b.Load("", sdk.Params{"items": 5}).Items, set.Items[:5]) {
		t.Error("two seeds gave one test")
	}
	b.Refuses("", sdk.Params{"items": 100000}, "yields only")
}
