package kit

import "strings"

// Detokenise closes the gaps that a treebank tokeniser leaves, so that strategies get
// text as people write it, and "town 's" in one text matches "town's" in another.
func Detokenise(text string) string {
	var out strings.Builder
	out.Grow(len(text))
	opened, quoting := true, false
	for token := range strings.FieldsSeq(text) {
		opens, closes := false, false
		switch token {
		case "-LRB-":
			token, opens = "(", true
		case "-RRB-":
			token, closes = ")", true
		case "(", "[", "“", "$", "£", "#":
			opens = true
		case ")", "]", "”", ",", ".", ";", ":", "?", "!", "%", "'s", "n't", "'re", "'ve", "'ll", "'d", "'m":
			closes = true
		case `"`:
			opens, closes = !quoting, quoting
		}
		if !opened && !closes {
			out.WriteByte(' ')
		}
		out.WriteString(token)
		opened, quoting = opens, quoting != (strings.Count(token, `"`)%2 == 1)
	}
	return out.String()
}
