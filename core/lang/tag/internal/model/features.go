package model

import "github.com/motjuste/motjuste/ontology"

// reach is how many words the long-distance features search, which keeps tagging linear.
const reach = 20

// features is a list in which each position is a template of its own.
type features []uint64

func (f features) add(value uint64) features { return append(f, mix(uint64(len(f)), value)) }

func (f features) add2(a, b uint64) features { return f.add(mix(a, b)) }

func (f features) add3(a, b, c uint64) features { return f.add(mix(mix(a, b), c)) }

// FirstFeatures is how many features First gives, which are also the first that Second gives.
const FirstFeatures = 42

// Digest tells a list of features from any other.
func Digest(features []uint64) (digest uint64) {
	for _, feature := range features {
		digest = mix(digest, feature)
	}
	return digest
}

// class stands for a word by the labels that it may have.
func (w *Word) class() uint64 {
	if w.Seen != 0 {
		return uint64(w.Seen)
	}
	return mix(uint64(w.Commonest), w.shape)
}

// likely stands for a word by its likeliest label.
func (w *Word) likely() uint64 {
	if w.Seen != 0 {
		return uint64(w.Usual >> 8)
	}
	return mix(uint64(w.Commonest&0xffff), w.capital)
}

// First gives the features of word i that need no guesses to its right, reusing buffer.
func (s *Sentence) First(i int, buffer []uint64) []uint64 {
	at := margin + i
	w, prev, next := &s.words[at], &s.words[at-1], &s.words[at+1]
	prev2, next2 := &s.words[at-2], &s.words[at+2]
	left, left2 := &s.guesses[at-1], &s.guesses[at-2]
	allowed, class := uint64(w.Allowed), w.class()
	capital := w.capital
	if i == 0 || prev.Allowed == 0 && prev.spacing == 2 {
		capital += 3 // it opens the sentence or a quotation
	}

	f := features(buffer[:0]).add(w.id).add2(w.id, capital).add2(w.id, w.spacing).add(w.shape).add(w.ending)
	f = f.add(hash(suffix(w.key, 1))).add(hash(suffix(w.key, 2))).add(hash(suffix(w.key, 4))).add(hash(w.key[:min(len(w.key), 3)]))
	f = f.add(class).add(uint64(w.Usual)).add(allowed).add(uint64(w.Commonest)).add2(uint64(w.Meaning), w.capital)
	f = f.add3(capital, s.style, w.likely()).add3(capital, s.style, allowed).add3(prev.shape, w.shape, next.shape)

	f = f.add(prev.id).add(next.id).add(prev2.id).add(next2.id).add(prev.ending).add(next.ending)
	f = f.add2(prev.id, w.id).add2(w.id, next.id).add2(prev.id, next.id).add2(prev.id, allowed).add2(next.id, allowed)
	f = f.add(next.class()).add(uint64(next.Commonest)).add2(w.id, next.likely()).add2(class, next.likely())
	f = f.add2(next.likely(), next2.likely()).add3(w.id, next.likely(), next2.likely())

	f = f.add(left.both).add2(left.xpos, left2.xpos).add2(left.both, w.id).add2(left.both, allowed).add2(left.xpos, next.likely())
	verb := s.find(at, -1, 1<<finite|1<<nonFinite)
	head := s.find(at, -1, ^uint(1<<adverb))
	f = f.add2(s.words[head].id, uint64(w.Allowed>>8&0xff))
	f = f.add3(s.guesses[verb].both, left.xpos, uint64(w.Allowed>>8&0xff))
	return f.add2(s.words[verb].id, uint64(left.role))
}

