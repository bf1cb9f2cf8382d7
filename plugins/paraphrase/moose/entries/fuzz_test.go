package entries

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

func FuzzVerbNet(f *testing.F) {
	lex := wordnettest.Open(f)
	f.Add(`<VNCLASS ID="toss-1"><MEMBERS><MEMBER wn="toss%2:35:00"/></MEMBERS><FRAMES><FRAME><SYNTAX>` +
		`<NP value="Agent"/><VERB/><NP value="Theme"/><PREP value="to"/><NP value="Goal"/></SYNTAX></FRAME></FRAMES>` +
		`<SUBCLASSES><VNSUBCLASS ID="toss-1-1"/></SUBCLASSES></VNCLASS>`)
	f.Fuzz(func(t *testing.T, class string) {
		path := filepath.Join(t.TempDir(), "class.xml")
		if err := os.WriteFile(path, []byte(class), 0o600); err != nil {
			t.Fatal(err)
		}
		if err := putVerbNet(pack.NewWriter(pack.Format{}), lex, []string{path}); err != nil && !strings.Contains(err.Error(), path) {
			t.Errorf("%v does not name the file", err)
		}
	})
}
