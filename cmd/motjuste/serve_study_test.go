package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

// From a stored run to a study, through a killed console, to a model that has learnt from the votes.
func TestVotesSurviveAKillAndTrainTheEnsemble(t *testing.T) {
	wordnettest.Path(t)
	home, cache := testenv.OwnHome(t), filepath.Join(testenv.Cache(t), "cache")
	if err := errors.Join(os.MkdirAll(cache, 0o700), os.Symlink(cache, filepath.Join(home, "cache"))); err != nil {
		t.Fatal(err)
	}
	t.Setenv("MOTJUSTE_HOME", home)
	t.Chdir(t.TempDir())
	run := func(args ...string) []byte {
		t.Helper()
		var stderr bytes.Buffer
		cmd := exec.CommandContext(t.Context(), "motjuste", args...)
		cmd.Stderr = &stderr
		output, err := cmd.Output()
		if err != nil {
			t.Fatalf("%q: %v: %s", args, err, &stderr)
		}
		return output
	}
	save := func(name string, content []byte) {
		if err := os.WriteFile(name, content, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for name, word := range map[string]string{"sources": "big", "usual": "large", "liked": "huge"} {
		var lines []byte
		for noun := range strings.FieldsSeq("house garden table box room tree ship field kitchen window farm boat") {
			lines = fmt.Appendf(lines, "They have a %s %s.\n", word, noun)
		}
		save(name+".txt", lines)
	}
	run("eval", "paraphrase", "--data", "sources.txt", "--outputs", "usual=usual.txt", "--outputs", "liked=liked.txt", "--set", "metrics=overlap")

	var url string
	serve := func() *exec.Cmd {
		cmd, _, out, stderr := start(t, "serve", "--addr", "127.0.0.1:0")
		if _, err := fmt.Fscanf(out, "The console is at %s", &url); err != nil {
			t.Fatal(err, stderr)
		}
		return cmd
	}
	call := func(method, path, body string, into any) []byte {
		t.Helper()
		req, _ := http.NewRequestWithContext(t.Context(), method, url+"/api/"+path, strings.NewReader(body))
		response, err := http.DefaultClient.Do(req)
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		answer, _ := io.ReadAll(response.Body)
		if response.StatusCode != http.StatusOK || into != nil && json.Unmarshal(answer, into) != nil {
			t.Fatalf("%s: %s", path, answer)
		}
		return answer
	}
	console := serve()
	var systems []string
	if call("GET", "judgeable-runs/1", "", &systems); !bytes.Contains(call("GET", "judgeable-runs", "", nil), []byte(`"run":1`)) || len(systems) < 2 {
		t.Fatalf("the run is not offered, or has only %q", systems)
	}
	call("POST", "studies", `{"name": "Size", "run": 1, "systems": ["usual", "liked"], "questions": [{"name": "wording", "prompt": "Which?"}]}`, nil)
	var judge core.Judge
	var ballot core.Ballot
	call("POST", "studies/1/judges", `{"name": "one"}`, &judge)
	var last, choice string
	for call("GET", "vote/"+judge.Key, "", &ballot); ballot.Next != nil; {
		last, choice = fmt.Sprintf("vote/%s/%d", judge.Key, ballot.Next.Step), `{"choice": "right"}`
		if ballot.Next.Left[1].Text == "huge" {
			choice = `{"choice": "left"}`
		}
		call("PUT", last, choice, &ballot)
	}
	if err := console.Process.Kill(); err != nil || console.Wait() == nil {
		t.Fatal("the console was not killed", err)
	}

	console = serve()
	for range 2 { // the second time, after the last vote has been sent again
		var results core.StudyResults
		call("GET", "studies/1", "", &results)
		if f := results.Findings[0]; results.Votes != 12 || f.Trainable != 12 || f.Standings[0].System != "liked" {
			t.Fatalf("%+v", results)
		}
		call("PUT", last, choice, nil)
	}
	save("judgements.jsonl", call("GET", "studies/1/judgements?question=wording", "", nil))
	_ = console.Process.Signal(os.Interrupt)
	_ = console.Wait()

	run("train", "choice.ensemble", "--corpus", "judgements.jsonl", "--out", "mine.pack")
	save("mine.toml", []byte("[choice.mine]\nplugin = 'ensemble'\nmodel = 'mine.pack'\n"))
	var choices core.Choices
	if err := json.Unmarshal(run("choose", "We rented a [big] van.", "--among", "large,huge", "--with", "ensemble,mine", "--config", "mine.toml", "--json"), &choices); err != nil {
		t.Fatal(err)
	}
	if before, after := choices.Results[0].Candidates[0].Lemma, choices.Results[1].Candidates[0].Lemma; before != "large" || after != "huge" {
		t.Errorf("the best word was %s, and is now %s", before, after)
	}
}
