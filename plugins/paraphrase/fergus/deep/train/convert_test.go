package train_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/plugins/paraphrase/fergus/deep"
	"github.com/motjuste/motjuste/plugins/paraphrase/fergus/deep/train"
)

func TestConvertKeepsWhatItRemovesAsDecisions(t *testing.T) {
	tree, err := conllu.ParseUnordered(strings.ReplaceAll(`1 The the DET DT Definite=Def 2 det _ _
2 key key NOUN NN Number=Sing 7 nsubj:pass _ _
3 that that PRON WDT PronType=Rel 4 nsubj _ _
4 fits fit VERB VBZ Tense=Pres 2 acl:relcl _ _
5 must must AUX MD _ 7 aux _ _
6 be be AUX VB _ 7 aux:pass _ _
7 kept keep VERB VBN Tense=Past 0 root _ _
8 in in ADP IN _ 9 case _ _
9 oil oil NOUN NN Number=Sing 7 obl _ _
10 ! ! PUNCT . _ 7 punct _ _`, " ", "\t"))
	if err != nil {
		t.Fatal(err)
	}
	lesson := train.Convert(tree)
	var got []string
	for _, n := range lesson.Tree.Nodes {
		got = append(got, fmt.Sprint(n.Lemma, " ", n.Head, " ", n.Relation, " ", n.Feats))
	}
	want := []string{"keep -1 ROOT Tense=Past|Mood=Nec|ClauseType=Exc", "key 0 A2 Number=Sing|Definite=Def", "fit 1 A1INV Tense=Pres", "oil 0 AM Number=Sing"}
	if !slices.Equal(got, want) || !lesson.Tree.Deep() {
		t.Errorf("the tree is %q", got)
	}
	if want := []deep.Choices{
		{deep.Relation: "root", deep.Group: "finite" + deep.Passive, deep.Modal: "must"},
		{deep.Relation: "nsubj:pass"},
		{deep.Relation: "acl:relcl", deep.Group: "finite", deep.Relative: "that nsubj"},
		{deep.Relation: "obl", deep.Preposition: "in"},
	}; !slices.Equal(lesson.Choices, want) {
		t.Errorf("the decisions are %q", lesson.Choices)
	}
}
