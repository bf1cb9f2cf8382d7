package web_test

import (
	"strings"
	"testing"
)

func TestDiffAPI(t *testing.T) {
	server := serve(t)
	for _, c := range []struct {
		body   string
		status int
		answer string
	}{
		{`{"a": "Mary loves John.", "b": "John loves Mary."}`, 200, `"paraphrase":false,"changes":[{"kind":"roles"`},
		{`{"a": "She bought a car.", "b": "She purchased a car.", "explain": true}`, 200, `"harmless":true,"why":"both can mean`},
		{`{"a": "", "b": ""}`, 200, `"paraphrase":true,"changes":[]`},
		{`{"a": "Yes.", "b": "No.", "with": ["lexical"]}`, 400, `no strategies`},
		{`{"a": "Yes."}`, 400, `is missing`},
	} {
		if status, answer := call(t, server, "/api/diff", c.body, nil); status != c.status || !strings.Contains(answer, c.answer) {
			t.Errorf("%s: %d %.400s", c.body, status, answer)
		}
	}
}
