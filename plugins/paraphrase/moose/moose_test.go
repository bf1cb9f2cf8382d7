package moose_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste" //nolint:depguard // only the root package has the starter models
	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

func TestMain(m *testing.M) {
	motjuste.ServeIfPlugin()
	os.Exit(testenv.Run(m))
}

type workbench struct{ *core.Workbench }

// open returns a workbench whose moose has some parameters, written as in config.toml.
func open(t testing.TB, params string) workbench {
	t.Helper()
	wordnettest.Path(t)
	config := filepath.Join(t.TempDir(), "config.toml")
	if err := os.WriteFile(config, []byte("[paraphrase.moose]\nplugin = \"moose\"\n"+params), 0o600); err != nil {
		t.Fatal(err)
	}
	w, err := motjuste.Open(core.Options{ConfigFiles: []string{config}})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { w.Close() })
	return workbench{w}
}

// ask generates from a graph, or paraphrases a text.
func (w workbench) ask(t testing.TB, source string, req core.Request) core.ParaphraseResult {
	t.Helper()
	req.With = []string{"moose"}
	var out []core.Paraphrases
	var err error
	if strings.HasPrefix(source, "(") {
		out, err = w.Generate(t.Context(), []string{source}, req)
	} else {
		out, err = w.Paraphrase(t.Context(), []string{source}, req)
	}
	if err != nil {
		t.Fatal(err)
	}
	return out[0].Results[0]
}

func texts(result core.ParaphraseResult) (all []string) {
	for _, c := range result.Candidates {
		all = append(all, c.Text)
	}
	return all
}

// saying reports whether a sentence has some words.
func saying(words string) func(string) bool {
	return func(sentence string) bool { return strings.Contains(strings.ToLower(sentence), strings.ToLower(words)) }
}

const (
	tom     = `(p / person :name (n / name :op1 "Tom"))`
	drained = `(d / drain :tense past :ARG0 ` + tom + ` :ARG1 (o / oil) :source (e / engine :determiner the :number singular%s))`
	barked  = `(b / bark :tense past :ARG0 (d / %s :determiner the :number singular %s))`
)

func TestTheBestSentence(t *testing.T) {
	w := open(t, "")
	for _, c := range []struct{ graph, want string }{
		{fmt.Sprintf(barked, "dog", ":mod (y / young)"), "The puppy barked."},
		{fmt.Sprintf(barked, "dog.n.01", ":mod (y / young.a.01)"), "The puppy barked."},
		{fmt.Sprintf(barked, "dog", ":age young"), "The puppy barked."},
		{fmt.Sprintf(barked, "dog", ":domain-of (y / young)"), "The puppy barked."},
		{fmt.Sprintf(barked, "dog", ":ARG1-of (y / young-01)"), "The puppy barked."},
		{fmt.Sprintf(barked, "dog", ":mod (y / young) :mod (b2 / black)"), "The black puppy barked."},
		{fmt.Sprintf(barked, "dog", ":mod (y / young :degree (v / very))"), "The very young dog barked."},
		{fmt.Sprintf(barked, "dog", ":mod (y / young :focus +)"), "The young dog barked."},
		{fmt.Sprintf(barked, "poodle", ":mod (y / young)"), "The young poodle barked."},
		{fmt.Sprintf(barked, "poodle", ":color (b2 / black)"), "The black poodle barked."},
		{`(r / receive-01 :ARG0 (h / he) :ARG1 (g / guest) :location (s / study :poss h))`, "in his study"},
		{`(m / move :agent (h / horse) :manner (f / fast) :manner (g / gait))`, "gallop"},
		{`(m / move-01 :ARG1 (h / horse) :manner (g / gait :ARG1-of (f / fast-02)))`, "gallop"},
		{`(m / travel.v.01 :ARG0 (h / horse.n.01) :speed (q / quickly) :gait (g / gallop.n.01))`, "gallop"},
		{`(m / |move,travel| :AGENT (h / |horse|) :MANNER (g / |gait| :MOD (f / |fast|)))`, "gallop"},
		{`(c / cause :tense past :ARG0 (s / she) :ARG1 (i / it) :predicate (d / die))`, "She killed it."},
		{`(c / cause-01 :tense past :ARG0 (s / she) :ARG1 (d / die-01 :ARG1 (i / it)))`, "She killed it."},
		{`(h / have-degree-91 :ARG1 (g / girl) :ARG2 (t / tall) :ARG3 (m / more) :ARG4 (b / boy))`, "taller than"},
		{`(a / ask-02 :ARG0 (s / she) :ARG1 (l / leave-11 :ARG0 h) :ARG2 (h / he))`, "She asked him to leave."},
		{fmt.Sprintf(drained, ""), "Tom drained the oil from the engine."},
		{fmt.Sprintf(drained, " :focus +"), "The engine was drained of oil by Tom."},
	} {
		if result := w.ask(t, c.graph, core.Request{}); len(result.Candidates) == 0 || !saying(c.want)(result.Candidates[0].Text) {
			t.Errorf("%s\ngives %q %s, want %q first", c.graph, texts(result), result.Error, c.want)
		}
	}
}

