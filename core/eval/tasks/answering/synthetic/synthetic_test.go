package synthetic

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/eval/tasks/internal/tasktest"
)

func TestPatternsBelongToOnePart(t *testing.T) {
	for file, least := range map[string]int{tennisPatterns: 40, takeoverPatterns: 28} {
		all, owners, taught := readPatterns(file), map[string]Part{}, 0
		for _, kind := range resultKinds {
			taught += len(all.of(kind, Test))
			for _, part := range []Part{Test, HeldOut, DevHeldOut} {
				for _, pattern := range all.of(kind, part) {
					if owners[pattern] != "" || strings.Count(pattern, "{W}") != 1 || strings.Count(pattern, "{L}") != 1 {
						t.Errorf("%q is repeated, or does not name each rival once", pattern)
					}
					owners[pattern] = part
				}
			}
		}
		winnerFirst := 0
		for pattern := range owners {
			if strings.Index(pattern, "{W}") < strings.Index(pattern, "{L}") {
				winnerFirst++
			}
		}
		if share := float64(winnerFirst) / float64(len(owners)); taught < least || share < 0.4 || share > 0.6 {
			t.Errorf("%d patterns are taught, and the winner comes first in %.2f of all", taught, share)
		}
	}
}

func TestNoQuestionIsAnsweredInTheCorpus(t *testing.T) {
	domain := Takeovers()
	domain.contests = domain.contests[:200]
	rapid.Check(t, func(t *rapid.T) {
		part, seed := rapid.SampledFrom([]Part{Test, HeldOut, Dev, DevHeldOut}).Draw(t, "part"), rapid.Int64().Draw(t, "seed")
		set := domain.Write(part, seed)
		if len(set.Questions) == 0 || !reflect.DeepEqual(set, domain.Write(part, seed)) {
			t.Fatal("there are no questions, or the seed does not settle them")
		}
		for _, q := range set.Questions {
			reports := 0
			for _, line := range set.Corpus {
				if strings.Contains(line, "?") && strings.Contains(line, q.Winner) && strings.Contains(line, q.Loser) {
					t.Fatalf("%q answers %q", line, q.Text)
				}
				if q.Reports[line] != Other {
					reports++
				}
			}
			if reports == 0 {
				t.Fatalf("no report answers %q", q.Text)
			}
		}
	})
}

func TestDevelopmentSeesNoReportedContestOrPattern(t *testing.T) {
	domain := Takeovers()
	dev := strings.Join(domain.Write(Dev, 0).Corpus, "\n")
	for _, q := range slices.Concat(domain.Write(Test, 0).Questions, domain.Write(HeldOut, 0).Questions) {
		for report := range q.Reports {
			if strings.Contains(dev, report) {
				t.Fatalf("the development corpus has %q", report)
			}
		}
	}
	const heldOut = " offloaded its "
	if strings.Contains(dev, heldOut) || !strings.Contains(strings.Join(domain.Write(HeldOut, 0).Corpus, "\n"), heldOut) {
		t.Errorf("%q should be in the reported corpus alone", heldOut)
	}
}

func TestOnlyPlainWinsAreAskedAbout(t *testing.T) {
	domain, err := Tennis(tasktest.File(t, "results.csv", `tourney_slug,tourney_round_name,winner_name,loser_name,match_score_tiebreaks
rome,Finals,Rafael   Nadal ,Roger Federer,63 64
doha,Finals,Rafael Nadal,Roger Federer,63 64
rome,Semi-Finals,Andy Murray,Marin Cilic,63 64
doha,Semi-Finals,Marin Cilic,Andy Murray,63 64
rome,Round of 16,Andy Murray,Jack Sock,63 21 (RET)
doha,Round of 16,Marin Cilic,Jack Sock,(W/O)
rome,Round of 32,Mischa Zverev,Jack Sock,63 64
doha,Round of 32,Alexander Zverev,Jack Sock,(UNP)
`), false)
	if err != nil {
		t.Fatal(err)
	}
	var asked []string
	for _, meetings := range domain.rivalries() {
		if domain.askable(meetings) {
			asked = append(asked, meetings[0].pair())
		}
	}
	if !slices.Equal(asked, []string{"Federer\tNadal"}) || len(domain.contests) != 7 {
		t.Errorf("of %d matches, the pairs %q can be asked about", len(domain.contests), asked)
	}
}

func TestScoresAndRounds(t *testing.T) {
	facts, _ := scoreFacts("67(6) 810 75 108 2220")
	want := []string{"{score}", "6-7(6) 8-10 7-5 10-8 22-20", "{lost}", "7-6(6) 10-8 5-7 8-10 20-22", "{sets}", "five sets", "{games}", "103"}
	if !slices.Equal(facts, want) {
		t.Errorf("got %q", facts)
	}
	for written, want := range map[string]string{
		"Round of 16": "round of 16|quarter-final", "Semi-Finals": "semi-final|final", "Finals": "final|", "2nd Round Qualifying": "second qualifying round|",
	} {
		if round, next := roundNames(written); round+"|"+next != want {
			t.Errorf("%s gives %s|%s", written, round, next)
		}
	}
}

func FuzzScoreFacts(f *testing.F) {
	for _, score := range []string{"63 67(6) 108", "(", "6", "36 36 36 36 36 36"} {
		f.Add(score)
	}
	f.Fuzz(func(t *testing.T, score string) {
		if facts, err := scoreFacts(score); err == nil && len(strings.Fields(facts[1])) != len(strings.Fields(score)) {
			t.Errorf("%q became %q", score, facts[1])
		}
	})
}
