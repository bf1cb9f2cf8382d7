package realize_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/internal/testenv"

	. "github.com/motjuste/motjuste/core/lang/realize" //nolint:revive,staticcheck // as in clause_test.go
	"github.com/motjuste/motjuste/core/lang/text"
)

func TestVerbGroup(t *testing.T) {
	r := realiser(t)
	for want, verb := range map[string]Verb{
		"goes":                             {Lemma: "go"},
		"does not have":                    {Lemma: "have", Negated: true},
		"didn't put off":                   {Lemma: "put off", Tense: Past, Negated: true, Contracted: true},
		"does go":                          {Lemma: "go", Emphatic: true},
		"never goes":                       {Lemma: "go", Adverb: "never"},
		"is never":                         {Lemma: "be", Adverb: "never"},
		"were not":                         {Lemma: "be", Tense: Past, Negated: true, Agreement: Agreement{Person: Second}},
		"am not going":                     {Lemma: "go", Progressive: true, Negated: true, Contracted: true, Agreement: Agreement{Person: First}},
		"won't go":                         {Lemma: "go", Tense: Future, Negated: true, Contracted: true},
		"cannot go":                        {Lemma: "go", Modal: "can", Negated: true},
		"could go":                         {Lemma: "go", Modal: "can", Tense: Past},
		"had to go":                        {Lemma: "go", Modal: "must", Tense: Past},
		"did not have to go":               {Lemma: "go", Modal: "have to", Tense: Past, Negated: true},
		"will be able to go":               {Lemma: "go", Modal: "can", Tense: Future},
		"must have gone":                   {Lemma: "go", Modal: "must", Tense: Past, Perfect: true},
		"ought not to go":                  {Lemma: "go", Modal: "ought", Negated: true},
		"might not have been being driven": {Lemma: "drive", Modal: "might", Negated: true, Perfect: true, Progressive: true, Passive: true},
		"not to go":                        {Lemma: "go", Form: Infinitive, Negated: true},
		"not having been seen":             {Lemma: "see", Form: Gerund, Negated: true, Perfect: true, Passive: true},
		"don't be fooled":                  {Lemma: "fool", Form: Imperative, Passive: true, Negated: true, Contracted: true},
	} {
		if got := r.VerbGroup(verb); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func verbs() *rapid.Generator[Verb] {
	return rapid.Custom(func(t *rapid.T) Verb {
		flip := func() bool { return rapid.Bool().Draw(t, "flip") }
		return Verb{
			Lemma: "take", Tense: Tense(rapid.IntRange(0, 2).Draw(t, "tense")), Form: Form(rapid.IntRange(0, 5).Draw(t, "form")),
			Modal:   rapid.SampledFrom([]string{"", "", "may", "should", "ought"}).Draw(t, "modal"),
			Perfect: flip(), Progressive: flip(), Passive: flip(), Negated: flip(), Emphatic: flip(), Contracted: flip(),
			Adverb:    rapid.SampledFrom([]string{"", "often"}).Draw(t, "adverb"),
			Agreement: Agreement{Person: Person(rapid.IntRange(0, 2).Draw(t, "person")), Plural: flip()},
		}
	})
}

// tagged tags the words of a verb group of "take".
func tagged(group string, finite bool) (tokens []text.Token) {
	paradigms := map[string]string{
		"be": "be been being is am are was were", "have": "have had having has - - had -",
		"do": "do - - does - - did -", "take": "take taken taking takes - - took -",
	}
	for _, token := range text.Split(group).Sentences[0].Tokens {
		token.XPOS = "MD"
		if strings.Contains(" not n't often ", " "+token.Text+" ") {
			token.XPOS = "RB"
		}
		for lemma, forms := range paradigms {
			for i, form := range strings.Fields(forms) {
				if form == token.Text && (token.Lemma == "" || finite) {
					token.Lemma, token.XPOS = lemma, strings.Fields("VB VBN VBG VBZ VBP VBP VBD VBD")[i]
				}
			}
		}
		if finite && token.XPOS == "VB" {
			token.XPOS = "VBP"
		}
		finite = finite && token.XPOS == "RB"
		tokens = append(tokens, token)
	}
	return tokens
}

func TestReadVerbUndoesVerbGroup(t *testing.T) {
	r := realiser(t)
	testenv.Check(t, func(t *rapid.T) {
		verb := verbs().Draw(t, "verb")
		group := r.VerbGroup(verb)
		read, ok := ReadVerb(tagged(group, verb.Form == Finite))
		if again := r.VerbGroup(read); !ok || again != group || read.Perfect != verb.Perfect || read.Negated != verb.Negated {
			t.Fatalf("%q was read as %+v (%v), which is %q", group, read, ok, again)
		}
	})
}

func TestReadVerbRefuses(t *testing.T) {
	for _, group := range []string{"may", "not", "is take", "has taking", "may often not take", "took taken", "is taken taking"} {
		if verb, ok := ReadVerb(tagged(group, true)); ok {
			t.Errorf("%q was read as %+v", group, verb)
		}
	}
}

func TestPronounsAndPossessives(t *testing.T) {
	if got, ok := Pronoun("Me", Subjective); got != "I" || !ok {
		t.Errorf(`"Me" as a subject is %q`, got)
	}
	if got, ok := Pronoun("US", Subjective); got != "US" || ok {
		t.Errorf("the country became %q", got)
	}
	if got, _ := PronounAgreement("ours"); got != (Agreement{Person: First, Plural: true}) {
		t.Errorf(`"ours" is %+v`, got)
	}
	if got := Possessive("They", true); got != "their" {
		t.Errorf(`"They" as an owner is %q`, got)
	}
}
