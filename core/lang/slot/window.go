package slot

import (
	"slices"

	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/model/ngram"
)

// Window is the part of a sentence whose probability depends on the word in a slot.
type Window struct {
	model   *ngram.Model
	before  ngram.State // up to the slot, or up to its article
	article string      // "a" or "an" before a word, which changes with it; before a gap it is evidence
	written []ngram.Word
	after   []ngram.Word
	scratch []ngram.Word
}

// Fit is how well a word sits in the window.
type Fit struct {
	Log10    float64 // probability of the word and of those after it
	Attested int     // of its two neighbours, how many the model has seen it beside
}

// Surround reads the words around a slot.
func Surround(model *ngram.Model, s *Slot) *Window {
	w := &Window{model: model}
	end := s.From
	if previous := s.Word(-1); s.From < s.To && (previous == "a" || previous == "an") {
		w.article, end = previous, end-1
	}
	start := max(0, end-model.Order()+1)
	if start == 0 && s.To-s.From < len(s.Tokens) {
		w.before = model.BeginState()
	}
	for _, token := range s.Tokens[start:end] {
		w.before, _ = model.Next(w.before, model.Word(token.Text))
	}
	for _, token := range s.Tokens[s.From:s.To] {
		w.written = append(w.written, model.Word(token.Text))
	}
	for _, token := range s.Tokens[s.To:min(len(s.Tokens), s.To+model.Order()-1)] {
		w.after = append(w.after, model.Word(token.Text))
	}
	// Text that stops without punctuation is a fragment, which says nothing of how sentences end.
	if len(w.after) < model.Order()-1 && len(w.after) > 0 && s.Tokens[len(s.Tokens)-1].UPOS == "PUNCT" {
		w.after = append(w.after, ngram.End)
	}
	return w
}

// Original is the fit of what stands in the slot.
func (w *Window) Original() Fit { return w.score(w.article, w.written) }

// Fill is the fit of another form.
func (w *Window) Fill(form string) Fit {
	w.scratch = AppendWords(w.scratch[:0], w.model, form)
	return w.FillWords(form, w.scratch)
}

// FillWords is Fill for a caller that has kept what AppendWords gives for the form.
func (w *Window) FillWords(form string, words []ngram.Word) Fit {
	if w.article != "" {
		return w.score(realize.Article(form), words)
	}
	return w.score("", words)
}

func (w *Window) score(article string, words []ngram.Word) (f Fit) {
	state := w.before
	next := func(word ngram.Word, besideSlot bool) {
		var step ngram.Step
		state, step = w.model.Next(state, word)
		if f.Log10 += float64(step.Log10); besideSlot && step.Length > 1 && word != ngram.Unknown {
			f.Attested++
		}
	}
	if article != "" {
		next(w.model.Word(article), false)
	}
	for i, word := range words {
		next(word, i == 0)
	}
	for i, word := range w.after {
		next(word, i == 0 && !slices.Contains(words, ngram.Unknown))
	}
	return f
}
