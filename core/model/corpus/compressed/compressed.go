// Package compressed reads the lines of a text file that may be compressed with
// gzip or zstd. The first bytes decide, not the file's name.
package compressed

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"strings"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"

	"github.com/motjuste/motjuste/internal/textfile"
)

// Lines yields the decoded lines of a file. An error names the file and line,
// and ends the sequence.
func Lines(path string, maxBytes int) iter.Seq2[textfile.Line, error] {
	return func(yield func(textfile.Line, error) bool) {
		file, err := os.Open(path)
		if err != nil {
			yield(textfile.Line{}, err)
			return
		}
		defer file.Close()
		Read(file, path, maxBytes)(yield)
	}
}

// Read is Lines for a stream, which errors call path.
func Read(r io.Reader, path string, maxBytes int) iter.Seq2[textfile.Line, error] {
	return func(yield func(textfile.Line, error) bool) {
		plain, err := decompress(bufio.NewReaderSize(r, 1<<16))
		if err != nil {
			yield(textfile.Line{}, fmt.Errorf("%s: %w", path, damaged(err)))
			return
		}
		defer plain.Close()

		source := &watchedReader{Reader: plain}
		for line, err := range textfile.Lines(source, path, maxBytes) {
			// A failed read leaves half a line, which a parser would take for bad syntax.
			if source.err != nil {
				err = fmt.Errorf("%s:%d: %w", path, line.Number, damaged(source.err))
			} else if strings.IndexByte(line.Text, 0) >= 0 {
				err = fmt.Errorf("%s:%d: this is a binary file; give text, either plain or compressed with gzip or zstd", path, line.Number)
			}
			if !yield(line, err) || err != nil {
				return
			}
		}
	}
}

// Open returns a file's plain bytes.
func Open(path string) (io.ReadCloser, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	plain, err := decompress(bufio.NewReaderSize(file, 1<<16))
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", path, damaged(err)), file.Close())
	}
	return opened{plain, file}, nil
}

type opened struct {
	io.ReadCloser
	file *os.File
}

func (o opened) Close() error { return errors.Join(o.ReadCloser.Close(), o.file.Close()) }

func decompress(r *bufio.Reader) (io.ReadCloser, error) {
	head, _ := r.Peek(4)
	switch {
	case bytes.HasPrefix(head, []byte("\x1f\x8b")):
		return gzip.NewReader(r)
	case string(head) == "\x28\xb5\x2f\xfd", string(head) == "\x50\x2a\x4d\x18": // pzstd opens with a skippable frame
		decoder, err := zstd.NewReader(r, zstd.WithDecoderConcurrency(1))
		if err != nil {
			return nil, err
		}
		return decoder.IOReadCloser(), nil
	}
	return io.NopCloser(r), nil
}

func damaged(err error) error {
	return fmt.Errorf("the file is truncated or damaged (%w); copy or download it again", err)
}

// watchedReader remembers a failure other than the end of the file.
type watchedReader struct {
	io.Reader
	err error
}

func (w *watchedReader) Read(p []byte) (int, error) {
	n, err := w.Reader.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		w.err = err
	}
	return n, err
}
