package conllu

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/model/corpus/compressed"
	"github.com/motjuste/motjuste/internal/progress"
	"github.com/motjuste/motjuste/internal/textfile"
)

const (
	maxLineBytes     = 1 << 20
	maxSentenceLines = 300_000 // more than the longest text has tokens
)

// SyntaxError is a malformed sentence. The sentences after it can still be read.
type SyntaxError struct {
	File     string
	Line     int
	Sentence string // its sent_id, or else its number in the file
	Reason   string
}

func (e *SyntaxError) Error() string {
	return fmt.Sprintf("%s:%d: sentence %s: %s", e.File, e.Line, e.Sentence, e.Reason)
}

// Reader reads the sentences of one file.
type Reader struct {
	lines iter.Seq2[textfile.Line, error]
	name  string
}

// NewReader reads from r. Errors call the file name.
func NewReader(r io.Reader, name string) *Reader {
	return &Reader{lines: textfile.Lines(r, name, maxLineBytes), name: name}
}

// Sentences yields each sentence, or a *SyntaxError in its place. Any other error is the last.
func (r *Reader) Sentences() iter.Seq2[Sentence, error] {
	return func(yield func(Sentence, error) bool) {
		number := 0
		for block, err := range r.blocks() {
			if number++; err != nil {
				yield(Sentence{}, err)
			} else if !yield(r.parse(block, number)) {
				return
			}
		}
	}
}

// blocks yields the lines of each sentence, which last until the next. An error is the last.
func (r *Reader) blocks() iter.Seq2[[]textfile.Line, error] {
	return func(yield func([]textfile.Line, error) bool) {
		var block []textfile.Line
		hasRows := false
		for line, err := range r.lines {
			switch {
			case err != nil:
				yield(nil, err)
				return
			case len(block) > maxSentenceLines:
				yield(nil, fmt.Errorf("%s:%d: the sentence has more lines than the limit of %d; put a blank line after each sentence", r.name, block[0].Number, maxSentenceLines))
				return
			case strings.TrimSpace(line.Text) != "":
				line.Text = strings.TrimRight(line.Text, "\r")
				block = append(block, line)
				hasRows = hasRows || line.Text[0] != '#'
			case hasRows: // comments that a blank line parts from their rows wait for them
				if !yield(block, nil) {
					return
				}
				block, hasRows = block[:0], false
			}
		}
		if hasRows {
			yield(block, nil)
		}
	}
}

func (r *Reader) parse(block []textfile.Line, number int) (Sentence, error) {
	for _, line := range block {
		if err := textfile.Check(line.Text); err != nil {
			return Sentence{}, &SyntaxError{r.name, line.Number, strconv.Itoa(number), err.Error()}
		}
	}
	var s Sentence
	for ; block[0].Text[0] == '#'; block = block[1:] {
		s.Comments = append(s.Comments, block[0].Text)
	}
	fail := func(at int, err error) (Sentence, error) {
		return Sentence{}, &SyntaxError{r.name, block[at].Number, cmp.Or(s.Meta("sent_id"), strconv.Itoa(number)), err.Error()}
	}
	s.Rows = make([]Row, len(block))
	for i, line := range block {
		if err := s.Rows[i].parse(line.Text); err != nil {
			return fail(i, err)
		}
	}
	if at, err := checkNumbers(s.Rows); err != nil {
		return fail(at, err)
	}
	return s, nil
}

