package main

import "testing"

func FuzzParseAnalogy(f *testing.F) {
	f.Add("hot:cold::wet:dry")
	f.Add("\"hot\",cold;wet\tdry,,")
	f.Fuzz(func(t *testing.T, line string) {
		a, err := parseAnalogy(line)
		if again, _ := parseAnalogy(a.A + ":" + a.B + "::" + a.C + ":" + a.D); err == nil && again != a {
			t.Errorf("%q is %v, which is read as %v", line, a, again)
		}
	})
}
