package count

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/company"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

func train(t testing.TB, documents string, opts Options) (*company.Model, []byte) {
	t.Helper()
	in, out := filepath.Join(t.TempDir(), "corpus.txt"), filepath.Join(t.TempDir(), "cooc.pack")
	if err := os.WriteFile(in, []byte(documents), 0o600); err != nil {
		t.Fatal(err)
	}
	c, err := corpus.Open(in)
	if err != nil {
		t.Fatal(err)
	}
	lex := wordnettest.Open(t)
	if err := Train(t.Context(), c, lex, out, opts); err != nil {
		t.Fatal(err)
	}
	m, err := company.Open(out, lex)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { m.Close() })
	file, err := os.ReadFile(out)
	if err != nil {
		t.Fatal(err)
	}
	return m, file
}

func around(m *company.Model, words string) []company.Word {
	return m.Around(text.Split(words).Tokens(), 0, 0, 100)
}

func TestPMIIsThatOfTheCounts(t *testing.T) {
	// 60 documents of 6 tokens. Each word is in 20.
	m, _ := train(t, strings.Repeat("Compilers report errors. Tests fail.\nPupils make mistakes. Teachers sigh.\nHosts put up guests. Rain\n", 20), Defaults())
	const tokens = 20 * (7 + 7 + 6)
	for _, c := range []struct {
		scope              company.Scope
		word, context      string
		observed, expected float64
	}{
		{company.Window, "report", "compiler", 20, 20 * 3 * 20.0 / tokens}, // three tokens are in its window
		{company.Window, "Reports", "Compilers", 20, 20 * 3 * 20.0 / tokens},
		{company.Window, "report", "pupil", 0, 20 * 3 * 20.0 / tokens},
		{company.Window, "put up", "guests", 20, 20 * 3 * 20.0 / tokens},
		{company.Document, "error", "tests", 20, 20.0 / 3},
		{company.Document, "error", "teachers", 0, 20.0 / 3},
	} {
		smoothing := [...]float64{windowSmoothing, documentSmoothing}[c.scope]
		want := math.Log((c.observed + smoothing) / (c.expected + smoothing))
		word, known := m.Find(c.word)
		if got := m.SumPMI(c.scope, word, around(m, c.context), nil); !known || math.Abs(got-want) > 0.125 {
			t.Errorf("%+v: got %g, want %g", c, got, want)
		}
	}
	if _, known := m.Find("fault"); known {
		t.Error("a word that is not in the corpus is known")
	}
}

func TestALinkNeedsBothThresholds(t *testing.T) {
	// "make" is seen by "mistake" 16 times where 3 are expected: t = 3.25 and MI = 2.4.
	documents := strings.Repeat("Pupils make mistakes.\nCompilers report errors.\nRain falls softly.\nDogs chase cats.\n", 16)
	for _, c := range []struct{ minT, minMI, want float64 }{{3.2, 2.4, 3.25}, {3.3, 2.4, 0}, {3.2, 2.5, 0}} {
		opts := Defaults()
		opts.MinT, opts.MinMI = c.minT, c.minMI
		m, _ := train(t, documents, opts)
		word, _ := m.Find("mistake")
		if got := m.Paths(around(m, "made"), 1).Significance(word, nil); math.Abs(got-c.want) > c.want/10 {
			t.Errorf("%+v: got %g", c, got)
		}
	}
}

// topics writes documents that each draw on a few neighbouring words.
func topics(documents int) string {
	var b strings.Builder
	random := rand.New(rand.NewPCG(1, 2))
	for range documents {
		topic := random.IntN(2 * rowsAtOnce)
		for range 20 {
			fmt.Fprintf(&b, "w%dx ", topic+random.IntN(8))
		}
		b.WriteString(".\n")
	}
	return b.String()
}

func TestPruningHoldsTheLimitOnAnyNumberOfCores(t *testing.T) {
	opts, documents := Defaults(), topics(2000)
	_, whole := train(t, documents, opts)
	opts.MaxPairs = 1000
	_, pruned := train(t, documents, opts)
	opts.MaxPairs = 10
	_, bare := train(t, documents, opts)
	const tables, pairBytes, padding = 3, 5, 512
	if most := len(bare) + tables*pairBytes*1000 + padding; len(pruned) > most || len(pruned) < (most+len(bare))/2 || len(whole) <= most {
		t.Errorf("%d bytes with 10 pairs, %d with 1000 and %d with all", len(bare), len(pruned), len(whole))
	}
	opts.MaxPairs = 1000
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	if _, again := train(t, documents, opts); !bytes.Equal(pruned, again) {
		t.Error("one core gives another model")
	}
}

func BenchmarkTrain(b *testing.B) {
	documents := topics(50_000)
	for b.Loop() {
		train(b, documents, Defaults())
	}
}

func BenchmarkScore(b *testing.B) {
	m, _ := train(b, topics(5000), Defaults())
	context, candidates := around(m, "w1x w2x w3x w4x w5x w6x w7x w8x"), around(m, topics(6))
	b.Run("pmi", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			m.SumPMI(company.Window, candidates[i%len(candidates)], context, nil)
		}
	})
	b.Run("network", func(b *testing.B) {
		paths := m.Paths(context, 2)
		for i := 0; b.Loop(); i++ {
			paths.Significance(candidates[i%len(candidates)], nil)
		}
	})
}
