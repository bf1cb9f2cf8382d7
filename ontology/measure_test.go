package ontology_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
	"github.com/motjuste/motjuste/ontology"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// words is the lexicon, which this layer may not import.
type words[Sense any] interface {
	Senses(lemma string, pos ontology.POS) []Sense
	SenseByKey(key string) (Sense, bool)
	Concept(Sense) ontology.ID
}

func keyed[Sense any](t *testing.T, lex words[Sense], key string) ontology.ID {
	sense, ok := lex.SenseByKey(key)
	if !ok {
		t.Fatalf("there is no sense %s", key)
	}
	return lex.Concept(sense)
}

func first[Sense any](lex words[Sense], lemma string, pos ontology.POS) ontology.ID {
	return lex.Concept(lex.Senses(lemma, pos)[0])
}

// sparseContent leaves a third of the leaves unused, as a real corpus does.
func sparseContent(o *ontology.Ontology) *ontology.Content {
	uses := make([]float64, o.Len())
	for id := range uses {
		uses[id] = float64(id % 3)
	}
	return o.Content(uses)
}

func TestWuPalmerIsOneForAConceptAndItselfAndNeverMore(t *testing.T) {
	lex := wordnettest.Open(t)
	o := lex.Ontology()
	scorer := o.Scorer(ontology.WuPalmer, nil)
	for lemma, want := range map[string]int{"piano": 3, "person": 2} {
		if parents := slices.Collect(o.Related(first(lex, lemma, ontology.Noun), ontology.Hypernym)); len(parents) != want {
			t.Errorf("%s has %d hypernyms, want %d", lemma, len(parents), want)
		}
	}
	for id := range ontology.ID(o.Len()) {
		if self, ok := scorer.Compare(id, id); !ok || self.Score != 1 {
			t.Fatalf("%q scores %v against itself", o.Gloss(id), self.Score)
		}
		for parent := range o.Related(id, ontology.Hypernym) {
			up, _ := scorer.Compare(id, parent)
			if down, _ := scorer.Compare(parent, id); up != down || up.Score >= 1 || !o.Subsumes(parent, up.Subsumer) {
				t.Fatalf("%q and its parent score %+v and %+v", o.Gloss(id), up, down)
			}
		}
	}
}

func TestPeopleMeetAtPersonNotOrganism(t *testing.T) {
	lex := wordnettest.Open(t)
	got, _ := lex.Ontology().Scorer(ontology.WuPalmer, nil).Compare(first(lex, "chef", ontology.Noun), first(lex, "poet", ontology.Noun))
	if got.Subsumer != first(lex, "person", ontology.Noun) {
		t.Errorf("they meet at %q", lex.Ontology().Gloss(got.Subsumer))
	}
}

func TestEveryMeasureWorksOnWordNetsCycle(t *testing.T) {
	lex := wordnettest.Open(t)
	o, id := lex.Ontology(), first(lex, "bottle up", ontology.Verb)
	other, far := o.Closure(id, ontology.Hypernym)[0], first(lex, "walk", ontology.Verb)
	if o.Offset(id) != 2423762 || o.Offset(other) != 2422663 || !o.Subsumes(id, other) || !o.Subsumes(other, id) {
		t.Fatalf("%d and %d are not the cycle", o.Offset(id), o.Offset(other))
	}
	content := sparseContent(o)
	for measure := range ontology.Measures {
		scorer := o.Scorer(measure, content)
		near, ok := scorer.Compare(id, other)
		if distant, alsoOK := scorer.Compare(id, far); !ok || !alsoOK || !(distant.Score < near.Score) || math.IsInf(near.Score, 0) {
			t.Errorf("%s: %v within the cycle and %v outside it", measure, near.Score, distant.Score)
		}
	}
}

