package realize_test

import (
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

func TestSpellSpacesTokens(t *testing.T) {
	for tagged, want := range map[string]string{
		"\"_`` we can_MD not pay $ 5_CD , \"_'' she said .":     `"We cannot pay $5," she said.`,
		"it 's the boys '_POS well -_HYPH known and / or bad !": "It's the boys' well-known and/or bad!",
		"ann@example.com (_-LRB- 50 % )_-RRB- wo n't - ever":    "ann@example.com (50%) won't - ever",
	} {
		var tokens []text.Token
		for field := range strings.FieldsSeq(tagged) {
			word, tag, _ := strings.Cut(field, "_")
			tokens = append(tokens, text.Token{Text: word, XPOS: tag})
		}
		got := realize.Spell(tokens)
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		for _, token := range tokens {
			if got[token.Start:token.End] != token.Text {
				t.Errorf("%+v is not in its place in %q", token, got)
			}
		}
	}
}

func TestFormOfALemma(t *testing.T) {
	r := realize.New(inflect.New(wordnettest.Open(t)))
	for _, c := range [][3]string{
		{"be", "VBP", "am"}, {"be", "VBD", "was"}, {"go", "VBN", "gone"}, {"mouse", "NNS", "mice"}, {"of", "IN", "of"},
		{"big", "JJR", "bigger"}, {"bigger", "JJR", "bigger"}, {"good", "JJS", "best"}, {"best", "JJS", "best"}, {"modest", "JJ", "modest"},
		{"later", "RBR", "later"}, {"earlier", "RBR", "earlier"}, {"fewer", "JJR", "fewer"}, {"lower", "JJR", "lower"}, {"latest", "JJS", "latest"},
		{"longer", "RBR", "longer"}, {"older", "JJR", "older"}, {"clever", "JJR", "cleverer"},
	} {
		if got := r.Form(c[0], c[1], realize.Agreement{Person: realize.First}); got != c[2] {
			t.Errorf("%s as %s is %q, want %q", c[0], c[1], got, c[2])
		}
	}
}

func TestShortForms(t *testing.T) {
	for pair, want := range map[string]string{"we will": "'ll", "it has": "'s", "i am": "'m", "they had": "'d", "it would": "", "dogs are": "", "he was": ""} {
		subject, auxiliary, _ := strings.Cut(pair, " ")
		if got, ok := realize.Clitic(subject, auxiliary); ok != (want != "") || ok && got != want {
			t.Errorf("%s: got %q, %v", pair, got, ok)
		}
	}
	for auxiliary, want := range map[string]string{"will": "wo", "can": "ca", "does": "does", "am": "", "may": ""} {
		if got, _ := realize.BeforeNot(auxiliary); got != want {
			t.Errorf("%s: got %q, want %q", auxiliary, got, want)
		}
	}
}
