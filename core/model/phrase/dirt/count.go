package dirt

import (
	"cmp"
	"strings"
	"sync"

	"github.com/motjuste/motjuste/core/lang/text"
)

// A usage is all that the corpus shows of one path.
type usage struct {
	Count    int
	Fillers  [2]map[string]int // of X and of Y, by lemma
	Example  string
	Distance int // of the example from the ideal one
}

// usages counts paths. The order in which sentences come makes no difference.
type usages struct {
	mu sync.Mutex
	of map[path]*usage
}

func (u *usages) add(sentences []text.Sentence) {
	u.mu.Lock()
	defer u.mu.Unlock()
	for _, sentence := range sentences {
		t := tree{sentence.Tokens, sentence.Parses[0]}
		for in := range t.instances() {
			seen := u.of[in.path]
			if seen == nil {
				seen = &usage{Fillers: [2]map[string]int{{}, {}}}
				u.of[in.detached()] = seen
			}
			seen.Count++
			for slot, token := range [2]int{in.x, in.y} {
				if token != none {
					seen.Fillers[slot][strings.Clone(t.tokens[token].Lemma)]++
				}
			}
			seen.offer(t, in)
		}
	}
}

// detached copies the words, which would otherwise keep their documents in memory.
func (p path) detached() path {
	for _, word := range []*string{&p.Verb, &p.Particle, &p.Article, &p.Complement, &p.Preposition} {
		*word = strings.Clone(*word)
	}
	return p
}

// offer keeps the shortest stretch of text that runs from X to Y, and prefers nouns to pronouns.
func (u *usage) offer(t tree, in instance) {
	const longest = 12
	distance := in.y - in.x
	if in.x == none || distance < 0 || distance > longest {
		return
	}
	if t.tokens[in.x].XPOS == "PRP" || t.tokens[in.y].XPOS == "PRP" || !strings.HasPrefix(t.Relations[in.x], "nsubj") {
		distance += longest
	}
	if u.Example != "" && distance > u.Distance {
		return
	}
	first := in.x
	for first > 0 && t.Heads[first-1] == in.x+1 && t.tokens[first-1].UPOS != "PUNCT" {
		first--
	}
	words := make([]string, 0, in.y+1-first)
	for _, token := range t.tokens[first : in.y+1] {
		words = append(words, token.Text)
	}
	example := strings.Join(words, " ")
	if u.Example == "" || cmp.Or(distance-u.Distance, len(example)-len(u.Example), strings.Compare(example, u.Example)) < 0 {
		u.Example, u.Distance = example, distance
	}
}
