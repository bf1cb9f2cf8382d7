// Package word2vec converts between word spaces and the files of other tools:
// word2vec's text and binary formats, GloVe's, and fastText's .vec.
//
// All list a word and its numbers, word after word. All but GloVe's begin with a
// line that gives the number of words and of dimensions. In the binary format the
// numbers are little-endian float32s.
package word2vec

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/motjuste/motjuste/core/model/corpus/compressed"
	"github.com/motjuste/motjuste/core/model/space"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/textfile"
)

const (
	maxNumbers   = 1 << 30 // in one file, with each vector's padding
	maxLineBytes = 1 << 20
)

// errEnough ends reading at the caller's limit.
var errEnough = errors.New("enough words")

// Compile writes the vectors of a file, which may be compressed, to out as an
// exact space. It reads only the first limit words, unless limit is 0. The
// contents decide the format. Of a word that is listed twice, the first vector counts.
func Compile(ctx context.Context, path, out string, limit int) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if info.IsDir() {
		return fmt.Errorf("%s is a folder; name the file of vectors in it", path)
	}
	plain, err := compressed.Open(path)
	if err != nil {
		return err
	}
	defer plain.Close()
	r := reader{name: path, size: int(info.Size()), limit: limit}
	if err := r.read(ctx, plain); err != nil {
		return err
	}
	sources, err := pack.Sources(path)
	if err != nil {
		return err
	}
	return r.words.Writer(pack.Provenance{Sources: sources, Settings: map[string]string{"limit": strconv.Itoa(limit)}}).Save(out)
}

// reader collects the words of one file.
type reader struct {
	name        string
	size, limit int

	header
	words    *space.Builder
	seen     map[string]bool
	encoding textfile.Words
	count    int // of vectors read, repeats included
}

// header is what a file's first line says. GloVe promises nothing.
type header struct{ promised, dimensions int }

func parseHeader(line string) (header, bool) {
	fields := strings.Fields(line)
	if len(fields) != 2 {
		return header{}, false
	}
	promised, err := strconv.ParseUint(fields[0], 10, 40)
	dimensions, other := strconv.ParseUint(fields[1], 10, 31)
	return header{int(promised), int(dimensions)}, err == nil && other == nil
}

func (r *reader) read(ctx context.Context, plain io.Reader) error {
	in := bufio.NewReaderSize(plain, maxLineBytes)
	head, err := in.Peek(maxLineBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return fmt.Errorf("%s is truncated or damaged (%w); copy or download it again", r.name, err)
	}
	if remedy := otherFormat(head); remedy != "" {
		return fmt.Errorf("%s is %s", r.name, remedy)
	}
	first, rest, _ := bytes.Cut(head, []byte("\n"))
	if h, ok := parseHeader(string(first)); ok && isBinary(rest, h.dimensions) {
		_, _ = in.Discard(len(first) + 1) // it was peeked at
		err = r.readBinary(ctx, in, h)
	} else {
		err = r.readText(ctx, in)
	}
	switch {
	case errors.Is(err, errEnough):
	case err != nil:
		return err
	case r.count == 0:
		return fmt.Errorf("%s holds no vectors; give a word2vec, GloVe or fastText .vec file", r.name)
	case r.promised > 0 && r.count != r.promised:
		return fmt.Errorf("%s:1: the first line promises %d words and the file has %d; download it again, or correct that line if you edited the file",
			r.name, r.promised, r.count)
	}
	return r.encoding.Check(r.name)
}

// otherFormat recognises the files that are mistaken for vectors, and says what to do.
func otherFormat(head []byte) string {
	const tarMagicAt = 257
	if bytes.HasPrefix(head[min(len(head), tarMagicAt-1):], []byte("\x00ustar")) {
		return "a tar archive; unpack it and name one of its files"
	}
	for _, format := range []struct{ magic, remedy string }{
		{"PK\x03\x04", "a zip archive; unpack it and name one of its files"},
		{"BZh91AY", "compressed with bzip2; unpack it, or use gzip or zstd"},
		{"\xfd7zXZ", "compressed with xz; unpack it, or use gzip or zstd"},
		{"\xba\x16\x4f\x2f", "a fastText model; name the .vec file that goes with it"},
		{"\x80\x02", pickled}, {"\x80\x03", pickled}, {"\x80\x04", pickled}, {"\x80\x05", pickled},
		{"version https://git-lfs", "a Git LFS pointer; fetch the file itself with `git lfs pull`"},
		{"MOTJUSTE", "a motjuste model; give it as the model of the plugin that trained it"},
	} {
		if bytes.HasPrefix(head, []byte(format.magic)) {
			return format.remedy
		}
	}
	return ""
}

const pickled = "a Python pickle; have gensim write it with save_word2vec_format"

// begin makes room for the words, of which each takes at least so many bytes of the file.
func (r *reader) begin(h header, wordBytes int) error {
	if h.dimensions < 1 || h.dimensions > space.MaxDimensions {
		return fmt.Errorf("%s:1: the vectors have %d dimensions; give a word2vec, GloVe or fastText .vec file with 1 to %d",
			r.name, h.dimensions, space.MaxDimensions)
	}
	r.header = h
	limit := cmp.Or(r.limit, math.MaxInt)
	if min(h.promised, limit) > r.most() {
		return r.tooMany()
	}
	expected := min(cmp.Or(h.promised, r.most()), limit, r.size/wordBytes)
	r.words = space.NewBuilder(space.Layout{Dimensions: h.dimensions, Lengths: true, Exact: true, Verbatim: true}, expected)
	r.seen = make(map[string]bool, expected)
	return nil
}

func (r *reader) most() int { return maxNumbers / space.Layout{Dimensions: r.dimensions}.Stride() }

func (r *reader) tooMany() error {
	return fmt.Errorf("%s has more words than the %d that fit in %d dimensions; set limit to read only the first", r.name, r.most(), r.dimensions)
}

func (r *reader) add(word string, vector []float32) error {
	if r.count++; r.count > r.most() {
		return r.tooMany()
	}
	r.encoding.Add(word)
	// word2vec cuts long words, even inside a character.
	if word = norm.NFC.String(strings.ToValidUTF8(word, "\uFFFD")); word != "" && !r.seen[word] {
		word = strings.Clone(word) // or it would keep its line in memory
		r.seen[word] = true
		r.words.Add(space.Entry{Lemma: word, Vector: vector})
	}
	if r.count == r.limit {
		return errEnough
	}
	return nil
}

func checkFinite(word string, vector []float32) error {
	if i := slices.IndexFunc(vector, func(x float32) bool { return x*0 != 0 }); i >= 0 {
		return fmt.Errorf("the vector of %.40q holds %v; remove that word or train the vectors again", word, vector[i])
	}
	return nil
}
