package penman_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/lang/penman"
)

func parse(t rapid.TB, source string) *penman.Graph {
	t.Helper()
	g, err := penman.Parse(source)
	if err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	return g
}

func TestNotationsAreRead(t *testing.T) {
	for source, want := range map[string]string{
		"(a/ask-01:ARG0(i/i):ARG2 i)":                                   "(a / ask-01 :ARG0 (i / i) :ARG2 i)",
		"(A / |have the quality| :AGENT I :POLARITY NEGATIVE)":          "(A / |have the quality| :agent I :polarity NEGATIVE)",
		`(s / say-01~e.2 :ARG1~e.3,4 "a \"b\" \\ (c) #d"~5 :mod -~e.1)`: `(s / say-01 :ARG1 "a \"b\" \\ (c) #d" :mod -)`,
		"(d / dog%1:05:00:: :mod (b / big%3:00:01::) :time 16:30)":      "(d / dog%1:05:00:: :mod (b / big%3:00:01::) :time 16:30)",
		"\ufeff(n / name\u00a0:op1 “Le Havre” # a port\r\n :op2 x)\r\n": `(n / name :op1 "Le Havre" :op2 x)`,
		`(n / name :op1 "the “Tern”" :op2 "n" :op3"C:\new")`:            `(n / name :op1 "the “Tern”" :op2 "n" :op3 "C:\\new")`,
	} {
		if got := parse(t, source).String(); got != want {
			t.Errorf("%s: got %s", source, got)
		}
	}
}

func TestVariablesReferForwardsBackwardsAndInCycles(t *testing.T) {
	g := parse(t, "(w / want-01 :ARG0 i\n  :ARG1 (g / go-02 :ARG0 (i / i :ARG0-of w) :quant 2))")
	at := func(line, column int) penman.Position { return penman.Position{Line: line, Column: column} }
	want := []penman.Node{
		{Var: "w", Concept: "want-01", Pos: at(1, 1), Edges: []penman.Edge{{Role: "arg0", To: 2, Reference: true, Pos: at(1, 14)}, {Role: "arg1", To: 1, Pos: at(2, 3)}}},
		{Var: "g", Concept: "go-02", Pos: at(2, 9), Edges: []penman.Edge{{Role: "arg0", To: 2, Pos: at(2, 20)}, {Role: "quant", To: 3, Pos: at(2, 45)}}},
		{Var: "i", Concept: "i", Pos: at(2, 26), Edges: []penman.Edge{{Role: "arg0-of", To: 0, Reference: true, Pos: at(2, 33)}}},
		{Kind: penman.Symbol, Concept: "2", Pos: at(2, 52)},
	}
	if !reflect.DeepEqual(g.Nodes, want) {
		t.Errorf("got %+v", g.Nodes)
	}
}

func TestTheArticleIsNoVariable(t *testing.T) {
	for _, source := range []string{"(a / ant :determiner a)", "(b / bee :determiner a)"} {
		if g := parse(t, source); g.Value(0, "determiner") != "a" || g.String() != source {
			t.Errorf("%s: got %+v", source, g.Nodes)
		}
	}
}

func TestRolesAndOperands(t *testing.T) {
	for role, inverse := range map[string]string{"arg0": "arg0-of", "consist-of": "consist-of-of", "prep-out-of": "prep-out-of-of"} {
		if base, _ := penman.Base(inverse); base != role {
			t.Errorf("%s inverts %s, not %s", inverse, base, role)
		}
		if _, inverted := penman.Base(role); inverted {
			t.Errorf("%s is taken for an inverse", role)
		}
	}
	g := parse(t, "(a / and :op10 z1 :op2 8 :opinion 9 :op1 7)")
	if got := g.Nodes[0].Operands(); !slices.Equal(got, []int{4, 2, 1}) || g.Value(0, "opinion") != "9" {
		t.Errorf("operands %v", got)
	}
}

func TestCommentsHoldFields(t *testing.T) {
	g := parse(t, "# a note ::not a field\n# ::id a.1 ::date 2020-01-02T03:04 ::preferred\n# ::snt Use ::1 here .\n(u / use-01)")
	want := []penman.Field{{Key: "id", Value: "a.1"}, {Key: "date", Value: "2020-01-02T03:04"}, {Key: "preferred", Value: ""}, {Key: "snt", Value: "Use ::1 here ."}}
	if !slices.Equal(g.Meta, want) || g.Field("id") != "a.1" {
		t.Errorf("got %q", g.Meta)
	}
}

