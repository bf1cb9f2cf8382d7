// Package texttools holds evaluation tasks.
package texttools

import "github.com/motjuste/motjuste/core/eval"

// Tasks returns the tasks.
func Tasks() []eval.Task { return nil }
