package motjuste_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/testenv"
)

// openPhrasal returns a workbench whose strategy "tested" has some rules, or else the built-in sources alone.
func openPhrasal(t testing.TB, rules string) *core.Workbench {
	t.Helper()
	table := ""
	if rules != "" {
		table = filepath.Join(t.TempDir(), "rules.tsv")
		if err := os.WriteFile(table, []byte("from\tto\tscore\tconstraints\tmethod\n"+rules), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return open(t, fmt.Sprintf("[paraphrase.tested]\nplugin = \"phrasal\"\ntable = %q\neveryday = %[2]t\nlexicon = %[2]t\n", table, rules == ""))
}

// checkPhrases takes pairs of a source and one of its paraphrases, or "" where nothing may be offered.
func checkPhrases(t *testing.T, bench *core.Workbench, cases [][2]string) {
	t.Helper()
	for _, c := range cases {
		result := paraphrase(t, bench, c[0], core.Request{With: []string{"tested"}, N: 10})[0]
		got := texts(t, []core.ParaphraseResult{result})
		if c[1] == "" && len(got)+len(result.Rejected) > 0 || c[1] != "" && !slices.Contains(got, c[1]) {
			t.Errorf("%q gave %q and rejected %v; want %q", c[0], got, result.Rejected, c[1])
		}
	}
}

func TestEverydayPhrasesFitTheirPlace(t *testing.T) {
	checkPhrases(t, openPhrasal(t, ""), [][2]string{
		{"A number of people left.", "Several people left."},
		{"It was a chance to leave.", "It was an opportunity to leave."},
		{"She takes part in the race.", "She participates in the race."},
		{"They are putting off the meeting.", "They are postponing the meeting."},
		{"The meeting was postponed.", "The meeting was put off."},
		{"They feared that he was dead.", "They were afraid that he was dead."},
		{"I hope that you are well.", "I am hopeful that you are well."},
		{"She must leave.", "She has to leave."},
		{"“We  won, in spite of the rain.”", "“We  won, despite the rain.”"},
		{"They postponed it.", ""},
		{"The plan was discussed.", ""},
		{"I do not hope that you lose.", ""},
		{"How many people came?", ""},
		{"We won in *spite of* the rain.", ""},
		{"They sang In Spite Of Everything to us.", ""},
		{"The word \"despite\" is short.", ""},
	})
}

func TestTheLexiconsLinksGiveRules(t *testing.T) {
	checkPhrases(t, openPhrasal(t, ""), [][2]string{
		{"They decided on a name.", "They made a decision on a name."},
		{"They made an assessment of the damage.", "They assessed the damage."},
		{"He handled the matter professionally.", "He handled the matter in a professional manner."},
		{"They behaved in a rude way.", "They behaved rudely."},
		{"The crew detonated the bomb.", "The crew set off the bomb."},
		{"They obtained the parts.", ""},
		{"The report accuses the bank.", ""},
		{"The children died.", ""},
	})
}

func TestSlotsCarryNounPhrases(t *testing.T) {
	rules := "X write/V Y\tX be/V the author of Y\t0.99\nX be/V the author of Y\tX write/V Y\t0.85\n" +
		"X own/V Y\tY belong/V to X\t0.99\ntake/V X into account\tconsider/V X\t0.99\n"
	checkPhrases(t, openPhrasal(t, rules), [][2]string{
		{"I wrote the report.", "I was the author of the report."},
		{"They wrote the report.", ""},
		{"She owns the old boats.", "The old boats belong to her."},
		{"The farmers own it.", "It belongs to the farmers."},
		{"We took the extra costs into account.", "We considered the extra costs."},
		{"She is the author of three books.", ""},
		{"She wrote to her mother.", ""},
		{"She did not write the report.", ""},
		{"Nobody owns the land.", ""},
	})
}

func TestARulesConstraintsHold(t *testing.T) {
	rules := "run/V\tmanage/V\t0.99\tobject=shop|firm\nas well\ttoo\t0.99\tafter=EDGE before!=just\nfilm/N\tmotion picture/N\t0.99\trole=obj\n"
	checkPhrases(t, openPhrasal(t, rules), [][2]string{
		{"She runs a shop.", "She manages a shop."},
		{"She runs a mile.", ""},
		{"He came as well.", "He came too."},
		{"He sings as well as she does.", ""},
		{"It is just as well.", ""},
		{"We saw the films.", "We saw the motion pictures."},
		{"The films were long.", ""},
	})
}

func TestAcquiredRulesAreHeldToTheirContext(t *testing.T) {
	rules := "last\tfinal\t0.95\t\tparallel\nalso\tas well\t0.95\t\tparallel\ncontinue/V\tgo/V on\t0.95\t\tdirt\n" +
		"car/N\tmotorcar/N\t0.95\t\tparallel\npostpone/V\tput/V off\t0.95\t\tparallel+dirt\n"
	checkPhrases(t, openPhrasal(t, rules), [][2]string{
		{"They postponed the vote.", "They put off the vote."},
		{"Prices rose in the last decade.", ""},
		{"It will also annoy them.", ""},
		{"They continue to sell it.", ""},
		{"The car stopped.", ""},
	})
}

func TestPhrasalEditsStayWithinTheRequest(t *testing.T) {
	bench := openPhrasal(t, "")
	clauses := []string{"a lot of people took part in the race", "they left in order to rest", "we won in spite of the rain", "I hope that it works", "she tried to help"}
	testenv.Check(t, func(rt *rapid.T) {
		source := "Then " + strings.Join(rapid.SliceOfN(rapid.SampledFrom(clauses), 1, 4).Draw(rt, "clauses"), ", and ") + "."
		req := core.Request{With: []string{"tested"}, MaxEdits: rapid.IntRange(1, 3).Draw(rt, "edits"), Seed: rapid.Int64().Draw(rt, "seed"), Keep: []string{"spite", "part"}}
		result := paraphrase(t, bench, source, req)[0]
		if len(result.Rejected) > 0 || result.Error != "" {
			rt.Fatalf("rejected %v; error %q", result.Rejected, result.Error)
		}
		for _, c := range result.Candidates {
			if made, err := text.Apply(source, c.Edits); err != nil || made != c.Text || len(c.Edits) > req.MaxEdits {
				rt.Fatalf("%+v: %v", c, err)
			}
		}
	})
}

func BenchmarkPhrasal(b *testing.B) {
	bench := openPhrasal(b, "")
	sources := slices.Repeat([]string{"A number of people were able to put off the meeting in order to make a decision about the new budget."}, 500)
	for b.Loop() {
		if _, err := bench.Paraphrase(b.Context(), sources, core.Request{With: []string{"tested"}}); err != nil {
			b.Fatal(err)
		}
	}
}
