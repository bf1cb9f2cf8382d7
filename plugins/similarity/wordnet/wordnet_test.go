package wordnet

import (
	"context"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/host"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
	"github.com/motjuste/motjuste/ontology"
)

func TestMain(m *testing.M) {
	host.ServeIfPlugin([]sdk.Plugin{Plugin()})
	os.Exit(m.Run())
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// newHost runs the plugin in a subprocess, with a strategy named after each measure.
func newHost(t *testing.T, model string) *host.Host {
	var tables strings.Builder
	for _, name := range measureNames() {
		fmt.Fprintf(&tables, "[similarity.%s]\nplugin = 'wordnet'\nmeasure = '%[1]s'\nmodel = '%s'\n", name, model)
	}
	path := wordnettest.Path(t)
	h := must(host.New(host.Options{
		Config:   must(config.Load([]byte(tables.String()))),
		Builtins: []sdk.Plugin{Plugin()},
		Lexicon:  func(context.Context) (string, error) { return path, nil },
	}))
	t.Cleanup(h.Close)
	return h
}

func inProcess(t testing.TB, measure ontology.Measure) *comparer {
	lex := wordnettest.Open(t)
	content := must(openContent(lex, ""))
	return &comparer{lex: lex, inflector: inflect.New(lex), measure: measure, content: content, scorer: lex.Ontology().Scorer(measure, content)}
}

func score(t *testing.T, c sdk.Comparer, a, b string) sdk.PairResult {
	return must(c.Compare(t.Context(), []sdk.Pair{{A: a, B: b}}, sdk.Options{Explain: true}))[0]
}

func TestCompare(t *testing.T) {
	h, unknown := newHost(t, ""), math.NaN()
	for _, test := range []struct {
		measure, a, b string
		want          float64
	}{
		{"path", "dog.n.01", "cat.n.01", 0.2},
		{"path", "dog%1:05:00::", " Cats\n", 0.2},
		{"wu-palmer", "dog.n.1", "cat.n", 6.0 / 7},
		{"wu-palmer", "piano.n.01", "piano.n.01", 1},
		{"wu-palmer", "person.n.01", "person.n.01", 1},
		{"leacock-chodorow", "dog.n.01", "cat.n.01", math.Log(38.0 / 5)},
		{"jiang-conrath", "car", "automobile", ontology.MaxJiangConrath},
		{"lin", "GEESE", "goose", 1},
		{"lin", "put_off", "postponed", 1},
		{"lin", "quickly", "rapidly", 1},
		{"lin", "damp.s.01", "moist", 1},
		{"lin", "U.S.A.", "America", 1},
		{"lin", "He can't put off the purchase.", "She postponed a purchase", 1},
		{"path", "zorbs and dogs", "dog", 1},
		{"path", "quickly", "slowly", unknown},
		{"path", "dog.n", "dog.v", unknown},
		{"lin", "zorb", "zorb", unknown},
		{"lin", "it is in", "inch", unknown},
		{"lin", "", "dog", unknown},
	} {
		got := score(t, h.Comparer(test.measure), test.a, test.b)
		if got.Known == math.IsNaN(test.want) || math.Abs(got.Score-test.want) > 1e-9 || got.Error != "" {
			t.Errorf("%s of %q and %q: got %+v, want %g", test.measure, test.a, test.b, got, test.want)
		}
	}
	for sense, want := range map[string]string{"dog.n.08": `the noun "dog" has 7`, "dog%1:05:09::": "no sense has the key"} {
		if got := score(t, h.Comparer("lin"), "cat", sense); got.Known || !strings.Contains(got.Error, want) {
			t.Errorf("%s gives %+v, want %q", sense, got, want)
		}
	}
	for _, measure := range measureNames() {
		c := h.Comparer(measure)
		near, far := score(t, c, "The chef baked bread.", "A cook roasts buns."), score(t, c, "The chef baked bread.", "Judges interpret statutes.")
		if near.Score <= far.Score {
			t.Errorf("%s scores a paraphrase %v and another text %v", measure, near.Score, far.Score)
		}
		if why := fmt.Sprint(*score(t, c, "goose.n.01", "ducks").Explanation); !strings.Contains(why, "duck.n.01") || !strings.Contains(why, "subsumer, anseriform_bird.n.01") {
			t.Errorf("%s explains %s", measure, why)
		}
	}
}

func TestScoresAreSymmetricAndAddUp(t *testing.T) {
	words := rapid.SliceOfN(rapid.SampledFrom(strings.Fields("the dogs ran bottle up piano person quickly old zorb entity New York ? chef")), 0, 6)
	for measure := range ontology.Measures {
		c := inProcess(t, measure)
		testenv.Check(t, func(rt *rapid.T) {
			a, b := strings.Join(words.Draw(rt, "a"), " "), strings.Join(words.Draw(rt, "b"), " ")
			forth, back := score(t, c, a, b), score(t, c, b, a)
			if forth.Known != back.Known || forth.Score != back.Score || !(forth.Score >= 0) {
				rt.Fatalf("%s: %+v one way and %+v the other", measure, forth, back)
			}
			sum := 0.0
			for _, side := range forth.Explanation.Children {
				for _, part := range side.Children {
					sum += side.Weight * part.Weight * part.Value
				}
			}
			if len(c.read(a).words) > 1 && math.Abs(sum-forth.Score) > 1e-6 {
				rt.Fatalf("%s: the parts add up to %v, not %v", measure, sum, forth.Score)
			}
		})
	}
}

func TestNeighboursAreThoseOfTryingEveryWord(t *testing.T) {
	c := inProcess(t, ontology.Lin)
	var lemmas []string
	seen := map[string]bool{}
	for sense := range lexicon.Sense(c.lex.Len()) {
		if lemma := lexicon.Fold(c.lex.Lemma(sense)); !seen[lemma] {
			seen[lemma], lemmas = true, append(lemmas, lemma)
		}
	}
	for measure := range ontology.Measures {
		c, entries := inProcess(t, measure), make([]*reading, len(lemmas))
		for i, lemma := range lemmas {
			entries[i] = c.entry(lemma)
		}
		for _, query := range []string{"pianos", "chef sneezed"} {
			own := c.lemmas(c.read(query))
			var all, got []float64
			for _, near := range must(c.Neighbours(t.Context(), []string{query}, sdk.Options{N: 40}))[0].Neighbours {
				got = append(got, near.Score)
			}
			for _, entry := range entries {
				if score, ok := c.compare(c.read(query), entry); ok && score >= got[len(got)-1] && !own[entry.input] && !own[c.inflector.Base(entry.input)] {
					all = append(all, score)
				}
			}
			slices.Sort(all)
			if slices.Reverse(all); len(got) != 40 || !slices.Equal(got, all[:40]) {
				t.Errorf("%s of %q: got %v, want %v", measure, query, got, all[:40])
			}
		}
	}
}

func TestNeighboursOfTheCommonestSenseComeFirst(t *testing.T) {
	got := must(newHost(t, "").Comparer("lin").Neighbours(t.Context(), []string{"cars", "zorb", "car.n.09"}, sdk.Options{N: 1, Explain: true}))
	if near := got[0].Neighbours; len(near) != 1 || near[0].Text != "automobile" || near[0].Explanation.Value != 1 {
		t.Errorf("cars: %+v", got[0])
	}
	if got[1].Known || len(got[1].Neighbours) > 0 || got[2].Error == "" {
		t.Errorf("an unknown word and sense give %+v", got[1:])
	}
}

func write(t *testing.T, name, content string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestTrainingMakesCommonConceptsLessInformative(t *testing.T) {
	model := filepath.Join(t.TempDir(), "counts.pack")
	h := newHost(t, model)
	train := func(text string) error {
		return h.Train(t.Context(), sdk.Similarity, "resnik", []string{write(t, "corpus.txt", text)}, model, nil, nil)
	}
	if err := train("the zorb of it"); err == nil || !strings.Contains(err.Error(), "no word that the lexicon knows") {
		t.Errorf("a corpus with no content gives %v", err)
	}
	if err := train(strings.Repeat("The oboes are in.\n", 999)); err != nil {
		t.Fatal(err)
	}
	// Smoothing adds a use of each of the 82,115 nouns, and six kinds of oboe are below it.
	for word, uses := range map[string]float64{"oboe": 999 + 7, "inch.n.01": 1} {
		if got, want := score(t, h.Comparer("resnik"), word, word), math.Log((82115+999)/uses); math.Abs(got.Score-want) > 1e-9 {
			t.Errorf("%s has %+v, want %v", word, got, want)
		}
	}
}

func TestAFileOfNLTKsLoads(t *testing.T) {
	c := newHost(t, write(t, "ic-mine.dat", "wnver::x\n1740n 8 ROOT\n1930n 2\n")).Comparer("resnik")
	if got := score(t, c, "dog", "piano"); math.Abs(got.Score-math.Log(4)) > 1e-9 {
		t.Errorf("got %+v, want the content of \"physical entity\"", got)
	}
	if got := score(t, newHost(t, write(t, "notes.txt", "some notes")).Comparer("lin"), "dog", "cat"); !strings.Contains(got.Error, "notes.txt:1") {
		t.Errorf("another sort of file gives %+v", got)
	}
}

func FuzzRead(f *testing.F) {
	c := inProcess(f, ontology.Lin)
	for _, seed := range []string{"dog.n.01", ".n.1", "a.s.-1", "%", "dog%1:05:00::", "n't can't put", "é.n"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input string) {
		if got := score(t, c, input, input); got.Known != (len(c.read(input).words) > 0) || got.Known && math.Abs(got.Score-1) > 1e-9 {
			t.Errorf("%q against itself gives %+v", input, got)
		}
	})
}

func BenchmarkNeighbours(b *testing.B) {
	for measure := range ontology.Measures {
		c := inProcess(b, measure)
		for name, query := range map[string]string{"word": "violinist", "text": "The chef baked fresh bread for the hungry sailors in the harbour."} {
			b.Run(measure.String()+"/"+name, func(b *testing.B) {
				for b.Loop() {
					must(c.Neighbours(b.Context(), []string{query}, sdk.Options{}))
				}
			})
		}
	}
}

func BenchmarkCompare(b *testing.B) {
	for measure := range ontology.Measures {
		c := inProcess(b, measure)
		var pairs []sdk.Pair
		last := "dog"
		for sense := range lexicon.Sense(c.lex.Len()) {
			if c.lex.Count(sense) > 0 && c.lex.Number(sense) == 1 {
				pairs, last = append(pairs, sdk.Pair{A: last, B: c.lex.Lemma(sense)}), c.lex.Lemma(sense)
			}
		}
		b.Run(measure.String(), func(b *testing.B) {
			for b.Loop() {
				must(c.Compare(b.Context(), pairs, sdk.Options{}))
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(pairs)), "ns/pair")
		})
	}
}
