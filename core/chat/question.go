package chat

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon/style"
)

// Question is what a prompt is filled with.
type Question struct {
	Text  string // to paraphrase, or a sentence with its slot in square brackets
	N     int    // how many answers are wanted
	Style string // the user's wishes, in words

	Keep     []string // words and phrases that must stay
	MaxEdits int      // 0 for no limit

	Word    string   // what stands in the slot
	Meaning string   // the definition of the concept to be named
	Among   []string // the only words to rank

	seed int64
}

const questionFields = ".Text, .N, .Style, .Keep, .MaxEdits, .Word, .Meaning and .Among"

// NewQuestion asks about a text, with the wishes of a request.
func NewQuestion(text string, opts sdk.Options) Question {
	wishes := make([]string, len(opts.Style))
	for i, wish := range opts.Style {
		if wishes[i] = inWords(wish); wish.Weight != 1 {
			wishes[i] += fmt.Sprintf(" (weight %g)", wish.Weight)
		}
	}
	return Question{Text: text, N: cmp.Or(opts.N, 5), Style: strings.Join(wishes, "; "), Keep: opts.Keep, MaxEdits: opts.MaxEdits, seed: opts.Seed}
}

func inWords(wish style.Wish) string {
	for scale := range style.Scales {
		if low, high := scale.Range(); scale.String() == wish.Name {
			return fmt.Sprintf("%s %g on a scale from %g to %g, where 0 is plain", scale, wish.Value, low, high)
		}
	}
	switch wish.Name {
	case style.Dialect:
		if wish.Text == "gb" {
			return "British English"
		}
		return "American English"
	case style.Imply:
		return "implying " + wish.Text
	case style.Avoid:
		return "not implying " + wish.Text
	case style.Offensive:
		return wish.Text + " offensive words"
	}
	return wish.Name + ": " + wish.Text
}

// quoted is the template function "list".
func quoted(words []string) string {
	parts := make([]string, len(words))
	for i, word := range words {
		parts[i] = strconv.Quote(word)
	}
	return strings.Join(parts, ", ")
}

// Rank scores the answer at an index. A model gives an order and no probabilities, so the score is 1/rank.
func Rank(index int, explain bool) (float64, *sdk.Explanation) {
	rank := float64(index + 1)
	if !explain {
		return 1 / rank, nil
	}
	return 1 / rank, &sdk.Explanation{Feature: "1 / rank", Value: 1 / rank, Children: []sdk.Explanation{{Feature: "rank in the model's reply", Value: rank}}}
}
