package build_test

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/model/assoc/assoctest"
	"github.com/motjuste/motjuste/core/model/assoc/count"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/sparse"
	"github.com/motjuste/motjuste/core/model/sparse/build"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// made opens the model that save writes.
func made(t *testing.T, save func(out string) error) (*sparse.Model, []byte) {
	t.Helper()
	out := filepath.Join(t.TempDir(), "model.pack")
	if err := save(out); err != nil {
		t.Fatal(err)
	}
	m := must(sparse.Open(out))
	t.Cleanup(func() { m.Close() })
	return m, must(os.ReadFile(out))
}

func corpusOf(t *testing.T, name, content string) *corpus.Corpus {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return must(corpus.Open(path))
}

// compare returns the score of two words and, sorted, what they share.
func compare(t *testing.T, m *sparse.Model, a, b string) (score float64, shared []string) {
	t.Helper()
	var vectors [2]sparse.Vector
	for i, word := range []string{a, b} {
		id, ok := m.Lookup(word, strings.ToLower)
		if !ok {
			t.Fatalf("%q is unknown", word)
		}
		vectors[i] = m.Vector(id)
	}
	for _, part := range m.Shared(vectors[0], vectors[1]) {
		shared = append(shared, m.Feature(part.Feature))
	}
	slices.Sort(shared)
	return m.Scorer().Score(vectors[0], vectors[1]), shared
}

func TestTriplesGiveLinsMeasure(t *testing.T) {
	var trees []string
	for triple, times := range map[string]int{"drink beer": 2, "brew beer": 2, "drink wine": 2, "drive car": 12, "drive truck": 14} {
		verb, object, _ := strings.Cut(triple, " ")
		trees = append(trees, slices.Repeat([]string{verb + "/VERB/0/root " + object + "/NOUN/1/obj"}, times)...)
	}
	trees = append(trees,
		"cider/NOUN/2/nsubj:pass drink/VERB/0/root", "cider/NOUN/2/nsubj:pass drink/VERB/0/root",
		"drive/VERB/0/root Beer/PROPN/1/obj", // a name, which must not make beer like a car
		"sit/VERB/0/root in/ADP/3/case car/NOUN/1/obl", "sit/VERB/0/root in/ADP/3/case truck/NOUN/1/obl",
		"swim/VERB/0/root in/ADP/3/case lake/NOUN/1/obl", "swim/VERB/0/root in/ADP/3/case lake/NOUN/1/obl")
	m, _ := made(t, func(out string) error {
		triples := must(count.Read(t.Context(), []string{assoctest.Treebank(t, trees...)}, out, count.Options{}))
		return must(build.Triples(t.Context(), triples, build.ContextDefaults())).Save(t.Context(), out, build.ContextDefaults())
	})
	// Of 34 objects, 6 are drunk and 2 brewed. Information is kept in halves.
	halves := func(n, word, context float64) float64 { return math.Round(2 * math.Log(n*34/(word*context))) }
	drunkBeer, brewedBeer, drunkWine := halves(2, 4, 6), halves(2, 4, 2), halves(2, 2, 6)
	for _, test := range []struct {
		a, b   string
		score  float64
		shared []string
	}{
		{"beer", "wine", (drunkBeer + drunkWine) / (drunkBeer + brewedBeer + drunkWine), []string{"object of drink"}},
		{"cider", "wine", 1, []string{"object of drink"}},
		{"car", "truck", 1, []string{"object of drive", "sit in _"}},
		{"beer", "car", 0, nil},
	} {
		if score, shared := compare(t, m, test.a, test.b); math.Abs(score-test.score) > 1e-9 || !slices.Equal(shared, test.shared) {
			t.Errorf("%s and %s: got %g from %q, want %g from %q", test.a, test.b, score, shared, test.score, test.shared)
		}
	}
}

func positions(t *testing.T, c *corpus.Corpus, opts build.Options) (*sparse.Model, []byte) {
	return made(t, func(out string) error {
		return must(build.Positions(t.Context(), c, 2, opts)).Save(t.Context(), out, opts)
	})
}

func TestPositionsTellSidesAndDistancesApart(t *testing.T) {
	const text = "cats chase mice\nowls chase voles\npoets write odes\nclerks file forms\ncooks stir soup\n"
	m, _ := positions(t, corpusOf(t, "text.txt", strings.Repeat(text+"cats chase voles\n", 3)), build.ContextDefaults())
	for pair, want := range map[[2]string][]string{
		{"cats", "owls"}:  {"2 words before voles", "just before chase"},
		{"mice", "voles"}: {"2 words after cats", "just after chase"},
		{"cats", "mice"}:  nil,
	} {
		if _, shared := compare(t, m, pair[0], pair[1]); !slices.Equal(shared, want) {
			t.Errorf("%v share %q, want %q", pair, shared, want)
		}
	}
}

