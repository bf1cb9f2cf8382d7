// Package config reads config.toml: which strategies exist, which plugin backs
// each, and with what parameters.
//
//	cfg, err := config.Load(defaults, config.Files(flags)...)
//	strategy, err := cfg.Strategy(sdk.Choice, "ngram")
//
// Each file changes only the keys that it sets. Every value remembers its file and
// line, so that the host, which knows the plugins, can say where one is wrong.
package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/tomlfile"
)

// DefaultName stands for the default strategy of a kind wherever a name is expected.
const DefaultName = "default"

// StarterPrefix opens the name of a starter model wherever a model's path is expected.
const StarterPrefix = "starter:"

// Config is the result of laying the files over one another. Do not change it.
type Config struct {
	Lexicon  Lexicon
	Analysis Analysis
	Host     Host

	lastFile   string
	strategies map[sdk.Kind][]*Strategy
	defaults   map[sdk.Kind]Value
}

// Lexicon is the [lexicon] table. Its paths are absolute.
type Lexicon struct {
	Source   string // a WordNet folder or archive; empty to download one
	Overlays []string
	Glossary string // the overlay that the console keeps, which may not exist; no config file sets it
}

// Analysis is the [analysis] table: the models that the host itself runs over a text.
type Analysis struct {
	Tagger, Parser, Relations, Style string // an absolute path, or StarterPrefix and a name
	Parses                           int    // how many the default parse ranker chooses among
}

// Host is the [host] table.
type Host struct {
	Limits                    // for strategies that do not set their own
	BatchBytes  int           // most text in one batch
	Concurrency int           // most outermost batches in one plugin at a time
	IdleTimeout time.Duration // an unused plugin is stopped after this long
}

// Limits are the settings that [host] gives and each strategy may override.
type Limits struct {
	StartTimeout time.Duration // to start the plugin, and for each sign of life while it loads
	LoadTimeout  time.Duration // to load the strategy; StartTimeout, if a file sets that
	Deadline     time.Duration // to answer one batch
	BatchSize    int           // most items in one batch
	Memory       uint64        // most bytes for the plugin and its children; 0 for the host's default
}

// Strategy is a plugin with parameters, under a name.
type Strategy struct {
	Kind    sdk.Kind
	Name    string
	Plugin  string   // a built-in's name; or else
	Command []string // a third party's program and arguments, run in Dir
	Dir     string
	Env     []string // names of the environment variables that it may see
	SHA256  string   // pins one of the files in Command; lower-case hex
	Attach  string   // the socket of a process that is used instead of running Command
	Limits
	Params map[string]Value
	Origin Origin // of its plugin or command
	Saved  bool   // it is a Clone
}

// String returns KIND.NAME.
func (s *Strategy) String() string { return string(s.Kind) + "." + s.Name }

// Value is a parameter as it was written.
type Value struct {
	Value any // as tomlfile decodes it
	Origin
}

// Origin is the place where something was set.
type Origin struct {
	File string
	Line int
	Dir  string // absolute folder of File; empty for the embedded defaults
}

// Errorf returns an error that opens with the file and line.
func (o Origin) Errorf(format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", o.File, o.Line, fmt.Errorf(format, args...))
}

