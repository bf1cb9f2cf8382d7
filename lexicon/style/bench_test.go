package style_test

import (
	"path/filepath"
	"testing"

	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/style"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

func BenchmarkFit(b *testing.B) {
	lex, path := wordnettest.Open(b), filepath.Join(b.TempDir(), "style.pack")
	must(0, style.Save(path, lex, make([]style.Profile, lex.Len()), pack.Provenance{}))
	m, wishes := must(style.Open(path, lex)), must(style.ParseWishes("formality=2,force=1"))
	defer m.Close()
	for i := 0; b.Loop(); i++ {
		m.Fit(lexicon.Sense(i*7919%lex.Len()), wishes)
	}
}