func TestVariants(t *testing.T) {
	w := open(t, "")
	for source, wants := range map[string][]string{
		fmt.Sprintf(drained, ""): {"Tom drained the oil from the engine.", "Tom drained the engine of oil."},
		`(d / drain-01 :ARG0 ` + tom + ` :ARG1 (o / oil) :ARG2 (e / engine))`:        {"oil from", "engine of"},
		`(d / drain :causer Tom :object (e / engine) :prep-of (o / oil))`:            {"oil from", "engine of"},
		`(g / give-01 :ARG0 (s / she) :ARG1 (b / book) :ARG2 (h / he))`:              {"to him", "him "},
		fmt.Sprintf(barked, "poodle", ":mod (y / young)"):                            {"The puppy", "The young dog", "The young animal"},
		fmt.Sprintf(barked, "puppy", ""):                                             {"The puppy", "The young dog"},
		"The young dog ran.":                                                         {"The puppy ran."},
		"Tom drained the engine of oil.":                                             {"Tom drained oil from the engine."},
		"The children are obedient to their mother.":                                 {"The children obey their mother."},
		"He answered in a systematic way.":                                           {"He answered systematically."},
		"The poison caused the rats to die.":                                         {"The poison killed the rats."},
		"The puppy ran.":                                                             {"The young dog ran."},
		"Tom drained the oil from the engine.":                                       {"Tom drained the engine of oil."},
		"It rained.  A young dog — not mine — barked?\nShe spoke softly to the boy.": {"It rained.  A young dog — not mine — barked?\nShe whispered to the boy."},
	} {
		result := w.ask(t, source, core.Request{N: 20})
		for _, want := range wants {
			if !slices.ContainsFunc(texts(result), saying(want)) {
				t.Errorf("%s\ngives %q %s, want %q among them", source, texts(result), result.Error, want)
			}
		}
	}
}

func TestWhatMustNotChange(t *testing.T) {
	w := open(t, "")
	for _, c := range []struct {
		source string
		req    core.Request
		stays  string
	}{
		{"The young dog ran.", core.Request{Keep: []string{"young"}}, "young"},
		{fmt.Sprintf(barked, "dog", ":mod (y / young)"), core.Request{Keep: []string{"dog"}}, "dog"},
		{"The young poodle ran.", core.Request{}, "poodle"},
		{"The very young dog ran.", core.Request{}, "young"},
		{"The younger dog ran.", core.Request{}, "younger"},
		{"The young dog ran.", core.Request{Style: "dialect=gb"}, "young dog"},
		{fmt.Sprintf(barked, "dog", ":mod (y / young :polarity -)"), core.Request{}, "not"},
		{"The remark gave him his cue.", core.Request{}, "gave him"},
		{"She gave the boy a book about the history of Rome.", core.Request{}, "the boy a book"},
		{"It gave me a headache.", core.Request{}, "gave me"},
		{"Mr Vaughan says that estimate did not factor in melting ice.", core.Request{}, "that estimate"},
		{"They were killed in a fire that's destroyed part of Lima.", core.Request{}, "fire that"},
	} {
		c.req.N = 3
		for _, got := range texts(w.ask(t, c.source, c.req)) {
			if !saying(c.stays)(got) {
				t.Errorf("%s with %+v gives %q", c.source, c.req, got)
			}
		}
	}
}

