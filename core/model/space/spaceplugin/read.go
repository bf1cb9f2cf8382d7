package spaceplugin

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/space"
	"github.com/motjuste/motjuste/internal/memo"
)

// reading is a word or text as the space sees it.
type reading struct {
	words   []space.ID
	forms   []string // as written, one for each of words
	unknown []string // words and numbers that the space lacks
	vector  space.Vector
}

func (c *Comparer) read(input string) reading {
	if id, ok := c.listed(input); ok {
		return reading{words: []space.ID{id}, forms: []string{input}, vector: c.space.Vector(id)}
	}
	forms := text.Forms(input)
	r := reading{words: make([]space.ID, 0, len(forms)), forms: forms[:0]}
	for _, form := range forms {
		if !strings.ContainsFunc(form, text.IsAlphanumeric) {
			continue
		}
		if id, ok := c.lookup(form); ok {
			r.words, r.forms = append(r.words, id), append(r.forms, form)
		} else {
			r.unknown = append(r.unknown, form)
		}
	}
	r.vector = c.space.Mean(r.words)
	return r
}

// match is the word, if any, that a token stands for.
type match struct {
	id space.ID
	ok bool
}

// lookup finds a token. A verbatim space is tried with its spelling before its lower case and its lemma.
func (c *Comparer) lookup(token string) (space.ID, bool) {
	m := c.tokens.Get(token, func(token string) (m match) {
		if c.space.Verbatim {
			m.id, m.ok = c.space.Find(norm.NFC.String(token))
		}
		if !m.ok {
			m.id, m.ok = c.space.Lookup(text.Fold(token), c.lemma)
		}
		return m
	})
	return m.id, m.ok
}

// listed finds an input that is spelt just as the space lists it, and so needs
// no splitting or lemmatising.
func (c *Comparer) listed(input string) (space.ID, bool) {
	id, ok := c.space.Find(input)
	if !ok && c.space.Verbatim && len(input) <= memo.Longest {
		return c.lookup(strings.Join(strings.Fields(input), "_")) // as word2vec writes phrases
	}
	return id, ok && c.space.Word(id) == input
}

// vector is read's vector, found faster. Choosers ask about the same few
// inflected, unknown and multiword entries again and again.
func (c *Comparer) vector(input string) space.Vector {
	if id, ok := c.listed(input); ok {
		return c.space.Vector(id)
	}
	return c.inputs.Get(input, func(input string) space.Vector { return c.read(input).vector })
}

func (r reading) query() space.Query { return space.Query{Vector: r.vector, Except: r.words} }
