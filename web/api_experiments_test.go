package web_test

import (
	"encoding/json"
	"fmt"
	"math"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste"
	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/experiment"
)

func askRuns[T any](t *testing.T, server *httptest.Server, path, body string) (answer T) {
	t.Helper()
	status, text := call(t, server, path, body, nil)
	if err := json.Unmarshal([]byte(text), &answer); err != nil || status != http.StatusOK {
		t.Fatalf("%s: %d %s: %v", path, status, text, err)
	}
	return answer
}

type experimentJob struct {
	ID, State, Error string
	Result           experiment.Receipt
}

func runExperiment(t *testing.T, server *httptest.Server, order core.Order) experimentJob {
	t.Helper()
	body, _ := json.Marshal(order)
	job := askRuns[experimentJob](t, server, "/api/runs", string(body))
	eventually(func() bool {
		job = askRuns[experimentJob](t, server, "/api/jobs/"+job.ID, "")
		return job.State != "running"
	})
	return job
}

func experimentFile(name string, lines ...string) experiment.File {
	return experiment.File{Name: name, Content: []byte(strings.Join(lines, "\n"))}
}

func TestExperimentsTakeNoPaths(t *testing.T) {
	server := serve(t)
	path := filepath.Join(t.TempDir(), "own.txt")
	if err := os.WriteFile(path, []byte("A private line.\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for body, want := range map[string]string{
		`{"task": "paraphrase", "data": %q}`:                         "is no data set of paraphrase",
		`{"task": "near-synonym", "data": %q}`:                       "is no data set",
		`{"task": "paraphrase", "settings": {"model": %q}}`:          "only on the command line",
		`{"task": "near-synonym", "settings": {"sets": %q}}`:         "only on the command line",
		`{"task": "retrieval", "settings": {"documents": %q}}`:       "only on the command line",
		`{"task": "tagging", "with": [%q]}`:                          "the systems of tagging are default",
		`{"task": "paraphrase", "with": [%q]}`:                       "lexical",
		`{"task": "paraphrase", "corpus": [%q]}`:                     "unknown field",
		`{"task": "paraphrase", "outputs": [%q]}`:                    "JSON",
		`{"task": "paraphrase", "data": "example", "test": %q}`:      "not a valid test",
		`{"task": "paraphrase", "data": %q, "file": {"name": "it"}}`: "not both",
	} {
		for _, route := range []string{"/api/runs", "/api/tasks/inputs"} {
			if status, answer := call(t, server, route, fmt.Sprintf(body, path), nil); status != http.StatusBadRequest || !strings.Contains(answer, want) {
				t.Errorf("%s %s: %d %s", route, body, status, answer)
			}
		}
	}
}

func TestLookingIntoARun(t *testing.T) {
	server := serve(t)
	items := experimentFile("pairs.txt", "She bought two cars.", "The film starts at noon.", "The committee rejected the proposal without a vote.", "He left.")
	job := runExperiment(t, server, core.Order{Task: "paraphrase", File: &items, With: []string{"none"}, Outputs: []experiment.File{
		experimentFile("-a_b.txt", "She bought three cars.", "The movie starts at noon.", "The proposal was rejected by the committee without a vote.", "He left."),
		experimentFile("part.jsonl", `{"id": "2", "output": "The movie starts at noon."}`),
	}})
	if len(job.Result.Warnings) != 1 || !strings.HasPrefix(job.Result.Warnings[0], "part.jsonl is missing 3") {
		t.Fatalf("%+v", job)
	}
	for by, want := range map[string]string{"length": "2 words:1 3–4 words:1 5 words:1 6–8 words:1", "edit": "unchanged:1 word:2 structure:1", "guard": "not rejected:3 number:1"} {
		var got []string
		for _, slice := range askRuns[[]core.RunSlice](t, server, "/api/runs/1/slices?by="+by, "") {
			if cell := slice.Cells[0]; cell.Strategy == "-a_b" {
				got = append(got, fmt.Sprint(slice.Name, ":", cell.Items))
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("by %s: %q", by, got)
		}
	}
	for query, want := range map[string]string{
		"b=copy&metric=changed":                "1 2 3 4",
		"b=copy&metric=changed&order=b":        "4 1 2 3",
		"b=part&metric=changed":                "1 3 4 2",
		"b=copy&order=given&offset=1&limit=2":  "2 3",
		"b=copy&search=MOVIE":                  "2",
		"b=copy&by=guard&slice=number":         "1",
		"b=copy&by=edit&slice=word&search=two": "1",
		"b=copy&offset=9":                      "",
	} {
		var ids []string
		for _, item := range askRuns[core.ItemPage](t, server, "/api/runs/1/items?"+query, "").Items {
			ids = append(ids, item.ID)
		}
		if strings.Join(ids, " ") != want {
			t.Errorf("%s: %q", query, ids)
		}
	}
	board := askRuns[[]core.Board](t, server, "/api/runs/1?against=copy", "")[0]
	pinc, _ := board.Results[1].Metrics.Get("pinc")
	for _, item := range askRuns[core.ItemPage](t, server, "/api/runs/1/items?metric=pinc", "").Items {
		pinc -= item.A.Value / 4
	}
	if board.Results[0].Strategy != "copy" || math.Abs(float64(pinc)) > 1e-12 {
		t.Errorf("the first row is %s, and the items' mean is off by %v", board.Results[0].Strategy, pinc)
	}
	for path, want := range map[string]string{
		"1/export?format=csv": "200 ,'-a_b,", "1/export?format=latex": `200 {-a\_b}`, "1/export?format=svg": "200 <svg", "1/export": `200 "outputs":["-a_b.txt","part.jsonl"]`,
		"1/export?format=doc": "400 jsonl", "1/items?limit=201": "400 200", "1/items?a=x": "400 no row", "1/items?metric=x": "400 pinc", "1/slices?by=x": "400 guard",
		"1,2,3,4,5,6,7,8,9": "400 8 runs", "2": "404 not found", "1/export?format=svg&metric=x": "400 pinc",
	} {
		status, answer := call(t, server, "/api/runs/"+path, "", nil)
		if fmt.Sprint(status) != want[:3] || !strings.Contains(answer, want[4:]) {
			t.Errorf("%s: %d %.400s", path, status, answer)
		}
	}

	scored := experimentFile("scores.tsv", "cat\tdog\t5", "car\tautomobile\t9", "noon\tstring\t1")
	runExperiment(t, server, core.Order{Task: "word-similarity", File: &scored, With: []string{"none"},
		Outputs: []experiment.File{experimentFile("a.txt", "1", "2", "3"), experimentFile("b.txt", "10", "30", "20")}})
	if page := askRuns[core.ItemPage](t, server, "/api/runs/2/items?order=b", ""); !page.ByScore || page.Items[0].ID != "2" || page.Items[0].B.Value != 1 {
		t.Errorf("%+v", page)
	}
	if boards := askRuns[[]core.Board](t, server, "/api/runs/1,2", ""); len(boards) != 2 || !slices.Equal(boards[1].Runs, []int64{2}) {
		t.Errorf("%+v", boards)
	}
	scored.Content = []byte("cat\tdog\t5\ncar\tbus\tmany\n")
	if job := runExperiment(t, server, core.Order{Task: "word-similarity", File: &scored}); !strings.HasPrefix(job.Error, "scores.tsv") {
		t.Errorf("%+v", job)
	}
}

func TestUploadsStayWithTheirRun(t *testing.T) {
	home := emptyHome(t)
	bench, err := motjuste.Open(core.Options{Home: home})
	if err != nil {
		t.Fatal(err)
	}
	defer bench.Close()
	var stages []string
	ctx := core.WithProgress(t.Context(), func(p core.Progress) { stages = append(stages, p.Stage) })
	items := experimentFile("../../my=own.txt", "She bought two cars.")
	receipt, err := bench.Lab().Submit(ctx, core.Order{Task: "paraphrase", File: &items, With: []string{"lexical"}, Settings: map[string]string{"metrics": "overlap"}})
	if err != nil || !slices.Contains(stages, "asking lexical") {
		t.Fatal(stages, err)
	}
	kept := filepath.Join(home, "runs", "uploads", "1")
	if content, err := os.ReadFile(filepath.Join(kept, "data", "my_own.txt")); err != nil || !slices.Equal(content, items.Content) {
		t.Errorf("%q, %v", content, err)
	}
	if replay, err := bench.Lab().Replay(ctx, receipt.Run); err != nil || !replay.Same || len(replay.Setup) > 0 {
		t.Errorf("%+v, %v", replay, err)
	}
	if _, err := bench.ViewRuns(ctx, "1"); err != nil {
		t.Fatal(err)
	}
	if err := bench.Lab().Delete(ctx, receipt.Run); err != nil {
		t.Fatal(err)
	}
	_, viewErr := bench.ViewRuns(ctx, "1")
	if _, err := os.Stat(kept); err == nil || viewErr == nil {
		t.Errorf("the run is still there: %v, %v", err, viewErr)
	}
}
