package motjuste_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/motjuste/motjuste"
	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/conform"
	"github.com/motjuste/motjuste/core/experiment"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

const chatKey = "zq-7hx2vb9kd4wm8tp3rf6"

// chatServer stands in for a model, with a reply for each text. It returns a config that uses it, and the prompts so far.
func chatServer(t *testing.T, replies map[string]string) (config string, prompts func() string) {
	t.Setenv("CHAT_TEST_KEY", chatKey)
	var mu sync.Mutex
	var seen strings.Builder
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var request struct{ Messages []struct{ Content string } }
		if err := json.NewDecoder(r.Body).Decode(&request); err != nil || r.Header.Get("Authorization") != "Bearer "+chatKey {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		prompt := request.Messages[0].Content
		mu.Lock()
		fmt.Fprintln(&seen, prompt)
		mu.Unlock()
		_, text, _ := strings.Cut(prompt, "Text:\n")
		reply, ok := replies[text]
		if !ok {
			reply = `["thing", "It is so."]`
		}
		if reply == "" {
			http.Error(w, fmt.Sprintf(`{"error": {"message": "%s is over its quota"}}`, r.Header.Get("Authorization")), http.StatusBadRequest)
			return
		}
		content, _ := json.Marshal(reply)
		fmt.Fprintf(w, `{"choices": [{"message": {"content": %s}}]}`, content)
	}))
	t.Cleanup(server.Close)
	table := fmt.Sprintf("endpoint = '%s/v1'\nmodel = 'small'\nkey_env = 'CHAT_TEST_KEY'\nenv = ['CHAT_TEST_KEY']\n", server.URL)
	return "[paraphrase.chat]\n" + table + "[choice.chat]\n" + table, func() string {
		mu.Lock()
		defer mu.Unlock()
		return seen.String()
	}
}

func TestChatRunsOnlyWhenSetUpAndNamed(t *testing.T) {
	result := paraphrase(t, open(t, ""), "It is large.", core.Request{With: []string{"chat"}})[0]
	if !strings.Contains(result.Error, "under [paraphrase.chat], set endpoint") {
		t.Errorf("with no config: %+v", result)
	}
	config, prompts := chatServer(t, nil)
	bench := open(t, config+"[paraphrase.through]\nplugin = 'lexical'\nchoice = 'chat'")
	all := core.Request{With: []string{core.All}}
	paraphrase(t, bench, "She bought two cars.", all)
	if _, err := bench.Choose(t.Context(), []string{"She [bought] it."}, all); err != nil || prompts() != "" {
		t.Errorf("%v, after sending %q", err, prompts())
	}
	texts(t, paraphrase(t, bench, "She bought two cars.", core.Request{With: []string{"through"}}))
	if !strings.Contains(prompts(), "She bought two [cars].") {
		t.Errorf("lexical sent %q", prompts())
	}
}

func TestChatParaphrasesAreEditsThatObeyTheRequest(t *testing.T) {
	const source = " She’s bought  two cars. "
	config, prompts := chatServer(t, map[string]string{strings.TrimSpace(source): "Sure:\n1. She's bought two cars.\n2. She's purchased two autos.\n" +
		"3. She's bought two autos.\n4. She's bought three cars.\n5. She's purchased two cars."})
	bench := open(t, config)
	for _, c := range []struct {
		req    core.Request
		prompt string
		want   []string
	}{
		{core.Request{N: 1}, "up to 1 ", []string{" She’s purchased  two autos. "}},
		{core.Request{Keep: []string{"car", "bus"}}, `they are: "cars".`, []string{" She’s purchased  two cars. "}},
		{core.Request{MaxEdits: 1, Style: "formality=2"}, "Style: formality 2", []string{" She’s bought  two autos. ", " She’s purchased  two cars. "}},
	} {
		c.req.With = []string{"chat"}
		if got := texts(t, paraphrase(t, bench, source, c.req)); !slices.Equal(got, c.want) || !strings.Contains(prompts(), c.prompt) {
			t.Errorf("%+v: got %q after %s", c.req, got, prompts())
		}
	}
}