// Path makes a path written at o absolute. It expands a leading "~/", and leaves "" alone.
func (o Origin) Path(path string) string {
	if rest, ok := strings.CutPrefix(path, "~/"); ok {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(o.Dir, path)
}

// UserFile returns the path of the user's own config file, which may not exist.
func UserFile() (string, error) {
	dir, err := os.UserConfigDir()
	if err == nil && !filepath.IsAbs(dir) {
		err = fmt.Errorf("the configuration folder %s is not an absolute path", dir)
	}
	return filepath.Join(dir, "motjuste", "config.toml"), err
}

// File is where to tell the user to set something: the last file that was read, or else their own.
func (c *Config) File() string {
	if c.lastFile != "" {
		return c.lastFile
	}
	own, _ := UserFile()
	return own
}

// Files lists the files to lay over the defaults: config.toml in the user's
// configuration folder if it exists, MOTJUSTE_CONFIG if it is set, then explicit.
// The working directory is never searched, because a config starts programs.
func Files(explicit []string) []string {
	var files []string
	if own, err := UserFile(); err == nil {
		if _, err := os.Stat(own); err == nil {
			files = append(files, own)
		}
	}
	if named := os.Getenv("MOTJUSTE_CONFIG"); named != "" {
		files = append(files, named)
	}
	return append(files, explicit...)
}

// Load lays the files over defaults, in order. Parameters and the names of
// built-ins are left for the host to check.
func Load(defaults []byte, files ...string) (*Config, error) {
	return LoadWithClones(defaults, nil, files...)
}

// LoadWithClones is Load, with clones added to what the files define. Its error for one that does not fit is a CloneError.
func LoadWithClones(defaults []byte, clones []Clone, files ...string) (*Config, error) {
	return load(defaults, func(c *Config) error {
		for _, path := range files {
			if err := c.overlayFile(path); err != nil {
				return err
			}
			c.lastFile = path
		}
		return nil
	}, clones...)
}

func load(defaults []byte, overlay func(*Config) error, clones ...Clone) (*Config, error) {
	c := &Config{
		Host: Host{
			Limits:      Limits{StartTimeout: 30 * time.Second, LoadTimeout: 15 * time.Minute, Deadline: time.Minute, BatchSize: 4096},
			BatchBytes:  64 << 10,
			Concurrency: max(2, runtime.GOMAXPROCS(0)),
			IdleTimeout: 10 * time.Minute,
		},
		strategies: map[sdk.Kind][]*Strategy{},
		defaults:   map[sdk.Kind]Value{},
	}
	file, err := tomlfile.Parse("built-in config.toml", defaults)
	if err != nil {
		return nil, err
	}
	if err := c.overlay(file, ""); err != nil {
		return nil, err
	}
	if err := overlay(c); err != nil {
		return nil, err
	}
	if err := c.attach(); err != nil {
		return nil, err
	}
	for _, clone := range clones {
		if err := c.add(clone); err != nil {
			return nil, CloneError{clone, err}
		}
	}
	if err := c.finish(); err != nil {
		return nil, err
	}
	return c, nil
}

func (c *Config) overlayFile(path string) error {
	file, err := tomlfile.Read(path)
	if unread, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot read the config file %s: %w", path, unread.Err)
	} else if err != nil {
		return err
	}
	dir, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return err
	}
	return c.overlay(file, dir)
}

// finish hands the host's limits down, and moves each kind's default to the front.
func (c *Config) finish() error {
	for _, kind := range sdk.Kinds() {
		strategies := c.strategies[kind]
		for _, s := range strategies {
			if namesake, err := c.Strategy(kind, s.Plugin); err == nil && s.StartTimeout == 0 && namesake.Plugin == s.Plugin {
				// A plugin that is slow to load is so under any name.
				s.StartTimeout = max(namesake.StartTimeout, c.Host.StartTimeout)
				s.LoadTimeout = max(namesake.LoadTimeout, c.Host.LoadTimeout)
			}
			s.inherit(c.Host.Limits)
		}
		named, ok := c.defaults[kind]
		if !ok {
			continue
		}
		chosen, err := c.Strategy(kind, named.Value.(string))
		if err != nil {
			return named.Errorf("defaults.%s: %s", kind, err.Error())
		}
		at := slices.Index(strategies, chosen)
		copy(strategies[1:], strategies[:at])
		strategies[0] = chosen
	}
	return nil
}

// Strategies lists those of a kind: the default, then the rest in order of definition.
func (c *Config) Strategies(kind sdk.Kind) []*Strategy { return slices.Clone(c.strategies[kind]) }

// Default names the default strategy of a kind: the one in [defaults], or else the
// first defined. It is empty when the kind has none.
func (c *Config) Default(kind sdk.Kind) string {
	if len(c.strategies[kind]) == 0 {
		return ""
	}
	return c.strategies[kind][0].Name
}

// Strategy finds one by its name or by DefaultName. Its error is an *UnknownStrategyError.
func (c *Config) Strategy(kind sdk.Kind, name string) (*Strategy, error) {
	for _, s := range c.strategies[kind] {
		if s.Name == name || name == DefaultName {
			return s, nil
		}
	}
	return nil, &UnknownStrategyError{Kind: kind, Name: name, Valid: c.names(kind)}
}

func (c *Config) names(kind sdk.Kind) []string {
	var names []string
	for _, s := range c.strategies[kind] {
		names = append(names, s.Name)
	}
	return names
}

// UnknownStrategyError reports a name that no config file defines.
type UnknownStrategyError struct {
	Kind  sdk.Kind
	Name  string
	Valid []string
}

func (e *UnknownStrategyError) Error() string {
	if len(e.Valid) == 0 {
		return fmt.Sprintf("unknown %s strategy %q; the config defines none", e.Kind, e.Name)
	}
	return fmt.Sprintf("unknown %s strategy %q; valid strategies: %s", e.Kind, e.Name, strings.Join(e.Valid, ", "))
}
