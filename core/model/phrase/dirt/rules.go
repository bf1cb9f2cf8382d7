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
	from, to *profile
	match
	bestRank, rank int // the better and the worse of the places that each has among the other's nearest, from 0
}

// Ranks below these are near and not distant.
const near, distant = 5, 20

func pairsOf(profiles []profile) []pair {
	var pairs []pair
	for i := range profiles {
		for rank, m := range profiles[i].nearest {
			back := slices.IndexFunc(profiles[m.other].nearest, func(n match) bool { return n.other == i && n.swapped == m.swapped })
			if back < 0 {
				back = distant
			} else if m.other < i {
				continue // met already, from the other end
			}
			pairs = append(pairs, pair{&profiles[i], &profiles[m.other], m, min(rank, back), max(rank, back)})
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(b.similarity, a.similarity) })
	return pairs
}

// rulesOf gives the rules of the most similar paths first.
func rulesOf(profiles []profile, opts Options) []phrase.Rule {
	d := dictionaries{opts.Lexicon, opts.Relations}
	var rules []phrase.Rule
	keep := func(rule phrase.Rule) {
		if rule.Score < rule.Reverse {
			rule = rule.Reversed()
		}
		if rule.Reverse < opts.MinScore {
			rule.Reverse = 0
		}
		if rule.Score > 0 && rule.Score >= opts.MinScore && rule.Check() == nil {
			rules = append(rules, rule)
		}
	}
	type derivative struct {
		*profile
		verb string
	}
	taken := map[derivative]bool{}
	for _, p := range pairsOf(profiles) {
		if p.from.Kind == verbal && p.to.Kind != verbal {
			p.from, p.to = p.to, p.from
		}
		switch how := d.derivation(p.from.path, p.to.path); {
		case how == underived:
			keep(d.synonymRule(p))
		case !taken[derivative{p.from, p.to.Verb}]: // a less similar one has the wrong preposition, or its slots the wrong way round
			taken[derivative{p.from, p.to.Verb}] = true
			for _, rule := range d.derivedRules(p, how) {
				keep(rule)
			}
		}
	}
	return rules
}

// rule confines itself to the objects, if there are any.
func (p pair) rule(score, reverse float64, objects []string) phrase.Rule {
	rule := phrase.Rule{
		From: "X " + p.from.words() + " Y", To: "X " + p.to.words() + " Y", Score: score, Reverse: reverse,
		Method: Method, Example: strings.Trim(p.from.Example+" / "+p.to.Example, " /"),
	}
	if p.swapped {
		rule.To = "Y " + p.to.words() + " X"
	}
	if len(objects) > 0 {
		rule.Constraints = "object=" + strings.Join(objects, "|")
	}
	return rule
}

// derivedRules goes back from the verb, which has more senses than the phrase, only for the objects of both.
func (d dictionaries) derivedRules(p pair, how derivation) []phrase.Rule {
	score := 0.8
	// "is the removal of" defines a term, where "is a violation of" says what it does.
	indefinite := strings.HasPrefix(p.from.Article, "a") && p.from.Preposition == "of"
	// Only the corpus can tell "is a cause of" from "is a set of", whose noun is spelt as a verb of another meaning.
	homonym := p.from.Complement == p.to.Verb && p.bestRank >= distant
	if p.swapped || homonym || how == action && p.rank >= near && !indefinite {
		score = 0.4
	}
	rules := []phrase.Rule{p.rule(score, 0, nil)}
	if objects := p.sharedObjects(d.lex); len(objects) > 0 && !p.swapped {
		rules = append(rules, p.rule(0, score-0.05, objects))
	}
	return rules
}

// synonymRule has no score where nothing speaks for it, or where its paths may be opposites.
func (d dictionaries) synonymRule(p pair) (rule phrase.Rule) {
	var forth, back agreement
	if !p.swapped {
		forth, back = d.agreement(p.from.path, p.to.path), d.agreement(p.to.path, p.from.path)
	}
	switch {
	case min(forth, back) == inEverySense && p.rank == 0 && p.from.Preposition == p.to.Preposition:
		rule = p.rule(0.85, 0.85, nil)
	case max(forth, back) > unknown:
		if objects := p.sharedObjects(d.lex); len(objects) > 0 {
			rule = p.rule(confinedScore(forth, back, p.rank), confinedScore(back, forth, p.rank), objects)
		}
	case p.rank == 0:
		rule = p.rule(0.25, 0.25, nil)
	}
	if rule.From == "" || d.opposed(p.from.path, p.to.path, min(forth, back) > loose) {
		return phrase.Rule{}
	}
	return rule
}

// confinedScore is the chance that a rule holds for the objects that both its paths take.
func confinedScore(forth, back agreement, rank int) float64 {
	switch {
	case forth > loose && back > loose && rank < distant:
		return 0.85
	case forth >= inMainSense && (back > loose || rank < distant), forth > loose && rank < near:
		return 0.75
	case forth > loose, back > loose && rank < near:
		return 0.6
	}
	return 0.4
}

// sharedObjects returns the common nouns that are most typical of Y in both paths.
func (p pair) sharedObjects(lex *lexicon.Lexicon) []string {
	const most, shortest = 24, 3 // the lexicon has nouns spelt "he" and "it"
	weight := func(word string) float64 { return min(p.from.typical[word], p.to.typical[word]) }
	var objects []string
	for word := range p.from.typical {
		if weight(word) > 0 && len(word) >= shortest && word == strings.ToLower(word) && lex.Has(word, ontology.Noun) {
			objects = append(objects, word)
		}
	}
	slices.SortFunc(objects, func(a, b string) int { return cmp.Or(cmp.Compare(weight(b), weight(a)), strings.Compare(a, b)) })
	return objects[:min(len(objects), most)]
}
