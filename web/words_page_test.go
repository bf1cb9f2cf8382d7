package web_test

import (
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestWordsPageLooksUp(t *testing.T) {
	p := browse(t, "/words")
	p.expect("#near li", "stupidity")
	p.expect("#style tr", "formality")
	p.press("Compare with blunder")
	p.expect("#contrast li", "stupidity")
	if focused := evaluate[string](p, "document.activeElement.id"); focused != "contrast" {
		t.Errorf("the focus is on %q", focused)
	}
	p.audit("words")

	p.set("#word", "Puppies")
	p.set("#against", "")
	p.press("Look up")
	p.expect(`[aria-label="Hyponymy"] li`, "not a kind")
	p.press("dog")
	p.expect(`[aria-label="Taxonomy"] .self`, "basic level")
	if below := p.shown("#hierarchies .below"); !strings.Contains(below[0], "puppy") || strings.Contains(below[1], "puppy") {
		t.Errorf("a puppy is a dog, and no kind of dog: %q", below)
	}
	p.screenshot("words-dog")
	evaluate[bool](p, "history.back(), true")
	p.expect("#headword", "puppy")

	p.press("Never")
	p.expect(`.marks [aria-pressed="true"]`, "Never")
	p.open("/words?word=<b>snorvish")
	p.expect("#headword", "<b>snorvish")
	p.expect(".card", "does not have this word")
	p.press("Your glossary")
	p.expect("#terms tr", "puppy\tnever")
}

func TestWordsPageKeepsAGlossary(t *testing.T) {
	p := browse(t, "/words?tab=glossary")
	p.expect("#terms", "No terms yet")
	p.screenshot("glossary-empty")
	p.set("#term", "motorcar")
	p.set("#synonyms", "car")
	p.press("Add")
	p.expect("#terms tr", "in place of car")
	if _, answer := call(t, p.server, "/api/paraphrase", `{"text": "She sold two cars.", "n": 1}`, nil); !strings.Contains(answer, `two motorcars.","score"`) {
		t.Errorf("the term is not obeyed: %s", answer)
	}

	importFile := func(content string) {
		path := filepath.Join(t.TempDir(), "terms.csv")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		p.settle()
		p.do(chromedp.SetUploadFiles("#import", []string{path}))
	}
	importFile("term,rule\nfine,keep\nwrong,sometimes\n")
	p.expect(".error", `terms.csv:3: "wrong" has the rule "sometimes"`)
	importFile("\ufeffHouse style\r\nTERM;Rule;Synonyms;Note\r\nutilize;NEVER;use;<img src=x onerror=alert(1)>\r\n=SUM(A1);keep;;\r\n")
	p.expect("#terms tr", "<img src=x")
	p.expect("h2", "3 terms")
	p.press("Edit utilize")
	p.audit("glossary")
	p.set("#term", "utilise")
	p.press("Save")
	p.expect("#terms tr", "utilise\tnever\tsay instead use")
	p.press("Delete motorcar")
	p.confirm()
	p.expect("h2", "2 terms")
	want := "\ufeffterm,rule,synonyms,note\n'=SUM(A1),keep,,\nutilise,never,use,<img src=x onerror=alert(1)>\n"
	if _, exported := call(t, p.server, "/api/glossary/export", "", nil); exported != want {
		t.Errorf("exported %q", exported)
	}
}

func TestEditingATermKeepsMarksWithinItsSynonyms(t *testing.T) {
	p := browse(t, "/words?tab=glossary")
	p.expect("#terms", "No terms yet")
	for term, c := range map[string]struct{ typed, saved string }{
		"gist":    {`tl\;dr, summary`, `["tl;dr","summary"]`},
		"apology": {`sorry, no; tl\;dw`, `["sorry, no","tl;dw"]`},
		"refusal": {`no, thanks;`, `["no, thanks"]`},
	} {
		p.set("#term", term)
		p.set("#synonyms", c.typed)
		p.press("Add")
		p.press("Edit " + term)
		p.settle()
		p.set("#note", "edited "+term)
		p.press("Save")
		p.expect("#terms tr", "edited "+term)
		p.settle()
		if _, saved := call(t, p.server, "/api/glossary", "", nil); !strings.Contains(saved, `"synonyms":`+c.saved+`,"note":"edited `+term) {
			t.Errorf("%s became %s", c.typed, saved)
		}
	}
}

func TestGlossaryAPILosesNothing(t *testing.T) {
	server := serve(t)
	words := []string{"alpha", "beta", "gamma", "delta"}
	var saves sync.WaitGroup
	for _, word := range words {
		saves.Go(func() { call(t, server, "/api/glossary/term", fmt.Sprintf(`{"text": %q}`, word), nil) })
	}
	saves.Wait()
	table := base64.StdEncoding.EncodeToString([]byte("term,synonyms\nfine,good\npushie,bicycle%1:99:00::\n"))
	for _, c := range []struct {
		path, body string
		status     int
		answer     string
	}{
		{"/api/glossary/import", `{"name": "a.csv", "content": "` + table + `"}`, 400, `nothing was saved: unknown sense key`},
		{"/api/glossary/term", `{"text": " ", "was": "alpha"}`, 400, "the term is empty"},
		{"/api/glossary/term", `{"text": "` + strings.Repeat("a", 101) + `"}`, 400, "limit of 100"},
		{"/api/glossary/term", `{"text": "a", "note": "\u0000"}`, 400, "control character"},
		{"DELETE /api/glossary/term?text=omega", "", 404, "omega"},
		{"/api/word/hierarchies?sense=nope", "", 404, "nope"},
	} {
		if status, answer := call(t, server, c.path, c.body, nil); status != c.status || !strings.Contains(answer, c.answer) {
			t.Errorf("%s: %d %s", c.path, status, answer)
		}
	}
	_, saved := call(t, server, "/api/glossary", "", nil)
	if strings.Count(saved, `"keep"`) != len(words) || strings.Contains(saved, "fine") || slices.ContainsFunc(words, func(w string) bool { return !strings.Contains(saved, w) }) {
		t.Errorf("the glossary is %s", saved)
	}
	if _, left := call(t, server, "DELETE /api/glossary", "", nil); left != `{"terms":[]}` {
		t.Errorf("left %s", left)
	}
}
