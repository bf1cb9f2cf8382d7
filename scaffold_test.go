package motjuste_test

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste"
	"github.com/motjuste/motjuste/core/scaffold"
	"github.com/motjuste/motjuste/core/sdk"
)

func TestTheGoSDKIsClosedUnderImportsAndHasAllThatBuiltInsUse(t *testing.T) {
	const module = "github.com/motjuste/motjuste/"
	dir := t.TempDir()
	if err := motjuste.NewPlugin(dir, scaffold.Plugin{Kind: sdk.Choice, Language: scaffold.Go, Name: "mine"}); err != nil {
		t.Fatal(err)
	}
	list := func(dir, system string, args ...string) []string {
		var stderr strings.Builder
		cmd := exec.CommandContext(t.Context(), "go", append([]string{"list"}, args...)...)
		cmd.Dir, cmd.Env, cmd.Stderr = dir, append(os.Environ(), "GOOS="+system), &stderr
		output, err := cmd.Output()
		if err != nil {
			t.Fatalf("%s: %v\n%s", system, err, &stderr)
		}
		return strings.Fields(string(output))
	}
	for _, system := range []string{"linux", "darwin", "windows"} {
		written := list(dir, system, "-deps", module+"...") // fails on a missing package, embedded file or sum
		for _, used := range list(".", system, "-f", `{{join .Imports " "}}`, "./plugins/...") {
			if strings.HasPrefix(used, module) && !strings.HasPrefix(used, module+"plugins/") && !slices.Contains(written, used) {
				t.Errorf("a built-in plugin imports %s, which is not in the SDK: embed it in scaffold.go", used)
			}
		}
	}
	_ = filepath.WalkDir(filepath.Join(dir, "motjuste-sdk"), func(path string, _ fs.DirEntry, err error) error {
		if err != nil || strings.HasSuffix(path, "_test.go") || strings.HasSuffix(path, ".packz") || filepath.Base(path) == "testdata" {
			t.Errorf("%s: written, with error %v", path, err)
		}
		return nil
	})
}
