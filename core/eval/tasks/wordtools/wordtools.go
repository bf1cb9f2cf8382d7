// Package wordtools holds the tasks cloze, categorisation and coherence, which measure a
// similarity strategy through the tools cloze, sort and coherence. docs/word-tools.md
// describes their data and metrics.
package wordtools

import "github.com/motjuste/motjuste/core/eval"

// Tasks returns the tasks.
func Tasks() []eval.Task { return []eval.Task{ClozeTask(), CategorisationTask(), CoherenceTask()} }