func (r *Row) parse(line string) error {
	if line[0] == '#' {
		return errors.New("a comment follows a word; end the sentence with a blank line first")
	}
	if found := strings.Count(line, "\t") + 1; found != columnCount {
		return fmt.Errorf("a row needs %d columns separated by tabs, and this has %d", columnCount, found)
	}
	id, rest, _ := strings.Cut(line, "\t")
	for i, column := range r.columns() {
		if *column, rest, _ = strings.Cut(rest, "\t"); *column == "" {
			return fmt.Errorf("column %d is empty; write %s for no value", i+2, Blank)
		}
	}
	var ok bool
	if first, last, isRange := strings.Cut(id, "-"); isRange {
		r.ID = ID{Word: natural(first), Last: natural(last)}
		if r.ID.Word < 1 || r.ID.Last <= r.ID.Word {
			return fmt.Errorf("the ID %q is not a range of two or more words, such as 1-2; mend or remove the line", id)
		}
		return nil
	}
	if word, empty, isEmpty := strings.Cut(id, "."); isEmpty {
		r.ID = ID{Word: natural(word), Empty: natural(empty)}
		ok = r.ID.Word >= 0 && r.ID.Empty > 0
	} else {
		r.ID = ID{Word: natural(id)}
		ok = r.ID.Word > 0
	}
	if !ok {
		return fmt.Errorf("the ID %q is none of the forms 1, 1-2 and 1.1", id)
	}
	return nil
}

// natural reads a number with no sign or leading zero, or gives -1.
func natural(s string) int {
	n, err := strconv.ParseUint(s, 10, 31)
	if err != nil || len(s) > 1 && s[0] == '0' {
		return -1
	}
	return int(n)
}

// checkNumbers finds the first row whose ID is out of sequence or whose head is no word.
func checkNumbers(rows []Row) (int, error) {
	words, rangeEnd := 0, 0
	for i, row := range rows {
		switch id := row.ID; {
		case id.Empty > 0 && id.Word == words:
		case id.Last > 0 && id.Word == words+1 && id.Word > rangeEnd:
			rangeEnd = id.Last
		case id.IsWord() && id.Word == words+1:
			words++
		default:
			return i, fmt.Errorf("the ID %q is out of sequence after word %d; renumber it, or add a blank line if a sentence starts here", id, words)
		}
	}
	if words == 0 {
		return 0, errors.New("it has no words")
	}
	for i, row := range rows {
		if row.ID.Last > words {
			return i, fmt.Errorf("the range %q runs past the last word, %d", row.ID, words)
		}
		if head := natural(row.Head); row.Head != Blank && (head < 0 || head > words) {
			return i, fmt.Errorf("the head %q of ID %q is not %s or a number from 0 to %d", row.Head, row.ID, Blank, words)
		}
	}
	return 0, nil
}

// ReadFiles returns the well-formed sentences of the files, which may be compressed. For a file that has
// others it warns with their number and the first fault; one that has only
// others, or nothing, is an error.
func ReadFiles(ctx context.Context, report progress.Func, paths ...string) ([]Sentence, error) {
	var all []Sentence
	for _, path := range paths {
		if err := Each(ctx, report, path, func(s Sentence) { all = append(all, s) }); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// Each is ReadFiles for one file, a sentence at a time.
func Each(ctx context.Context, report progress.Func, path string, visit func(Sentence)) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return fmt.Errorf("%s is a folder; name the CoNLL-U files in it that are to be read", path)
	}
	file, err := compressed.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	var sentences, skipped int
	var firstFault error
	for sentence, err := range NewReader(file, path).Sentences() {
		switch _, malformed := errors.AsType[*SyntaxError](err); {
		case ctx.Err() != nil:
			return context.Cause(ctx)
		case malformed:
			firstFault, skipped = cmp.Or(firstFault, err), skipped+1
		case err != nil:
			return err
		default:
			sentences++
			visit(sentence)
		}
	}
	switch {
	case sentences == 0 && firstFault != nil:
		return fmt.Errorf("%s has no well-formed CoNLL-U sentence; the first fault is %w", path, firstFault)
	case sentences == 0:
		return fmt.Errorf("%s has no sentences; give a CoNLL-U file", path)
	case firstFault != nil:
		report.Warn("skipped %d of %d sentences as malformed; the first is %v", skipped, skipped+sentences, firstFault)
	}
	return nil
}
