package retell_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/lang/meaning/retell"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

func TestCompose(t *testing.T) {
	r := retell.New(wordnettest.Open(t))
	const twice = "On Monday, we met. On Friday, we parted."
	for name, c := range map[string]struct {
		source, drafts string // one draft for each sentence, divided by "|"
		reworded       []text.Run
		opts           sdk.Options
		want           []string
	}{
		"bytes are kept":       {source: "On Monday, we  didn’t meet.", drafts: "We did not meet on Monday.", want: []string{"We  didn’t meet on Monday."}},
		"a comma is no change": {source: "On Monday we met.", drafts: "On Monday, we met."},
		"a word is lost":       {source: "On Monday, we never met.", drafts: "We met on Monday."},
		"a word is added":      {source: "On Monday, we met.", drafts: "We met again on Monday."},
		"a word is replaced": {
			source: "We saw a big dog.", drafts: "We saw an enormous dog.", reworded: []text.Run{{From: 3, To: 4}}, want: []string{"We saw an enormous dog."},
		},
		"a kept phrase is parted": {source: "We met on Monday.", drafts: "On Monday, we met.", opts: sdk.Options{Keep: []string{"met on"}}},
		"two sentences":           {source: twice, drafts: "We met on Monday.|We parted on Friday.", want: []string{"We met on Monday. We parted on Friday."}},
		"room for one": {
			source: twice, drafts: "We met on Monday.|We parted on Friday.", opts: sdk.Options{MaxEdits: 3}, want: []string{"We met on Monday. On Friday, we parted."},
		},
		"each alone": {
			source: twice, drafts: "We met on Monday.|We parted on Friday.", opts: sdk.Options{Single: true},
			want: []string{"We met on Monday. On Friday, we parted.", "On Monday, we met. We parted on Friday."},
		},
	} {
		doc := text.Split(c.source)
		var drafts [][]retell.Draft
		for i, wording := range strings.Split(c.drafts, "|") {
			drafts = append(drafts, []retell.Draft{{Run: text.Run{To: len(doc.Sentences[i].Tokens) - 1}, Text: wording, Reworded: c.reworded}})
		}
		var got []string
		for _, candidate := range r.Compose(doc, drafts, c.opts) {
			written, err := text.Apply(c.source, candidate.Edits)
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, written)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
