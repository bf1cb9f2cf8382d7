package lsa_test

import (
	"bytes"
	"errors"
	"fmt"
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
	"github.com/motjuste/motjuste/core/model/lsa"
	"github.com/motjuste/motjuste/core/model/space"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/progress"
)

// The last line shares no word with the others.
const tiny = "potters shape clay\npotters fire kilns\nclay makes bricks\nbricks line chimneys\nkilns and chimneys smoke\nterns skim waves\n"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// topical writes n lines, each on one of the topics, whose words are its letter and a number below 30.
func topical(n int, topics string) string {
	random := rand.New(rand.NewPCG(uint64(n), 1))
	var b strings.Builder
	for i := range n {
		b.WriteString("the")
		for range 8 {
			fmt.Fprintf(&b, " %c%d", topics[i%len(topics)], random.IntN(30))
		}
		b.WriteString("\n")
	}
	return b.String()
}

func try(t *testing.T, text string, change func(*lsa.Options)) (model, warnings string, err error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "corpus.txt")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	opts := lsa.Defaults()
	opts.Progress = func(event progress.Event) { warnings += event.Warning }
	change(&opts)
	err = lsa.Train(t.Context(), must(corpus.Open(path)), path+".pack", opts)
	return path + ".pack", warnings, err
}

func train(t *testing.T, text string, change func(*lsa.Options)) (model, warnings string) {
	t.Helper()
	model, warnings, err := try(t, text, change)
	if err != nil {
		t.Fatal(err)
	}
	return model, warnings
}

