package bracket

import (
	"slices"
	"strings"
	"testing"
)

func readAll(source string) (trees []string, err error) {
	for tree, err := range Read(strings.NewReader(source), "t.mrg") {
		if err != nil {
			return trees, err
		}
		trees = append(trees, tree.String())
	}
	return trees, nil
}

func TestRead(t *testing.T) {
	for source, want := range map[string]string{
		"( (S (NP-SBJ-1 (DT The) (NN gate))\n (VP (VBD was) (VP (VBN shut) (NP (-NONE- *-1))))\n (. .)) )": "[[The gate] [was shut]]",
		"(S (NP (-NONE- *)) (VP (VB Pay) (NP (QP ($ $) (CD 1\\/2) (CD million)) (-NONE- *U*))))":           "[Pay [1/2 million]]",
		"(S (NP the old dog) (VP barked))(X (UH Oh) (. !))":                                                "[[the old dog] barked]|[Oh]",
		"\ufeff*x* a notice *x*\r\n\r\n(NP (NN a[1]) (-LRB- -LCB-) (NN b))\r\n":                            "[a-LSB-1-RSB- b]",
		"((the dog) (ate it))\n[[The DOG] [ate :)]]":                                                       "[[the dog] [ate it]]|[[The DOG] [ate :-RRB-]]",
		"(S (. .))": "",
	} {
		if got, err := readAll(source); err != nil || strings.Join(got, "|") != want {
			t.Errorf("%q: got %q, %v; want %q", source, got, err, want)
		}
	}
}

func TestFaultsGiveTheirLine(t *testing.T) {
	for source, want := range map[string]string{
		"(NN a)\n\n(S (NN b)\n(NN c)":             "t.mrg:3: the tree that starts here never ends",
		"(NN a)\n(NN b))":                         `t.mrg:2: ")" is outside any tree`,
		"plain text":                              `t.mrg:1: "plain text" is outside`,
		"\n(NN \xff)":                             "t.mrg:2: ",
		"\n" + strings.Repeat("(S\n", MaxDepth+1): "t.mrg:1002: the tree from line 2 is over 1000 brackets deep",
	} {
		if _, err := readAll(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %q", source, err, want)
		}
	}
}

func TestOverForgivesOnlyPunctuationAndCase(t *testing.T) {
	words := []string{"up", "5", "%", "today"}
	for source, want := range map[string]string{
		`[" [Up [5 %] ,] [-LRB- today -RRB-] .]`: "[[up [5 %]] today]",
		"[up [5 today]]":                         "",
		"[up [5 %] again today]":                 "",
	} {
		tree, _ := Parse(source)
		if got, ok := tree.Over(words); ok != (want != "") || ok && got.String() != want {
			t.Errorf("%s: got %s, %v; want %q", source, got, ok, want)
		}
	}
}

func wellFormed(t interface{ Fatalf(string, ...any) }, tree Tree) {
	for _, s := range tree.Spans {
		if s.Start < 0 || s.End > len(tree.Words) || s.End-s.Start < 2 || slices.ContainsFunc(tree.Spans, s.Crosses) {
			t.Fatalf("%v is out of place in %v", s, tree.Spans)
		}
	}
	if again, ok := Parse(tree.String()); len(tree.Words) > 0 && (!ok || !slices.Equal(again.Spans, tree.Spans) || len(again.Words) != len(tree.Words)) {
		t.Fatalf("%s reads back as %s", tree, again)
	}
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{"( (S (NP (DT a) (NN b)) (VP (VB c) (-NONE- *)) (. .)))", "[[a b] c]\n(a (b c))", "(()) [] )", "(A)(A B"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		for tree, err := range Read(strings.NewReader(source), "fuzz") {
			if err == nil {
				wellFormed(t, tree)
			}
		}
	})
}
