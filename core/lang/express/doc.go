// Package express turns a graph of meaning into sentences, as Nitrogen does (Langkilde and Knight 1998,
// "Generation that Exploits Corpus-Based Statistical Knowledge"). docs/graphs.md gives the notation.
//
//	e := express.New(lex, triples)
//	wordings, err := e.Lattice(graph, nil)
//	best, err := wordings.Best(express.Scoring(model), 5)
//
// Recasting rules first rewrite the graph toward the shape of an English sentence: a modal joins its clause, a
// reification becomes a role, "person who teaches" becomes "teacher". The graph is then unfolded to a tree, in
// which a node that is met again is a pronoun or is left unsaid. A grammar writes every wording of that tree into
// one packed lattice, with a cost on each choice, and a sentence scores
//
//	log10 P(tokens) − Σ costs + reward × tokens.
//
// Agreement, case and the order of auxiliaries are right on every path; the n-gram model only chooses.
package express
