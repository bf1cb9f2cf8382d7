// Package wordtools holds evaluation tasks.
package wordtools

import "github.com/motjuste/motjuste/core/eval"

// Tasks returns the tasks.
func Tasks() []eval.Task { return nil }