// chain is a text in which each of 100 words shares a context with the one before it and one with the next.
func chain() string {
	var b strings.Builder
	for i := range 100 {
		fmt.Fprintf(&b, "w%d c%d\nw%d c%d\n", i, i, i, i+1)
	}
	return strings.Repeat(b.String(), 2)
}

func TestTheSecondOrderJoinsWordsThatShareOnlyANeighbour(t *testing.T) {
	first, _ := positions(t, corpusOf(t, "text.txt", chain()), build.ContextDefaults())
	second, _ := made(t, func(out string) error { return build.SecondOrder(t.Context(), first, out) })
	if score, _ := compare(t, first, "w4", "w6"); score != 0 {
		t.Errorf("first order: got %g, want 0", score)
	}
	if score, shared := compare(t, second, "w4", "w6"); math.Abs(score-1.0/3) > 1e-9 || !slices.Equal(shared, []string{"near w5"}) {
		t.Errorf("second order: got %g from %q, want a third from w5", score, shared)
	}
}

func TestAModelKeepsToItsSizeAndIsTheSameOnAnyCores(t *testing.T) {
	random := rand.NewZipf(rand.New(rand.NewPCG(1, 2)), 1.1, 2, 200)
	var text strings.Builder
	for i := range 20_000 {
		fmt.Fprintf(&text, "w%d%s", random.Uint64(), []string{" ", " ", " ", " ", "\n"}[i%5])
	}
	c, opts := corpusOf(t, "text.txt", text.String()), build.ContextDefaults()
	opts.Weights = 3000
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	m, alone := positions(t, c, opts)
	runtime.GOMAXPROCS(5)
	if _, together := positions(t, c, opts); !bytes.Equal(alone, together) {
		t.Error("the number of cores changes the file")
	}
	size := 0
	for id := range sparse.ID(m.Len()) {
		size += m.Vector(id).Len()
	}
	if common, rare := m.Vector(0).Len(), m.Vector(sparse.ID(m.Len()-1)).Len(); size > 3000 || size < 2900 || common <= rare {
		t.Errorf("%d weights, %d of them the commonest word's and %d the rarest's; want nearly 3000, and more for the common", size, common, rare)
	}
}

func TestConceptsAreTitledDocumentsWeightedByTfIdf(t *testing.T) {
	c := corpusOf(t, "documents.jsonl", `{"title": "Pottery", "text": "clay clay kiln"}
{"title": "Bricks", "text": "clay wall"}
{"title": "Gardens", "text": "wall rose kiln"}
{"title": "Verse", "text": "rose rhyme rhyme"}
`)
	m, _ := made(t, func(out string) error {
		return build.Concepts(t.Context(), c, corpus.Cutting{}, out, build.ConceptDefaults())
	})
	// All four words are in two concepts, so their rarity cancels.
	pottery := math.Hypot(math.Log(3), math.Ln2)
	clay, kiln := [2]float64{math.Log(3) / pottery, 1 / math.Sqrt2}, [2]float64{math.Ln2 / pottery, 1 / math.Sqrt(3)}
	want := clay[0] * kiln[0] / math.Hypot(clay[0], clay[1]) / math.Hypot(kiln[0], kiln[1])
	if score, shared := compare(t, m, "clay", "kiln"); math.Abs(score-want) > 0.005 || !slices.Equal(shared, []string{"Pottery"}) {
		t.Errorf("got %g from %q, want %g from Pottery", score, shared, want)
	}
}

func TestPassagesAreNumberedAndFunctionWordsLeftOut(t *testing.T) {
	c := corpusOf(t, "documents.jsonl", `{"title": "Pottery", "text": "The clay kiln glows. The clay kiln cools. The wet glaze runs."}
{"title": "Pots", "text": "The glaze glows, cools, runs."}
`)
	m, _ := made(t, func(out string) error {
		return build.Concepts(t.Context(), c, corpus.Cutting{Words: 4}, out, build.ConceptDefaults())
	})
	if _, shared := compare(t, m, "clay", "kiln"); !slices.Equal(shared, []string{"Pottery", "Pottery, part 2"}) {
		t.Errorf("clay and kiln share %q", shared)
	}
	if _, known := m.Lookup("the", strings.ToLower); known {
		t.Error(`"the" has a vector`)
	}
}
