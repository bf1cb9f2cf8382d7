package paraphrase_test

import (
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/motjuste/motjuste"
	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/paraphrase"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

func TestMain(m *testing.M) {
	motjuste.ServeIfPlugin()
	os.Exit(testenv.Run(m))
}

func write(t testing.TB, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func tryLoad(t testing.TB, ref string, changes sdk.Params) (*eval.Set, error) {
	t.Helper()
	wordnettest.Path(t)
	bench, err := motjuste.Open(core.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = bench.Close() })
	settings := sdk.Params{}
	for _, setting := range paraphrase.Task().Settings {
		settings[setting.Name] = setting.Default
	}
	maps.Copy(settings, changes)
	return paraphrase.Task().Load(t.Context(), bench.Env(), eval.Source{Data: ref, Settings: settings})
}

func load(t testing.TB, ref string, changes sdk.Params) *eval.Set {
	t.Helper()
	set, err := tryLoad(t, ref, changes)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func score(t testing.TB, set *eval.Set, imported bool, outputs ...eval.Output) []eval.Scores {
	t.Helper()
	rows, err := set.Score(t.Context(), outputs, imported)
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

func says(texts ...string) (output eval.Output) {
	for _, text := range texts {
		output.Answers = append(output.Answers, eval.Answer{Text: text})
	}
	return output
}

// metricsOf also gives the coverage.
func metricsOf(row eval.Scores) map[string]float64 {
	measure, whole := paraphrase.Task().Measure(row.Table), row.Table.Whole()
	values := map[string]float64{"coverage": row.Table.Sums(whole)[0] / float64(len(whole))}
	for i, value := range measure.Of(whole) {
		values[measure.Metrics[i].Name] = value
	}
	return values
}

func expect(t *testing.T, row eval.Scores, variant string, want map[string]float64) {
	t.Helper()
	got := metricsOf(row)
	maps.DeleteFunc(got, func(name string, _ float64) bool { _, wanted := want[name]; return !wanted })
	if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0, 1e-6)); diff != "" || row.Variant != variant {
		t.Errorf("row %q, want %q:\n%s", row.Variant, variant, diff)
	}
}

func TestRowsWithAndWithoutGuards(t *testing.T) {
	const source, good, wrongNumber, negated = "She bought two cars.", "She purchased two cars.", "She bought three cars.", "She never bought two cars."
	set := load(t, write(t, "own.txt", strings.Repeat(source+"\n", 8)), nil)
	outputs := []eval.Output{says(good, negated), says(wrongNumber, good), says(negated, wrongNumber), says(""), says(source), {Declined: true}, {Error: "crashed"}, {}}
	given := []string{good, wrongNumber, negated, "", source, source, "", ""}
	guarded := []string{good, good, source, source, source, source, "", ""}
	rows := score(t, set, false, outputs...)
	if diff := cmp.Diff([][]string{guarded, given}, [][]string{rows[0].Shown, rows[1].Shown}); diff != "" {
		t.Error(diff)
	}
	expect(t, rows[0], "", map[string]float64{
		"coverage": 3.0 / 8, "changed": 2.0 / 8, "rejected": 3.0 / 8,
		"rejected_number": 1.0 / 8, "rejected_negation": 1.0 / 8, "rejected_empty": 1.0 / 8, "rejected_name": 0,
	})
	expect(t, rows[1], "no guards", map[string]float64{"coverage": 4.0 / 8, "changed": 3.0 / 8, "rejected": 3.0 / 8})

	rows = score(t, set, true, outputs...)
	given[5] = "" // a file's blank is an empty text
	if diff := cmp.Diff([][]string{given, guarded}, [][]string{rows[0].Shown, rows[1].Shown}); diff != "" {
		t.Error(diff)
	}
	expect(t, rows[0], "", map[string]float64{"coverage": 4.0 / 8, "changed": 3.0 / 8, "rejected_empty": 2.0 / 8})
	expect(t, rows[1], "guarded", map[string]float64{"coverage": 3.0 / 8, "changed": 2.0 / 8, "rejected": 4.0 / 8})
}

const pairs = "source\treference\nShe bought a big house by the river.\tShe purchased a large house by the river.\nThe film starts at noon.\tThe movie begins at noon.\n"

func TestMetrics(t *testing.T) {
	set := load(t, write(t, "pairs.tsv", pairs), sdk.Params{"alpha": 0.7})
	copied := score(t, set, false, set.Baseline.Outputs...)
	if len(copied) != 1 {
		t.Fatalf("the baseline has %d rows", len(copied))
	}
	// Of the sources' 15 words, 13 pairs, 11 triples and 9 runs of four, the references have 11, 6, 4 and 2.
	overlap := math.Pow(11.0/15*6/13*4/11*2/9, 0.25)
	expect(t, copied[0], "", map[string]float64{
		"coverage": 1, "bleu": overlap, "self_bleu": 1, "ibleu": 0.7*overlap - 0.3, "pinc": 0, "changed": 0, "fluency": 1, "meaning": 1, "rejected": 0,
	})
	perfect := score(t, set, true, says("She purchased a large house by the river."), says("The movie begins at noon."))[0]
	expect(t, perfect, "", map[string]float64{"bleu": 1, "chrf": 1, "sari": 1, "self_bleu": overlap, "ibleu": 0.7 - 0.3*overlap, "changed": 1})
	expect(t, score(t, set, true, eval.Output{}, says(""))[0], "", map[string]float64{"coverage": 0, "bleu": 0, "chrf": 0, "pinc": 0, "meaning": 0})

	salad := metricsOf(score(t, set, true, says("Onion the of swims purple a."), says("Zxqv."))[0])
	if good := metricsOf(perfect); salad["fluency"] > good["fluency"]/2 || salad["meaning"] > good["meaning"]/2 {
		t.Errorf("word salad scores %v, and the references %v", salad, good)
	}
	if ratio := metricsOf(copied[0])["perplexity"] / salad["perplexity"]; math.Abs(ratio-salad["fluency"]) > 1e-12 {
		t.Errorf("fluency is %v, and the ratio of perplexities %v", salad["fluency"], ratio)
	}
}

func TestMetricsOffered(t *testing.T) {
	for _, test := range []struct {
		content  string
		settings sdk.Params
		rows     int
		want     string
	}{
		{pairs, nil, 2, "ibleu bleu chrf sari pinc self_bleu changed perplexity fluency meaning rejected"},
		{pairs, sdk.Params{"metrics": "overlap"}, 1, "ibleu bleu chrf sari pinc self_bleu changed"},
		{"One.\nTwo.\n", sdk.Params{"meaning": ""}, 2, "pinc self_bleu changed perplexity fluency rejected"},
	} {
		rows := score(t, load(t, write(t, "own.txt", test.content), test.settings), true, says("A."), says("B."))
		var names []string
		for _, metric := range paraphrase.Task().Measure(rows[0].Table).Metrics {
			if !metric.Minor {
				names = append(names, metric.Name)
			}
		}
		if got := strings.Join(names, " "); got != test.want || len(rows) != test.rows {
			t.Errorf("%v: %d rows of %s", test.settings, len(rows), got)
		}
	}
}

func TestAnswer(t *testing.T) {
	set := load(t, write(t, "own.txt", "Of the.\nNever asked.\nShe bought an apple.\n"), nil)
	outputs, err := set.Answer(t.Context(), "lexical", 0, []int{2, 0})
	if err != nil || len(outputs) != 2 || len(outputs[0].Answers) == 0 {
		t.Fatal(outputs, err)
	}
	if outputs[0].Answers[0].Text != "She purchased an apple." || outputs[0].Declined || !outputs[1].Declined {
		t.Errorf("%+v", outputs)
	}
}

func TestOwnFiles(t *testing.T) {
	const source = `Well, "yes", he said.`
	references := data.Fields{{Name: "references", Value: []string{"He agreed.", "He said so."}}}
	for name, test := range map[string]struct {
		content string
		gold    data.Fields
	}{
		"plain.txt":  {"\ufeff\r\n" + source + " \r\n\r\n", nil},
		"plain":      {source, nil},
		"one.tsv":    {source + "\n", nil},
		"tabbed.txt": {source + "\tHe agreed.\tHe said so.\n", references},
		"named.txt":  {"Reference1,Source,Reference2\nHe agreed.,\"Well, \"\"yes\"\", he said.\",He said so.\n", references},
		"titled.tsv": {"My pairs\n\nsource\tref1\tref2\n" + source + "\tHe agreed.\tHe said so.\n", references},
		"fenced.txt": {"```\n" + source + "\tHe agreed.\tHe said so.\n```\n", references},
		"array.json": {"[\n  {\n" + `"source": "Well, \"yes\", he said."}]`, nil},
		"own.jsonl":  {`{"source": "Well, \"yes\", he said.", "references": ["He agreed.", "He said so."]}`, references},
	} {
		want := []eval.Item{{ID: "1", Input: data.Fields{{Name: "source", Value: source}}, Gold: test.gold, Text: source}}
		if diff := cmp.Diff(want, load(t, write(t, name, test.content), nil).Items); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestSentencesThatLookLikeTables(t *testing.T) {
	for _, first := range []string{"Text, as they say, is cheap.", "[Laughter] Thank you.", "{name} has left.", `"Hello," she said.`, "# 1 is the best, by far."} {
		items := load(t, write(t, "own.txt", first+"\nSo, it ends, at last.\n"), nil).Items
		if len(items) != 2 || items[0].Text != first || items[1].Gold != nil {
			t.Errorf("%s: %v", first, items)
		}
	}
}

func TestRefusals(t *testing.T) {
	for content, want := range map[string]string{
		"\n \n":                               "own.txt: there is nothing to paraphrase",
		"Fine.\nCaf\xe9.\n":                   "own.txt:2: the text is not UTF-8",
		strings.Repeat("long ", 60_000):       "own.txt:1: a text has 300000 bytes",
		"source\treference\nA.\tB.\nC.\t\n":   "own.txt:3: there is no reference, though line 2 has one",
		"source\treference\nA.\t\nC.\tD.\n\n": "own.txt:2: there is no reference, though line 3 has one",
	} {
		if _, err := tryLoad(t, write(t, "own.txt", content), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	_, err := load(t, write(t, "own.txt", "Short."), nil).Score(t.Context(), []eval.Output{says(strings.Repeat("long ", 60_000))}, true)
	if err == nil || !strings.Contains(err.Error(), "item 1: a text has 300000 bytes") {
		t.Errorf("a huge output gives %v", err)
	}
}

// The expected scores are sacreBLEU 2.5.1's for the sources against the references.
func TestCatalogueSets(t *testing.T) {
	testenv.Data(t, "wmt21-multiref")
	overlap := sdk.Params{"metrics": "overlap"}
	news := load(t, "wmt21-multiref", overlap)
	expect(t, score(t, news, false, news.Baseline.Outputs...)[0], "", map[string]float64{"bleu": 0.2801224, "chrf": 0.5649840})
	groups := map[string]int{}
	for _, item := range news.Items {
		groups[item.Group]++
	}
	if len(groups) != 150 || groups[news.Items[0].Group] != 20 || news.Items[19].Group != news.Items[0].Group || news.Items[1000].ID != "de-1" {
		t.Errorf("%d groups; item 1000 is %s", len(groups), news.Items[1000].ID)
	}

	turk := load(t, "turkcorpus", overlap)
	untidy := slices.IndexFunc(turk.Items, func(item eval.Item) bool {
		return strings.Contains(item.Text, " , ") || len(item.Gold[0].Value.([]string)) != 8
	})
	if len(turk.Items) != 2000 || untidy >= 0 {
		t.Errorf("%d items; the first untidy one is %d", len(turk.Items), untidy)
	}
	// chrF ignores spaces, so the file as it stands gives nearly the same.
	if got := metricsOf(score(t, turk, false, turk.Baseline.Outputs...)[0])["chrf"]; math.Abs(got-0.98002) > 1e-4 {
		t.Errorf("chrF is %v", got)
	}
}

func BenchmarkScoreAndResample(b *testing.B) {
	testenv.Data(b, "wmt21-multiref")
	set := load(b, "wmt21-multiref", nil)
	var outputs []eval.Output
	for _, item := range set.Items {
		outputs = append(outputs, says(item.Gold[0].Value.([]string)...))
	}
	table := score(b, set, true, outputs...)[0].Table
	b.Run("score", func(b *testing.B) {
		for b.Loop() {
			score(b, set, true, outputs...)
		}
	})
	b.Run("resample", func(b *testing.B) {
		measure, counts := paraphrase.Task().Measure(table), table.Whole()
		for b.Loop() {
			measure.Of(counts)
		}
	})
}
