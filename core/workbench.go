// Package core is the workbench: the one facade that the command line, the
// console and Go programs call. It analyses text once, hands it to strategies in
// plugin processes, and guards what they return.
//
// Get a Workbench from motjuste.Open, which adds the built-in plugins and the
// default configuration. Its methods take batches, answer in input order, and
// may be called concurrently. They return an error for a wrong request or a
// broken installation; a strategy's failure goes in its own result.
package core

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"

	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/host"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/starter"
	"github.com/motjuste/motjuste/internal/progress"
)

// Progress is a step of a long job, or a warning.
type Progress = progress.Event

// WithProgress returns a context whose experiments and training report there, in place of Options.Progress.
func WithProgress(ctx context.Context, report func(Progress)) context.Context {
	return progress.With(ctx, report)
}

// Options say how to open a workbench. The zero value follows the environment.
type Options struct {
	Home        string         // for the compiled lexicon and models; default MOTJUSTE_HOME, then ~/.motjuste
	ConfigFiles []string       // laid over the user's own configuration, in order
	Progress    func(Progress) // downloads, training and warnings
	Log         io.Writer      // the plugins' log lines

	// ThirdPartyLog, if there is no Log, gets those of third parties' plugins, at a rate that a person can follow.
	ThirdPartyLog io.Writer
}

// Workbench runs the configured strategies. Close it to stop their processes.
type Workbench struct {
	config *config.Config
	host   *host.Host
	*resources

	runViews runViews

	configFiles configFiles
	saved       SavedStrategies
	reopen      func(configFiles) (*Workbench, error) // makes another with the same options

	lifetime context.Context // of the work that startEarly begins
	end      context.CancelFunc
	started  sync.Map
	starting sync.WaitGroup
}

// Open reads and validates the configuration. Nothing is downloaded or started until it is needed.
func Open(defaults []byte, builtins []sdk.Plugin, opts Options) (*Workbench, error) {
	home, err := findHome(opts.Home)
	if err != nil {
		return nil, err
	}
	if report := opts.Progress; report != nil {
		var oneAtATime sync.Mutex
		opts.Progress = func(event Progress) {
			oneAtATime.Lock()
			defer oneAtATime.Unlock()
			report(event)
		}
	}
	return openFiles(defaults, builtins, opts, home, findConfigFiles(home, opts.ConfigFiles))
}

func openFiles(defaults []byte, builtins []sdk.Plugin, opts Options, home string, files configFiles) (*Workbench, error) {
	return openWithSaved(files, func(clones []config.Clone) (*Workbench, error) {
		cfg, err := config.LoadWithClones(defaults, clones, files.paths...)
		if err != nil {
			return nil, err
		}
		return openConfig(defaults, builtins, opts, home, files, cfg)
	})
}

func openConfig(defaults []byte, builtins []sdk.Plugin, opts Options, home string, files configFiles, cfg *config.Config) (_ *Workbench, err error) {
	cfg.Lexicon.Glossary = filepath.Join(home, "glossary.toml")
	w := &Workbench{config: cfg, resources: newResources(home, cfg, opts.Progress), configFiles: files}
	w.reopen = func(files configFiles) (*Workbench, error) { return openFiles(defaults, builtins, opts, home, files) }
	w.host, err = host.New(host.Options{
		Config:        cfg,
		Builtins:      builtins,
		Lexicon:       w.lexiconPath.get,
		Glossary:      w.glossary.get,
		Starter:       w.starterPath,
		StarterNames:  starter.Names(),
		Cache:         filepath.Join(home, "cache"),
		Analyse:       w.analyse,
		Reader:        w.reader.get,
		Ngram:         w.ngramModel,
		Log:           opts.Log,
		ThirdPartyLog: opts.ThirdPartyLog,
		Progress:      w.report,
	})
	if err != nil {
		return nil, err
	}
	w.lifetime, w.end = context.WithCancel(context.Background())
	return w, nil
}

// Close stops every plugin and unmaps the lexicon and models. No call may be running.
func (w *Workbench) Close() error {
	w.end()
	w.starting.Wait()
	w.host.Close()
	return w.close()
}

func findHome(home string) (string, error) {
	if home == "" {
		home = os.Getenv("MOTJUSTE_HOME")
	}
	if home == "" {
		user, err := os.UserHomeDir()
		if err != nil {
			return "", fmt.Errorf("%w; set MOTJUSTE_HOME to a folder for the lexicon and models", err)
		}
		home = filepath.Join(user, ".motjuste")
	}
	return filepath.Abs(home)
}
