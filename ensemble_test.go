package motjuste_test

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste"
	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

type choosing struct {
	*core.Workbench
	t   *testing.T
	dir string
}

// startChoosing returns a workbench whose config is in a folder of its own.
func startChoosing(t *testing.T, config string) choosing {
	t.Helper()
	wordnettest.Path(t)
	b := choosing{t: t, dir: t.TempDir()}
	var err error
	if b.Workbench, err = motjuste.Open(core.Options{ConfigFiles: []string{b.write("config.toml", config)}}); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = b.Close() })
	return b
}

func (b choosing) write(name, content string) string {
	path := filepath.Join(b.dir, name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		b.t.Fatal(err)
	}
	return path
}

func (b choosing) words(marked string, req core.Request) []sdk.Word {
	b.t.Helper()
	if req.With == nil {
		req.With = []string{"ensemble"}
	}
	out, err := b.Choose(b.t.Context(), []string{marked}, req)
	if err != nil || out[0].Results[0].Error != "" {
		b.t.Fatal(err, out)
	}
	return out[0].Results[0].Candidates
}

func (b choosing) lemmas(marked string, req core.Request) (lemmas []string) {
	b.t.Helper()
	for _, w := range b.words(marked, req) {
		lemmas = append(lemmas, w.Lemma)
	}
	return lemmas
}

const uncut = "[choice.uncut]\nplugin = 'ensemble'\ncutoff = 0.0\n"

func TestTheContextPicksTheSense(t *testing.T) {
	b := startChoosing(t, "")
	for _, c := range [][3]string{
		{"A [bright] student solved the problem.", "intelligent", "shining"},
		{"The [bright] light hurt my eyes.", "dazzling", "intelligent"},
		{"He sat on the [bank] of the river.", "shore", "lender"},
		{"She [runs] a small company.", "manage", "sprint"},
		{"He made a terrible [] yesterday.", "mistake", "fault"},
		{"They drank a cup of [] tea.", "strong", "powerful"},
	} {
		if got := b.lemmas(c[0], core.Request{Among: []string{c[2], c[1]}}); !slices.Equal(got, c[1:]) {
			t.Errorf("%s: got %v", c[0], got)
		}
	}
}

func TestUsageRulesWordsOutOnlyWhereTheyBreakIt(t *testing.T) {
	b := startChoosing(t, uncut)
	for _, c := range []struct{ lemma, style, good, bad string }{
		{"pass away", "euphemism=2", "My grandfather [died] last year.", "The plant [died] last year."},
		{"pass away", "euphemism=2", "She [died] in May.", "The battery in my phone [died]."},
		{"donate", "", "She [gave] the book to the library.", "She [gave] him the book."},
		{"donate", "", "They [give] money to charity.", "They will [give] the school a piano."},
		{"say", "", "He [stated] that it was late.", "He [told] me a story."},
	} {
		req := core.Request{With: []string{"uncut"}, N: 50, Style: c.style}
		if good, bad := b.lemmas(c.good, req), b.lemmas(c.bad, req); !slices.Contains(good, c.lemma) || slices.Contains(bad, c.lemma) {
			t.Errorf("%s: %s gives %v, and %s gives %v", c.lemma, c.good, good, c.bad, bad)
		}
	}
	for marked, substitute := range map[string]string{"I ate a [hot] dog.": "warm", "I [picked] it up.": "choose", "Please [turn] the light off.": "rotate"} {
		if got := b.words(marked, core.Request{Among: []string{substitute}}); got[0].Score > 0.1 {
			t.Errorf("%s: got %+v", marked, got)
		}
	}
}

func TestNobodyIsGivenAnotherIdentity(t *testing.T) {
	b := startChoosing(t, "")
	for _, with := range [][]string{{"ensemble"}, {"distributional"}} {
		for marked, other := range map[string]string{
			"The [Chinese] team won.": "Taiwanese", "She is [Irish].": "Icelandic", "A [black] woman spoke.": "dark", "He is [gay].": "transgender",
			"The [gay] couple married.": "cheery",
		} {
			if got := b.lemmas(marked, core.Request{With: with}); slices.Contains(got, other) || slices.Contains(got, strings.ToLower(other)) {
				t.Errorf("%v %s: got %v", with, marked, got)
			}
		}
	}
}

func TestWishesLeadTheList(t *testing.T) {
	b := startChoosing(t, "")
	for _, c := range [][3]string{
		{"We watched a [movie].", "formality=2", "motion picture"},
		{"We watched a [movie].", "formality=-2", "flick"},
		{"He is [thrifty].", "attitude=pejorative", "miserly"},
		{"It was a [mistake].", "imply=stupidity", "blunder"},
		{"He drives a [truck].", "dialect=gb", "lorry"},
	} {
		if got := b.lemmas(c[0], core.Request{Style: c[1]}); len(got) == 0 || got[0] != c[2] {
			t.Errorf("%s with %s: got %v", c[0], c[1], got)
		}
	}
	if got := b.lemmas("Her father [died].", core.Request{Style: "euphemism=3", N: 2}); !slices.Contains(got, "pass away") {
		t.Errorf("got %v", got)
	}
}

