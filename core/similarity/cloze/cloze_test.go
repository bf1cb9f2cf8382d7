package cloze

import (
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/testenv"
)

func TestBlank(t *testing.T) {
	for prompt, want := range map[string]string{
		"She _____ it.": "She [x] it.", "__ came.": "[x] came.", "Ring the [].": "Ring the [x].", "Ring the [___].": "Ring the [x].",
		"He [sic] ___ my_file.": `He \[sic\] [x] my_file.`,
		"No blank.":             "", "A ___ and a ___.": "", "A [word].": "", "___" + strings.Repeat(" a", MaxBytes): "",
	} {
		blank, err := Blank(prompt)
		if got := blank.With("x").Marked(); (err != nil) != (want == "") || err == nil && got != want {
			t.Errorf("%.40q: got %q, %v", prompt, got, err)
		}
	}
}

func FuzzBlank(f *testing.F) {
	f.Add("One. She ___ it. Two.")
	f.Add(`\[ [ ? ] "`)
	f.Fuzz(func(t *testing.T, prompt string) {
		if blank, err := Blank(prompt); err == nil {
			if filled := sentenceOf(blank).With("x"); blank.Word() != "" || filled.Word() != "x" {
				t.Errorf("%+v, %+v", blank, filled)
			}
		}
	})
}

func TestOnlyTheBlanksSentenceIsFitted(t *testing.T) {
	blank, _ := Blank("It was late. She rang the ___. Nobody came.")
	if got := sentenceOf(blank).With("bell").Text; got != "She rang the bell." {
		t.Error(got)
	}
}

func TestABlendIgnoresTheStrategysScale(t *testing.T) {
	test := Test{settings: Defaults(), everyday: []string{"day"}}
	g := gap{options: []string{"a", "b", "c"}, clues: make([]clue, 2), weights: []float64{1, 0.3}, fits: []fit{{log10: -1}, {}, {log10: -2}}}
	testenv.Check(t, func(t *rapid.T) {
		var plain, scaled []sdk.PairResult
		for _, score := range rapid.SliceOfN(rapid.IntRange(0, 1000), 9, 9).Draw(t, "scores") {
			plain = append(plain, sdk.PairResult{Known: true, Score: float64(score)})
			scaled = append(scaled, sdk.PairResult{Known: true, Score: float64(score)*8 + 2})
		}
		others := test.rank(g, scaled, false).Options
		for i, option := range test.rank(g, plain, true).Options {
			var sum float64
			for _, term := range option.Explanation.Children {
				sum += term.Value * term.Weight
			}
			if !(math.Abs(*option.Score-*others[i].Score) < 1e-6 && math.Abs(*option.Score-sum) < 1e-9) {
				t.Fatalf("%v, scaled %v, explained %v", *option.Score, *others[i].Score, sum)
			}
		}
	})
}

func TestTotalSumsWhatIsKnown(t *testing.T) {
	test := Test{settings: Settings{Method: Total}}
	g := gap{options: []string{"a", "b", "c"}, clues: make([]clue, 2), weights: []float64{1, 1}, fits: make([]fit, 3)}
	got := test.rank(g, []sdk.PairResult{{}, {}, {Known: true, Score: -0.5}, {}, {Known: true, Score: 0.5}, {Known: true, Score: 0.25}}, false).Options
	if got[0].Text != "c" || *got[0].Score != 0.75 || *got[1].Score != -0.5 || got[2].Score != nil {
		t.Errorf("%+v", got)
	}
}
