package notation_test

import (
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/lang/notation"
)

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
