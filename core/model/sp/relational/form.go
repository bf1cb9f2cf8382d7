package relational

import (
	"cmp"
	"slices"
	"sync"

	"github.com/motjuste/motjuste/core/model/sp/edit"
	"github.com/motjuste/motjuste/internal/generic"
)

const (
	maxExamples = 2000 // of a form
	maxSampled  = 48   // examples by which a form is judged

	mostly     = 0.75 // the share of examples that makes a rule
	byChance   = 0.2  // so many may be borne out in any sentences that happen to share a word
	productive = 8    // so many different fillers prove that a place is a key, and not a word of two forms
)

// example is an answered question.
type example struct {
	trace  int32
	keys   []phrase
	answer phrase
	chosen int // the key that is the answer, or -1
}

// form is a kind of question: a pattern of words and holes, and the traces that fit it.
type form struct {
	pattern  []uint32
	traces   []int32
	examples []example
	options  []int     // the keys among which the answer is, if the form is a choice
	required []int     // the keys that a trace must have to bear on a question
	carried  []float64 // for each key, how often other traces have it beside the answer
	support  float64   // about how many examples other traces bear out
	roles    func() *roles
}

func (m *Memory) newForm(pattern []uint32) *form {
	f := &form{pattern: pattern}
	holes := slices.DeleteFunc(slices.Clone(pattern), func(word uint32) bool { return !isHole(word) })
	for _, trace := range m.havingRarest(pattern) {
		s, fills := m.match(pattern, trace, false)
		if fills == nil {
			continue
		}
		e := example{trace: trace}
		for i, at := range fills {
			if holes[i] == edit.Slot {
				e.answer = m.phrase(s, at)
			} else {
				e.keys = append(e.keys, m.phrase(s, at))
			}
		}
		e.chosen = e.answer.among(e.keys)
		f.traces, f.examples = append(f.traces, trace), append(f.examples, e)
	}
	if len(f.examples) > 0 {
		f.examples = generic.Spread(f.examples, maxExamples)
		f.findOptions()
		m.judge(f)
	}
	f.roles = sync.OnceValue(func() *roles { return m.learn(f) })
	return f
}

// findOptions decides whether the answer is one of the keys, and which keys compete.
func (f *form) findOptions() {
	keys, choices := len(f.examples[0].keys), 0
	wins := make([]int, keys)
	for _, e := range f.examples {
		if e.chosen >= 0 {
			wins[e.chosen]++
			choices++
		}
	}
	if keys < 2 || float64(choices) < mostly*float64(len(f.examples)) {
		return
	}
	for key, n := range wins {
		if n > 0 && n*50 >= choices {
			f.options = append(f.options, key)
		}
	}
	if len(f.options) > 1 {
		return
	}
	// The examples always have the answer in one place. Its rival is the key with most of the same fillers, or else the next.
	winner, rival, most := f.options[0], 0, -1
	answers := f.fillers(winner)
	for step := 1; step < keys; step++ {
		key, same := (winner+step)%keys, 0
		for filler := range f.fillers(key) {
			same += min(answers[filler], 1)
		}
		if same > most {
			rival, most = key, same
		}
	}
	f.options = append(f.options, rival)
}

func (f *form) fillers(key int) map[string]int {
	counts := map[string]int{}
	for _, e := range f.examples {
		counts[keyOf(e.keys[key].words)]++
	}
	return counts
}

// judge measures how well the rest of memory bears a form out: whether an example's keys
// and answer meet in another trace, and whether each key varies as a filler does.
func (m *Memory) judge(f *form) {
	sample := generic.Spread(f.examples, maxSampled)
	f.carried = make([]float64, len(sample[0].keys))
	distinct := make([]map[string]bool, len(f.carried))
	for key := range distinct {
		distinct[key] = map[string]bool{}
	}
	borne := 0.0
	for _, e := range sample {
		keys := m.keysBesideAnswer(f, e)
		for _, key := range keys {
			f.carried[key]++
			distinct[key][keyOf(e.keys[key].words)] = true
		}
		borne += float64(min(len(keys), 1))
	}
	if borne < byChance*float64(len(sample)) {
		return
	}
	f.support = borne / float64(len(sample)) * float64(len(f.traces))
	most := slices.Max(f.carried)
	for key, n := range f.carried {
		if n >= mostly*most {
			f.required = append(f.required, key)
		}
		f.carried[key] = n / borne
		quality := max(f.carried[key]*min(1, float64(len(distinct[key]))/min(max(n, 1), productive)), 0.05)
		f.support *= quality * quality
	}
}

// keysBesideAnswer lists the most keys of an example that another trace has together with its answer.
func (m *Memory) keysBesideAnswer(f *form, e example) (best []int) {
	lists, order := make([][]int32, len(e.keys)), make([]int, len(e.keys))
	for key, p := range e.keys {
		lists[key], order[key] = m.mentioning(p), key
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(len(lists[a]), len(lists[b])) })
	for _, first := range order { // so that of equally many keys the rarer win
		for _, trace := range m.reports(f, append(pick(e.keys, f.options), e.answer, e.keys[first])) {
			if keys := slices.DeleteFunc(slices.Clone(order), func(key int) bool { return !has(lists[key], trace) }); len(keys) > len(best) {
				best = keys
			}
			if len(best) == len(order) {
				return best
			}
		}
	}
	return best
}

// reports lists the traces that mention all of some phrases, but for those of the form itself.
func (m *Memory) reports(f *form, phrases []phrase) (traces []int32) {
	lists := make([][]int32, len(phrases))
	for i, p := range phrases {
		lists[i] = m.mentioning(p)
	}
	slices.SortFunc(lists, func(a, b []int32) int { return cmp.Compare(len(a), len(b)) })
	for _, trace := range lists[0] {
		if !slices.ContainsFunc(lists[1:], func(list []int32) bool { return !has(list, trace) }) && !has(f.traces, trace) {
			traces = append(traces, trace)
		}
	}
	return traces
}

// accepts refuses a new word in a place that traces seldom echo: nothing would show what it changes.
func (f *form) accepts(keys []phrase) bool {
	for key, p := range keys {
		isNew := func() bool {
			return !slices.ContainsFunc(f.examples, func(e example) bool { return slices.Equal(e.keys[key].words, p.words) })
		}
		if !slices.Contains(f.required, key) && slices.Contains(p.shapes, plain) && isNew() {
			return false
		}
	}
	return true
}

func pick(keys []phrase, which []int) []phrase {
	picked := make([]phrase, len(which))
	for i, key := range which {
		picked[i] = keys[key]
	}
	return picked
}
