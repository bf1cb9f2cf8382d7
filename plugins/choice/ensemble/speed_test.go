package ensemble

import (
	"testing"

	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/inflect"
)

// BenchmarkChoose fills every content word of a treebank, starting with empty caches.
func BenchmarkChoose(b *testing.B) {
	sentences, err := conllu.ReadFiles(b.Context(), nil, testenv.Data(b, "ud-ewt/en_ewt-ud-dev.conllu"))
	if err != nil {
		b.Fatal(err)
	}
	var items []sdk.ChoiceItem
	for _, sentence := range sentences {
		doc := conllu.Document(sentence)
		for _, token := range doc.Tokens() {
			if _, inflects := inflect.POS(token.XPOS); inflects && token.UPOS != "AUX" && token.UPOS != "PROPN" {
				items = append(items, sdk.ChoiceItem{Document: doc, Slots: []sdk.Slot{{Start: token.Start, End: token.End}}})
			}
		}
	}
	c := starterChooser(b)
	for b.Loop() {
		c.words.Purge()
		c.pools.Purge()
		if _, err := c.Choose(b.Context(), items, sdk.Options{N: 10}); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.N*len(items))/b.Elapsed().Seconds(), "slots/s")
}
