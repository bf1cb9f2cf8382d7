package edit_test

import (
	"math"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/model/sp/edit"
	"github.com/motjuste/motjuste/internal/pack"
)

// The words of a small language, four of each class: [adjective] name verb thing [adverb].
const (
	adjective = iota * 4
	name
	verb
	thing
	adverb
	vocabulary
)

// language returns word counts, and sentences with the ten others that the untrained model finds likeliest.
func language() (counts []uint32, examples []edit.Example) {
	random := rand.New(rand.NewPCG(1, 2))
	counts = make([]uint32, vocabulary)
	var sentences [][]uint32
	for range 300 {
		var words []uint32
		for class := uint32(adjective); class < vocabulary; class += 4 {
			if class != adjective && class != adverb || random.IntN(2) == 0 {
				words = append(words, class+random.Uint32N(4))
				counts[words[len(words)-1]]++
			}
		}
		sentences = append(sentences, words)
	}
	for _, words := range sentences {
		target := edit.Untrained(counts).Target(words)
		others := slices.DeleteFunc(slices.Clone(sentences), func(other []uint32) bool { return slices.Equal(other, words) })
		slices.SortFunc(others, func(x, y []uint32) int {
			return int(1e6 * (target.Align(y).LogSum() - target.Align(x).LogSum()))
		})
		examples = append(examples, edit.Example{Target: words, Sources: others[:10]})
	}
	return counts, examples
}

func trained(t *testing.T, counts []uint32, examples []edit.Example) *edit.Model {
	t.Helper()
	model, err := edit.Train(t.Context(), edit.Untrained(counts), examples, 3)
	if err != nil {
		t.Fatal(err)
	}
	return model
}

func TestTrainingAlignsSentencesThatShareNoWord(t *testing.T) {
	counts, examples := language()
	source, target := []uint32{adjective, name, verb, thing}, []uint32{name + 1, verb + 1, thing + 1, adverb}
	want := []edit.Step{{0, edit.Empty}, {1, 0}, {2, 1}, {3, 2}, {edit.Empty, 3}}
	if best := edit.Untrained(counts).Target(target).Align(source).Best(1)[0]; slices.Equal(best.Steps, want) {
		t.Fatal("the pair needs no training")
	}
	if best := trained(t, counts, examples).Target(target).Align(source).Best(1)[0]; !slices.Equal(best.Steps, want) || best.Probability < 0.5 {
		t.Errorf("the best is %v", best)
	}
}

func TestTrainedModel(t *testing.T) {
	counts, examples := language()
	model := trained(t, counts, examples)
	t.Run("is a distribution", func(t *testing.T) {
		for a := range uint32(vocabulary) {
			sum := 100 * model.Background(vocabulary) * model.Odds(a, vocabulary) // the share kept for unknown words
			for b := range uint32(vocabulary) {
				sum += model.Background(b) * model.Odds(a, b)
			}
			if math.Abs(sum-1) > 1e-5 {
				t.Errorf("P(·|%d) sums to %v", a, sum)
			}
		}
	})
	t.Run("is the same on one thread, and from a pack", func(t *testing.T) {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
		format, path := pack.Format{Kind: "edits", Version: 1}, filepath.Join(t.TempDir(), "edits.pack")
		w := pack.NewWriter(format)
		trained(t, counts, examples).Put(w)
		if err := w.Save(path); err != nil {
			t.Fatal(err)
		}
		f, err := pack.Open(path, format)
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = f.Close() }()
		if got := edit.Get(f, counts); f.Err() != nil || !reflect.DeepEqual(got, model) {
			t.Errorf("read %v, %v", got, f.Err())
		}
		if edit.Get(f, counts[1:]); f.Err() == nil {
			t.Error("it was read with another corpus's counts")
		}
	})
	t.Run("gives a Target the same weights", func(t *testing.T) {
		words := rapid.SliceOfN(rapid.OneOf(rapid.Uint32Range(0, vocabulary+2), rapid.Just[uint32](edit.Slot)), 0, 8)
		prepared := model.Target(nil)
		rapid.Check(t, func(t *rapid.T) {
			source, target := words.Draw(t, "source"), words.Draw(t, "target")
			prepared.Reset(target)
			if got, want := prepared.Align(source).LogSum(), model.Align(new(edit.Aligner), source, target).LogSum(); !near(got, want) {
				t.Fatalf("got %v, want %v", got, want)
			}
		})
	})
}
