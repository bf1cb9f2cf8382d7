package web_test

import (
	"strings"
	"testing"
)

func TestAlignAPI(t *testing.T) {
	server := serve(t)
	const pair = `{"corpus": "Ann loves Tom.", "a": "John loves Mary", "b": "Bert loves Ellen"`
	for _, c := range []struct {
		body   string
		status int
		answer string
	}{
		{pair + `}`, 200, `"memory":"the given corpus","count":"63"`},
		{pair + `, "explain": true}`, 200, `"substitutions":[{"a":"John","b":"Bert","place_a":1,"place_b":1`},
		{pair + `, "n": 1001}`, 400, `1 to 1000`},
		{`{"a": "Yes."}`, 400, `is missing`},
	} {
		if status, answer := call(t, server, "/api/sp/align", c.body, nil); status != c.status || !strings.Contains(answer, c.answer) {
			t.Errorf("%s: %d %.400s", c.body, status, answer)
		}
	}
}
