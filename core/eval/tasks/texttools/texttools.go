// Package texttools holds the tasks of the tools that work on texts: grading,
// retrieval, priming and senses. docs/text-tools.md describes their data and metrics.
package texttools

import "github.com/motjuste/motjuste/core/eval"

// Tasks returns the tasks.
func Tasks() []eval.Task {
	return []eval.Task{gradingTask(), retrievalTask(), primingTask(), sensesTask()}
}

func failAll(n int, err error) []eval.Output {
	outputs := make([]eval.Output, n)
	for i := range outputs {
		outputs[i].Error = err.Error()
	}
	return outputs
}
