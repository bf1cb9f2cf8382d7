package spaceplugin

import (
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/model/space"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
	"github.com/motjuste/motjuste/ontology"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// BenchmarkCompare scores random pairs of nouns in a space of the starter model's size.
func BenchmarkCompare(b *testing.B) {
	lex, random := wordnettest.Open(b), rand.New(rand.NewPCG(1, 2))
	var entries []space.Entry
	for lemma := range lex.Lemmas(ontology.Noun) {
		if len(entries) < 40000 && !strings.ContainsAny(lemma, " -.'") {
			entries = append(entries, space.Entry{Lemma: lemma, Count: 1, Vector: make([]float32, 300)})
			entries[len(entries)-1].Vector[random.IntN(300)] = 1
		}
	}
	path := filepath.Join(b.TempDir(), "ppmi.pack")
	if err := space.Save(path, 300, entries, pack.Provenance{}); err != nil {
		b.Fatal(err)
	}
	c := &Comparer{space: must(space.Open(path)), lemma: inflect.New(lex).Base}
	defer c.space.Close()
	for _, form := range []struct{ name, suffix string }{{"lemma", ""}, {"inflected", "s"}, {"unknown", "qx"}, {"phrase", " dog"}} {
		pairs := make([]sdk.Pair, 5000)
		for i := range pairs {
			pairs[i] = sdk.Pair{A: entries[random.IntN(len(entries))].Lemma, B: entries[random.IntN(len(entries))].Lemma + form.suffix}
		}
		for _, met := range []string{"new", "repeated"} {
			b.Run(form.name+"/"+met, func(b *testing.B) {
				for b.Loop() {
					if met == "new" {
						clear(c.inputs[:])
						clear(c.tokens[:])
					}
					must(c.Compare(b.Context(), pairs, sdk.Options{}))
				}
				b.ReportMetric(float64(b.N*len(pairs))/b.Elapsed().Seconds(), "pairs/s")
			})
		}
	}
}
