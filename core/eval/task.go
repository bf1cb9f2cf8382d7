// Package eval defines evaluation tasks. A [Task] loads a [Set] of items; a
// system, which is a strategy or a file of outputs, gives an [Output] for each;
// the set turns outputs into a [Table] of numbers, one row an item; and the task
// turns any resample of that table into metrics. So a stored table is enough for
// intervals and tests, without the data or the strategy.
//
// The tasks themselves are in package tasks, and the statistics in package stats.
package eval

import (
	"context"
	"io"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/guard"
	"github.com/motjuste/motjuste/core/lang/parse"
	"github.com/motjuste/motjuste/core/lang/tag"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/core/model/sp/memory"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/progress"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/style"
)

// Tagger is the Kind of a task whose systems are tagger models rather than strategies.
const Tagger sdk.Kind = "tagger"

// Lexicon is the Kind of a task that measures what the lexicon knows. Its one system has this name too.
const Lexicon sdk.Kind = "lexicon"

// Model is the Kind of a task that measures models which are no strategies. Task.Systems names them,
// and the task itself gives them what they learn from: Source.Corpus, or a setting.
const Model sdk.Kind = "model"

// Task is one way to measure the strategies of a kind.
type Task struct {
	Name     string
	Summary  string
	Kind     sdk.Kind
	Systems  []string    // for the kind Model; all are asked unless the user picks some
	Data     []string    // the catalogue's sets that it reads, the default first
	Settings []sdk.Param // given as --set KEY=VALUE
	Parses   bool        // its items come from the host's parser
	Teaches  bool        // it makes Set.Lessons from a corpus, which must be given

	Load func(ctx context.Context, env Env, source Source) (*Set, error)
	// Measure prepares to compute the metrics of a table that one of this task's sets made.
	Measure func(Table) Measure
}

// OwnSystems names the systems of a task that has no strategies to pick from, and is nil for any other.
func (t Task) OwnSystems() []string {
	if t.Kind == Lexicon {
		return []string{string(Lexicon)}
	}
	return t.Systems
}

// Source says which data to load.
type Source struct {
	Data     string     // NAME[:SPLIT] from the catalogue, or a path; empty if the task has no default
	Settings sdk.Params // checked, with the defaults filled in
	Seed     int64      // for a task that samples its items
	Corpus   []string   // for a task that Teaches, or of the kind Model
	Words    int        // how much of it to use; 0 for all
}

// Env is what the workbench lends to a task. A model is a path or "starter:NAME".
type Env interface {
	sdk.Host
	Library() data.Library
	Lexicon(ctx context.Context) (*lexicon.Lexicon, error)
	Tagger(ctx context.Context, model string) (*tag.Tagger, error)
	Parser(ctx context.Context) (*parse.Parser, error)
	Ngram(ctx context.Context, model string) (*ngram.Model, error)
	Relations(ctx context.Context) (*relation.Model, error)
	Style(ctx context.Context) (*style.Model, error)
	Assoc(ctx context.Context, model string) (*assoc.Model, error)
	// Memory opens the SP memory of a corpus, or a trained one, or with neither WordNet's examples.
	// It lasts as long as the workbench, so a set asks once.
	Memory(ctx context.Context, corpus []string, trained string) (*memory.Memory, error)
	Guards(ctx context.Context) (*guard.Guards, error)
	Analyse(ctx context.Context, docs []text.Document, level text.Level) error
	Progress() progress.Func

	Describe(ctx context.Context, kind sdk.Kind, name string) (sdk.Description, error)
	// Train returns the name of a strategy with a model trained on corpus, which lasts as long as the workbench.
	Train(ctx context.Context, kind sdk.Kind, name string, corpus []string, settings map[string]string) (variant string, err error)
}

