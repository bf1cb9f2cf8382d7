// Package ontology holds concepts and the relations between them. A concept is
// one meaning (a WordNet synset); the words for it are in package lexicon,
// whose pack also holds the ontology.
//
//	o := lex.Ontology()
//	dog := lex.Concept(lex.Senses("dog", ontology.Noun)[0])
//	fmt.Println(o.Gloss(dog), o.Class(dog), o.Depth(dog))
//	for parent := range o.Related(dog, ontology.Hypernym) { ... }
//	ancestors := o.Closure(dog, ontology.Hypernym, ontology.InstanceHypernym)
//
// A [Scorer] says how alike two concepts are, by one of six classic measures. Three
// of them need the information [Content] of concepts.
//
//	likeness, ok := o.Scorer(ontology.Lin, o.Content(uses)).Compare(dog, cat)
//
// An Ontology is safe for concurrent use. Strings and slices that it returns
// point into the pack: they are read-only, and valid until it is closed.
package ontology
