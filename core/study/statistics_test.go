package study

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// The values are from minimising the negative log likelihood with SciPy.
func TestBradleyTerryFindsTheMaximumLikelihood(t *testing.T) {
	got := bradleyTerry(&wins{{0, 2, 0, 1}, {3, 0, 5, 0}, {0, 3, 0, 1}, {4, 0, 3, 0}}, 4)
	for i, want := range []float64{922.427, 1007.366, 927.768, 1142.439} {
		if math.Abs(got[i]-want) > 0.001 {
			t.Errorf("system %d: %v, want %v", i, got[i], want)
		}
	}
}

func TestRatingsPredictEachSystemsWins(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(2, MaxSystems).Draw(t, "systems")
		var w wins
		for i := range n {
			for j := range n {
				w[i][j] = 0.5 + rapid.SampledFrom([]float64{0, 0, 0, 0.5, 3, 40, 5000}).Draw(t, "wins")
			}
		}
		ratings := bradleyTerry(&w, n)
		for i := range n {
			var surplus float64
			for j := range n {
				surplus += w[i][j] - (w[i][j]+w[j][i])/(1+math.Pow(10, (ratings[j]-ratings[i])/400))
			}
			if !(math.Abs(surplus) < 0.01) {
				t.Fatalf("system %d has %v wins more than %v predict", i, surplus, ratings)
			}
		}
	})
}

// The bounds are scipy.stats.beta.ppf([0.025, 0.975], won + 0.5, lost + 0.5), on the scale of ratings.
func TestTwoSystemsGetTheJeffreysInterval(t *testing.T) {
	for _, c := range []struct {
		won, lost            int
		low, high, tolerance float64
	}{{14, 6, 994.0, 1160.5, 10}, {3, 0, 987.6, 1764.4, 80}} {
		sentences := slices.Concat(slices.Repeat([]wins{{{0, 1}}}, c.won), slices.Repeat([]wins{{{}, {1}}}, c.lost))
		got, err := rate(t.Context(), sentences, 2, 1)
		want := 1000 + 200*math.Log10((float64(c.won)+0.5)/(float64(c.lost)+0.5))
		if e := got[0]; err != nil || math.Abs(e.Value-want) > 1e-3 || math.Abs(e.Low-c.low) > 12 || math.Abs(e.High-c.high) > c.tolerance {
			t.Errorf("%+v: %+v, %v", c, e, err)
		}
		again, _ := rate(t.Context(), sentences, 2, 1)
		other, _ := rate(t.Context(), sentences, 2, 2)
		if !slices.Equal(got, again) || slices.Equal(got, other) {
			t.Errorf("seed 1 gave %v and %v, and seed 2 %v", got, again, other)
		}
	}
}

// Krippendorff 2011 works these examples: binary data of two observers, and four observers with gaps.
func TestAlphaMatchesThePublishedExamples(t *testing.T) {
	for units, want := range map[string]float64{
		"01 11 01 00 00 01 00 00 10 00":                        0.095,
		"111 2232 3333 3333 2222 1234 4444 1121 2222 555 11 3": 0.743,
	} {
		var coded [][]string
		for unit := range strings.FieldsSeq(units) {
			coded = append(coded, strings.Split(unit, ""))
		}
		if got := *agree(coded).Alpha; math.Abs(got-want) > 0.0005 {
			t.Errorf("%s: %v, want %v", units, got, want)
		}
	}
	if a := agree([][]string{{"a", "a"}, {"b"}}); a.Pairs != 1 || *a.Alike != 1 || a.Alpha != nil {
		t.Errorf("one kind of vote: %+v", a)
	}
}

func BenchmarkRatingsOfTheLargestStudy(b *testing.B) {
	sentences := make([]wins, MaxSample)
	for s := range sentences {
		for i := range MaxSystems {
			sentences[s][i][(i+1+s%7)%MaxSystems] = float64(1 + i)
		}
	}
	for b.Loop() {
		_, _ = rate(b.Context(), sentences, MaxSystems, 1)
	}
}
