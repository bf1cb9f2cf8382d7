package text

import "strings"

// Ambiguous returns the runs of tagged tokens whose tags are too often wrong for them to be parted or rewritten:
// the "that" of "says that estimate is low" may be a determiner, and the "'s" of "a fire that's destroyed" may be "has".
func Ambiguous(tokens []Token) (runs []Run) {
	tag := func(i int) string {
		if i >= len(tokens) {
			return ""
		}
		return tokens[i].XPOS
	}
	for i, token := range tokens {
		switch {
		case token.XPOS == "IN" && strings.EqualFold(token.Text, "that"):
			end := i + 1
			for tag(end) == "JJ" || strings.HasPrefix(tag(end), "NN") {
				end++
			}
			if tag(end-1) == "NN" && tokens[end-1].UPOS == "NOUN" {
				runs = append(runs, Run{i, i + 2})
			}
		case strings.HasPrefix(token.XPOS, "W") && Among("VBN VBD", tag(i+2)) && Fold(tokens[i+1].Text) == "'s":
			runs = append(runs, Run{i, i + 2})
		}
	}
	return runs
}