// Set is a task's items from one source.
type Set struct {
	Name    string   // such as "swords:dev", or a file's base name
	Files   []string // all that it was read from, to be hashed
	HeldOut bool     // the items are from documents that train nothing, though their files do
	Items   []Item
	Input   sdk.Input // a graph or a tree, if only the strategies that read one can answer

	// Answer asks a system about the items at some positions, and returns an output for each.
	// The system is a strategy's name, one of Task.OwnSystems or, for the kind Tagger, a model.
	// An error ends the run; a strategy's failure goes in Output.Error.
	Answer func(ctx context.Context, system string, seed int64, positions []int) ([]Output, error)
	// Score turns one output for each item into one or more rows of results.
	// Imported says that the outputs were made elsewhere.
	Score func(ctx context.Context, outputs []Output, imported bool) ([]Scores, error)
	// Baseline, if set, is a system that needs no strategy and is always reported.
	Baseline *Baseline
	// Baselines are further such systems.
	Baselines []Baseline
	// Training, if set, writes the items at some positions into dir for a trainer,
	// and returns the file. Otherwise their Input, Gold and Text are written as JSON Lines.
	Training func(dir string, positions []int) (path string, err error)
	// Import, if set, is tried first on a file of outputs, for a format of the task's own.
	Import func(path string) (outputs []Output, recognised bool, err error)
	// Numeric says that an output is a Score rather than Answers.
	Numeric bool
	// Corpus, if set, is the lines from which the systems of the kind Model learn, for export.
	Corpus []string
	// Lessons, if set, are texts on which each strategy that can be trained is trained afresh, for a row each.
	Lessons []Lesson
}

// AllBaselines lists Baseline and Baselines.
func (s *Set) AllBaselines() []Baseline {
	if s.Baseline == nil {
		return s.Baselines
	}
	return append([]Baseline{*s.Baseline}, s.Baselines...)
}

// Lesson is a training text that a task makes. In a plot, those of one Series are a line over Words.
type Lesson struct {
	Series string
	Words  int
	Write  func(out io.Writer) error // as JSON Lines
	// Settings replace a trainer's defaults, where it has such settings.
	Settings map[string]string
}

// Item is one question.
type Item struct {
	ID    string
	Input data.Fields // all that a system may see, in order; this is what is exported
	Gold  data.Fields
	Text  string // its running text with the right answer in place, for a trainer
	Group string // items of one group stay in one fold; empty for a group of its own
}

// Baseline is a fixed system, such as copying the source.
type Baseline struct {
	Name    string
	Outputs []Output
}

// Output is a system's answer to one item. The zero Output is no answer at all.
type Output struct {
	Answers []Answer `json:"answers,omitempty"` // best first
	Ranking []Answer `json:"ranking,omitempty"` // of the item's given candidates, where a task asks for both
	Score   *float64 `json:"score,omitempty"`
	// Declined says that the system ran and chose to give nothing, where that differs from failing.
	Declined bool   `json:"declined,omitempty"`
	Error    string `json:"error,omitempty"`
}

// Answer is one text with its score. Higher is better.
type Answer struct {
	Text  string  `json:"text"`
	Score float64 `json:"score"`
}

// Scores is one row of results.
type Scores struct {
	Variant string // added to the system's name, such as "no guards"; empty for the main row
	Table   Table
	Shown   []string // for each item, the answer that was scored, where that is not simply the first
}

// Answered is the first column of every table: 1 if the item was answered, else 0. Its mean is the coverage.
const Answered = "answered"

// Table holds, for each item, the numbers that metrics are made of. Tables are stored with
// runs, so a column's name keeps its meaning, and Measure finds columns by name.
type Table struct {
	Columns []string    `json:"columns"`
	Rows    [][]float64 `json:"rows"`
}

// Measure computes a table's metrics.
type Measure struct {
	Metrics []Metric // the first is the headline
	// Of returns each metric for a sample in which item i occurs counts[i] times.
	// An undefined metric is NaN. It is called concurrently.
	Of func(counts []float64) []float64
	// Curves, if set, returns what a plot shows better than a table.
	Curves func() []Curve
}

// Metric describes one figure.
type Metric struct {
	Name   string `json:"name"`
	Rate   bool   `json:"rate,omitempty"`   // from 0 to 1, and shown as a percentage
	Minor  bool   `json:"minor,omitempty"`  // left out of tables for people, unless asked for
	Column string `json:"column,omitempty"` // the column whose plain mean it is, if it is one
}

// Curve is one system's line, or cloud of points, in a plot. Curves with one Title share a plot.
type Curve struct {
	Title, XLabel, YLabel string
	X, Y                  []float64
	Scatter               bool
}
