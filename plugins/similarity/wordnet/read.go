package wordnet

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"
	"github.com/kljensen/snowball/english"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// word is a word or phrase with what it may mean.
type word struct {
	form     string
	senses   []lexicon.Sense // commonest first
	concepts []ontology.ID   // one for each of senses
	group    ontology.Group  // of concepts
	weight   float64         // in a text
}

// reading is an input as the lexicon sees it.
type reading struct {
	input   string
	words   []word         // distinct
	unknown []string       // content words that the lexicon lacks
	fault   string         // why a sense that it names cannot be found
	group   ontology.Group // of all its words
}

const (
	longestRemembered = 4 << 10 // bytes; a matrix or a search asks about each text many times
	longestWord       = 64
	textsRemembered   = 2048
	commonestCount    = 20_000 // above that of any lemma in WordNet's sense-tagged texts
)

// read remembers what it finds, in either of two slots so that few inputs keep displacing each other.
func (c *comparer) read(input string) *reading {
	slots := c.recent[:]
	if len(input) > longestWord { // few texts are kept, as each is large
		slots = slots[:textsRemembered]
	}
	at := xxhash.Sum64String(input) % uint64(len(slots))
	for _, i := range [...]uint64{at, at ^ 1} {
		if last := slots[i].Load(); last != nil && last.input == input {
			return last
		}
	}
	r := c.readAfresh(input)
	if len(input) <= longestRemembered {
		slots[at^1].CompareAndSwap(nil, slots[at].Swap(r))
	}
	return r
}

func (c *comparer) readAfresh(input string) *reading {
	r := &reading{input: strings.Clone(input)}
	entry := strings.TrimSpace(r.input)
	senses, err := c.lex.NamedSenses(entry)
	if err != nil {
		r.fault = err.Error()
		return r
	}
	if len(senses) == 0 {
		senses = c.inflector.Senses(strings.ReplaceAll(lexicon.Fold(entry), "_", " "))
	}
	if len(senses) > 0 {
		r.words = []word{c.newWord(entry, senses)}
	} else {
		c.readText(r)
	}
	return c.grouped(r)
}

func (c *comparer) grouped(r *reading) *reading {
	if len(r.words) == 1 {
		r.group = r.words[0].group
	} else {
		r.group = c.scorer.Group(r.concepts())
	}
	return r
}

func (r *reading) concepts() (all []ontology.ID) {
	for _, w := range r.words {
		all = append(all, w.concepts...)
	}
	return all
}

// newWord keeps and reorders senses.
func (c *comparer) newWord(form string, senses []lexicon.Sense) word {
	slices.SortStableFunc(senses, func(a, b lexicon.Sense) int { return cmp.Compare(c.lex.Count(b), c.lex.Count(a)) })
	w, count := word{form: form, senses: senses, concepts: make([]ontology.ID, len(senses))}, 0
	for i, sense := range senses {
		w.concepts[i], count = c.lex.Concept(sense), count+c.lex.Count(sense)
	}
	w.group, w.weight = c.scorer.Group(w.concepts), math.Log(1+commonestCount/float64(1+count))
	return w
}

// readText finds the content words of a text, taking the longest phrase that the lexicon has.
func (c *comparer) readText(r *reading) {
	seen := map[string]bool{}
	for _, sentence := range text.Split(r.input).Sentences {
		for tokens := sentence.Tokens; len(tokens) > 0; {
			form, senses, length := c.longestEntry(tokens)
			switch {
			case seen[form]:
			case len(senses) > 0:
				r.words = append(r.words, c.newWord(form, senses))
			case isContentWord(form) && length == 1:
				r.unknown = append(r.unknown, tokens[0].Text)
			}
			seen[form], tokens = true, tokens[length:]
		}
	}
}

func (c *comparer) longestEntry(tokens []text.Token) (form string, senses []lexicon.Sense, length int) {
	form, length = lexicon.Fold(tokens[0].Text), 1
	if len(tokens) > 1 && lexicon.Fold(tokens[1].Text) == "n't" { // the "ca" of "can't" is not calcium
		return "not", nil, 2
	}
	if !isContentWord(form) {
		return form, nil, 1
	}
	senses = c.inflector.Senses(form)
	phrase, plain := form, c.inflector.Base(form)
	for n := 1; n < len(tokens) && (c.lex.StartsPhrase(phrase) || c.lex.StartsPhrase(plain)); n++ {
		next := " " + lexicon.Fold(tokens[n].Text)
		phrase, plain = phrase+next, plain+next
		if found := c.inflector.Senses(phrase); len(found) > 0 {
			form, senses, length = phrase, found, n+1
		}
	}
	return form, senses, length
}

// isContentWord keeps "in" from being read as the inch, and "he" as helium.
func isContentWord(form string) bool {
	shape := text.ShapeOf(form)
	return (shape == text.Word || shape == text.Number) && !english.IsStopWord(form) && !strings.HasPrefix(form, "'")
}
