package corpus_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/internal/testenv"
)

func cut(t *testing.T, files map[string]string, how corpus.Cutting) *corpus.Encoded {
	t.Helper()
	c, err := corpus.Open(folder(t, files))
	if err != nil {
		t.Fatal(err)
	}
	e, err := c.EncodePassages(t.Context(), how, nil)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func passages(e *corpus.Encoded) []string {
	all := make([]string, len(e.DocumentEnds))
	for i := range all {
		for _, id := range e.Document(i) {
			all[i] = strings.TrimSpace(all[i] + " " + e.Words[id])
		}
	}
	return all
}

func TestWhereCutsFall(t *testing.T) {
	for text, want := range map[string][]string{
		"Owls hunt mice. Mice hide well.":                                {"owls hunt mice . mice hide well ."},
		"Owls hunt mice at night. Mice hide in the long grass.":          {"owls hunt mice at night .", "mice hide in the long grass ."},
		"Owls hunt small mice.\n\nRun! Mice hide in long dry grass.":     {"owls hunt small mice .", "run ! mice hide in long dry grass ."},
		"one two three four five six seven eight nine ten eleven twelve": {"one two three four five six", "seven eight nine ten eleven twelve"},
	} {
		got := passages(cut(t, map[string]string{"a.jsonl": fmt.Sprintf(`{"text": %q}`, text)}, corpus.Cutting{Words: 6}))
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%q: %s", text, diff)
		}
	}
}

func TestWhatADocumentIsInATextFile(t *testing.T) {
	const wrapped = "The tide went out a long way that morning and left\nthe boats lying on their sides in the grey mud of\nthe harbour.\n\n"
	many := map[string]string{}
	for i := range 10 {
		many[fmt.Sprint(i, ".txt")] = "A title\nIts text.\n"
	}
	one := func(text string) map[string]string { return map[string]string{"a.txt": text} }
	for name, c := range map[string]struct {
		files map[string]string
		how   corpus.Cutting
		want  int
	}{
		"a list":                 {one("owls hunt\nmice hide\nfrogs sing\n"), corpus.Cutting{Words: 100}, 3},
		"a list, untidily saved": {one("\ufeffowls hunt\r\n\r\nmice hide\r\n--\r\nfrogs sing\r\n\r\n"), corpus.Cutting{Words: 100}, 3},
		"a long list":            {one(strings.Repeat("Owls hunt mice.\n", 900)), corpus.Cutting{Words: 30}, 900},
		"long prose":             {one(strings.Repeat("Owls hunt mice.\n\n", 900)), corpus.Cutting{Words: 30}, 90},
		"long wrapped prose":     {one(strings.Repeat(wrapped, 200)), corpus.Cutting{Words: 48}, 100},
		"short wrapped prose":    {one(strings.Repeat(wrapped, 4)), corpus.Cutting{Words: 100}, 4},
		"prose, not to be cut":   {one(strings.Repeat(wrapped, 200)), corpus.Cutting{}, 200},
		"many files":             {many, corpus.Cutting{Words: 100}, 10},
		"lines, as asked":        {many, corpus.Cutting{Words: 100, Unit: corpus.Lines}, 20},
		"files, as asked":        {one("owls hunt\nmice hide\n"), corpus.Cutting{Unit: corpus.Files}, 1},
	} {
		if got := len(cut(t, c.files, c.how).DocumentEnds); got != c.want {
			t.Errorf("%s: %d passages, want %d", name, got, c.want)
		}
	}
}

func TestHeldOutDocumentsCanBeKept(t *testing.T) {
	var lines strings.Builder
	for i := range 400 {
		fmt.Fprintf(&lines, `{"id": "d%d", "text": "Owls hunt."}`+"\n", i)
	}
	files := map[string]string{"a.jsonl": lines.String()}
	if most, all := cut(t, files, corpus.Cutting{}), cut(t, files, corpus.Cutting{KeepHeldOut: true}); len(most.Titles) >= 400 || len(all.Titles) != 400 {
		t.Errorf("%d documents without the held-out ones, and %d with them", len(most.Titles), len(all.Titles))
	}
}

func TestPassageTitles(t *testing.T) {
	e := cut(t, map[string]string{
		"a.jsonl": `{"id": 1, "title": "Owls", "text": "They hunt. They sleep."}` + "\n" + `{"id": 2, "text": "Mice hide."}` + "\n" + `{"text": "Frogs  sing."}`,
		"b.txt":   "Bats fly.",
	}, corpus.Cutting{Words: 2, Unit: corpus.Files})
	if diff := cmp.Diff([]string{"Owls", "Owls", "2", "Frogs sing.", "b.txt"}, e.Titles); diff != "" {
		t.Error(diff)
	}
}

func TestCuttingLosesNothing(t *testing.T) {
	testenv.Check(t, func(r *rapid.T) {
		pieces := rapid.SliceOf(rapid.SampledFrom([]string{" owl", " Mice", ".", ",", "\n", "\n\n", " 7"})).Draw(r, "pieces")
		files := map[string]string{"a.txt": "Frogs" + strings.Join(pieces, "")}
		whole := cut(t, files, corpus.Cutting{Unit: corpus.Files})
		e := cut(t, files, corpus.Cutting{Words: rapid.IntRange(1, 12).Draw(r, "words"), Unit: corpus.Files})
		if parts := passages(e); strings.Join(parts, " ") != passages(whole)[0] || slices.Contains(parts, "") {
			r.Errorf("%q was cut into %q", passages(whole), parts)
		}
		for _, end := range e.DocumentEnds {
			if !slices.Contains(e.SentenceEnds, end) {
				r.Errorf("a sentence runs over the passage that ends at %d", end)
			}
		}
	})
}
