package dialect

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

//go:embed data/spelling.txt
var spellingRules string

// rule rewrites one part of a word that is written between ^ and $.
type rule struct {
	from, to            string
	endings, exceptions []string
	checked             bool // the lexicon must have the result
	weak                bool // writers of the other dialect use from as well
}

// ruleIndex finds the rules of one direction by the first two bytes that they match.
type ruleIndex [32 * 32][]rule

func bucket(s string) int { return int(s[0]&31)<<5 | int(s[1]&31) }

var rulesToward = sync.OnceValue(func() map[Dialect]*ruleIndex {
	toward := map[Dialect]*ruleIndex{US: {}, GB: {}}
	add := func(to Dialect, r rule) { toward[to][bucket(r.from)] = append(toward[to][bucket(r.from)], r) }
	for line := range entries(spellingRules) {
		line, exceptions, _ := strings.Cut(line, "!")
		patterns, endings, _ := strings.Cut(line, ":")
		r := rule{endings: strings.Fields(endings), exceptions: strings.Fields(exceptions)}
		for pattern := range strings.FieldsSeq(patterns) {
			r.checked, r.weak = strings.HasSuffix(pattern, "?"), strings.HasSuffix(pattern, "~")
			before, rest, _ := strings.Cut(strings.TrimRight(pattern, "?~"), "(")
			differing, after, _ := strings.Cut(rest, ")")
			way := strings.IndexAny(differing, "|<>")
			us, gb := before+differing[:way]+after, before+differing[way+1:]+after
			if r.from, r.to = us, gb; differing[way] != '<' {
				add(GB, r)
			}
			if r.from, r.to = gb, us; differing[way] != '>' {
				add(US, r)
			}
		}
	}
	return toward
})

// entries yields the lines of a data file, without comments, and with indented lines joined to the one above.
func entries(file string) func(yield func(string) bool) {
	return func(yield func(string) bool) {
		for line := range strings.Lines(strings.NewReplacer("\r", "", "\n ", " ").Replace(file)) {
			if line = strings.TrimSpace(line); line != "" && line[0] != '#' && !yield(line) {
				return
			}
		}
	}
}

// matches reports whether the rule applies at an offset of a word.
func (r *rule) matches(word string, at int) bool {
	rest, ok := strings.CutPrefix(word[at:], r.from)
	// "wool(l|ll)" must not double what is double already.
	done := len(r.to) > len(r.from) && strings.HasPrefix(word[at:], r.to)
	return ok && !done &&
		(len(r.endings) == 0 || slices.ContainsFunc(r.endings, func(ending string) bool { return strings.HasPrefix(rest, ending) })) &&
		!slices.ContainsFunc(r.exceptions, func(part string) bool { return strings.Contains(word, part) })
}
