package relational

import (
	"cmp"
	"math"
	"slices"
)

const (
	maxCandidates = 12 // phrases of one trace

	// How well a phrase fits, where one that has been an answer fits 1.
	likely   = 0.2
	unlikely = 0.002
)

// answerKind is what the answers of a form look like in reports, and what borders on them.
type answerKind struct {
	memory         *Memory
	phrases        map[string]bool
	inside, beside map[uint32]int // how often a word was part of an answer, and next to one
	lengths        []int
	first, last    [mark + 1]bool // shapes
	within         [mark + 1]bool
	cutsNames      bool
}

func (k *answerKind) observe(b bound, answer phrase) {
	if k.phrases == nil {
		k.phrases, k.inside, k.beside = map[string]bool{}, map[uint32]int{}, map[uint32]int{}
	}
	for _, at := range b.free(answer) {
		k.phrases[keyOf(b.words[at.from:at.to])] = true
		if !slices.Contains(k.lengths, at.to-at.from) {
			k.lengths = append(k.lengths, at.to-at.from)
		}
		for token := max(at.from-1, 0); token <= min(at.to, len(b.words)-1); token++ {
			if at.from <= token && token < at.to {
				k.inside[b.words[token]]++
				k.within[b.shapes[token]] = true
			} else if b.keys[token] == 0 {
				k.beside[b.words[token]]++
			}
		}
		// A capital that starts a sentence tells nothing, so the answer as the example wrote it counts too.
		k.first[b.shapes[at.from]], k.first[answer.shapes[0]], k.last[b.shapes[at.to-1]] = true, true, true
		k.cutsNames = k.cutsNames || at.from > 1 && b.cutsName(at.from) && b.keys[at.from-1] == 0
	}
}

// candidate is a phrase that might be the answer.
type candidate struct {
	span
	fit float64
}

// candidates lists the phrases of a trace that are most like the examples' answers.
// Only if none has their shape will a number do, as a title may be one.
func (k *answerKind) candidates(b bound) []candidate {
	if found := k.shaped(b); found != nil {
		return found
	}
	loose := *k
	loose.first[numeral], loose.last[numeral] = true, true
	return loose.shaped(b)
}

func (k *answerKind) shaped(b bound) (found []candidate) {
	if k.lengths == nil {
		return nil
	}
	longest := slices.Max(k.lengths) + 3
	for from := range b.words {
		if b.shapes[from] == mark || !k.first[b.shapes[from]] && (from > 0 || !k.first[plain]) {
			continue
		}
		for to := from + 1; to <= min(from+longest, len(b.words)) && b.keys[to-1] == 0; to++ {
			if b.shapes[to-1] == mark || !k.last[b.shapes[to-1]] && (to > 1 || !k.last[plain]) {
				continue
			}
			if fit := k.fit(b, span{from, to}); fit >= unlikely {
				found = append(found, candidate{span{from, to}, fit})
			}
		}
	}
	slices.SortStableFunc(found, func(x, y candidate) int { return cmp.Compare(y.fit, x.fit) })
	return found[:min(len(found), maxCandidates)]
}

func (k *answerKind) fit(b bound, at span) float64 {
	fit := 1.0
	for _, outside := range []int{at.from - 1, at.to} {
		if b.cutsName(max(outside, at.from)) && b.keys[outside] == 0 && (outside == at.to || !k.cutsNames) {
			if fit *= 0.01; outside == 0 { // its capital may be the sentence's
				fit *= 15
			}
		}
	}
	if k.phrases[keyOf(b.words[at.from:at.to])] {
		return fit
	}
	for _, outside := range []int{at.from - 1, at.to} {
		if k.memory.clings(b.sentence, at, outside) && b.keys[outside] == 0 && k.beside[b.words[outside]] == 0 {
			fit *= 0.02
		}
	}
	nearest := math.MaxInt
	for _, length := range k.lengths {
		nearest = min(nearest, max(length-(at.to-at.from), at.to-at.from-length))
	}
	fit *= 0.5 * math.Pow(0.5, float64(nearest))
	for token := at.from; token < at.to; token++ {
		inside := float64(k.inside[b.words[token]])
		fit *= (inside + 0.1) / (inside + 0.1 + float64(k.beside[b.words[token]]))
		kind := b.shapes[token]
		isOdd := token > at.from && inside == 0 && (!k.within[kind] || kind == mark || kind == plain && !k.first[plain])
		if isOdd && !k.memory.clings(b.sentence, span{at.from, token}, token) {
			fit *= 0.1
		}
	}
	return fit
}
