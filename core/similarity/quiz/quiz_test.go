package quiz_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/similarity/quiz"
	"github.com/motjuste/motjuste/internal/testenv"
)

func read(content string, keyed bool) ([]quiz.Question, error) {
	return quiz.Synonyms(keyed).Read(data.Source{Path: "f", Lines: strings.Split(content, "\n")})
}

func TestRead(t *testing.T) {
	for _, c := range []struct {
		content string
		keyed   bool
		want    string
	}{
		{"huge,sour,vast", false, "huge [sour vast] -1"},
		{"huge\tvast\tsour", true, "huge [sour vast] 1"},
		{"huge,sour,vast\nword,term,leaf", false, "huge [sour vast] -1"},
		{"Week 3\n\nQuestion;A);B);Key\nhuge;sour;vast;B", false, "huge [sour vast] 1"},
		{"word,options\nhuge,sour/vast", false, "huge [sour vast] -1"},
		{"word,option 1,option 2,answer\nhuge,sour,vast,\ndamp,wet,dry,1", false, "huge [sour vast] -1"},
		{`{"word": "huge", "options": ["sour", "vast"], "answer": 2}`, false, "huge [sour vast] 1"},
		{"word,a,b\nhuge,sour,vast", true, "f:1: "},
		{"word,a,b,c,answer\nhuge,sour,,vast,b", false, "f:2: there is an option c but no option b"},
		{"item,A,B,answer\nhuge,sour,vast,b", false, "f:1: this line looks like a header"},
		{"huge,sour,Sour", false, "f:1: the option"},
		{"word,options\nhuge,sour", false, "f:2: there are fewer than two"},
	} {
		questions, err := read(c.content, c.keyed)
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(questions[0].Prompt, " ", questions[0].Options, " ", questions[0].Right)
		}
		if !strings.HasPrefix(got, c.want) {
			t.Errorf("%q: got %s, want %s", c.content, got, c.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("word,a,b,answer\nx,y,z,2", true)
	f.Add("x\ty\tz", false)
	f.Fuzz(func(t *testing.T, content string, keyed bool) {
		questions, _ := read(content, keyed)
		for _, q := range questions {
			if len(q.Options) < 2 || q.Right >= len(q.Options) || keyed && q.Right < 0 {
				t.Errorf("%+v", q)
			}
		}
	})
}

func TestGuessingAndIgnoranceAreCorrectedToZero(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		var tally quiz.Tally
		for _, size := range rapid.SliceOfN(rapid.IntRange(2, 6), 1, 9).Draw(t, "sizes") {
			q, _ := quiz.New("huge", []string{"sour", "vast", "damp", "calm", "late", "thin"}[:size], "vast")
			score := rapid.SampledFrom([]*float64{nil, new(0.5)}).Draw(t, "score")
			var scored []quiz.Option
			for _, option := range q.Options {
				scored = append(scored, quiz.Option{Text: option, Score: score})
			}
			tally.Add(q.Mark(quiz.Rank(scored).Output(), false), 1)
		}
		if !(math.Abs(tally.Corrected()) < 1e-12) {
			t.Errorf("%+v gives %v", tally, tally.Corrected())
		}
	})
}

func ExampleTally() {
	var tally quiz.Tally
	tally.Add(quiz.Mark{Answered: true, Credit: 1, Chance: 0.25}, 7)
	tally.Add(quiz.Mark{Answered: true, Credit: 0, Chance: 0.25}, 3)
	fmt.Println(tally.Accuracy(), tally.Corrected())
	// Output: 0.7 0.6
}
