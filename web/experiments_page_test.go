package web_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core"
)

func attachToOrder(p page, control, name, content string) {
	p.Helper()
	encoded, _ := json.Marshal(content)
	evaluate[bool](p, fmt.Sprintf(`((d) => (d.items.add(new File([%s], %q)), document.getElementsByName(%q)[0].files = d.files, true))(new DataTransfer)`, encoded, name, control))
}

func TestExperimentsPage(t *testing.T) {
	p := browse(t, "/experiments")
	p.expect(".results", "Example, not stored")
	p.expect(".past", "None yet")
	p.expect("#panel-board td", "syntactic")
	p.audit("experiments")

	p.press("Slices")
	p.set("[name=by]", "edit")
	p.expect("#panel-slices th", "structure")
	p.audit("experiments-slices")
	evaluate[bool](p, `(document.querySelector('[aria-label$="of syntactic: structure"]').click(), true)`)
	p.expect("#panel-items button", "Edit type: structure")
	p.until(`document.querySelector(".answer mark.structure")`)
	p.audit("experiments-items")
	p.press("Plots")
	p.until(`document.querySelector("img.figure").naturalWidth > 0`)
	p.audit("experiments-plots")

	p.set("[name=data]", ":file")
	attachToOrder(p, "file", "mine.txt", "She bought <b>two</b> cars.\n"+strings.Repeat("The film starts at noon.\n", 29))
	attachToOrder(p, "outputs", "=1+1.txt", "She purchased <img src=x> cars.\n"+strings.Repeat("The movie begins at noon.\n", 29))
	p.press("Run")
	p.expect(".results h2", "paraphrase on mine.txt")
	p.press("Items")
	p.expect("#panel-items", "30 items")
	p.press("Next")
	p.until(`document.querySelectorAll(".items li").length === 5`)
	p.set("[name=search]", "<IMG")
	p.expect("#panel-items", "1 item.")
	p.expect(".answer", "She purchased <img src=x> cars.")
	p.expect(".asked", "She bought <b>two</b> cars.")

	evaluate[bool](p, `[...document.getElementsByName("with")].every((e) => (e.checked = e.value === "syntactic", true))`)
	p.press("Run")
	p.expect(".results .badge", "Run 2")
	p.open("/experiments")
	p.until(`document.getElementById("tick-2")`)
	evaluate[bool](p, `["tick-1", "tick-2"].every((id) => (document.getElementById(id).click(), true))`)
	p.press("Compare ticked")
	p.expect(".results .badge", "Runs 1, 2")
	p.set("[name=against]", "syntactic")
	p.expect("#panel-board p", "against syntactic")

	p.press("Delete run 1")
	p.confirm()
	p.expect(".results .badge", "Run 2")
	p.until(`document.querySelectorAll(".runs li").length === 1`)
}

func TestExperimentsPageFindsARunningJob(t *testing.T) {
	server := serve(t)
	p := browseAt(t, server, "/plugins")
	items := experimentFile("many.txt", strings.Repeat("The committee rejected the proposal because it was too costly.\n", 20000))
	body, _ := json.Marshal(core.Order{Task: "paraphrase", File: &items, With: []string{"blend", "lexical", "syntactic"}})
	askRuns[experimentJob](t, server, "/api/runs", string(body))
	p.open("/experiments?runs=1")
	p.expect(".order", "Running paraphrase: asking")
	p.press("Cancel")
	p.expect(".order", "It was cancelled.")
	p.expect(".runs .badge", "interrupted")
}
