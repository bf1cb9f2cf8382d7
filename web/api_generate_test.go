package web_test

import (
	"strings"
	"testing"
)

func TestGenerateAPI(t *testing.T) {
	server := serve(t)
	for _, c := range []struct {
		body   string
		status int
		answer string
	}{
		{`{"text": "(s / sleep-01 :ARG0 (c / cat))", "draw": true}`, 200, `"diagram":{"nodes":[`},
		{`{"text": "(s / sleep-01 :ARG0 (c / cat)"}`, 400, `1:`},
		{`{"text": "The cat sleeps."}`, 400, `neither a graph`},
	} {
		if status, answer := call(t, server, "/api/generate", c.body, nil); status != c.status || !strings.Contains(answer, c.answer) {
			t.Errorf("%s: %d %.400s", c.body, status, answer)
		}
	}
}
