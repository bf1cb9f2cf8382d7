package review_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/review"
	"github.com/motjuste/motjuste/internal/testenv"
)

func TestAlign(t *testing.T) {
	want := []review.Match{
		{A: "", B: "Welcome back."},
		{A: "She bought a red car.", B: "She purchased a red car."},
		{A: "The roof leaks, and the floor is wet.", B: "The roof leaks. The floor is wet."},
		{A: "The mill shut in 1970, and the workers were sent to the new factory on the far side of town.", B: "The mill shut in 1970. The workers were sent to the new factory on the far side of town."},
		{A: "Nobody came.", B: ""},
		{A: "We sat down.", B: "We sat down."},
		{A: "", B: "We sang."},
		{A: "It rained all day. Then it snowed at night.", B: "It rained all day, then it snowed at night."},
	}
	if got := review.Align(sides(want)); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func sides(matches []review.Match) (a, b string) {
	for _, match := range matches {
		a, b = a+" "+match.A, b+" "+match.B
	}
	return strings.Join(strings.Fields(a), " "), strings.Join(strings.Fields(b), " ")
}

func TestAlignKeepsEverySentenceInOrder(t *testing.T) {
	version := rapid.SliceOfN(rapid.SampledFrom([]string{"Owls hoot.", "Owls hoot at night.", "We sat down.", "We sat.", "* * *", "# Owls"}), 0, 8)
	testenv.Check(t, func(t *rapid.T) {
		a, b := version.Draw(t, "a"), version.Draw(t, "b")
		gotA, gotB := sides(review.Align(strings.Join(a, "\n\n"), strings.Join(b, "\r\n\r\n")))
		if gotA != strings.Join(a, " ") || gotB != strings.Join(b, " ") {
			t.Fatalf("got %q and %q", gotA, gotB)
		}
	})
}

func BenchmarkAlign(b *testing.B) {
	var source strings.Builder
	for i := range 5000 {
		fmt.Fprintf(&source, "She bought %d owls for house %d last week. ", i, i%97)
	}
	for b.Loop() {
		review.Align(source.String(), strings.ReplaceAll(source.String(), "bought", "purchased"))
	}
}
