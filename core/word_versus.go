package core

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/cluster"
	"github.com/motjuste/motjuste/ontology"
)

// Contrast says how two near-synonyms differ.
type Contrast struct {
	A       string   `json:"a"`
	B       string   `json:"b"`
	Unknown []string `json:"unknown"` // those of the two that the lexicon lacks
	// Senses holds the key of each word in the senses compared. It is empty unless they are near-synonyms.
	Senses      []string     `json:"senses"`
	Core        string       `json:"core,omitempty"`   // the definition of what they share
	Source      string       `json:"source,omitempty"` // of their cluster: "written" or "derived"
	Differences []Difference `json:"differences"`
}

// Failures is always empty: no strategy takes part.
func (Contrast) Failures() []string { return nil }

// Difference is something that is true of one word and not of the other.
type Difference struct {
	Kind  string `json:"kind"` // such as "denotation", "formality" or "selection"
	Word  string `json:"word"`
	Claim string `json:"claim"` // what follows the word in a sentence
}

// Contrasts compares each pair in the senses in which its words are nearest.
// A word may also be a sense key, or a name such as "slip.n.02".
func (w *Workbench) Contrasts(ctx context.Context, pairs []Pair, _ Request) ([]Contrast, error) {
	if len(pairs) == 0 {
		return nil, nil
	}
	d, err := w.dictionary(ctx)
	if err != nil {
		return nil, err
	}
	contrasts := make([]Contrast, len(pairs))
	for i, pair := range pairs {
		if contrasts[i], err = d.contrast(pair); err != nil {
			return nil, err
		}
	}
	return contrasts, nil
}

func (d *dictionary) contrast(pair Pair) (Contrast, error) {
	c := Contrast{A: pair.A, B: pair.B, Unknown: []string{}, Senses: []string{}, Differences: []Difference{}}
	var senses [2][]lexicon.Sense
	for i, word := range [...]string{pair.A, pair.B} {
		var err error
		if senses[i], err = d.lex.NamedSenses(word); err != nil {
			return c, fmt.Errorf("cannot compare %q with %q: %w", pair.A, pair.B, err)
		}
		if len(senses[i]) == 0 {
			for _, pos := range ontology.PartsOfSpeech {
				for _, lemma := range d.lemmas(word, pos) {
					senses[i] = append(senses[i], d.lex.Senses(lemma, pos)...)
				}
			}
		}
		if len(senses[i]) == 0 {
			c.Unknown = append(c.Unknown, word)
		}
	}
	m, ok := cluster.Meet(d.lex, senses[0], senses[1])
	if !ok {
		return c, nil
	}
	c.Senses = []string{strings.Clone(d.lex.Key(m.A)), strings.Clone(d.lex.Key(m.B))}
	c.Core, c.Source = d.gloss(m.Core), clusterSource(m.Written)
	found := slices.Concat(d.judge.Compare(d.judge.Portray(m.A, m.Core), d.judge.Portray(m.B, m.Core)), cluster.CompareSyntax(d.lex, m.A, m.B))
	for _, difference := range found {
		word := m.A
		if difference.OfSecond {
			word = m.B
		}
		c.Differences = append(c.Differences, Difference{difference.Kind, d.lemma(word), difference.Claim})
	}
	return c, nil
}

func clusterSource(written bool) string {
	if written {
		return "written"
	}
	return "derived"
}
