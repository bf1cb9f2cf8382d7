package kit

import (
	"strings"
	"testing"
)

func TestDetokenise(t *testing.T) {
	for text, want := range map[string]string{
		`The town 's mill ( " Old Meg " ) cost $ 40 , or 5 % .`: `The town's mill ("Old Meg") cost $40, or 5%.`,
		`They do n't say "yes " or " no" -LRB- ever -RRB- !`:    `They don't say "yes" or "no" (ever)!`,
		`Already fine, "as it is".`:                             `Already fine, "as it is".`,
	} {
		if got := Detokenise(text); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func FuzzDetokeniseMovesOnlySpaces(f *testing.F) {
	f.Add(`a " b 's " ( c ) .`)
	f.Fuzz(func(t *testing.T, text string) {
		squeeze := func(s string) string { return strings.Join(strings.Fields(s), "") }
		text = strings.ToValidUTF8(text, "?")
		if got := Detokenise(text); !strings.Contains(text, "RB-") && squeeze(got) != squeeze(text) {
			t.Errorf("%q gives %q", text, got)
		}
	})
}
