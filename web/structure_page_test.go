package web_test

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestStructurePage(t *testing.T) {
	p := browse(t, "/structure")
	p.expect(".ranked > li:nth-child(2) .change", "“telescope” is")
	p.expect(".differs .word", "telescope")
	p.audit("structure-parses")

	p.press("Nitrogen lattice")
	p.expect("#panel-lattice .ranked", "I cannot betray their trust.")
	p.expect(".choice.best text", "betray")
	p.expect(".choice:not(.best) text", "reliance")
	p.audit("structure-lattice")
	p.do(chromedp.SetValue("#panel-lattice textarea", `(s / sleep-01 :ARG0 (c / cat :name "<img src=x>)`))
	p.press("Draw the lattice")
	p.expect(".error", "line 1, column 36")
	p.do(chromedp.SetValue("#panel-lattice textarea", "She bought a big car yesterday."))
	p.press("Draw the lattice")
	p.expect(".choice text", "yesterday")

	p.press("MOOSE cover")
	p.expect(".covering.several", "puppy")
	p.expect(".covering.several", "y / young")
	p.audit("structure-cover")

	p.press("Alignments")
	p.expect("#panel-align h2", "129 alignments")
	p.expect(".alignment .match", "loves")
	p.audit("structure-align")

	p.press("Answers")
	p.expect(".answers", "Agassi")
	p.audit("structure-ask")

	// The address holds the tab and its input, which stays text.
	p.open("/structure?tab=align&a=%3Cimg+src%3Dx%3E+sings&b=Bert+sings")
	p.expect(".alignment .match", "sings")
	if evaluate[bool](p, `Boolean(document.querySelector("img"))`) {
		t.Error("markup became an element")
	}
}
