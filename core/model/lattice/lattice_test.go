package lattice_test

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/lattice"
	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/starter"
	"github.com/motjuste/motjuste/internal/testenv"
)

func english(t testing.TB) lattice.Scoring {
	t.Helper()
	path, err := starter.Path(t.Context(), testenv.Cache(t), "ngram", nil)
	if err != nil {
		t.Fatal(err)
	}
	model, err := ngram.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = model.Close() })
	return lattice.Scoring{Model: model, Weight: 1}
}

func texts(words []lattice.Word) (out []string) {
	for _, w := range words {
		out = append(out, w.Text)
	}
	return out
}

func oneOf(l *lattice.Lattice, options string) lattice.Part {
	var parts []lattice.Part
	for option := range strings.SplitSeq(options, "|") {
		parts = append(parts, l.Text(option))
	}
	return l.Alt(parts...)
}

// listed is a part with every one of its paths.
type listed struct {
	part  lattice.Part
	paths [][]lattice.Word
}

func product(first, second [][]lattice.Word) (out [][]lattice.Word) {
	for _, a := range first {
		for _, b := range second {
			out = append(out, slices.Concat(a, b))
		}
	}
	return out
}

// drawLattice builds each part from earlier ones, so that many are shared.
func drawLattice(r *rapid.T, l *lattice.Lattice) listed {
	vocabulary := []string{"a", "an", "of a", "the", "of", "of the", "one", "end", "hour", "It", "it", "is", "isn't", "n't", `"`, "zzyq", "ozzyq", ""}
	costs := rapid.SampledFrom([]float64{0, 0, 0.5, 2, -1})
	made := []listed{{lattice.None, nil}, {lattice.Empty, [][]lattice.Word{nil}}}
	for range 6 {
		w := lattice.Word{Text: rapid.SampledFrom(vocabulary).Draw(r, "text"), Cost: costs.Draw(r, "cost")}
		made = append(made, listed{l.Word(w), [][]lattice.Word{{w}}})
	}
	// Rapid's own choices favour the first parts, which would leave most lattices tiny.
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(r, "shape"), 0))
	earlier := func() listed { return made[random.IntN(len(made))] }
	for range 30 {
		a, b, c := earlier(), earlier(), earlier()
		if (len(a.paths)+1)*(len(b.paths)+1)*(len(c.paths)+1) > 1000 {
			continue
		}
		switch random.IntN(3) {
		case 0:
			made = append(made, listed{l.Alt(a.part, b.part, c.part), slices.Concat(a.paths, b.paths, c.paths)})
		case 1:
			made = append(made, listed{l.Seq(a.part, b.part, c.part), product(product(a.paths, b.paths), c.paths)})
		default:
			cost := costs.Draw(r, "cost")
			arcs := []lattice.Arc{{From: 2, To: 7, Part: b.part}, {To: 2, Part: a.part, Cost: cost}, {To: 7, Part: c.part}, {To: 3, Part: a.part}, {From: 2, To: 7, Part: c.part}}
			paths := product(product([][]lattice.Word{{{Cost: cost}}}, a.paths), slices.Concat(b.paths, c.paths))
			made = append(made, listed{l.Graph(arcs, 7), slices.Concat(paths, c.paths)})
		}
	}
	return slices.MaxFunc(made, func(a, b listed) int { return len(a.paths) - len(b.paths) })
}

func tokensOf(words []lattice.Word) (tokens []string) {
	for _, w := range words {
		tokens = append(tokens, strings.Fields(strings.Replace(w.Text, "isn't", "is n't", 1))...)
	}
	return tokens
}

// bruteForce scores every path, and keeps the best for each sentence.
func bruteForce(paths [][]lattice.Word, scoring lattice.Scoring) map[string]float64 {
	scores := map[string]float64{}
	for _, path := range paths {
		tokens := tokensOf(path)
		for i, token := range slices.Backward(tokens) {
			if token == "a" || token == "an" {
				tokens[i] = realize.Article(strings.Join(tokens[i+1:], " "))
			}
		}
		score := scoring.Weight*scoring.Model.Score(tokens).LogProb + scoring.Reward*float64(len(tokens))
		for _, w := range path {
			score -= w.Cost
		}
		sentence := strings.Join(tokens, " ")
		if old, ok := scores[sentence]; !ok || score > old {
			scores[sentence] = score
		}
	}
	return scores
}

func TestBestEqualsBruteForce(t *testing.T) {
	scoring := english(t)
	var l lattice.Lattice
	testenv.Check(t, func(r *rapid.T) {
		l.Reset()
		root, n := drawLattice(r, &l), rapid.SampledFrom([]int{1, 3, 20, 1000}).Draw(r, "n")
		scoring.Weight, scoring.Reward = rapid.SampledFrom([]float64{1, 0.3, 0}).Draw(r, "weight"), rapid.SampledFrom([]float64{0, 2.5}).Draw(r, "reward")
		scores := bruteForce(root.paths, scoring)
		want := slices.Sorted(maps.Values(scores))
		slices.Reverse(want)
		got, err := l.Best(root.part, scoring, n)
		if err != nil || len(got) != min(n, len(want)) || l.Paths(root.part) != float64(len(root.paths)) {
			r.Fatalf("%d of %d sentences, %v of %d paths (%v)", len(got), len(want), l.Paths(root.part), len(root.paths), err)
		}
		for i, s := range got {
			sentence := strings.Join(tokensOf(s.Words), " ")
			if own, ok := scores[sentence]; !ok || math.Abs(own-s.Score) > 1e-3 || math.Abs(want[i]-s.Score) > 1e-3 {
				r.Fatalf("number %d is %q at %v; its own score is %v (%v), and that of its rank %v", i, sentence, s.Score, own, ok, want[i])
			}
			delete(scores, sentence)
		}
		if len(got) > 0 {
			last := got[len(got)-1]
			if path := markedPath(l.Diagram(root.part, last)); !slices.Equal(path, texts(last.Words)) {
				r.Fatalf("the diagram marks %q, want %q", path, texts(last.Words))
			}
		}
	})
}

