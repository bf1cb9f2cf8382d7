package relational

import (
	"cmp"
	"math"
	"slices"

	"github.com/motjuste/motjuste/core/model/sp/edit"
	"github.com/motjuste/motjuste/internal/generic"
)

const (
	neighbours = 24   // relational traces aligned with each candidate
	sharpness  = 20.0 // β

	fadeBetween, fadeOutside, faintest = 0.9, 0.65, 0.15 // a word counts less with each step from a filler

	telling  = 2.0 // what a word gains by going only with right answers, or only with wrong ones
	oneSided = 0.7 // the credit for a boundary of which only one word is the same
)

// term is a word of a relational trace, or a role.
type term struct {
	symbol   uint32
	shape    shape
	isAnchor bool // an edge, or the first mention of a filler
}

// relation is a trace whose fillers are replaced by their roles, between two edges.
type relation []term

func (t relation) symbols() []uint32 {
	symbols := make([]uint32, len(t))
	for i, term := range t {
		symbols[i] = term.symbol
	}
	return symbols
}

// order names the order of the roles. Traces are compared only within one.
func (t relation) order() string {
	return keyOf(slices.DeleteFunc(slices.Clone(t), func(x term) bool { return !x.isAnchor }).symbols())
}

// feature is a symbol with the number of anchors up to it: "by" before a filler is not "by" after it.
type feature struct {
	symbol  uint32
	stretch int32
}

func (t relation) features() []feature {
	features, stretch := make([]feature, len(t)), int32(0)
	for i, term := range t {
		if term.isAnchor {
			stretch++
		}
		features[i] = feature{term.symbol, stretch}
	}
	return features
}

// weighed is a relation ready to align.
type weighed struct {
	features []feature
	weights  []float64
	total    float64
}

// lesson is a relational trace, with how often the phrase in its answer's place was right and wrong.
type lesson struct {
	relation
	weighed
	right, wrong float64
	sources      []source // where it was right
}

// mass is the lesson's votes for and against. They grow slowly, so that a common wording does not drown a nearer, rare one.
func (l *lesson) mass() (right, wrong float64) {
	n := l.right + l.wrong
	scale := min(n, 1+math.Log(max(n, 1))) / n
	return l.right * scale, l.wrong * scale
}

// order holds the lessons that have their roles in one order.
type order struct {
	known    map[string]*lesson
	lessons  []*lesson
	tells    map[feature]float64 // from 0 to 1, how well it parts right from wrong
	postings map[feature][]posting
}

type posting struct {
	lesson int32
	weight float32
}

func (o *order) add(t relation, isRight bool, weight float64, from source) {
	key := keyOf(t.symbols())
	l := o.known[key]
	if l == nil {
		l = &lesson{relation: t}
		o.known[key], o.lessons = l, append(o.lessons, l)
	}
	if !isRight {
		l.wrong += weight
	} else if l.right += weight; len(l.sources) < maxSources {
		l.sources = append(l.sources, from)
	}
}

func (o *order) index() {
	votes, all := map[feature][2]float64{}, [2]float64{}
	for _, l := range o.lessons {
		right, wrong := l.mass()
		all = [2]float64{all[0] + right, all[1] + wrong}
		for _, f := range l.relation.features() {
			votes[f] = [2]float64{votes[f][0] + right, votes[f][1] + wrong}
		}
	}
	o.tells, o.postings = map[feature]float64{}, map[feature][]posting{}
	for f, v := range votes {
		if right, wrong, n := v[0]*all[1], v[1]*all[0], v[0]+v[1]; right+wrong > 0 {
			o.tells[f] = math.Abs(right-wrong) / (right + wrong) * n / (n + 2)
		}
	}
	for i, l := range o.lessons {
		l.weighed = o.weigh(l.relation)
		for at, f := range l.weighed.features {
			if l.weights[at] > 0 && slices.Index(l.weighed.features, f) == at {
				o.postings[f] = append(o.postings[f], posting{int32(i), float32(l.weights[at])})
			}
		}
	}
}

func (o *order) weigh(t relation) weighed {
	w := weighed{features: t.features(), weights: make([]float64, len(t))}
	for before, after := 0, 1; after < len(t); after++ {
		if !t[after].isAnchor {
			continue
		}
		for i := before + 1; i < after; i++ {
			fade, steps := fadeBetween, min(i-before, after-i)
			if before == 0 {
				fade, steps = fadeOutside, after-i+1
			} else if after == len(t)-1 {
				fade, steps = fadeOutside, i-before+1
			}
			w.weights[i] = max(math.Pow(fade, float64(steps-1)), faintest) * (1 + telling*o.tells[w.features[i]])
			if t[i].shape != plain {
				w.weights[i] *= 0.3
			}
			w.total += w.weights[i]
		}
		before = after
	}
	return w
}

// score is what relational memory says of one candidate.
type score struct {
	right, wrong float64
	doubt        float64 // a little weight for neither, so that one report proves less than many
	likeness     float64 // of the nearest lesson that has been right
	nearest      *lesson
}

func (r *roles) score(t relation) score {
	o := r.orders[t.order()]
	if o == nil {
		return score{}
	}
	return r.scores.get(t.symbols(), func() (s score) {
		probe, most := o.weigh(t), 0.0
		var aligner edit.Aligner
		for _, l := range o.retrieve(probe) {
			alike := likeness(&aligner, probe, l.weighed)
			right, wrong := l.mass()
			weight := math.Exp(sharpness * (alike - 1))
			if s.right, s.wrong = s.right+right*weight, s.wrong+wrong*weight; right*weight > most {
				most, s.likeness, s.nearest, s.doubt = right*weight, alike, l, weight*min(right, 1)/10
			}
		}
		return s
	})
}

// retrieve finds the lessons that share most with a probe, in whatever order.
func (o *order) retrieve(probe weighed) []*lesson {
	shared := make([]float64, len(o.lessons))
	for at, f := range probe.features {
		if slices.Index(probe.features, f) == at {
			for _, p := range o.postings[f] {
				shared[p.lesson] += probe.weights[at] + float64(p.weight)
			}
		}
	}
	best := make([]int, 0, neighbours)
	for i, l := range o.lessons {
		if shared[i] = (shared[i] + 1e-9) / (probe.total + l.total + 1e-9); len(best) < neighbours || shared[i] > shared[best[neighbours-1]] {
			best = generic.KeepBest(best, i, neighbours, func(a, b int) int { return cmp.Compare(shared[b], shared[a]) })
		}
	}
	return generic.Map(best, func(i int) *lesson { return o.lessons[i] })
}

// likeness aligns the boundaries between the words of two relations, as the gap
// model does, and gives the share of their weight that the alignments match.
func likeness(aligner *edit.Aligner, a, b weighed) float64 {
	const scale = 200 // large, so that the sum over alignments is near the best one
	if a.total+b.total == 0 {
		return 1
	}
	n, m := len(a.features)-1, len(b.features)-1
	weights := aligner.Reset(n, m, edit.Gaps{Delete: 0.5, Insert: 0.5})
	clear(weights)
	for i := range n {
		for j := range m {
			credit, share := 0.0, 1.0
			for side := range 2 {
				if a.features[i+side] == b.features[j+side] {
					credit += (a.weights[i+side] + b.weights[j+side]) / 2
				} else {
					share = oneSided
				}
			}
			if credit > 0 {
				weights[i*m+j] = math.Exp(scale * share * credit / (a.total + b.total))
			}
		}
	}
	return max(0, aligner.LogSum()/scale)
}
