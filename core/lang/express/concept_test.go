package express

import (
	"strings"
	"testing"

	"github.com/motjuste/motjuste/ontology"
)

func TestAConceptsUsualWordComesFirst(t *testing.T) {
	e := wordFinder(t)
	for label, want := range map[string]string{
		"|sell<cozen|": "verb betray", "car%1:06:00::": "noun car", "auto.n.01": "noun auto",
		"give-up-07": "verb give up", "own-01": "verb own", "beautiful-02": "adjective beautiful", "right-06": "adjective right",
		"thursday": "noun Thursday", "at-last": "adverb at last", "absent-minded": "adjective absent-minded",
		"zorble": "noun zorble", "zorble-01": "verb zorble", "|zorble<thing|": "noun zorble", "covid-19": "noun covid-19",
	} {
		if w := e.conceptWords(label)[0]; w.POS.String()+" "+w.Lemma != want || w.Weight != 0 {
			t.Errorf("%s: got %+v", label, w)
		}
	}
	if named, guessed := e.conceptWords("car.n.01"), e.conceptWords("car"); len(named) < 3 || named[1].Weight >= 0 || len(guessed) != 1 {
		t.Errorf("only a named sense has synonyms, at a cost: got %v and %v", named, guessed)
	}
}

func TestWordsAreDerivedForOtherPartsOfSpeech(t *testing.T) {
	e := wordFinder(t)
	first := func(words []Word) string {
		if len(words) == 0 {
			return "-"
		}
		return words[0].Lemma
	}
	for _, c := range []struct {
		from, to ontology.POS
		pairs    string
	}{
		{ontology.Verb, ontology.Noun, "decide:decision die:death teach:teaching choose:choice"},
		{ontology.Adjective, ontology.Noun, "happy:happiness proud:pride"},
		{ontology.Adjective, ontology.Adverb, "sudden:suddenly gentle:gently basic:basically good:well hard:hard"},
		{ontology.Noun, ontology.Adjective, "pride:proud anger:angry care:careful"},
		{ontology.Noun, ontology.Adverb, "hunger:hungrily zorble:-"},
	} {
		for pair := range strings.FieldsSeq(c.pairs) {
			word, want, _ := strings.Cut(pair, ":")
			if got := first(e.derived(Word{Lemma: word, POS: c.from}, c.to)); got != want {
				t.Errorf("%s as %s: got %s", word, c.to, got)
			}
		}
	}
	for verb, want := range map[string]string{"teach": "teacher", "cook": "cook", "inhabit": "inhabitant", "live": "-", "know": "-"} {
		if got := first(e.agentNouns(verb)); got != want {
			t.Errorf("one who does %s: got %s", verb, got)
		}
	}
}
