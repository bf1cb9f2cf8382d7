package thesaurus

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/ontology"
)

func TestLinesAreReadInBothDirections(t *testing.T) {
	var book Thesaurus
	book.add("# note: no sense\r\n\r\nrun: sprint, dash | go fast ; race road\r\nrun: | manage, run\nhurry: dash\n")
	want := []*Sense{
		{Head: "run", Substitutes: []string{"sprint", "dash", "go fast"}, Close: 2, Cues: []string{"race", "road"}},
		{Head: "run", Number: 1, Substitutes: []string{"manage"}, Cues: []string{}},
	}
	if got := book.Senses("run"); !reflect.DeepEqual(got, want) || len(book.senses) != 2 {
		t.Errorf("got %+v", book.senses)
	}
	if got := book.Mentions("dash"); len(got) != 2 || got[0].Head != "run" || got[0].Rank != 1 || got[1].Head != "hurry" {
		t.Errorf("got %+v", got)
	}
}

func TestTheBuiltInFilesAreWellFormed(t *testing.T) {
	for _, pos := range ontology.PartsOfSpeech {
		book := Of(pos)
		if len(book.senses) < 100 {
			t.Errorf("%s: only %d words", pos, len(book.senses))
		}
		for word := range book.mentions {
			if strings.ContainsAny(word, ":|;") {
				t.Errorf("%s: the substitute %q has a separator in it", pos, word)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("run: sprint, dash | go fast ; race road")
	f.Add(":|;,")
	f.Fuzz(func(t *testing.T, line string) {
		if s, ok := parse(line); ok && (s.Head == "" || s.Close > len(s.Substitutes) || slices.Contains(s.Substitutes, "") || slices.Contains(s.Substitutes, s.Head)) {
			t.Errorf("%q gives %+v", line, s)
		}
	})
}

func BenchmarkIndex(b *testing.B) {
	content, err := files.ReadFile("data/nouns-1.txt")
	if err != nil {
		b.Fatal(err)
	}
	b.SetBytes(int64(len(content)))
	for b.Loop() {
		new(Thesaurus).add(string(content))
	}
}
