package word2vec

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/model/space"
	"github.com/motjuste/motjuste/internal/testenv"
)

func compile(t testing.TB, content string, limit int) (*space.Space, error) {
	dir := t.TempDir()
	in, out := filepath.Join(dir, "in"), filepath.Join(dir, "out.pack")
	if err := os.WriteFile(in, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := Compile(t.Context(), in, out, limit); err != nil {
		return nil, err
	}
	s, err := space.Open(out)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s, nil
}

func listing(s *space.Space) (all string) {
	for id := range space.ID(s.Len()) {
		all += fmt.Sprintf("%s%.4g", s.Word(id), s.Entry(id).Vector)
	}
	return all
}

func floats(values ...float32) string {
	raw, _ := binary.Append(nil, binary.LittleEndian, values)
	return string(raw)
}

func gzipped(content string) string {
	var b bytes.Buffer
	w := gzip.NewWriter(&b)
	_, _ = w.Write([]byte(content))
	_ = w.Close()
	return b.String()
}

const glove = "Owl 3 -4\nnul 0 0\n7 0.5 1e-2\n"

func formats() map[string]string {
	raw := "3 2\nOwl " + floats(3, -4) + "nul " + floats(0, 0) + "7 " + floats(0.5, 0.01)
	return map[string]string{
		"GloVe":           glove,
		"word2vec text":   "3 2\n" + glove,
		"fastText":        "3 2\n" + strings.ReplaceAll(glove, "\n", " \n"),
		"Windows":         "\uFEFF3 2\r\n\r\n" + strings.ReplaceAll(glove, "\n", "\r\n"),
		"UTF-16":          "\xff\xfe" + strings.Join(strings.Split("3 2\n"+glove, ""), "\x00") + "\x00",
		"tabs":            strings.ReplaceAll(strings.TrimSpace(glove), " ", "\t"),
		"a repeat":        "4 2\n" + glove + "Owl 1 1\n",
		"a blank word":    "4 2\n" + glove + "  1 1\n",
		"indented":        " " + strings.ReplaceAll(glove, "\n", "\n "),
		"gensim binary":   raw,
		"word2vec binary": "3 2\nOwl " + floats(3, -4) + "\nnul " + floats(0, 0) + "\n7 " + floats(0.5, 0.01) + "\n",
		"gzip text":       gzipped(glove),
		"gzip binary":     gzipped(raw),
	}
}

func TestEveryFormatGivesTheSameSpace(t *testing.T) {
	for name, content := range formats() {
		for limit, want := range map[int]string{0: "Owl[3 -4]nul[0 0]7[0.5 0.01]", 1: "Owl[3 -4]"} {
			if s, err := compile(t, content, limit); err != nil {
				t.Errorf("%s: %v", name, err)
			} else if got := listing(s); got != want {
				t.Errorf("%s, limit %d: got %s, want %s", name, limit, got, want)
			}
		}
	}
}

func TestWordsMayHoldSpaces(t *testing.T) {
	s, err := compile(t, "a 1 2\n. . . 3 4\nb\u00a0c 5 6\n", 0)
	if want := "a[1 2]. . .[3 4]b\u00a0c[5 6]"; err != nil || listing(s) != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestAccentsAreComposedAndCutWordsKept(t *testing.T) {
	s, err := compile(t, "cafe\u0301 1 2\nZo\xc3 3 4\n", 0)
	if want := "café[1 2]Zo\uFFFD[3 4]"; err != nil || listing(s) != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestFaultsNameTheirPlaceAndCause(t *testing.T) {
	for content, want := range map[string]string{
		"":                              "holds no vectors",
		"5 2\n":                         "holds no vectors",
		"4 2\n" + glove:                 "in:1: the first line promises 4 words and the file has 3",
		"2 2\n" + glove:                 "promises 2 words and the file has 3",
		"3 3\n" + glove:                 "in:2: the line has 2 numbers",
		"2 3\ncafé 1 2\nb 1 2 3\n":      "in:2: the line has 2 numbers",
		glove + "wren 1 2 3\n":          "in:4: the line has too many numbers",
		glove + "wren 0,5 2\n":          `in:4: "0,5" is not a number`,
		glove + "wren nan 2\n":          `in:4: the vector of "wren" holds NaN`,
		glove + "caf\xe9 1 2\n":         "the text is not UTF-8",
		"owl,1,2\n":                     "0 dimensions",
		"9 99999\n":                     "99999 dimensions",
		"999999999 300\n":               "set limit",
		"2 2\na " + floats(1, 2) + "b ": "word 2: the file is truncated",
		gzipped(glove)[:30]:             "truncated",
		"PK\x03\x04":                    "zip archive",
		"\x80\x04\x95":                  "save_word2vec_format",

		gzipped(strings.Repeat("\x00", 257) + "ustar"): "tar archive",
		"version https://git-lfs.example/spec\n":       "git lfs pull",
		"1 2\na " + floats(1, float32(math.Inf(1))):    "word 1: the vector of \"a\" holds +Inf",
	} {
		if _, err := compile(t, content, 0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", content, err, want)
		}
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	testenv.Check(t, func(r *rapid.T) {
		dimensions := rapid.IntRange(1, 40).Draw(r, "dimensions")
		words := rapid.SliceOfNDistinct(rapid.StringMatching(`[a-zA-Z0-9é.]{1,6}`), 2, 5, rapid.ID).Draw(r, "words")
		text := fmt.Sprintln(len(words), dimensions)
		for _, word := range words {
			text += word + " " + strings.Trim(fmt.Sprint(rapid.SliceOfN(rapid.IntRange(-999, 999), dimensions, dimensions).Draw(r, "vector")), "[]") + "\n"
		}
		first, err := compile(t, text, 0)
		if err != nil {
			r.Fatal(err)
		}
		var written strings.Builder
		if err := Write(t.Context(), &written, first, rapid.Bool().Draw(r, "binary")); err != nil {
			r.Fatal(err)
		}
		if second, err := compile(t, written.String(), 0); err != nil || listing(second) != listing(first) {
			r.Fatalf("%q does not read back as %s: %v", written.String(), listing(first), err)
		}
	})
}

func FuzzRead(f *testing.F) {
	for _, content := range formats() {
		f.Add(content)
	}
	f.Fuzz(func(t *testing.T, content string) {
		r := reader{name: "in", size: len(content)}
		err := r.read(t.Context(), strings.NewReader(content))
		if err != nil && !strings.HasPrefix(err.Error(), "in") || err == nil && (r.count == 0 || len(r.seen) > r.count) {
			t.Fatalf("%d vectors, %d words, error %v", r.count, len(r.seen), err)
		}
	})
}
