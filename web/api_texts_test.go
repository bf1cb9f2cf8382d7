package web_test

import (
	"regexp"
	"testing"
)

func TestTextTools(t *testing.T) {
	server := serve(t)
	for _, c := range []struct {
		tool, body string
		status     int
		answer     string
	}{
		{"grade", `{"questions": [{"correct": ["blood"], "answers": [{"text": "Blood."}, {"text": "xqzzv"}]}], "scale": {"max": 10}}`, 200, `"status":"graded","grade":10},{"status":"unknown","grade":null`},
		{"grade", `{"questions": [{"answers": [{"text": "blood"}]}]}`, 400, `question 1 needs from 1 to 100 correct answers`},
		{"search", `{"query": "physician", "with": ["ppmi"], "n": 1, "documents": [{"text": "fresh bread"}, {"text": "a doctor"}]}`, 200, `"hits":\[{"id":"2"`},
		{"search", `{"query": "x"}`, 400, `no documents`},
		{"search", `{"query": "x", "folder": "."}`, 400, `unknown field`},
		{"sense", `{"text": "The boat reached the [bank].", "among": ["money", "river"]}`, 200, `"meanings":\[{"text":"river"`},
		{"sense", `{"text": "no brackets"}`, 400, `square brackets`},
	} {
		if status, answer := call(t, server, "/api/similarity/"+c.tool, c.body, nil); status != c.status || !regexp.MustCompile(c.answer).MatchString(answer) {
			t.Errorf("%s %s: %d %.400s", c.tool, c.body, status, answer)
		}
	}
}
