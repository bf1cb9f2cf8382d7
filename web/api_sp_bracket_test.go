package web_test

import (
	"strings"
	"testing"
)

func TestBracketAPI(t *testing.T) {
	server := serve(t)
	const given = `{"corpus": "Ann sings.", "text": "Well, Tom hums."`
	for _, c := range []struct {
		body   string
		status int
		answer string
	}{
		{given + `}`, 200, `"memory":"the given corpus","sentences":[{"words":["Well","Tom","hums"],"brackets":"[Well [Tom hums]]"`},
		{given + `, "explain": true}`, 200, `"exemplars":[{"words":["ann","sings"]`},
		{`{"corpus": "Ann sings."}`, 400, `is missing`},
	} {
		if status, answer := call(t, server, "/api/sp/bracket", c.body, nil); status != c.status || !strings.Contains(answer, c.answer) {
			t.Errorf("%s: %d %.400s", c.body, status, answer)
		}
	}
}
