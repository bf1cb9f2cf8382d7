package web_test

import (
	"strings"
	"testing"
)

func TestAskAPI(t *testing.T) {
	server := serve(t)
	const corpus = `{"corpus": "Ann paid Bob\nCy paid Di\nWho got money from Cy? Di"`
	for _, c := range []struct {
		body   string
		status int
		answer string
	}{
		{corpus + `, "text": "Who got money from Ann?"}`, 200, `"memory":"the given corpus","answers":[{"text":"Bob"`},
		{corpus + `, "text": "Who got money from Bob?"}`, 200, `"answers":[],"reason":`},
		{corpus + `, "text": "Who?", "n": -1}`, 400, `from 1 up`},
		{corpus + `}`, 400, `is missing`},
	} {
		if status, answer := call(t, server, "/api/sp/ask", c.body, nil); status != c.status || !strings.Contains(answer, c.answer) {
			t.Errorf("%s: %d %.400s", c.body, status, answer)
		}
	}
}
