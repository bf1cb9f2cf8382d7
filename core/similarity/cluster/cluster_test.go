package cluster

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"io"
	"math"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/internal/testenv"
)

func matrix(n int, score func(i, j int) float32) (words []string, scores [][]float32) {
	for i := range n {
		words, scores = append(words, "w"+strconv.Itoa(i)), append(scores, make([]float32, n))
		for j := range n {
			scores[i][j] = score(i, j)
		}
	}
	return words, scores
}

// onCircle gives the cosines of random directions.
func onCircle(n int) ([]string, [][]float32) {
	random, angles := rand.New(rand.NewPCG(1, 2)), make([]float64, n)
	for i := range angles {
		angles[i] = random.Float64() * 2 * math.Pi
	}
	return matrix(n, func(i, j int) float32 { return float32(math.Cos(angles[i] - angles[j])) })
}

func TestEqualsSciPy(t *testing.T) {
	const script = `import json, sys, numpy as np
from scipy.cluster.hierarchy import linkage
d = 1 - np.array(json.load(sys.stdin))
d = d[np.triu_indices(len(d), 1)]
trees = {m: linkage(d, m) for m in ("single", "complete", "average")}
trees["ward"] = linkage(np.sqrt(d), "ward") ** [1, 1, 2, 1]
json.dump({m: z.tolist() for m, z in trees.items()}, sys.stdout)`
	_, scores := onCircle(40)
	input, _ := json.Marshal(scores)
	peer := exec.Command(testenv.Program(t, "python3"), "-c", script)
	peer.Stdin, peer.Stderr = bytes.NewReader(input), t.Output()
	output, err := peer.Output()
	var trees map[string][][4]float64
	if err != nil || json.Unmarshal(output, &trees) != nil {
		t.Fatalf("%v: %s", err, output)
	}
	for _, linkage := range Linkages() {
		words, scores := onCircle(40)
		tree, _ := fromScores(t.Context(), words, scores, Settings{Linkage: linkage})
		for i, want := range trees[linkage] {
			m := tree.Merges[i]
			if [3]int{min(m.A, m.B), max(m.A, m.B), m.Size} != [3]int{int(want[0]), int(want[1]), int(want[3])} || math.Abs(1-float64(m.Level)-want[2]) > 1e-4 {
				t.Fatalf("%s, merge %d: got %+v, want %v", linkage, i, m, want)
			}
		}
	}
}

func TestAnyScoresGiveAPartition(t *testing.T) {
	values := []float32{0, 0.5, 0.5, 1, -1, 7, float32(math.NaN()), float32(math.Inf(1)), float32(math.Inf(-1))}
	testenv.Check(t, func(t *rapid.T) {
		some := rapid.SampledFrom(rapid.SliceOfN(rapid.SampledFrom(values), 1, 6).Draw(t, "values"))
		words, scores := matrix(rapid.IntRange(2, 9).Draw(t, "n"), func(int, int) float32 { return some.Draw(t, "score") })
		settings := Settings{rapid.IntRange(0, len(words)).Draw(t, "k"), rapid.SampledFrom(Linkages()).Draw(t, "linkage")}
		tree, err := fromScores(t.Context(), words, scores, settings)
		all := slices.Sorted(slices.Values(append(slices.Concat(tree.Clusters...), tree.Unknown...)))
		if err != nil || !slices.Equal(all, words) || settings.K > 0 && len(tree.Clusters) != min(settings.K, len(tree.Leaves)) {
			t.Fatalf("%+v, %v", tree, err)
		}
		var svg strings.Builder
		if _, err := json.Marshal(tree); err != nil || WriteSVG(&svg, []Panel{{Tree: tree}}) != nil || strings.Contains(svg.String(), "NaN") {
			t.Fatalf("%v: %s", err, &svg)
		}
		if lines := tree.Lines(); len(tree.Merges) > 0 && len(lines) != len(tree.Leaves)+1 {
			t.Fatalf("%q", lines)
		}
	})
}

func TestAutomaticCutFindsTheGroupsOnAnyScale(t *testing.T) {
	for _, scale := range []float32{1, 30} {
		for groups := 2; groups <= 9; groups++ {
			words, scores := matrix(4*groups, func(i, j int) float32 {
				switch {
				case i == j:
					return scale
				case i%groups == j%groups:
					return scale * (0.6 + float32((i+j)%5)/50)
				}
				return scale * float32((i+j)%7) / 50
			})
			if tree, _ := fromScores(t.Context(), words, scores, Settings{}); len(tree.Clusters) != groups {
				t.Errorf("%d groups gave %q", groups, tree.Clusters)
			}
		}
	}
}

func TestDrawing(t *testing.T) {
	nan := float32(math.NaN())
	scores := [][]float32{{1, 0, nan, 0.8}, {0, 1, nan, 0}, {nan, nan, nan, nan}, {0.8, 0, nan, 1}}
	tree, _ := fromScores(t.Context(), []string{"cat", "<b>&", "zz", "dog"}, scores, Settings{K: 2, Linkage: Average})
	want := []string{
		"1 cat  ────┬───────────────────────────────────────────┐",
		"1 dog  ────┘                                           │",
		"2 <b>& ────────────────────────────────────────────────┘",
		"       0.88                                         0.00",
	}
	if diff := cmp.Diff(want, tree.Lines()); diff != "" || !slices.Equal(tree.Unknown, []string{"zz"}) {
		t.Error(diff, tree.Unknown)
	}
	var svg bytes.Buffer
	_ = WriteSVG(&svg, []Panel{{"one", tree}, {"two", tree}})
	var picture struct {
		Texts []string `xml:"text"`
	}
	if err := xml.Unmarshal(svg.Bytes(), &picture); err != nil || !slices.Contains(picture.Texts, "<b>&") || !slices.Contains(picture.Texts, "two") {
		t.Errorf("%q, %v", picture.Texts, err)
	}
}

func BenchmarkSort(b *testing.B) {
	for _, n := range []int{500, MaxWords} {
		words, scores := onCircle(n)
		b.Run(strconv.Itoa(n), func(b *testing.B) {
			for b.Loop() {
				tree, _ := fromScores(b.Context(), words, scores, Settings{})
				_ = WriteSVG(io.Discard, []Panel{{Tree: tree}})
			}
		})
	}
}
