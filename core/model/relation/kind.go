package relation

import (
	"fmt"
	"slices"
	"strings"
)

// Kind is what the second word of a pair is to the first.
type Kind uint8

// The kinds. A Hypernym is the more general word, and a Holonym is the whole.
const (
	Synonym Kind = iota
	Antonym
	Hypernym
	Hyponym
	CoHyponym
	Holonym
	Meronym
	Unrelated // in none of these ways, though the words may share a topic
	Kinds     = int(Unrelated) + 1
)

var kindNames = [Kinds]string{"synonym", "antonym", "hypernym", "hyponym", "co-hyponym", "holonym", "meronym", "unrelated"}

func (k Kind) String() string { return kindNames[k] }

// ParseKind reads a kind's name, in any letter case, singular or plural.
func ParseKind(name string) (Kind, error) {
	plain := strings.NewReplacer("-", "", "_", "", " ", "", "hyperonym", "hypernym").Replace
	wanted := strings.TrimSuffix(plain(strings.ToLower(name)), "s")
	i := slices.IndexFunc(kindNames[:], func(known string) bool { return plain(known) == wanted })
	if i < 0 {
		return 0, fmt.Errorf("there is no relation %q; they are %s", name, strings.Join(kindNames[:], ", "))
	}
	return Kind(i), nil
}

// Reverse is what the first word is to the second.
func (k Kind) Reverse() Kind {
	return [Kinds]Kind{Synonym, Antonym, Hyponym, Hypernym, CoHyponym, Meronym, Holonym, Unrelated}[k]
}

// Undirected is Hypernym for Hyponym, Holonym for Meronym, and otherwise k.
func (k Kind) Undirected() Kind { return min(k, k.Reverse()) }

// Probabilities holds one for each Kind. They sum to 1.
type Probabilities [Kinds]float64

// Either is the probability of a kind in either direction.
func (p Probabilities) Either(k Kind) float64 {
	if k == k.Reverse() {
		return p[k]
	}
	return p[k] + p[k.Reverse()]
}

// Best is the likeliest relation, in its likelier direction.
func (p Probabilities) Best() Kind {
	best := Unrelated
	for k := range Unrelated {
		if p.Either(k) > p.Either(best) || k == best.Reverse() && p[k] > p[best] {
			best = k
		}
	}
	return best
}

func (p Probabilities) reverse() (q Probabilities) {
	for k, value := range p {
		q[Kind(k).Reverse()] = value
	}
	return q
}
