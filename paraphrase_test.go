package motjuste_test

import (
	"encoding/json"
	"errors"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/testenv"
)

// wordSwappers are the strategies that only replace words: blend does so when it has no others to ask.
var wordSwappers = core.Request{With: []string{"lexical", "lexical-ngram", "lexical-frequency", "lexical-bold", "swaps"}, N: 20}

func TestWordsAreReplacedInTheRightSenseAndForm(t *testing.T) {
	bench := open(t, "[paraphrase.swaps]\nplugin = 'blend'\nstrategies = []")
	for _, c := range []struct {
		source string
		want   []string // among the candidates
		always string   // a pattern that every candidate matches
	}{
		{"She bought an apple and the children ran home.", []string{"She purchased an apple and the children ran home."},
			`^She (bought|purchased|acquired) an apple and the (children|kids) ran home\.$`},
		{"She bought two cars.", []string{"She purchased two cars.", "She bought two automobiles."}, `^She \w+ two \w+s\.$`},
		{"The committee is putting off the vote.", []string{"The committee is postponing the vote."}, `is (putting off|\w+ing) the \w+\.$`},
		{"They postpone the vote until Friday.", []string{"They put off the vote until Friday."}, `until Friday\.$`},
		{"They postponed it again.", []string{"They deferred it again."}, `^They \w+ed it`},
		{"Did build 4.12.7 fix the large error in section 3.2.1?", nil, `^Did build 4\.12\.7 .* section 3\.2\.1\?$`},
		{"The driver’s large car can't carry 90\u00a0kg\u00a0!", nil, "^The driver’s \\w+ \\w+ can't \\w+ 90\u00a0kg\u00a0!$"},
		{"It was a huge mistake.", []string{"It was an enormous mistake.", "It was a huge error."}, `was (an [aeiou]|a [^aeiou])`},
		{"Purchase the tickets early.", []string{"Buy the tickets early."}, `^[A-Z][a-z]`},
		{"WE BOUGHT IT FROM THEM.", []string{"WE PURCHASED IT FROM THEM."}, `^[A-Z .]+$`},
		{"He quickly kicked the bucket.", nil, ` kicked the bucket\.$`},
		{"She bought a hot dog near the White House.", nil, ` a hot dog near the White House\.$`},
		{"Perhaps you are barking up the wrong tree.", nil, ` barking up the wrong tree\.$`},
		{"They put the difficult meeting off.", nil, `^They put the .* off\.$`},
		{"The law allows us to buy it.", []string{"The law permits us to buy it."}, `(allows|permits) us to`},
		{"<p class=\"big error\">Buy {large} cars.</p>", nil, `^<p class="big error">\w+ {large} \w+\.</p>$`},
		{"Perhaps we have little time for your kind help.", nil, `little time for your kind \w+\.$`},
		{"She often drives fast.", nil, `drives (fast|quickly|rapidly)\.$`},
		{"The court often found the man guilty.", nil, ` found the `},
		{"Perhaps they showed us the house.", nil, ` showed us `},
		{"He often answered the phone.", nil, ` answered the `},
		{"We really enjoy walking.", nil, `ing\.$`},
		{"The word \"large\" often confuses them.", nil, `"large"`},
		{"## Setup\n\n- Begin with a large buffer.\n- Run `make check` to find each error in PostgreSQL.\n", nil,
			"^## Setup\n\n- [A-Z].*\\.\n- [A-Z].*`make check`.* PostgreSQL\\.\n$"},
	} {
		got := texts(t, paraphrase(t, bench, c.source, wordSwappers))
		if len(got) == 0 {
			t.Errorf("%q has no candidate", c.source)
		}
		for _, want := range c.want {
			if !slices.Contains(got, want) {
				t.Errorf("%q is not among %q", want, got)
			}
		}
		for _, candidate := range got {
			if !regexp.MustCompile(c.always).MatchString(candidate) {
				t.Errorf("%q became %q", c.source, candidate)
			}
		}
	}
}

