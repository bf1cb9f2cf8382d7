package textfile_test

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/motjuste/motjuste/internal/textfile"
)

func TestLinesAreTheSameHoweverSaved(t *testing.T) {
	for name, saved := range map[string]string{
		"plain":        "é\n\nb\n",
		"BOM and CRLF": "\ufeffé\r\n\r\nb",
		"joined":       "\ufeffé\n\n\ufeffb\n",
		"CR":           "é\r\rb\r",
		"UTF-16":       "\xff\xfe\xe9\x00\n\x00\n\x00b\x00",
	} {
		var got []textfile.Line
		for line, err := range textfile.Lines(iotest.OneByteReader(strings.NewReader(saved)), name, 10) {
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, line)
		}
		if want := []textfile.Line{{1, "é"}, {2, ""}, {3, "b"}}; !slices.Equal(got, want) {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestALongLineIsNamed(t *testing.T) {
	var last error
	for _, err := range textfile.Lines(strings.NewReader("short\n"+strings.Repeat("x", 99)), "in.txt", 10) {
		last = err
	}
	if last == nil || !strings.HasPrefix(last.Error(), "in.txt:2: the line is longer than the limit of 10 bytes") {
		t.Error(last)
	}
}

func TestReadChecksAndBoundsAFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "f")
	for saved, want := range map[string]string{
		"\ufeffa\rb": "a\nb\n",
		"a\ncaf\xe9": "f:2: the text is not UTF-8",
		strings.Repeat("a", textfile.MaxFileBytes+1): "larger than the limit of 16 MiB",
	} {
		if err := os.WriteFile(path, []byte(saved), 0o600); err != nil {
			t.Fatal(err)
		}
		if got, err := textfile.Read(path); got != want && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("got %.20q and %v, want %q", got, err, want)
		}
	}
}

func TestBrokenWordsPassOnlyBesideAccentedOnes(t *testing.T) {
	for list, passes := range map[string]bool{"tea": true, "tea caf\xe9": false, "caf\xc3 café": true} {
		var words textfile.Words
		for word := range strings.FieldsSeq(list) {
			words.Add(word)
		}
		if err := words.Check("f"); (err == nil) != passes {
			t.Errorf("%q: %v", list, err)
		}
	}
}

func FuzzLines(f *testing.F) {
	f.Add("a\r\n\rb\n\nc")
	f.Add("\xff\xfea\x00\r\x00")
	f.Fuzz(func(t *testing.T, saved string) {
		decoded, err := io.ReadAll(textfile.Decode(strings.NewReader(saved)))
		if err != nil {
			t.Fatal(err)
		}
		want := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(decoded))
		want = strings.ReplaceAll("\n"+want, "\n\ufeff", "\n")[1:]
		var got strings.Builder
		for line, err := range textfile.Lines(iotest.OneByteReader(strings.NewReader(saved)), "f", 3*len(saved)) {
			if err != nil {
				t.Fatal(err)
			}
			got.WriteString(line.Text + "\n")
		}
		if got.String() != want && got.String() != want+"\n" {
			t.Errorf("got %q, want %q", got.String(), want)
		}
	})
}
