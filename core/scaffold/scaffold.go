// Package scaffold writes a new plugin: a small program that works, its test, a README, a
// config file that registers it, and the sources of the SDK that it needs.
//
//	plugin := scaffold.Plugin{Kind: sdk.Choice, Language: scaffold.Go, Name: "mine"}
//	err := plugin.Write("mine", sources)
//	for _, step := range plugin.Steps() { ... }
package scaffold

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"path"
	"runtime"
	"slices"
	"strings"
	"text/template"

	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/sdk"
)

//go:embed templates
var templates embed.FS

// Language is what a plugin is written in.
type Language string

// The languages that have an SDK.
const (
	Go     Language = "go"
	Python Language = "python"
)

// Plugin says which plugin to write.
type Plugin struct {
	Kind     sdk.Kind
	Language Language
	Name     string // of its strategy
}

// Step is something for the author to do in the plugin's folder.
type Step struct {
	Purpose  string
	Commands []string
}

// Check refuses an unknown kind or language.
func (p Plugin) Check() error {
	if !slices.Contains(sdk.Kinds(), p.Kind) {
		return fmt.Errorf("unknown kind %q; valid kinds: choice, paraphrase, similarity, parserank", p.Kind)
	}
	if p.Language != Go && p.Language != Python {
		return fmt.Errorf("unknown language %q; valid languages: %s, %s", p.Language, Go, Python)
	}
	return nil
}

// Write makes the plugin in dir, which must be absent or empty, or else changes nothing.
// Sources are those of this module, from its root.
func (p Plugin) Write(dir string, sources fs.FS) error {
	if err := p.Check(); err != nil {
		return err
	}
	if err := config.CheckName(p.Name); err != nil {
		return err
	}
	files, err := p.files(sources)
	if err != nil {
		return err
	}
	return writeFolder(dir, files)
}

// Steps take the author from the new folder to a column in the console.
func (p Plugin) Steps() []Step {
	tools := p.toolchain(runtime.GOOS)
	_, command, input := p.example()
	return []Step{
		tools.prepare,
		{"Try it", []string{fmt.Sprintf("motjuste --config config.toml %s --with %s %s", command, p.Name, input)}},
		{"Test it", []string{tools.runTest}},
		{"Put it in your config, and see it in the console", []string{"motjuste plugins add .", "motjuste serve"}},
	}
}

// example says what the template of a kind does, and which command shows it.
func (p Plugin) example() (summary, command, input string) {
	switch p.Kind {
	case sdk.Choice:
		return "The shortest synonym that suits the meaning", "choose", `"She [purchased] a large house."`
	case sdk.Paraphrase:
		return "The lexical paraphrases, shortest first", "paraphrase", `"She purchased a large house."`
	case sdk.Similarity:
		return "The share of letters that two texts have in common", "similarity pair", "harbour harbor"
	}
	return "The parse whose words are nearest their heads", "parse", `"She ate the soup with a spoon."`
}

// files returns the contents of the new folder, by slash-separated path.
func (p Plugin) files(sources fs.FS) (map[string][]byte, error) {
	files, err := sdkFiles(sources, p.Language)
	if err != nil {
		return nil, err
	}
	tools, own := p.toolchain(runtime.GOOS), string(p.Language)
	summary, _, _ := p.example()
	facts := map[string]any{
		"Kind": p.Kind, "Name": p.Name, "Key": config.Key(p.Name), "Summary": summary, "Steps": p.Steps(), "Module": module, "SDK": sdkFolder,
		"Program": p.program(), "Source": tools.source, "Test": tools.test, "Command": tools.command,
	}
	filled := map[string]string{
		"README.md": "readme", "config.toml": "config",
		tools.source: path.Join(own, string(p.Kind)), tools.test: path.Join(own, "test"), ".gitignore": path.Join(own, "ignore"),
	}
	if p.Language == Go {
		// With every requirement of the SDK listed, and their sums, the go command has nothing to update.
		_, requirements, _ := bytes.Cut(files[sdkFolder+"/go.mod"], []byte("\n"))
		facts["Requirements"], filled["go.mod"] = string(bytes.TrimSpace(requirements)), "go/mod"
		files["go.sum"] = files[sdkFolder+"/go.sum"]
	}
	for name, from := range filled {
		if files[name], err = fill(from, facts); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func fill(name string, facts map[string]any) ([]byte, error) {
	parsed, err := template.New(path.Base(name)+".tmpl").Option("missingkey=error").
		Funcs(template.FuncMap{"join": strings.Join}).ParseFS(templates, "templates/"+name+".tmpl")
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	err = parsed.Execute(&text, facts)
	return text.Bytes(), err
}
