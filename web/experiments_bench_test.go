package web_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core"
)

// timeRedraw does something on the page, and gives the milliseconds until the list of items has been painted anew.
const timeRedraw = `new Promise((resolve) => {
	const start = performance.now();
	const observer = new MutationObserver(() => (observer.disconnect(), requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)))));
	observer.observe(document.getElementById("panel-items"), { subtree: true, childList: true });
	%s;
})`

// BenchmarkLargeRun times the default comparison while 10,000 items are run, and then paging and searching them. Run it with -benchtime 1x.
func BenchmarkLargeRun(b *testing.B) {
	server := plainConsole(b)
	p := browseAt(b, server, "/")
	report := func(name string, times []float64) {
		slices.Sort(times)
		b.ReportMetric(times[len(times)*95/100], name+"-p95-ms")
	}
	var lines strings.Builder
	for i := range 10_000 {
		fmt.Fprintf(&lines, "%s See page %d.\n", variedSentence(i), i)
	}
	items := experimentFile("many.txt", lines.String())
	order, _ := json.Marshal(core.Order{Task: "paraphrase", File: &items, With: []string{"blend", "lexical"}})
	job := evaluate[string](p, fmt.Sprintf(`fetch("/api/runs", { method: "POST", body: %q }).then((r) => r.json()).then((job) => job.id)`, order))
	var comparing, paging, searching []float64
	for evaluate[bool](p, fmt.Sprintf(`fetch("/api/jobs/%s").then((r) => r.json()).then((job) => job.state === "running")`, job)) {
		comparing = append(comparing, evaluate[float64](p, fmt.Sprintf(timeComparison, variedSentence(len(comparing)))))
	}
	p.open("/experiments?runs=1")
	p.press("Items")
	p.expect("#panel-items", "10,000 items")
	for range 20 {
		paging = append(paging, evaluate[float64](p, fmt.Sprintf(timeRedraw, `[...document.querySelectorAll("button")].find((e) => e.innerText === "Next").click()`)))
		p.settle()
	}
	for i := range 20 {
		search := fmt.Sprintf(`const [e] = document.getElementsByName("search"); e.value = "page %d"; e.dispatchEvent(new Event("input"))`, i)
		searching = append(searching, evaluate[float64](p, fmt.Sprintf(timeRedraw, search)))
		p.settle()
	}
	report("search", searching)
	report("compare", comparing)
	report("page", paging)
}
