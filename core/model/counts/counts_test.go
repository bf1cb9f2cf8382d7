package counts_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/counts"
)

const tight = 400_000 // bytes: a table then holds a few thousand keys

// pairs counts each word with the next, and the last of a line alone.
func pairs() counts.Kind {
	return counts.Kind{Name: "pairs", Width: 2, NewCounter: func(table *counts.Table) (func(corpus.Document) error, error) {
		return func(doc corpus.Document) error {
			for words := range table.Sentences(doc) {
				for i := range words {
					table.Add(words[i:min(i+2, len(words))]...)
				}
			}
			return nil
		}, nil
	}}
}

// watched calls before ahead of each document of pairs.
func watched(before func() error) counts.Kind {
	kind := pairs()
	kind.NewCounter = func(table *counts.Table) (func(corpus.Document) error, error) {
		count, err := pairs().NewCounter(table)
		return func(doc corpus.Document) error { return errors.Join(before(), count(doc)) }, err
	}
	return kind
}

func records(n int) []string {
	zipf := rand.NewZipf(rand.New(rand.NewPCG(1, 2)), 1.2, 2, 1<<40)
	lines := make([]string, n)
	for i := range lines {
		var text strings.Builder
		for range 30 {
			fmt.Fprintf(&text, "word%d ", zipf.Uint64())
		}
		lines[i] = fmt.Sprintf("{\"id\": %d, \"text\": %q}\n", i, text.String())
	}
	return lines
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t testing.TB, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	return content
}

func piped(t testing.TB, kind counts.Kind, lines []string, out string, opts counts.Options) error {
	path := filepath.Join(t.TempDir(), "input")
	must(t, os.WriteFile(path, []byte(strings.Join(lines, "")), 0o644))
	input, err := os.Open(path)
	must(t, err)
	defer input.Close()
	defer func(old *os.File) { os.Stdin = old }(os.Stdin)
	os.Stdin = input
	return counts.Count(t.Context(), kind, []string{counts.Stream}, out, opts)
}

func counted(t testing.TB, kind counts.Kind, lines []string, opts counts.Options) string {
	t.Helper()
	out := filepath.Join(t.TempDir(), "out.counts")
	must(t, piped(t, kind, lines, out, opts))
	return out
}

func entries(t testing.TB, path string) (keys [][]string, sums []int64, err error) {
	file, err := counts.Open("", path)
	if err != nil {
		return nil, nil, err
	}
	for entry, err := range file.Entries(t.Context()) {
		if err != nil {
			return nil, nil, err
		}
		var key []string
		for _, word := range entry.Key.Words(nil) {
			key = append(key, string(word))
		}
		keys, sums = append(keys, key), append(sums, entry.Count)
	}
	return keys, sums, nil
}

func TestAnyKeysAreCountedAsAMapWould(t *testing.T) {
	word := rapid.StringOfN(rapid.RuneFrom([]rune("\x00\x01\x02aé")), 0, 10, -1)
	rapid.Check(t, func(r *rapid.T) {
		keys := rapid.SliceOf(rapid.SliceOfN(word, 1, 3)).Draw(r, "keys")
		n := rapid.SampledFrom([]int{1, 300}).Draw(r, "n")
		kind := counts.Kind{Name: "any", Width: 3, NewCounter: func(table *counts.Table) (func(corpus.Document) error, error) {
			return func(corpus.Document) error {
				for _, key := range keys {
					var words []counts.Word
					for _, word := range key {
						words = append(words, table.Word(word))
					}
					for range n {
						table.Add(words...)
					}
				}
				return nil
			}, nil
		}}
		got, sums, err := entries(t, counted(t, kind, []string{"text"}, counts.Options{Memory: tight}))
		have, want := map[string]int64{}, map[string]int64{}
		for _, key := range keys {
			want[fmt.Sprintf("%q", key)] += int64(n)
		}
		for i, key := range got {
			have[fmt.Sprintf("%q", key)] = sums[i]
		}
		if err != nil || !maps.Equal(have, want) || !slices.IsSortedFunc(got, slices.Compare) {
			r.Fatalf("got %q with %v (%v), want %v", got, sums, err, want)
		}
	})
}

func TestTokensAreCountedAsTheyFold(t *testing.T) {
	content := rapid.StringOfN(rapid.RuneFrom([]rune("abzAZ09 `’É\x7f@_-.")), 0, 60, -1)
	rapid.Check(t, func(r *rapid.T) {
		doc := corpus.Document{Text: content.Draw(r, "text")}
		var got, want []string
		for tokens := range doc.Sentences() {
			for _, token := range tokens {
				want = append(want, text.Fold(token.Text))
			}
		}
		counted(t, counts.Kind{Name: "words", Width: 1, NewCounter: func(table *counts.Table) (func(corpus.Document) error, error) {
			for words := range table.Sentences(doc) {
				for _, word := range words {
					got = append(got, table.Spelling(word))
				}
			}
			return nil, nil
		}}, nil, counts.Options{Threads: 1})
		if !slices.Equal(got, want) {
			r.Fatalf("got %q, want %q", got, want)
		}
	})
}

