// Package realize turns chosen words into correctly written English.
//
// A [Realiser] writes a [Phrase], which is a tree of plain structs such as [Clause] and [Noun]. It
// sees to word order, inflection, agreement, pronoun case and punctuation, in the manner of
// SimpleNLG (Gatt and Reiter 2009).
//
// Code that rewrites text uses its parts. [ReadVerb] takes the features of a verb group from tagged
// tokens, and [Realiser.VerbGroup] writes one. [Pronoun] and [Possessive] change case. [Article]
// picks "a" or "an" by the sound of what follows. [MatchCase] gives a word the capitals of another.
// [Replace] fits replacement words into a document, and changes no other byte.
package realize
