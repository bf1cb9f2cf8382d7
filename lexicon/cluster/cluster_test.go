package cluster_test

import (
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/cluster"
	"github.com/motjuste/motjuste/lexicon/style"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

func open(t testing.TB) (*lexicon.Lexicon, *cluster.Judge) {
	t.Helper()
	lex := wordnettest.Open(t)
	path := filepath.Join(t.TempDir(), "style.pack") // a model that knows nothing but what is written or labelled
	if err := style.Save(path, lex, nil, pack.Provenance{}); err != nil {
		t.Fatal(err)
	}
	styles, err := style.Open(path, lex)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = styles.Close() })
	return lex, cluster.NewJudge(lex, styles)
}

func named(t *testing.T, lex *lexicon.Lexicon, name string) []lexicon.Sense {
	t.Helper()
	senses, err := lex.NamedSenses(name)
	if len(senses) == 0 {
		t.Fatalf("no sense %s: %v", name, err)
	}
	return senses
}

func TestEveryKindOfVariation(t *testing.T) {
	lex, judge := open(t)
	for _, c := range []struct{ a, b, kind, claim string }{
		{"seep.v", "drip.v", cluster.Dimension, "seep has more continuity"},
		{"enemy.n", "foe.n", cluster.Emphasis, "foe emphasizes active fighting"},
		{"error.n", "mistake.n", cluster.Denotation, "error sometimes suggests blame"},
		{"woods.n", "forest.n", cluster.Fuzzy, "woods has less largeness"},
		{"pissed.a", "inebriated.a", "formality", "pissed is less formal"},
		{"annihilate.v", "ruin.v", "force", "annihilate is more forceful"},
		{"skinny.a", "slim.a", "attitude", "slim is favourable toward the one described"},
		{"daddy.n", "father.n", cluster.Emotive, "daddy strongly expresses affection"},
		{"task.n", "job.n", cluster.Collocation, "job does not go with: daunting"},
		{"pass_away.v", "die.v", cluster.Selection, "pass away takes as its subject only: person"},
		{"give.v", "donate.v", cluster.Subcategorisation, "give takes: PERSON V PERSON THING"},
		{"lightning_rod.n", "lightning_conductor.n", "dialect", "lightning conductor is British"},
		{"scrawl.v", "write.v", cluster.Denotation, "scrawl denotes “carelessly”"},
	} {
		m, ok := cluster.Meet(lex, named(t, lex, c.a), named(t, lex, c.b))
		found := slices.Concat(judge.Compare(judge.Portray(m.A, m.Core), judge.Portray(m.B, m.Core)), cluster.CompareSyntax(lex, m.A, m.B))
		if !ok || !slices.ContainsFunc(found, func(d cluster.Difference) bool {
			word := map[bool]lexicon.Sense{false: m.A, true: m.B}[d.OfSecond]
			return d.Kind == c.kind && strings.HasPrefix(lex.Lemma(word)+" "+d.Claim, c.claim)
		}) {
			t.Errorf("%s, %s: want %s %q among %+v", c.a, c.b, c.kind, c.claim, found)
		}
	}
	if m, ok := cluster.Meet(lex, named(t, lex, "oak.n"), named(t, lex, "elm.n")); ok {
		t.Errorf("two kinds of tree meet as near-synonyms: %+v", m)
	}
}

func TestDerivedClustersHoldShadesButNotKinds(t *testing.T) {
	lex, _ := open(t)
	for _, c := range []struct {
		sense, word string
		member      bool
	}{{"tiptoe.v.01", "walk", true}, {"filthy.a.01", "dirty", true}, {"whisper.v.01", "shout", false}, {"twenty.a.01", "two", false}, {"oak.n.02", "tree", false}, {"tree.n.01", "oak", false}} {
		found := cluster.Of(lex, named(t, lex, c.sense)[0])
		if found.Written || slices.ContainsFunc(found.Members, func(s lexicon.Sense) bool { return lex.Lemma(s) == c.word }) != c.member {
			t.Errorf("%s in the derived cluster of %s: want %v", c.word, c.sense, c.member)
		}
	}
}

func TestNotionsAreMatchedThroughTheLexicon(t *testing.T) {
	lex, judge := open(t)
	for _, c := range []struct {
		sense, notion string
		sign          float64
	}{
		{"blunder.n.01", "stupid", 1}, {"blunder.n.01", "intelligence", -1}, {"blunder.n.01", "cheese", 0},
		{"slip.n.02", "blame", 0}, {"trudge.v.01", "tired", 1}, {"trudge.v.01", "slow", 1}, {"sprint.v.01", "slow", -1},
		{"inexpensive.a.01", "poor quality", -1}, {"sluggish.a.01", "energy", -1}, {"scrawl.v.01", "careless", 1},
	} {
		s := named(t, lex, c.sense)[0]
		if got, by := judge.Conveys(judge.Portray(s, cluster.Of(lex, s).Core), c.notion); c.sign == 0 && got != 0 || c.sign != 0 && got*c.sign < 0.2 {
			t.Errorf("%s conveys %s by %.2f (%+v), want the sign %v", c.sense, c.notion, got, by, c.sign)
		}
	}
}

func TestEverySenseHasAClusterInWhichDifferenceIsMutual(t *testing.T) {
	lex, judge := open(t)
	size := func(a, b *cluster.Portrait) (sum float64) {
		for _, d := range judge.Compare(a, b) {
			sum += d.Size
		}
		return sum
	}
	testenv.Check(t, func(t *rapid.T) {
		s := lexicon.Sense(rapid.Uint32().Draw(t, "sense") * 2654435761 % uint32(lex.Len()))
		c := cluster.Of(lex, s)
		if !slices.Contains(c.Members, s) {
			t.Fatalf("%s is not in its own cluster", lex.Key(s))
		}
		a, b := judge.Portray(s, c.Core), judge.Portray(rapid.SampledFrom(c.Members).Draw(t, "other"), c.Core)
		if size(a, a) != 0 || !(math.Abs(size(a, b)-size(b, a)) < 1e-9) {
			t.Fatalf("%s differs from itself by %v, and from %s by %v and %v", lex.Key(s), size(a, a), lex.Key(b.Sense), size(a, b), size(b, a))
		}
	})
}

func BenchmarkOf(b *testing.B) {
	lex := wordnettest.Open(b)
	for i := 0; b.Loop(); i += 7919 {
		cluster.Of(lex, lexicon.Sense(i%lex.Len()))
	}
}