func TestNothingFoundIsAnEmptyList(t *testing.T) {
	bench := open(t, "")
	for _, source := range []string{"Vrelk snorvish plimt.", "Islam or Muslims", "", " \n"} {
		got, _ := json.Marshal(paraphrase(t, bench, source, core.Request{}))
		if want := `[{"strategy":"blend","candidates":[],"rejected":[]}]`; string(got) != want {
			t.Errorf("%q: %s", source, got)
		}
	}
}

func TestEverySeedFindsTheOnlyWordThatCanChange(t *testing.T) {
	bench := open(t, "")
	for seed := int64(1); seed <= 20; seed++ {
		got := texts(t, paraphrase(t, bench, "Zorvath and Quillimer will buy it from them.", core.Request{N: 1, MaxEdits: 1, Seed: seed}))
		if len(got) != 1 || strings.Contains(got[0], "buy") {
			t.Errorf("seed %d: %q", seed, got)
		}
	}
}

func TestSeedsVaryTheOutputAndBatchesDoNot(t *testing.T) {
	const source = "The students began a difficult task."
	alone, batched := open(t, ""), open(t, "[host]\nbatch_size = 2")
	firsts := map[string]bool{}
	for seed := range int64(8) {
		req := core.Request{N: 1, Seed: seed, Explain: true}
		want := paraphrase(t, alone, source, req)
		got, err := batched.Paraphrase(t.Context(), []string{"She bought two cars.", "", "It is large.", source, source}, req)
		if err != nil || !reflect.DeepEqual(got[3].Results, want) || !reflect.DeepEqual(got[4].Results, want) {
			t.Fatalf("seed %d: %v\n%+v\n%+v", seed, err, got, want)
		}
		firsts[want[0].Candidates[0].Text] = true
	}
	if len(firsts) < 2 {
		t.Errorf("every seed gave %v", firsts)
	}
}

func TestEditsGiveTheTextWithinTheUsersLimits(t *testing.T) {
	bench := open(t, "")
	pieces := rapid.SampledFrom([]string{"She bought ", "a huge ", "An ", "cars", " quickly", " and ", "they began the task", ". ", "\r\n\r\n",
		"“", "é", "😀", "\u00a0", "\xff", " 4.12.7 ", "`large`", "putting off ", "can't ", "<b>"})
	rapid.Check(t, func(r *rapid.T) {
		source := strings.Join(rapid.SliceOfN(pieces, 0, 14).Draw(r, "pieces"), "")
		req := core.Request{With: []string{core.All}, N: 4, Keep: []string{"car"}, MaxEdits: rapid.IntRange(1, 3).Draw(r, "edits"), Seed: rapid.Int64().Draw(r, "seed")}
		for _, result := range paraphrase(t, bench, source, req) {
			if result.Error != "" || len(result.Candidates) > req.N {
				r.Fatalf("%+v", result)
			}
			seen := map[string]bool{source: true}
			for _, c := range result.Candidates {
				applied, err := text.Apply(source, c.Edits)
				if err != nil || applied != c.Text || seen[c.Text] || len(c.Edits) > req.MaxEdits || strings.Count(strings.ToLower(c.Text), "cars") != strings.Count(source, "cars") {
					r.Fatalf("%+v: %v", c, err)
				}
				seen[c.Text] = true
			}
		}
	})
}

const thirdParties = `
[paraphrase.careless]
command = [SELF, "careless"]
[paraphrase.elsewhere]
command = [SELF, "remote"]
[choice.terse]
command = [SELF, "terse"]
[paraphrase.borrowed]
plugin = "lexical"
choice = "terse"
[choice.distant]
command = [SELF, "distant"]
[paraphrase.indirect]
plugin = "lexical"
choice = "distant"
`

