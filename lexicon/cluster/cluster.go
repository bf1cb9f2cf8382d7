// Package cluster gives every sense its near-synonyms, and says how each differs from the rest.
//
// The model is that of Edmonds and Hirst (2002), "Near-Synonymy and Lexical
// Choice": a cluster shares a core concept, and its members differ in
// peripheral concepts, attitude, style and syntax. A cluster is either written
// in an overlay, or derived on demand from WordNet's links, glosses, frames and labels.
package cluster

import (
	"cmp"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// mostNeighbours bounds the words that a derived cluster takes from beyond the synset.
const mostNeighbours = 8

// Cluster is a set of near-synonyms.
type Cluster struct {
	lexicon.Cluster
	Written bool // in an overlay, not derived
}

// Of returns the cluster of a sense, which is one of its members. The members are read-only.
func Of(lex *lexicon.Lexicon, s lexicon.Sense) Cluster {
	if nuance := lex.Nuance(s); nuance != nil {
		return Cluster{*lex.Cluster(nuance.Core), true}
	}
	own := lex.Concept(s)
	core, neighbours := own, Shades(lex, own)
	if parent, ok := shadeOf(lex, own); ok && len(neighbours) == 0 {
		core, neighbours = parent, Shades(lex, parent)
	}
	slices.SortStableFunc(neighbours, func(a, b lexicon.Sense) int { return cmp.Compare(lex.Count(b), lex.Count(a)) })
	members := slices.Clone(lex.Members(own))
	limit := len(members) + mostNeighbours
	for _, other := range slices.Concat(lex.Members(core), neighbours) {
		known := slices.ContainsFunc(members, func(m lexicon.Sense) bool { return lex.Lemma(m) == lex.Lemma(other) })
		if !known && len(members) < limit && !opposed(lex, own, lex.Concept(other)) {
			members = append(members, other)
		}
	}
	return Cluster{Cluster: lexicon.Cluster{Core: core, Members: members}}
}

// opposed reports whether words for two concepts are antonyms, as two shades of one may be: whisper, shout.
func opposed(lex *lexicon.Lexicon, a, b ontology.ID) bool {
	for _, s := range lex.Members(a) {
		for _, link := range lex.SenseLinks(s) {
			if link.Relation == ontology.Antonym && lex.Concept(link.Target) == b {
				return true
			}
		}
	}
	return false
}

// Shades lists all the words for the concepts that colour one, of which a derived cluster holds only the commonest.
func Shades(lex *lexicon.Lexicon, id ontology.ID) []lexicon.Sense {
	var words []lexicon.Sense
	for _, link := range lex.Ontology().Links(id) {
		if link.Relation == ontology.Hyponym || link.Relation == ontology.SimilarTo {
			if parent, ok := shadeOf(lex, link.Target); ok && parent == id {
				words = append(words, lex.Members(link.Target)...)
			}
		}
	}
	return words
}

// shadeOf finds the concept that this one only colours: an adjective's head, or
// a hypernym by whose word it is defined, as "trudge" is by "walk heavily".
// Kinds of thing are no shades: an oak is not a way of saying "tree".
func shadeOf(lex *lexicon.Lexicon, id ontology.ID) (ontology.ID, bool) {
	concepts := lex.Ontology()
	if concepts.Satellite(id) {
		for head := range concepts.Related(id, ontology.SimilarTo) {
			return head, !isHeading(lex, head)
		}
	}
	if concepts.POS(id) == ontology.Noun && !hasShades(concepts.Class(id)) {
		return 0, false
	}
	for parent := range concepts.Related(id, ontology.Hypernym) {
		for _, word := range lex.Members(parent) {
			if lex.Count(word) > 0 && indexWord(concepts.Gloss(id), lex.Lemma(word)) >= 0 && hasPlainWord(lex, id) {
				return parent, true
			}
		}
	}
	return 0, false
}

// isHeading reports whether an adjective only files many others, as "cardinal" does the numbers.
func isHeading(lex *lexicon.Lexicon, head ontology.ID) bool {
	const many = 25
	return len(lex.Ontology().Links(head)) > many && !slices.ContainsFunc(lex.Members(head), func(s lexicon.Sense) bool { return lex.Count(s) > 2 })
}

func hasShades(class string) bool {
	switch strings.TrimPrefix(class, "noun.") {
	case "act", "attribute", "cognition", "communication", "event", "feeling", "motive", "phenomenon", "state", "time":
		return true
	}
	return false
}

// hasPlainWord is false for a noun that has only compounds and names, such as "error of commission".
func hasPlainWord(lex *lexicon.Lexicon, id ontology.ID) bool {
	return lex.Ontology().POS(id) != ontology.Noun || slices.ContainsFunc(lex.Members(id), func(s lexicon.Sense) bool {
		lemma := lex.Lemma(s)
		return !strings.Contains(lemma, " ") && lemma == lexicon.Fold(lemma) && !lex.Labels(s).Has(lexicon.Technical)
	})
}

// indexWord is as strings.Index, for whole words.
func indexWord(text, word string) int {
	isLetter := func(i int) bool { return i >= 0 && i < len(text) && (text[i]|0x20-'a' < 26 || text[i] == '-') }
	for from := 0; from < len(text); {
		i := strings.Index(text[from:], word)
		if i < 0 {
			break
		}
		if i += from; !isLetter(i-1) && !isLetter(i+len(word)) {
			return i
		}
		from = i + 1
	}
	return -1
}
