// Package train makes the models of package cloze. Each use of a word is set against random words
// and against its own synonyms, since those are what a chooser must tell apart; the loss is
// logistic, corrected for how they were drawn, and is lowered by AdaGrad with one rate a vector.
// The same text and options give the same model.
package train

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/motjuste/motjuste/core/model/cloze"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/progress"
	"github.com/motjuste/motjuste/lexicon"
)

// Options are the settings of Train.
type Options struct {
	Vocabulary int // most lemmas
	Passes     int // over the text; 0 for four, or more if it is short
	Seed       uint64
	Progress   progress.Func
}

const (
	strangers  = 2 // random words against each use
	synonyms   = 4
	rate       = 0.8
	firstScale = 0.1
	codeStep   = 0.05 // coarse codes compress well
	fewTokens  = 500_000
	mostPasses = 20
)

// Train learns a model from the documents of a corpus that are not held out, and saves it.
func Train(ctx context.Context, texts *corpus.Corpus, lex *lexicon.Lexicon, out string, opts Options) error {
	if err := texts.CheckOutput(out); err != nil {
		return err
	}
	sources, err := texts.Sources()
	if err != nil {
		return err
	}
	text, err := texts.Encode(ctx, opts.Progress)
	if err != nil {
		return err
	}
	t := newTrainer(readVocabulary(text, lex, opts.Vocabulary), lex, opts.Seed)
	if len(t.strangers) == 0 {
		return errors.New("the corpus has no English word that occurs twice; give more text")
	}
	if opts.Passes == 0 {
		opts.Passes = min(max(4, fewTokens/len(text.IDs)), mostPasses)
	}
	starts, all := append([]int{0}, text.SentenceEnds...), opts.Passes*len(text.SentenceEnds)
	for pass := range opts.Passes {
		for n, i := range t.random.Perm(len(text.SentenceEnds)) {
			if done := pass*len(text.SentenceEnds) + n; done%(1<<14) == 0 {
				if err := ctx.Err(); err != nil {
					return err
				}
				opts.Progress.Step("learning contexts", int64(done), int64(all))
				t.rate = rate * min(1, 2*float32(all-done)/float32(all))
			}
			t.learnSentence(text.IDs[starts[i]:starts[i+1]])
		}
	}
	settings := map[string]string{"vocabulary": strconv.Itoa(opts.Vocabulary), "passes": strconv.Itoa(opts.Passes), "seed": strconv.FormatUint(opts.Seed, 10)}
	return t.contents().Save(out, pack.Provenance{Sources: sources, Settings: settings})
}

type vector = [cloze.Dimensions]float32

type trainer struct {
	*vocabulary
	shape     cloze.Shape
	random    *rand.Rand
	rivals    []rivals
	strangers []int32 // each lemma in proportion to how often it is asked about
	rate      float32

	vectors []vector
	squares []float32 // of each vector's past gradients
	biases  []float32

	sentence []cloze.Token
	cues     []cloze.Cue
}

func newTrainer(v *vocabulary, lex *lexicon.Lexicon, seed uint64) *trainer {
	t := &trainer{vocabulary: v, shape: cloze.Shape{Lemmas: len(v.lemmas), Forms: len(v.forms)}, random: rand.New(rand.NewPCG(seed, 2)), rivals: v.findRivals(lex)}
	t.vectors, t.squares, t.biases = make([]vector, t.shape.Rows()), slices.Repeat([]float32{1}, t.shape.Rows()), make([]float32, len(v.lemmas))
	total := 0.0
	for _, asked := range v.asked {
		total += asked
	}
	for i, asked := range v.asked {
		if asked == 0 {
			continue
		}
		t.strangers = append(t.strangers, slices.Repeat([]int32{int32(i)}, int(math.Ceil(asked/total*(1<<18))))...)
		for d := range t.vectors[i] {
			t.vectors[i][d] = firstScale * (t.random.Float32() - 0.5)
		}
	}
	return t
}

func (t *trainer) learnSentence(words []uint32) {
	t.sentence = t.sentence[:0]
	for _, word := range words {
		t.sentence = append(t.sentence, t.tokens[word])
	}
	for i, token := range t.sentence {
		lemma, end := token.Lemma, i+1
		if end < len(words) && t.isParticle[words[end]] {
			if phrase, ok := t.phrases[[2]uint32{words[i], words[end]}]; ok {
				lemma, end = phrase, end+1
			}
		}
		if lemma != cloze.None && t.random.Float32() < t.kept[lemma] {
			t.cues = t.shape.Cues(t.cues[:0], t.sentence[:i], t.sentence[end:])
			t.learn(lemma)
		}
	}
}

// learn takes one step towards preferring a word in the place of t.cues.
func (t *trainer) learn(word int32) {
	var place, slope vector
	for _, cue := range t.cues {
		linalg.AddScaled(place[:], cue.Weight, t.vectors[cue.Row][:])
	}
	fit := func(w int32) float32 { return t.biases[w] + linalg.Dot(place[:], t.vectors[w][:]) }
	size, own, rivals := linalg.Dot(place[:], place[:]), fit(word), &t.rivals[word]
	move := func(w int32, pull float32) {
		linalg.AddScaled(slope[:], pull, t.vectors[w][:])
		step := t.step(int(w), pull*pull*(size+1)) * pull
		linalg.AddScaled(t.vectors[w][:], step, place[:])
		t.biases[w] += step
	}
	var pulls float32
	for i := range strangers + min(synonyms, len(rivals.words)) {
		other, margin := t.strangers[t.random.IntN(len(t.strangers))], own
		if i >= strangers {
			at, _ := slices.BinarySearch(rivals.reach, t.random.Float64())
			other = rivals.words[at]
			margin += rivals.offset - t.rivals[other].offset
		}
		pull := 1 / (1 + float32(math.Exp(float64(margin-fit(other)))))
		move(other, -pull)
		pulls += pull
	}
	move(word, pulls)
	size = linalg.Dot(slope[:], slope[:])
	for _, cue := range t.cues {
		linalg.AddScaled(t.vectors[cue.Row][:], cue.Weight*t.step(cue.Row, cue.Weight*cue.Weight*size), slope[:])
	}
}

// step records the square of a row's gradient, and returns its rate.
func (t *trainer) step(row int, square float32) float32 {
	t.squares[row] += square
	return t.rate / float32(math.Sqrt(float64(t.squares[row])))
}

func (t *trainer) contents() cloze.Contents {
	c := cloze.Contents{Lemmas: t.lemmas, Forms: t.forms, Biases: t.biases, Counts: t.counts, Step: codeStep, Codes: make([]int8, 0, len(t.vectors)*cloze.Dimensions)}
	for _, v := range t.vectors {
		for _, value := range v {
			c.Codes = append(c.Codes, int8(min(max(math.Round(float64(value/codeStep)), -math.MaxInt8), math.MaxInt8)))
		}
	}
	return c
}
