// Package texttools holds the tasks of the tools that work on texts: grading,
// retrieval, priming and senses. docs/text-tools.md describes their data and metrics.
package texttools

import (
	"sync"

	"github.com/motjuste/motjuste/core/eval"
)

// Tasks returns the tasks.
func Tasks() []eval.Task {
	return []eval.Task{gradingTask(), retrievalTask(), primingTask(), sensesTask()}
}

// bySystem keeps what is made once for a system, though its items come in batches.
type bySystem[T any] struct{ made sync.Map }

func (b *bySystem[T]) get(system string, load func() (T, error)) (T, error) {
	once, _ := b.made.LoadOrStore(system, sync.OnceValues(load))
	return once.(func() (T, error))()
}

func failAll(n int, err error) []eval.Output {
	outputs := make([]eval.Output, n)
	for i := range outputs {
		outputs[i].Error = err.Error()
	}
	return outputs
}
