package config

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/atomicfile"
	"github.com/motjuste/motjuste/internal/textfile"
	"github.com/motjuste/motjuste/internal/tomlfile"
)

// Editor puts the strategies of a plugin's folder in a config file, and takes them out.
// All else in the file stays byte for byte, and a change that would make it invalid is refused.
type Editor struct {
	File     string
	Defaults []byte              // the built-in config
	Check    func(*Config) error // for the faults that only a host can find
	Clones   []Clone             // the saved strategies, which the file may name
}

// Change is what became of one table.
type Change struct {
	Table   string // such as "choice.mine"
	Outcome Outcome
}

// Outcome says what an Editor did with a table.
type Outcome int

// The outcomes.
const (
	Added        Outcome = iota
	Present              // added before
	Differs              // added before, and since changed in one file or the other
	NotAStrategy         // left out, as it would change more than the plugin
	Removed
)

// Key writes a strategy's name as a TOML key.
func Key(name string) string {
	if strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII }) {
		return strconv.Quote(name)
	}
	return name
}

// Add copies each strategy that dir's config.toml defines, with dir as its plugin_dir.
func (e Editor) Add(ctx context.Context, dir string) (changes []Change, err error) {
	dir = pluginFolder(dir)
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is a file; give the plugin's folder, which holds its config.toml", dir)
	}
	source := filepath.Join(dir, "config.toml")
	offered, err := tomlfile.Read(source)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf(`%s has no config.toml; name a plugin's folder, such as one that "motjuste plugins new" made`, dir)
	} else if err != nil {
		return nil, err
	}
	if dir, err = filepath.Abs(dir); err != nil {
		return nil, err
	}
	err = e.edit(ctx, func(text []byte, own *tomlfile.File) ([]byte, error) {
		current, err := e.load(text)
		if err != nil {
			return nil, err
		}
		if trial, _ := e.load(text); trial != nil { // so that a fault is reported where it was written
			if err := trial.overlay(offered, dir); err != nil {
				return nil, err
			}
		}
		defines := false
		for _, t := range tables(offered) {
			outcome := Added
			existing, absent := current.Strategy(sdk.Kind(t.path[0]), t.path[len(t.path)-1])
			before := table{t.path, lookUp(own, t.path)}
			switch {
			case t.keys["command"] == nil && t.keys["plugin"] == nil:
				outcome = NotAStrategy
			case absent != nil:
				if text, err = t.appendTo(text, dir); err != nil {
					return nil, fmt.Errorf("cannot change %s: %w", e.File, err)
				}
			case !e.belongs(before, dir):
				return nil, offered.Errorf(t.path, "%s is taken, by %s:%d; give this strategy another name", t, existing.Origin.File, existing.Origin.Line)
			case reflect.DeepEqual(t.portable(), before.portable()):
				outcome = Present
			default:
				outcome = Differs
			}
			defines = defines || outcome != NotAStrategy
			changes = append(changes, Change{t.String(), outcome})
		}
		if !defines {
			return nil, fmt.Errorf("%s defines no strategy; it needs a table such as [choice.mine] with a command", source)
		}
		return text, nil
	})
	return changes, err
}

// Remove takes out each strategy whose plugin_dir is dir, which need no longer exist.
func (e Editor) Remove(ctx context.Context, dir string) (changes []Change, err error) {
	if dir, err = filepath.Abs(pluginFolder(dir)); err != nil {
		return nil, err
	}
	if _, err := os.Stat(e.File); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	err = e.edit(ctx, func(text []byte, own *tomlfile.File) (_ []byte, err error) {
		for _, t := range tables(own) {
			if !e.belongs(t, dir) {
				continue
			}
			if text, err = tomlfile.Delete(text, t.path...); err != nil {
				return nil, fmt.Errorf("cannot change %s: %w", e.File, err)
			}
			if after, err := tomlfile.Parse(e.File, text); err != nil || lookUp(after, t.path) != nil {
				return nil, own.Errorf(t.path, "%s is part of an inline table; take it out by hand", t)
			}
			changes = append(changes, Change{t.String(), Removed})
		}
		return text, nil
	})
	return changes, err
}

