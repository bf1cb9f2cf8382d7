package pack_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/testenv"
)

var format = pack.Format{Kind: "test model", Version: 2, Remedy: "make it again"}

func save(t testing.TB, path string, numbers []uint32, words []string) []byte {
	t.Helper()
	w := pack.NewWriter(format)
	w.Meta = map[string]int{"order": 3}
	w.Provenance.Sources = []pack.Source{{Name: "corpus.txt", SHA256: "ab"}}
	pack.Put(w, "numbers", numbers)
	w.PutStrings("words", words)
	if err := w.Save(path); err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestWhatIsSavedIsReadBackAlsoThroughCompression(t *testing.T) {
	dir := t.TempDir()
	path, small, restored := filepath.Join(dir, "a"), filepath.Join(dir, "b"), filepath.Join(dir, "c")
	testenv.Check(t, func(r *rapid.T) {
		numbers := rapid.SliceOf(rapid.Uint32()).Draw(r, "numbers")
		if rapid.Bool().Draw(r, "rising") {
			slices.Sort(numbers)
		}
		words := rapid.SliceOfDistinct(rapid.StringN(0, 6, -1), rapid.ID).Draw(r, "words")
		original := save(t, path, numbers, words)

		f, err := pack.Open(path, format)
		if err != nil {
			r.Fatal(err)
		}
		defer f.Close()
		if got := pack.Get[uint32](f, "numbers"); !slices.Equal(got, numbers) {
			r.Fatalf("numbers = %v", got)
		}
		table := f.Strings("words")
		for want, word := range words {
			if got, ok := table.Find(word); !ok || got != want || table.At(got) != word {
				r.Fatalf("Find(%q) = %d, %v", word, got, ok)
			}
		}
		if _, ok := table.Find("longer than any"); ok || f.Err() != nil {
			r.Fatalf("found an absent word, or %v", f.Err())
		}

		if err := pack.Compress(path, small); err != nil {
			r.Fatal(err)
		}
		compressed, _ := os.ReadFile(small)
		if err := pack.Expand(compressed, restored); err != nil {
			r.Fatal(err)
		}
		if got, _ := os.ReadFile(restored); !bytes.Equal(got, original) {
			r.Fatal("Expand did not restore the bytes")
		}
	})
}

func TestEveryTruncationIsRefusedByName(t *testing.T) {
	path := filepath.Join(t.TempDir(), "cut.pack")
	whole := save(t, path, []uint32{1, 2, 3}, []string{"owl", "lark"})
	for size := range slices.Backward(whole) {
		if err := os.Truncate(path, int64(size)); err != nil {
			t.Fatal(err)
		}
		_, err := pack.Open(path, format)
		cause := "truncated"
		if size == 0 {
			cause = "empty"
		}
		if err == nil || !strings.Contains(err.Error(), path+" as the test model: it is "+cause+"; make it again") {
			t.Fatalf("%d of %d bytes: %v", size, len(whole), err)
		}
	}
}

func TestOtherFilesAreRefused(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "model.pack")
	whole := save(t, path, []uint32{0xfeedface}, nil)

	for want, other := range map[string]pack.Format{
		`its kind is "test model"`:                   {Kind: "tagger", Version: 2},
		"version 2 and this program reads version 3": {Kind: format.Kind, Version: 3},
	} {
		if _, err := pack.Open(path, other); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}

	small := filepath.Join(dir, "model.packz")
	if err := pack.Compress(path, small); err != nil {
		t.Fatal(err)
	}
	if _, err := pack.Open(small, format); err == nil || !strings.Contains(err.Error(), "compressed") {
		t.Errorf("a compressed pack: %v", err)
	}

	whole[bytes.Index(whole, []byte{0xce, 0xfa, 0xed, 0xfe})]++
	if err := os.WriteFile(path, whole, 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := pack.Check(path); err == nil || !strings.Contains(err.Error(), `"numbers" is damaged`) {
		t.Errorf("a changed byte: %v", err)
	}

	if err := os.WriteFile(path, []byte("plain text"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := pack.Open(path, format); !errors.Is(err, pack.ErrNotPack) {
		t.Errorf("plain text: %v", err)
	}
}

func FuzzOpen(f *testing.F) {
	path := filepath.Join(f.TempDir(), "fuzz.pack")
	f.Add(save(f, path, []uint32{7}, []string{"owl", "lark"}))
	f.Fuzz(func(t *testing.T, data []byte) {
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
		file, err := pack.Open(path, format)
		if err != nil {
			return
		}
		defer file.Close()
		words := file.Strings("words")
		if file.Err() != nil {
			return
		}
		if i, ok := words.Find("lark"); ok && words.At(i) != "lark" {
			t.Errorf("found %q", words.At(i))
		}
	})
}
