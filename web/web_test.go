package web_test

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/motjuste/motjuste"
	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
	"github.com/motjuste/motjuste/web"
)

func TestMain(m *testing.M) {
	motjuste.ServeIfPlugin()
	os.Exit(testenv.Run(m))
}

// serve starts a console with nothing stored, and one more strategy, whose plugin cannot start.
// Every answer of its API is held to the OpenAPI file.
func serve(t *testing.T, options ...web.Option) *httptest.Server {
	t.Helper()
	return serveWith(t, "[paraphrase.broken]\ncommand = ['./<i>absent']", options...)
}

func serveWith(t *testing.T, config string, options ...web.Option) *httptest.Server {
	t.Helper()
	path := filepath.Join(t.TempDir(), "config.toml")
	if err := os.WriteFile(path, []byte(config), 0o600); err != nil {
		t.Fatal(err)
	}
	bench, err := motjuste.Open(core.Options{Home: emptyHome(t), ConfigFiles: []string{path}})
	if err != nil {
		t.Fatal(err)
	}
	live := core.NewLive(bench)
	server := httptest.NewServer(conforming(t, web.Handler(live, options...)))
	t.Cleanup(func() {
		server.Close()
		live.Close()
	})
	return server
}

// emptyHome shares with other tests only what the program can make again.
func emptyHome(t testing.TB) string {
	t.Helper()
	wordnettest.Path(t)
	home := t.TempDir()
	for _, name := range []string{"lexicon", "models", "starter", "cache"} {
		shared := filepath.Join(os.Getenv("MOTJUSTE_HOME"), name)
		if err := errors.Join(os.MkdirAll(shared, 0o700), os.Symlink(shared, filepath.Join(home, name))); err != nil {
			t.Fatal(err)
		}
	}
	return home
}

// call sends a request, as POST if it has a body or as a path such as "DELETE /api/x" says, and returns the status and the answer.
func call(t *testing.T, server *httptest.Server, path, body string, change func(*http.Request)) (int, string) {
	t.Helper()
	method := http.MethodGet
	if given, rest, ok := strings.Cut(path, " "); ok {
		method, path = given, rest
	} else if body != "" {
		method = http.MethodPost
	}
	req, _ := http.NewRequestWithContext(t.Context(), method, server.URL+path, strings.NewReader(body))
	if change != nil {
		change(req)
	}
	response, err := server.Client().Do(req)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	answer, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(answer)
}

func TestAPI(t *testing.T) {
	server := serve(t)
	for _, c := range []struct {
		path, body string
		status     int
		answer     string
	}{
		{"/api/paraphrase", `{"text": "She bought it.", "n": 1}`, 200, `"milliseconds":[\d.]+,"candidates":\[{"text":"She purchased it.","score":0.\d+,"edits":\[{"start":4,"end":10,"text":"purchased"}\]}\],"rejected":\[\]`},
		{"/api/paraphrase", `{"text": "She bought it.", "with": ["broken", "lexical"]}`, 200, `"error":"paraphrase.broken.*"candidates":\[\].*She purchased it`},
		{"/api/choose", `{"text": "a cup of [] tea", "among": ["powerful", "strong"], "explain": true}`, 200, `"candidates":\[{"lemma":"strong".*"explanation"`},
		{"/api/similarity/pair", `{"a": "car", "b": "snorvish"}`, 200, `"score":null`},
		{"/api/similarity/neighbours", `{"text": "cars", "n": 5}`, 200, `"text":"automobile"`},
		{"/api/parse", `{"text": "Geese fly."}`, 200, `"heads":\[2,0,2\]`},
		{"/api/word", `{"text": "geese"}`, 200, `"lemma":"goose"`},
		{"/api/plugins?kind=choice", "", 200, `^\[{"strategy":"ensemble".*"default":true`},
		{"/api/paraphrase", `{"text": "# Plan\n\n- She bought it.\n- She **bought** it."}`, 200, `"text":"# Plan\\n\\n- She purchased it.\\n- She \*\*bought\*\* it."`},
		{"/api/paraphrase", `{"text": "x", "with": ["nope"]}`, 400, `valid strategies: blend`},
		{"/api/paraphrase", `{"text": "x", "command": ["sh"]}`, 400, `unknown field`},
		{"/api/choose", `{"text": "no brackets"}`, 400, `square brackets`},
		{"/api/paraphrase", `{"text": "a"}{"text": "b"}`, 400, `more follows`},
		{"/api/paraphrase", `{"n": 1}`, 400, `text.* is missing`},
		{"/api/paraphrase", `{"text": `, 400, `one JSON object`},
		{"/api/paraphrase", `{"text": "` + strings.Repeat("x", core.MaxTextBytes+1) + `"}`, 413, `the limit is 262144`},
		{"/api/paraphrase", `{"text": "` + strings.Repeat("x", 1<<20) + `"}`, 413, `limit of 1048576 bytes`},
		{"/api/paraphrase", `{"text": "` + strings.Repeat("Go. ", core.MaxSentences+1) + `"}`, 413, `5001 sentences and the limit is 5000`},
		{"/api/paraphrase", `{"text": "x", "n": 101}`, 400, `1 to 100`},
		{"/api/similarity/matrix", `{"with": ["ppmi", "lsa"], "rows": [` + strings.Repeat(`"car", `, 999) + `"bus"]}`, 400, `2000000 scores.*1 to 1000000`},
		{"/api/jobs/none", "", 404, `no such job`},
		{"/api/paraphrase", "", 405, `POST`},
		{"/api/nothing", "", 404, `nothing at this path`},
	} {
		status, answer := call(t, server, c.path, c.body, nil)
		if status != c.status || !json.Valid([]byte(answer)) || !regexp.MustCompile(c.answer).MatchString(answer) {
			t.Errorf("%s %.80s: %d %.400s", c.path, c.body, status, answer)
		}
	}
}

func TestOtherSitesAreRefused(t *testing.T) {
	server := serve(t)
	for _, c := range []struct {
		host, origin string
		status       int
	}{
		{"localhost:8080", "", 200},
		{"[::1]:8080", "http://[::1]:8080", 200},
		{"127.0.0.1", "http://127.0.0.1", 200},
		{"site.example", "", 403},
		{"localhost.site.example:8080", "http://localhost.site.example:8080", 403},
		{"localhost:8080", "http://site.example", 403},
		{"localhost:8080", "http://localhost:9000", 403},
		{"localhost:8080", "null", 403},
	} {
		for path, body := range map[string]string{"/": "", "/api/word": `{"text": "owl"}`} {
			status, _ := call(t, server, path, body, func(req *http.Request) {
				if req.Host = c.host; c.origin != "" {
					req.Header.Set("Origin", c.origin)
				}
			})
			if status != c.status {
				t.Errorf("%s with Host %q and Origin %q: %d", path, c.host, c.origin, status)
			}
		}
	}
}

func TestOnlyLoopbackAddressesAreAccepted(t *testing.T) {
	for addr, want := range map[string]string{":80": "127.0.0.1:80", "localhost:0": "localhost:0", "[::1]:80": "[::1]:80", "0.0.0.0:80": "", "8080": ""} {
		if got, err := web.Loopback(addr); got != want || (err == nil) != (want != "") {
			t.Errorf("%s: %q, %v", addr, got, err)
		}
	}
}
