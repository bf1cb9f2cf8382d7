package build

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/model/cooc"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/space"
	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/progress"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func corpusOf(t *testing.T, content string) *corpus.Corpus {
	t.Helper()
	path := filepath.Join(t.TempDir(), "corpus.txt")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return must(corpus.Open(path))
}

func train(t *testing.T, content string, opts Options) (path string, s *space.Space) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "space.pack")
	if err := PPMI(t.Context(), corpusOf(t, content), path, opts); err != nil {
		t.Fatal(err)
	}
	s = must(space.Open(path))
	t.Cleanup(func() { _ = s.Close() })
	return path, s
}

// topics writes sentences in which each of 8 topics has its own 10 nouns and 10 verbs.
func topics(sentences int) string {
	random := rand.New(rand.NewPCG(1, 2))
	var b strings.Builder
	for range sentences {
		topic := random.IntN(8)
		fmt.Fprintf(&b, "The noun%c%d can verb%c%d there.\n", 'a'+topic, random.IntN(10), 'a'+topic, random.IntN(10))
	}
	return b.String()
}

func TestNeighboursShareTopicAndRole(t *testing.T) {
	_, s := train(t, topics(4000), Defaults())
	if s.Len() != 163 {
		t.Fatalf("%d words, want 163", s.Len())
	}
	for id := range space.ID(s.Len()) {
		if len(s.Word(id)) != len("nouna0") {
			continue
		}
		for _, near := range must(s.Nearest(t.Context(), []space.Query{{Vector: s.Vector(id)}}, 10))[0] {
			if s.Word(near.ID)[:5] != s.Word(id)[:5] {
				t.Errorf("%s is near %s", s.Word(near.ID), s.Word(id))
			}
		}
	}
}

func TestSameBytesOnAnyNumberOfThreads(t *testing.T) {
	model := func(threads int) []byte {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(threads))
		opts := Defaults()
		opts.Seed = 7
		path, _ := train(t, topics(3000), opts)
		return must(os.ReadFile(path))
	}
	if !bytes.Equal(model(1), model(4)) {
		t.Error("1 and 4 threads give different files")
	}
}

func TestSmallCorpusIsFittedAndSaysSo(t *testing.T) {
	var warnings []string
	opts := Defaults()
	opts.Progress = func(e progress.Event) { warnings = append(warnings, e.Warning) }
	path, s := train(t, strings.Repeat("owls hunt voles\nhawks hunt mice\n", 2)+"once\n", opts)
	for _, want := range []string{"seen 2 times instead of 10", "too few for 300 dimensions: using 2"} {
		if !strings.Contains(strings.Join(warnings, "\n"), want) {
			t.Errorf("no warning says %q: %q", want, warnings)
		}
	}
	made := must(pack.Check(path))
	if s.Len() != 5 || made.Settings["dimensions"] != "2" || made.Settings["min_count"] != "2" || made.Sources[0].Name != "corpus.txt" {
		t.Errorf("%d words, made from %+v", s.Len(), made)
	}
}

func TestRefusalsLeaveNoFile(t *testing.T) {
	out := filepath.Join(t.TempDir(), "space.pack")
	for _, content := range []string{"Hello there.", "1 2 3 4 5 6. 1 2 3 4 5 6.", "no word is said twice in this line", strings.Repeat("ant\n\nbee\n\ncow\n\ndog\n\nelk\n\n", 20)} {
		if err := PPMI(t.Context(), corpusOf(t, content), out, Defaults()); !errors.Is(err, cooc.ErrTooLittleText) {
			t.Errorf("%q: got %v", content, err)
		}
	}
	c := corpusOf(t, topics(100))
	if err := PPMI(t.Context(), c, out, Options{}); err == nil || !strings.Contains(err.Error(), "at least 1") {
		t.Errorf("zero options: got %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	opts := Defaults()
	opts.Progress = func(e progress.Event) {
		if e.Stage == "factorising" {
			cancel()
		}
	}
	if err := PPMI(ctx, c, out, opts); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v", err)
	}
	if _, err := os.Stat(out); err == nil {
		t.Error("a model was written")
	}
}

func TestCoordinationCountsPairsAndFrames(t *testing.T) {
	text := must(corpusOf(t, "Hot and cold. Either the cold or the hot. From hot to cold. Hot to cold. Hot nor wet. Wet or. Hot or 42. Dry and dry.").Encode(t.Context(), nil))
	words := must(cooc.ChooseVocabulary(t.Context(), text, cooc.VocabularyOptions{MinCount: 1, Size: 100}))
	got := map[string]string{}
	for word, partners := range coordinate(text, words) {
		for _, p := range partners {
			got[words.Words[word].Lemma+" "+words.Words[p.word].Lemma] = fmt.Sprint(p.times, p.framed)
		}
	}
	if want := map[string]string{"hot cold": "3 2", "cold hot": "3 2", "hot wet": "1 1", "wet hot": "1 1"}; !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestContrastPartsOnlyWordsSetAgainstEachOther(t *testing.T) {
	cosines := func(contrast float64) (opposed, other float64) {
		opts := Defaults()
		opts.Contrast = contrast
		_, s := train(t, topics(4000)+strings.Repeat("Either nouna0 or nouna1.\n", 3)+"Either nounb0 or nounb1.\n", opts)
		cosine := func(a, b string) float64 {
			first, _ := s.Find(a)
			second, _ := s.Find(b)
			return s.Cosine(first, second)
		}
		return cosine("nouna0", "nouna1"), cosine("nounb0", "nounb1")
	}
	opposedBefore, otherBefore := cosines(0)
	opposed, other := cosines(Defaults().Contrast)
	if opposed > opposedBefore-0.2 || other != otherBefore {
		t.Errorf("the opposed pair went from %g to %g, and the other from %g to %g", opposedBefore, opposed, otherBefore, other)
	}
}

func TestPPMIFollowsItsFormula(t *testing.T) {
	// The contexts occur 9 and 16 times, so with α = 0.5 their shares are 3/7 and 4/7.
	counts := []linalg.SparseRow{{Index: []uint32{0, 1}, Values: []float32{8, 2}}, {Index: []uint32{0, 1}, Values: []float32{1, 14}}}
	matrix := linalg.Sparse{Rows: make([]linalg.SparseRow, 2), Cols: 10}
	if err := appendPPMI(t.Context(), &matrix, counts, 0.5, 2); err != nil {
		t.Fatal(err)
	}
	for i, pmi := range []float64{math.Log(8./10*7/3) * 8 / 8.5, math.Log(14./15*7/4) * 14 / 14.5} {
		row := matrix.Rows[i]
		if !slices.Equal(row.Index, []uint32{uint32(10 + i)}) || math.Abs(float64(row.Values[0])-2*pmi) > 1e-6 {
			t.Errorf("row %d is %v, want only %g", i, row, 2*pmi)
		}
	}
}
