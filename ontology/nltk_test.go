package ontology_test

import (
	"cmp"
	"encoding/json"
	"flag"
	"maps"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
	"github.com/motjuste/motjuste/ontology"
)

var (
	peerPairs  = flag.String("nltk.pairs", "4000", "pairs of concepts to compare with NLTK")
	peerCounts = flag.String("nltk.ic", "", "an ic-*.dat file, instead of made-up counts")
)

// Where NLTK is known to be wrong, the peer works out the right score from NLTK's own graph.
func TestEqualsNLTK(t *testing.T) {
	python := testenv.Program(t, "python3")
	if err := exec.Command(python, "-c", "import importlib.metadata as m; m.version('nltk')").Run(); err != nil {
		t.Skip("needs the Python package nltk")
	}
	lex, work := wordnettest.Open(t), t.TempDir()
	counts := cmp.Or(*peerCounts, filepath.Join(work, "ic-made-up.dat"))
	peer := exec.Command(python, "testdata/nltk_peer.py", filepath.Dir(wordnettest.Path(t)), work, *peerPairs, counts)
	peer.Stderr = t.Output()
	var pairs []struct {
		A, B   string
		Scores [ontology.Measures]*float64
		Faults [ontology.Measures]string
	}
	if output, err := peer.Output(); err != nil || json.Unmarshal(output, &pairs) != nil || len(pairs) == 0 {
		t.Fatalf("the peer failed: %v", err)
	}
	file := must(os.Open(counts))
	defer file.Close()
	content := must(lex.Ontology().ReadContent(file, counts))
	for measure := range ontology.Measures {
		scorer, faults := lex.Ontology().Scorer(measure, content), map[string]int{}
		for _, pair := range pairs {
			got, ok := scorer.Compare(keyed(t, lex, pair.A), keyed(t, lex, pair.B))
			want := pair.Scores[measure]
			if ok != (want != nil) || ok && math.Abs(got.Score-*want) > 1e-7*max(1, *want) {
				t.Fatalf("%s of %s and %s is %v (%t), want %s", measure, pair.A, pair.B, got.Score, ok, must(json.Marshal(want)))
			}
			faults[pair.Faults[measure]]++
		}
		for _, fault := range slices.Sorted(maps.Keys(faults)) {
			t.Logf("%s, %d of %d: %s", measure, faults[fault], len(pairs), cmp.Or(fault, "equal"))
		}
	}
}