func TestAThirdPartysAnswersAreGuarded(t *testing.T) {
	got := paraphrase(t, open(t, thirdParties), "She bought two cars.", core.Request{With: []string{"careless"}})[0]
	if len(got.Candidates) != 1 || !slices.Equal(got.Candidates[0].Edits, []text.Edit{{Start: 15, End: 19, Text: "autos"}}) {
		t.Errorf("candidates: %+v", got.Candidates)
	}
	if len(got.Rejected) != 1 || got.Rejected[0].Reason != "changes the number “two” to “three”" {
		t.Errorf("rejected: %+v", got.Rejected)
	}
}

func TestLexicalTakesAnyChooser(t *testing.T) {
	got := texts(t, paraphrase(t, open(t, thirdParties), "She bought two cars.", core.Request{With: []string{"borrowed"}}))
	if !slices.Equal(got, []string{"She bought two vehicles."}) {
		t.Errorf("%q", got)
	}
}

func TestOneFailureLeavesTheRestIntactAndRemoteStrategiesOut(t *testing.T) {
	sources := []string{"The gate is large.", "Crash now.", strings.Repeat("long ", core.MaxTextBytes), "Two cars came."}
	out, err := open(t, thirdParties).Paraphrase(t.Context(), sources, core.Request{With: []string{core.All}})
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []string{"", "paraphrase.careless.*status 3", "the limit is 262144", ""} {
		failures := out[i].Failures()
		if want == "" && len(failures) > 0 || want != "" && (len(failures) != 1 || !regexp.MustCompile(want).MatchString(failures[0])) {
			t.Errorf("item %d: %q", i, failures)
		}
	}
	var asked []string
	for _, result := range out[0].Results {
		asked = append(asked, result.Strategy)
	}
	if want := []string{"blend", "blend-ngram", "phrasal", "syntactic", "nitrogen", "fergus", "moose", "sp", "lexical", "lexical-ngram", "lexical-frequency", "lexical-bold", "careless", "borrowed"}; !slices.Equal(asked, want) {
		t.Errorf("all is %q", asked)
	}
}

func TestWrongRequestsAreRefused(t *testing.T) {
	bench := open(t, "")
	for want, req := range map[string]core.Request{
		"valid strategies: blend, ": {With: []string{"lexicle"}},
		"ask for 1 to 100":          {N: 101},
		"give 1 or more":            {MaxEdits: -1},
	} {
		_, err := bench.Paraphrase(t.Context(), []string{"It is large."}, req)
		if _, wrong := errors.AsType[core.RequestError](err); !wrong || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// longSentences returns the sentences of ud-ewt dev that have 8 words or more.
func longSentences(t testing.TB) (sentences []string) {
	treebank, err := os.ReadFile(testenv.Data(t, "ud-ewt/en_ewt-ud-dev.conllu"))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(treebank)) {
		if sentence, ok := strings.CutPrefix(strings.TrimSpace(line), "# text = "); ok && len(strings.Fields(sentence)) >= 8 {
			sentences = append(sentences, sentence)
		}
	}
	return sentences
}

func TestMostUnseenSentencesGetACandidate(t *testing.T) {
	sentences := longSentences(t)
	out, err := open(t, "").Paraphrase(t.Context(), sentences, core.Request{})
	if err != nil {
		t.Fatal(err)
	}
	answered := 0
	for _, item := range out {
		answered += min(1, len(texts(t, item.Results)))
	}
	t.Logf("coverage %.4f of %d", float64(answered)/float64(len(sentences)), len(sentences))
	if 5*answered < 4*len(sentences) {
		t.Error("want 80%")
	}
}

func BenchmarkParaphrase(b *testing.B) {
	sentences, bench := longSentences(b), open(b, "")
	for name, batch := range map[string][]string{"one": sentences[:1], "all": sentences} {
		b.Run(name, func(b *testing.B) {
			paraphrase(b, bench, batch[0], core.Request{})
			for b.Loop() {
				if _, err := bench.Paraphrase(b.Context(), batch, core.Request{}); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.N*len(batch))/b.Elapsed().Seconds(), "sentences/s")
		})
	}
}
