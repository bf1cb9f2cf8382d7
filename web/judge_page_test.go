package web_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/web"
)

func TestJudgePage(t *testing.T) {
	const hostile = `=1+1 <img src=x onerror=alert(1)>`
	p := browse(t, "/judge")
	p.expect(".findings", "Krippendorff’s α is 0.")
	p.audit("judge-example")
	if _, stored := call(t, p.server, "/api/studies", "", nil); stored != "[]" {
		t.Errorf("looking stored %s", stored)
	}

	p.press("Start the example study")
	p.expect(".title", "Example study")
	p.expect("a.button", "Start voting as Me")
	p.screenshot("judge-empty")
	p.set(".add input", hostile)
	p.press("Add")
	p.expect(".judge b", hostile)
	ballot := evaluate[string](p, `document.getElementById("ballot-2").pathname`)

	p.open(ballot)
	p.expect(".ballot", "Voting as "+hostile)
	p.audit("ballot")
	for _, step := range [][2]string{{kb.ArrowLeft, "1"}, {"b", "2"}, {kb.ArrowDown, "3"}, {"u", "2"}, {"a", "3"}} {
		p.do(chromedp.KeyEvent(step[0]))
		p.until(fmt.Sprintf(`document.querySelector(".ballot .number").innerText.startsWith("%s of")`, step[1]))
	}
	p.open(ballot)
	p.expect(".asked", "Pair 2, question 2 of 2")
	for len(p.shown(".thanks")) == 0 {
		evaluate[bool](p, `document.querySelector(".side").click(), true`)
		p.settle()
	}

	p.open("/judge")
	p.expect(".findings td", "lexical-frequency")
	p.expect(".aside li", "votes usable")
	p.audit("judge-study")
	if _, csv := call(t, p.server, "/api/studies/1/votes", "", nil); !strings.Contains(csv, "\n'"+hostile+",meaning,") {
		t.Errorf("%.300s", csv)
	}
	for _, step := range [][3]string{{"Revoke link", ".badge", "revoked"}, {"Delete votes", ".empty", "No votes yet"}} {
		p.press(step[0] + ": " + hostile)
		p.press(strings.Fields(step[0])[0])
		p.expect(step[1], step[2])
	}
	p.open(ballot)
	p.expect(".error", "was revoked")

	p.open("/judge?study=new")
	p.audit("judge-form")
	p.set("[name=title]", hostile)
	p.set("[name=sample]", "2")
	p.press("Create the study")
	p.expect(".title", hostile)
	p.press("Delete study")
	p.press("Delete")
	p.expect(".title", "Example study")

	// The second system leaves one sentence as it is, which is no answer.
	file := func(name, content string) core.Upload { return core.Upload{Name: name, Content: []byte(content)} }
	order, _ := json.Marshal(object{
		"task": "paraphrase", "settings": object{"metrics": "overlap"}, "file": file("sources.txt", "It is big.\nIt is small.\n"),
		"outputs": []core.Upload{file("one.txt", "It is large.\nIt is tiny.\n"), file("two.txt", "It is huge.\nIt is small.\n")},
	})
	if status, answer := call(t, p.server, "/api/runs", string(order), nil); status != http.StatusOK {
		t.Fatal(answer)
	}
	eventually(func() bool {
		_, runs := call(t, p.server, "/api/judgeable-runs", "", nil)
		return runs != "[]"
	})
	p.open("/judge?run=1")
	p.press("Create the study")
	p.expect("#study p", "2 systems · 1 sentence · 1 pair")
}

func TestAJudgesLinkOnlyVotes(t *testing.T) {
	server := serve(t, web.WithToken(token))
	owner := func(req *http.Request) { req.Header.Set("Authorization", "Bearer "+token) }
	design := func(rest string) string {
		return `{"name": "lexical or not", "questions": [{"name": "q", "prompt": "Which?"}], ` + rest + `}`
	}
	const sentences = `"text": "She bought a big house. He quickly fixed the error. They need more time."`
	for _, c := range []struct {
		body   string
		status int
		answer string
	}{
		{design(`"systems": ["lexical", "lexical-frequency", "blend"], ` + sentences), 200, `"id":1`},
		{design(`"systems": ["lexical", "lexical"], ` + sentences), 400, "2 to 8 systems"},
		{design(`"systems": ["lexical", "broken"], ` + sentences), 400, "broken failed on every sentence"},
		{design(`"systems": ["lexical", "blend"], "sample": 501, ` + sentences), 400, "1 to 500"},
		{design(`"systems": ["lexical", "blend"], "text": "Zzz."`), 400, "two different outputs"},
		{design(`"systems": ["lexical", "blend"], "run": 7`), 404, "was not found"},
		{design(`"systems": ["lexical", "blend"]`), 400, "a file or a run"},
	} {
		if status, answer := call(t, server, "/api/studies", c.body, owner); status != c.status || !strings.Contains(answer, c.answer) {
			t.Fatalf("%s: %d %s", c.body, status, answer)
		}
	}
	_, judge := call(t, server, "/api/studies/1/judges", `{"name": "one"}`, owner)
	_, key, _ := strings.Cut(judge, `"key":"`)
	key, _, _ = strings.Cut(key, `"`)
	for _, path := range []string{"GET /vote/" + key, "GET /api/vote/" + key, "PUT /api/vote/" + key + "/0", "DELETE /api/vote/" + key + "/0"} {
		if status, answer := call(t, server, path, `{"choice": "tie"}`, nil); status != 200 || strings.Contains(answer, "lexical") || strings.Contains(answer, "blend") {
			t.Errorf("%s: %d %s", path, status, answer)
		}
	}
	if status, _ := call(t, server, "/api/studies/1?token="+key, "", nil); status != http.StatusUnauthorized {
		t.Errorf("the key as a token: %d", status)
	}
}
