package guard

import (
	"slices"
	"strings"
)

// question objects when a statement becomes a question, or the reverse.
func (p *passage) question() string {
	asks := func(word string) bool { return strings.Contains(word, "?") && strings.Trim(word, "?!.") == "" }
	switch before, after := slices.ContainsFunc(p.before.folded, asks), slices.ContainsFunc(p.after.folded, asks); {
	case after && !before && slices.Contains(p.before.folded, "."):
		return "turns a statement into a question"
	case before && !after && slices.Contains(p.after.folded, "."):
		return "turns a question into a statement"
	}
	return ""
}
