package editlevel_test

import (
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/lang/editlevel"
	"github.com/motjuste/motjuste/core/lang/text"
)

// edited reads "a [big>large] cat" as a source and its edits.
func edited(marked string) (source string, edits []text.Edit) {
	for {
		before, rest, found := strings.Cut(marked, "[")
		if source += before; !found {
			return source, edits
		}
		var edit string
		edit, marked, _ = strings.Cut(rest, "]")
		from, to, _ := strings.Cut(edit, ">")
		edits = append(edits, text.Edit{Start: len(source), End: len(source) + len(from), Text: to})
		source += from
	}
}

func TestLevels(t *testing.T) {
	for marked, want := range map[string]string{
		"":                                   "",
		"[>Hi there]":                        "phrase",
		"It was [a huge>an enormous] storm.": "word",
		"She said [that >]it rained.":        "word",
		"They [postponed>put off] [a lot of>many] games.":                "phrase phrase",
		"A [big>large] dog met a [large>huge] cat.":                      "word word",
		"We [put off>delayed] it. They [delayed>held up] us.":            "phrase phrase",
		"The [cat>dog was] chased [>by ]the [dog>cat] [a lot>often].":    "structure structure structure phrase",
		"[We left because>Because] it [poured>rained][>, we left].":      "structure word structure",
		"[It>Although it] rained, [but >]we left.":                       "structure structure",
		"It rained[, but>. However,] we left.":                           "structure",
		"She met [the mayor of the town>the town mayor].":                "structure",
		"He gave [the pupils >]a [prize>reward][> to the pupils] today.": "structure word structure",
	} {
		var got []string
		for _, edit := range editlevel.Of(edited(marked)) {
			got = append(got, string(edit.Level))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %v, want %s", marked, got, want)
		}
	}
}
