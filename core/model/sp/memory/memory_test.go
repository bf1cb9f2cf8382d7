package memory

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/sp/edit"
	"github.com/motjuste/motjuste/internal/pack"
)

func remember(t interface{ Fatal(...any) }, docs ...corpus.Document) *Memory {
	var b Builder
	for _, doc := range docs {
		b.AddDocument(doc)
	}
	m, err := b.Memory()
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func file(lines ...string) corpus.Document {
	return corpus.Document{Text: strings.Join(lines, "\n"), File: "corpus.txt"}
}

func texts(m *Memory) (all []string) {
	for i := range m.Len() {
		all = append(all, m.Text(i))
	}
	return all
}

func TestWhatBecomesATrace(t *testing.T) {
	answered := []string{"Who won the long match between Kuerten and Roddick? Kuerten", "Who won the long match between Hewitt and Costa? Hewitt", "Rain fell. Play stopped."}
	lower := strings.Split(strings.ToLower(strings.Join(answered, "\n")), "\n")
	for name, c := range map[string]struct {
		doc  corpus.Document
		want []string
	}{
		"lines":                 {file(answered...), answered},
		"lines in lower case":   {file(lower...), lower},
		"blank lines, and CRLF": {file("It rained.\r", "\r", "  They  can’t play.\r"), []string{"It rained.", "They can’t play."}},
		"a paragraph a line":    {file("It rained. Play stopped. We left.", "Who won? Nobody."), []string{"It rained.", "Play stopped.", "We left.", "Who won?", "Nobody."}},
		"wrapped prose": {
			file("The rain came down so hard in the second set that", "the umpire stopped play. We left."),
			[]string{"The rain came down so hard in the second set that the umpire stopped play.", "We left."},
		},
		"a record of one line": {corpus.Document{Text: answered[0]}, answered[:1]},
		"a record of several":  {corpus.Document{Text: "Tennis\nIt rained. We left."}, []string{"Tennis", "It rained.", "We left."}},
		"an endless sentence":  {file(strings.Repeat("on ", MaxLength) + "and on"), []string{strings.Repeat("on ", MaxLength-1) + "on", "and on"}},
	} {
		if got := texts(remember(t, c.doc)); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestASavedMemoryAnswersAProbe(t *testing.T) {
	w, path := pack.NewWriter(Format), filepath.Join(t.TempDir(), "memory.pack")
	remember(t, file("Sampras defeated Agassi", "Who did Kuerten beat? Roddick", "WHO did Hewitt beat? Costa", "Who did you say it was?")).Put(w)
	if err := w.Save(path); err != nil {
		t.Fatal(err)
	}
	m, err := Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = m.Close() })
	probe := m.Probe("who did Safin beat? #").Words
	if m.Count(probe[0]) != 3 || m.Word(probe[0]) != "who" || m.Known(probe[2]) || probe[5] != edit.Slot || m.Phrase(2, 3, 6) != "beat? Costa" {
		t.Errorf("probe %v, phrase %q", probe, m.Phrase(2, 3, 6))
	}
	for _, c := range []struct {
		query Query
		want  []int
	}{
		{Query{K: 2}, []int{1, 2}},
		{Query{K: 2, Skip: func(trace int) bool { return trace == 1 }}, []int{2, 3}},
		{Query{K: 2, Length: 3}, []int{0}},
		{Query{K: 2, Length: MaxLength + 1}, nil},
		{Query{}, nil},
	} {
		var got []int
		for _, hit := range m.Retriever().Retrieve(probe, c.query) {
			got = append(got, hit.Trace)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%+v: got %v, want %v", c.query, got, c.want)
		}
	}
	if hits := m.Retriever().Retrieve(probe, Query{K: 2}); hits[0].Probability != 0.5 {
		t.Errorf("two equal traces: %+v", hits)
	}
}

func FuzzNoTextIsLost(f *testing.F) {
	f.Add("Who did Kuerten beat? Roddick\r\n\nIt rained. We left. They stayed.")
	f.Add("The rain came down so hard in the second set that\nthe umpire didn’t wait.")
	f.Fuzz(func(t *testing.T, s string) {
		s += "\nend"
		visible := func(r rune) rune {
			if r <= ' ' || r > '~' {
				return -1
			}
			return r
		}
		got := strings.Join(texts(remember(t, file(s))), " ")
		if strings.Map(visible, got) != strings.Map(visible, s) {
			t.Errorf("%q became %q", s, got)
		}
	})
}
