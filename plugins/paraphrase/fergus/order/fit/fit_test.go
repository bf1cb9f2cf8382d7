package fit_test

import (
	"reflect"
	"slices"
	"strconv"
	"testing"

	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/plugins/paraphrase/fergus/order"
	"github.com/motjuste/motjuste/plugins/paraphrase/fergus/order/fit"
)

// verbLast is a clause of a language with the order object, subject, verb.
func verbLast(i int) conllu.Unordered {
	return conllu.Unordered{Nodes: []conllu.Node{
		{Lemma: strconv.Itoa(i), XPOS: "NN", Head: 2, Relation: "obj"},
		{Lemma: strconv.Itoa(i + 1), XPOS: "NN", Head: 2, Relation: "nsubj"},
		{Lemma: "see", XPOS: "VBD", Head: -1, Relation: "root"},
	}}
}

func TestItLearnsTheTreebanksOrderRepeatably(t *testing.T) {
	var trees []conllu.Unordered
	for i := range 50 {
		trees = append(trees, verbLast(i))
	}
	var models [2]*order.Model
	for i := range models {
		var err error
		if models[i], err = fit.Model(t.Context(), trees, fit.Options{Epochs: 3, Seed: 7}); err != nil {
			t.Fatal(err)
		}
	}
	if !reflect.DeepEqual(models[0], models[1]) {
		t.Error("one seed gave two models")
	}
	tree, err := order.NewTree(verbLast(900))
	if err != nil {
		t.Fatal(err)
	}
	group := tree.Group(tree.Root())
	scores := models[0].Score(group)
	orders := scores.Best(6, 2, nil)
	for place, item := range orders[0].Items {
		if group.Nodes[item] != place || item > 0 && scores.At(item, 0)[order.AttachesLeft] < 2 || len(orders) > 1 {
			t.Fatalf("got %+v of %v", orders, group.Nodes)
		}
	}
	if _, err := fit.Model(t.Context(), nil, fit.Options{Epochs: 1}); err == nil {
		t.Error("no trees gave a model")
	}
}

func TestRaiseMarks(t *testing.T) {
	// Well , (he) came , and went .
	tree := conllu.Unordered{Nodes: []conllu.Node{
		{Head: 5, Relation: "discourse"}, {Head: 0, Relation: "punct"},
		{Head: 3, Relation: "punct", XPOS: "-LRB-"}, {Head: 5, Relation: "nsubj"}, {Head: 3, Relation: "punct", XPOS: "-RRB-"}, {Head: -1},
		{Head: 8, Relation: "punct"}, {Head: 8, Relation: "cc"}, {Head: 5, Relation: "conj"}, {Head: 8, Relation: "punct"},
	}}
	var heads []int
	for _, node := range fit.RaiseMarks(tree).Nodes {
		heads = append(heads, node.Head)
	}
	if want := []int{5, 5, 3, 5, 3, -1, 8, 8, 5, 5}; !slices.Equal(heads, want) {
		t.Errorf("got %v, want %v", heads, want)
	}
}
