package web_test

import (
	"context"
	"fmt"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/motjuste/motjuste/internal/testenv"
)

// page is the console, open in Chromium.
type page struct {
	testing.TB
	ctx    context.Context
	server *httptest.Server
}

// watchFaults keeps what a user would not be told of.
const watchFaults = `window.faults = [];
addEventListener("error", (e) => faults.push(e.message ?? "cannot load " + (e.target.src ?? e.target.href)), true);
addEventListener("unhandledrejection", (e) => faults.push(String(e.reason)));
addEventListener("securitypolicyviolation", (e) => faults.push("refused by " + e.violatedDirective));`

// browse opens a path of a new console.
func browse(t *testing.T, path string) page {
	t.Helper()
	return browseAt(t, serve(t), path)
}

// chromium starts a browser, and returns the context of its tab.
func chromium(t testing.TB) context.Context {
	t.Helper()
	browser := testenv.Program(t, "chromium", "chromium-browser", "google-chrome")
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(browser), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.WSURLReadTimeout(time.Minute))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium will not start as root without it
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(t.Context()), 3*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	return ctx
}

func browseAt(t testing.TB, server *httptest.Server, path string) page {
	t.Helper()
	p := page{t, chromium(t), server}
	p.do(chromedp.EmulateViewport(1360, 900))
	command(p, cdppage.AddScriptToEvaluateOnNewDocument, cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: watchFaults})
	p.open(path)
	return p
}

func command[P, R any](p page, name cdp.Command[P, R], params P) {
	p.Helper()
	if _, err := chromedp.Call(p.ctx, name, params); err != nil {
		p.Fatal(err)
	}
}

func (p page) open(path string) {
	p.Helper()
	p.do(chromedp.Navigate(p.server.URL + path))
	p.until(`document.querySelector("main").children.length > 2`)
	p.settle()
}

func (p page) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	if err := chromedp.Do(p.ctx, steps...); err != nil {
		p.Fatal(err)
	}
}

// evaluate returns the value of a script, awaiting it if it is a promise.
func evaluate[T any](p page, script string) T {
	p.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	if err != nil {
		p.Fatalf("%.200s: %v", script, err)
	}
	return value
}

func eventually(holds func() bool) bool {
	for deadline := time.Now().Add(45 * time.Second); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}

// until waits for a script's condition.
func (p page) until(condition string) {
	p.Helper()
	if !eventually(func() bool { return evaluate[bool](p, "Boolean("+condition+")") }) {
		p.Fatalf("never %s; the faults are %q and the page says %.600q", condition, evaluate[[]string](p, "faults"), p.shown("main"))
	}
}

// settle waits until no part of the page is busy.
func (p page) settle() {
	p.Helper()
	p.until(`!document.querySelector('[aria-busy="true"]')`)
}

// shown returns the visible text of each element that a selector matches.
func (p page) shown(selector string) []string {
	p.Helper()
	return evaluate[[]string](p, fmt.Sprintf(`[...document.querySelectorAll(%q)].filter((e) => e.checkVisibility()).map((e) => e.innerText ?? e.textContent)`, selector))
}

// expect waits until an element that the selector matches shows a text.
func (p page) expect(selector, part string) {
	p.Helper()
	if !eventually(func() bool {
		return slices.ContainsFunc(p.shown(selector), func(text string) bool { return strings.Contains(text, part) })
	}) {
		p.Fatalf("no %s has %q: %.600q; the faults are %q", selector, part, p.shown(selector), evaluate[[]string](p, "faults"))
	}
}

// press clicks the visible button, tab or link whose text or label is name.
func (p page) press(name string) {
	p.Helper()
	find := fmt.Sprintf(`[...document.querySelectorAll("button:enabled, a, summary")].find((e) => e.checkVisibility() && [e.innerText.trim(), e.ariaLabel].includes(%q))`, name)
	p.until(find)
	evaluate[bool](p, fmt.Sprintf(`((e) => (e.focus(), e.click(), true))(%s)`, find))
}

// set gives a value to the visible control that a selector matches, as typing or choosing would.
func (p page) set(selector, value string) {
	p.Helper()
	find := fmt.Sprintf(`[...document.querySelectorAll(%q)].find((e) => e.checkVisibility())`, selector)
	p.until(find)
	evaluate[bool](p, fmt.Sprintf(`((e) => (e.value = %q, ["input", "change"].every((kind) => e.dispatchEvent(new Event(kind, { bubbles: true })))))(%s)`, value, find))
}

// strike presses keys, wherever the focus is.
func (p page) strike(keys string) { p.do(chromedp.KeyEvent(keys)) }

// confirm says yes to the dialog that asks before something is destroyed.
func (p page) confirm() { p.do(chromedp.Click("dialog[open] .danger")) }

// download presses a button, and returns the file that the page then has the browser save.
func (p page) download(button string) string {
	p.Helper()
	evaluate[bool](p, `(window.downloaded = null, URL.createObjectURL = (blob) => ((downloaded = blob), "#"), HTMLAnchorElement.prototype.click = () => {}, true)`)
	p.press(button)
	p.until("downloaded")
	evaluate[bool](p, "delete HTMLAnchorElement.prototype.click")
	return evaluate[string](p, `downloaded.arrayBuffer().then((bytes) => new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes))`)
}
