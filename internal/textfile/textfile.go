// Package textfile is the one place where users' bytes become text.
package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode reads r as UTF-8, or as what its byte-order mark says, and drops the mark.
func Decode(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

// EncodeLike undoes Decode: it gives text the encoding and the byte-order mark of the file original.
func EncodeLike(original []byte, text string) ([]byte, error) {
	encoding := unicode.UTF8
	switch {
	case bytes.HasPrefix(original, []byte("\ufeff")):
		encoding = unicode.UTF8BOM
	case bytes.HasPrefix(original, []byte("\xff\xfe")):
		encoding = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(original, []byte("\xfe\xff")):
		encoding = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	}
	return encoding.NewEncoder().Bytes([]byte(text))
}

// MaxFileBytes is the size of the largest file that is read whole.
const MaxFileBytes = 16 << 20

// ReadBytes is os.ReadFile for a file of at most MaxFileBytes.
func ReadBytes(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, MaxFileBytes+1))
	if len(content) > MaxFileBytes {
		return nil, &fs.PathError{Op: "read", Path: path, Err: fmt.Errorf("the file is larger than the limit of %d MiB", MaxFileBytes>>20)}
	}
	return content, err
}

// Read returns the checked lines of a file of at most MaxFileBytes, each ending in LF.
func Read(path string) (string, error) {
	content, err := ReadBytes(path)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	for line, err := range Lines(bytes.NewReader(content), path, MaxFileBytes) {
		if err != nil {
			return "", err
		}
		if err := Check(line.Text); err != nil {
			return "", fmt.Errorf("%s:%d: %w", path, line.Number, err)
		}
		text.WriteString(line.Text + "\n")
	}
	return text.String(), nil
}

// Line is one line without its ending.
type Line struct {
	Number int // from 1
	Text   string
}

// Lines yields the decoded lines of r. A line longer than maxBytes or a failed
// read ends the sequence with an error that gives name and the line's number.
func Lines(r io.Reader, name string, maxBytes int) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		scanner := bufio.NewScanner(Decode(r))
		scanner.Split(splitLines())
		limit := maxBytes + len("\r\n")
		scanner.Buffer(make([]byte, 0, min(limit, 1<<16)), limit)
		number := 1
		for ; scanner.Scan(); number++ {
			// Files that were joined keep a byte-order mark at each seam.
			if !yield(Line{number, strings.TrimPrefix(scanner.Text(), "\ufeff")}, nil) {
				return
			}
		}
		err := scanner.Err()
		if errors.Is(err, bufio.ErrTooLong) {
			err = fmt.Errorf("the line is longer than the limit of %d bytes; split it", maxBytes)
		}
		if err != nil {
			yield(Line{Number: number}, fmt.Errorf("%s:%d: %w", name, number, err))
		}
	}
}

// splitLines ends a line at LF, CRLF or a lone CR. It never waits for the byte
// after a CR, and never searches a long line from its start again.
func splitLines() bufio.SplitFunc {
	searched, afterCR := 0, false
	return func(data []byte, atEOF bool) (int, []byte, error) {
		start := 0
		if afterCR && len(data) > 0 && data[0] == '\n' {
			start = 1
		}
		from := max(start, searched)
		switch length := lineLength(data[from:]); {
		case length >= 0:
			end := from + length
			searched, afterCR = 0, data[end] == '\r'
			return end + 1, data[start:end], nil
		case atEOF && len(data) > start:
			searched = 0
			return len(data), data[start:], nil
		}
		searched = len(data)
		return 0, nil, nil
	}
}

// lineLength is bytes.IndexAny(data, "\r\n"), at the speed of IndexByte.
func lineLength(data []byte) int {
	for start := 0; start < len(data); start += 1024 {
		block := data[start:min(len(data), start+1024)]
		lf := bytes.IndexByte(block, '\n')
		if lf >= 0 {
			block = block[:lf]
		}
		if cr := bytes.IndexByte(block, '\r'); cr >= 0 {
			return start + cr
		} else if lf >= 0 {
			return start + lf
		}
	}
	return -1
}
