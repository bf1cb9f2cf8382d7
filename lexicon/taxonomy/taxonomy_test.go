package taxonomy_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/taxonomy"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
	"github.com/motjuste/motjuste/ontology"
)

func concept(t testing.TB, lex *lexicon.Lexicon, name string) ontology.ID {
	t.Helper()
	senses, err := lex.NamedSenses(name)
	if err != nil || len(senses) != 1 {
		t.Fatalf("%s names %d senses: %v", name, len(senses), err)
	}
	return lex.Concept(senses[0])
}

func TestKindsAndOtherHyponyms(t *testing.T) {
	lex := wordnettest.Open(t)
	tax := taxonomy.New(lex)
	for pair, want := range map[string]taxonomy.Trait{
		"spaniel.n.01 dog.n.01": "", "kitten.n.01 young_mammal.n.01": "",
		"mango.n.02 fruit.n.01": "", "violinist.n.01 musician.n.01": "", "stroll.v.01 walk.v.01": "",
		"kitten.n.01 cat.n.01": taxonomy.Age, "lamb.n.01 sheep.n.01": taxonomy.Age, "tadpole.n.01 frog.n.01": taxonomy.Age,
		"queen.n.02 monarch.n.01": taxonomy.Sex, "waitress.n.01 waiter.n.01": taxonomy.Sex, "mother.n.01 parent.n.01": taxonomy.Sex,
		"waiter.n.01 person.n.01": taxonomy.Role, "weed.n.01 plant.n.02": taxonomy.Role, "mutt.n.01 dog.n.01": taxonomy.Attitude,
		"mismanage.v.01 manage.v.02": taxonomy.Attitude, "paris.n.01 city.n.01": taxonomy.Instance,
	} {
		specific, general, _ := strings.Cut(pair, " ")
		got, ok := tax.KindOf(concept(t, lex, specific), concept(t, lex, general))
		if !ok || got.Trait != want || got.Kind != (want == "") || got.Reason == "" {
			t.Errorf("%s: %+v, %v; want the trait %q", pair, got, ok, want)
		}
	}
	if got, ok := tax.KindOf(concept(t, lex, "dog.n.01"), concept(t, lex, "spaniel.n.01")); ok {
		t.Errorf("a dog is not below a spaniel, but got %+v", got)
	}
}

func TestOnlyAgeOrSexLeadsToASpecies(t *testing.T) {
	lex := wordnettest.Open(t)
	tax := taxonomy.New(lex)
	for _, name := range []string{"whitethroat.n.01", "chap.n.01", "czarina.n.01"} { // "Old World", "boy or man", "wife or widow"
		id := concept(t, lex, name)
		if got, want := tax.Parents(id), slices.Collect(lex.Ontology().Related(id, ontology.Hypernym)); !slices.Equal(got, want) {
			t.Errorf("%s has the parents %v, want %v", name, got, want)
		}
	}
}

func TestBasicLevel(t *testing.T) {
	lex := wordnettest.Open(t)
	tax := taxonomy.New(lex)
	for name, want := range map[string]string{
		"tiger_shark.n.01": "below shark", "collie.n.01": "below dog", "kitten.n.01": "below cat", "dog.n.01": "at dog",
		"puppy.n.01": "below dog", "animal.n.01": "above animal", "stroll.v.01": "below walk", "move.v.02": "above move", "red.a.01": " red",
	} {
		id := concept(t, lex, name)
		level := tax.Level(id)
		basic, _ := tax.Name(level.Basic)
		if got := string(level.Position) + " " + lex.Lemma(basic); got != want {
			t.Errorf("%s is %s, want %s", name, got, want)
		}
		if reasons := tax.Reasons(id); (len(reasons) > 0) != (level.Position != "") {
			t.Errorf("%s has the reasons %q", name, reasons)
		}
	}
}

func TestEveryConceptHasItsPlace(t *testing.T) {
	lex := wordnettest.Open(t)
	tax, onto := taxonomy.New(lex), lex.Ontology()
	testenv.Check(t, func(t *rapid.T) {
		id := ontology.ID(rapid.IntRange(0, onto.Len()-1).Draw(t, "concept"))
		level := tax.Level(id)
		if hierarchical := onto.POS(id) <= ontology.Verb; hierarchical != (level.Confidence > 0) || level.Confidence > 1 {
			t.Fatalf("%+v for a %s", level, onto.POS(id))
		}
		if !tax.Covers(level.Basic, id) || (level.Position == taxonomy.Below) != (level.Basic != id) {
			t.Fatalf("%+v is not in the concept's branch", level)
		}
		for _, above := range onto.Closure(id, ontology.Hypernym, ontology.InstanceHypernym) {
			if verdict, ok := tax.KindOf(id, above); !ok || verdict.Confidence < 0.5 || !slices.Contains(tax.Broader(id), above) {
				t.Fatalf("%+v, %v for the hypernym %d", verdict, ok, above)
			}
		}
	})
}

func BenchmarkWholeLexicon(b *testing.B) {
	lex := wordnettest.Open(b)
	for b.Loop() {
		tax := taxonomy.New(lex)
		for id := range ontology.ID(lex.Ontology().Len()) {
			tax.Level(id)
			for _, parent := range tax.Parents(id) {
				tax.KindOf(id, parent)
			}
		}
	}
}
