// Package detection holds evaluation tasks.
package detection

import "github.com/motjuste/motjuste/core/eval"

// Tasks returns the tasks.
func Tasks() []eval.Task { return nil }