// pluginFolder lets a plugin's config.toml stand for its folder.
func pluginFolder(path string) string {
	if filepath.Base(path) == "config.toml" {
		return filepath.Dir(path)
	}
	return path
}

// belongs reports whether a table of the file came from dir.
func (e Editor) belongs(t table, dir string) bool {
	named, _ := t.keys[dirKey].(string)
	named = e.origin().Path(named)
	a, _ := os.Stat(named)
	b, _ := os.Stat(dir)
	return named != "" && (filepath.Clean(named) == dir || os.SameFile(a, b))
}

func (e Editor) origin() Origin { return Origin{Dir: filepath.Dir(e.File)} }

// edit replaces the file with what change makes of it, while other editors wait.
func (e Editor) edit(ctx context.Context, change func(text []byte, own *tomlfile.File) ([]byte, error)) error {
	return atomicfile.Locked(ctx, e.File, func() error {
		before, err := textfile.ReadBytes(e.File)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		own, err := tomlfile.Parse(e.File, before)
		if err != nil {
			return err
		}
		after, err := change(before, own)
		if err != nil || bytes.Equal(after, before) {
			return err
		}
		// A file that was wrong already may be on its way to being mended.
		if err := e.check(after); err != nil && e.check(before) == nil {
			return fmt.Errorf("%s is left as it was, because the change would break it: %w", e.File, err)
		}
		target := e.File
		if linked, err := filepath.EvalSymlinks(target); err == nil {
			target = linked
		}
		return atomicfile.Write(target, func(w io.Writer) error {
			_, err := w.Write(after)
			return err
		})
	})
}

func (e Editor) check(text []byte) error {
	c, err := e.load(text)
	if err != nil {
		return err
	}
	return e.Check(c)
}

// load lays text over the defaults as if it were the file.
func (e Editor) load(text []byte) (*Config, error) {
	file, err := tomlfile.Parse(e.File, text)
	if err != nil {
		return nil, err
	}
	return load(e.Defaults, func(c *Config) error {
		err := c.overlay(file, e.origin().Dir)
		for _, clone := range e.Clones {
			_ = c.add(clone) // one that does not fit is left out, as it is everywhere
		}
		return err
	})
}

// table is a strategy's table, or another that is at the top of a file.
type table struct {
	path []string
	keys map[string]any
}

func (t table) String() string { return strings.Join(t.path, ".") }

// tables lists those of a file, in its order.
func tables(file *tomlfile.File) (found []table) {
	for _, top := range slices.Sorted(maps.Keys(file.Root)) {
		if !slices.Contains(sdk.Kinds(), sdk.Kind(top)) {
			found = append(found, table{path: []string{top}})
			continue
		}
		for _, name := range slices.Sorted(maps.Keys(lookUp(file, []string{top}))) {
			found = append(found, table{[]string{top, name}, lookUp(file, []string{top, name})})
		}
	}
	slices.SortStableFunc(found, func(a, b table) int { return file.Line(a.path...) - file.Line(b.path...) })
	return found
}

func lookUp(file *tomlfile.File, path []string) map[string]any {
	keys := file.Root
	for _, key := range path {
		keys, _ = keys[key].(map[string]any)
	}
	return keys
}

// portable returns the keys that do not depend on where the table is.
func (t table) portable() map[string]any {
	keys := maps.Clone(t.keys)
	delete(keys, dirKey)
	return keys
}

func (t table) appendTo(text []byte, dir string) ([]byte, error) {
	if t.keys[dirKey] != nil {
		return nil, fmt.Errorf("%s sets its own %s; add the folder that it names instead", t, dirKey)
	}
	keys := t.portable()
	keys[dirKey] = dir
	var lines strings.Builder
	fmt.Fprintf(&lines, "[%s.%s]\n", t.path[0], Key(t.path[1]))
	if err := toml.NewEncoder(&lines).SetTablesInline(true).Encode(keys); err != nil {
		return nil, err
	}
	return tomlfile.Append(text, lines.String())
}
