package edit_test

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/model/sp/edit"
)

func near(x, y float64) bool {
	return x == y || math.Abs(x-y) <= 1e-9*max(1, min(math.Abs(x), math.Abs(y)))
}

// enumerate lists every alignment of n symbols with m.
func enumerate(n, m int) (all [][]edit.Step) {
	if n == 0 && m == 0 {
		return [][]edit.Step{nil}
	}
	end := func(n, m int, last edit.Step) {
		if n >= 0 && m >= 0 {
			for _, steps := range enumerate(n, m) {
				all = append(all, append(steps, last))
			}
		}
	}
	end(n-1, m-1, edit.Step{Source: n - 1, Target: m - 1})
	end(n-1, m, edit.Step{Source: n - 1, Target: edit.Empty})
	end(n, m-1, edit.Step{Source: edit.Empty, Target: m - 1})
	return all
}

func logWeight(steps []edit.Step, weights []float64, m int, gaps edit.Gaps) (sum float64) {
	opening := gaps.Open
	for _, step := range steps {
		switch {
		case step.Target == edit.Empty:
			sum, opening = sum+math.Log(opening*gaps.Delete), 1
		case step.Source == edit.Empty:
			sum, opening = sum+math.Log(opening*gaps.Insert), 1
		default:
			sum, opening = sum+math.Log(weights[step.Source*m+step.Target]), gaps.Open
		}
	}
	return sum
}

func TestThreeWordsAlignWithThreeIn63Ways(t *testing.T) {
	var a edit.Aligner
	best := edit.Untrained(nil).Align(&a, []uint32{0, 1, 2}, []uint32{3, 1, 4}).Best(100)
	if count := edit.Count(3, 3).Int64(); count != 63 || len(best) != 63 {
		t.Fatalf("counted %d and listed %d", count, len(best))
	}
	if want := []edit.Step{{0, 0}, {1, 1}, {2, 2}}; !slices.Equal(best[0].Steps, want) {
		t.Errorf("the best is %v", best[0])
	}
}

func TestAlignerAgreesWithEnumeration(t *testing.T) {
	var a edit.Aligner // shared, as what one pair leaves in the buffers must not reach the next
	rapid.Check(t, func(t *rapid.T) {
		n, m := rapid.IntRange(0, 4).Draw(t, "n"), rapid.IntRange(0, 4).Draw(t, "m")
		gap := rapid.SampledFrom([]float64{0.3, 0.01, 2, 0})
		gaps := edit.Gaps{Delete: gap.Draw(t, "delete"), Insert: gap.Draw(t, "insert"), Open: rapid.Float64Range(0.01, 2).Draw(t, "open")}
		scale := rapid.SampledFrom([]float64{1, 1e120, 1e-120}).Draw(t, "scale")
		weights := a.Reset(n, m, gaps)
		for i := range weights {
			weights[i] = scale * float64(rapid.IntRange(0, 30).Draw(t, "weight")) / 7
		}
		all := enumerate(n, m)
		if count := edit.Count(n, m); count.Int64() != int64(len(all)) {
			t.Fatalf("counted %v of %d", count, len(all))
		}
		weigh := func(steps []edit.Step) float64 { return logWeight(steps, weights, m, gaps) }
		all = slices.DeleteFunc(all, func(steps []edit.Step) bool { return math.IsInf(weigh(steps), -1) })
		slices.SortFunc(all, func(x, y []edit.Step) int { return cmp.Compare(weigh(y), weigh(x)) })
		sum, want, wantLog := 0.0, make([]float64, n*m), math.Inf(-1)
		for _, steps := range all {
			sum += math.Exp(weigh(steps) - weigh(all[0]))
			wantLog = weigh(all[0]) + math.Log(sum)
		}
		for _, steps := range all {
			for _, step := range steps {
				if step.Source != edit.Empty && step.Target != edit.Empty {
					want[step.Source*m+step.Target] += math.Exp(weigh(steps) - wantLog)
				}
			}
		}
		if got, logSum := a.Posteriors(); !slices.EqualFunc(got, want, near) || !near(logSum, wantLog) || !near(a.LogSum(), wantLog) {
			t.Fatalf("got %v and %v, want %v and %v", got, logSum, want, wantLog)
		}
		best, seen := a.Best(len(all)+1), map[string]bool{}
		for i, got := range best {
			seen[fmt.Sprint(got.Steps)] = true
			if !near(got.LogWeight, weigh(all[i])) || !near(got.LogWeight, weigh(got.Steps)) || !near(got.Probability, math.Exp(got.LogWeight-wantLog)) {
				t.Fatalf("alignment %d is %v, want one like %v", i, got, all[i])
			}
		}
		if len(seen) != len(all) {
			t.Fatalf("%d distinct alignments of %d", len(seen), len(all))
		}
	})
}

func counting(from, n int) []uint32 {
	words := make([]uint32, n)
	for i := range words {
		words[i] = uint32(from + i)
	}
	return words
}

func TestLongSequencesStayInRange(t *testing.T) {
	const n = edit.MaxLength
	var a edit.Aligner
	model := edit.Untrained(nil)
	for shift, name := range map[int]string{0: "the same", n / 2: "half shared"} {
		posteriors, logSum := model.Align(&a, counting(0, n), counting(shift, n)).Posteriors()
		if p := posteriors[(n-9)*n+n-9-shift]; !(p > 0.99 && p < 1.0001 && logSum > 100 && logSum < 1e4) {
			t.Errorf("%s: posterior %v, sum %v", name, p, logSum)
		}
	}
	clear(a.Reset(1, n, edit.Gaps{Delete: 1e-3, Insert: 1e-3}))
	if got, want := a.LogSum(), math.Log(n+1)+(n+1)*math.Log(1e-3); !near(got, want) {
		t.Errorf("gaps alone sum to %v, want %v", got, want)
	}
	if edit.CheckLength(n) != nil || edit.CheckLength(n+1) == nil {
		t.Error("the limit is not MaxLength")
	}
}

func BenchmarkAlign(b *testing.B) {
	model := edit.Untrained(slices.Repeat([]uint32{5}, 1000))
	for _, n := range []int{10, 25, edit.MaxLength} {
		target, source := model.Target(counting(0, n)), counting(n/2, n)
		for name, run := range map[string]func(*edit.Aligner){
			"sum":        func(a *edit.Aligner) { a.LogSum() },
			"posteriors": func(a *edit.Aligner) { a.Posteriors() },
			"best10":     func(a *edit.Aligner) { a.Best(10) },
		} {
			b.Run(fmt.Sprint(name, "/", n), func(b *testing.B) {
				for b.Loop() {
					run(target.Align(source))
				}
			})
		}
	}
}
