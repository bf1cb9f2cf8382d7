package dirt

import (
	"cmp"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/model/phrase"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// A pair is two paths, of which at least one is among the other's nearest.
type pair struct {
	a, b *profile
	match
	rank int // the worse of the places that each has among the other's nearest, from 0
}

func rulesOf(profiles []profile, opts Options) []phrase.Rule {
	d := dictionaries{opts.Lexicon, opts.Relations}
	var rules []phrase.Rule
	for i := range profiles {
		for rank, m := range profiles[i].nearest {
			back := slices.IndexFunc(profiles[m.other].nearest, func(n match) bool { return n.other == i && n.swapped == m.swapped })
			if back < 0 {
				back = max(opts.Neighbours, distant)
			} else if m.other < i {
				continue // met already, from the other end
			}
			if rule, ok := d.rule(pair{&profiles[i], &profiles[m.other], m, max(rank, back)}, opts.MinScore); ok {
				rules = append(rules, rule)
			}
		}
	}
	return rules
}

// Ranks below these are near and not distant.
const near, distant = 3, 20

func (d dictionaries) rule(p pair, minScore float64) (phrase.Rule, bool) {
	rule := phrase.Rule{From: "X " + p.a.words() + " Y", To: "X " + p.b.words() + " Y", Method: Method}
	var forth, back agreement
	if p.swapped {
		rule.To = "Y " + p.b.words() + " X"
	} else {
		forth, back = d.agreement(p.a.path, p.b.path), d.agreement(p.b.path, p.a.path)
	}
	derived := d.derived(p.a.path, p.b.path) || d.derived(p.b.path, p.a.path)
	switch {
	case derived:
		rule.Score = derivedScore(p)
		rule.Reverse = rule.Score
	case min(forth, back) == inEverySense:
		rule.Score, rule.Reverse = 0.9, 0.9
	case max(forth, back) > unknown:
		if objects := sharedObjects(p, d.lex); len(objects) > 0 {
			rule.Constraints = "object=" + strings.Join(objects, "|")
			rule.Score, rule.Reverse = confinedScore(forth, back, p.rank), confinedScore(back, forth, p.rank)
		}
	case p.rank == 0:
		rule.Score, rule.Reverse = 0.3, 0.3
	}
	for _, score := range []*float64{&rule.Score, &rule.Reverse} {
		if *score < minScore {
			*score = 0
		}
	}
	rule.Example = strings.Trim(p.a.Example+" / "+p.b.Example, " /")
	if rule.Score == 0 {
		rule = rule.Reversed()
	}
	return rule, rule.Score > 0 && !d.opposed(p.a.path, p.b.path, derived || max(forth, back) > loose) && rule.Check() == nil
}

func derivedScore(p pair) float64 {
	if p.rank < distant {
		return 0.75
	}
	return 0.71
}

// confinedScore is the chance that a rule holds for the objects that both its paths take.
func confinedScore(forth, back agreement, rank int) float64 {
	switch {
	case forth > loose && back > loose && rank < distant:
		return 0.85
	case forth > loose && rank < distant, forth >= inMainSense && back > loose:
		return 0.75
	case forth > unknown && back > loose && rank < near:
		return 0.7
	case forth > loose:
		return 0.6
	}
	return 0.4
}

// sharedObjects returns the common nouns that most typically fill Y in both paths.
func sharedObjects(p pair, lex *lexicon.Lexicon) []string {
	const most, often = 24, 2
	weights := map[string]float64{}
	var objects []string
	for word, n := range p.a.Fillers[1] {
		if m := p.b.Fillers[1][word]; min(n, m) >= often && len(word) > 2 && lex.Has(word, ontology.Noun) {
			weights[word] = min(float64(n)/float64(p.a.Count), float64(m)/float64(p.b.Count))
			objects = append(objects, word)
		}
	}
	slices.SortFunc(objects, func(a, b string) int { return cmp.Or(cmp.Compare(weights[b], weights[a]), strings.Compare(a, b)) })
	return objects[:min(len(objects), most)]
}
