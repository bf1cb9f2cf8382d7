package overlay

import (
	"embed"
	"io/fs"

	"github.com/motjuste/motjuste/internal/tomlfile"
	"github.com/motjuste/motjuste/lexicon"
)

// They are compiled into the lexicon: raise the version of its pack after a change.
//
//go:embed clusters/*.toml
var builtIn embed.FS

// AddClusters adds the clusters that come with motjuste, but for whatever
// refers to a sense that the draft lacks.
func AddClusters(draft *lexicon.Draft) error { return addClusters(draft, true) }

func addClusters(draft *lexicon.Draft, lenient bool) error {
	e := newEditor(draft)
	e.lenient = lenient
	names, _ := fs.Glob(builtIn, "clusters/*.toml")
	for _, name := range names {
		text, _ := builtIn.ReadFile(name)
		file, err := tomlfile.Parse(name, text)
		if err == nil {
			err = e.apply(file)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
