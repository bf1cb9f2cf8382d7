package tomlfile_test

import (
	"bytes"
	"testing"

	"github.com/motjuste/motjuste/internal/tomlfile"
)

func TestDeleteKeepsCommentsAndNeighbours(t *testing.T) {
	for document, want := range map[string]string{
		"# mine\n[a.b] # why\n# how\nk = [\n 1,\n] # so\n\n[a.bc]\nk = 1\n": "# mine\n# why\n# how\n# so\n\n[a.bc]\nk = 1\n",
		"[a.b]\nk = '#'\n\n[c]\n":                      "[c]\n",
		"[c]\n\n  [ a . \"b\" ]\n  k = 1\n\n[d]\n":     "[c]\n\n[d]\n",
		"[a]\nb.k = 1\nc.k = 2\nb.j = '''\n[x]\n'''\n": "[a]\nc.k = 2\n",
		"s = '''\n[a.b]\n'''\na.b = {k = 1}\n":         "s = '''\n[a.b]\n'''\n",
	} {
		if got, err := tomlfile.Delete([]byte(document), "a", "b"); string(got) != want || err != nil {
			t.Errorf("%q: got %q, %v; want %q", document, got, err, want)
		}
	}
}

func FuzzDeleteUndoesAppend(f *testing.F) {
	for _, document := range []string{"", "\n", "\n\n", "\ufeff", "# note", "k = 1\n\n", "\ufeff[t]\r\nk = 1 # é\r\n", "k = 1\r\nj = 2", "k = 1\nj = 2\r\n"} {
		f.Add([]byte(document))
	}
	f.Fuzz(func(t *testing.T, document []byte) {
		if before, err := tomlfile.Parse("before", document); err != nil || before.Root["new"] != nil {
			return
		}
		longer, err := tomlfile.Append(document, "[new.table]\nk = 1\n")
		if err != nil {
			return // UTF-16
		}
		if after, err := tomlfile.Parse("after", longer); err != nil || after.Root["new"] == nil || !bytes.HasPrefix(longer, document) {
			t.Fatalf("%q became %q: %v", document, longer, err)
		}
		if again, _ := tomlfile.Delete(longer, "new", "table"); !bytes.Equal(again, document) {
			t.Errorf("%q became %q", document, again)
		}
	})
}
