// Package synthetic writes news reports from patterns, with questions about who won.
//
// Each pair of rivals belongs to one part, by a hash of their names, so no seed moves a pair
// from one part to another. Only the pairs of the training part have answered questions.
package synthetic

import (
	"cmp"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strings"
)

// Part is a group of contests that are asked about together.
type Part string

// The parts. Those for development have a corpus without the contests and patterns of the other two.
const (
	Test       Part = "test"         // reported in the patterns of the training part
	HeldOut    Part = "held-out"     // reported only in patterns that occur with no answered question
	Dev        Part = "dev"          // as Test
	DevHeldOut Part = "dev-held-out" // as HeldOut, with other patterns
	training   Part = "training"
)

func (p Part) reported() bool { return p == Test || p == HeldOut }

// Set is a corpus with questions that it does not answer outright.
type Set struct {
	Corpus    []string // a sentence, or a question and its answer, a line
	Questions []Question
	Names     []string // of all who compete
}

// Question asks who won. Its Text ends in the empty slot, "#".
type Question struct {
	Text, Winner, Loser string
	Reports             map[string]Evidence // the lines of the corpus that give its result
}

// contest is a result to report.
type contest struct {
	winner, loser string
	facts         []string // "{name}" and its text, in turn
	irregular     string   // the heading of its own patterns, if it is no plain win
}

// Domain is results and the patterns in which to report them.
type Domain struct {
	patterns patterns
	contests []contest
	phrases  bool // a name of several words can be asked for
}

// Write reports every contest, and asks about those of a part.
func (d Domain) Write(asked Part, seed int64) Set {
	var set Set
	wins := map[string]int{}
	for _, meetings := range d.rivalries() {
		first := meetings[0]
		set.Names = append(set.Names, first.winner, first.loser)
		hash := fnv.New64a()
		hash.Write([]byte(first.pair()))
		part := partOf(hash.Sum64())
		if part.reported() && !asked.reported() {
			continue
		}
		random := rand.New(rand.NewPCG(uint64(seed), hash.Sum64()))
		reports := map[string]Evidence{}
		for _, c := range meetings {
			set.Corpus = append(set.Corpus, d.report(c, part, reports, random)...)
		}
		if !d.askable(meetings) {
			continue
		}
		// The first form has half of the questions.
		forms := d.patterns["question"]
		question := first.say([][]string{forms[:1], forms[1:]}[random.IntN(2)], random)
		switch part {
		case training:
			wins[first.winner]++
			set.Corpus = append(set.Corpus, question+" "+first.winner)
			if random.IntN(5) == 0 {
				set.Corpus = append(set.Corpus, first.say(d.patterns["question for the loser"], random)+" "+first.loser)
			}
		case asked:
			set.Questions = append(set.Questions, Question{question + " #", first.winner, first.loser, reports})
		}
	}
	// So that a line's neighbours say nothing of it.
	rand.New(rand.NewPCG(uint64(seed), 0)).Shuffle(len(set.Corpus), func(i, j int) {
		set.Corpus[i], set.Corpus[j] = set.Corpus[j], set.Corpus[i]
	})
	set.Questions = balance(set.Questions, wins)
	slices.Sort(set.Names)
	set.Names = slices.Compact(set.Names)
	return set
}

// balance drops questions until the rival with more wins has lost as many as he has won.
// Otherwise knowing the good players would get three in five right without a report.
func balance(questions []Question, wins map[string]int) []Question {
	lead := func(q Question) int { return cmp.Compare(wins[q.Winner], wins[q.Loser]) }
	surplus := 0
	for _, q := range questions {
		surplus += lead(q)
	}
	dropped := map[int]bool{}
	for _, i := range rand.New(rand.NewPCG(0, 0)).Perm(len(questions)) {
		if own := lead(questions[i]); own*surplus > 0 {
			dropped[i], surplus = true, surplus-own
		}
	}
	var kept []Question
	for i, q := range questions {
		if !dropped[i] {
			kept = append(kept, q)
		}
	}
	return kept
}

func partOf(hash uint64) Part {
	switch percentile := rand.New(rand.NewPCG(hash, 0)).IntN(100); {
	case percentile < 20:
		return Test
	case percentile < 32:
		return HeldOut
	case percentile < 44:
		return Dev
	case percentile < 50:
		return DevHeldOut
	}
	return training
}

func (c contest) pair() string { return min(c.winner, c.loser) + "\t" + max(c.winner, c.loser) }

// rivalries groups the contests by who took part.
func (d Domain) rivalries() (groups [][]contest) {
	positions := map[string]int{}
	for _, c := range d.contests {
		at, met := positions[c.pair()]
		if !met {
			at, groups = len(groups), append(groups, nil)
			positions[c.pair()] = at
		}
		groups[at] = append(groups[at], c)
	}
	return groups
}

// askable reports whether two names alone settle who won.
func (d Domain) askable(meetings []contest) bool {
	return (d.phrases || !strings.Contains(meetings[0].pair(), " ")) &&
		!slices.ContainsFunc(meetings, func(c contest) bool { return c.irregular != "" || c.winner != meetings[0].winner })
}

// report gives the result in one or two sentences, which it notes in evidence, and adds up to two distractors.
func (d Domain) report(c contest, part Part, evidence map[string]Evidence, random *rand.Rand) (lines []string) {
	if c.irregular != "" {
		return []string{c.say(d.patterns[c.irregular], random)}
	}
	wanted := 1 + random.IntN(2)
	for _, k := range random.Perm(len(resultKinds)) {
		kind := resultKinds[k]
		if line := c.say(d.patterns.of(kind, part), random); line != "" && len(lines) < wanted {
			lines, evidence[line] = append(lines, line), Literal
			if kind == implied {
				evidence[line] = Inference
			}
		}
	}
	for range random.IntN(3) {
		lines = append(lines, c.say(d.patterns["distractor"], random))
	}
	return slices.Compact(lines)
}
