package textfile_test

import (
	"io"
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

func FuzzLines(f *testing.F) {
	f.Add("a\r\n\rb\n\nc")
	f.Add("\xff\xfea\x00\r\x00")
	f.Fuzz(func(t *testing.T, saved string) {
		decoded, err := io.ReadAll(textfile.Decode(strings.NewReader(saved)))
		if err != nil {
			t.Fatal(err)
		}
		want := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(decoded))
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
