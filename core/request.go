package core

import (
	"context"
	"errors"
	"fmt"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/experiment"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/study"
	"github.com/motjuste/motjuste/internal/sqlite"
	"github.com/motjuste/motjuste/lexicon/style"
)

// Limits on one request.
const (
	MaxTextBytes   = 256 << 10 // of one text
	MaxSentences   = 5_000     // of one text, where CheckSentences is asked
	MaxParaphrases = 100       // for one text
	MaxWords       = 10_000    // choices, neighbours, or words to choose among
	MaxKeep        = 1_000     // words and phrases to keep
)

// All stands in Request.With for every strategy that is set up and keeps text on this machine.
const All = "all"

// Request picks strategies and passes the user's wishes on to them.
type Request struct {
	With       []string `json:"with"`      // strategy names, or All; empty for the default
	N          int      `json:"n"`         // most answers for an item; 0 for 5 paraphrases, 10 words or 1 parse
	Seed       int64    `json:"seed"`      // the same seed gives the same output
	Keep       []string `json:"keep"`      // words and phrases that a paraphrase must not change
	MaxEdits   int      `json:"max_edits"` // most edits in a paraphrase; 0 for no limit
	Distance   float64  `json:"distance"`  // how far a paraphrase should move, up to 1; 0 leaves it to the strategy
	Among      []string `json:"among"`     // the only words that Choose may rank
	Concept    string   `json:"concept"`   // the meaning that Choose is to name: a sense key, or such as dog.n.01
	Style      string   `json:"style"`     // wishes, such as "formality=2,dialect=gb"
	Explain    bool     `json:"explain"`   // give the reasons for each score
	Draw       bool     `json:"draw"`      // give each paraphraser's lattice or cover, if it has one
	Candidates int      `json:"-"`         // parses for a ranker to choose among; 0 for the configured number
	MaxCells   int      `json:"-"`         // most scores in a Matrix; 0 for MaxMatrixCells
	Timed      bool     `json:"-"`         // fill in Outcome.Milliseconds, so that output varies between runs

	// Params changes parameters of the one strategy in With, for this request alone.
	Params Params `json:"params,omitempty"`
}

// Outcome begins each strategy's result for an item.
type Outcome struct {
	Strategy     string  `json:"strategy"`
	Model        string  `json:"model,omitempty"` // what a similarity or sp strategy's answers rest on
	Error        string  `json:"error,omitempty"`
	Milliseconds float64 `json:"milliseconds,omitempty"` // for the whole batch
}

// outcome begins a result of the named strategy.
func (w *Workbench) outcome(ctx context.Context, kind Kind, name string) Outcome {
	// The plugins called sp answer from whatever memory they are given, so every kind names it.
	if s, err := w.config.Strategy(kind, name); kind != sdk.Similarity && (err != nil || s.Plugin != "sp") {
		return Outcome{Strategy: name}
	}
	info, _ := w.host.Describe(ctx, kind, name) // a failure is reported when it is called
	return Outcome{Strategy: name, Model: info.Model()}
}

// RequestError is a fault in what the caller asked for, not in the workbench.
type RequestError struct{ error }

// IsRequestError reports whether an error is the caller's fault.
func IsRequestError(err error) bool {
	return errors.As(err, new(RequestError)) || errors.As(err, new(experiment.UsageError)) || errors.As(err, new(*data.UnknownError)) ||
		errors.As(err, new(study.UsageError))
}

// ErrNotFound is wrapped by the error for something stored that is not there.
var ErrNotFound = sqlite.ErrNotFound

func wrongRequest(format string, args ...any) error { return RequestError{fmt.Errorf(format, args...)} }

// options validates a request and turns it into what strategies receive.
func (r Request) options(defaultN, maxN int) (sdk.Options, error) {
	opts := sdk.Options{N: r.N, Seed: r.Seed, Keep: r.Keep, MaxEdits: r.MaxEdits, Explain: r.Explain, Distance: r.Distance, Draw: r.Draw}
	var err error
	switch opts.Style, err = style.ParseWishes(r.Style); {
	case err != nil:
		return opts, RequestError{err}
	case r.N < 0 || r.N > maxN:
		return opts, wrongRequest("n is %d; ask for 1 to %d answers", r.N, maxN)
	case !(0 <= r.Distance && r.Distance <= 1):
		return opts, wrongRequest("the distance is %v; give a number up to 1, or 0 to leave it to the strategy", r.Distance)
	case r.MaxEdits < 0:
		return opts, wrongRequest("the most edits allowed is %d; give 1 or more, or 0 for no limit", r.MaxEdits)
	case len(r.Keep) > MaxKeep:
		return opts, wrongRequest("there are %d words to keep; the limit is %d", len(r.Keep), MaxKeep)
	case len(r.Among) > MaxWords:
		return opts, wrongRequest("there are %d words to choose among; the limit is %d", len(r.Among), MaxWords)
	case r.N == 0:
		opts.N = defaultN
	}
	return opts, nil
}

// CheckSize refuses a text past MaxTextBytes.
func CheckSize(texts ...string) error {
	for _, text := range texts {
		if len(text) > MaxTextBytes {
			return fmt.Errorf("the text has %d bytes and the limit is %d; split it", len(text), MaxTextBytes)
		}
	}
	return nil
}

// CheckSentences refuses a text past MaxSentences.
func CheckSentences(source string) error {
	if len(source) <= MaxSentences || len(source) > MaxTextBytes {
		return nil
	}
	if n := len(text.Split(source).Sentences); n > MaxSentences {
		return fmt.Errorf("the text has %d sentences and the limit is %d; split it", n, MaxSentences)
	}
	return nil
}
