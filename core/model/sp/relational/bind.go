package relational

import "slices"

// bound is a trace with a question's keys found in it.
type bound struct {
	sentence
	form     *form
	keys     []uint32 // for each token, the symbol of the key that it is part of, or 0
	optional int      // how many keys it has, required or not, other than as part of a longer name
	isWhole  bool     // it has every required key, none hidden in another
}

func bind(f *form, s sentence, keys []phrase) bound {
	b := bound{sentence: s, form: f, keys: make([]uint32, len(s.words)), isWhole: true}
	longestFirst := make([]int, len(keys))
	for key := range keys {
		longestFirst[key] = key
	}
	slices.SortStableFunc(longestFirst, func(x, y int) int { return len(keys[y].words) - len(keys[x].words) })
	for _, key := range longestFirst {
		mentions, rest := s.locate(keys[key])
		if whole := s.find(keys[key].words, true); whole != nil { // "Sudan" itself, and not "South Sudan"
			mentions = whole
			b.optional++
		} else if s.find(keys[key].words, false) == nil && mentions != nil {
			b.optional++
		}
		isFound := false
		for i, at := range slices.Concat(mentions, rest) {
			if !b.isFree(at) {
				continue
			}
			symbol := firstKey + 2*uint32(key)
			if isFound = true; i >= len(mentions) {
				symbol++
			}
			for token := at.from; token < at.to; token++ {
				b.keys[token] = symbol
			}
		}
		if slices.Contains(f.required, key) {
			b.isWhole = b.isWhole && isFound
		}
	}
	return b
}

func (b bound) isFree(at span) bool { return slices.Max(b.keys[at.from:at.to]) == 0 }

// free lists the mentions of a phrase that are no part of a key.
func (b bound) free(p phrase) []span {
	mentions, rest := b.locate(p)
	if mentions = slices.DeleteFunc(mentions, func(at span) bool { return !b.isFree(at) }); len(mentions) == 0 || rest != nil {
		return nil
	}
	return mentions
}

func (b bound) repeats(at span) []span {
	return slices.DeleteFunc(b.find(b.words[at.from:at.to], false), func(other span) bool { return !b.isFree(other) })
}

// choosing takes one of the keys as the answer.
func (b bound) choosing(option int) relation {
	return b.relate(func(token int) bool { return b.keys[token] != 0 && int(b.keys[token]-firstKey)/2 == option })
}

// answering takes some other phrase as the answer.
func (b bound) answering(mentions []span) relation {
	return b.relate(func(token int) bool { return slices.ContainsFunc(mentions, span{token, token + 1}.overlaps) })
}

// reversing has a phrase and a key change roles: a trace that reads as well that way does not say who did what.
func (b bound) reversing(mentions []span, key int) relation {
	reversed, symbol := b, firstKey+2*uint32(key)
	reversed.keys = slices.Clone(b.keys)
	for _, at := range mentions {
		for token := at.from; token < at.to; token++ {
			reversed.keys[token] = symbol
		}
	}
	return reversed.relate(func(token int) bool { return b.keys[token] == symbol })
}

// relate replaces fillers by their roles. Other names and numbers differ from report to
// report and say nothing of roles, so unless the form has them only their shape is kept.
func (b bound) relate(isAnswer func(token int) bool) relation {
	t := append(make(relation, 0, len(b.words)+2), term{symbol: edge, isAnchor: true})
	for token, word := range b.words {
		next, key := term{symbol: word, shape: b.shapes[token]}, int(b.keys[token]-firstKey)/2
		switch {
		case isAnswer(token):
			next = term{symbol: answerRole, isAnchor: true}
		case b.keys[token] != 0 && slices.Contains(b.form.options, key):
			next = term{symbol: optionRole, isAnchor: true}
		case b.keys[token] != 0:
			next = term{symbol: b.keys[token], isAnchor: slices.Contains(b.form.required, key)}
		case next.shape == plain || next.shape == mark:
		case slices.Contains(b.form.pattern, word), token == 0 && next.shape == capital:
			next.shape = plain
		case next.shape == capital:
			next.symbol = anyName
		default:
			next.symbol = anyNumeral
		}
		if next.symbol >= answerRole && next.symbol == t[len(t)-1].symbol {
			continue
		}
		next.isAnchor = next.isAnchor && !slices.ContainsFunc(t, func(earlier term) bool { return earlier.symbol == next.symbol })
		t = append(t, next)
	}
	return append(t, term{symbol: edge, isAnchor: true})
}
