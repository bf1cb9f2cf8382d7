package web_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste"
	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/web"
)

func TestPluginsPage(t *testing.T) {
	p := browse(t, "/plugins")
	p.expect(".detail", "choice_weight")

	p.press("syntactic")
	call(t, p.server, "/api/paraphrase", `{"text": "The dog bit the man.", "with": ["syntactic"]}`, nil)
	p.expect(".detail .badge", "ready")
	p.expect(".figures", " ms")
	if focused := evaluate[string](p, "document.activeElement.innerText"); focused != "syntactic" {
		t.Errorf("a refresh moved the focus to %.40q", focused)
	}

	p.press("chat")
	p.expect(".detail .badge", "not set up")
	p.expect(".detail", "sends text to another machine")
	p.expect(".detail pre", "under [paraphrase.chat]")
	p.press("paraphrase.broken")
	p.expect(".detail .error", "<i>absent")
	p.audit("plugins-failed")

	p.press("blend")
	p.press("Clone")
	p.set("dialog [name=choice]", "ngram")
	p.set("dialog [name=distance]", "0.8")
	p.press("Copy as TOML")
	p.expect("dialog pre", "distance = 0.8")
	p.audit("plugins-clone")
	p.press("Save")
	p.expect(".detail h2", "blend-2")
	p.expect(".detail .badge", "saved")
	if got, want := p.shown(".saved p"), []string{"paraphrase.blend with choice = ngram, distance = 0.8"}; !slices.Equal(got, want) {
		t.Errorf("saved %q, want %q", got, want)
	}
	p.audit("plugins")

	p.press("Delete blend-2")
	p.confirm()
	p.expect("section", "None yet")
	p.expect(".detail .badge", "default")
}

func TestPluginsPageShowsAFailedReloadAndAnOrphan(t *testing.T) {
	home, config := emptyHome(t), filepath.Join(t.TempDir(), "config.toml")
	write := func(path, text string) {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	write(config, "")
	write(filepath.Join(home, "strategies.toml"), "[choice.orphan]\nbase = '<b>gone'")
	bench, err := motjuste.Open(core.Options{Home: home, ConfigFiles: []string{config}})
	if err != nil {
		t.Fatal(err)
	}
	live := core.NewLive(bench)
	t.Cleanup(live.Close)
	server := httptest.NewServer(conforming(t, web.Handler(live)))
	t.Cleanup(server.Close)
	p := browseAt(t, server, "/plugins?kind=similarity&strategy=lsa")
	p.expect(".detail h2", "lsa")
	p.expect(".saved", `a clone of "<b>gone"`)

	write(config, "[choice.ngram]\nwrong = 1")
	_ = live.Reload(t.Context())
	p.expect(".trouble", "config.toml:2")
	p.audit("plugins-reload")
	write(config, "")
	_ = live.Reload(t.Context())
	p.until(`!document.querySelector(".trouble .error")`)
}

func TestClonesInTheAPI(t *testing.T) {
	server := serveWith(t, "[choice.chat]\nendpoint = 'http://127.0.0.1:0/v1'\nmodel = 'none'")
	clone := func(params string) string {
		return `{"text": "She bought it.", "with": ["lexical"], "params": ` + params + `}`
	}
	for _, test := range []struct {
		path, body string
		status     int
		says       string
	}{
		{"/api/paraphrase", clone(`{"model": "other.pack"}`), 400, "only a config file"},
		{"/api/paraphrase", clone(`{"command": ["mine"]}`), 400, "has no parameter"},
		{"/api/paraphrase", clone(`{"sentence_edits": 1.5}`), 400, "a whole number"},
		{"/api/paraphrase", clone(`{"choice": {}}`), 400, "must be true, false"},
		{"/api/paraphrase", clone(`{"choice": "` + strings.Repeat("a", 5000) + `"}`), 400, "the limit is 4096"},
		{"/api/paraphrase", clone(`{"choice": "chat"}`), 400, "another machine"},
		{"/api/paraphrase", `{"text": "Go.", "with": ["lexical", "blend"], "params": {"choice": "ngram"}}`, 400, "change one strategy"},
		{"/api/plugins/saved", `{"kind": "paraphrase", "name": "blend", "base": "lexical"}`, 400, "is taken"},
		{"/api/plugins/saved", `{"kind": "paraphrase", "name": "a/b", "base": "lexical"}`, 400, "only letters"},
		{"/api/plugins/saved", `{"kind": "paraphrase", "name": "x", "base": "lexical", "models": {"model": "x"}}`, 400, "unknown field"},
		{"/api/plugins/saved", `{"kind": "choice", "name": "x", "base": "chat", "params": {"endpoint": "http://127.0.0.1:0"}}`, 400, "only a config file"},
		{"/api/plugins/saved", `{"kind": "paraphrase", "name": "far", "base": "lexical", "params": {"choice": "chat"}}`, 200, ""},
		{"/api/plugins/saved", `{"kind": "paraphrase", "name": "far", "base": "lexical"}`, 400, "saved already"},
		{"/api/plugins?kind=paraphrase", "", 200, `"remote":true,"default":false,"saved":true`},
		{"DELETE /api/plugins/saved/paraphrase/blend", "", http.StatusNotFound, "not found"},
		{"DELETE /api/plugins/saved/paraphrase/far", "", 200, ""},
		{"/api/plugins/saved", "", 200, `{"strategies":[]}`},
	} {
		if status, answer := call(t, server, test.path, test.body, nil); status != test.status || !strings.Contains(answer, test.says) {
			t.Errorf("%s %.100s: %d %.300s; want %d and %q", test.path, test.body, status, answer, test.status, test.says)
		}
	}
}
