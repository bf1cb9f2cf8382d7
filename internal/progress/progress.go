// Package progress lets long jobs say how far they are without knowing who listens.
package progress

import (
	"context"
	"fmt"
)

// Event is a step of work or, when Warning is set, something the user should know.
type Event struct {
	Stage   string // such as "counting n-grams"
	Done    int64
	Total   int64 // 0 when unknown
	Warning string
}

// Func receives events, one at a time. A nil Func ignores them.
type Func func(Event)

// Step reports that done of total units of a stage are finished.
func (f Func) Step(stage string, done, total int64) {
	if f != nil {
		f(Event{Stage: stage, Done: done, Total: total})
	}
}

// Warn reports something that does not stop the job.
func (f Func) Warn(format string, args ...any) {
	if f != nil {
		f(Event{Warning: fmt.Sprintf(format, args...)})
	}
}

type key struct{}

// With returns a context whose work reports to f.
func With(ctx context.Context, f Func) context.Context { return context.WithValue(ctx, key{}, f) }

// In returns where the work of a context reports: to whoever With named, or else to f.
func (f Func) In(ctx context.Context) Func {
	if own, ok := ctx.Value(key{}).(Func); ok {
		return own
	}
	return f
}