func TestTheBytesDependOnlyOnTheText(t *testing.T) {
	lines := records(2000)
	whole := counted(t, pairs(), lines, counts.Options{Threads: 1})
	for _, opts := range []counts.Options{{Threads: 3}, {Memory: 4 * tight, Threads: 1}, {Memory: 2 * tight, Threads: 4}} {
		if !bytes.Equal(read(t, counted(t, pairs(), lines, opts)), read(t, whole)) {
			t.Errorf("%+v changes the file", opts)
		}
	}
	for _, size := range []int{700, 19} {
		parts := []string{counted(t, pairs(), nil, counts.Options{})}
		for part := range slices.Chunk(lines, size) {
			parts = append(parts, counted(t, pairs(), part, counts.Options{}))
		}
		file, err := counts.Open("pairs", parts...)
		must(t, err)
		must(t, file.Save(t.Context(), parts[1]))
		if !bytes.Equal(read(t, parts[1]), read(t, whole)) {
			t.Errorf("parts of %d documents merge into another file", size)
		}
		_, sums, err := entries(t, parts[1])
		must(t, err)
		var tokens int64
		for _, sum := range sums {
			tokens += sum
		}
		if held := file.Totals[counts.HeldOut]; held < 20 || tokens != 30*(2000-held) {
			t.Errorf("%d tokens were counted with %d documents held out", tokens, held)
		}
	}
}

func TestAKilledCountResumes(t *testing.T) {
	const variable = "COUNT_UNTIL_KILLED"
	lines, opts := records(1500), counts.Options{Memory: 4 * tight, Threads: 2}
	var seen atomic.Int64
	if out := os.Getenv(variable); out != "" {
		parent := os.Stdin
		t.Fatal(piped(t, watched(func() error {
			if seen.Add(1) == 1000 {
				fmt.Println("ready")
				_, _ = io.Copy(io.Discard, parent)
			}
			return nil
		}), lines, out, opts))
	}
	out := filepath.Join(t.TempDir(), "out.counts")
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), variable+"="+out, "TMPDIR="+t.TempDir())
	_, err := child.StdinPipe()
	must(t, err)
	said, err := child.StdoutPipe()
	must(t, errors.Join(err, child.Start()))
	_, err = said.Read(make([]byte, 1))
	must(t, err)
	if err := piped(t, pairs(), lines, out, opts); err == nil || !strings.Contains(err.Error(), "another count") {
		t.Errorf("a second count at once gave %v", err)
	}
	must(t, child.Process.Kill())
	_ = child.Wait()

	must(t, piped(t, watched(func() error { seen.Add(1); return nil }), lines, out, counts.Options{}))
	if !bytes.Equal(read(t, out), read(t, counted(t, pairs(), lines, counts.Options{}))) || seen.Load() > 1000 {
		t.Errorf("resuming counted %d documents, or gave another file", seen.Load())
	}
	if left, _ := os.ReadDir(filepath.Dir(out)); len(left) != 1 {
		t.Errorf("the folder holds %v", left)
	}
}

func TestAnotherTextDoesNotResume(t *testing.T) {
	lines, out := records(400), filepath.Join(t.TempDir(), "out.counts")
	if piped(t, pairs(), slices.Concat(lines, []string{"{bad"}), out, counts.Options{Memory: tight}) == nil {
		t.Fatal("bad JSON was counted")
	}
	if err := piped(t, pairs(), lines[1:], out, counts.Options{}); err == nil || !strings.Contains(err.Error(), "not the one") {
		t.Fatalf("resuming on another text gave %v", err)
	}
	must(t, piped(t, pairs(), lines[1:], out, counts.Options{}))
	if !bytes.Equal(read(t, out), read(t, counted(t, pairs(), lines[1:], counts.Options{}))) {
		t.Error("the dropped count left a trace")
	}
}

func TestDamageIsNoticed(t *testing.T) {
	path := counted(t, pairs(), records(1), counts.Options{})
	whole := read(t, path)
	for at := range whole {
		changed := slices.Clone(whole)
		changed[at] ^= 4
		for _, content := range [][]byte{whole[:at], changed, slices.Concat(whole, whole[:at+1])} {
			must(t, errors.Join(os.Remove(path), os.WriteFile(path, content, 0o644)))
			if _, _, err := entries(t, path); err == nil || !strings.Contains(err.Error(), path) {
				t.Fatalf("damage at byte %d gave %v", at, err)
			}
		}
	}
}

func TestFilesOfAnotherKindAreRefused(t *testing.T) {
	wide, text := pairs(), filepath.Join(t.TempDir(), "text")
	wide.Options = map[string]string{"window": "9"}
	must(t, os.WriteFile(text, []byte("motjuste counts words"), 0o644))
	path := counted(t, pairs(), nil, counts.Options{})
	for want, paths := range map[string][]string{
		"count both in the same way":    {path, counted(t, wide, nil, counts.Options{})},
		"motjuste count pairs --corpus": {path, text},
		"counts of other, and pairs":    {counted(t, counts.Kind{Name: "other", Width: 2, NewCounter: wide.NewCounter}, nil, counts.Options{})},
	} {
		if _, err := counts.Given("pairs", paths); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
