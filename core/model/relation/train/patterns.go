package train

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/core/model/relation/labels"
	"github.com/motjuste/motjuste/internal/pack"
)

// template is a candidate pattern: the token before X, up to three between X and Y, and lastly whether
// X is the rarer word. A token is its form's number plus 2, or else absent or anything.
type template uint64

const (
	absent   = 0
	anything = 1

	tokenBits    = 15
	mostBetween  = 3
	specificForm = 1<<tokenBits - 2
	grammatical  = 120 // so many of the commonest forms are never replaced by a wild card
)

// grammar finds the templates that a phrase fits.
type grammar struct{ opens []bool }

func newGrammar(forms []string) grammar {
	g := grammar{make([]bool, min(len(forms), specificForm))}
	for form := range g.opens {
		g.opens[form] = slices.Contains([]string{"from", "either", "neither", "both", "between", "whether", "not", "of", "as", "the", "a", "than"}, forms[form])
	}
	return g
}

// match adds the templates of a phrase, given as the token before X, X, and those up to Y.
func (g grammar) match(found []template, phrase []uint32, rarerFirst bool) []template {
	between := phrase[2:]
	if len(between) > mostBetween {
		return found
	}
	var exact, general template
	informative := len(between) == 0
	for i, form := range between {
		token, shift := template(anything), 1+tokenBits*(i+1)
		if form < specificForm {
			token = template(form + 2)
		}
		exact |= token << shift
		if form >= grammatical {
			token = anything
		}
		general, informative = general|token<<shift, informative || form < grammatical
	}
	var direction template
	if rarerFirst {
		direction = 1
	}
	found = append(found, exact|direction)
	if general != exact && informative {
		found = append(found, general|direction)
	}
	if before := phrase[0]; before < uint32(len(g.opens)) && g.opens[before] && len(between) > 0 {
		found = append(found, exact|template(before+2)<<1|direction)
	}
	return found
}

func (p template) undirected() template { return p &^ 1 }

func (p template) text(forms []string) string {
	var words []string
	for i := range mostBetween + 1 {
		if token := p >> (1 + tokenBits*i) & (1<<tokenBits - 1); token == anything {
			words = append(words, "*")
		} else if token != absent {
			words = append(words, forms[token-2])
		}
		if i == 0 {
			words = append(words, "X")
		}
	}
	return strings.Join(append(words, "Y"), " ")
}

type templateCount struct {
	template
	count int
}

func countTemplates(seen []template) (counts []templateCount) {
	slices.Sort(seen)
	for i, p := range seen {
		if i == 0 || p != seen[i-1] {
			counts = append(counts, templateCount{template: p})
		}
		counts[len(counts)-1].count++
	}
	return counts
}

// tellingTemplates ranks templates by how unevenly they fall among the relations (the G statistic).
func (t *text) tellingTemplates(templates [][]templateCount, pairs []labels.Pair) []template {
	var all [relation.Kinds]float64
	seen, total := map[template]*[relation.Kinds]float64{}, 0.0
	for _, p := range pairs {
		i, ok := t.FindPair(p.A, p.B)
		if !ok {
			continue
		}
		total++
		all[p.Kind]++
		all[p.Kind.Reverse()]++
		for _, found := range templates[i] {
			kind, counts := p.Kind, seen[found.undirected()]
			if (found.template&1 == 1) != (p.A > p.B) { // X is B
				kind = kind.Reverse()
			}
			if counts == nil {
				counts = new([relation.Kinds]float64)
				seen[found.undirected()] = counts
			}
			counts[kind]++
		}
	}
	worth := map[template]float64{}
	for p, counts := range seen {
		n := 0.0
		for _, count := range counts {
			n += count
		}
		for kind, count := range counts {
			if count > 0 {
				worth[p] += count * math.Log(count*2*total/(n*all[kind]))
			}
		}
	}
	return slices.SortedFunc(maps.Keys(worth), func(a, b template) int { return cmp.Or(cmp.Compare(worth[b], worth[a]), cmp.Compare(a, b)) })
}

type useRows [][]relation.Use

func (r useRows) At(pair int) []relation.Use { return r[pair] }

// choosePatterns fills in the Patterns, Lin's and then the most telling, and their Uses.
func (t *text) choosePatterns(templates [][]templateCount, pairs []labels.Pair) {
	names, numbers := relation.LinPatterns(), map[template]int{}
	for number, name := range names {
		words := strings.Fields(name)
		if before, between := slices.Index(t.forms, words[0]), slices.Index(t.forms, words[2]); min(before, between) >= 0 && max(before, between) < specificForm {
			numbers[template(before+2)<<1|template(between+2)<<(1+tokenBits)] = number
		}
	}
	for _, p := range t.tellingTemplates(templates, pairs) {
		if _, taken := numbers[p]; !taken && len(names) < relation.Patterns {
			numbers[p], names = len(names), append(names, p.text(t.forms))
		}
	}
	uses := make(useRows, len(templates))
	for i, all := range templates {
		for _, found := range all {
			if number, ok := numbers[found.undirected()]; ok {
				uses[i] = append(uses[i], relation.NewUse(number, found.template&1 == 1, found.count))
			}
		}
		slices.Sort(uses[i])
	}
	t.Patterns, t.Uses = pack.NewTexts(names), uses
}
