package options_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/options"
	"github.com/motjuste/motjuste/internal/testenv"
)

func TestFind(t *testing.T) {
	q := options.Question{Options: []string{"put up", "a", "Offer"}}
	for answer, want := range map[string]int{"Put  up.": 0, "a": 1, "“offer”": 2, "(C)": 2, "1": 0, "0": -1, "4": -1, "d": -1, "": -1, "give": -1} {
		if got := q.Find(answer); got != want {
			t.Errorf("%q: got %d, want %d", answer, got, want)
		}
	}
}

func TestCreditDoesNotDependOnTheOrderOfTies(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		q := options.Question{Options: []string{"big", "huge", "large", "vast"}}
		tied := rapid.IntRange(1, 4).Draw(t, "tied")
		answers := []eval.Answer{{Text: "no option", Score: 2}}
		for i, option := range rapid.Permutation(q.Options).Draw(t, "order") {
			answers = append(answers, eval.Answer{Text: option, Score: eval.Flag(i < tied)})
		}
		place := rapid.IntRange(0, 3).Draw(t, "place")
		q.Right = q.Find(answers[1+place].Text)
		if got, _ := q.Credit(answers, false, q.Find); got != eval.Flag(place < tied)/float64(tied) {
			t.Errorf("a strategy got %v", got)
		}
		if got, _ := q.Credit(answers, true, q.Find); got != eval.Flag(place == 0) {
			t.Errorf("a file got %v", got)
		}
	})
}
