// Package learning holds evaluation tasks.
package learning

import "github.com/motjuste/motjuste/core/eval"

// Tasks returns the tasks.
func Tasks() []eval.Task { return nil }
