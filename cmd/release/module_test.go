package main

import (
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/mod/modfile"
	modzip "golang.org/x/mod/zip"
	"golang.org/x/tools/go/packages"
)

var systems = flag.String("systems", "", "all, to check the types for every system that is released")

// go install MODULE@VERSION builds from a zip of the module, which has rules that a clone does not.
func TestTheModuleZipHasAllThatTheProgramNeeds(t *testing.T) {
	root := must(filepath.Abs(checkout))
	mod := must(modfile.Parse("go.mod", must(os.ReadFile(filepath.Join(root, "go.mod"))), nil))
	if len(mod.Replace)+len(mod.Exclude) > 0 {
		t.Error("go install refuses a module with replace or exclude directives")
	}
	checked, err := modzip.CheckDir(root)
	if err != nil {
		t.Fatal(err)
	}
	inZip := map[string]bool{}
	for _, name := range checked.Valid {
		inZip[name] = true
	}
	const sources = `{{if and .Module .Module.Main}}{{$dir := .Dir}}{{range .GoFiles}}{{$dir}}/{{println .}}{{end}}{{range .EmbedFiles}}{{$dir}}/{{println .}}{{end}}{{end}}`
	for name := range strings.Lines(output(t, root, nil, "go", "list", "-deps", "-f", sources, program)) {
		if name = strings.TrimSpace(name); name != "" && !inZip[filepath.Clean(name)] {
			t.Errorf("the zip leaves out %s", name)
		}
	}
}

func TestAProgramInAnotherModuleParaphrases(t *testing.T) {
	dir := t.TempDir()
	must(0, os.CopyFS(dir, os.DirFS("testdata/caller")))
	env := []string{"GOWORK=" + filepath.Join(dir, "go.work")} // in a workspace, what is already compiled serves
	output(t, dir, nil, "go", "mod", "init", "example.com/caller")
	output(t, dir, env, "go", "work", "init", ".", must(filepath.Abs(checkout)))
	output(t, dir, env, "go", "build", "-ldflags=-s -w", "-buildvcs=false")
	if got := output(t, dir, newUser(t), filepath.Join(dir, "caller")); !strings.Contains(got, "She purchased it.\n") {
		t.Error(got)
	}
}

// Compiling for another system takes minutes. Checking our own packages' types takes seconds, and finds the same faults.
func TestTheProgramIsWellTypedForOtherSystems(t *testing.T) {
	targets := []string{"windows/arm64"} // the least like the usual one
	if *systems == "all" {
		targets = supported
	}
	root := must(filepath.Abs(checkout))
	for _, target := range targets {
		loaded := must(packages.Load(&packages.Config{
			Mode: packages.NeedName | packages.NeedImports | packages.NeedDeps | packages.NeedTypes | packages.NeedSyntax | packages.NeedModule,
			Dir:  root,
			Env:  append(os.Environ(), targetEnv(target)...),
			ParseFile: func(files *token.FileSet, name string, source []byte) (*ast.File, error) {
				file, err := parser.ParseFile(files, name, source, parser.SkipObjectResolution)
				if err == nil && !strings.HasPrefix(name, root+string(filepath.Separator)) {
					dropBodies(file)
				}
				return file, err
			},
		}, program))
		for pkg := range packages.Postorder(loaded) {
			for _, err := range pkg.Errors {
				if err.Kind != packages.TypeError || pkg.Module != nil && pkg.Module.Main {
					t.Errorf("%s: %v", target, err)
				}
			}
		}
	}
}

func dropBodies(file *ast.File) {
	for _, declaration := range file.Decls {
		if function, ok := declaration.(*ast.FuncDecl); ok {
			function.Body = nil
		}
	}
}