func TestFaultsAreRefusedWithTheirPlace(t *testing.T) {
	var deep strings.Builder
	for i := range penman.MaxDepth + 1 {
		fmt.Fprintf(&deep, "(v%d / very :mod\n", i)
	}
	for _, c := range []struct{ source, want string }{
		{`(r / row-01 :ARG0 (n / name :op1 "Ida))`, "line 1, column 34: the string that opens here is never closed"},
		{"(n / name\n :op1 \"Ida\n :op2 \"May\")", "line 2, column 7: the string that opens here is never closed"},
		{`(n / name :op1 "Ida :op2 "May")`, "line 1, column 16: the string that opens here runs into"},
		{`(n / name :op1 Ida")`, "line 1, column 19: a stray quotation mark"},
		{"(r / row-01 :ARG0 (é / elf)) :time (n / now))", `line 1, column 30: ":time" comes after the graph's closing bracket`},
		{"(r / row-01\r :ARG0 (e / elf))\r :time (n / now))", `line 3, column 2: ":time" comes after`},
		{"(r / row-01 :ARG0 (e / elf)", "line 1, column 1: the bracket that opens here is never closed"},
		{"(r / row-01 :ARG0 :ARG1 (b / boat))", `line 1, column 13: the role ":ARG0" has no value`},
		{"(r / row-01 :ARG0 e2)", `line 1, column 19: no node has the variable "e2"`},
		{"(r / row-01 :ARG0 (r / rat))", `line 1, column 20: the variable "r" already stands for the node at line 1, column 1`},
		{"(r / row-01 (b / boat))", "line 1, column 13: expected a role"},
		{"(r row-01)", `line 1, column 4: expected "/"`},
		{"(r / )", "line 1, column 6: expected a concept"},
		{"(r / |row)", "line 1, column 6: the concept that opens here is never closed"},
		{"(r / row : x)", "line 1, column 10: a colon without"},
		{"(c / caf\xe9)", "line 1, column 9: this is not UTF-8"},
		{"Row the boat.", `line 1, column 1: expected "("`},
		{"", "found the end of the graph"},
		{deep.String(), "line 101, column 1: the graph is nested deeper than the limit of 100"},
		{"(a / and" + strings.Repeat(" :mod 1", penman.MaxNodes) + ")", "more nodes than the limit"},
		{"(a / and" + strings.Repeat(" :mod a", penman.MaxEdges+1) + ")", "more roles than the limit"},
		{strings.Repeat("(", penman.MaxBytes+1), "longer than the limit"},
	} {
		g, err := penman.Parse(c.source)
		if _, placed := errors.AsType[*penman.Error](err); g != nil || !placed || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.60q: got %v, want %s", c.source, err, c.want)
		}
	}
}

// triples describes a graph whatever the order of its nodes.
func triples(g *penman.Graph) (all []string) {
	for _, n := range g.Nodes {
		if !n.Constant() {
			all = append(all, n.Var+" / "+n.Concept)
		}
		for i, e := range n.Edges {
			all = append(all, fmt.Sprintf("%s %d %s %s %q", n.Var, i, e.Role, g.Nodes[e.To].Var, g.Nodes[e.To].Concept))
		}
	}
	slices.Sort(all)
	return all
}

func TestABuiltGraphIsReadBackAsItWas(t *testing.T) {
	label := rapid.StringMatching(`[a-c1"\\():/|~#%“é-][a-c1 "\\():/|~#%”.-]{0,5}`)
	role := rapid.SampledFrom([]string{":ARG0", "arg1-of", "mod", "op1", "consist-of"})
	rapid.Check(t, func(t *rapid.T) {
		g := &penman.Graph{}
		instances := []int{g.Add(label.Draw(t, "root"))}
		for range rapid.IntRange(0, 15).Draw(t, "edges") {
			from := rapid.SampledFrom(instances).Draw(t, "from")
			switch kind := penman.Kind(rapid.IntRange(0, 3).Draw(t, "kind")); kind {
			case penman.Instance:
				instances = append(instances, g.Add(label.Draw(t, "concept")))
				g.Link(from, role.Draw(t, "role"), instances[len(instances)-1])
			case penman.Symbol, penman.Quoted:
				g.Set(from, role.Draw(t, "role"), kind, label.Draw(t, "value"))
			default:
				g.Link(from, role.Draw(t, "role"), rapid.SampledFrom(instances).Draw(t, "to"))
			}
		}
		if got := triples(parse(t, g.Clone().String())); !slices.Equal(got, triples(g)) {
			t.Fatalf("%s is read as %q", g, got)
		}
	})
}

func FuzzParse(f *testing.F) {
	f.Add("# ::id 1 ::x\n(w / want-01~e.1 :ARG0 b :ARG1 (g / |go<move| :ARG0 (b / boy%1:18:00::) :op1 \"a\\\"\" :polarity -))")
	f.Add("(a / b :c “d”))\n\n(e / f :g 1/2")
	f.Fuzz(func(t *testing.T, source string) {
		for entry, err := range penman.Read(strings.NewReader(source), "fuzz") {
			if (err == nil) == (entry.Graph == nil) {
				t.Fatalf("graph %v with error %v", entry.Graph, err)
			}
		}
		g, err := penman.Parse(source)
		if err != nil {
			if fault, ok := errors.AsType[*penman.Error](err); !ok || fault.Line < 1 || fault.Column < 1 {
				t.Fatalf("no position in %v", err)
			}
			return
		}
		if again := parse(t, g.String()); !slices.Equal(triples(again), triples(g)) {
			t.Fatalf("%s became %s", g, again)
		}
	})
}

func TestAnySpaceEndsACommentsKey(t *testing.T) {
	want := []penman.Field{{Key: "snt", Value: "Use a ::b."}}
	for _, space := range []string{" ", "\t", "\u00a0"} {
		if got := parse(t, "#"+space+"::snt"+space+"Use a ::b.\n(u / use-01)").Meta; !slices.Equal(got, want) {
			t.Errorf("%q: %+v", space, got)
		}
	}
}
