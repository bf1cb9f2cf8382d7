package wordtools

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/options"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/core/similarity/quiz"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
)

// The numbers of Zweig and Burges (2011), and the length in tokens of a sentence worth asking about.
const (
	rareLog10          = -4
	sampled, shortlist = 150, 30
	decoys             = 4
	shortest, longest  = 10, 36
)

// form is a word that could fill a blank.
type form struct {
	text  string
	word  ngram.Word
	score float64
}

// drawer makes cloze questions. Decoys have the answer's inflection, in place of the original's human judges.
type drawer struct {
	lex    *lexicon.Lexicon
	model  *ngram.Model
	random *rand.Rand
	forms  map[string][]form // the rare ones, by Penn tag
}

func draw(ctx context.Context, env eval.Env, source eval.Source, set *eval.Set) ([]quiz.Question, error) {
	lex, err := env.Lexicon(ctx)
	if err != nil {
		return nil, err
	}
	model, err := env.Ngram(ctx, source.Settings.String("decoys"))
	if err != nil {
		return nil, err
	}
	documents, err := corpus.Open(set.Files...)
	if err != nil {
		return nil, err
	}
	set.Files, set.HeldOut = documents.Files(), true
	sentences, err := heldOutSentences(documents)
	if err != nil {
		return nil, err
	}
	d := drawer{lex, model, rand.New(rand.NewPCG(uint64(source.Seed), 0)), map[string][]form{}}
	d.random.Shuffle(len(sentences), func(i, j int) { sentences[i], sentences[j] = sentences[j], sentences[i] })
	wanted := source.Settings.Int("draw")
	var questions []quiz.Question
	for batch := range slices.Chunk(sentences, 256) {
		if err := env.Analyse(ctx, batch, text.Tags); err != nil {
			return nil, err
		}
		for _, sentence := range batch {
			if q, ok := d.question(sentence); ok {
				q.ID = strconv.Itoa(len(questions) + 1)
				if questions = append(questions, q); len(questions) == wanted {
					return questions, nil
				}
			}
		}
	}
	return nil, fmt.Errorf("the held-out documents of %s yield only %d questions; set draw lower, or give a larger corpus whose documents have ids", set.Name, len(questions))
}

func heldOutSentences(documents *corpus.Corpus) (sentences []text.Document, err error) {
	for doc, err := range documents.Documents() {
		if err != nil {
			return nil, err
		}
		if !doc.HeldOut {
			continue
		}
		for paragraph := range strings.Lines(doc.Text) {
			for _, s := range text.Split(paragraph).Sentences {
				if sentence := paragraph[s.Tokens[0].Start:s.Tokens[len(s.Tokens)-1].End]; len(s.Tokens) >= shortest && len(s.Tokens) <= longest && !strings.ContainsAny(sentence, "_[") {
					sentences = append(sentences, text.Document{Text: sentence})
				}
			}
		}
	}
	return sentences, nil
}

func (d drawer) isRare(word string) bool {
	id := d.model.Word(word)
	return id != ngram.Unknown && d.model.Frequency(id) < rareLog10 && !strings.ContainsFunc(word, func(r rune) bool { return !unicode.IsLower(r) })
}

// question blanks one rare word of a tagged sentence.
func (d drawer) question(sentence text.Document) (quiz.Question, bool) {
	tokens := sentence.Tokens()
	for _, at := range d.random.Perm(len(tokens) - 1) {
		focus := tokens[at]
		if _, inflects := inflect.POS(focus.XPOS); !inflects || !d.isRare(focus.Text) || !slices.ContainsFunc(d.formsOf(focus.XPOS), func(f form) bool { return f.text == focus.Text }) {
			continue
		}
		choices := d.decoys(tokens, at)
		if choices == nil {
			break
		}
		right := d.random.IntN(decoys + 1)
		return quiz.Question{
			Question: options.Question{Options: slices.Insert(choices, right, focus.Text), Right: right},
			Prompt:   sentence.Text[:focus.Start] + "_____" + sentence.Text[focus.End:],
		}, true
	}
	return quiz.Question{}, false
}

// decoys samples words that follow the history, and picks among those that best predict the next word.
// There are none if the model alone would find the answer.
func (d drawer) decoys(tokens []text.Token, at int) (choices []string) {
	history := d.model.BeginState()
	for _, token := range tokens[:at] {
		history, _ = d.model.Next(history, d.model.Word(token.Text))
	}
	_, answer := d.model.Next(history, d.model.Word(tokens[at].Text))
	var pool []form
	rivalled := false
	for _, f := range d.formsOf(tokens[at].XPOS) {
		if _, step := d.model.Next(history, f.word); f.text != tokens[at].Text {
			// The largest of these are a sample without replacement.
			f.score = float64(step.Log10) - math.Log10(d.random.ExpFloat64())
			pool, rivalled = append(pool, f), rivalled || step.Log10 > answer.Log10
		}
	}
	if !rivalled || len(pool) < shortlist {
		return nil
	}
	pool = best(pool, sampled)
	for i, f := range pool {
		state, _ := d.model.Next(history, f.word)
		_, step := d.model.Next(state, d.model.Word(tokens[at+1].Text))
		pool[i].score = float64(step.Log10)
	}
	pool = best(pool, shortlist)
	for _, i := range d.random.Perm(shortlist)[:decoys] {
		choices = append(choices, pool[i].text)
	}
	return choices
}

func best(forms []form, n int) []form {
	slices.SortFunc(forms, func(a, b form) int { return cmp.Or(cmp.Compare(b.score, a.score), cmp.Compare(a.word, b.word)) })
	return forms[:min(n, len(forms))]
}

func (d drawer) formsOf(xpos string) []form {
	if _, listed := d.forms[xpos]; !listed {
		pos, _ := inflect.POS(xpos)
		inflector, seen := inflect.New(d.lex), map[string]bool{}
		d.forms[xpos] = nil
		for lemma := range d.lex.Lemmas(pos) {
			if d.lex.Count(d.lex.Senses(lemma, pos)[0]) == 0 { // seldom used in this part of speech
				continue
			}
			if word, err := inflector.Inflect(lemma, xpos); err == nil && !seen[word] && d.isRare(word) {
				seen[word], d.forms[xpos] = true, append(d.forms[xpos], form{text: word, word: d.model.Word(word)})
			}
		}
	}
	return d.forms[xpos]
}
