package paradigm_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/model/sp/memory"
	"github.com/motjuste/motjuste/core/model/sp/paradigm"
)

func remember(t rapid.TB, lines ...string) (*memory.Memory, *paradigm.Index) {
	var traces memory.Builder
	for _, line := range lines {
		traces.AddLine(line)
	}
	m, err := traces.Memory()
	if err != nil {
		t.Fatal(err)
	}
	return m, paradigm.New(m)
}

var matches = []string{
	"Ann defeated Bea on grass.", "Ann beat Bea on grass.", "Ann got the better of Bea at home.", "Bea lost to Ann.",
	"Cy defeated Dov.", "Cy beat Dov.", "Cy narrowly defeated Dov.", "Dov lost to Cy.",
	"Eli defeated Fay today.", "Eli beat Fay today.", "Eli, beside Fay, slept.",
}

func textsOf(fillers []paradigm.Filler) (texts []string) {
	for _, f := range fillers {
		texts = append(texts, f.Text)
	}
	return texts
}

func TestASlotIsFilledByWordsAndPhrasesLikeliestContextFirst(t *testing.T) {
	m, x := remember(t, matches...)
	for probe, want := range map[string][]string{
		"Ann defeated Bea on grass.": {"beat", "got the better of"},
		"Ann defeated Bea at home.":  {"got the better of", "beat"},
		"Cy defeated Dov.":           {"beat"}, // not the same word with more
		"Eli defeated Fay.":          {"beat"}, // nor across a comma
		"Gus defeated Hal.":          nil,
	} {
		if got := textsOf(x.Fillers(m.Probe(probe).Words, 1, 2)); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", probe, got, want)
		}
	}
	filler := x.Fillers(m.Probe("Ann won Bea at home.").Words, 1, 2)[0]
	if got := x.Show(filler.Examples[0]); got != "Ann [got the better of] Bea at home." {
		t.Errorf("the example is %q", got)
	}
}

func TestNeighboursShareSlotsOverAllOccurrences(t *testing.T) {
	m, x := remember(t, matches...)
	defeated := m.Probe("defeated").Words
	if all := x.Neighbours(defeated); !slices.Equal(textsOf(all), []string{"beat", "got the better of"}) || all[0].Slots != 3 {
		t.Errorf("the neighbours are %+v", all)
	}
	if near := textsOf(x.Near(defeated, 0.1)); !slices.Equal(near, []string{"beat"}) {
		t.Errorf("the near ones are %q", near)
	}
	if got := x.Neighbours(m.Probe("unheard").Words); len(got) > 0 {
		t.Errorf("an unknown word has the neighbours %+v", got)
	}
	if o := x.Overlap(defeated, m.Probe("beat").Words); o.Frames != 3 || o.Slots != 3 || o.Reversed != 0 {
		t.Errorf("with beat: %+v", o)
	}
	if o := x.Overlap(defeated, m.Probe("lost to").Words); o.Frames != 0 || o.Reversed != 2 {
		t.Errorf("with lost to: %+v", o)
	}
}

func TestTheIndexAgreesWithAScan(t *testing.T) {
	words := func(most int) *rapid.Generator[[]string] {
		return rapid.SliceOfN(rapid.SampledFrom([]string{"x", "y", "z"}), 1, most)
	}
	rapid.Check(t, func(t *rapid.T) {
		traces, phrase := rapid.SliceOfN(words(9), 1, 12).Draw(t, "traces"), words(paradigm.Longest).Draw(t, "phrase")
		var lines []string
		count := 0
		for _, trace := range traces {
			lines = append(lines, strings.Join(trace, " "))
			for from := range len(trace) - len(phrase) + 1 {
				if slices.Equal(trace[from:from+len(phrase)], phrase) {
					count++
				}
			}
		}
		m, x := remember(t, lines...)
		probe := m.Probe(strings.Join(phrase, " ")).Words
		if got := x.Count(probe); got != count {
			t.Fatalf("counted %d, want %d", got, count)
		}
		from, total := rapid.IntRange(0, len(probe)-1).Draw(t, "from"), 0.0
		for _, f := range x.Fillers(probe, from, from+1) {
			total += f.Score
			if e := f.Examples[0]; !slices.Equal(m.Trace(e.Trace)[e.From:e.To], f.Words) || (e.From == 0) != (from == 0) {
				t.Fatalf("%+v is not in the slot", f)
			}
		}
		if total > 1 {
			t.Fatalf("the fillers' probabilities sum to %g", total)
		}
		for _, n := range x.Neighbours(probe) {
			if n.Score <= 0 || n.Score > 1 {
				t.Fatalf("%+v is out of range", n)
			}
		}
	})
}
