package numeral_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/lang/numeral"
)

func TestNumbersAreWritten(t *testing.T) {
	for n, want := range map[int64]string{
		0:       "zero|zeroth|0th",
		12:      "twelve|twelfth|12th",
		40:      "forty|fortieth|40th",
		103:     "one hundred three|one hundred third|103rd",
		2000021: "two million twenty-one|two million twenty-first|2,000,021st",
	} {
		if got := numeral.Cardinal(n) + "|" + numeral.Ordinal(n) + "|" + numeral.Grouped(n) + numeral.Suffix(n); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if _, round := numeral.Rounded(2500001); round {
		t.Error("2500001 was rounded")
	}
}

func TestWhatIsWrittenIsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.Int64Range(0, numeral.Max).Draw(t, "n")
		for _, written := range []string{numeral.Cardinal(n), numeral.Ordinal(n), numeral.Grouped(n) + numeral.Suffix(n)} {
			values := numeral.Values(strings.Fields(strings.ReplaceAll(written, "-", " - ") + " cats"))
			if len(values) == 0 || values[len(values)-1] != float64(n) {
				t.Fatalf("%s is read as %v", written, values)
			}
		}
	})
}
