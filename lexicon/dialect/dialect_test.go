package dialect

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
	"github.com/motjuste/motjuste/ontology"
)

func TestRespell(t *testing.T) {
	g := New(wordnettest.Open(t))
	for pair := range strings.FieldsSeq(`color/colour discolored/discoloured colorize/colourise neighborhoods/neighbourhoods centering/centring
		maneuverable/manoeuvrable reorganizations/reorganisations analyzing/analysing anesthetize/anaesthetise traveler/traveller unrivaled/unrivalled
		dialing/dialling fulfillment/fulfilment skillfulness/skilfulness defenseless/defenceless gray-haired/grey-haired kilometers/kilometres`) {
		us, gb, _ := strings.Cut(pair, "/")
		for _, word := range []string{us, gb} {
			if gotUS, gotGB := g.Respell(word, US), g.Respell(word, GB); gotUS != us || gotGB != gb {
				t.Errorf("%s is %s and %s, want %s", word, gotUS, gotGB, pair)
			}
		}
	}
	for word := range strings.FieldsSeq(`size prize seize capsize advertise surprised exercise otherwise humorous honorary laboratory
		thermometer parameter compelled installed paralleled compiled carefulness behemoth baluster hour contour acre Harbor`) {
		if us, gb := g.Respell(word, US), g.Respell(word, GB); us != word || gb != word {
			t.Errorf("%s is the same in both, but became %s and %s", word, us, gb)
		}
	}
	for pair := range strings.FieldsSeq("check/cheque tire/tyre meter/metre program/programme practice/practise story/storey") {
		if us, gb, _ := strings.Cut(pair, "/"); g.Respell(gb, US) != us || g.Respell(us, GB) != us {
			t.Errorf("%s holds toward American only", pair)
		}
	}
}

func TestRespellingTwiceChangesNothingMore(t *testing.T) {
	lex := wordnettest.Open(t)
	g := New(lex)
	for _, pos := range ontology.PartsOfSpeech {
		for lemma := range lex.Lemmas(pos) {
			for _, to := range []Dialect{US, GB} {
				if once := g.Respell(lemma, to); once != lemma && g.Respell(once, to) != once {
					t.Errorf("%s became %s and then %s", lemma, once, g.Respell(once, to))
				}
			}
		}
	}
}

func TestRespellKeepsWhatIsBetweenWords(t *testing.T) {
	g := New(wordnettest.Open(t))
	parts := rapid.SampledFrom([]string{"col", "or", "our", "ize", "ise", "l", "ed", "ax", "e", "^", "$", " ", "-", "é", "\xff", "haem", "gram"})
	testenv.Check(t, func(t *rapid.T) {
		phrase := strings.Join(rapid.SliceOf(parts).Draw(t, "parts"), "")
		marks := func(s string) string {
			return strings.Join(strings.FieldsFunc(s, func(r rune) bool { return 'a' <= r && r <= 'z' }), "")
		}
		if got := g.Respell(phrase, rapid.SampledFrom([]Dialect{US, GB}).Draw(t, "to")); marks(got) != marks(phrase) {
			t.Fatalf("%q became %q", phrase, got)
		}
	})
}

func TestSpellingOfAText(t *testing.T) {
	g := New(wordnettest.Open(t))
	for text, want := range map[string]Dialect{"the grey sky": GB, "the gray sky": US, "the blue sky": Any, "organize and realize the colours": GB, "organize it": US} {
		if got := g.Spelling(strings.FieldsSeq(text)); got != want {
			t.Errorf("%q is %q, want %q", text, got, want)
		}
	}
}

func TestDialectGoesBySense(t *testing.T) {
	lex := wordnettest.Open(t)
	g := New(lex)
	for word, gloss := range map[string]string{"flat": "suite of rooms", "lift": "lifting device"} {
		for _, s := range slices.Concat(lex.Senses(word, ontology.Noun), lex.Senses(word, ontology.Verb), lex.Senses(word, ontology.Adjective)) {
			meaning := lex.Ontology().Gloss(lex.Concept(s))
			if british := strings.Contains(meaning, gloss); british != (g.Of(s) == GB) {
				t.Errorf("%s, %q: %q", word, meaning, g.Of(s))
			}
		}
	}
}

func TestListedWordsNeedNoSecondStep(t *testing.T) {
	g := New(wordnettest.Open(t))
	for to, words := range wordsToward() {
		for word, entries := range words {
			for _, e := range entries {
				if e.to == word || g.Respell(e.to, to) != e.to {
					t.Errorf("toward %s, %q gives %q", to, word, e.to)
				}
			}
		}
	}
}
