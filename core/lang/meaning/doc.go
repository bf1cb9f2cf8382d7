// Package meaning fixes the notation of graphs of meaning, and derives such a graph from a parsed sentence.
//
// A derived graph keeps all that bears on the meaning as features, and leaves voice, dative, genitive and order open
// only where the parses agree and no negation, quantifier or pronoun would be read otherwise. What it cannot read
// stays a literal. The notation is that of Banarescu et al. (2013), "Abstract Meaning Representation for Sembanking".
package meaning
