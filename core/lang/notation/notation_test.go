package notation_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/motjuste/motjuste/core/lang/notation"
)

func TestTheFirstLineThatIsNoCommentTellsTheNotation(t *testing.T) {
	const row = "1\tgo\t_\tVERB\t_\t_\t0\troot\t_\t_"
	for file, want := range map[string]string{
		"# text = Go\n(g / go-02)":         "graph <nil>",
		"# a note\n\n# another\n" + row:    "tree <nil>",
		"# text = Go\r" + row + "\r":       "tree <nil>",
		strings.ReplaceAll(row, "\t", " "): "tree in:1: sentence 1: a row needs 10 columns separated by tabs, and this has 1",
	} {
		var got []string
		for s, err := range notation.Read(iotest.HalfReader(strings.NewReader(file)), "in") {
			got = append(got, fmt.Sprintf("%s %v", s.Input, err))
		}
		if len(got) != 1 || got[0] != want {
			t.Errorf("%q gives %q, want %q", file, got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("# ::snt It sleeps.\r\n(s / sleep-01\r\n  :ARG0 (i / it))\r\n\r\n(b / broken\n(c / cat)")
	f.Add("\ufeff1\t_\tbark\tVERB\t_\t_\t0\troot\t_\t_\n2\t_\tdog\tNOUN\t_\t_\t1\tnsubj\t_\t_\n")
	f.Fuzz(func(t *testing.T, file string) {
		last := 0
		for structure, err := range notation.Read(strings.NewReader(file), "in") {
			switch {
			case err != nil && !strings.HasPrefix(err.Error(), "in:"):
				t.Errorf("the file is not named in: %v", err)
			case err == nil && structure.Line <= last:
				t.Errorf("line %d follows line %d", structure.Line, last)
			case err == nil:
				last = structure.Line
			}
		}
	})
}
