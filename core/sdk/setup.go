package sdk

import (
	"errors"
	"fmt"
	"strings"

	"github.com/motjuste/motjuste/internal/progress"
	"github.com/motjuste/motjuste/lexicon"
)

// Setup is what a plugin is given to open a strategy.
type Setup struct {
	Strategy string // its name in the config; the first to be used, if several have the same parameters
	Params   Params
	Host     Host

	lexicon func() (*lexicon.Lexicon, error)
	cache   func() (string, error)
	model   func(key string) (string, error)
}

// Lexicon returns the host's lexicon, with the user's overlays. The whole process
// shares it: do not close it. A first download does not count against any deadline.
func (s *Setup) Lexicon() (*lexicon.Lexicon, error) {
	if s.lexicon == nil {
		return nil, errors.New("no lexicon: this Setup does not come from a host")
	}
	return s.lexicon()
}

// AnalysisModel returns the path of a model in the config's [analysis] table: "style", "relations", "tagger" or "parser".
func (s *Setup) AnalysisModel(key string) (string, error) {
	if s.model == nil {
		return "", errors.New("no models: this Setup does not come from a host")
	}
	return s.model(key)
}

// CacheDir returns a folder, shared by all plugins, for files that they derive and can derive again.
func (s *Setup) CacheDir() (string, error) {
	if s.cache == nil {
		return "", errors.New("no cache: this Setup does not come from a host")
	}
	return s.cache()
}

// Host reaches other strategies by their names in the config. Call them with the
// context of the call being served, which carries its deadline and its callers.
// When such a strategy fails, each affected result's Error says why; a returned
// error means an unknown name or an ended context. Each Comparer is an Embedder.
type Host interface {
	Chooser(name string) Chooser
	Paraphraser(name string) Paraphraser
	Comparer(name string) Comparer
	ParseRanker(name string) ParseRanker
}

// Params holds a checked value for every declared parameter. Paths and models are
// absolute, and strategies are names. Asking for a parameter that was not declared,
// or as another type, is a fault in the plugin and panics.
type Params map[string]any

// Bool returns a parameter of type Bool.
func (p Params) Bool(name string) bool { return paramAs[bool](p, name) }

// Int returns a parameter of type Int.
func (p Params) Int(name string) int { return paramAs[int](p, name) }

// Float returns a parameter of type Float.
func (p Params) Float(name string) float64 { return paramAs[float64](p, name) }

// String returns a parameter of type String, Strategy, Path, URL or Model.
func (p Params) String(name string) string { return paramAs[string](p, name) }

// Strings returns a parameter of type Strategies.
func (p Params) Strings(name string) []string {
	return strings.FieldsFunc(p.String(name), func(r rune) bool { return r == ',' })
}

func paramAs[T any](p Params, name string) T {
	value, ok := p[name].(T)
	if !ok {
		panic(fmt.Sprintf("the plugin declares no %T parameter %q", value, name))
	}
	return value
}

// Training is one request to train a model. In Params, a starter model that does
// not exist yet is the empty string.
type Training struct {
	*Setup
	Corpus   []string // absolute paths of files and folders
	Out      string   // absolute path of the model to write
	Settings Params   // those declared in WithTraining
	Progress Progress
}

type (
	// Progress tells the user how far training is: call its Step(stage, done, total)
	// and Warn(format, args...).
	Progress = progress.Func
	// ProgressEvent is what a Progress receives.
	ProgressEvent = progress.Event
)
