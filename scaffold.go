package motjuste

import (
	"embed"
	"fmt"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/host"
	"github.com/motjuste/motjuste/core/scaffold"
)

// sources are the SDKs, which no public registry has, and the pages that a plugin's author needs.
//
//go:embed go.mod go.sum NOTICE docs/*.md
//go:embed core/sdk core/lang core/model core/chat core/guard core/similarity/terms core/data core/internal lexicon ontology internal
//go:embed plugins/python/pyproject.toml plugins/python/README.md all:plugins/python/motjuste
var sources embed.FS

// NewPlugin writes a working plugin, and its SDK, in a folder that is absent or empty.
func NewPlugin(dir string, plugin scaffold.Plugin) error { return plugin.Write(dir, sources) }

// CheckNewName refuses a name that a new plugin cannot have.
func CheckNewName(plugin scaffold.Plugin) error {
	if err := config.CheckName(plugin.Name); err != nil {
		return err
	}
	builtin, err := config.Load(defaults)
	if err != nil {
		return err
	}
	if taken, _ := builtin.Strategy(plugin.Kind, plugin.Name); taken != nil {
		return fmt.Errorf("%s is built in, and the plugin would take its place", taken)
	}
	return nil
}

// UserConfig returns an editor of the user's own config file.
func UserConfig() (config.Editor, error) {
	file, err := config.UserFile()
	return config.Editor{File: file, Defaults: defaults, Clones: core.SavedClones(), Check: func(cfg *config.Config) error {
		h, err := host.New(host.Options{Config: cfg, Builtins: builtins()})
		if err == nil {
			h.Close()
		}
		return err
	}}, err
}
