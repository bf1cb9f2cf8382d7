package ngram_test

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/internal/pack"
)

// randomModel is sorted. Its vocabulary is large enough that keys have more than 32 bits.
func randomModel(random *rand.Rand, common int) *ngram.Model {
	words := ngram.Markers()
	for i := range 70_000 {
		words = append(words, fmt.Sprint("w", i))
	}
	levels, size := make([]ngram.Level, 4), len(words)
	for k := range levels {
		level := &levels[k]
		for node := range size {
			level.Log10 = append(level.Log10, -5*random.Float32())
			if k+1 == len(levels) {
				continue
			}
			longer, children := &levels[k+1], map[ngram.Word]bool{}
			level.Backoff = append(level.Backoff, float32(-random.IntN(3))/4)
			level.Children = append(level.Children, uint32(len(longer.Words)))
			for k > 0 && random.IntN(3) > 0 || k == 0 && node < common && len(children) < common/2 {
				children[ngram.Word(random.IntN(common))] = true
			}
			longer.Words = append(longer.Words, slices.Sorted(maps.Keys(children))...)
		}
		if k+1 < len(levels) {
			size = len(levels[k+1].Words)
			level.Children = append(level.Children, uint32(size))
		}
	}
	return ngram.New(words, levels, ngram.Traits{UnknownWords: 10})
}

func TestAShippedModelIsHashedAndScoresAsBefore(t *testing.T) {
	const common = 60
	random, dir := rand.New(rand.NewPCG(1, 2)), t.TempDir()
	from, shipped, to := filepath.Join(dir, "sorted"), filepath.Join(dir, "shipped"), filepath.Join(dir, "hashed")
	made := pack.Provenance{Settings: map[string]string{"order": "4"}}
	if err := randomModel(random, common).Save(from, made); err != nil {
		t.Fatal(err)
	}
	if err := pack.Compress(from, shipped); err != nil {
		t.Fatal(err)
	}
	compressed, _ := os.ReadFile(shipped)
	if err := ngram.Expand(compressed, to); err != nil {
		t.Fatal(err)
	}
	files, _ := os.ReadDir(dir)
	if got, err := pack.Check(to); err != nil || !reflect.DeepEqual(got, made) || len(files) != 3 {
		t.Errorf("made from %v (%v), beside %v", got, err, files)
	}
	sorted, hashed := open(t, from), open(t, to)
	if arpa(t, sorted) != arpa(t, hashed) {
		t.Error("the two layouts hold different n-grams")
	}
	var a, b ngram.State
	var tokens []string
	lengths, moved := map[int]bool{}, false
	for range 100_000 {
		token := fmt.Sprint("w", random.IntN(common)-3)
		var want, got ngram.Step
		a, want = sorted.Next(a, sorted.Word(token))
		if b, got = hashed.Next(b, hashed.Word(token)); got != want {
			t.Fatalf("after %d words: got %v, want %v", len(tokens), got, want)
		}
		tokens, lengths[got.Length], moved = append(tokens, token), true, moved || a != b
	}
	if got, want := hashed.Score(tokens), sorted.Score(tokens); got != want || len(lengths) != 4 || !moved {
		t.Errorf("got %v, want %v; lengths %v; laid out anew: %v", got, want, lengths, moved)
	}
}

// The scores are those that KenLM 0.3.0 gives. bench/ngram.py compares on a large model.
func TestScoresEqualKenLMs(t *testing.T) {
	hashed := open(t, "testdata/owls.arpa")
	for sentence, want := range map[string]float64{
		"owls hunt voles":           -0.417400,
		"owls often hunt owls":      -3.919500,
		"voles hunt mice often":     -6.080000,
		"owls hunt hunt voles owls": -3.873900,
	} {
		for _, m := range []*ngram.Model{hashed, hashed.Sorted()} {
			if got := m.Score(strings.Fields(sentence)).LogProb; math.Abs(got-want) > 1e-5 {
				t.Errorf("%q: got %v, want %v", sentence, got, want)
			}
		}
	}
}
