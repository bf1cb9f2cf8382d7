package acquire

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/internal/testenv"
)

func sentenceOf(ids ...int32) (s sentence) {
	for _, id := range ids {
		s = append(s, &word{id: id})
	}
	return s
}

func TestLinksAndGapsCoverBothSentencesInOrder(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		ids := rapid.SliceOfN(rapid.Int32Range(0, 3), 1, maxTokens)
		g := group{versions: []sentence{sentenceOf(ids.Draw(t, "a")...), sentenceOf(ids.Draw(t, "b")...)}}
		for _, al := range g.alignWords(make([][]int32, 4)) {
			left, last := len(al.a)+len(al.b), int8(-1)
			for i, j := range al.links {
				if j < 0 {
					continue
				}
				if j <= last || al.a[i].id != al.b[j].id {
					t.Fatalf("the link from %d to %d crosses another, or joins unlike words", i, j)
				}
				left, last = left-2, j
			}
			al.gaps(func(a, b span) { left -= len(a.words()) + len(b.words()) })
			if left != 0 {
				t.Fatalf("%d words are in no link and no gap", left)
			}
		}
	})
}

func TestSentencesMatchInAnyOrder(t *testing.T) {
	order := rand.New(rand.NewPCG(1, 2)).Perm(500)
	a, b := make([]sentence, len(order)), make([]sentence, len(order))
	for i, j := range order {
		n := int32(4 * i)
		a[i], b[j] = sentenceOf(-1, n, n+1, n+2), sentenceOf(-1, n, n+1, n+3)
	}
	if got := matchSentences(append(a, sentenceOf(-1, -2)), b); !slices.Equal(got, append(order, -1)) {
		t.Errorf("got %v, want %v and -1", got, order)
	}
}

func TestRespellings(t *testing.T) {
	for sides, want := range map[[2]string]bool{
		{"ax/N", "axe/N"}: true, {"X fulfil/V Y", "X fulfill/V Y"}: true, {"vice president/N", "vice-president/N"}: true,
		{"X cut/V Y", "X hit/V Y"}: false, {"X buy/V Y", "Y buy/V X"}: false, {"sick", "ill"}: false,
	} {
		if isRespelling(sides[0], sides[1]) != want {
			t.Errorf("%q: want %v", sides, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("id\ta\tb\n1\tIt rains.\tIt pours.\n")
	f.Add("It rains.\nIt pours.\n***\n\"a, b\",c d")
	f.Fuzz(func(t *testing.T, content string) {
		path := filepath.Join(t.TempDir(), "t.csv")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		rows, _ := readTable(path)
		blocks, _ := readVersions([]string{path})
		for _, p := range slices.Concat(rows, blocks) {
			if len(p.versions) < 2 || len(p.versions) > maxVersions {
				t.Errorf("a passage has %d versions", len(p.versions))
			}
		}
	})
}
