package acquire

import (
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/phrase"
	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/ontology"
)

const (
	enoughText = 5_000_000 // tokens of running text, to tell what is in use
	minUses    = 15        // of a side, in that text
	rare       = 1.5       // uses in a million tokens
)

// The features of a rule in one direction.
const (
	datedPlaces  = iota // log of 1 + the places in dated text that show it
	modernPlaces        // and in other text
	fromShare           // root of its share of all that replaced From
	fromSenses          // the share of From's uses in a sense of To's
	toSenses            // and the reverse
	nearSenses          // the share of From's uses in a sense next to one of To's
	fromListed          // how far the thesaurus offers To for From
	toListed            // and the reverse
	glossed             // one side defines the other's first sense
	siblings            // the relation model's probability of co-hyponymy
	cosine              // of its vectors
	severalWords
	isNoun
	sameFrames // see use.compare
	toUses     // log of To's uses in a million tokens
	features
)

// evidence is all that a score rests on.
type evidence struct {
	*miner
	replaced map[string]int  // for each side, the places of all its findings
	uses     map[string]*use // nil without enough running text
	millions float64         // of tokens in it
}

func (m *miner) gather(running *corpus.Encoded) evidence {
	e := evidence{miner: m, replaced: map[string]int{}}
	for sides, f := range m.found {
		e.replaced[sides[0]] += f.count
		e.replaced[sides[1]] += f.count
	}
	if running != nil && len(running.IDs) >= enoughText {
		m.Progress.Step("comparing uses in running text", 0, 0)
		e.uses, e.millions = m.survey(running, slices.Sorted(maps.Keys(e.replaced))), float64(len(running.IDs))/1e6
	}
	return e
}

// rules scores the findings, and returns those that pass, in no order. Running text, which may be nil, shows what is in use.
func (m *miner) rules(running *corpus.Encoded) (rules []phrase.Rule) {
	e := m.gather(running)
	for sides, f := range m.found {
		a, b := sides[0], sides[1]
		if !e.admits(a, b, f) {
			continue
		}
		r := phrase.Rule{
			From: a, To: b, Score: e.score(a, b, f), Reverse: e.score(b, a, f),
			Constraints: f.constraints(), Method: strings.Join(f.methods, "+"), Example: f.example,
		}
		if r.Reverse > r.Score {
			r = r.Reversed()
			left, right, _ := strings.Cut(r.Example, " = ")
			r.Example = right + " = " + left
		}
		if r.Reverse < m.MinScore {
			r.Reverse = 0
		}
		if r.Score >= m.MinScore && r.Score > 0 {
			rules = append(rules, r)
		}
	}
	return dropLonger(rules)
}

// dropLonger drops a rule that is another with the same word after each side.
func dropLonger(rules []phrase.Rule) []phrase.Rule {
	kept := map[[2]string]bool{}
	for _, r := range rules {
		kept[[2]string{r.From, r.To}], kept[[2]string{r.To, r.From}] = true, true
	}
	return slices.DeleteFunc(rules, func(r phrase.Rule) bool {
		a, b := strings.LastIndexByte(r.From, ' '), strings.LastIndexByte(r.To, ' ')
		return min(a, b) > 0 && r.From[a:] == r.To[b:] && kept[[2]string{r.From[:a], r.To[:b]}]
	})
}

func (e evidence) admits(a, b string, f *finding) bool {
	if e.uses != nil && min(e.uses[a].count, e.uses[b].count) < minUses {
		return false
	}
	return !e.isUnfit(a, f.shape.pos) && !e.isUnfit(b, f.shape.pos) && !e.opposed(a, b)
}

// constraints holds a rule to its shape, and to a preposition that nearly always followed it.
func (f *finding) constraints() string {
	for next, count := range f.next {
		if next != "" && count >= 3 && 5*count >= 4*f.count {
			return strings.TrimSpace(f.shape.head + " after=" + next)
		}
	}
	return f.shape.head
}

func (e evidence) describe(from, to string, f *finding) (x [features]float64) {
	a, b, pos := lemmaOf(from), lemmaOf(to), f.shape.pos
	x[datedPlaces], x[modernPlaces] = math.Log1p(float64(f.dated)), math.Log1p(float64(f.count-f.dated))
	x[fromShare] = math.Sqrt(float64(f.count) / float64(e.replaced[from]+2))
	x[fromSenses], x[nearSenses] = senseShare(e.Lexicon, a, b, pos)
	x[toSenses], _ = senseShare(e.Lexicon, b, a, pos)
	x[fromListed], x[toListed] = listing(a, b, pos), listing(b, a, pos)
	p, cos := e.classify(a, b)
	x[siblings], x[cosine] = p[relation.CoHyponym], cos
	for feature, holds := range map[int]bool{
		glossed: e.defines(a, b, pos) || e.defines(b, a, pos), severalWords: strings.Contains(a+b, " "), isNoun: pos == ontology.Noun,
	} {
		if holds {
			x[feature] = 1
		}
	}
	if e.uses != nil {
		x[sameFrames] = e.uses[from].compare(e.uses[to])
		x[toUses] = math.Log(float64(e.uses[to].count) / e.millions)
	}
	return x
}

// score is the probability that one side can replace the other in any modern text, by a logistic regression
// on model-labelled pairs. Without running text to judge that by, it is the chance that not every sign misleads.
// No rule holds everywhere, so 0.95 is the most.
func (e evidence) score(from, to string, f *finding) float64 {
	x := e.describe(from, to, f)
	if e.uses == nil {
		listed := max(x[fromSenses], x[fromListed])
		doubt := math.Pow(0.5, float64(f.count)*float64(f.count)/float64(e.replaced[from])) * (1 - 0.8*listed)
		return math.Round(min(95, 100*(1-doubt))*(1-x[siblings]/2*(1-listed))) / 100
	}
	if uses := e.uses[to].count; uses < e.uses[from].count && float64(uses) < rare*e.millions {
		return 0 // a reader knows "to wit", but a writer who chose "namely" does not want it
	}
	sum := bias
	for feature, weight := range weights() {
		sum += weight * x[feature]
	}
	return math.Round(min(95, 100/(1+math.Exp(-sum)))) / 100
}

const bias = -3.95

func weights() [features]float64 {
	return [...]float64{
		datedPlaces:  -0.21,
		modernPlaces: 0.38,
		fromShare:    1.54,
		fromSenses:   1.30,
		toSenses:     0.84,
		nearSenses:   1.03,
		fromListed:   1.74,
		toListed:     1.88,
		glossed:      1.37,
		siblings:     -3.41,
		cosine:       0.77,
		severalWords: 1.25,
		isNoun:       -0.41,
		sameFrames:   1.55,
		toUses:       -0.10,
	}
}
