package config

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/tomlfile"
)

// overlay takes the keys of one file, whose relative paths start at dir.
func (c *Config) overlay(file *tomlfile.File, dir string) error {
	defaults := setters{}
	tables := setters{"lexicon": c.Lexicon.setters().table, "analysis": c.Analysis.setters().table, "host": c.Host.setters().table, "defaults": defaults.table}
	for _, kind := range sdk.Kinds() {
		tables[string(kind)] = func(e entry) error {
			return e.each(func(e entry) error { return c.overlayStrategy(kind, e) })
		}
		defaults[string(kind)] = func(e entry) error {
			name, err := e.text()
			c.defaults[kind] = Value{name, e.origin()}
			return err
		}
	}
	return tables.table(entry{file: file, dir: dir, value: file.Root})
}

func (l *Lexicon) setters() setters {
	return setters{
		"source": func(e entry) error {
			path, err := e.text()
			l.Source = e.origin().Path(path)
			return err
		},
		"overlays": func(e entry) (err error) {
			l.Overlays, err = e.texts(`["words.toml"]`)
			for i, path := range l.Overlays {
				l.Overlays[i] = e.origin().Path(path)
			}
			return err
		},
	}
}

// MaxParses is the most candidates for one sentence.
const MaxParses = 64

func (a *Analysis) setters() setters {
	return setters{"tagger": model(&a.Tagger), "parser": model(&a.Parser), "relations": model(&a.Relations), "style": model(&a.Style), "parses": count(&a.Parses, MaxParses)}
}

func model(into *string) func(entry) error {
	return func(e entry) (err error) {
		if *into, err = e.text(); err == nil && *into == "" {
			return e.mustBe(`a path, or "starter:` + e.key() + `"`)
		} else if !strings.HasPrefix(*into, StarterPrefix) {
			*into = e.origin().Path(*into)
		}
		return err
	}
}

func (h *Host) setters() setters {
	s := h.Limits.setters()
	s["batch_bytes"] = count(&h.BatchBytes, 4<<20)
	s["concurrency"] = count(&h.Concurrency, 1024)
	s["idle_timeout"] = duration(&h.IdleTimeout)
	return s
}

// MemoryKey sets Limits.Memory. Plugins may have a parameter of this name too, so in
// a strategy's table any value but a size is a parameter.
const MemoryKey = "memory"

func (l *Limits) setters() setters {
	return setters{
		"start_timeout": func(e entry) error {
			err := duration(&l.StartTimeout)(e)
			l.LoadTimeout = l.StartTimeout
			return err
		},
		"deadline":   duration(&l.Deadline),
		"batch_size": count(&l.BatchSize, 1<<20),
		MemoryKey:    size(&l.Memory),
	}
}

func (l *Limits) inherit(from Limits) {
	l.StartTimeout = cmp.Or(l.StartTimeout, from.StartTimeout)
	l.LoadTimeout = cmp.Or(l.LoadTimeout, from.LoadTimeout)
	l.Deadline = cmp.Or(l.Deadline, from.Deadline)
	l.BatchSize = cmp.Or(l.BatchSize, from.BatchSize)
	l.Memory = cmp.Or(l.Memory, from.Memory)
}

// dirKey names the folder that a strategy's table is read as if it were in.
const dirKey = "plugin_dir"

// StrategyKeys lists the keys of a strategy's table that are not parameters.
func StrategyKeys() []string {
	return slices.Sorted(maps.Keys(new(Strategy).setters()))
}

func (s *Strategy) setters() setters {
	set := s.Limits.setters()
	set["plugin"] = func(e entry) (err error) {
		s.Command, s.Dir, s.Origin = nil, "", e.origin()
		s.Plugin, err = e.text()
		return err
	}
	set["command"] = func(e entry) (err error) {
		const example = `["python", "mine.py"]`
		s.Plugin, s.Dir, s.Origin = "", e.dir, e.origin()
		if s.Command, err = e.texts(example); err != nil {
			return err
		}
		if len(s.Command) == 0 || s.Command[0] == "" {
			return e.mustBe("a program and its arguments, such as " + example)
		}
		if strings.ContainsAny(s.Command[0], `/\`) {
			s.Command[0] = s.Origin.Path(s.Command[0])
		}
		return nil
	}
	set[dirKey] = func(e entry) error {
		_, err := e.text() // overlayStrategy has applied it
		return err
	}
	set["env"] = func(e entry) (err error) {
		s.Env, err = e.texts(`["CUDA_VISIBLE_DEVICES"]`)
		if slices.ContainsFunc(s.Env, func(name string) bool { return strings.Contains(name, "=") }) {
			return e.errorf("list only the names of variables, and set their values in the environment")
		}
		return err
	}
	set["attach"] = func(e entry) error {
		path, err := e.text()
		s.Attach = e.origin().Path(path)
		return err
	}
	set["sha256"] = func(e entry) error {
		pin, _ := e.value.(string)
		if sum, err := hex.DecodeString(pin); e.value != "" && (err != nil || len(sum) != sha256.Size) {
			return e.mustBe("64 hexadecimal digits")
		}
		s.SHA256 = strings.ToLower(pin)
		return nil
	}
	return set
}

func (c *Config) overlayStrategy(kind sdk.Kind, e entry) error {
	table, ok := e.value.(map[string]any)
	if !ok {
		return e.errorf("a strategy is a table of its own: write [%s.NAME] above its keys", kind)
	}
	if err := CheckName(e.key()); err != nil {
		return e.errorf("%v", err)
	}
	plugin, setsPlugin := table["plugin"]
	_, setsCommand := table["command"]
	s, err := c.Strategy(kind, e.key())
	switch {
	case setsPlugin && setsCommand:
		return e.errorf("set plugin or command, not both")
	case err != nil && !setsPlugin && !setsCommand:
		return e.errorf("%v; to define a new one, set plugin or command", err)
	case err != nil:
		s = &Strategy{Kind: kind, Name: e.key(), Params: map[string]Value{}}
		c.strategies[kind] = append(c.strategies[kind], s)
	case setsPlugin && plugin != s.Plugin, setsCommand && s.Command == nil:
		// What was set for the old plugin means nothing to the new one.
		*s = Strategy{Kind: kind, Name: s.Name, Params: map[string]Value{}}
	}
	if dir, ok := table[dirKey].(string); ok && dir != "" {
		e.dir = e.origin().Path(dir)
	}
	set := s.setters()
	err = e.each(func(e entry) error {
		_, isSize := parseSize(e.value)
		if setting, ok := set[e.key()]; ok && (e.key() != MemoryKey || isSize) {
			return setting(e)
		}
		s.Params[e.key()] = Value{e.value, e.origin()}
		return nil
	})
	if err == nil && s.SHA256 != "" && s.Command == nil {
		return e.errorf("sha256 pins a command, and this strategy is built in")
	}
	return err
}

// CheckName refuses what cannot name a strategy.
func CheckName(name string) error {
	foreign := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' && r != '_' }
	if name == "" || name == "all" || name == DefaultName || strings.ContainsFunc(name, foreign) {
		return errors.New(`a strategy's name has only letters, digits, "-" and "_", and is neither "all" nor "default"`)
	}
	return nil
}
