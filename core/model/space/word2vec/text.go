package word2vec

import (
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/internal/parallel"
	"github.com/motjuste/motjuste/internal/textfile"
)

const batchBytes = 4 << 20 // of lines that are parsed at once, on every core

// isBlank accepts what parts a line's fields. Other spaces, such as U+00A0, occur inside words.
func isBlank(r rune) bool { return r == ' ' || r == '\t' || r == '\r' }

func (r *reader) readText(ctx context.Context, in io.Reader) error {
	var batch []textfile.Line
	var size int
	for line, err := range textfile.Lines(in, r.name, maxLineBytes) {
		if err != nil {
			return err
		}
		if line.Text = strings.TrimRightFunc(line.Text, isBlank); line.Text == "" {
			continue
		}
		if r.words == nil {
			h, isHeader := parseHeader(line.Text)
			if !isHeader {
				h = header{dimensions: len(strings.FieldsFunc(line.Text, isBlank)) - 1}
			}
			if err := r.begin(h, max(len(line.Text), h.dimensions)); err != nil {
				return err
			}
			if isHeader {
				continue
			}
		}
		batch = append(batch, line)
		if size += len(line.Text); size >= batchBytes {
			if err := r.addLines(ctx, batch); err != nil {
				return err
			}
			batch, size = batch[:0], 0
		}
	}
	return r.addLines(ctx, batch)
}

func (r *reader) addLines(ctx context.Context, lines []textfile.Line) error {
	type parsed struct {
		word   string
		vector []float32
		err    error
	}
	results, err := parallel.Map(ctx, lines, func(line textfile.Line) (p parsed) {
		p.word, p.vector, p.err = parseLine(line.Text, r.dimensions)
		return p
	})
	if err != nil {
		return err
	}
	for i, p := range results {
		if p.err != nil {
			return fmt.Errorf("%s:%d: %w", r.name, lines[i].Number, p.err)
		}
		if err := r.add(p.word, p.vector); err != nil {
			return err
		}
	}
	return nil
}

// parseLine reads the numbers from the end, since some of GloVe's words have spaces.
func parseLine(line string, dimensions int) (word string, vector []float32, err error) {
	const remedy = "each line must hold a word and its %d numbers, parted by spaces"
	if len(line) < 2*dimensions {
		return "", nil, fmt.Errorf("the line is too short; "+remedy, dimensions)
	}
	word, vector = line, make([]float32, dimensions)
	for i := dimensions - 1; i >= 0; i-- {
		var field string
		// A line that starts with a blank may be that of a blank word, which gensim writes.
		if word, field = cutLast(word); word == "" && (i > 0 || !isBlank(rune(line[0]))) {
			return "", nil, fmt.Errorf("the line has %d numbers; "+remedy, dimensions-1-i, dimensions)
		}
		value, err := strconv.ParseFloat(field, 32)
		if err != nil {
			return "", nil, fmt.Errorf("%.40q is not a number; "+remedy, field, dimensions)
		}
		vector[i] = float32(value)
	}
	word = strings.TrimLeftFunc(word, isBlank)
	if before, last := cutLast(word); before != "" {
		if _, err := strconv.ParseFloat(last, 32); err == nil {
			return "", nil, fmt.Errorf("the line has too many numbers; "+remedy, dimensions)
		}
	}
	return word, vector, checkFinite(word, vector)
}

// cutLast parts a line's last field from what is before it.
func cutLast(line string) (before, field string) {
	start := len(line)
	for start > 0 && !isBlank(rune(line[start-1])) {
		start--
	}
	end := start
	for end > 0 && isBlank(rune(line[end-1])) {
		end--
	}
	return line[:end], line[start:]
}
