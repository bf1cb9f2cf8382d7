package ontology_test

import (
	"path/filepath"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
	"github.com/motjuste/motjuste/ontology"
)

func TestAConcept(t *testing.T) {
	lex := wordnettest.Open(t)
	o, dog := lex.Ontology(), lex.Concept(lex.Senses("dog", ontology.Noun)[0])
	ancestors := o.Closure(dog, ontology.Hypernym)
	if o.POS(dog) != ontology.Noun || o.Class(dog) != "noun.animal" || o.Depth(dog) != 13 || len(ancestors) != 14 || len(o.Examples(dog)) != 1 {
		t.Errorf("dog: %s, %s, depth %d, %d ancestors, examples %q", o.POS(dog), o.Class(dog), o.Depth(dog), len(ancestors), o.Examples(dog))
	}
	if parents := slices.Collect(o.Related(dog, ontology.Hypernym)); !slices.Equal(parents, ancestors[:2]) {
		t.Errorf("parents %v do not open the closure %v", parents, ancestors)
	}
	if damp := lex.Concept(lex.Senses("damp", ontology.Adjective)[0]); !o.Satellite(damp) || o.Satellite(dog) {
		t.Error("damp is a satellite and dog is not")
	}
}

func TestWordNetsCycleIsSurvived(t *testing.T) {
	lex := wordnettest.Open(t)
	o, id := lex.Ontology(), lex.Concept(lex.Senses("bottle up", ontology.Verb)[0])
	above, below := o.Closure(id, ontology.Hypernym), o.Closure(id, ontology.Hyponym)
	if len(above) != 1 || !slices.Contains(below, above[0]) || o.Depth(id) > 1 {
		t.Errorf("above %v, below %v, depth %d", above, below, o.Depth(id))
	}
	if distinct := slices.Compact(slices.Sorted(slices.Values(below))); len(distinct) != len(below) || slices.Contains(below, id) {
		t.Errorf("the closure %v repeats a concept", below)
	}
}

func TestEveryLinkHasItsInverse(t *testing.T) {
	o := wordnettest.Open(t).Ontology()
	for id := range ontology.ID(o.Len()) {
		for _, link := range o.Links(id) {
			if inverse, ok := link.Relation.Inverse(); ok && !slices.Contains(o.Links(link.Target), ontology.Link{Relation: inverse, Target: id}) {
				t.Fatalf("%q has a link %s with no way back", o.Gloss(id), link.Relation)
			}
		}
	}
}

func TestAncestorsAreShallowerUnlessOnACycle(t *testing.T) {
	path, format := filepath.Join(t.TempDir(), "pack"), pack.Format{Kind: "ontology"}
	testenv.Check(t, func(t *rapid.T) {
		concepts := make([]ontology.Concept, rapid.IntRange(1, 8).Draw(t, "size"))
		for i := range concepts {
			for _, parent := range rapid.SliceOfN(rapid.IntRange(0, len(concepts)-1), 0, 2).Draw(t, "parents") {
				concepts[i].Links = append(concepts[i].Links, ontology.Link{Relation: ontology.Hypernym, Target: ontology.ID(parent)})
			}
		}
		w := pack.NewWriter(format)
		ontology.Write(w, concepts)
		if err := w.Save(path); err != nil {
			t.Fatal(err)
		}
		f, err := pack.Open(path, format)
		if err != nil {
			t.Fatal(err)
		}
		defer f.Close()
		o := ontology.Read(f)
		for id := range ontology.ID(o.Len()) {
			if ancestors := o.Closure(id, ontology.Hypernym); o.Depth(id) > len(ancestors) {
				t.Fatalf("%d has depth %d under %v", id, o.Depth(id), ancestors)
			}
			for parent := range o.Related(id, ontology.Hypernym) {
				if onCycle := parent == id || slices.Contains(o.Closure(parent, ontology.Hypernym), id); !onCycle && o.Depth(parent) >= o.Depth(id) {
					t.Fatalf("%d is no deeper than its parent %d", id, parent)
				}
			}
		}
	})
}
