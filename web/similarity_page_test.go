package web_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// enterInTab sets a field of the open tab.
func enterInTab(p page, name, value string) {
	p.Helper()
	evaluate[string](p, fmt.Sprintf(`document.querySelector('[role=tabpanel]:not([hidden]) [name=%s]').value = %q`, name, value))
}

func TestSimilarityToolsOpenOnExamples(t *testing.T) {
	p := browse(t, "/similarity")
	p.expect(".ranking li:has(.badge.good)", "automobile")
	p.audit("similarity-neighbours")
	p.press("bus")
	p.expect("button.word", "tram")
	p.until(`location.search === "?neighbours.word=bus"`)

	for _, tab := range []struct{ title, selector, text string }{
		{"Matrix", "td.unknown", "?"},
		{"Map", ".map text", "violin"},
		{"Sorting", "#panel-sorting text", "badger"},
		{"Coherence", "tr:has(.badge)", "Banks raised"},
		{"Cloze", "li:has(.badge)", "sails"},
		{"Grading", "#panel-grading .meter", "5.0"},
		{"Search", ".hits li", "prescribed medicine"},
	} {
		p.press(tab.title)
		p.expect(tab.selector, tab.text)
		if errors := p.shown(".error"); len(errors) > 0 {
			t.Errorf("%s: %q", tab.title, errors)
		}
		p.audit("similarity-" + strings.ToLower(tab.title))
	}

	p.press("Map")
	var crowd []string
	for i := range 60 { // all alike but for a number, so that the points coincide
		crowd = append(crowd, fmt.Sprintf("<b>%s</b> %d", []string{"dog", "ship", "bread"}[i%3], i))
	}
	enterInTab(p, "words", strings.Join(crowd, "\n"))
	p.press("Draw the map")
	p.expect(".map text", "<b>bread</b> 59")
	if overlaps := evaluate[int](p, `((boxes) => boxes.filter((a) => boxes.some((b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom)).length)(
		[...document.querySelectorAll(".map text")].map((label) => label.getBoundingClientRect()))`); overlaps > 0 {
		t.Errorf("%d labels overlap", overlaps)
	}
}

func TestACollectionBecomesAStrategyInThePage(t *testing.T) {
	p := browse(t, "/similarity?neighbours.word=jury&neighbours.with=lsa")
	p.press("Your collections")
	p.press("Add collection")
	p.expect(".collections", "24 documents")
	enterInTab(p, "name", "tiny")
	file := filepath.Join(t.TempDir(), "mine.txt")
	if err := os.WriteFile(file, []byte("<img src=x> and =SUM(A1) stay text."), 0o600); err != nil {
		t.Fatal(err)
	}
	p.do(chromedp.SetUploadFiles("input[type=file]", []string{file}))
	p.press("Add collection")
	p.expect(".collections", "too small")
	p.press("Build a space from notes")
	p.expect(".collections .badge", "lsa-notes")
	p.audit("similarity-collections")

	p.press("Neighbours")
	evaluate[bool](p, `document.querySelector("[value=lsa-notes]").click(), true`)
	p.expect(".results section:last-child h2", "lsa-notes")
	p.expect(".results section:last-child", "judge")

	p.open("/similarity?tab=search&search.collection=tiny&search.query=text")
	p.expect(".hits", "<img src=x> and =SUM(A1)")
	p.press("Your collections")
	p.press("Delete notes")
	p.confirm()
	p.expect("#notice", "notes was deleted")
	p.until(`!document.querySelector("[value=lsa-notes]")`)
}
