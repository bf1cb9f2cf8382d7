package web_test

import (
	"regexp"
	"testing"
)

func TestRelationAPI(t *testing.T) {
	server := serve(t)
	for _, c := range []struct {
		tool, body string
		status     int
		answer     string
	}{
		{"relation", `{"a": "old", "b": "young"}`, 200, `"known":true,"relation":"antonym"`},
		{"relation", `{"a": "begin", "b": "start", "translations": {"Begin": ["Anfangen"], "start": ["anfangen"]}}`, 200, `"shared_translations":\["anfangen"\]`},
		{"relation", `{"a": "old", "b": "young", "translations": "words.csv"}`, 400, `one JSON object`},
		{"neighbours", `{"text": "buy", "n": 1, "only": ["antonym"]}`, 200, `"text":"sell","score":[\d.]+,"relation":"antonym"`},
		{"neighbours", `{"text": "buy", "without": ["opposite"]}`, 400, `no relation`},
		{"analogy", `{"a": "dog", "b": "animal", "c": "oak", "d": "tree"}`, 200, `"score":0\.\d+,"methods":{"patterns":0\.\d+`},
		{"analogy", `{"a": "dog", "b": "animal", "c": "oak"}`, 400, `is missing`},
	} {
		status, answer := call(t, server, "/api/similarity/"+c.tool, c.body, nil)
		if status != c.status || !regexp.MustCompile(c.answer).MatchString(answer) {
			t.Errorf("%s %s: %d %.400s", c.tool, c.body, status, answer)
		}
	}
}
