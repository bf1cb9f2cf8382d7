package ngram

import (
	"errors"
	"fmt"
	"iter"
	"math"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/internal/textfile"
)

const (
	maxARPALine = 1 << 20
	// missingUnknown is what KenLM gives <unk> in a file that does not list it.
	missingUnknown = -100
)

// arpaReader takes an ARPA file line by line. Any run of blanks separates fields.
type arpaReader struct {
	traits   Traits
	started  bool  // past \data\
	declared []int // the header's counts
	grams    [][]gram
	words    []string
	numbers  map[string]Word
	fields   []string
	encoding textfile.Words
}

func readARPA(name string, lines iter.Seq2[textfile.Line, error]) (*Model, error) {
	r := arpaReader{words: Markers(), numbers: map[string]Word{"<UNK>": Unknown}}
	for w, marker := range r.words {
		r.numbers[marker] = Word(w)
	}
	var model *Model
	// Reading goes on after \end\ so that an archive's checksum is compared.
	for line, err := range lines {
		if err != nil {
			return nil, err
		}
		switch content := strings.Trim(line.Text, " \t\r"); {
		case content == "" || model != nil:
		case r.started && strings.EqualFold(content, `\end\`):
			model, err = r.finish()
		default:
			err = r.take(content)
		}
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", name, line.Number, err)
		}
	}
	switch {
	case !r.started:
		return nil, fmt.Errorf(`%s is neither a motjuste pack nor an ARPA file, which has a \data\ line; %s`, name, format.Remedy)
	case model == nil:
		return nil, fmt.Errorf(`%s is truncated: it has no \end\ line; copy or write it again`, name)
	}
	return model, r.encoding.Check(name)
}

func (r *arpaReader) take(line string) error {
	switch {
	case !r.started:
		r.takePreamble(line)
		return nil
	case line[0] == '\\':
		return r.startSection(line)
	case len(r.grams) == 0:
		return r.takeCount(line)
	}
	return r.takeGram(line)
}

func (r *arpaReader) takePreamble(line string) {
	r.started = strings.EqualFold(line, `\data\`)
	r.traits.Folded = r.traits.Folded || line == foldedComment
	if count, ok := strings.CutPrefix(line, unknownComment); ok {
		r.traits.UnknownWords, _ = strconv.ParseInt(count, 10, 64)
	}
}

func (r *arpaReader) takeCount(line string) error {
	n := len(r.declared) + 1
	digits, ok := strings.CutPrefix(strings.ToLower(strings.Join(strings.Fields(line), "")), fmt.Sprintf("ngram%d=", n))
	count, err := strconv.ParseUint(digits, 10, 31)
	switch {
	case !ok || err != nil:
		return fmt.Errorf(`expected "ngram %d=COUNT", with a count below 2^31, or "\1-grams:"`, n)
	case n > MaxOrder:
		return fmt.Errorf("the order is over the limit of %d; use a model of lower order", MaxOrder)
	}
	r.declared = append(r.declared, int(count))
	return nil
}

func (r *arpaReader) startSection(line string) error {
	if err := r.checkSection(); err != nil {
		return err
	}
	n := len(r.grams) + 1
	if n > len(r.declared) {
		return fmt.Errorf(`the header has no "ngram %d=COUNT" line; add it, or end the file with \end\`, n)
	}
	if want := fmt.Sprintf(`\%d-grams:`, n); !strings.EqualFold(line, want) {
		return fmt.Errorf("expected %s", want)
	}
	// The header is trusted only so far: a few bytes must not claim gigabytes.
	r.grams = append(r.grams, make([]gram, 0, min(r.declared[n-1], 1<<16)))
	return nil
}

func (r *arpaReader) checkSection() error {
	if n := len(r.grams); n > 0 && len(r.grams[n-1]) != r.declared[n-1] {
		return fmt.Errorf("the header declares %d %d-grams but %d are listed; correct the count, or write the file again",
			r.declared[n-1], n, len(r.grams[n-1]))
	}
	return nil
}

func (r *arpaReader) takeGram(line string) error {
	n := len(r.grams)
	r.fields = r.fields[:0]
	for field := range strings.FieldsFuncSeq(line, func(c rune) bool { return c == ' ' || c == '\t' || c == '\r' }) {
		r.fields = append(r.fields, field)
	}
	if len(r.fields) != n+1 && len(r.fields) != n+2 {
		return fmt.Errorf("expected a log probability, a %d-gram and an optional back-off, but the line has %d fields", n, len(r.fields))
	}
	var g gram
	var err error
	if g.log10, err = parseLog(r.fields[0]); err != nil {
		return err
	}
	if g.log10 > 0 {
		return fmt.Errorf("the log probability %s is positive; it must be 0 or less", r.fields[0])
	}
	if len(r.fields) == n+2 {
		if g.backoff, err = parseLog(r.fields[n+1]); err != nil {
			return err
		}
	}
	for i, word := range r.fields[1 : n+1] {
		w, known := r.number(word)
		if !known && n > 1 {
			w, known = findRespelled(word, r.number)
		}
		switch {
		case !known && n > 1:
			return fmt.Errorf("the word %q is not among the 1-grams; list it there", word)
		case !known:
			w = Word(len(r.words))
			r.numbers[word] = w
			r.words = append(r.words, word)
			r.encoding.Add(word)
		}
		g.words[i] = w
	}
	r.grams[n-1] = append(r.grams[n-1], g)
	return nil
}

func (r *arpaReader) number(word string) (Word, bool) {
	w, known := r.numbers[word]
	return w, known
}

func parseLog(field string) (float32, error) {
	value, err := strconv.ParseFloat(field, 32)
	switch {
	case err != nil || math.IsNaN(value) || math.IsInf(value, 1):
		return 0, fmt.Errorf("%q is not a logarithm; write a number such as -1.25", field)
	case math.IsInf(value, -1):
		return Never, nil
	}
	return float32(value), nil
}

func (r *arpaReader) finish() (*Model, error) {
	if err := r.checkSection(); err != nil {
		return nil, err
	}
	if n := len(r.grams); n == 0 || n < len(r.declared) {
		return nil, fmt.Errorf(`the section \%d-grams: is missing; write the file again`, n+1)
	}
	var listed [FirstWord]bool
	for _, g := range r.grams[0] {
		if w := g.words[0]; w < FirstWord {
			listed[w] = true
		}
	}
	if !listed[End] {
		return nil, errors.New("the 1-grams lack </s>; train the model with sentence markers")
	}
	if !listed[Begin] {
		r.grams[0] = append(r.grams[0], gram{words: gramWords{Begin}, log10: Never})
	}
	if !listed[Unknown] {
		r.grams[0] = append(r.grams[0], gram{words: gramWords{Unknown}, log10: missingUnknown})
	}
	return compile(r.words, r.grams, r.traits)
}
