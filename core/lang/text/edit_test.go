package text_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/testenv"
)

func TestApplyRefusesBadEdits(t *testing.T) {
	for want, edits := range map[string][]text.Edit{
		"edit 1 (bytes 2 to 1) ends before": {{Start: 2, End: 1}},
		"(bytes -1 to 1) lies outside":      {{Start: -1, End: 1}},
		"outside the 5 bytes":               {{Start: 0, End: 6}},
		"edit 2 (bytes 1 to 3) overlaps":    {{Start: 0, End: 2}, {Start: 1, End: 3}},
		"(bytes 0 to 4) cuts a character":   {{Start: 0, End: 4}},
		"(bytes 4 to 5) cuts a character":   {{Start: 4, End: 5}},
	} {
		if _, err := text.Apply("café", edits); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestDiff(t *testing.T) {
	for _, c := range []struct {
		source, target string
		want           []text.Edit
	}{
		{"", "", nil},
		{"", "New", []text.Edit{{Start: 0, End: 0, Text: "New"}}},
		{"a big cat", "a bigger cat", []text.Edit{{Start: 2, End: 5, Text: "bigger"}}},
		{"a big cat", "a cat", []text.Edit{{Start: 2, End: 6}}},
		{"a cat", "a big cat", []text.Edit{{Start: 2, End: 2, Text: "big "}}},
		{"a  cat", "a cat", []text.Edit{{Start: 1, End: 3, Text: " "}}},
		{"We ran off, too.", "We fled, also.", []text.Edit{{Start: 3, End: 10, Text: "fled"}, {Start: 12, End: 15, Text: "also"}}},
	} {
		if got := text.Diff(c.source, c.target); !slices.Equal(got, c.want) {
			t.Errorf("Diff(%q, %q) = %v, want %v", c.source, c.target, got, c.want)
		}
	}
}

func checkDiff(t rapid.TB, source, target string) []text.Edit {
	edits := text.Diff(source, target)
	if got, err := text.Apply(source, edits); got != target || err != nil {
		t.Fatalf("%q with %v gave %q, want %q: %v", source, edits, got, target, err)
	}
	return edits
}

func TestDiffThenApplyGivesTheTarget(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) { checkDiff(t, awkward.Draw(t, "source"), awkward.Draw(t, "target")) })
}

func TestDiffKeepsALongestCommonSubsequence(t *testing.T) {
	letters := rapid.SliceOfN(rapid.SampledFrom([]string{"a", "b", "c"}), 0, 12)
	testenv.Check(t, func(t *rapid.T) {
		a, b := letters.Draw(t, "a"), letters.Draw(t, "b")
		var common [13][13]int
		for i := range a {
			for j := range b {
				common[i+1][j+1] = max(common[i][j+1], common[i+1][j])
				if a[i] == b[j] {
					common[i+1][j+1] = common[i][j] + 1
				}
			}
		}
		source, kept := strings.Join(a, " "), len(a)
		for _, edit := range checkDiff(t, source, strings.Join(b, " ")) {
			kept -= len(strings.Fields(source[edit.Start:edit.End]))
		}
		if want := common[len(a)][len(b)]; kept != want {
			t.Fatalf("kept %d tokens, want %d", kept, want)
		}
	})
}

func TestDiffOfLongTexts(t *testing.T) {
	const n = 5000
	source := strings.Repeat("The old dog slept. ", n)
	if edits := checkDiff(t, source, strings.ReplaceAll(source, "old", "aged")); len(edits) != n {
		t.Errorf("got %d edits, want %d", len(edits), n)
	}
	if edits := checkDiff(t, source, strings.Repeat("nothing alike ", n)); len(edits) != 1 {
		t.Errorf("got %d edits, want 1", len(edits))
	}
}

func FuzzDiff(f *testing.F) {
	f.Add("We can't go.\xe2", " We  cannot\u00a0stay")
	f.Fuzz(func(t *testing.T, source, target string) { checkDiff(t, source, target) })
}

func ExampleDiff() {
	fmt.Printf("%+v\n", text.Diff("She bought two cars.", "She purchased two cars."))
	// Output: [{Start:4 End:10 Text:purchased}]
}