// Second gives all the features of word i, once every word has a guess.
func (s *Sentence) Second(i int, buffer []uint64) []uint64 {
	f := features(s.First(i, buffer))
	at := margin + i
	w, prev, next := &s.words[at], &s.words[at-1], &s.words[at+1]
	left, left2, right, right2 := &s.guesses[at-1], &s.guesses[at-2], &s.guesses[at+1], &s.guesses[at+2]
	class, asVerb := w.class(), uint64(w.Allowed>>8&0xff)

	f = f.add(right.both).add2(right.xpos, right2.xpos).add2(left.both, right.both).add2(w.id, right.both).add2(class, right.both)
	f = f.add3(left.xpos, w.id, right.xpos).add3(w.id, right.xpos, right2.xpos).add3(left2.xpos, left.xpos, w.id)
	f = f.add3(left.xpos, asVerb, right.xpos).add3(left2.xpos, left.xpos, right.xpos).add3(left.xpos, right.xpos, right2.xpos)
	f = f.add3(uint64(w.Valency), asVerb, right.both).add3(uint64(w.Valency), asVerb, next.id).add2(uint64(prev.Meaning), asVerb)
	f = f.add2(uint64(next.Meaning), w.likely()).add2(uint64(prev.Valency), w.id).add2(hash(suffix(w.key, 2)), left.xpos)

	// Does the clause have its verb already, or one still to come?
	const clause = 1<<finite | 1<<linker
	before, after := &s.guesses[s.find(at, -1, clause)], &s.guesses[s.find(at, 1, clause)]
	f = f.add3(before.xpos, asVerb, left.xpos).add3(after.xpos, asVerb, left.xpos).add3(uint64(before.role), uint64(after.role), asVerb)
	f = f.add3(mix(uint64(before.role), uint64(after.role)), asVerb, mix(uint64(left.role), uint64(right.role)))
	f = f.add2(w.id, after.xpos).add2(w.id, before.xpos)

	// What follows the next noun phrase tells a preposition from a conjunction.
	beyond := &s.guesses[s.find(at, 1, ^uint(1<<adverb|1<<modifier|1<<nominal))]
	f = f.add2(w.id, beyond.xpos).add3(class, uint64(right.role), beyond.xpos)
	f = f.add3(asVerb, uint64(left.role), s.words[s.find(at, -1, ^uint(1<<adverb|1<<modifier|1<<nominal))].id)

	verb := s.find(at, -1, 1<<finite|1<<nonFinite)
	f = f.add2(s.words[verb].id, w.id).add3(s.guesses[verb].xpos, prev.id, asVerb)
	f = f.add2(s.phrasal(verb, at), uint64(right.role))
	return f.add3(s.compound(prev, w), s.compound(w, next), w.capital)
}

// find returns the nearest position in a direction whose guess has one of a set
// of roles, or that of a blank word.
func (s *Sentence) find(from, step int, roles uint) int {
	for at, n := from+step, 0; n < reach && at >= margin && at < len(s.words)-margin; at, n = at+step, n+1 {
		if roles>>s.guesses[at].role&1 != 0 {
			return at
		}
	}
	return 0
}

// phrasal is the distance from a verb to a short word with which it is in the lexicon, or 0.
func (s *Sentence) phrasal(verb, at int) uint64 {
	if word := s.words[at].key; verb > 0 && at-verb <= 4 && len(word) <= len("through") && s.words[at].Seen != 0 {
		for _, lemma := range s.lexicon.Inflector.Lemmas(s.words[verb].key, ontology.Verb) {
			if s.lexicon.StartsPhrase(lemma) && s.lexicon.Has(lemma+" "+word, ontology.Verb) {
				return uint64(at - verb)
			}
		}
	}
	return 0
}

// compound says under which part of speech the lexicon lists two words as one, or 0.
func (s *Sentence) compound(a, b *Word) uint64 {
	if a.key != "" && b.key != "" && s.lexicon.StartsPhrase(a.key) {
		both := a.key + " " + b.key
		for i, pos := range [...]ontology.POS{ontology.Noun, ontology.Adverb, ontology.Adjective} {
			if s.lexicon.Has(both, pos) {
				return uint64(i + 1)
			}
		}
	}
	return 0
}
