package realize_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/testenv"
)

func TestMatchCase(t *testing.T) {
	for _, c := range [][3]string{
		{"big", "large", "large"}, {"Big", "very large", "Very large"}, {"BIG", "large", "LARGE"}, {"A", "an", "An"},
		{"telly", "TV", "TV"}, {"Telly", "TV", "TV"}, {"Player", "iPod", "iPod"}, {"Dash", "élan", "Élan"},
		{"", "word", "word"}, {"Word", "", ""}, {"42", "many", "many"},
	} {
		if got := realize.MatchCase(c[0], c[1]); got != c[2] {
			t.Errorf("MatchCase(%q, %q) = %q, want %q", c[0], c[1], got, c[2])
		}
	}
}

// marked reads a text with edits written as {old=new}.
func marked(s string) (text.Document, []text.Edit) {
	parts := strings.Split(s, "{")
	source := parts[0]
	var edits []text.Edit
	for _, part := range parts[1:] {
		change, rest, _ := strings.Cut(part, "}")
		from, to, _ := strings.Cut(change, "=")
		edits = append(edits, text.Edit{Start: len(source), End: len(source) + len(from), Text: to})
		source += from + rest
	}
	return text.Split(source), edits
}

func replaced(t rapid.TB, doc text.Document, edits []text.Edit) string {
	t.Helper()
	out, err := text.Apply(doc.Text, realize.Replace(doc, edits))
	if err != nil {
		t.Fatal(err)
	}
	return out
}

func TestReplace(t *testing.T) {
	for _, c := range [][2]string{
		{"She has a {big=enormous} car and an {old=used} van.", "She has an enormous car and a used van."},
		{"Fine. A {big=enormous} car.", "Fine. An enormous car."},
		{"An {old=used} car.", "A used car."},
		{"It is a “{big=enormous}” car, a **{big=honest}** one.", "It is an “enormous” car, an **honest** one."},
		{"It is a\u00a0{big=enormous} car, a\r\n{big=old} one.", "It is an\u00a0enormous car, an\r\nold one."},
		{"Vitamin A {helps=aids} us.", "Vitamin A aids us."},
		{"We must (a) {help=aid} them.", "We must (a) aid them."},
		{"It is a {very =}old car.", "It is an old car."},
		{"She ate {one=a} {pear=apple} and {one=a} egg.", "She ate an apple and an egg."},
		{"They {need a=want a} {car=automobile}.", "They want an automobile."},
		{"{Postpone=put off} the vote.", "Put off the vote."},
		{"- {Begin=set out} with this", "- Set out with this"},
		{`He said, "{Postpone=put off} it."`, `He said, "Put off it."`},
		{"## {Mind=take care of} the Gap", "## Take Care Of the Gap"},
		{"How to {Postpone=put off} a {Vote=election}", "How to Put Off an Election"},
		{"The Writer's {Stance=point of view}", "The Writer's Point of View"},
		{"THIS IS A {BIG=old} CAR", "THIS IS AN OLD CAR"},
		{"THIS IS AN {OLD=sly} FOX", "THIS IS A SLY FOX"},
		{"It is {VERY=really} good.", "It is REALLY good."},
		{"We sold a {TV=television} and two {PCs=computers}.", "We sold a television and two computers."},
		{"{TVs=televisions} sell.", "Televisions sell."},
		{"We sold a {truck=SUV}.", "We sold an SUV."},
	} {
		doc, edits := marked(c[0])
		if got := replaced(t, doc, edits); got != c[1] {
			t.Errorf("%q gives %q, want %q", c[0], got, c[1])
		}
	}
}

func TestReplaceTrustsTags(t *testing.T) {
	for xpos, want := range map[string]string{"DT": "Plan An Outing", "NN": "Plan A Outing"} {
		doc, edits := marked("Plan A {Trip=outing}")
		doc.Level = text.Tags
		doc.Sentences[0].Tokens[1].XPOS = xpos
		if got := replaced(t, doc, edits); got != want {
			t.Errorf("with A as %s: %q, want %q", xpos, got, want)
		}
	}
}

func TestReplaceAddsOnlyNeededArticles(t *testing.T) {
	pieces := rapid.SampledFrom(strings.Fields(`a an A An AN big Old HOUR TV élan . , " * ( ) 18`))
	words := rapid.SampledFrom([]string{"unit", "hour", "put off", "MRI", "a", ""})
	testenv.Check(t, func(t *rapid.T) {
		doc := text.Split(strings.Join(rapid.SliceOf(pieces).Draw(t, "pieces"), " "))
		var edits []text.Edit
		for _, sentence := range doc.Sentences {
			for _, token := range sentence.Tokens {
				if rapid.Bool().Draw(t, "edited") {
					edits = append(edits, text.Edit{Start: token.Start, End: token.End, Text: words.Draw(t, "word")})
				}
			}
		}
		given := slices.Clone(edits)
		replaced(t, doc, edits)
		if !slices.Equal(edits, given) {
			t.Fatal("the caller's edits were changed")
		}
		for _, edit := range realize.Replace(doc, edits) {
			if len(given) > 0 && edit.Start == given[0].Start && edit.End == given[0].End {
				if given[0].Text != "a" && !strings.EqualFold(edit.Text, given[0].Text) {
					t.Fatalf("%q became %q", given[0].Text, edit.Text)
				}
				given = given[1:]
			} else if change := strings.ToLower(doc.Text[edit.Start:edit.End] + ">" + edit.Text); change != "a>an" && change != "an>a" {
				t.Fatalf("added the edit %s", change)
			}
		}
		if len(given) > 0 {
			t.Fatalf("lost %v", given)
		}
	})
}

func BenchmarkReplace(b *testing.B) {
	doc, edits := marked(strings.Repeat("Nothing changes here. ", 1000) + "{Buy=purchase} a {big=enormous} car.")
	b.ReportAllocs()
	for b.Loop() {
		realize.Replace(doc, edits)
	}
}
