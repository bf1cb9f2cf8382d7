package conllu_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/lang/conllu"
)

func table(rows ...string) string {
	return strings.ReplaceAll(strings.Join(rows, "\n"), " ", "\t") + "\n"
}

func TestUnorderedLayoutsAgree(t *testing.T) {
	want := conllu.Unordered{Nodes: []conllu.Node{
		{Lemma: "owl", UPOS: "NOUN", Feats: "Number=Plur", Head: 1, Relation: "nsubj"},
		{Lemma: "hoot", UPOS: "VERB", Head: -1, Relation: "root"},
	}}
	for _, source := range []string{
		table("1 owl _ NOUN _ id2=7|Number=Plur|id1=3 2 nsubj _ _", "2 hoot _ VERB _ id1=1 0 root _ _"),
		table("1 _ owl NOUN _ Number=Plur|original_id=1 2 nsubj _ _", "2 _ hoot VERB _ _ 0 root _ _"),
		"\ufeff# text = Owls hoot\r\n" + table("1 Owls owl NOUN _ Number=Plur 2 nsubj _ _\r", "2 hoot hoot VERB _ _ 0 root _ _\r"),
	} {
		got, err := conllu.ParseUnordered(source)
		if err != nil || !reflect.DeepEqual(got, want) || got.Deep() || got.Root() != 1 || got.Nodes[0].Feats.Get("Number") != "Plur" {
			t.Errorf("%q gives %v, %v", source, got, err)
		}
	}
}

func TestTreesGoOnAfterAFault(t *testing.T) {
	deep := table("1 owl _ NOUN _ _ 2 A1 _ _", "2 hoot _ VERB _ _ 0 ROOT _ _")
	file := table("1 a _ X _ _ 0 root _ _", "2 b _ X _ _ 3 dep _ _", "3 c _ X _ _ 2 dep _ _", "", "1 short", "") + deep
	var faults []int
	var last conllu.Source
	for source, err := range conllu.NewReader(strings.NewReader(file), "trees").Trees() {
		if fault, ok := errors.AsType[*conllu.SyntaxError](err); ok {
			faults = append(faults, fault.Line)
		}
		last = source
	}
	if !reflect.DeepEqual(faults, []int{2, 5}) || last.Line != 7 || last.Text != deep || !last.Tree.Deep() {
		t.Errorf("faults on lines %v, then %+v", faults, last)
	}
	for _, source := range []string{"", deep + "\n" + deep} {
		if _, err := conllu.ParseUnordered(source); err == nil {
			t.Errorf("%q passes for one tree", source)
		}
	}
}

func FuzzParseUnordered(f *testing.F) {
	f.Add(table("1 owl _ NOUN _ id1=2 2 A1 _ _", "2 hoot _ VERB _ _ 0 ROOT _ _"))
	f.Fuzz(func(t *testing.T, source string) {
		tree, err := conllu.ParseUnordered(source)
		if err != nil {
			return
		}
		reached, children := []int{tree.Root()}, tree.Children()
		for i := 0; i < len(reached); i++ {
			reached = append(reached, children[reached[i]]...)
		}
		if len(reached) != len(tree.Nodes) {
			t.Errorf("the root reaches %d of %d nodes", len(reached), len(tree.Nodes))
		}
	})
}
