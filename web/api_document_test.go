package web_test

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"unicode/utf16"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/internal/testenv"
)

func documentUpload(name, content, strategy string) string {
	body, _ := json.Marshal(object{"file": core.Upload{Name: name, Content: []byte(content)}, "with": []string{strategy}})
	return string(body)
}

func asUTF16(order binary.AppendByteOrder) func(string) string {
	return func(text string) string {
		var encoded []byte
		for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
			encoded = order.AppendUint16(encoded, unit)
		}
		return string(encoded)
	}
}

func saveDocument(t *testing.T, server *httptest.Server, content string) (path string) {
	t.Helper()
	_, answer := call(t, server, "/api/documents", documentUpload("a.md", content, "lexical"), nil)
	var saved struct{ ID int }
	if err := json.Unmarshal([]byte(answer), &saved); err != nil || saved.ID == 0 {
		t.Fatalf("%q was not saved: %s", content, answer)
	}
	return fmt.Sprintf("/api/documents/%d", saved.ID)
}

func TestADownloadDiffersOnlyByWhatWasAccepted(t *testing.T) {
	server := serve(t)
	const verb = "VERB" // where the one suggestion of a block falls
	blocks := []string{
		"She VERB it.", "- She VERB it.", "> She\n> VERB it.", "She VERB [it](bought.md 'bought').", "| a |\n|---|\n| She VERB it. |",
		"```\nShe bought it.\n```", "# She bought it 🦉", "<div>\nShe bought it.\n</div>", "She **bought** it.  ", "[é]: bought.md",
	}
	encodings := []func(string) string{
		func(s string) string { return s }, func(s string) string { return "\ufeff" + s }, asUTF16(binary.LittleEndian), asUTF16(binary.BigEndian),
	}
	testenv.Check(t, func(r *rapid.T) {
		template := rapid.SampledFrom([]string{"", "---\ntitle: She bought it.\n---\n"}).Draw(r, "front matter") +
			strings.Join(rapid.SliceOfN(rapid.SampledFrom(blocks), 1, 5).Draw(r, "blocks"), "\n\n") + rapid.SampledFrom([]string{"", "\n", "\n\n \n"}).Draw(r, "end")
		template = strings.ReplaceAll(template, "\n", rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(r, "line ending"))
		encode := encodings[rapid.IntRange(0, len(encodings)-1).Draw(r, "encoding")]
		original := encode(strings.ReplaceAll(template, verb, "bought"))
		path := saveDocument(t, server, original)
		if _, got := call(t, server, path+"/file", "", nil); got != original {
			r.Fatalf("with nothing accepted, got %q, want %q", got, original)
		}
		for i := range strings.Count(template, verb) {
			decision := rapid.SampledFrom([]string{"accepted", "rejected", "pending"}).Draw(r, "decision")
			call(t, server, path+"/decisions", fmt.Sprintf(`{"suggestions": [%d], "from": "pending", "to": %q}`, i, decision), nil)
			template = strings.Replace(template, verb, map[bool]string{true: "purchased", false: "bought"}[decision == "accepted"], 1)
		}
		if _, got := call(t, server, path+"/file", "", nil); got != encode(template) {
			r.Fatalf("got %q, want %q", got, encode(template))
		}
	})
}

func TestDocumentAPI(t *testing.T) {
	server := serve(t)
	path := saveDocument(t, server, "She bought it. She bought it.")
	long := strings.Repeat("She bought it. ", 600)
	for _, c := range []struct {
		path, body string
		status     int
		answer     string
	}{
		{path + "/decisions", `{"suggestions": [1], "from": "pending", "to": "accepted"}`, 200, `"changed":\[1\]`},
		{path + "/decisions", `{"suggestions": [0, 2], "from": "pending", "to": "accepted"}`, 400, `no suggestion with that number`},
		{path + "/decisions", `{"suggestions": [0, 1], "from": "pending", "to": "rejected"}`, 200, `"changed":\[0\],"decisions":\["rejected","accepted"\]`},
		{path + "/decisions", `{"suggestions": [0], "to": "kept"}`, 400, `pending, accepted or rejected`},
		{path + "/versions", "", 200, `"b":"She bought it. She purchased it."`},
		{"/api/documents/preview", documentUpload("a.md", "She bought it.", "lexical"), 200, `"id":0.*"text":"purchased","level":"word"`},
		{"/api/documents/preview", documentUpload("a.md", long, "lexical"), 413, `8192 bytes`},
		{"/api/documents", documentUpload("a.md", long, "nope"), 400, `valid strategies`},
		{"/api/documents", documentUpload("a.md", "She bought it.", "all"), 400, `one strategy`},
		{"/api/documents", documentUpload("a.md", "She bought it.", "broken"), 500, `line 1: paraphrase.broken`},
		{"/api/documents", documentUpload("notes/a.md", "She bought it.", "lexical"), 400, `no slash`},
		{"/api/documents", documentUpload("a.md", "\ufeff \n", "lexical"), 400, `has no text`},
		{"/api/documents", documentUpload("a.md", "caf\xe9", "lexical"), 400, `save the file as UTF-8`},
		{"/api/documents", documentUpload("a.md", "\xff\xfea\x00\x00\xd8", "lexical"), 400, `not text in its encoding`},
		{"/api/documents", documentUpload("a.md", strings.Repeat("x", core.MaxTextBytes+1), "lexical"), 413, `the limit is 262144`},
		{"/api/documents", "", 200, `^\[{"id":1,[^}]*"suggestions":2,"pending":0}\]$`},
		{"DELETE " + path, "", 200, `{}`},
		{"/api/documents", documentUpload("b.md", "She bought it.", "lexical"), 200, `"id":2`},
		{path + "/decisions", `{"suggestions": [0], "from": "pending", "to": "accepted"}`, 404, `deleted`},
		{"DELETE " + path, "", 404, `deleted`},
		{"/api/documents/text", `{"name": "a.txt", "content": "//5oAGkA"}`, 200, `^"hi"$`},
		{"/api/documents/diff", `{"a": "Owls hoot. She bought\nit. We sat down. He has 2 cats.", "b": "She bought it. We sat down. He has 3 cats. Owls hoot."}`, 200,
			`"moved","a":"Owls hoot.".*"same".*"same".*"altered".*"kind":"number".*"moved","a":""`},
	} {
		if status, answer := call(t, server, c.path, c.body, nil); status != c.status || !regexp.MustCompile(c.answer).MatchString(answer) {
			t.Errorf("%s %.80s: %d %.600s", c.path, c.body, status, answer)
		}
	}
}