func markedPath(d *sdk.Diagram) (labels []string) {
	for at := 0; at != 1; {
		edge := d.Edges[slices.IndexFunc(d.Edges, func(e sdk.DiagramEdge) bool { return e.Marked && e.From == at })]
		if at = edge.To; edge.Label != "" {
			labels = append(labels, edge.Label)
		}
	}
	return labels
}

func TestSpells(t *testing.T) {
	var l lattice.Lattice
	noun := l.Weigh(oneOf(&l, "old owl|owl"), 1, "")
	root := l.Seq(oneOf(&l, "a|the|"), noun, oneOf(&l, "saw|saw the"), noun)
	for sentence, want := range map[string]string{
		"an owl saw the old owl": "6 true", "owl saw owl": "3 true", "the old cat": "2 false", "owl saw": "2 false", "owl saw owl owl": "3 false", "": "0 false",
	} {
		if got := fmt.Sprint(l.Spells(root, strings.Fields(sentence), strings.Fields)); got != want {
			t.Errorf("%q: got %s, want %s", sentence, got, want)
		}
	}
}

func TestWordsReachTheModelAsInTraining(t *testing.T) {
	const sentence = "The boy’s well-known aunt cannot see vitamin a in New York, and won't."
	scoring := english(t)
	var l lattice.Lattice
	root := l.Seq(l.Text("The boy’s"), l.Text("well-known"), l.Text("aunt"), l.Text("cannot"), l.Text("see vitamin"),
		l.Weigh(l.Word(lattice.Word{Text: "a", Verbatim: true, ID: 7}), 2, "a letter"), l.Text("in New York,"), l.Text("and"), l.Text("won't"), l.Text("."))
	var tokens []string
	for _, token := range text.Split(sentence).Tokens() {
		tokens = append(tokens, token.Text)
	}
	best, err := l.Best(root, scoring, 2)
	if err != nil || len(best) != 1 {
		t.Fatal(best, err)
	}
	got, want := best[0], scoring.Model.Score(tokens)
	if got.Tokens != want.Tokens || math.Abs(got.LogProb-want.LogProb) > 1e-4 || got.Cost != 2 || got.Words[5].ID != 7 || got.Notes[0].Note != "a letter" {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// nested has 2^depth contexts for its innermost part, if it is written out.
func nested(l *lattice.Lattice, depth int) lattice.Part {
	part := oneOf(l, "it|this|nothing")
	for range depth {
		who, verb := l.Seq(oneOf(l, "a|the|"), oneOf(l, "man|men|owner|owners")), oneOf(l, "said|says|knew|knows|admitted")
		part = l.Alt(l.Seq(who, verb, oneOf(l, "that|"), part), l.Seq(part, l.Text(","), who, verb), l.Seq(part, oneOf(l, "is|was"), l.Text("known to"), who))
	}
	return part
}

func TestSharedPartsAreNotWrittenOut(t *testing.T) {
	var l lattice.Lattice
	root := nested(&l, 40)
	best, err := l.Best(root, english(t), 10)
	if err != nil || len(best) != 10 || l.Paths(root) < 1e80 {
		t.Fatalf("%d sentences of %v paths (%v)", len(best), l.Paths(root), err)
	}
	d := l.Diagram(root, best[0])
	cut := slices.ContainsFunc(d.Edges, func(e sdk.DiagramEdge) bool { return strings.HasPrefix(e.Label, "…") })
	if !cut || len(d.Edges) > 3*lattice.MaxEdges || !slices.Equal(markedPath(d), texts(best[0].Words)) {
		t.Errorf("%d edges, cut short: %v; marked: %q", len(d.Edges), cut, markedPath(d))
	}
}

func TestTooLargeIsRefused(t *testing.T) {
	var l lattice.Lattice
	endless := l.Text("very")
	for range 30 {
		endless = l.Seq(endless, endless)
	}
	scoring := english(t)
	if _, err := l.Best(endless, scoring, 1); !errors.Is(err, lattice.ErrTooLarge) {
		t.Errorf("2^30 words: %v", err)
	}
	long := l.Seq(slices.Repeat([]lattice.Part{l.Text("very")}, lattice.MaxParts)...)
	if _, err := l.Best(long, scoring, 1); !errors.Is(err, lattice.ErrTooLarge) {
		t.Errorf("too many parts: %v", err)
	}
}

func BenchmarkBest(b *testing.B) {
	scoring := english(b)
	for _, depth := range []int{3, 20} {
		b.Run(fmt.Sprint("depth ", depth), func(b *testing.B) {
			var l lattice.Lattice
			for b.Loop() {
				l.Reset()
				if _, err := l.Best(nested(&l, depth), scoring, 5); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