func TestTheWeightsAndWishesDecide(t *testing.T) {
	poodle := fmt.Sprintf(barked, "poodle", ":mod (y / young)")
	if got := texts(open(t, "brevity = 10").ask(t, poodle, core.Request{})); got[0] != "The puppy barked." {
		t.Errorf("brevity gives %q", got)
	}
	const film = `(s / see :tense past :ARG0 (w / we) :ARG1 (m / movie.n.01 :determiner a :number singular))`
	if got := texts(open(t, "style = 3").ask(t, film, core.Request{Style: "formality=-2"})); !saying("flick")(got[0]) {
		t.Errorf("informality gives %q", got)
	}
	if got := texts(open(t, "").ask(t, "The kids bought a car.", core.Request{Style: "formality=2"})); len(got) == 0 || !saying("children purchased")(got[0]) {
		t.Errorf("formality gives %q", got)
	}
}

func TestMaxEditsLimitsTheChangedWords(t *testing.T) {
	const source = "The young dog began to bark at the huge crowd."
	w := open(t, "")
	changes := func(sentence string) (n int) {
		for _, word := range []string{"young dog", "began", "huge"} {
			if !saying(word)(sentence) {
				n++
			}
		}
		return n
	}
	if got := texts(w.ask(t, source, core.Request{})); changes(got[0]) < 2 {
		t.Errorf("with no limit: %q", got)
	}
	got := texts(w.ask(t, source, core.Request{MaxEdits: 1}))
	if len(got) == 0 || slices.ContainsFunc(got, func(s string) bool { return changes(s) > 1 }) {
		t.Errorf("with one edit: %q", got)
	}
}

func TestNoCoverNamesTheNodesLeftOver(t *testing.T) {
	w := open(t, "strict = true\nmax_unread = 0.0")
	for source, want := range map[string][]string{
		"(s / see-01 :ARG0 (g / glorpix)\n  :ARG1 (d / dog :mod (z / zarbly)))": {"g / glorpix at line 1, column 19", "z / zarbly at line 2, column 23"},
		"(r / devour :ARG0 (d / dog))":                                          {"r / devour at line 1, column 1 (no frame"},
		"The dog ate the glorpix.":                                              {"“glorpix” at word 5"},
		"Did the dog eat?":                                                      {"sentence 1: no cover"},
	} {
		for _, part := range want {
			if got := w.ask(t, source, core.Request{}); !strings.Contains(got.Error, part) {
				t.Errorf("%s gives %q and the error %q, want %q in it", source, texts(got), got.Error, part)
			}
		}
	}
}