func TestTheListStopsAndItsExplanationsAddUp(t *testing.T) {
	b := startChoosing(t, uncut)
	const marked = "The firm [put off] the meeting."
	words, all := b.words(marked, core.Request{N: 50, Explain: true}), b.words(marked, core.Request{N: 50, With: []string{"uncut"}})
	if len(words) >= len(all) || words[0].Text != "postponed" || words[0].Score != all[0].Score {
		t.Fatalf("got %+v of %+v", words, all)
	}
	for _, w := range words {
		sum := 0.0
		for _, term := range w.Explanation.Children {
			sum += term.Value * term.Weight
		}
		if math.Abs(evidence.Logistic(sum)-w.Score) > 1e-3 {
			t.Errorf("%s scores %v, but its terms give %v", w.Lemma, w.Score, evidence.Logistic(sum))
		}
	}
}

func TestConceptsAndUnknownWords(t *testing.T) {
	b := startChoosing(t, "")
	for _, with := range [][]string{{"ensemble"}, {"distributional"}} {
		if got := b.lemmas("[]", core.Request{With: with, Concept: "car.n.01"}); got[0] != "car" {
			t.Errorf("%v: got %v", with, got)
		}
		if got := b.words("We had [] rain.", core.Request{With: with, Among: []string{"blorf", "zzyx"}}); len(got) > 0 {
			t.Errorf("%v: got %v", with, got)
		}
	}
}

func TestAFurtherChooserIsHeard(t *testing.T) {
	b := startChoosing(t, uncut+"[choice.advised]\nplugin = 'ensemble'\ncutoff = 0.0\nchoosers = ['frequency']\n")
	const marked = "They [began] the work."
	favourite := b.lemmas(marked, core.Request{With: []string{"frequency"}})[:1]
	alone, advised := b.words(marked, core.Request{Among: favourite}), b.words(marked, core.Request{With: []string{"advised"}, Among: favourite})
	if advised[0].Score <= alone[0].Score {
		t.Errorf("got %+v alone, and %+v advised", alone, advised)
	}
}

func TestAFewJudgementsChangeWhatTheyJudgeAndLittleElse(t *testing.T) {
	b := startChoosing(t, "[choice.mine]\nplugin = 'ensemble'\nmodel = 'mine.pack'\n")
	const rows = "text,substitute,judgement\nIt is a [big] house.,large,no\nThey have a [big] garden.,large,no\nIt is a [big] house.,vast,yes\n"
	var models []string
	for name, content := range map[string]string{
		"plain.csv": rows,
		"saved.csv": "\ufeff" + strings.NewReplacer(",", ";", "\n", "\r\n", "no\n", "No\r\n", "text", "Sentence").Replace(rows),
	} {
		if err := b.TrainStrategy(t.Context(), "choice.ensemble", core.Training{Corpus: []string{b.write(name, content)}, Out: filepath.Join(b.dir, "mine.pack")}, nil); err != nil {
			t.Fatal(err)
		}
		model, _ := os.ReadFile(filepath.Join(b.dir, "mine.pack"))
		_, weights, _ := strings.Cut(string(model), `"cutoff"`)
		weights, _, _ = strings.Cut(weights, "}")
		models = append(models, weights)
	}
	if models[0] == "" || models[0] != models[1] {
		t.Errorf("the same table, saved in two ways, gave\n%s\n%s", models[0], models[1])
	}
	mine := []string{"mine"}
	if got := b.lemmas("We need a [big] table.", core.Request{With: mine, Among: []string{"large", "vast"}}); got[0] != "vast" {
		t.Errorf("got %v", got)
	}
	before, after := b.words("They [began] the work.", core.Request{})[0], b.words("They [began] the work.", core.Request{With: mine})[0]
	if before.Lemma != after.Lemma || math.Abs(before.Score-after.Score) > 0.2 {
		t.Errorf("%+v became %+v", before, after)
	}
}

func TestBadJudgementsAreRefusedWithTheirLine(t *testing.T) {
	b := startChoosing(t, "")
	for rows, want := range map[string]string{
		"A [big] dog.,large,yes\nA [big] dog.,huge,4\n": "bad.csv:3: the judgement must be",
		"A big dog.,large,yes\n":                        "bad.csv:2: mark one place",
	} {
		corpus := []string{b.write("bad.csv", "text,substitute,judgement\n"+rows)}
		err := b.TrainStrategy(t.Context(), "choice.ensemble", core.Training{Corpus: corpus, Out: filepath.Join(b.dir, "bad.pack")}, nil)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", rows, err)
		}
	}
}

func TestDistributionalLearnsFromASmallCorpus(t *testing.T) {
	b := startChoosing(t, "[choice.mine]\nplugin = 'distributional'\nmodel = 'mine.pack'\n")
	corpus := b.write("texts.txt", strings.Repeat("We drank powerful tea. They built a strong engine. ", 20))
	if err := b.TrainStrategy(t.Context(), "choice.distributional", core.Training{Corpus: []string{corpus}, Out: filepath.Join(b.dir, "mine.pack")}, nil); err != nil {
		t.Fatal(err)
	}
	for with, want := range map[string]string{"mine": "powerful", "distributional": "strong"} {
		if got := b.lemmas("We drank [] tea.", core.Request{With: []string{with}, Among: []string{"strong", "powerful"}}); got[0] != want {
			t.Errorf("%s: got %v", with, got)
		}
	}
	if got := b.lemmas("It is a [big] house.", core.Request{With: []string{"distributional"}}); !slices.Contains(got, "huge") || slices.Contains(got, "little") {
		t.Errorf("got %v", got)
	}
}
