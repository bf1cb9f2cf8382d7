package lexicon

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/ontology"
)

// POSLetters stand for ontology.PartsOfSpeech in a name such as "dog.n.01".
const POSLetters = "nvar"

// NamedSenses reads a sense key, "dog.n.01", or "dog.n" for all of a word's senses as a noun.
// It finds none in any other input.
func (l *Lexicon) NamedSenses(name string) ([]Sense, error) {
	if lemma, rest, isKey := strings.Cut(name, "%"); isKey {
		if sense, ok := l.SenseByKey(name); ok {
			return []Sense{sense}, nil
		}
		if strings.Count(rest, ":") == 4 && !strings.Contains(name, " ") {
			return nil, fmt.Errorf("no sense has the key %s; \"motjuste word %s\" lists the keys", name, lemma)
		}
	}
	stem, number, numbered := name, 0, false
	if dot := strings.LastIndexByte(name, '.'); dot > 0 {
		if n, err := strconv.Atoi(name[dot+1:]); err == nil {
			stem, number, numbered = name[:dot], n, true
		}
	}
	dot := len(stem) - 2
	if dot < 1 || stem[dot] != '.' {
		return nil, nil
	}
	pos := strings.Index(POSLetters, strings.Replace(stem[dot+1:], "s", "a", 1)) // s is a satellite adjective
	if pos < 0 || !numbered && (dot == 1 || strings.Contains(stem[:dot], ".")) { // "u.s" and "u.s.a" are words
		return nil, nil
	}
	lemma := strings.ReplaceAll(stem[:dot], "_", " ")
	senses := l.Senses(lemma, ontology.POS(pos))
	switch {
	case !numbered:
		return slices.Clone(senses), nil
	case number < 1 || number > len(senses):
		return nil, fmt.Errorf("there is no sense %s: the %s %q has %d; \"motjuste word\" lists them", name, ontology.POS(pos), lemma, len(senses))
	}
	return []Sense{senses[number-1]}, nil
}

// Added reports whether a sense comes from an overlay. Its key then holds that of a concept, where WordNet's has numbers.
func (l *Lexicon) Added(s Sense) bool {
	_, rest, _ := strings.Cut(l.Key(s), "%")
	return strings.Contains(rest, "%") || strings.Count(rest, ":") != 4
}
