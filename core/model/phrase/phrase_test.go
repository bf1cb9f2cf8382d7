package phrase_test

import (
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/model/phrase"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/testenv"
)

func saved(t testing.TB, contents string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "rules")
	if err := os.WriteFile(path, []byte(contents), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestRulesSurviveATSVAndAPack(t *testing.T) {
	side := rapid.SampledFrom([]string{"several", "a number of", "like/IN", "'s", "and/or", "-ish", "=x", `"so" ,`, "café/N"})
	note := rapid.SampledFrom([]string{"", "dirt", `He said "no", twice.`, "=SUM(A1)", "a;b"})
	score := rapid.Float64Range(0.01, 1)
	rule := rapid.Custom(func(t *rapid.T) phrase.Rule {
		return phrase.Rule{
			From: side.Draw(t, "from"), To: side.Draw(t, "to"), Score: score.Draw(t, "score"), Reverse: score.Draw(t, "reverse"),
			Formality: float64(rapid.IntRange(-2, 2).Draw(t, "formality")), Method: note.Draw(t, "method"), Example: note.Draw(t, "example"),
			Constraints: rapid.SampledFrom([]string{"", "after=,|NNS before!=not"}).Draw(t, "constraints"),
		}
	})
	path := filepath.Join(t.TempDir(), "rules.pack")
	testenv.Check(t, func(rt *rapid.T) {
		rules := rapid.SliceOfN(rule, 1, 6).Draw(rt, "rules")
		var tsv strings.Builder
		if err := phrase.WriteTSV(&tsv, slices.Values(rules)); err != nil || strings.Contains(tsv.String(), "\t=") {
			rt.Fatalf("wrote %q: %v", tsv.String(), err)
		}
		read, err := phrase.ReadTSV(strings.NewReader(tsv.String()), "rules.tsv")
		if err != nil {
			rt.Fatal(err)
		}
		if err := phrase.Save(path, read, pack.Provenance{}); err != nil {
			rt.Fatal(err)
		}
		table, err := phrase.Open(t.Context(), path)
		if err != nil {
			rt.Fatal(err)
		}
		defer table.Close()
		if got := slices.Collect(table.All()); !slices.Equal(got, rules) {
			rt.Fatalf("got %+v", got)
		}
	})
}

func TestFindGivesEachDirectionThatScores(t *testing.T) {
	table := phrase.New([]phrase.Rule{
		{From: "X write/V Y", To: "X be/V the author of Y", Score: 0.8, Reverse: 0.6, Formality: 1},
		{From: "in order to", To: "to", Score: 0.9},
	})
	entries, _ := table.Find("be the author of")
	want := phrase.Rule{From: "X be/V the author of Y", To: "X write/V Y", Score: 0.6, Reverse: 0.8, Formality: -1}
	if len(entries) != 1 || table.Entry(entries[0]) != want {
		t.Errorf("the reverse rule has the entries %v", entries)
	}
	if entries, opens := table.Find("in order"); len(entries) > 0 || !opens {
		t.Errorf("a beginning has the entries %v, and opens: %v", entries, opens)
	}
	if _, opens := table.Find("to"); opens {
		t.Error("a one-way rule is found backwards")
	}
}

const ppdb = `[VBD] ||| purchased ||| bought ||| PPDB2.0Score=4.6 p(e|f)=0.5 ||| 0-0 ||| Equivalence
[NN] ||| poodle ||| dog ||| PPDB2.0Score=5.2 ||| 0-0 ||| ForwardEntailment
[NN] ||| dog ||| poodle ||| PPDB2.0Score=5.2 ||| 0-0 ||| ReverseEntailment
[JJ] ||| hot ||| cold ||| PPDB2.0Score=4.9 ||| 0-0 ||| Exclusion

[VP] ||| looked after [NP,1] ||| cared for [NP,1] ||| AGigaSim=0.64 p(e|f)=0 p(f|e)=2 ||| 0-0 1-1
[VP] ||| tried to [VP,1] ||| sought to [VP,1] ||| p(e|f)=0 ||| 0-0 1-1
[X] ||| weak ||| feeble ||| PPDB2.0Score=2 ||| 0-0 ||| Equivalence
`

func TestPPDBKeepsOnlyParaphrases(t *testing.T) {
	var zipped bytes.Buffer
	w := gzip.NewWriter(&zipped)
	if _, err := w.Write([]byte(ppdb)); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	want := []phrase.Rule{
		{From: "purchased", To: "bought", Score: 0.9, Constraints: "head=VBD", Method: "ppdb"},
		{From: "poodle", To: "dog", Score: 0.6, Constraints: "head=NN", Method: "ppdb"},
		{From: "looked after X", To: "cared for X", Score: 0.8, Method: "ppdb"},
	}
	for _, contents := range []string{ppdb, zipped.String(), "\ufeff" + strings.ReplaceAll(ppdb, "\n", "\r\n")} {
		if got, skipped, err := phrase.ReadFile(t.Context(), saved(t, contents), 0.5); err != nil || skipped != 4 || !slices.Equal(got, want) {
			t.Errorf("got %+v, skipped %d: %v", got, skipped, err)
		}
	}
}

func TestPPDBInAnotherEncodingIsRefused(t *testing.T) {
	_, _, err := phrase.ReadFile(t.Context(), saved(t, strings.ReplaceAll(ppdb, "dog", "caf\xe9")), 0)
	if err == nil || !strings.Contains(err.Error(), "not UTF-8") {
		t.Error(err)
	}
}

func TestTablesAsUsersSaveThemReadAlike(t *testing.T) {
	want := []phrase.Rule{{From: "a lot of", To: "many", Score: 0.9}}
	for _, contents := range []string{
		"a lot of\tmany\n", "\ufeffFrom,To,Score\r\n\r\na lot of,many,0.9\r\n", "My rules\nParaphrase;Phrase;Score\nmany;a lot of;0,9\n", "from\tto\nA lot  of \tMany\n",
	} {
		if got, _, err := phrase.ReadFile(t.Context(), saved(t, contents), 0); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q gave %+v: %v", contents, got, err)
		}
	}
}

