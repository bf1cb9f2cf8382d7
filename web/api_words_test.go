package web_test

import (
	"strings"
	"testing"
)

func TestWordTools(t *testing.T) {
	server := serve(t)
	for _, c := range []struct {
		tool, body string
		status     int
		answer     string
	}{
		{"matrix", `{"rows": ["snorvish"], "columns": ["cat", "dog"]}`, 200, `"scores":[[null,null]]`},
		{"matrix", `{"rows": [` + strings.Repeat(`"a",`, 5000) + `"a"]}`, 400, "5001 rows by 5001 columns"},
		{"matrix", `{"rows": ["cat"], "with": ["absent"]}`, 400, "absent"},
		{"sort", `{"words": ["dog", "plum", "cat"], "k": 2, "linkage": "single"}`, 200, `"clusters":[["dog","cat"],["plum"]]`},
		{"sort", `{"words": ["dog", "cat"], "k": -1}`, 400, "cannot make -1 clusters"},
		{"quiz", `{"questions": [{"question": "huge", "options": ["sour", "enormous"], "answer": "b"}]}`, 200, `"accuracy":1,`},
		{"quiz", `{}`, 400, "no questions"},
		{"cloze", `{"questions": [{"question": "Ships drop ___.", "options": ["anchor", "soup"]}], "syntax": 0}`, 200, `n-gram fit","choice":"anchor"`},
		{"cloze", `{"method": "guess"}`, 400, "no method"},
		{"coherence", `{"text": "Ships sail. Boats float."}`, 200, `"weakest":[{"from":1,`},
		{"coherence", `{"text": "Ships sail.", "by": "word"}`, 400, "by sentence or by paragraph"},
	} {
		if status, answer := call(t, server, "/api/similarity/"+c.tool, c.body, nil); status != c.status || !strings.Contains(answer, c.answer) {
			t.Errorf("%s %.80s: %d %s", c.tool, c.body, status, answer)
		}
	}
}