func TestChatWordsAreInflectedForTheSlot(t *testing.T) {
	config, prompts := chatServer(t, map[string]string{
		"She [bought] it.":    "1. **Purchase** - more formal\n2. got\n3. buy\n4. get\n5. No other word would fit here.",
		"[Perhaps] it rains.": "maybe, possibly",
		"(Her [dog]’s bowl)":  "- hounds",
		"He made a [] error.": `["tall", "Grave", "big"]`,
	})
	bench := open(t, config)
	for _, c := range []struct {
		marked string
		req    core.Request
		prompt string
		want   []string
	}{
		{"It was cheap. She [bought] it.", core.Request{}, `that "bought" has`, []string{"purchased", "got"}},
		{"[Perhaps] it rains.", core.Request{N: 1}, "up to 1 ", []string{"Maybe"}},
		{"(Her [dog]’s bowl)", core.Request{}, "(Her [dog]’s bowl)", []string{"hound"}},
		{"He made a [] error.", core.Request{Among: []string{"big", "grave"}}, `"big", "grave".`, []string{"grave", "big"}},
		{"", core.Request{Concept: "dog.n.01"}, "must mean: a member of the genus Canis", []string{"thing"}},
	} {
		c.req.With = []string{"chat"}
		got := written(choose(t, bench, c.marked, c.req).Candidates)
		if !slices.Equal(got[:min(len(got), len(c.want))], c.want) || c.marked != "" && len(got) != len(c.want) || !strings.Contains(prompts(), c.prompt) {
			t.Errorf("%q: got %q after %s", c.marked, got, prompts())
		}
	}
}

func TestChatLeavesNoTraceOfItsKey(t *testing.T) {
	wordnettest.Path(t)
	config, _ := chatServer(t, map[string]string{"It is large.": "It is big.", "It is refused.": "", "It is echoed.": "It is " + chatKey + "."})
	home, dir := testenv.OwnHome(t), t.TempDir()
	t.Chdir(dir)
	for name, contents := range map[string]string{"config.toml": config, "texts.txt": "It is large.\nIt is refused.\nIt is echoed.\n"} {
		if err := os.WriteFile(name, []byte(contents), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var shown bytes.Buffer
	bench, err := motjuste.Open(core.Options{Home: home, ConfigFiles: []string{"config.toml"}, Log: &shown})
	if err != nil {
		t.Fatal(err)
	}
	defer bench.Close()
	request := experiment.Request{Task: "paraphrase", Data: "texts.txt", With: []string{"chat"}}
	stored, err := bench.Lab().Get(t.Context(), evaluate(t, bench, request).Report.Run)
	if err != nil {
		t.Fatal(err)
	}
	for _, request.Sweep = range []string{"endpoint=a,b", "model=a,b", "key_env=HOME,PATH", "extra={}"} {
		if _, err := bench.Lab().Run(t.Context(), request); err == nil || !strings.Contains(err.Error(), "only a config file may set") {
			t.Errorf("sweeping %s: %v", request.Sweep, err)
		}
	}
	described := bench.Strategies(t.Context())
	_ = bench.Close()

	_ = stored.Export(&shown)
	_ = json.NewEncoder(&shown).Encode(described)
	_ = filepath.WalkDir(filepath.Join(home, "runs"), func(path string, _ fs.DirEntry, _ error) error {
		contents, _ := os.ReadFile(path)
		shown.Write(contents)
		return nil
	})
	for _, want := range []string{"It is big.", "Bearer [key] is over its quota", "the reply holds the key", "SQLite format"} {
		if !strings.Contains(shown.String(), want) {
			t.Errorf("the run lacks %q", want)
		}
	}
	if strings.Contains(shown.String(), chatKey[4:12]) {
		t.Error("the key is in the log, a description or the stored run")
	}
}

func TestChatPassesThePluginChecks(t *testing.T) {
	config, _ := chatServer(t, nil)
	bench := open(t, config)
	for _, strategy := range []string{"choice.chat", "paraphrase.chat"} {
		err := bench.Check(t.Context(), strategy, nil, func(report conform.Report) error {
			if failed := report.With(conform.Failed); len(failed) > 0 || len(report.With(conform.Passed)) == 0 {
				t.Errorf("%s: %+v", strategy, report)
			}
			return nil
		})
		if err != nil {
			t.Error(err)
		}
	}
}
