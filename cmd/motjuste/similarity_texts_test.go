package main

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/motjuste/motjuste"
	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/similarity/search"
)

// Only a model of the collection can know these words.
func TestSearchLearnsItsCollectionOnce(t *testing.T) {
	topics := [][]string{strings.Fields("blick dax fep wug zorp tiv"), strings.Fields("glorp niz pilk vonk yeb kwim"), strings.Fields("snerg thrup plim drax murv jick")}
	random := rand.New(rand.NewPCG(1, 2))
	opts := core.SearchOptions{Folder: t.TempDir(), Dimensions: len(topics), Documents: make([]search.Document, 300)}
	for i := range opts.Documents {
		topic := topics[i%len(topics)]
		opts.Documents[i].ID = topic[0]
		for range 12 {
			opts.Documents[i].Text += topic[random.IntN(len(topic))] + " "
		}
	}
	opts.Documents[1].Text += "quoxel"
	opts.Documents[4].Text += "quoxel"
	ask := func() (hits []core.Hits, steps int) {
		bench, err := motjuste.Open(core.Options{Progress: func(core.Progress) { steps++ }})
		if err != nil {
			t.Fatal(err)
		}
		defer bench.Close()
		collection, err := bench.OpenCollection(t.Context(), opts)
		if err != nil {
			t.Fatal(err)
		}
		defer collection.Close()
		if hits, err = collection.Search(t.Context(), []string{"dax", "dax quoxel"}, core.Request{N: 100}); err != nil || len(hits[0].Results[0].Hits) != 100 {
			t.Fatalf("got %+v, %v", hits, err)
		}
		return hits, steps
	}
	first, _ := ask()
	if last := first[0].Results[0].Hits[99]; last.ID != "blick" || strings.Contains(last.Text, "dax") {
		t.Errorf("the topic's documents without the word must be found too; the last hit is %+v", last)
	}
	if best := first[1].Results[0].Hits[0]; !strings.Contains(best.Text, "quoxel") {
		t.Errorf("a rare word was drowned by a common one: %+v", best)
	}
	opts.Documents = nil
	if again, steps := ask(); steps > 0 || !reflect.DeepEqual(first, again) {
		t.Errorf("the saved index took %d steps, or answered otherwise", steps)
	}
}
