package slot

import (
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/ngram"
)

// AppendWords appends the model's words for a form, which may be several tokens.
func AppendWords(words []ngram.Word, model *ngram.Model, form string) []ngram.Word {
	if !strings.ContainsAny(form, " -'") {
		return append(words, model.Word(form))
	}
	for _, token := range text.Forms(form) {
		words = append(words, model.Word(token))
	}
	return words
}

// Frequency is log10 of a form's share of the model's training text.
func Frequency(model *ngram.Model, form string) float64 {
	var buffer [4]ngram.Word
	words := AppendWords(buffer[:0], model, form)
	var state ngram.State
	var total float32
	for i, word := range words {
		var step ngram.Step
		state, step = model.Next(state, word)
		if i == 0 {
			step.Log10 = model.Frequency(word)
		}
		total += step.Log10
	}
	return float64(total)
}
