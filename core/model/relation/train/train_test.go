package train

import (
	"bytes"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/core/model/relation/labels"
	"github.com/motjuste/motjuste/core/starter"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
	"github.com/motjuste/motjuste/ontology"
)

func TestMain(m *testing.M) { os.Exit(testenv.Run(m)) }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// trainSmall learns from some of WordNet's glosses, and from sentences in which two words meet in known ways.
func trainSmall(t *testing.T) (path string, opts Options) {
	t.Helper()
	opts = Options{Vocabulary: 700, Pairs: 2000, Lexicon: wordnettest.Open(t)}
	var text strings.Builder
	for id := 0; id < opts.Lexicon.Ontology().Len(); id += 25 {
		text.WriteString(opts.Lexicon.Ontology().Gloss(ontology.ID(id)) + ".\n")
	}
	text.WriteString(strings.Repeat("Take the cello. The viola stays.\nTake the cello.\n", 30))
	text.WriteString("From cello to viola.\nFrom violas to cellos.\nPlay either viola or cello.\nThe cello is not quite as small as the viola.\n")
	dir := t.TempDir()
	check(t, os.WriteFile(filepath.Join(dir, "text.txt"), []byte(text.String()), 0o600))
	c, err := corpus.Open(dir)
	check(t, err)
	opts.Vectors, err = starter.Path(t.Context(), testenv.Cache(t), "ppmi", nil)
	check(t, err)
	path = filepath.Join(t.TempDir(), "relations.pack")
	check(t, Model(t.Context(), c, path, opts))
	return path, opts
}

func TestModel(t *testing.T) {
	path, opts := trainSmall(t)
	m, err := relation.Open(path)
	check(t, err)
	defer m.Close()

	t.Run("counts meetings within a window and a sentence", func(t *testing.T) {
		cello, _ := m.Find("cello")
		viola, _ := m.Find("viola")
		if got, want := m.Incompatibility(viola, cello), (relation.Incompatibility{Near: 3, FromTo: 2, EitherOr: 1}); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	})
	t.Run("learns from no word of the test", func(t *testing.T) {
		tables := m.Tables
		tables.Words = slices.Clone(m.Words)
		tested := map[relation.ID]bool{}
		for _, p := range labels.New(opts.Lexicon, &tables).Test() {
			tested[p.A], tested[p.B] = true, true
		}
		lessons, err := chooseLessons(&tables, opts)
		check(t, err)
		if len(tested) < 100 || slices.ContainsFunc(lessons.pairs, func(p labels.Pair) bool { return tested[p.A] || tested[p.B] }) {
			t.Errorf("the %d test words are too few, or were learnt from", len(tested))
		}
	})
	t.Run("is the same on one core", func(t *testing.T) {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
		again, _ := trainSmall(t)
		first, err := os.ReadFile(path)
		check(t, err)
		second, err := os.ReadFile(again)
		check(t, err)
		if !bytes.Equal(first, second) {
			t.Error("the files differ")
		}
	})
}
