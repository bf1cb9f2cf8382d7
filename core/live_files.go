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
	home, stamp     string
	clones          func() ([]config.Clone, error) // the saved strategies
}

func findConfigFiles(home string, explicit []string) configFiles {
	paths, saved := config.Files(explicit), savedFile(home)
	return configFiles{explicit, paths, home, stampFiles(append([]string{saved}, paths...)), func() ([]config.Clone, error) { return config.ReadClones(saved) }}
}

// now finds and stamps the files afresh.
func (f configFiles) now() configFiles { return findConfigFiles(f.home, f.explicit) }

// snapshot is the state, at one moment, of all the files that a config rests on.
type snapshot struct {
	configFiles
	config   *config.Config
	lexicon  string
	glossary string
	programs map[string]string // by KIND.NAME
	inputs   map[string]string // by path, the files that parameters name
}

func (f configFiles) snapshot(cfg *config.Config) *snapshot {
	models := []string{cfg.Analysis.Tagger, cfg.Analysis.Parser, cfg.Analysis.Relations, cfg.Analysis.Style}
	s := &snapshot{f, cfg, cfg.Lexicon.Source + stampFiles(append(models, cfg.Lexicon.Overlays...)), stampFiles([]string{cfg.Lexicon.Glossary}), map[string]string{}, map[string]string{}}
	for _, kind := range sdk.Kinds() {
		for _, strategy := range cfg.Strategies(kind) {
			if strategy.Command != nil && strategy.Attach == "" {
				s.programs[strategy.String()] = stampFiles(programFiles(strategy))
			}
			for _, path := range inputFiles(strategy) {
				s.inputs[path] = stampFiles([]string{path})
			}
		}
	}
	return s
}

// watched is the part of a snapshot whose change starts a reload. Of the inputs it
// has only the given models, since a plugin may write to another.
func (s *snapshot) watched(models []string) string {
	return fmt.Sprint(s.stamp, s.lexicon, s.glossary, s.programs, s.stamps(models))
}

func (s *snapshot) stamps(inputs []string) (stamps []string) {
	for _, path := range inputs {
		stamps = append(stamps, s.inputs[path])
	}
	return stamps
}

// again takes a snapshot of the same files now.
func (s *snapshot) again() *snapshot { return s.now().snapshot(s.config) }

// rewound returns a copy in which the files of the given strategies are as they were in old.
func (s *snapshot) rewound(old *snapshot, faults []fault) *snapshot {
	back := *s
	back.programs, back.inputs = maps.Clone(s.programs), maps.Clone(s.inputs)
	for _, f := range faults {
		back.programs[f.String()] = old.programs[f.String()]
		for _, path := range inputFiles(f.Strategy) {
			back.inputs[path] = old.inputs[path]
		}
	}
	return &back
}

// signature is the same in two snapshots if the strategy is, wherever its table has moved.
func (s *snapshot) signature(kind Kind, name string) string {
	found, err := s.config.Strategy(kind, name)
	if err != nil {
		return ""
	}
	return fmt.Sprint(tableSignature(found), s.programs[found.String()], s.stamps(inputFiles(found)))
}

// tableSignature leaves out the files.
func tableSignature(found *config.Strategy) string {
	strategy := *found
	strategy.Origin, strategy.Params = config.Origin{}, maps.Clone(strategy.Params)
	for key, value := range strategy.Params {
		strategy.Params[key] = config.Value{Value: value.Value, Origin: config.Origin{Dir: value.Dir}}
	}
	return fmt.Sprintf("%#v", strategy)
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
		if text, _ := s.Params[name].Value.(string); text != "" && s.Params[name].Dir != "" {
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
