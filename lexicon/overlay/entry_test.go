package overlay_test

import (
	"strings"
	"testing"

	"github.com/motjuste/motjuste/lexicon"
)

const diving = `
[[entry]]
lemma = "dive"
concept = "fall"
head = "sink%fall"
parts = [{ role = "MANNER", preposition = "like", concept = "duck", parts = { role = "mod", concept = "toy", negated = true } }]
frames = ["agent V theme (out of source)", "ARG1 V"]
`

func TestAnEntryKeepsItsMeaningAndFrames(t *testing.T) {
	lex := compile(t, empty(), base, diving)
	got := lex.Lexeme(sense(t, lex, "dive%fall"))
	duck := got.Meanings[0].Parts[0]
	equal(t, []string{got.Meanings[0].Word, duck.Role, duck.Preposition, duck.Word, duck.Parts[0].Word}, []string{"sink", "manner", "like", "duck", "toy"})
	equal(t, duck.Concept, lex.Concept(sense(t, lex, "duck%duck")))
	equal(t, duck.Parts[0].Negated, true)
	equal(t, got.Frames, [][]lexicon.Link{{{Role: "agent"}, {Role: "theme"}, {Role: "source", Preposition: "out of", Optional: true}}, {{Role: "ARG1"}}})
	equal(t, lex.Lexeme(sense(t, lex, "sink%fall")), nil)
}

func TestEntriesAddUpWithinAFileAndLaterFilesWin(t *testing.T) {
	const other = "[[entry]]\nsense = 'dive%fall'\nhead = 'rise'\nnegated = true\n"
	for _, c := range []struct {
		files []string
		want  int
	}{
		{[]string{base, diving + other}, 2},
		{[]string{base, diving, other}, 1},
		{[]string{base, diving, "[[entry]]\nsense = 'dive%fall'\nremove = true"}, 0},
	} {
		lex := compile(t, empty(), c.files...)
		lex = compile(t, lex.Draft(), "[[word]]\nsense = 'duck%duck'\nremove = true") // which renumbers the senses
		got := lex.Lexeme(sense(t, lex, "dive%fall"))
		equal(t, []int{len(got.Meanings), len(got.Frames)}, []int{c.want, 2})
	}
}

func TestEntryFaultsGiveLineAndRemedy(t *testing.T) {
	const head = "\nhead = 'rise'"
	for key, want := range map[string]string{
		`covers = 1`:     `unknown key "covers"`,
		`head = "swoop"`: `unknown concept "swoop"`,
		`parts = [{role = "how", concept = "toy"}]` + head:                               `unknown role "how"; valid choices: ARG0`,
		`parts = [{concept = "toy"}]` + head:                                             "role is missing",
		`parts = [{role = "mod"}]` + head:                                                "concept is missing",
		`parts = ["toy"]` + head:                                                         "parts must be a table",
		"parts = [" + strings.Repeat(`{role = "mod", concept = "toy"},`, 8) + "]" + head: "at most 8 concepts",
		`frames = [8]`:                           "write the subject's role, V",
		`frames = ["agent theme"]`:               "write the subject's role, V",
		`frames = ["agent V thing"]`:             `"thing" in the frame`,
		`frames = ["agent V theme from"]`:        "is unfinished",
		`frames = ["agent V (theme"]`:            "is unfinished",
		`frames = ["agent V (theme source)"]`:    "must hold one role",
		`frames = ["agent V agent"]`:             "twice",
		`frames = ["agent V from source theme"]`: "out of place",
	} {
		err := apply(empty(), base, "[[entry]]\nsense = 'sink%fall'\n"+key)
		if err == nil || !strings.HasPrefix(err.Error(), "1.toml:3: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngot  %v\nwant 1.toml:3: … %s", key, err, want)
		}
	}
	for table, want := range map[string]string{
		"sense = 'sink%fall'":                     "says nothing",
		"sense = 'sink%fall'" + head:              "parts is missing",
		"head = 'rise'":                           "either by sense",
		"sense = 'duck%duck'\nframes = 'agent V'": "frames is for verbs",
	} {
		if err := apply(empty(), base, "[[entry]]\n"+table); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngot  %v\nwant %s", table, err, want)
		}
	}
}

func FuzzEntry(f *testing.F) {
	f.Add(diving)
	f.Add("entry = {sense = 'rise%rise', frames = ['( V )', 'agent V () to'], parts = [[]]}")
	f.Fuzz(func(t *testing.T, text string) {
		if err := apply(empty(), base, text); err != nil && !strings.HasPrefix(err.Error(), "1.toml") {
			t.Errorf("the error does not name the file: %v", err)
		}
	})
}
