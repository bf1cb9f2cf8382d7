package guard_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/guard"
	"github.com/motjuste/motjuste/internal/testenv"
)

func TestCompareSaysWhatChanged(t *testing.T) {
	guards, _ := load(t)
	for _, c := range []struct {
		a, b       string
		paraphrase bool
		changes    string
	}{
		{"She bought a car.", "She purchased an automobile.", true, "says “purchased” for “bought”; says “automobile” for “car”"},
		{"They postponed the vote.", "They put off the vote.", true, "says “put off” for “postponed”"},
		{"Mary loves John.", "John is loved by Mary.", true, "puts “loves” in the passive"},
		{"We sold the old house yesterday.", "Yesterday we sold the old house.", true, "moves “yesterday”"},
		{"Ann sang, and Tom danced.", "Ann sang. Tom danced.", true, "splits a sentence before “Tom”"},
		{"She can swim.", "She is able to swim.", true, "says “is able to” for “can”"},
		{"I can't come.", "I cannot come.", true, "changes only small words, punctuation or spelling"},
		{"He left prior to the vote.", "He left before the vote.", true, "says “before” for “prior to”"},
		{"Same.", "Same.", true, ""},
		{"She fed the cat.", "She fed the horse.", false, "replaces “cat” with “horse”"},
		{"The cat slept.", "Interest rates rose.", false, "replaces “cat slept” with “Interest rates rose”"},
		{"She fed the cat.", "She fed the hungry cat.", false, "adds “hungry”"},
		{"It rained. We stayed home.", "It rained.", false, "drops “stayed home”"},
		{"She gave him the book.", "She gave the book.", false, "drops “him”"},
		{"He bought a car.", "He bought cars.", false, "replaces “car” with “cars”"},
		{"He is coming.", "Is he coming?", false, "turns a statement into a question"},
		{"Did she win?", "She did win.", false, "turns a question into a statement"},
		{"He won.", "She won.", false, "replaces “He” with “She”"},
		{"He left because it rained.", "He left although it rained.", false, "replaces “because” with “although”"},
		{"All the guests bought 2 books.", "Some guests purchased 3 books.", false, "changes the number “2” to “3”; changes “All” to “Some”; says “purchased” for “bought”"},
	} {
		changes := guards.Compare(c.a, c.b)
		var said []string
		for _, change := range changes {
			said = append(said, change.Description)
		}
		if guard.Faithful(changes) != c.paraphrase || strings.Join(said, "; ") != c.changes {
			t.Errorf("%q → %q: %+v", c.a, c.b, changes)
		}
	}
}

func TestSoundRewritesAreParaphrases(t *testing.T) {
	guards, _ := load(t)
	for _, c := range soundRewrites {
		if changes := guards.Compare(c[0], c[1]); !guard.Faithful(changes) {
			t.Errorf("%q → %q: %+v", c[0], c[1], changes)
		}
	}
}

func TestCompareObjectsWheneverAGuardDoes(t *testing.T) {
	guards, _ := load(t)
	check := open(t)
	words := rapid.SliceOf(rapid.SampledFrom(strings.Fields("Ann Tom there the dog dogs is was chased sold by to from and not only all than he him . , “ can \xff")))
	testenv.Check(t, func(r *rapid.T) {
		source := words.Draw(r, "a")
		candidate := rapid.Permutation(source).Draw(r, "order")
		candidate = candidate[:len(candidate)-rapid.IntRange(0, len(candidate)).Draw(r, "dropped")]
		a, b := strings.Join(source, " "), strings.Join(candidate, " ")
		changes := guards.Compare(a, b)
		if verdict := check(a, b, 0); verdict.Guard != "" && (guard.Faithful(changes) || changes[0].Kind != verdict.Guard) {
			r.Fatal(verdict, changes)
		}
	})
}
