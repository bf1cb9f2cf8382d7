package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/textfile"
)

const maxLineBytes = 16 << 20 // a shorter line that is still too long fails alone

// entry is an item with its place in the input, such as "in.txt:3: ".
type entry[I any] struct {
	item  I
	place string
	bytes int
	err   error // why the line gave no item
}

// reader yields the items of an input that messages call name.
type reader[I any] func(input io.Reader, name string) iter.Seq[entry[I]]

// perLine reads an item from each line that is not blank.
func perLine[I any](parse func(line string) (I, error)) reader[I] {
	return func(input io.Reader, name string) iter.Seq[entry[I]] {
		return func(yield func(entry[I]) bool) {
			for line, err := range textfile.Lines(input, name, maxLineBytes) {
				e := entry[I]{err: err, bytes: len(line.Text)}
				if err == nil {
					if strings.TrimSpace(line.Text) == "" {
						continue
					}
					e.place = name + ":" + strconv.Itoa(line.Number) + ": "
					if e.err = textfile.Check(line.Text); e.err == nil {
						e.item, e.err = parse(line.Text)
					}
				}
				if !yield(e) {
					return
				}
			}
		}
	}
}

var asIs = perLine(func(line string) (string, error) { return line, nil })

// passage is a line of text, or a CoNLL-U sentence whose tokens are kept.
type passage struct {
	line     string
	sentence *conllu.Sentence
}

func (p passage) document() text.Document {
	if p.sentence == nil {
		return text.Document{Text: p.line}
	}
	return conllu.Document(*p.sentence)
}

// passages makes the words on a command line one passage, if there are any.
func passages(args []string) (given []passage) {
	for _, line := range joined(args) {
		given = append(given, passage{line: line})
	}
	return given
}

// passageFlags are the flags of a command that reads text or CoNLL-U.
type passageFlags struct {
	batchFlags
	isCoNLLU bool
	skipped  atomic.Int64
}

func (f *passageFlags) addCoNLLU(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.isCoNLLU, "conllu", false, "the input is CoNLL-U, though neither its name nor its first lines say so")
}

func (f *passageFlags) read(input io.Reader, name string) iter.Seq[entry[passage]] {
	return func(yield func(entry[passage]) bool) {
		decoded := bufio.NewReaderSize(textfile.Decode(input), 1<<16)
		if !f.isCoNLLU && !conllu.Is(name, decoded) {
			perLine(func(line string) (passage, error) { return passage{line: line}, nil })(decoded, name)(yield)
			return
		}
		number := 0
		for sentence, err := range conllu.NewReader(decoded, name).Sentences() {
			e := entry[passage]{item: passage{sentence: &sentence}, err: err}
			if number++; err == nil {
				e.place = fmt.Sprintf("%s: sentence %d: ", name, number)
			} else if is[*conllu.SyntaxError](err) {
				f.skipped.Add(1)
			}
			if !yield(e) {
				return
			}
		}
	}
}

// result ends a run that went on past malformed sentences with their number.
func (f *passageFlags) result(err error) error {
	if n := f.skipped.Load(); n > 0 && errors.Is(err, errReported) {
		return fmt.Errorf("malformed sentences skipped: %d", n)
	}
	return err
}
