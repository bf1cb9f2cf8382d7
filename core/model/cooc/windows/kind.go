// Package windows counts pairs of nearby words into a file of package counts, and gives
// a trainer its words and their pairs from either text or such a file.
//
//	kind, err := windows.Kind(5, cooc.PhrasesOf(lex))
//	err = counts.Count(ctx, kind, []string{"books"}, "books.counts", counts.Options{})
//	source, err := windows.Open(ctx, c, nil, choice) // c is books or books.counts
//
// A key is a [Link], the earlier word and the later one; or "0" and one word, for its own count.
// Last come "phrase" and a phrase of the lexicon; and "phrase N", the phrase and a word N tokens to either side.
// Words are folded forms, so the file suits any vocabulary. No pair spans two sentences.
package windows

import (
	"fmt"
	"strconv"

	"github.com/motjuste/motjuste/core/model/cooc"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/counts"
)

const (
	// DefaultWindow reaches about as far as the widest default does: ppmi's four words, once common ones are thinned out.
	DefaultWindow = 10
	// MaxWindow is the longest distance that can be counted.
	MaxWindow = 50

	kindName     = "windows"
	windowOption = "window"
	phraseName   = "phrase"
	tokensTotal  = "tokens"
	// searchedTotal counts the tokens that were searched for phrases. It is no option, so that files from before it still merge.
	searchedTotal = "tokens-searched-for-phrases"

	rememberedForms = 1 << 15
)

// Link says how two words stand to each other. Above 0, it is how many tokens later the second comes.
type Link int

// The links that are no distance.
const (
	alone   Link = -iota // the key has one word
	Bridged              // only function words part them
	Joined               // "X and Y", "X or Y"
	Framed               // "either X or Y" and the other frames of [cooc.Coordinated]
)

// linkNames spells each link, from Framed to a distance, as keys have it. That of alone sorts first.
func linkNames(window int) []string {
	names := []string{"framed", "joined", "bridged"}
	for distance := range window + 1 {
		names = append(names, strconv.Itoa(distance))
	}
	return names
}

// Kind counts the pairs that are up to window tokens apart, those with the other links, and the phrases.
func Kind(window int, phrases *cooc.Phrases) (counts.Kind, error) {
	if window < 1 || window > MaxWindow {
		return counts.Kind{}, fmt.Errorf("the window is %d; give 1 to %d", window, MaxWindow)
	}
	names := append(linkNames(window), phraseName)
	for distance := 1; distance <= window; distance++ {
		names = append(names, phraseName+" "+strconv.Itoa(distance))
	}
	return counts.Kind{
		Name: kindName, Options: map[string]string{windowOption: strconv.Itoa(window)}, Width: 3, Mapped: 38e6, Held: 12e6,
		NewCounter: func(table *counts.Table) (func(corpus.Document) error, error) {
			return (&counter{table: table, window: window, names: names, phrases: phrases, bases: map[string]string{}}).document, nil
		},
	}, nil
}

type counter struct {
	table   *counts.Table
	window  int
	names   []string      // of the links, and then of a phrase's distances
	links   []counts.Word // the names, as the table numbers them
	phrases *cooc.Phrases
	bases   map[string]string // of recent forms
	tokens  []token
	lemmas  []string
}

type token struct {
	word counts.Word
	role cooc.Role
}

func (c *counter) document(doc corpus.Document) error {
	c.links = c.links[:0]
	for _, name := range c.names {
		c.links = append(c.links, c.table.Word(name))
	}
	var tokens int64
	for words := range c.table.Sentences(doc) {
		c.sentence(words)
		tokens += int64(len(words))
	}
	c.table.Total(tokensTotal, tokens)
	c.table.Total(searchedTotal, tokens)
	return nil
}

func (c *counter) sentence(words []counts.Word) {
	add := func(link Link, a, b counts.Word) { c.table.Add(c.links[link-Framed], a, b) }
	c.tokens, c.lemmas = c.tokens[:0], c.lemmas[:0]
	content := -1 // the last token that is no function word
	for i, word := range words {
		c.table.Add(c.links[alone-Framed], word)
		for distance := 1; distance <= min(i, c.window); distance++ {
			add(Link(distance), words[i-distance], word)
		}
		form := c.table.Spelling(word)
		c.lemmas = append(c.lemmas, c.lemma(form))
		if c.tokens = append(c.tokens, token{word, cooc.RoleOf(form)}); isFunctionWord(form) {
			continue
		}
		if content >= 0 && content < i-1 {
			add(Bridged, words[content], word)
		}
		content = i
	}
	cooc.Coordinated(c.tokens, func(t token) cooc.Role { return t.role }, func(x, y token, framed bool) {
		if framed {
			add(Framed, x.word, y.word)
		} else {
			add(Joined, x.word, y.word)
		}
	})
	c.phrases.Find(c.lemmas, func(phrase, start, end int) { c.addPhrase(c.phrases.Lemmas[phrase], words[:start], words[end:]) })
}

func (c *counter) addPhrase(lemma string, before, after []counts.Word) {
	phrase, names := c.table.Word(lemma), c.links[len(c.links)-c.window-1:]
	c.table.Add(names[0], phrase)
	for distance := 1; distance <= c.window; distance++ {
		if distance <= len(before) {
			c.table.Add(names[distance], phrase, before[len(before)-distance])
		}
		if distance <= len(after) {
			c.table.Add(names[distance], phrase, after[distance-1])
		}
	}
}

func (c *counter) lemma(form string) string {
	lemma, known := c.bases[form]
	if !known {
		if len(c.bases) == rememberedForms {
			clear(c.bases)
		}
		lemma = c.phrases.Base(form)
		c.bases[form] = lemma
	}
	return lemma
}

// isFunctionWord accepts the commonest words of English. The list is fixed, or the counts of two texts would not add up.
func isFunctionWord(form string) bool {
	switch form {
	case "the", "a", "an", "this", "that", "which", "and", "or", "but", "not", "'s",
		"of", "to", "in", "for", "as", "with", "on", "by", "at", "from",
		"i", "you", "he", "it", "they", "his",
		"be", "am", "is", "are", "was", "were", "been", "being", "have", "has", "had", "having", "do", "does", "did":
		return true
	}
	return false
}
