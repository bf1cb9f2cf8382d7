package motjuste_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core"
)

// slotCorpus has synonyms, converses, opposites, siblings and jargon in shared slots.
func slotCorpus() string {
	var corpus strings.Builder
	players, places := strings.Fields("Alba Brandt Chen Diallo Eriksen Fuentes Gallo"), []string{"on grass", "in the final", "at home"}
	for i, noun := range strings.Fields("soup tea room water night bath") {
		for j, verb := range []string{"defeated", "beat", "got the better of", "easily beat", "outlasted"} {
			fmt.Fprintf(&corpus, "%s %s %s %s.\n", players[i], verb, players[i+1], places[(i+j)%3])
		}
		fmt.Fprintf(&corpus, "%s lost to %s %s.\n", players[i+1], players[i], places[i%3])
		for _, words := range [][3]string{{"hot", "cat", "gizmotron"}, {"cold", "dog", "ultrawidget"}} {
			fmt.Fprintf(&corpus, "The %s was very %s today.\nMy %s saw the %[1]s.\nWe need a new %[4]s for the %[1]s.\n", noun, words[0], words[1], words[2])
		}
	}
	return corpus.String()
}

// remembering returns a workbench whose strategies "tested" and "pure" remember a corpus.
func remembering(t *testing.T, corpus string) *core.Workbench {
	t.Helper()
	dir := t.TempDir()
	training := core.Training{Corpus: []string{filepath.Join(dir, "reports.txt")}, Out: filepath.Join(dir, "reports.pack")}
	if err := os.WriteFile(training.Corpus[0], []byte(corpus), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := open(t, "").TrainStrategy(t.Context(), "paraphrase.sp", training, nil); err != nil {
		t.Fatal(err)
	}
	return open(t, fmt.Sprintf("[paraphrase.tested]\nplugin = 'sp'\nmemory = %q\n[paraphrase.pure]\nplugin = 'sp'\nmemory = %[1]q\nvet = false\n"+
		"[paraphrase.combined]\nplugin = 'blend'\nstrategies = ['tested']\n", training.Out))
}

func TestSlotsOfAUsersCorpus(t *testing.T) {
	bench := remembering(t, slotCorpus())
	checkPhrases(t, bench, [][2]string{
		{"Novak defeated Ortiz in Rome.", "Novak got the better of Ortiz in Rome."},
		{"Novak got the better of Ortiz.", "Novak outlasted Ortiz."},
		{"She defeats  him every year.", "She gets the better of  him every year."},
		{"Defeating Ortiz is hard.", "Beating Ortiz is hard."},
		{"Ortiz was outlasted by Novak.", "Ortiz was beaten by Novak."},
		{"They sold a gizmotron for scrap.", "They sold an ultrawidget for scrap."},
		{"Brandt lost to Alba.", ""},
		{"My heart beat fast.", ""},
		{"The soup was very hot today.", ""},
		{"My cat saw the tea.", ""},
	})
	ask := func(strategy, source string, req core.Request) []string {
		req.With, req.N = []string{strategy}, 20
		return texts(t, paraphrase(t, bench, source, req))
	}
	for _, got := range slices.Concat(ask("tested", "Alba easily beat Brandt.", core.Request{}), ask("tested", "Alba defeated Brandt.", core.Request{})) {
		if !strings.HasPrefix(got, "Alba easily ") && !slices.Contains([]string{"Alba beat Brandt.", "Alba outlasted Brandt.", "Alba got the better of Brandt."}, got) {
			t.Errorf("%q changes the meaning", got)
		}
	}
	if got := ask("pure", "My cat saw the tea.", core.Request{MaxEdits: 1}); !slices.Contains(got, "My dog saw the tea.") {
		t.Errorf("the pure model gives %q", got)
	}

	if got := ask("combined", "They sold a gizmotron for scrap.", core.Request{}); !slices.Contains(got, "They sold an ultrawidget for scrap.") {
		t.Errorf("of its single changes, blend makes %q", got)
	}

	const two = "Novak defeated Ortiz. Ortiz outlasted Perez."
	for _, strategy := range []string{"tested", "pure"} {
		for _, req := range []core.Request{{Keep: []string{"defeat", "outlast"}}, {Style: "dialect=gb"}} {
			req.With = []string{strategy}
			if result := paraphrase(t, bench, two, req)[0]; len(result.Candidates)+len(result.Rejected) > 0 {
				t.Errorf("%+v gives %+v", req, result)
			}
		}
	}
	limited := paraphrase(t, bench, two, core.Request{With: []string{"tested"}, MaxEdits: 1})[0]
	if len(limited.Candidates) == 0 || len(limited.Rejected) > 0 {
		t.Errorf("one edit gives %+v", limited)
	}
	if first, again := ask("tested", two, core.Request{Seed: 7}), ask("tested", two, core.Request{Seed: 7}); !slices.Equal(first, again) {
		t.Errorf("one seed gives %q and %q", first, again)
	}
	explained, err := json.Marshal(paraphrase(t, bench, two, core.Request{With: []string{"tested"}, Explain: true}))
	if err != nil || !strings.Contains(string(explained), " [got the better of] ") {
		t.Errorf("no remembered sentence is in %s (%v)", explained, err)
	}
}

// With every player on both sides of every verb, the slots cannot tell winning from losing.
func TestSlotsThatOppositesShare(t *testing.T) {
	var corpus strings.Builder
	for _, pair := range [][2]string{{"Alba", "Brandt"}, {"Chen", "Diallo"}, {"Eriksen", "Fuentes"}, {"Gallo", "Haddad"}} {
		for _, verb := range []string{"defeated", "got the better of", "saw off", "lost to", "fell to"} {
			fmt.Fprintf(&corpus, "%s %s %s.\n", pair[0], verb, pair[1])
		}
	}
	bench, wins := remembering(t, corpus.String()), []string{"Novak defeated Ortiz.", "Novak got the better of Ortiz.", "Novak saw off Ortiz."}
	for _, source := range wins[:2] {
		got := append(texts(t, paraphrase(t, bench, source, core.Request{With: []string{"tested"}})), source)
		if slices.Sort(got); !slices.Equal(got, wins) {
			t.Errorf("%q gives %q", source, got)
		}
	}
}

func TestSlotsOfWordNetsExamples(t *testing.T) {
	bench, req := open(t, ""), core.Request{With: []string{"sp"}}
	if got := texts(t, paraphrase(t, bench, "It was a huge loss.", req)); !slices.Contains(got, "It was an enormous loss.") {
		t.Errorf("got %q", got)
	}
	const source, formal = "He is trying to explain.", "He is attempting to explain."
	plain := texts(t, paraphrase(t, bench, source, req))
	req.Style = "formality=-2"
	if casual := texts(t, paraphrase(t, bench, source, req)); !slices.Contains(plain, formal) || slices.Contains(casual, formal) {
		t.Errorf("got %q, and for a casual style %q", plain, casual)
	}
}

func BenchmarkParaphraseBySlots(b *testing.B) {
	sentences, bench := longSentences(b), open(b, "")
	for b.Loop() {
		if _, err := bench.Paraphrase(b.Context(), sentences, core.Request{With: []string{"sp"}}); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.N*len(sentences))/b.Elapsed().Seconds(), "sentences/s")
}
