package supersynset_test

import (
	"math"
	"path/filepath"
	"slices"
	"testing"

	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/core/model/assoc/assoctest"
	"github.com/motjuste/motjuste/core/model/assoc/count"
	"github.com/motjuste/motjuste/core/model/supersynset"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
	"github.com/motjuste/motjuste/ontology"
)

func open(t *testing.T) *supersynset.Model {
	t.Helper()
	trees := assoctest.Treebank(t, slices.Concat(
		slices.Repeat([]string{"make/VERB/0/root mistake/NOUN/1/obj"}, 3),
		slices.Repeat([]string{"error/NOUN/2/nsubj make/VERB/0/root"}, 1),
		slices.Repeat([]string{assoctest.Attached("end run with error", true)}, 5),
		slices.Repeat([]string{"want/VERB/0/root put/VERB/1/xcomp up/ADP/2/compound:prt"}, 1),
		slices.Repeat([]string{"want/VERB/0/root put/VERB/1/xcomp"}, 3),
	)...)
	path := filepath.Join(t.TempDir(), "triples.pack")
	if err := count.Train(t.Context(), []string{trees}, path, count.Options{}); err != nil {
		t.Fatal(err)
	}
	triples, err := assoc.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { triples.Close() })
	return supersynset.New(triples, wordnettest.Open(t))
}

func TestChancesFollowTheMotherAndElseFrequency(t *testing.T) {
	m := open(t)
	const share, k = 3.5 / 10, supersynset.Strength // of "mistake", beside "error"
	for mother, want := range map[supersynset.Mother]float64{
		{}:                               share,
		{Lemma: "unheard"}:               share,
		{Lemma: "make"}:                  (3 + k*share) / (4 + k),
		{Lemma: "make", Relation: "obj"}: (3 + k*share) / (3 + k),
		{Lemma: "end"}:                   k * share / (5 + k), // a phrase after an object counts once
	} {
		got := m.Chances(mother, ontology.Noun, []string{"mistake", "error"})
		if math.Abs(got[0].Probability-want) > 1e-9 || math.Abs(got[1].Probability-(1-want)) > 1e-9 {
			t.Errorf("under %+v: got %+v, want %g", mother, got, want)
		}
	}
}

func TestAPhraseTakesItsPartOfItsHeadsArcs(t *testing.T) {
	got := open(t).Chances(supersynset.Mother{Lemma: "want"}, ontology.Verb, []string{"put up"})[0]
	if got.Frequency != 1 || got.Arcs != 1 {
		t.Errorf("%+v", got)
	}
}

func TestMembersComeFromEverySense(t *testing.T) {
	got := open(t).Members("buy", ontology.Verb)
	if !slices.Equal(got, []string{"buy", "purchase", "bribe", "corrupt", "grease one's palms"}) {
		t.Errorf("%q", got)
	}
}
