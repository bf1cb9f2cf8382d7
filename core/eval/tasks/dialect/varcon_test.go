package dialect

import (
	"slices"
	"testing"
)

func FuzzParseVariants(f *testing.F) {
	f.Add("A Cv: color / B. C: colour | <N>")
	f.Add("A: / :")
	f.Fuzz(func(t *testing.T, line string) {
		v, ok := parseVariants(line)
		if ok && (len(v.all) == 0 || slices.Contains(v.all, "")) {
			t.Errorf("%q gave the words %q", line, v.all)
		}
	})
}
