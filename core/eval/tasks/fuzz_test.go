package tasks_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/exchange"
	"github.com/motjuste/motjuste/core/eval/tasks"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/tasktest"
	"github.com/motjuste/motjuste/internal/testenv"
)

func TestMain(m *testing.M) {
	motjuste.ServeIfPlugin()
	os.Exit(testenv.Run(m))
}

// sample is a file of testdata, which is named after its task.
type sample struct {
	task          eval.Task
	name, content string
}

func samples(t testing.TB) (found []sample) {
	t.Helper()
	for _, task := range tasks.All() {
		paths, _ := filepath.Glob(filepath.Join("testdata", task.Name+".*"))
		for _, path := range paths {
			content, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			found = append(found, sample{task, filepath.Base(path), string(content)})
		}
	}
	return found
}

// FuzzOwnFiles gives each task a user's items, and then outputs made elsewhere.
func FuzzOwnFiles(f *testing.F) {
	all, env := samples(f), tasktest.New(f, eval.Task{}, motjuste.Open).Env
	for i, s := range all {
		f.Add(uint8(i), s.content, s.content)
		f.Add(uint8(i), s.content, "id\toutput\n1\t1\n")
	}
	f.Add(uint8(slices.IndexFunc(all, func(s sample) bool { return s.task.Name == "pp-attachment" })), "0 eat pizza with fork V\n", "N\n")
	f.Add(uint8(slices.IndexFunc(all, func(s sample) bool { return s.task.Name == "parsing" })), "1\tGo\tgo\tVERB\tVB\t_\t0\troot\t_\t_\n", "0/root\n")
	f.Fuzz(func(t *testing.T, which uint8, items, answers string) {
		s := all[int(which)%len(all)]
		bench := tasktest.Bench{TB: t, Task: s.task, Env: env}
		set, err := bench.Try(tasktest.File(t, s.name, items), nil)
		if err != nil {
			if items == s.content || strings.Contains(err.Error(), "runtime error") {
				t.Fatal(err)
			}
			return
		}
		ids := map[string]bool{}
		for _, item := range set.Items {
			if item.ID == "" || ids[item.ID] {
				t.Fatalf("%s: the id %q is empty or repeated", s.name, item.ID)
			}
			ids[item.ID] = true
		}
		outputs, _, err := exchange.Import(tasktest.File(t, "outputs", answers), set)
		if err != nil {
			return
		}
		scores, _ := set.Score(t.Context(), outputs, true)
		for _, score := range scores {
			if len(score.Table.Rows) != len(set.Items) {
				t.Fatalf("%s: %d rows for %d items", s.name, len(score.Table.Rows), len(set.Items))
			}
			tasktest.Metrics(s.task, score.Table)
		}
	})
}
