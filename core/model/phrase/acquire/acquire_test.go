package acquire_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/lang/parse"
	"github.com/motjuste/motjuste/core/lang/tag"
	"github.com/motjuste/motjuste/core/model/phrase"
	"github.com/motjuste/motjuste/core/model/phrase/acquire"
	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/core/starter"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/progress"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

var translations = [][2]string{
	{"The baker bought a new oven in March.", "The baker purchased a new oven in March."},
	{"Our neighbours buy their eggs at the farm.", "Our neighbours purchase their eggs at the farm."},
	{"The ferry came back before the storm began.", "The ferry returned before the storm began."},
	{"She poured the hot tea into six cups.", "She poured the cold tea into seven cups."},
	{"Then Maria painted the centre of the door.", "Then Helen paints the center of the door."},
}

func lines(format string) (text string) {
	for i, pair := range translations {
		text += fmt.Sprintf(format, i+1, pair[0], pair[1])
	}
	return text
}

func model[M io.Closer](t *testing.T, name string, open func(path string) (M, error)) M {
	t.Helper()
	path, err := starter.Path(t.Context(), testenv.Cache(t), name, nil)
	if err != nil {
		t.Fatal(err)
	}
	m, err := open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = m.Close() })
	return m
}

func options(t *testing.T, methods ...string) acquire.Options {
	t.Helper()
	lex := wordnettest.Open(t)
	return acquire.Options{
		Lexicon: lex, Parser: model(t, "parser", parse.Open), Relations: model(t, "relation", relation.Open), Methods: methods, MinScore: 0.1,
		Tagger: model(t, "tagger", func(path string) (*tag.Tagger, error) { return tag.Open(path, lex) }),
	}
}

// learn trains on files, given as names and contents in turn.
func learn(t *testing.T, opts acquire.Options, files ...string) ([]phrase.Rule, error) {
	t.Helper()
	folder := t.TempDir()
	for file := range slices.Chunk(files, 2) {
		if err := os.WriteFile(filepath.Join(folder, file[0]), []byte(file[1]), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	in, err := acquire.List([]string{folder})
	if err != nil {
		t.Fatal(err)
	}
	return acquire.Rules(t.Context(), in, opts)
}

func pairs(rules []phrase.Rule) (sides []string) {
	for _, r := range rules {
		sides = append(sides, min(r.From, r.To)+" = "+max(r.From, r.To))
	}
	slices.Sort(sides)
	return sides
}

func TestTranslationsGiveNoAntonymNameNumberInflectionOrSpelling(t *testing.T) {
	for _, method := range []string{acquire.Parallel, acquire.Lattice} {
		rules, err := learn(t, options(t, method), "t.tsv", lines("%d\t%s\t%s\n"))
		if want := []string{"buy/V = purchase/V", "come/V back = return/V"}; err != nil || !slices.Equal(pairs(rules), want) {
			t.Fatalf("%s gave %q, %v; want %q", method, pairs(rules), err, want)
		}
		for _, r := range rules {
			if r.Method != method || r.Check() != nil || !strings.Contains(r.Example, "baker") && !strings.Contains(r.Example, "ferry") {
				t.Errorf("%s gave %+v", method, r)
			}
		}
	}
}

func TestEveryLayoutGivesTheSameRules(t *testing.T) {
	opts := options(t, acquire.Parallel)
	want, err := learn(t, opts, "t.tsv", lines("%[2]s\t%[3]s\n"))
	if err != nil {
		t.Fatal(err)
	}
	for name, files := range map[string][]string{
		"header and labels": {"t.tsv", "id\tFirst draft\tSecond draft\n" + lines("p.%d\t%s\t%s\n")},
		"spreadsheet":       {"T.CSV", "\ufeffMy translations\r\n\r\nA;B\r\n" + lines("\"%[2]s\";%[3]s\r\n;\r\n")},
		"no-break spaces":   {"t.tsv", strings.ReplaceAll(lines("%d\t%s\t%s\n"), " ", "\u00a0")},
		"commas":            {"t.csv", "id,a,b\n" + lines("%d,%s,%s\n")},
		"a file each":       {"a.txt", lines("%[2]s\n"), "b.txt", lines("%[3]s\n")},
		"not aligned":       {"a.txt", "A preface stands here. " + lines("%[2]s "), "b.txt", lines("%[3]s\n")},
		"blocks":            {"a.txt", lines("%[2]s\n%[3]s\n***\n")},
		"titles":            {"a.jsonl", `{"title":"Town","text":"` + lines("%[2]s ") + `"}` + "\n" + `{"title":"town","text":"` + lines("%[3]s ") + `"}`},
	} {
		if got, err := learn(t, opts, files...); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v; want %+v", name, got, err, want)
		}
	}
}

func TestComparableNeedsNoOutsideAppearance(t *testing.T) {
	opts, said := options(t, acquire.Comparable), ""
	opts.Progress = func(e progress.Event) { said += e.Stage }
	rules, err := learn(t, opts,
		"a.txt", "Officials said that big waves hit beaches. Crews quickly repaired roads.",
		"b.txt", "All night large waves broke. Police saw that large waves hit beaches. Crews rapidly repaired wires, and left quickly.")
	if want := []string{"big = large"}; err != nil || !slices.Equal(pairs(rules), want) || rules[0].Constraints != "head=ADJ" {
		t.Fatalf("got %+v, %v; want %q", rules, err, want)
	}
	if !strings.Contains(said, "in one synset") {
		t.Errorf("the overlap with the lexicon is not in %q", said)
	}
}

func TestTablesMerge(t *testing.T) {
	var in acquire.Inputs
	for _, r := range []phrase.Rule{
		{From: "often", To: "frequently", Score: 0.6, Method: "parallel"},
		{From: "frequently", To: "often", Score: 0.9, Reverse: 0.5, Method: "lattice", Example: "rains often"},
	} {
		in.Rules = append(in.Rules, filepath.Join(t.TempDir(), "rules.pack"))
		if err := phrase.Save(in.Rules[len(in.Rules)-1], []phrase.Rule{r}, pack.Provenance{}); err != nil {
			t.Fatal(err)
		}
	}
	got, err := acquire.Rules(t.Context(), in, options(t, acquire.Methods()...))
	want := []phrase.Rule{{From: "often", To: "frequently", Score: 0.6, Reverse: 0.9, Method: "lattice+parallel", Example: "rains often"}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
}

func TestRefusals(t *testing.T) {
	for want, c := range map[string][3]string{
		`no method "pivot"`: {"pivot", "t.tsv", lines("%d\t%s\t%s\n")},
		"t.tsv has no row":  {acquire.Parallel, "t.tsv", lines("%d\t%[2]s\n")},
		"t.tsv:1: the row":  {acquire.Parallel, "t.tsv", strings.Repeat("It rains.\t", 40)},
		"holds rules":       {acquire.Parallel, "t.tsv", "from\tto\tscore\nat once\tright away\t1"},
		"from 0 sentences":  {acquire.Parallel, "a.txt", "It rains."},
		"a.txt:1: the text": {acquire.Parallel, "a.txt", "A caf\xe9 opens."},
	} {
		if _, err := learn(t, options(t, c[0]), c[1], c[2]); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
