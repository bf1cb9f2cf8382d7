package texttools

import (
	"strings"
	"testing"
)

func FuzzSMARTRecords(f *testing.F) {
	f.Add(".W\nstray\n.I 1\n.T\ntitle\n.W\nlift of\na wing\n.I 2")
	f.Fuzz(func(t *testing.T, file string) {
		for _, record := range smartRecords(strings.Split(file, "\n")) {
			if record.ID == "" || !strings.Contains(file, record.ID) || len(record.Text) > len(file) {
				t.Errorf("%+v is not from the file", record)
			}
		}
	})
}
