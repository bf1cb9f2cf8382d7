package core

import (
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/sdk"
)

// configFiles are stamped before they are read, so that no change goes unnoticed.
type configFiles struct {
	explicit, paths []string
	stamp           string
}

func findConfigFiles(explicit []string) configFiles {
	paths := config.Files(explicit)
	return configFiles{explicit, paths, stampFiles(paths)}
}

// snapshot is the state, at one moment, of all the files that a config rests on.
type snapshot struct {
	configFiles
	config   *config.Config
	lexicon  string
	programs map[string]string // by KIND.NAME
	inputs   map[string]string // the files that parameters name; not watched, since a plugin may write to one
}

func (f configFiles) snapshot(cfg *config.Config) *snapshot {
	s := &snapshot{f, cfg, cfg.Lexicon.Source + stampFiles(cfg.Lexicon.Overlays), map[string]string{}, map[string]string{}}
	for _, kind := range sdk.Kinds() {
		for _, strategy := range cfg.Strategies(kind) {
			if strategy.Command != nil && strategy.Attach == "" {
				s.programs[strategy.String()] = stampFiles(programFiles(strategy))
				s.inputs[strategy.String()] = stampFiles(inputFiles(strategy))
			}
		}
	}
	return s
}

func (s *snapshot) String() string { return fmt.Sprint(s.stamp, s.lexicon, s.programs) }

// again returns what String would for a snapshot taken now.
func (s *snapshot) again() string { return findConfigFiles(s.explicit).snapshot(s.config).String() }

// signature is the same in two snapshots if the strategy is, wherever its table has moved.
func (s *snapshot) signature(kind Kind, name string) string {
	found, err := s.config.Strategy(kind, name)
	if err != nil {
		return ""
	}
	strategy := *found
	strategy.Origin, strategy.Params = config.Origin{}, maps.Clone(strategy.Params)
	for key, value := range strategy.Params {
		strategy.Params[key] = config.Value{Value: value.Value, Origin: config.Origin{Dir: value.Dir}}
	}
	return fmt.Sprintf("%#v %s %s", strategy, s.programs[found.String()], s.inputs[found.String()])
}

func stampFiles(paths []string) string {
	var stamp strings.Builder
	for _, path := range paths {
		stamp.WriteString(path + "\n")
		if info, err := os.Stat(path); err == nil {
			fmt.Fprintln(&stamp, info.Size(), info.ModTime().UnixNano(), info.Mode())
		}
	}
	return stamp.String()
}

// programFiles lists a command's program and the source files that its arguments name: a
// script with those of its language beside it, or those in a folder ("go run .", "python -m
// mine"). Other files are left out, since the plugin itself may write to them.
func programFiles(s *config.Strategy) []string {
	var files []string
	if program, err := exec.LookPath(s.Command[0]); err == nil {
		files = append(files, program)
	}
	for _, arg := range s.Command {
		path := config.Origin{Dir: s.Dir}.Path(arg)
		info, err := os.Stat(path)
		switch {
		case err != nil:
			if _, err := os.Stat(path + ".py"); err == nil {
				files = append(files, sourcesIn(filepath.Dir(path), ".py")...)
			}
		case info.IsDir():
			files = append(files, sourcesIn(path, ".go", ".py")...)
		case slices.Contains(strings.Fields(".py .go .js .mjs .ts .rb .pl .lua .jl .r .R .sh .php .jar"), filepath.Ext(path)):
			files = append(files, sourcesIn(filepath.Dir(path), filepath.Ext(path))...)
		}
	}
	return files
}

// inputFiles lists every parameter that could be a path, since only the running plugin knows which are.
func inputFiles(s *config.Strategy) (files []string) {
	for _, name := range slices.Sorted(maps.Keys(s.Params)) {
		if text, _ := s.Params[name].Value.(string); text != "" {
			files = append(files, s.Params[name].Path(text))
		}
	}
	return files
}

func sourcesIn(dir string, extensions ...string) (files []string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		// Editors keep their locks and copies under names that begin with a dot.
		if name := entry.Name(); name[0] != '.' && slices.Contains(extensions, filepath.Ext(name)) {
			files = append(files, filepath.Join(dir, name))
		}
	}
	return files
}
