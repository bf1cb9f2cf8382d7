// Package taxonomy holds evaluation tasks.
package taxonomy

import "github.com/motjuste/motjuste/core/eval"

// Tasks returns the tasks.
func Tasks() []eval.Task { return nil }
