package web_test

import (
	"fmt"
	"net/http/httptest"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/motjuste/motjuste"
	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/web"
)

// timeComparison submits a text, and gives the milliseconds until the frame that shows every column has been painted.
// It first lets the page finish what it was doing, as a reader would.
const timeComparison = `(async (text) => {
	const until = (holds) => new Promise((resolve) => {
		const observer = new MutationObserver(() => holds() && (observer.disconnect(), resolve()));
		holds() ? resolve() : observer.observe(document, { subtree: true, childList: true, attributes: true });
	});
	const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
	await until(() => document.querySelector(".column") && !document.querySelector('[aria-busy="true"]'));
	await painted();
	const source = document.getElementById("source");
	source.value = text;
	const start = performance.now();
	source.form.requestSubmit();
	if (document.querySelectorAll('.column[aria-busy="true"]').length !== 3) throw new Error("three columns were not asked");
	await until(() => !document.querySelector('.column[aria-busy="true"]'));
	await painted();
	if (document.querySelector(".error")) throw new Error(document.querySelector(".error").textContent);
	return performance.now() - start;
})(%q)`

// variedSentence gives 288 different sentences, of 10 to 33 words, before it repeats one.
func variedSentence(i int) string {
	openings := []string{
		"The shop closed early", "Nobody expected the plan to work", "Our neighbours have put off their long trip to the coast",
		"The council gave the young architects a large grant", "Prices rose sharply in the first half of the year", "She did not answer the letter",
		"A small team of engineers quickly found the cause of the fault in the old bridge", "The results were checked by two independent laboratories",
		"It is hard to get rid of the smell", "Most of the children who live near the river walk to school", "He bought a cheap ticket",
		"The minister said on Tuesday that the government would look into the complaints as soon as possible",
	}
	endings := []string{
		"the weather turned bad", "a lot of people had asked for help", "the company needs to hire more skilled workers before the winter",
		"doctors warned that the new drug could cause serious harm", "the road was blocked by a fallen tree", "money is tight",
		"the report, which runs to 300 pages, shows a big drop in the number of visitors", "we can't afford another mistake",
	}
	links := []string{" because ", ", but ", ", although "}
	// The shifts vary every part from one sentence to the next.
	return openings[i%12] + links[(i+i/96)%3] + endings[(i/12+i%12)%8] + "."
}

// plainConsole is served as users have it, with no check of its answers.
func plainConsole(b *testing.B) *httptest.Server {
	b.Helper()
	bench, err := motjuste.Open(core.Options{Home: emptyHome(b)})
	if err != nil {
		b.Fatal(err)
	}
	live := core.NewLive(bench)
	b.Cleanup(live.Close)
	server := httptest.NewServer(web.Handler(live))
	b.Cleanup(server.Close)
	return server
}

// BenchmarkCompareOnScreen times the default comparison in Chromium, from submit to painted columns. Run it with -benchtime 200x.
func BenchmarkCompareOnScreen(b *testing.B) {
	server := plainConsole(b)
	tab := chromium(b)
	if err := chromedp.Do(tab, chromedp.EmulateViewport(1360, 900), chromedp.Navigate(server.URL), chromedp.WaitReady(".figure + .figure")); err != nil {
		b.Fatal(err)
	}
	var times []float64
	for b.Loop() {
		took, err := chromedp.Run(tab, chromedp.Evaluate[float64](fmt.Sprintf(timeComparison, variedSentence(len(times))), chromedp.EvalAwaitPromise))
		if err != nil {
			b.Fatal(err)
		}
		times = append(times, took)
	}
	slices.Sort(times)
	b.ReportMetric(0, "ns/op") // it would count the waits between comparisons
	b.ReportMetric(times[len(times)/2], "p50-ms")
	b.ReportMetric(times[len(times)*95/100], "p95-ms")
}
