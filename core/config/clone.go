package config

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/atomicfile"
	"github.com/motjuste/motjuste/internal/textfile"
	"github.com/motjuste/motjuste/internal/tomlfile"
)

// Clone is another strategy with some parameters changed. It names its base and copies
// nothing from it, so it holds no command, and follows the base when that changes.
type Clone struct {
	Kind   sdk.Kind          `toml:"-"`
	Name   string            `toml:"-"`
	Base   string            `toml:"base"`
	Params map[string]any    `toml:"params,omitempty,inline"`
	Models map[string]string `toml:"models,omitempty,inline"` // paths, from the folder of its file
	Origin Origin            `toml:"-"`
}

// String returns KIND.NAME.
func (c Clone) String() string { return string(c.Kind) + "." + c.Name }

// CloneError says why a clone cannot join a config.
type CloneError struct {
	Clone Clone
	error
}

func (c *Config) add(clone Clone) error {
	if err := CheckName(clone.Name); err != nil {
		return err
	}
	if other, err := c.Strategy(clone.Kind, clone.Name); err == nil {
		return fmt.Errorf("%s:%d defines a strategy of the same name", other.Origin.File, other.Origin.Line)
	}
	base, err := c.Strategy(clone.Kind, clone.Base)
	if err != nil {
		return fmt.Errorf("it is a clone of %q, which the config no longer has", clone.Base)
	}
	s := *base
	s.Name, s.Saved, s.Params = clone.Name, true, maps.Clone(base.Params)
	s.Origin.File, s.Origin.Line = clone.Origin.File, clone.Origin.Line
	for name, value := range clone.Params {
		s.Params[name] = Value{value, clone.Origin}
	}
	for name, path := range clone.Models {
		if _, err := os.Stat(clone.Origin.Path(path)); err != nil {
			return fmt.Errorf("its model has gone: %w", err)
		}
		s.Params[name] = Value{clone.Origin.Path(path), clone.Origin}
	}
	c.strategies[s.Kind] = append(c.strategies[s.Kind], &s)
	return nil
}

type cloneTables map[sdk.Kind]map[string]Clone

// ReadClones reads the file that EditClones writes. One that is not there holds none.
func ReadClones(path string) (clones []Clone, err error) {
	text, err := textfile.ReadBytes(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	file, err := tomlfile.Parse(path, text)
	if err != nil {
		return nil, err
	}
	var tables cloneTables
	if err := toml.NewDecoder(bytes.NewReader(bytes.TrimPrefix(text, []byte("\uFEFF")))).DisallowUnknownFields().Decode(&tables); err != nil {
		return nil, fmt.Errorf("%s: each table is [KIND.NAME] with base, params and models alone: %w", path, err)
	}
	for kind, named := range tables {
		for name, clone := range named {
			clone.Kind, clone.Name, clone.Origin = kind, name, Origin{path, file.Line(string(kind), name), filepath.Dir(path)}
			clones = append(clones, clone)
		}
	}
	slices.SortFunc(clones, func(a, b Clone) int { return strings.Compare(a.String(), b.String()) })
	return clones, nil
}

// EditClones replaces the clones in a file with what change makes of them, one process at a time.
func EditClones(ctx context.Context, path string, change func([]Clone) ([]Clone, error)) error {
	return atomicfile.Locked(ctx, path, func() error {
		clones, err := ReadClones(path)
		if err != nil {
			return err
		}
		if clones, err = change(clones); err != nil {
			return err
		}
		tables := cloneTables{}
		for _, clone := range clones {
			if tables[clone.Kind] == nil {
				tables[clone.Kind] = map[string]Clone{}
			}
			tables[clone.Kind][clone.Name] = clone
		}
		text, err := toml.Marshal(tables)
		if err != nil {
			return err
		}
		err = atomicfile.Write(path, func(w io.Writer) error {
			_, err := fmt.Fprintf(w, "# Strategies saved in the console, which rewrites this file.\n\n%s", text)
			return err
		})
		if err != nil {
			return err
		}
		return os.Chmod(path, 0o600)
	})
}

// Table writes a table that defines s under another name, with the given parameters, in a config file in any folder.
func (c *Config) Table(s *Strategy, name string, params map[string]any) (string, error) {
	var settings struct {
		Plugin       string   `toml:"plugin,omitempty"`
		Command      []string `toml:"command,omitempty"`
		Dir          string   `toml:"plugin_dir,omitempty"`
		Env          []string `toml:"env,omitempty"`
		SHA256       string   `toml:"sha256,omitempty"`
		Attach       string   `toml:"attach,omitempty"`
		StartTimeout string   `toml:"start_timeout,omitempty"`
		Deadline     string   `toml:"deadline,omitempty"`
		BatchSize    int      `toml:"batch_size,omitempty"`
		Memory       string   `toml:"memory,omitempty"`
	}
	settings.Plugin, settings.Command, settings.Dir, settings.Env, settings.SHA256 = s.Plugin, s.Command, s.Dir, s.Env, s.SHA256
	if s.Dir == "" { // it has no command to fall back on
		settings.Attach = s.Attach
	}
	if s.StartTimeout != c.Host.StartTimeout && s.StartTimeout == s.LoadTimeout { // otherwise it came from the plugin's namesake, and will again
		settings.StartTimeout = s.StartTimeout.String()
	}
	if s.Deadline != c.Host.Deadline {
		settings.Deadline = s.Deadline.String()
	}
	if s.BatchSize != c.Host.BatchSize {
		settings.BatchSize = s.BatchSize
	}
	if _, taken := params[MemoryKey]; s.Memory != c.Host.Memory && !taken {
		settings.Memory = fmt.Sprintf("%dB", s.Memory)
	}
	var table strings.Builder
	fmt.Fprintf(&table, "[%s.%s]\n", s.Kind, Key(name))
	err := cmp.Or(toml.NewEncoder(&table).Encode(settings), toml.NewEncoder(&table).Encode(params))
	return table.String(), err
}