func open(t *testing.T, model string) *space.Space {
	s := must(space.Open(model))
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func dimensions(k int) func(*lsa.Options) { return func(o *lsa.Options) { o.Dimensions = k } }

func find(t *testing.T, s *space.Space, word string) space.ID {
	t.Helper()
	id, ok := s.Find(word)
	if !ok {
		t.Fatalf("the space lacks %q", word)
	}
	return id
}

func TestEveryVectorHasTheDimensionsAskedFor(t *testing.T) {
	for k, want := range map[int]struct {
		warning  string
		hasTerns bool
	}{3: {"3 words, such as skim", false}, 6: {"too little text", true}, 9: {"only 6 of the 9", true}} {
		model, warnings := train(t, tiny, dimensions(k))
		s := open(t, model)
		if s.Dimensions != k || s.Len() != 14 || !strings.Contains(warnings, want.warning) {
			t.Errorf("asked for %d: %d words in %d dimensions, with the warnings %q", k, s.Len(), s.Dimensions, warnings)
		}
		if zero := s.Vector(find(t, s, "terns")).IsZero(); zero == want.hasTerns {
			t.Errorf("in %d dimensions, whether the lone document's words are zero is %v", k, zero)
		}
	}
}

func TestSameSeedGivesSameBytes(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for text, k := range map[string]int{tiny: 2, topical(1200, "abcdefgh"): 40} {
		var files [][]byte
		for _, threads := range []int{1, 4} {
			runtime.GOMAXPROCS(threads)
			model, _ := train(t, text, func(o *lsa.Options) { o.Dimensions, o.Seed = k, 7 })
			files = append(files, must(os.ReadFile(model)))
		}
		if !bytes.Equal(files[0], files[1]) {
			t.Errorf("%d dimensions: 1 and 4 threads give different files", k)
		}
	}
}

func TestWordsThatNeverMeetAreAlikeThroughTheirCompany(t *testing.T) {
	text := topical(200, "ab") + "sofa a1 a2 a3\ncouch a4 a5 a6\nspade b1 b2 b3\n"
	model, _ := train(t, text, dimensions(2))
	s := open(t, model)
	sofa := find(t, s, "sofa")
	if near, far := s.Cosine(sofa, find(t, s, "couch")), s.Cosine(sofa, find(t, s, "spade")); near < 0.95 || far > 0.1 {
		t.Errorf("sofa is %g like couch and %g like spade", near, far)
	}
}

func TestDimensionsFitTheCorpus(t *testing.T) {
	for text, want := range map[string]int{tiny: 3, topical(100, "abcdefgh"): 30, topical(1000, "abcdefghijklmnopqrstuvwxyz"): 83} {
		if model, _ := train(t, text, dimensions(0)); open(t, model).Dimensions != want {
			t.Errorf("%d lines: %d dimensions, want %d", strings.Count(text, "\n"), open(t, model).Dimensions, want)
		}
	}
}

func TestTooLittleText(t *testing.T) {
	for _, text := range []string{"Potters shape clay and fire it in kilns.", "clay\nkilns\nclay\n"} {
		if model, _, err := try(t, text, dimensions(0)); !errors.Is(err, cooc.ErrTooLittleText) {
			t.Errorf("%q: got %v", text, err)
		} else if _, err := os.Stat(model); err == nil {
			t.Errorf("%q: a model was written", text)
		}
	}
}

func TestUpdateAgreesWithTrainingOnEverything(t *testing.T) {
	first, second := topical(400, "aaaabbbc"), topical(150, "bcd")
	base, _ := train(t, first, func(o *lsa.Options) { o.Dimensions, o.Power = 10, 1 })
	model, _ := train(t, second, func(o *lsa.Options) { o.Dimensions, o.Base = 4, base })
	whole, _ := train(t, first+second, dimensions(4))
	got, want := open(t, model), open(t, whole)
	if got.Len() != want.Len() || len(got.File().Provenance().Sources) != 2 {
		t.Fatalf("%d words from %v, want %d from two files", got.Len(), got.File().Provenance().Sources, want.Len())
	}
	values := func(s *space.Space) []float64 { return pack.Get[float64](s.File(), "lsa.values") }
	near := func(a, b float64) bool { return math.Abs(a-b) <= 0.05*b }
	if !slices.EqualFunc(values(got), values(want), near) {
		t.Errorf("the singular values are %v, want %v", values(got), values(want))
	}
	for a := range space.ID(want.Len()) {
		same := find(t, got, want.Lemma(a))
		if got.Count(same) != want.Count(a) || !near(got.Weight(same, 1), want.Weight(a, 1)) {
			t.Errorf("%s has the count %d and weight %g, want %d and %g", want.Lemma(a), got.Count(same), got.Weight(same, 1), want.Count(a), want.Weight(a, 1))
		}
		for b := range a {
			if cosine := got.Cosine(same, find(t, got, want.Lemma(b))); math.Abs(cosine-want.Cosine(a, b)) > 0.05 {
				t.Fatalf("%s and %s have the cosine %g, want %g", want.Lemma(a), want.Lemma(b), cosine, want.Cosine(a, b))
			}
		}
	}
}

func TestUpdateTakesOneShortDocument(t *testing.T) {
	base, _ := train(t, topical(200, "ab"), dimensions(2))
	model, _ := train(t, "spade b1\n", func(o *lsa.Options) { o.Dimensions, o.Base = 2, base })
	s := open(t, model)
	if cosine := s.Cosine(find(t, s, "spade"), find(t, s, "b7")); cosine < 0.95 {
		t.Errorf("the new word has the cosine %g with its topic", cosine)
	}
}

func TestDoubtfulUpdates(t *testing.T) {
	other := filepath.Join(t.TempDir(), "other.pack")
	if err := space.Save(other, 1, []space.Entry{{Lemma: "clay", Count: 1, Vector: []float32{1}}}, pack.Provenance{}); err != nil {
		t.Fatal(err)
	}
	base, _ := train(t, tiny, dimensions(0))
	for want, change := range map[string]func(*lsa.Options){
		"not a latent semantic space": func(o *lsa.Options) { o.Base = other },
		"trained with lemmas=false":   func(o *lsa.Options) { o.Base, o.Lemma = base, strings.ToLower },
		"counts twice":                func(o *lsa.Options) { o.Base = base },
	} {
		if _, warnings, err := try(t, tiny, change); !strings.Contains(fmt.Sprint(err, warnings), want) {
			t.Errorf("got the error %v and the warnings %q, want %q", err, warnings, want)
		}
	}
}

func TestAFullVocabularyIsReported(t *testing.T) {
	const text = "moles dig deep tunnels\nowls hunt small moles\nrain floods tunnels\n"
	for size, want := range map[int]bool{7: true, 9: false} {
		_, warnings := train(t, text, func(o *lsa.Options) { o.Size = size })
		if strings.Contains(warnings, "set vocabulary=9") != want {
			t.Errorf("room for %d of 9 words: the warnings are %q", size, warnings)
		}
	}
}
