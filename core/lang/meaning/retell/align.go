package retell

import (
	"slices"

	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/text"
)

const absent = -1

// word is a token other than a comma.
type word struct {
	text.Token
	key   string // the same for all its spellings: "n't" and "not", "a" and "an"
	index int    // among the tokens
	match int    // the same word in the other wording, or absent
}

func wordsOf(tokens []text.Token, run text.Run) []word {
	words := make([]word, 0, run.To-run.From)
	for i := run.From; i < run.To; i++ {
		if tokens[i].Text != "," {
			words = append(words, word{Token: tokens[i], key: keyOf(tokens[i]), index: i, match: absent})
		}
	}
	return words
}

// split finds the words of untagged text.
func split(s string) []word {
	tokens := text.Split(s).Tokens()
	return wordsOf(tokens, text.Run{To: len(tokens)})
}

func keyOf(token text.Token) string {
	switch key := realize.Uncontracted(token); key {
	case "an":
		return "a"
	case "'":
		return "'s"
	default:
		return key
	}
}

// align matches the stretches that two wordings share, the longest first (Wise 1993, greedy string tiling).
func align(old, now []word) {
	lengths := make([]int, len(now)+1) // of the shared stretch that ends before each word of now
	for {
		var best, oldEnd, nowEnd int
		clear(lengths)
		for i := range old {
			for j := range slices.Backward(now) {
				if lengths[j+1] = 0; old[i].match != absent || now[j].match != absent || old[i].key != now[j].key && !sameClitic(old[i], now[j]) {
					continue
				}
				lengths[j+1] = lengths[j] + 1
				if n := lengths[j+1]; n > best || n == best && abs(i-j) < abs(oldEnd-nowEnd) {
					best, oldEnd, nowEnd = n, i, j
				}
			}
		}
		if best == 0 {
			return
		}
		for k := range best {
			old[oldEnd-k].match, now[nowEnd-k].match = nowEnd-k, oldEnd-k
		}
	}
}

func sameClitic(a, b word) bool { return b.key[0] == '\'' && text.Fold(a.Text) == b.key }

func abs(n int) int { return max(n, -n) }
