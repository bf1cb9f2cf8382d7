package main

import (
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core"
)

func TestAPairIsReadAsPeopleSaveIt(t *testing.T) {
	for _, line := range []string{"pot\tpan", "pot pan 7.5", "pot\tpan\t7,5", "pot;pan;7,5", "\"pot\"\t\"pan\"\t\"7.5\"", "pot, pan,", "\"pot\"\t\"pan\"", "\"pot\"\t\"pan\"\t7.5"} {
		if got, err := parsePair(line); err != nil || got != (core.Pair{A: "pot", B: "pan"}) {
			t.Errorf("%q: %+v, %v", line, got, err)
		}
	}
	if got, _ := parsePair("\"Go.\"\t\"Leave.\""); got.A != `"Go."` {
		t.Errorf("a quotation became %q", got.A)
	}
	for line, want := range map[string]string{
		"The dog barked.": "no tab", "She bought 2 cars.": "no tab", "pot": "no tab",
		"\tpan": "is empty", "pot\t": "is empty", "Total\t\t12": "is empty", "a\tb\tc": "3 columns",
	} {
		if _, err := parsePair(line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", line, err)
		}
	}
}

func FuzzParsePair(f *testing.F) {
	f.Add("\"a\"\t\"b\"\t\"1,5\"")
	f.Add("a, b;c")
	f.Add(`"""a""","""b"""`)
	f.Fuzz(func(t *testing.T, line string) {
		pair, err := parsePair(line)
		if err != nil {
			return
		}
		written := pair.A + "\t" + pair.B
		if isQuotedWord(pair.A) && isQuotedWord(pair.B) { // to keep such quotes, a program doubles them
			written = `""` + pair.A + "\"\"\t\"\"" + pair.B + "\"\"\t\"1\""
		}
		if again, err := parsePair(written); err != nil || again != pair {
			t.Errorf("%+v reads again as %+v, %v", pair, again, err)
		}
	})
}