func TestSearchesAgreeWithTryingEveryConcept(t *testing.T) {
	lex := wordnettest.Open(t)
	o, random := lex.Ontology(), rand.New(rand.NewPCG(1, 2))
	draw := func(n int) (ids []ontology.ID) {
		for range n {
			ids = append(ids, ontology.ID(random.IntN(o.Len())))
		}
		return ids
	}
	content := sparseContent(o)
	for measure := range ontology.Measures {
		scorer := o.Scorer(measure, content)
		best := func(from, to []ontology.ID) float64 {
			score := math.Inf(-1)
			for _, a := range from {
				for _, b := range to {
					if like, ok := scorer.Compare(a, b); ok {
						score = max(score, like.Score)
					}
				}
			}
			return score
		}
		for trial := range 2000 {
			from, members := draw(1+random.IntN(4)), draw(1+random.IntN(1+trial%100))
			switch trial % 10 { // chance alone would never give the root, a shared member or close kin
			case 0:
				from[0] = first(lex, "entity", ontology.Noun)
			case 1:
				members[0] = from[0]
			case 2:
				members = append(members, o.Closure(from[0], ontology.Hypernym)...)
			}
			if got, member, ok := scorer.Best(scorer.Group(from), scorer.Group(members)); got != best(from, members) || ok && got != best(from, []ontology.ID{member}) {
				t.Fatalf("%s: the best for %v is %v, want %v", measure, from, got, best(from, members))
			}
		}
		from := append(draw(2), first(lex, "piano", ontology.Noun), first(lex, "bottle up", ontology.Verb))
		ceilings, last := slices.Repeat([]float64{math.Inf(-1)}, o.Len()), math.Inf(1)
		for id, ceiling := range scorer.Around(from) {
			if ceiling > last || !math.IsInf(ceilings[id], -1) {
				t.Fatalf("%s: %d comes twice or too late", measure, id)
			}
			ceilings[id], last = ceiling, ceiling
		}
		for id, ceiling := range ceilings {
			if score := best(from, []ontology.ID{ontology.ID(id)}); score > ceiling {
				t.Fatalf("%s: %d scores %v against %v, over its ceiling of %v", measure, id, score, from, ceiling)
			}
		}
	}
}

func TestAUseCountsOnceTowardsEachAncestor(t *testing.T) {
	lex := wordnettest.Open(t)
	o := lex.Ontology()
	uses := make([]float64, o.Len())
	uses[first(lex, "piano", ontology.Noun)], uses[first(lex, "dog", ontology.Noun)], uses[first(lex, "walk", ontology.Verb)] = 1, 3, 5
	content := o.Content(uses)
	for lemma, want := range map[string]float64{"piano": math.Log(4), "musical instrument": math.Log(4), "animal": math.Log(4.0 / 3), "entity": 0} {
		if got, ok := content.Of(first(lex, lemma, ontology.Noun)); !ok || math.Abs(got-want) > 1e-12 {
			t.Errorf("%s has a content of %v, want %v", lemma, got, want)
		}
	}
	if _, ok := content.Of(first(lex, "cat", ontology.Noun)); ok {
		t.Error("an unused concept has a content")
	}
}

const countsFile = "wnver::x\n1740n 8 ROOT\n1930n 2\n"

func TestReadContent(t *testing.T) {
	lex := wordnettest.Open(t)
	o := lex.Ontology()
	for _, file := range []string{countsFile, "\ufeffWNVER::x\r\n\r\n00001740N\t8\troot\r\n1930n  2.0"} {
		if got, _ := must(o.ReadContent(strings.NewReader(file), "ic")).Of(first(lex, "physical entity", ontology.Noun)); math.Abs(got-math.Log(4)) > 1e-12 {
			t.Errorf("%q gives %v", file, got)
		}
	}
	for file, want := range map[string]string{
		"":                       "ic has no counts",
		"dog 3":                  "ic:1: expected an offset",
		countsFile + "2137n NaN": "ic:4: expected an offset",
		countsFile + "2137n":     "ic:4: expected an offset",
		countsFile + "1741n 1":   "ic:4: the lexicon has no concept 1741n",
		countsFile + "2137n 9":   "the noun 2137 has more uses",
	} {
		if _, err := o.ReadContent(strings.NewReader(file), "ic"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", file, err, want)
		}
	}
}

func FuzzReadContent(f *testing.F) {
	o := wordnettest.Open(f).Ontology()
	f.Add(countsFile)
	f.Add("1740v 1e18 ROOT\n2325v 1e-320\nn 1")
	f.Add("1740v 1e18 ROOT\n2325v 1e-320")
	f.Fuzz(func(t *testing.T, file string) {
		content, err := o.ReadContent(strings.NewReader(file), "ic")
		for id := 0; err == nil && id < o.Len(); id++ {
			if nats, ok := content.Of(ontology.ID(id)); ok && (nats < 0 || math.IsInf(nats, 0)) {
				t.Fatalf("%d has a content of %v", id, nats)
			}
		}
	})
}
