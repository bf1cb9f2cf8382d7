package web_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// tutorial is the console, with the page of the manual that a newcomer follows in it.
type tutorial struct {
	page
	text string
}

// press is for a control that the tutorial names.
func (u tutorial) press(name string) {
	u.Helper()
	u.pressLabelled(name, name)
}

// pressLabelled is for a control whose label says more than its text.
func (u tutorial) pressLabelled(name, label string) {
	u.Helper()
	if !strings.Contains(u.text, "**"+name+"**") {
		u.Errorf("the tutorial does not say to press %s", name)
	}
	u.page.press(label)
	u.settle()
}

func (u tutorial) goTo(name string) {
	u.Helper()
	u.open(evaluate[string](u.page, fmt.Sprintf(`[...document.querySelectorAll("nav a")].find((a) => a.innerText === %q).pathname`, name)))
}

func (u tutorial) clickWord(word string) {
	u.Helper()
	evaluate[bool](u.page, fmt.Sprintf(`[...document.querySelectorAll(".draft [role=button]")].find((e) => e.innerText === %q).click(), true`, word))
	u.expect(".alternatives", "Ranked by")
}

func (u tutorial) firstCandidates() []string { return u.shown(".candidates > li:first-child > .prose") }

func TestTheConsolesTutorial(t *testing.T) {
	text, err := os.ReadFile("../docs/tutorial-console.md")
	if err != nil {
		t.Fatal(err)
	}
	u := tutorial{browseAt(t, serveWith(t, ""), "/"), string(text)}
	u.compare()
	u.changeAStrategy()
	u.rewordADocument()
	u.letPeopleJudge()
	u.measure()
	if faults := evaluate[[]string](u.page, "faults"); len(faults) > 0 {
		t.Error(faults)
	}
}

func (u tutorial) compare() {
	u.set("#source", regexp.MustCompile(`type "(.*)" and press`).FindStringSubmatch(u.text)[1])
	u.press("Paraphrase")
	for _, level := range []string{"word", "phrase", "structure"} {
		u.until(fmt.Sprintf(`document.querySelector(".candidates mark.%s")`, level))
	}
	u.press("More strategies")
	u.expect(".chip", "phrasal")
	u.press("Why")
	u.expect(".reasons", "meaning")

	u.clickWord("match")
	u.do(chromedp.Click(".alternatives li button"))
	u.expect(".draft h2", "Your version")
	u.press("Undo")
	u.expect(".draft h2", "Source")

	unlocked := u.firstCandidates()
	u.clickWord("ill")
	u.pressLabelled("Lock", "Lock “ill”")
	locked := u.firstCandidates()
	var printed []string
	for _, line := range regexp.MustCompile(`(?m)^    \d\.\d{3}  (.*)$`).FindAllStringSubmatch(u.text, -1) {
		printed = append(printed, line[1])
	}
	if slices.Equal(locked, unlocked) || !slices.Equal(locked, printed) || len(locked) != 3 {
		u.Errorf("the lock turned %q into %q, and the tutorial shows %q", unlocked, locked, printed)
	}
	u.screenshot("tutorial-compare")

	u.set("[name=formality]", "2")
	u.settle()
	if slices.Equal(u.firstCandidates(), locked) {
		u.Error("formality changes nothing")
	}
	u.pressLabelled("×", "Unset formality")
	u.reloadCompare()
	if again := u.firstCandidates(); !slices.Equal(again, locked) {
		u.Errorf("the address brought back %q", again)
	}
}

func (u tutorial) changeAStrategy() {
	u.pressLabelled("Clone", "Clone blend")
	u.set("dialog [name=distance]", "0.1")
	u.press("Apply")
	u.expectColumns("blend", "blend", "lexical", "syntactic")
	marks := func(column int) []string {
		return u.shown(fmt.Sprintf(".column:nth-child(%d) .candidates > li:first-child mark", column))
	}
	if len(marks(2)) == 0 || len(marks(2)) >= len(marks(1)) {
		u.Errorf("blend changes %q, and its clone %q", marks(1), marks(2))
	}
	u.pressLabelled("Edit", "Edit clone of blend")
	u.set("dialog .field input", "gentle")
	u.press("Save")
	u.expectColumns("blend", "lexical", "syntactic", "gentle")
}

func (u tutorial) rewordADocument() {
	const source = "She bought two cars. He fixed a lot of errors.\n"
	u.goTo("Document")
	u.set("textarea", source)
	u.press("Suggest")
	u.expect(".count", "2 left")
	u.until(`document.activeElement.matches(".suggestion")`)
	u.strike("aaur")
	u.expect(".count", "1 accepted · 1 rejected")
	if got := u.download("Download"); got == source || !strings.HasSuffix(got, ". He fixed a lot of errors.\n") {
		u.Errorf("downloaded %q", got)
	}
	u.press("Compare versions")
	versions := regexp.MustCompile(`motjuste diff "(.*)" "(.*)"`).FindStringSubmatch(u.text)
	u.set("#version-a", versions[1])
	u.set("#version-b", versions[2])
	u.page.press("Find the changes")
	u.expect("[data-verdict=altered]", "changes the number “two” to “Three”")
}

func (u tutorial) letPeopleJudge() {
	u.goTo("Judge")
	u.press("New study")
	u.press("Create the study")
	u.set(".add input", "Second judge")
	u.press("Add")
	u.expect(".judge b", "Second judge")
	study := evaluate[string](u.page, "location.pathname + location.search")
	own := evaluate[string](u.page, `document.getElementById("ballot-1").pathname`)
	u.open(evaluate[string](u.page, `document.getElementById("ballot-2").pathname`))
	for done, key := range []string{kb.ArrowLeft, kb.ArrowRight, kb.ArrowDown} {
		u.strike(key)
		u.expect(".ballot .number", fmt.Sprint(done+1, " of"))
	}
	u.open(study)
	call(u.TB.(*testing.T), u.server, "PUT /api"+own+"/0", `{"choice": "tie"}`, nil)
	u.press("Refresh")
	u.expect(".findings", "on 1 shared pair")
	u.expect(".aside section", "To train ensemble")
	u.screenshot("tutorial-judge")
}

func (u tutorial) measure() {
	u.goTo("Experiments")
	u.do(chromedp.Click(`.order .chip:has([value="gentle"])`))
	u.press("Outputs from other systems")
	inputs := u.download("Download the inputs")
	attachToOrder(u.page, "outputs", "model.txt", strings.Repeat("It is so.\n", strings.Count(inputs, "\n")))
	u.press("Run")
	u.expect(".results .badge", "Run 1")
	for _, row := range []string{"blend", "gentle", "model"} {
		u.expect("#panel-board td", row)
	}
	u.screenshot("tutorial-experiments")
	u.press("Items")
	u.expect("#panel-items", "is higher for A")
}
