package relational

import (
	"slices"
)

const (
	maxReports = 8   // of one example, that have its answer
	maxOthers  = 600 // reports without their example's answer, for a whole form
	maxSources = 5   // kept for each relational trace, to show
)

// Symbols that stand for words in a relational trace. They lie above every word's number.
const (
	answerRole uint32 = 1<<30 + iota
	optionRole        // a key that might have been the answer
	anyName
	anyNumeral
	edge
	firstKey // then two for each key: itself, and its second part
)

// roles is the relational memory of one form.
type roles struct {
	answers answerKind
	orders  map[string]*order
	scores  cache[score]
}

// source is a report about an example.
type source struct {
	example *example
	trace   int32
}

// learn binds the fillers of each example's reports to their roles: once with the example's
// answer as the answer, and once with each other phrase that might have been.
func (m *Memory) learn(f *form) *roles {
	r := &roles{orders: map[string]*order{}}
	type report struct {
		source
		bound
		weight float64 // of its wrong phrases
	}
	var reports []report
	answered := map[string][]phrase{} // the same question may have several answers
	for _, e := range f.examples {
		answered[e.question()] = append(answered[e.question()], e.answer)
	}
	for i := range f.examples {
		e := &f.examples[i]
		if f.options != nil && !slices.Contains(f.options, e.chosen) {
			continue
		}
		var with, without []int32
		answers := m.mentioning(e.answer)
		for _, trace := range m.reports(f, pick(e.keys, f.required)) {
			if f.options != nil || has(answers, trace) {
				with = append(with, trace)
			} else {
				without = append(without, trace)
			}
		}
		// A report without the answer may give another, as true. So together they weigh no more than the rest.
		with, without = spread(with, maxReports), spread(without, max(2, maxOthers/len(f.examples)))
		for n, trace := range slices.Concat(with, without) {
			b, weight := bind(f, m.sentence(trace), e.keys), 1.0
			if n >= len(with) {
				weight = min(1, float64(len(with))/float64(len(without)))
			} else if f.options == nil {
				r.answers.observe(b, e.answer)
			}
			if weight > 0 && b.isWhole {
				reports = append(reports, report{source{e, trace}, b, weight})
			}
		}
	}
	for _, report := range reports {
		e := report.example
		if f.options != nil {
			for _, option := range f.options {
				r.add(report.choosing(option), option == e.chosen, 1, report.source)
			}
			continue
		}
		if right := report.free(e.answer); right != nil {
			r.add(report.answering(right), true, 1, report.source)
		}
		var taken []span
		for _, answer := range answered[e.question()] {
			taken = append(taken, report.free(answer)...)
		}
		for _, c := range r.answers.candidates(report.bound) {
			if c.fit >= likely && !slices.ContainsFunc(taken, c.overlaps) {
				r.add(report.answering(report.repeats(c.span)), false, report.weight, report.source)
			}
		}
	}
	for _, o := range r.orders {
		o.index()
	}
	return r
}

func (e *example) question() (key string) {
	for _, p := range e.keys {
		key += keyOf(p.words) + keyOf([]uint32{keyHole})
	}
	return key
}

func (r *roles) add(t relation, isRight bool, weight float64, from source) {
	key := t.order()
	if r.orders[key] == nil {
		r.orders[key] = &order{known: map[string]*lesson{}}
	}
	r.orders[key].add(t, isRight, weight, from)
}

// bound is a trace with a question's keys found in it.
type bound struct {
	sentence
	form     *form
	keys     []uint32 // for each token, the symbol of the key that it is part of, or 0
	optional int      // how many keys it has that it need not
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
		} else if isFound {
			b.optional++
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
