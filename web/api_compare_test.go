package web_test

import (
	"regexp"
	"strings"
	"testing"
)

func TestCompareAPI(t *testing.T) {
	server := serve(t)
	for _, c := range []struct {
		path, body string
		status     int
		answer     string
	}{
		{"column", `{"text": "She bought it.", "n": 1}`, 200, `"milliseconds":.*"text":"purchased","level":"word"`},
		{"column", `{"text": "# Plan\n\nShe bought it."}`, 200, `"milliseconds":.*"text":"# Plan\\n\\nShe purchased it."`},
		{"column", `{"text": "(s / sleep :agent (c / cat))", "input": "graph"}`, 200, `"strategy":"nitrogen".*cat.*"edits":\[\]`},
		{"column", `{"text": "x", "with": ["blend", "lexical"]}`, 400, `one strategy`},
		{"column", `{"text": "x", "input": "song"}`, 400, `text, graph or tree`},
		{"measures", `{"source": "She bought two cars.", "wordings": ["She bought two cars.", "She paid for two cars."]}`, 200, `"words":4.*"words_changed":0.*"meaning":(1|0.99).*"level":"phrase"}\],"words_changed":2`},
		{"measures", `{"source": "", "wordings": ["It rains."]}`, 200, `"words":0.*"perplexity":[1-9].*"meaning":null`},
		{"measures", `{"source": "x", "wordings": [` + strings.Repeat(`"x",`, 100) + `"x"]}`, 400, `the limit is 100`},
		{"alternatives", `{"text": "Né [1]. A huge storm came.", "at": 12}`, 200, `"word":"huge".*"lemma":"immense".*more formal.*{"start":9,"end":10,"text":"An"},{"start":11,"end":15,"text":"immense"}`},
		{"alternatives", `{"text": "They put off the meeting.", "at": 9}`, 200, `"word":"put off".*"lemma":"postpone"`},
		{"alternatives", `{"text": "They don't know.", "at": 5}`, 200, `"alternatives":\[\]`},
		{"alternatives", `{"text": "Hi.", "at": 3}`, 400, `no word stands at byte 3`},
		{"alternatives", `{"text": "Hi.", "at": -1}`, 400, `no word stands`},
	} {
		if status, answer := call(t, server, "/api/compare/"+c.path, c.body, nil); status != c.status || !regexp.MustCompile(c.answer).MatchString(answer) {
			t.Errorf("%s %.80s: %d %.900s", c.path, c.body, status, answer)
		}
	}
}
