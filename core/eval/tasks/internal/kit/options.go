package kit

import "github.com/motjuste/motjuste/core/eval/options"

// Question is a choice among options.
type Question = options.Question

// Tidy is options.Tidy.
func Tidy(word string) string { return options.Tidy(word) }

// Words is options.Words.
func Words(list []string) []string { return options.Words(list) }
