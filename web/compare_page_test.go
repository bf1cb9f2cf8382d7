package web_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (p page) expectColumns(want ...string) {
	p.Helper()
	if !eventually(func() bool { return slices.Equal(p.shown(".column h2"), want) }) {
		p.Fatalf("the columns are %q, not %q", p.shown(".column h2"), want)
	}
	p.settle()
}

// compareWith sets the form's controls, by selector, and submits it.
func (p page) compareWith(values map[string]string) {
	p.Helper()
	for selector, value := range values {
		p.set(selector, value)
	}
	p.press("Paraphrase")
	p.settle()
}

func (p page) reloadCompare() {
	p.Helper()
	p.open(evaluate[string](p, `"/" + location.search`))
}

func TestComparePage(t *testing.T) {
	p := browseAt(t, serveWith(t, ""), "/")
	p.expectColumns("blend", "lexical", "syntactic")
	p.expect("mark.word", "massive")
	p.expect("mark.phrase", "many")
	p.expect("mark.structure", "Because")
	p.expect(".time", " ms")
	p.expect(".figures", "fluency ×")
	p.compareWith(nil) // the first times include starting the plugins
	evaluate[bool](p, "!document.activeElement.blur()")
	p.audit("compare")

	// By keyboard: to "huge", open it, and pick a word that needs "an".
	if stops := len(p.shown(`.draft [tabindex="0"]`)); stops != 1 {
		t.Errorf("the source has %d tab stops", stops)
	}
	p.do(chromedp.Focus(`.draft [tabindex="0"]`), chromedp.KeyEvent(strings.Repeat(kb.ArrowRight, 7)+kb.Enter))
	p.expect(".alternatives .nuance", "is more formal")
	p.audit("compare-alternatives")
	immense := slices.Index(p.shown(".alternatives li .prose"), "immense")
	p.do(chromedp.KeyEvent(strings.Repeat(kb.ArrowDown, immense+2) + kb.Enter))
	p.expect(".draft .prose", "because an immense storm")
	p.until(`document.activeElement.textContent === "immense"`)

	// Locking a candidate's word keeps the one that it replaced.
	p.do(chromedp.Click(`.column:first-child li:first-child mark.word [role="button"]`))
	p.press("Lock “huge”")
	p.settle()
	for _, candidate := range p.shown(".candidates .prose") {
		if !strings.Contains(candidate, "huge") {
			t.Errorf("the lock did not hold in %q", candidate)
		}
	}

	p.press("Clone lexical")
	p.set("dialog [name=choice]", "ngram")
	p.press("Apply")
	p.expectColumns("blend", "lexical", "lexical", "syntactic")
	before := p.shown(".prose, .about")
	p.reloadCompare()
	if after := p.shown(".prose, .about"); !slices.Equal(before, after) {
		t.Errorf("the URL turned %q into %q", before, after)
	}
	p.expect(".about", "choice = ngram")
	if len(p.shown(".reasons")) > 0 {
		t.Error("reasons show before they are asked for")
	}
	p.press("Why")
	p.expect(".edits", "a lot of → many")
	p.expect(".reasons summary", "meaning")
	p.press("More options")
	p.audit("compare-clone")
	p.press("Edit clone of lexical")
	p.press("Save")
	p.expectColumns("blend", "lexical", "syntactic", "lexical-2")
	p.press("Close lexical")
	p.expectColumns("blend", "syntactic", "lexical-2")
	p.press("Copy")
	p.until(`/Copied|is selected/.test(document.getElementById("notice").textContent)`)
	p.press("Undo")
	p.expect(".draft .locked", "huge")

	p.do(chromedp.Click(".kinds label:nth-child(2)"))
	p.expectColumns("nitrogen", "moose")
	p.expect(".candidates", "Tom drained the oil from the engine.")
	p.do(chromedp.Click(".kinds label:nth-child(3)"))
	p.expectColumns("fergus")
	p.expect(".candidates", "missed the early ferry")
	p.audit("compare-tree")
}

func TestComparePageHeedsWishesAndKeepsTextAsText(t *testing.T) {
	var sent atomic.Int32
	remote := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		sent.Add(1)
		fmt.Fprint(w, `{"choices": [{"message": {"content": "She bought three cars."}, "finish_reason": "stop"}]}`)
	}))
	defer remote.Close()
	config := fmt.Sprintf("[paraphrase.broken]\ncommand = ['./<i>absent']\n[paraphrase.chat]\nendpoint = %q\nmodel = 'm'", remote.URL)
	p := browseAt(t, serveWith(t, config), "/")

	// A third party's strategy has a column, and its failure leaves the others whole.
	p.expectColumns("blend", "lexical", "syntactic", "broken")
	p.expect(".column .error", "<i>absent")

	far := p.shown(".column:first-child li:first-child mark")
	p.do(chromedp.Focus(`[name="distance"]`), chromedp.KeyEvent(kb.Home))
	p.settle()
	if near := p.shown(".column:first-child li:first-child mark"); len(near) == 0 || len(near) >= len(far) {
		t.Errorf("a short distance took the edits from %q to %q", far, near)
	}
	p.press("Unset distance")

	// Highlights follow byte offsets past accents and emoji.
	const opening = `<img src=x onerror="document.title='run'"> Café 😀: she `
	p.compareWith(map[string]string{"#source": opening + "bought two cars.", "#keep": "car"})
	p.expect(".candidates .prose", opening+"purchased two cars.")
	if marks := p.shown(".column mark"); !slices.Contains(marks, "purchased") || slices.Contains(marks, "automobiles") || len(p.shown("img, i")) > 0 {
		t.Errorf("the marks are %q, with the elements %q", marks, p.shown("img, i"))
	}
	p.compareWith(map[string]string{"#source": "Vrelk snorvish plimt."})
	p.expect(".status", "Nothing was good enough")
	p.compareWith(map[string]string{"#source": "They saw a movie about a gray truck.", `[name="dialect"]`: "gb"})
	p.expect(".candidates", "They saw a film about a grey lorry.")
	p.compareWith(map[string]string{`[name="dialect"]`: "us", `[name="formality"]`: "3"})
	p.expect("mark", "motion picture")
	p.press("More options")
	p.compareWith(map[string]string{`[name="wishes"]`: "loudness=2"})
	p.expect(".column .error", `"loudness=2": give NAME=VALUE`)

	// No URL calls a remote strategy, by any of its names.
	p.open("/?" + url.Values{"text": {"She bought two cars."}, "with": {"chat,paraphrase.chat"}, "clones": {`[{"strategy": "chat"}]`}}.Encode())
	p.press("More strategies")
	p.do(chromedp.Click(`.chip:has([value="phrasal"])`))
	p.expectColumns("chat", "chat", "paraphrase.chat", "phrasal")
	p.expect(".column .badge", "remote")
	if n := sent.Load(); n > 0 {
		t.Errorf("the text was sent %d times unasked", n)
	}
	p.press("Send it to chat")
	p.expect(".rejected .reason", "number")
	p.audit("compare-remote")
}