func TestTheCoverIsExplainedAndDrawn(t *testing.T) {
	result := open(t, "").ask(t, fmt.Sprintf(barked, "dog", ":mod (y / young)"), core.Request{Explain: true, Draw: true})
	want := []sdk.DiagramNode{{Label: "b / bark", Group: "bark"}, {Label: "d / dog", Group: "puppy"}, {Label: "y / young", Group: "puppy"}}
	if !slices.Equal(result.Diagram.Nodes, want) || len(result.Diagram.Edges) != 2 || !result.Diagram.Edges[1].Marked {
		t.Errorf("the diagram is %+v", result.Diagram)
	}
	if options := result.Candidates[0].Explanation.Children; !strings.HasPrefix(options[1].Feature, "“puppy” covers d / dog, y / young") {
		t.Errorf("the options are %+v", options)
	}
	for _, c := range result.Candidates {
		total := 0.0
		for _, option := range c.Explanation.Children {
			for _, term := range option.Children {
				total += option.Weight * term.Value * term.Weight
			}
		}
		if math.Abs(total-c.Score) > 1e-9 {
			t.Errorf("%q scores %v, but its terms add up to %v", c.Text, c.Score, total)
		}
	}
}

// Graphs with cycles, odd roles and unknown concepts are covered node for node, or refused with a position.
func TestAnyGraphIsCoveredOrRefused(t *testing.T) {
	w := open(t, "")
	concepts := strings.Fields("dog young move-01 fast gait drain oil cause-01 die-01 he and possible-01 give-01 way careful poodle.n.01 glorpix")
	roles := strings.Fields("ARG0 ARG1 ARG2 ARG1-of ARG0-of mod manner domain source prep-of op1 focus wibble")
	rapid.Check(t, func(r *rapid.T) {
		nodes, next := rapid.IntRange(1, 7).Draw(r, "nodes"), 0
		var write func() string
		write = func() string {
			graph := fmt.Sprintf("(v%d / %s", next, rapid.SampledFrom(concepts).Draw(r, "concept"))
			for next++; rapid.IntRange(0, 2).Draw(r, "more") > 0 && next < nodes; {
				graph += " :" + rapid.SampledFrom(roles).Draw(r, "role") + " "
				if rapid.IntRange(0, 4).Draw(r, "refers") == 4 {
					graph += fmt.Sprint("v", rapid.IntRange(0, next-1).Draw(r, "to"))
				} else {
					graph += write()
				}
			}
			return graph + ")"
		}
		graph := write()
		result := w.ask(t, graph, core.Request{Draw: true})
		if result.Error != "" && !strings.Contains(result.Error, "line 1, column") || result.Error == "" && len(result.Diagram.Nodes) != next {
			r.Fatalf("%s gives %+v", graph, result)
		}
	})
}

func BenchmarkFortyNodes(b *testing.B) {
	clauses := []string{
		`(d / drain-01 :ARG0 (f / farmer :mod (o / old)) :ARG1 (o2 / oil :mod (d2 / dirty)) :ARG2 (e / engine :poss (t / tractor :mod (r / red))) :time (m / morning))`,
		`(m2 / move-01 :ARG1 (h / horse :mod (b / black)) :manner (f2 / fast) :manner (g / gait) :destination (r2 / river :mod (w / wide)) :source (b2 / barn))`,
		`(g2 / give-01 :ARG0 (w2 / woman :mod (k / kind)) :ARG1 (b3 / bone :mod (l / large)) :ARG2 (d3 / dog :mod (y / young)) :location (g3 / garden))`,
		`(w3 / want-01 :ARG0 (c / child :mod (s / small)) :ARG1 (l2 / load-01 :ARG0 c :ARG1 (h2 / hay :mod (d4 / dry)) :destination (t2 / truck :mod (n / new) :poss (u / uncle))))`,
		`(s2 / speak-01 :ARG0 (t3 / teacher :mod (t4 / tired)) :manner (s3 / softly) :topic (w4 / weather))`,
	}
	graph := "(a / and"
	for i, clause := range clauses {
		graph += fmt.Sprintf(" :op%d %s", i+1, clause)
	}
	graph += ")"
	w := open(b, "")
	if result := w.ask(b, graph, core.Request{Draw: true}); len(result.Candidates) != 5 || len(result.Diagram.Nodes) != 40 {
		b.Fatalf("%+v", result)
	}
	for b.Loop() {
		w.ask(b, graph, core.Request{})
	}
}