func TestFaultsAreNamedByLine(t *testing.T) {
	for contents, want := range map[string]string{
		"from\tto\nX own/V Y\thave/V Y\n":            "same slots",
		"from\tto\nX\tthe X\n":                       "not a slot",
		"from\tto\tscore\nbig\tlarge\t7\n":           "from 0 to 1",
		"from\tto\tconstraints\nbig\tlarge\tnext=NN": "KEY=VALUE",
		"from\tto\nrun/V\tmanage\n":                  "/V",
		"\n[NN] ||| dog ||| hou":                     "cut short",
		"\n[NN] ||| dog ||| hound ||| p(e|f)=much":   "no number",
	} {
		_, _, err := phrase.ReadFile(t.Context(), saved(t, contents), 0)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "line 2") && !strings.Contains(err.Error(), ":2") {
			t.Errorf("%q gave %v; want line 2 and %q", contents, err, want)
		}
	}
}

func FuzzReadFile(f *testing.F) {
	f.Add(ppdb)
	f.Add("from\tto\tscore\treverse\tconstraints\nX own/V Y\tY belong/V to X\t0.9\t0.8\tafter!=NN|EDGE\n")
	f.Fuzz(func(t *testing.T, contents string) {
		rules, _, _ := phrase.ReadFile(t.Context(), saved(t, contents), 0)
		for r := range phrase.New(rules).All() {
			if err := r.Check(); err != nil {
				t.Errorf("read %+v: %v", r, err)
			}
		}
	})
}

func BenchmarkOpenEveryday(b *testing.B) {
	for b.Loop() {
		if _, err := phrase.OpenEveryday(); err != nil {
			b.Fatal(err)
		}
	}
}
