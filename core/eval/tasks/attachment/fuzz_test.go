package attachment

import (
	"slices"
	"testing"

	"github.com/motjuste/motjuste/core/eval/tasks/internal/tasktest"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

func FuzzRead(f *testing.F) {
	inflector := inflect.New(wordnettest.Open(f))
	f.Add("0 ate pizza with forks V\n")
	f.Add("verb,object,prep,pobj,label\nvisit,Zoë,at,5,noun\n")
	f.Add("lung\tcancer\tdeaths\tleft\t3\n")
	f.Fuzz(func(t *testing.T, content string) {
		path := tasktest.File(t, "items", content)
		for _, a := range []ambiguity{prepositions(), compounds()} {
			phrases, _ := a.read(path)
			for _, p := range phrases {
				if len(p.words) != len(a.words) || slices.Contains(p.words, "") || p.right < 0 {
					t.Fatalf("got %+v", p)
				}
			}
			a.trees(phrases, a.analyse(inflector, phrases))
		}
	})
}
