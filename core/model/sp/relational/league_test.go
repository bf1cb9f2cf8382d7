package relational_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

var (
	wordings = []string{
		"{W} outbid {L} in {P}.", "{L} was outbid by {W} in {P}.", "In {P}, {L} lost the lot to {W}.", "In {P} the lot went to {W} and not to {L}.",
		"{L} dropped out in {P}, leaving {W} to pay {N} pounds.", "{W} paid {N} pounds in {P}, more than {L} would.",
	}
	idleWordings = []string{"{A} sat beside {B} in {P}.", "{A} and {B} both came to {P}.", "{A} told {X} about {B}."}
	forms        = []string{
		"Who got the lot in {P}, {A} or {B}? {W}", "Who went home empty-handed from {P}, {A} or {B}? {L}", "Whom did {W} top in {P}? {L}", "In {P}, {L} was second to {W}.",
	}
)

// auctions writes a corpus in which each pair meets twice and each wins once, so that only
// word order and the place tell who won. Every fifth sale is left to be asked about.
func auctions(pairs int, spell func(string) string) (corpus string, questions, answers []string) {
	random := rand.New(rand.NewPCG(1, 2))
	syllables := strings.Fields("ba ko mi ru ze la no pi tu ve da go hi ju ke")
	word := func(n int) string { return syllables[n%15] + syllables[n/15%15] + syllables[n/225] }
	name := func(n int) string { return "A" + word(n%40) + " O" + word(n) }
	var lines []string
	for sale := range 2 * pairs {
		pair, people := sale/2, 10+pairs/8
		two := [2]string{name(pair % people), name((pair + 1 + pair/people) % people)}
		side := random.IntN(2)
		fill := strings.NewReplacer("{W}", two[sale%2], "{L}", two[1-sale%2], "{A}", two[side], "{B}", two[1-side],
			"{X}", name(random.IntN(people)), "{P}", "E"+word(random.IntN(500)), "{N}", fmt.Sprint(random.IntN(900))).Replace
		lines = append(lines, fill(wordings[random.IntN(len(wordings))]), fill(idleWordings[random.IntN(len(idleWordings))]))
		form := forms[random.IntN(len(forms))]
		if at := strings.LastIndex(form, "{"); sale%5 == 0 {
			questions, answers = append(questions, spell(fill(form[:at]+"#"))), append(answers, spell(fill(form[at:at+3])))
		} else {
			lines = append(lines, fill(form))
		}
	}
	return spell(strings.Join(lines, "\n")), questions, answers
}

func asWritten(s string) string { return s }

func TestWordOrderDecides(t *testing.T) {
	for name, spell := range map[string]func(string) string{"as written": asWritten, "lower case": strings.ToLower} {
		corpus, questions, answers := auctions(400, spell)
		m, right := remember(t, corpus), 0
		for i, question := range questions {
			if best, result := ask(t, m, question); best == answers[i] {
				right++
			} else {
				t.Logf("%s: want %s, got %v %s", question, answers[i], result.Answers, result.Reason)
			}
		}
		if right*100 < len(questions)*95 {
			t.Errorf("%s: %d of %d right", name, right, len(questions))
		}
	}
}

func checkProbabilities(t testing.TB, corpus, question string) {
	result, err := remember(t, corpus).Ask(question)
	if err != nil {
		return
	}
	total := 0.0
	for i, answer := range result.Answers {
		if total += answer.Probability; !(answer.Probability >= 0) || answer.Text == "" || i > 0 && answer.Probability > result.Answers[i-1].Probability {
			t.Fatalf("%q in %q: %v", question, corpus, result.Answers)
		}
	}
	if total > 1+1e-9 || (total == 0) == (result.Reason == "") {
		t.Fatalf("%q in %q: %+v", question, corpus, result)
	}
}

func TestAnswersAreADistribution(t *testing.T) {
	words := rapid.SliceOfN(rapid.SampledFrom(strings.Fields("A B C a b 1 ? , - #")), 1, 6)
	line := rapid.Map(words, func(words []string) string { return strings.Join(words, " ") })
	rapid.Check(t, func(r *rapid.T) {
		checkProbabilities(t, strings.Join(rapid.SliceOfN(line, 1, 40).Draw(r, "corpus"), "\n"), line.Draw(r, "question"))
	})
}

func FuzzAsk(f *testing.F) {
	f.Add("Agassi defeated Jo-Wilfried Tsonga.", "Who did Agassi beat? #")
	f.Add("Who won, Costa or Hewitt? Hewitt", "Who won, Agassi or Sampras")
	f.Fuzz(func(t *testing.T, lines, question string) { checkProbabilities(t, figure1+"\n"+lines, question) })
}

// The corpus has about 10,000 lines.
func BenchmarkAsk(b *testing.B) {
	corpus, questions, _ := auctions(1800, asWritten)
	b.Run("cold", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			ask(b, remember(b, corpus), questions[i%len(questions)])
		}
	})
	b.Run("batch", func(b *testing.B) {
		m := remember(b, corpus)
		for i := 0; b.Loop(); i++ {
			ask(b, m, questions[i%len(questions)])
		}
	})
}
