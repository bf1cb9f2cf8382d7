package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// file is a member of an archive.
type file struct {
	name string
	mode fs.FileMode
	data []byte
}

// manual is the docs, and the files that they link to.
var manual = []string{
	"NOTICE", "README.md", "CHANGELOG.md", "docs", "config.toml", "motjuste.go", "web/openapi.json", "core/lang/express/frames.txt", "plugins/python/README.md",
	"spark/motjuste_spark.py",
}

// companions are the files that go beside the program.
func (r release) companions(env []string) ([]file, error) {
	pages, err := read(r.root, "", manual)
	if err != nil {
		return nil, err
	}
	scripts, err := completions()
	if err != nil {
		return nil, err
	}
	licences, err := r.licences(env)
	return slices.Concat(pages, scripts, licences), err
}

// read gives the named files and folders of dir their places in a folder of the archive.
func read(dir, folder string, names []string) (files []file, err error) {
	from := os.DirFS(dir)
	for _, name := range names {
		err := fs.WalkDir(from, name, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := fs.ReadFile(from, name)
			files = append(files, file{path.Join(folder, name), 0o644, data})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

// completions need only the program's name, since the scripts ask the program for everything else.
func completions() ([]file, error) {
	root := cobra.Command{Use: "motjuste"}
	var bash, zsh, fish, powershell bytes.Buffer
	err := errors.Join(root.GenBashCompletionV2(&bash, true), root.GenZshCompletion(&zsh),
		root.GenFishCompletion(&fish, true), root.GenPowerShellCompletionWithDesc(&powershell))
	return []file{
		{"completions/motjuste.bash", 0o644, bash.Bytes()},
		{"completions/_motjuste", 0o644, zsh.Bytes()},
		{"completions/motjuste.fish", 0o644, fish.Bytes()},
		{"completions/motjuste.ps1", 0o644, powershell.Bytes()},
	}, err
}

// licences are those of the modules in the program, most of which ask to go with each copy of it.
func (r release) licences(env []string) (files []file, err error) {
	listed, err := r.run(env, "go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", program)
	if err != nil {
		return nil, err
	}
	for _, line := range slices.Compact(slices.Sorted(strings.SplitSeq(listed, "\n"))) {
		module, dir, _ := strings.Cut(line, " ")
		entries, err := os.ReadDir(dir)
		if err != nil {
			return nil, fmt.Errorf("the licence of %s: %w", module, err)
		}
		var names []string
		for _, entry := range entries {
			if isLicence(entry.Name()) {
				names = append(names, entry.Name())
			}
		}
		found, err := read(dir, "licences/"+module, names)
		if err != nil {
			return nil, err
		}
		files = append(files, found...)
	}
	return files, nil
}

func isLicence(name string) bool {
	name = strings.ToUpper(name)
	return strings.Contains(name, "LICEN") || strings.HasPrefix(name, "COPYING") || strings.HasPrefix(name, "NOTICE")
}
