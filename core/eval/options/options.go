// Package options reads and marks a choice among options, for tasks and tools alike.
package options

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/lang/text"
)

// Tidy folds a word as someone may have typed it: in any case, in quotes or brackets, or with a full stop.
func Tidy(word string) string {
	words := strings.Fields(word)
	for i := range words {
		words[i] = text.Fold(words[i])
	}
	return strings.Trim(strings.Join(words, " "), ` "'*()[].,;:!`)
}

// Question is a choice among options.
type Question struct {
	Options []string
	Right   int
}

// Find returns the position of the option that an answer names by its text, its letter or its number from 1, or else -1.
func (q Question) Find(answer string) int {
	answer = Tidy(answer)
	if i := slices.IndexFunc(q.Options, func(option string) bool { return Tidy(option) == answer }); i >= 0 {
		return i
	}
	number, _ := strconv.Atoi(answer)
	if len(answer) == 1 && 'a' <= answer[0] && answer[0] <= 'z' {
		number = int(answer[0]-'a') + 1
	}
	if number < 1 || number > len(q.Options) {
		return -1
	}
	return number - 1
}

// Credit scores the best of the answers for which find gives an option, and returns them as chosen.
// A strategy's k tied options get 1/k each, so that their order cannot matter. In outputs made elsewhere, order decides.
func (q Question) Credit(answers []eval.Answer, imported bool, find func(string) int) (credit float64, chosen string) {
	var tied []int
	var best float64
	for _, answer := range answers {
		option := find(answer.Text)
		if option < 0 || slices.Contains(tied, option) {
			continue
		}
		if len(tied) > 0 && (imported || answer.Score < best) {
			break
		}
		tied, best = append(tied, option), answer.Score
	}
	if slices.Contains(tied, q.Right) {
		credit = 1 / float64(len(tied))
	}
	texts := make([]string, len(tied))
	for i, option := range tied {
		texts[i] = q.Options[option]
	}
	return credit, strings.Join(texts, " = ")
}

// Check says what is wrong with the options.
func (q Question) Check() error {
	if len(q.Options) < 2 {
		return errors.New("there are fewer than two options; list more")
	}
	seen := map[string]bool{}
	for _, option := range q.Options {
		if seen[Tidy(option)] {
			return fmt.Errorf("the option %q occurs twice; remove one", option)
		}
		seen[Tidy(option)] = true
	}
	return nil
}

// SetAnswer records the position that was found for a user's answer, and says what is wrong with the question.
func (q *Question) SetAnswer(answer string, position int) error {
	if err := q.Check(); err != nil {
		return err
	}
	if q.Right = position; position < 0 {
		return fmt.Errorf("the answer %q is none of %s; give an option's text, its letter or its number from 1", answer, strings.Join(q.Options, ", "))
	}
	return nil
}

// Words splits a list that was typed on one line or in one cell. A longer list is already split.
func Words(list []string) (words []string) {
	if len(list) != 1 {
		return slices.Clone(list)
	}
	for _, word := range strings.FieldsFunc(list[0], func(r rune) bool { return strings.ContainsRune(",;/|\t", r) }) {
		if word = strings.TrimSpace(word); word != "" {
			words = append(words, word)
		}
	}
	return words
}
