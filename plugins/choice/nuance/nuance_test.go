package nuance

import (
	"slices"
	"testing"

	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/starter"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/cluster"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/lexicon/style"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

func open(t testing.TB) *chooser {
	t.Helper()
	reader := slot.NewReader(wordnettest.Open(t))
	path, err := starter.Path(t.Context(), testenv.Cache(t), "style", nil)
	if err == nil {
		reader.Style, err = style.Open(path, reader.Lexicon)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = reader.Style.Close() })
	return &chooser{reader, cluster.NewJudge(reader.Lexicon, reader.Style), 1}
}

// alone is a sense's word with no sentence around it.
func alone(lex *lexicon.Lexicon, s lexicon.Sense) sdk.ChoiceItem {
	word, xpos := lex.Lemma(s), inflect.Tags(lex.Ontology().POS(lex.Concept(s)))[0]
	return sdk.ChoiceItem{Document: text.Split(word), Slots: []sdk.Slot{{End: len(word), Lemma: word, XPOS: xpos}}}
}

func TestAskingForAWrittenNotionRaisesItsWord(t *testing.T) {
	c := open(t)
	score := func(item sdk.ChoiceItem, wishes ...style.Wish) float64 {
		results, err := c.Choose(t.Context(), []sdk.ChoiceItem{item}, sdk.Options{Style: wishes})
		if err != nil || results[0].Error != "" {
			t.Fatal(err, results)
		}
		return results[0].Slots[0][0].Score
	}
	for s := range lexicon.Sense(c.Lexicon.Len()) {
		nuance := c.Lexicon.Nuance(s)
		if nuance == nil {
			continue
		}
		i := slices.IndexFunc(nuance.Distinctions, func(d lexicon.Distinction) bool { return d.Manner == lexicon.Implies && d.Frequency == 1 })
		if i < 0 {
			continue
		}
		item := alone(c.Lexicon, c.Lexicon.Cluster(nuance.Core).Members[0])
		item.Slots[0].Concept, item.Slots[0].Among = c.Lexicon.Key(s), []string{c.Lexicon.Lemma(s), "snorvish"}
		notion := nuance.Distinctions[i].What
		if asked, avoided := score(item, style.Wish{Name: style.Imply, Text: notion, Weight: 1}), score(item, style.Wish{Name: style.Avoid, Text: notion, Weight: 1}); asked <= avoided {
			t.Errorf("%s scores %v when %s is asked for, and %v when it is avoided", c.Lexicon.Key(s), asked, notion, avoided)
		}
	}
}

func BenchmarkChoose(b *testing.B) {
	c := open(b)
	var items []sdk.ChoiceItem
	for s := range lexicon.Sense(c.Lexicon.Len()) {
		if c.Lexicon.Count(s) >= 20 {
			items = append(items, alone(c.Lexicon, s))
		}
	}
	for name, wishes := range map[string]style.Wishes{"keep": nil, "imply": {{Name: style.Imply, Text: "anger", Weight: 1}}} {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				if _, err := c.Choose(b.Context(), items[i%len(items):][:1], sdk.Options{N: 10, Style: wishes}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
