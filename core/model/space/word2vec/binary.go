package word2vec

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

const floatBytes = 4

// isBinary judges by the bytes that follow the header.
func isBinary(body []byte, dimensions int) bool {
	line, _, _ := bytes.Cut(bytes.TrimSpace(body), []byte("\n"))
	hasControl := slices.ContainsFunc(body, func(b byte) bool { return b < ' ' && b != '\n' && !isBlank(rune(b)) })
	if _, _, err := parseLine(string(bytes.TrimSpace(line)), dimensions); err == nil {
		return hasControl && dimensions == 1 // a float's first bytes may spell one number, but hardly two
	}
	_, numbers, _ := bytes.Cut(body, []byte(" "))
	return hasControl || !utf8.Valid(numbers[:min(len(numbers), floatBytes*dimensions)])
}

func (r *reader) readBinary(ctx context.Context, in *bufio.Reader, h header) error {
	if err := r.begin(h, h.dimensions); err != nil {
		return err
	}
	raw, vector := make([]byte, floatBytes*h.dimensions), make([]float32, h.dimensions)
	for ctx.Err() == nil {
		spelling, err := in.ReadSlice(' ')
		// word2vec ends each vector with a newline, and gensim does not.
		word := strings.TrimSuffix(strings.TrimLeft(string(spelling), "\n"), " ")
		if err == io.EOF && word == "" {
			return nil
		}
		if err == nil {
			_, err = io.ReadFull(in, raw)
		}
		if err != nil {
			return fmt.Errorf("%s: word %d: the file is truncated or damaged (%w); copy or download it again", r.name, r.count+1, err)
		}
		for i := range vector {
			vector[i] = math.Float32frombits(binary.LittleEndian.Uint32(raw[floatBytes*i:]))
		}
		if err := checkFinite(word, vector); err != nil {
			return fmt.Errorf("%s: word %d: %w", r.name, r.count+1, err)
		}
		if err := r.add(word, vector); err != nil {
			return err
		}
	}
	return ctx.Err()
}
