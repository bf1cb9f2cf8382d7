// Package relation holds evaluation tasks.
package relation

import "github.com/motjuste/motjuste/core/eval"

// Tasks returns the tasks.
func Tasks() []eval.Task { return nil }
