package relational_test

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/model/sp/memory"
	"github.com/motjuste/motjuste/core/model/sp/relational"
)

const figure1 = `Sampras defeated Agassi
Kuerten defeated Roddick
Hewitt defeated Costa
Who did Kuerten beat? Roddick
Who did Hewitt beat? Costa`

func remember(t testing.TB, corpus string) *relational.Memory {
	t.Helper()
	var traces memory.Builder
	for line := range strings.Lines(corpus) {
		traces.AddLine(line)
	}
	m, err := traces.Memory()
	if err != nil {
		t.Fatal(err)
	}
	return relational.New(m)
}

func ask(t testing.TB, m *relational.Memory, question string) (best string, result relational.Result) {
	t.Helper()
	result, err := m.Ask(question)
	if err != nil {
		t.Fatalf("%s: %v", question, err)
	}
	if len(result.Answers) > 0 {
		best = result.Answers[0].Text
	}
	return best, result
}

func TestFigure1(t *testing.T) {
	best, result := ask(t, remember(t, figure1), "Who did Sampras beat? #")
	if best != "Agassi" || len(result.Answers) != 1 || result.Answers[0].Probability < 0.9 {
		t.Fatalf("answers: %v", result.Answers)
	}
	if s := result.Sequential; len(s) != 2 || s[0].Line+s[1].Line != 4+5 {
		t.Errorf("sequential traces: %v", s)
	}
	if r := result.Relational; len(r) != 1 || r[0].Line != 1 {
		t.Fatalf("relational traces: %v", r)
	}
	losers := []relational.Filler{{Text: "Roddick", Probability: 0.5}, {Text: "Costa", Probability: 0.5}}
	if slot, agassi := result.Roles[1], result.Relational[0].Roles[1]; !slices.Equal(slot.Pattern, losers) || !slices.Equal(agassi.Pattern, losers) {
		t.Errorf("the slot is bound to %v, and the answer to %v", slot, agassi)
	}
}

func TestRefusals(t *testing.T) {
	m := remember(t, figure1)
	for question, want := range map[string]string{"# beat #": "2 slots", " # ": "no words", "": "no words", strings.Repeat("who ", 64): "the limit is 64"} {
		if _, err := m.Ask(question); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", question, err)
		}
	}
}

// Each file of testdata is a corpus, a line of dashes, and questions with their answers; "-" is none.
func TestSmallCorpora(t *testing.T) {
	files, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(files) == 0 {
		t.Fatal(files, err)
	}
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		corpus, cases, _ := strings.Cut(string(content), "\n---")
		m := remember(t, corpus)
		for line := range strings.Lines(strings.TrimSpace(cases)) {
			question, want, _ := strings.Cut(strings.TrimSpace(line), " => ")
			if best, result := ask(t, m, question); cmp.Or(best, "-") != want || (best == "") == (result.Reason == "") {
				t.Errorf("%s: %s: want %s, got %v %s %v", file, question, want, result.Answers, result.Reason, result.Roles)
			}
		}
	}
}
