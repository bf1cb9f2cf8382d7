package web_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core"
)

func collectionOf(name string, files ...string) string {
	uploads := []core.Upload{}
	for i := 0; i < len(files); i += 2 {
		uploads = append(uploads, core.Upload{Name: files[i], Content: []byte(files[i+1])})
	}
	body, _ := json.Marshal(map[string]any{"name": name, "files": uploads})
	return string(body)
}

func gzipped(text string) string {
	var packed bytes.Buffer
	out, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
	_, _ = out.Write([]byte(text))
	_ = out.Close()
	return packed.String()
}

func TestCollectionsAndMaps(t *testing.T) {
	server := serve(t)
	mixed := collectionOf("mixed",
		"../a.txt", "\ufeffThe cat\r\nsat.\r\n\r\nThe dog ran.\r\n",
		"b.jsonl.gz", gzipped(`{"id": "ship", "text": "The ship sailed."}`),
		"c.CSV", "Title;Text\nBread;The dough rose.\n")
	for _, c := range []struct {
		path, body string
		status     int
		answer     string
	}{
		{"/api/collections", "", 200, `^\[\]$`},
		{"/api/collections", mixed, 200, `"documents":4,.*"too_small":"a space needs at least 20`},
		{"/api/collections", mixed, 400, `already`},
		{"/api/collections", collectionOf("../up", "a", "text"), 400, `small letters`},
		{"/api/collections", collectionOf("a/b", "a", "text"), 400, `small letters`},
		{"/api/collections", collectionOf("con", "a", "text"), 400, `device on Windows`},
		{"/api/collections", collectionOf("lpt1", "a", "text"), 400, `device on Windows`},
		{"/api/collections", collectionOf("none"), 400, `1 to 2000 files`},
		{"/api/collections", collectionOf("blank", "a.txt", " \n"), 400, `no text`},
		{"/api/collections", collectionOf("bad", "mine.jsonl", "{\"text\": \"a\"}\n{"), 400, `"mine.jsonl:2`},
		{"/api/collections", collectionOf("big", "a.gz", gzipped(strings.Repeat(strings.Repeat("word ", 1<<18)+"\n", 52))), 400, `limit of 64 MiB`},
		{"/api/collections/mixed/space", "{}", 400, `too small`},
		{"/api/collections/absent/space", "{}", 404, `not found`},
		{"/api/similarity/search", `{"query": "cats", "collection": "mixed", "with": ["tfidf"]}`, 200, `"id":"../a.txt ¶1","title":"","text":"The cat sat."`},
		{"/api/similarity/search", `{"query": "boat", "collection": "mixed"}`, 200, `"hits":\[{"id":"ship"`},
		{"/api/similarity/search", `{"query": "boat", "collection": ".."}`, 400, `small letters`},
		{"DELETE /api/collections/mixed", "", 200, `{}`},
		{"DELETE /api/collections/mixed", "", 404, `not found`},
		{"/api/collections", "", 200, `^\[\]$`},
		{"/api/similarity/map", `{"words": ["dog", "cat", "ship", "snorvish"]}`, 200, `"points":\[{"text":"dog".*"unknown":\["snorvish"\]`},
		{"/api/similarity/map", `{"words": ["dog", "cat", "dog"]}`, 400, `3 to 100`},
	} {
		if status, answer := call(t, server, c.path, c.body, nil); status != c.status || !regexp.MustCompile(c.answer).MatchString(answer) {
			t.Errorf("%s %.80s: %d %.400s", c.path, c.body, status, answer)
		}
	}
}
