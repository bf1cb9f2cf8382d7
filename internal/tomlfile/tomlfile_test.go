package tomlfile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/internal/tomlfile"
)

const document = `title = """two
lines"""
[a."b.c"]
d.e = 1
[[word]]
list = [
  "x",
  {key = 2},
]
[[word]]
[[word.sense]]
[[word.sense]]
count = 1
[word.forms]
past = "y"
`

func TestLine(t *testing.T) {
	for _, text := range []string{document, "\ufeff" + strings.ReplaceAll(document, "\n", "\r\n")} {
		f, err := tomlfile.Parse("f", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		for path, want := range map[string]int{
			"": 1, "title": 1, "a": 3, "a b.c d e": 4, "a b.c absent": 3, "word": 5, "word 0 list 0": 7, "word 0 list 1 key": 8,
			"word 1": 10, "word 1 sense 1 count": 13, "word 1 forms past": 15,
		} {
			if got := f.Line(strings.Fields(path)...); got != want {
				t.Errorf("%q is on line %d, want %d", path, got, want)
			}
		}
	}
}

func TestInvalidTOMLNamesItsLine(t *testing.T) {
	for _, text := range []string{"a = 1\nb = bare", "a = 1\na = 2", "[a]\n[a]", "a = 1\n[a.b]"} {
		if _, err := tomlfile.Parse("f.toml", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), "f.toml:2: ") {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func FuzzLine(f *testing.F) {
	f.Add(document)
	f.Fuzz(func(t *testing.T, text string) {
		file, err := tomlfile.Parse("f", []byte(text))
		if err != nil {
			return
		}
		for key := range file.Root {
			if line := file.Line(key); line < 1 || line > strings.Count(text, "\n")+1 {
				t.Errorf("%q is on line %d", key, line)
			}
		}
	})
}

func ExampleFile_CheckKeys() {
	f, _ := tomlfile.Parse("config.toml", []byte("name = 'x'\nsise = 3"))
	fmt.Println(f.CheckKeys(nil, f.Root, "name", "size"))
	// Output: config.toml:2: unknown key "sise"; valid keys: name, size
}

func TestPastedTypographyIsNamed(t *testing.T) {
	for line, want := range map[string]string{"b = “x”": "“ is a curly quote", "b =\u00a01": "U+00A0", "b\u00a0= 1": "U+00A0", "\u00a0b = 1": "U+00A0"} {
		_, err := tomlfile.Parse("f.toml", []byte("a = '“é”'\r\n"+line))
		if err == nil || !strings.HasPrefix(err.Error(), "f.toml:2: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", line, err)
		}
	}
}
