package usage_test

import (
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/lang/tag"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/lang/usage"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/starter"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

func TestAllowed(t *testing.T) {
	lex := wordnettest.Open(t)
	path, err := starter.Path(t.Context(), testenv.Cache(t), "tagger", nil)
	if err != nil {
		t.Fatal(err)
	}
	tagger, err := tag.Open(path, lex)
	if err != nil {
		t.Fatal(err)
	}
	defer tagger.Close()
	for _, c := range []struct {
		text, word string
		allowed    bool
	}{
		{"The plant [died].", "pass away", false},
		{"The plant [died].", "perish", true},
		{"The roses that [died] were red.", "pass away", false},
		{"The plant in the teacher's room has not [died].", "pass away", false},
		{"The man in the car [died].", "pass away", true},
		{"The man who owned the car [died].", "pass away", true},
		{"She [died].", "pass away", true},
		{"Smith [died] Tuesday.", "pass away", true},
		{"She [gave] him the book.", "donate", false},
		{"She [gave] him the book.", "hand", true},
		{"She [gave] the book to him.", "donate", true},
		{"She [gave] money to help them.", "donate", true},
		{"They [killed] the weeds.", "murder", false},
		{"The weeds were [killed].", "murder", false},
		{"The poison [killed] the king.", "murder", true},
		{"He [advised] me to go.", "suggest", false},
		{"It was a daunting [task].", "job", false},
		{"The butter was [rotten].", "rancid", true},
		{"They burned the [rotten] planks.", "rancid", false},
	} {
		before, rest, _ := strings.Cut(c.text, "[")
		word, after, _ := strings.Cut(rest, "]")
		doc := text.Split(before + word + after)
		tagger.Tag(&doc)
		item := sdk.ChoiceItem{Document: doc, Slots: []sdk.Slot{{Start: len(before), End: len(before) + len(word)}}}
		slots, err := slot.NewReader(lex).Slots(item, sdk.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if fit := usage.Read(lex, slots[0]).FitWord(c.word, slots[0].POS); fit.Allowed() != c.allowed {
			t.Errorf("%s in %q: got %+v, want allowed = %v", c.word, c.text, fit, c.allowed)
		}
	}
}
