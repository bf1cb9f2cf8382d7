package conllu_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/lang/text"
)

func TestTreeSurvivesADocument(t *testing.T) {
	sentences, _ := readAll(sample)
	want := text.Parse{Heads: []int{4, 4, 4, 0, 4}, Relations: []string{"nsubj", "aux", "advmod", "root", "punct"}}
	doc := conllu.Document(sentences[0])
	doc.Sentences[0].Parses = []text.Parse{want, {}}
	for _, s := range []conllu.Sentence{sentences[0], conllu.FromDocument(doc)[0]} {
		if got, err := conllu.Tree(s); err != nil || !cmp.Equal(got, want) {
			t.Errorf("got %v, %v", got, err)
		}
	}
}

func TestWhatIsNoTree(t *testing.T) {
	for heads, want := range map[string]string{
		"_ _":     "the HEAD column is blank",
		"0 _":     "word 2 lacks a head",
		"0 0":     "2 words have the head 0",
		"2 1":     "0 words have the head 0",
		"0 2":     "word 2 is its own ancestor",
		"3 0 4 3": "word 3 is its own ancestor",
	} {
		var input strings.Builder
		for i, head := range strings.Fields(heads) {
			input.WriteString(tabbed(fmt.Sprintf("%d w _ _ _ _ %s dep _ _\n", i+1, head)))
		}
		sentences, _ := readAll(input.String())
		if _, err := conllu.Tree(sentences[0]); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", heads, err, want)
		}
	}
}
