// Package meaning fixes the notation of graphs of meaning, and derives such a graph from a parsed sentence.
package meaning
