package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/motjuste/motjuste/core"
)

func TestServeReloadsAndSaysWhyNot(t *testing.T) {
	config := filepath.Join(t.TempDir(), "config.toml")
	save := func(text string) {
		if err := os.WriteFile(config, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	save("")
	cmd, _, out, stderr := start(t, "serve", "--addr", "127.0.0.1:0", "--config", config)
	var url string
	if _, err := fmt.Fscanf(out, "The console is at %s", &url); err != nil {
		t.Fatal(err, stderr)
	}
	await := func(holds func(core.Status) bool) (status core.Status) {
		t.Helper()
		for limit := time.Now().Add(time.Minute); !holds(status); time.Sleep(20 * time.Millisecond) {
			response, err := http.Get(url + "/api/plugins/status")
			if err != nil || time.Now().After(limit) {
				t.Fatal(err, status)
			}
			_ = json.NewDecoder(response.Body).Decode(&status)
			response.Body.Close()
		}
		return status
	}

	save("paraphrase.added.plugin = 'lexical'")
	await(func(s core.Status) bool { return s.Reloads == 1 })
	save("paraphrase.mine.command = ['go', 'frobnicate']") // a program that complains and exits
	await(func(s core.Status) bool {
		return s.Reloads == 2 && slices.ContainsFunc(s.Strategies, func(s core.StrategyStatus) bool { return s.Strategy == "mine" && s.LastError != "" })
	})
	save("[paraphrase")
	status := await(func(s core.Status) bool { return s.ReloadError != "" })
	if !slices.ContainsFunc(status.Strategies, func(s core.StrategyStatus) bool { return s.Strategy == "mine" }) {
		t.Errorf("the last good config was lost: %+v", status)
	}
	_ = cmd.Process.Signal(os.Interrupt)
	if err := cmd.Wait(); err != nil {
		t.Error(err)
	}
	for _, want := range []string{"motjuste: reloaded\n", "\nparaphrase.mine: go frobnicate", "stays in use: " + status.ReloadError} {
		if !strings.Contains(stderr.String(), want) {
			t.Errorf("no %q in\n%s", want, stderr)
		}
	}
}
