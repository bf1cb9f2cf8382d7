package penman_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/motjuste/motjuste/core/lang/penman"
)

// read lists each graph with its line and id, or the place of its fault.
func read(file string) (found []string) {
	for entry, err := range penman.Read(strings.NewReader(file), "f") {
		if err != nil {
			found = append(found, strings.Join(strings.Split(err.Error(), ": ")[:2], ": "))
		} else {
			found = append(found, fmt.Sprintf("%d %s%s", entry.Line, entry.Graph.Field("id"), entry.Graph))
		}
	}
	return found
}

func TestFilesAsUsersSaveThemReadAlike(t *testing.T) {
	const clean = "# ::id header\n\n# ::id one\n(r / row-01\n  # who\n  :ARG0\n(n / name :op1 \"Ida\"))\n\n\n(a / ant)\n# ::id three\n(b / bee)\n"
	want := []string{`3 one(r / row-01 :ARG0 (n / name :op1 "Ida"))`, "10 (a / ant)", "11 three(b / bee)"}
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(clean)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for name, file := range map[string]string{
		"clean":          clean,
		"BOM":            "\ufeff" + clean,
		"joined BOMs":    strings.Replace(clean, "(a /", "\ufeff(a /", 1),
		"UTF-16":         string(wide),
		"CRLF":           strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":             strings.ReplaceAll(clean, "\n", "\r"),
		"curly quotes":   strings.Replace(clean, `"Ida"`, "“Ida”", 1),
		"trailing space": strings.ReplaceAll(clean, "\n", " \t\n"),
		"indented":       strings.ReplaceAll(clean, "\n", "\n\u00a0 "),
		"no last ending": strings.TrimSpace(clean),
	} {
		if got := read(file); !slices.Equal(got, want) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestAFaultyGraphIsNeverShortenedAndCostsNoOther(t *testing.T) {
	for _, c := range []struct{ faulty, place string }{
		{`(r / row-01 :ARG0 (n / name :op1 "Ida))`, "line 2, column 34"},
		{"(r / row-01\n  :ARG0 (n / name\n    :op1 \"Ida))", "line 4, column 10"},
		{"(r / row-01 :ARG0 (e / elf)) :time (n / now))", "line 2, column 30"},
		{"(r / row-01\n  :ARG0 (e / elf))\n  :time (n / now))", "line 4, column 3"},
		{"(r / row-01 :ARG0 (e / elf))\n\n# when\n:time (n / now))", "line 5, column 1"},
		{"(r / row-01 :ARG0 (e / elf)", "line 2, column 1"},
		{"(r / row-01\n  (e / elf)\n  (b / boat))", "line 3, column 3"},
		{"(a / and\n" + strings.Repeat(" :mod \""+strings.Repeat("x", 1<<16)+"\"\n", 20) + ")", "line 2, column 1"},
	} {
		for _, gap := range []string{"\n", "\n\n"} {
			got := read("(a / ant)\n" + c.faulty + gap + "(b / bee)")
			if len(got) != 3 || got[0] != "1 (a / ant)" || got[1] != "f: "+c.place || !strings.HasSuffix(got[2], " (b / bee)") {
				t.Errorf("%.60q: got %q", c.faulty, got)
			}
		}
	}
}

func BenchmarkRead(b *testing.B) {
	file := strings.Repeat("# ::id 1\n(w / want-01\n  :ARG0 (p / person :name (n / name :op1 \"Ida\"))\n  :ARG1 (r / row-01 :ARG0 p :polarity -))\n\n", 1000)
	b.SetBytes(int64(len(file)))
	for b.Loop() {
		for _, err := range penman.Read(strings.NewReader(file), "f") {
			if err != nil {
				b.Fatal(err)
			}
		}
	}
}
