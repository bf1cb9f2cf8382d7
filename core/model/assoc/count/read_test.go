package count

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"testing"

	"github.com/motjuste/motjuste/core/lang/parse"
	parsetrain "github.com/motjuste/motjuste/core/lang/parse/train"
	"github.com/motjuste/motjuste/core/lang/tag"
	tagtrain "github.com/motjuste/motjuste/core/lang/tag/train"
	"github.com/motjuste/motjuste/core/model/assoc/assoctest"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

// parsable returns a tagger and a parser, and a text of 300 documents with the number that are not held out.
func parsable(t *testing.T) (opts Options, text string, want int) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	dir, lex := t.TempDir(), wordnettest.Open(t)
	treebank := []string{assoctest.Treebank(t, slices.Repeat(trees(), 10)...)}
	tagger, parser, text := filepath.Join(dir, "tagger"), filepath.Join(dir, "parser"), filepath.Join(dir, "text.jsonl")
	check(tagtrain.Tagger(t.Context(), treebank, tagger, lex, tagtrain.Options{}))
	check(parsetrain.Parser(t.Context(), treebank, parser, parsetrain.Options{Epochs: 10}))
	var (
		err   error
		lines []byte
	)
	opts.Tagger, err = tag.Open(tagger, lex)
	check(err)
	t.Cleanup(func() { _ = opts.Tagger.Close() })
	opts.Parser, err = parse.Open(parser)
	check(err)
	t.Cleanup(func() { _ = opts.Parser.Close() })
	for id := range 300 {
		lines = fmt.Appendf(lines, `{"id": "%d", "text": "cut bread with knife"}`+"\n", id)
		if !corpus.HeldOut(strconv.Itoa(id)) {
			want++
		}
	}
	check(os.WriteFile(text, lines, 0o600))
	return opts, text, want
}

func TestTextIsParsedWithoutItsHeldOutDocuments(t *testing.T) {
	opts, text, want := parsable(t)
	m, a := train(t, opts, text)
	if got := m.Count("V:with", "cut", "knife"); got != want || want == 300 {
		t.Errorf("counted %d of 300, want %d", got, want)
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	_, b := train(t, opts, text)
	first, _ := os.ReadFile(a)
	if second, _ := os.ReadFile(b); len(first) == 0 || !bytes.Equal(first, second) {
		t.Error("one core gives another model")
	}
}
