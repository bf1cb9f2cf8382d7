package web_test

import (
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/motjuste/motjuste/internal/testenv"
)

// page is the console, open in Chromium.
type page struct {
	*testing.T
	ctx context.Context
}

func browse(t *testing.T) page {
	t.Helper()
	browser := testenv.Program(t, "chromium", "chromium-browser", "google-chrome")
	server := serve(t)
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(browser), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium will not start as root without it
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(t.Context()), 2*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	p := page{t, ctx}
	p.do(chromedp.Navigate(server.URL))
	p.settle()
	return p
}

func (p page) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	if err := chromedp.Do(p.ctx, steps...); err != nil {
		p.Fatal(err)
	}
}

// settle waits until every column has its answer.
func (p page) settle() {
	p.Helper()
	p.do(chromedp.WaitReady(".column"), chromedp.WaitNotPresent(`.column[aria-busy="true"]`))
}

// shown returns the visible text of each element that a selector matches.
func (p page) shown(selector string) []string {
	p.Helper()
	script := fmt.Sprintf(`[...document.querySelectorAll(%q)].filter((e) => e.checkVisibility()).map((e) => e.innerText)`, selector)
	texts, err := chromedp.Run(p.ctx, chromedp.Evaluate[[]string](script))
	if err != nil {
		p.Fatal(err)
	}
	return texts
}

func (p page) expect(selector, part string) {
	p.Helper()
	if got := p.shown(selector); !slices.ContainsFunc(got, func(text string) bool { return strings.Contains(text, part) }) {
		p.Errorf("no %s has %q: %q", selector, part, got)
	}
}

func TestConsoleInChromium(t *testing.T) {
	p := browse(t)

	// It opens on a worked example, where one strategy's failure leaves the others' columns whole.
	if got, want := p.shown(".column h2"), []string{"blend", "phrasal", "syntactic", "nitrogen", "fergus", "moose", "sp", "lexical", "broken"}; !slices.Equal(got, want) {
		t.Fatalf("the columns are %q", got)
	}
	p.expect(".column:nth-child(1) .candidates mark", "enormous")
	p.expect(".column:nth-child(4) .score", ".")
	p.expect(".column:nth-child(3) .time", " ms")
	p.expect(".column:nth-child(9) .error", "<i>absent")

	if open := p.shown("details ul"); len(open) > 0 {
		t.Errorf("reasons show before they are asked for: %q", open)
	}
	p.do(chromedp.Click(".column:nth-child(1) .candidates li:first-child summary"))
	p.expect("details ul", "log odds from the chooser")

	// Moving the knob asks again, and a short distance changes less.
	far := p.shown(".column:nth-child(1) .candidates li:first-child mark")
	p.do(chromedp.Focus("#distance"), chromedp.KeyEvent(kb.Home))
	p.settle()
	p.expect("#distance-shown", "0.05")
	if near := p.shown(".column:nth-child(1) .candidates li:first-child mark"); len(near) == 0 || len(near) >= len(far) {
		t.Errorf("the edits went from %q to %q", far, near)
	}

	// Markup stays text, and highlights follow byte offsets past accents and emoji.
	const opening = `<img src=x onerror="document.title='run'"> Café 😀: she `
	p.do(
		chromedp.SetValue("#text", opening+"bought two cars."),
		chromedp.SendKeys("#keep", "car"),
		chromedp.Click("#strategies label:nth-of-type(3)"),
		chromedp.Click("button"),
	)
	p.settle()
	p.expect(".text", opening+"purchased two cars.")
	p.expect(".edits", "bought → purchased")
	if marks := p.shown("mark"); slices.Contains(marks, "automobiles") || len(p.shown(".column")) != 8 || len(p.shown("img, i")) > 0 {
		t.Errorf("marks %q in the columns %q, with the elements %q", marks, p.shown(".column h2"), p.shown("img, i"))
	}

	p.do(chromedp.SetValue("#text", "It will slow down the growth."), chromedp.SetValue("#count", "20"),
		chromedp.Click("#strategies label:nth-of-type(10)"), chromedp.Click("#strategies label:nth-of-type(11)"), chromedp.Click("button"))
	p.settle()
	p.expect(".rejected .reason", "adds the offensive word")
	p.do(chromedp.SetValue("#text", "Vrelk snorvish plimt."), chromedp.Click("button"))
	p.settle()
	p.expect(".status", "No paraphrase")

	p.do(chromedp.SetValue("#text", "They saw a movie about a gray truck."), chromedp.SetValue(`[name="dialect"]`, "gb"), chromedp.Click("button"))
	p.settle()
	p.expect(".text", "They saw a film about a grey lorry.")
	p.do(chromedp.SetValue(`[name="dialect"]`, "us"), chromedp.SetValue(`[name="formality"]`, "3"), chromedp.Click("button"))
	p.settle()
	p.expect(".edits", "movie → motion picture")
	p.do(chromedp.SendKeys("#wishes", "loudness=2"), chromedp.Click("button"))
	p.settle()
	p.expect(".column .error", `"loudness=2": give NAME=VALUE`)
}
