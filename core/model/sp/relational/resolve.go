package relational

import (
	"cmp"
	"math"
	"slices"

	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/internal/generic"
)

const (
	maxTraces = 2000 // that are read for one question

	certain = 0.99 // no one trace proves more
	hunch   = 0.2  // less than this is no evidence

	halfSure, steepness = 0.35, 12.0 // the logistic of likeness

	aside = 0.15 // the weight of a trace for each key that it lacks and a better one has
)

// testimony is what one trace says for one answer.
type testimony struct {
	trace       int32
	answer      phrase
	probability float64
	reversed    float64 // the probability with the answer and a key in each other's roles
	weight      float64
	optional    int     // how many keys the trace has in full
	like        *lesson // nil if the trace is the question itself, filled in
}

// infer is relational retrieval and resolution.
func (m *Memory) infer(asked reading) (found []testimony) {
	traces := m.reports(asked.form, pick(asked.keys, asked.required))
	if len(traces) > maxTraces { // then the other keys must narrow them down
		if narrowed := m.reports(asked.form, asked.keys); narrowed != nil {
			traces = narrowed
		}
	}
	most := 0
	for _, trace := range generic.Spread(traces, maxTraces) {
		if b := bind(asked.form, m.sentence(trace), asked.keys); b.isWhole {
			for _, e := range m.fill(asked, b) {
				if found = append(found, e); e.probability > 0.5 {
					most = max(most, e.optional)
				}
			}
		}
	}
	for i, e := range found {
		found[i].weight = math.Pow(aside, float64(max(0, most-e.optional)))
	}
	return found
}

// fill lets the phrases of a trace compete for the answer's role.
func (m *Memory) fill(asked reading, b bound) (found []testimony) {
	r := asked.roles()
	var scores []score
	for _, option := range asked.options {
		found, scores = append(found, testimony{answer: asked.keys[option]}), append(scores, r.score(b.choosing(option)))
	}
	for _, c := range r.answers.candidates(b) {
		e, mentions := testimony{answer: m.phrase(b.sentence, c.span)}, b.repeats(c.span)
		if slices.ContainsFunc(found, func(other testimony) bool { return other.answer.isSame(e.answer) }) {
			continue
		}
		for _, key := range asked.required {
			if c.fit >= likely {
				e.reversed = max(e.reversed, r.score(b.reversing(mentions, key)).probability(0))
			}
		}
		s := r.score(b.answering(mentions))
		s.right, s.wrong, s.doubt = s.right*c.fit, s.wrong*c.fit, s.doubt*c.fit
		s.likeness *= min(1, math.Pow(c.fit/likely, 0.2))
		found, scores = append(found, e), append(scores, s)
	}
	total := 0.0
	for _, s := range scores {
		total += s.right
	}
	for i, s := range scores {
		found[i].trace, found[i].optional, found[i].like, found[i].probability = b.trace, b.optional, s.nearest, s.probability(total)
	}
	return found
}

// probability is that of a candidate, given the votes for all those of its trace.
func (s score) probability(total float64) float64 {
	if s.right == 0 {
		return 0
	}
	return certain * evidence.Logistic(steepness*(s.likeness-halfSure)) * s.right / (max(total, s.right+s.wrong) + s.doubt)
}

func (p phrase) isSame(other phrase) bool { return slices.Equal(p.words, other.words) }

// weigh sums the evidence up. The probabilities add up to less than 1 by the chance that no trace gives the answer.
func weigh(found []testimony, asked reading) []Filler {
	var answers []Filler
	if asked.form != nil && asked.options != nil {
		answers = choose(found, pick(asked.keys, asked.options))
	}
	if answers == nil {
		answers = gather(found)
	}
	slices.SortStableFunc(answers, func(a, b Filler) int { return cmp.Compare(b.Probability, a.Probability) })
	return answers
}

// gather judges each phrase by its best trace, since many that only hint prove nothing, and
// discounts it if a better one has the roles the other way round. Several phrases may be right.
func gather(found []testimony) []Filler {
	var best []testimony
	places := map[string]int{}
	for _, e := range found {
		key := keyOf(e.answer.words)
		if _, seen := places[key]; !seen {
			places[key], best = len(best), append(best, testimony{answer: e.answer})
		}
		b := &best[places[key]]
		b.probability, b.reversed = max(b.probability, e.probability*e.weight), max(b.reversed, e.reversed*e.weight)
	}
	answers, total := []Filler{}, 0.0
	for _, b := range best {
		if p := b.probability * math.Pow(b.probability/max(b.probability, b.reversed, hunch), 2); p >= hunch {
			answers, total = append(answers, Filler{b.answer.written, p}), total+p
		}
	}
	for i := range answers {
		answers[i].Probability /= max(1, total)
	}
	return answers
}

// choose multiplies the traces' odds for each option, so that one which favours neither changes nothing.
func choose(found []testimony, options []phrase) (answers []Filler) {
	logOdds, doubt := make([]float64, len(options)), 1.0
	for len(found) > 0 {
		shares, sum, first := make([]float64, len(options)), 0.0, found[0]
		for ; len(found) > 0 && found[0].trace == first.trace; found = found[1:] {
			if i := found[0].answer.among(options); i >= 0 {
				shares[i], sum = shares[i]+found[0].probability, sum+found[0].probability
			}
		}
		for i, share := range shares {
			logOdds[i] += first.weight * math.Log(share+(1-sum)/float64(len(options))+0.01)
		}
		if sum >= hunch {
			doubt *= 1 - sum
		}
	}
	if doubt == 1 {
		return nil
	}
	evidence.Softmax(logOdds)
	for i, share := range logOdds {
		answers = append(answers, Filler{options[i].written, (1 - doubt) * share})
	}
	return answers
}

// among finds the key that an answer is, or else that it is a longer or shorter name for: -1 if none.
func (p phrase) among(keys []phrase) int {
	if i := slices.IndexFunc(keys, p.isSame); i >= 0 {
		return i
	}
	return slices.IndexFunc(keys, func(key phrase) bool { return key.find(p.words, false) != nil || p.find(key.words, false) != nil })
}
