package host

import (
	"fmt"
	"slices"
	"strings"
	"sync"
)

func cycleError(path []*strategy) error {
	names := make([]string, len(path))
	for i, s := range path {
		names[i] = s.String()
	}
	return fmt.Errorf("strategies call each other in a cycle: %s", strings.Join(names, " -> "))
}

// cycle refuses a call from c to a strategy that is waiting for c.
func (c *call) cycle(to *strategy) error {
	path := []*strategy{to}
	for link := range c.chain() {
		if path = append(path, link.strategy); link.strategy == to {
			slices.Reverse(path)
			return cycleError(path)
		}
	}
	return nil
}

// waits says which loading strategies wait for which. Two that began to load apart
// are in no one chain of calls, and yet may each need the other.
type waits struct {
	mu  sync.Mutex
	all []*wait
}

type wait struct{ from, to *strategy }

// begin records that c waits for a strategy to load, until end is called, unless that closes a cycle.
func (w *waits) begin(c *call, to *strategy) (end func(), err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for link := range c.chain() {
		if link.purpose != opening {
			continue
		}
		if back := w.path(to, link.strategy); back != nil {
			return nil, cycleError(append(back, to))
		}
		own := &wait{link.strategy, to}
		w.all = append(w.all, own)
		return func() {
			w.mu.Lock()
			defer w.mu.Unlock()
			w.all = slices.DeleteFunc(w.all, func(other *wait) bool { return other == own })
		}, nil
	}
	return func() {}, nil
}

func (w *waits) path(from, to *strategy) []*strategy {
	if from == to {
		return []*strategy{to}
	}
	for _, step := range w.all {
		if step.from != from {
			continue
		}
		if rest := w.path(step.to, to); rest != nil {
			return slices.Insert(rest, 0, from)
		}
	}
	return nil
}
