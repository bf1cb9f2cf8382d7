package learning

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/similarity/quiz"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// testCourse has 200 passages of five words. One in four is about owls, one in ten about voles, and one about a yak.
func testCourse(t *testing.T, words int) (*course, error) {
	var lines strings.Builder
	for i := range 200 {
		subject := "Things"
		switch {
		case i == 3:
			subject = "Yaks"
		case i%4 == 0:
			subject = "Owls"
		case i%10 == 1:
			subject = "Voles"
		}
		fmt.Fprintf(&lines, "{\"text\": \"%s wait. It is n%d.\"}\n", subject, i)
	}
	path := filepath.Join(t.TempDir(), "corpus.jsonl")
	if err := os.WriteFile(path, []byte(lines.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	encoded := must(must(corpus.Open(path)).EncodePassages(t.Context(), corpus.Cutting{}, nil))
	return newCourse(encoded, words, 1, func(form string) string { return strings.TrimSuffix(form, "s") })
}

func question(word string, options ...string) quiz.Question {
	return must(quiz.New(word, options, options[0]))
}

func passagesOf(t *testing.T, lesson eval.Lesson) (texts []string) {
	var out bytes.Buffer
	if err := lesson.Write(&out); err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(out.String()) {
		var record struct{ Text string }
		if err := json.Unmarshal([]byte(line), &record); err != nil {
			t.Fatal(err)
		}
		texts = append(texts, record.Text)
	}
	return texts
}

func about(subject string, texts []string) []string {
	return slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return !strings.HasPrefix(text, subject+" wait .\nit is n") })
}

func TestEncountersAndWordsVaryApart(t *testing.T) {
	c := must(testCourse(t, 0))
	c.admit([]quiz.Question{question("Owl", "bird", "fish"), question("vole", "mouse", "fish")}, 8, 250)
	for _, encounters := range []int{2, 8} {
		small, large := passagesOf(t, c.lesson(encounters, 250)), passagesOf(t, c.lesson(encounters, 1000))
		if len(small) != 50 || len(large) != 200 {
			t.Errorf("the lessons have %d and %d passages", len(small), len(large))
		}
		for _, subject := range []string{"owls", "voles"} {
			if met := about(subject, small); len(met) != encounters || !slices.Equal(met, about(subject, large)) {
				t.Errorf("%s are met in %q and then in %q, want the same %d", subject, met, about(subject, large), encounters)
			}
		}
	}
	if met := about("owls", passagesOf(t, c.lesson(unlimited, 1000))); len(met) != 50 {
		t.Errorf("the whole text has %d passages about owls", len(met))
	}
}

func TestWhichQuestionsAreAsked(t *testing.T) {
	owl, vole := question("owl", "bird", "fish"), question("vole", "mouse", "fish")
	for name, test := range map[string]struct {
		other quiz.Question
		room  int
		want  int
	}{
		"both fit":             {vole, 80, 2},
		"no room":              {vole, 79, 1},
		"too rare":             {question("yak", "ox", "fish"), 1000, 1},
		"offers a hidden word": {question("vole", "mouse", "owls"), 1000, 1},
	} {
		for _, questions := range [][]quiz.Question{{owl, test.other}, {test.other, owl}} {
			if got := must(testCourse(t, 0)).admit(questions, 8, test.room); len(got) != test.want {
				t.Errorf("%s: %d are asked, want %d", name, len(got), test.want)
			}
		}
	}
	if _, err := testCourse(t, 1001); err == nil || !strings.Contains(err.Error(), "only 1000 words") {
		t.Errorf("too many words give %v", err)
	}
}

func TestParseEncounters(t *testing.T) {
	if got := must(parseEncounters("2, 8,all")); !slices.Equal(got, []int{2, 8, unlimited}) {
		t.Errorf("got %v", got)
	}
	for _, list := range []string{"", "0", "-1", "2,many"} {
		if _, err := parseEncounters(list); err == nil {
			t.Errorf("%q is accepted", list)
		}
	}
}
