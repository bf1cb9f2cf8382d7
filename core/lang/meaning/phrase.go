package meaning

import (
	"slices"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/ontology"
)

// doubtful is the share of the parses' probability under which an attachment is not believed.
const doubtful = 0.35

// setting is what a phrase needs to know of its place.
type setting struct {
	main    bool  // it is the sentence's own statement
	free    bool  // its adjuncts may move
	opened  bool  // a word before it keeps them from the front
	fixed   bool  // it shares parts with another clause, so its voice stays
	subject *node // that of the clause before, for a finite clause that has none
	gap     bool  // its subject is a relative pronoun
}

// phrase is the meaning of a head with some of its dependents. What it cannot read is a literal.
func (r *reader) phrase(head int, deps []int, in setting) *node {
	run := r.span(head, deps)
	var n *node
	switch upos := r.tokens[head].UPOS; {
	case !r.plain(head, deps):
	case r.by(deps, "conj") != absent:
		n = r.coordination(head, deps, in)
	case strings.HasPrefix(r.tokens[head].XPOS, "VB") && r.own[head].To-r.own[head].From == 1:
		n = r.clause(head, deps, in)
	case r.by(deps, "nsubj csubj cop aux case mark cc") != absent:
	case text.Among("NOUN PROPN PRON NUM DET SYM", upos):
		n = r.noun(head, deps)
	case upos == "ADJ" || upos == "ADV":
		n = r.quality(head, deps)
	}
	if n == nil && r.plain(head, deps) {
		n = r.flat(head, deps)
	}
	if at := slices.IndexFunc(r.doubts, func(i int) bool { return run.Has(i) }); n != nil && at >= 0 {
		n, r.doubts = nil, slices.Delete(r.doubts, at, at+1)
	}
	if n == nil {
		return r.literal(run)
	}
	return n
}

// flat keeps the head of a construction that it cannot read as a literal, and reads the phrases around it in their places.
// It returns nil if none of those has a word to choose.
func (r *reader) flat(head int, deps []int) *node {
	n, read := r.literal(r.own[head]).set(POS, ontology.Noun.String()).set(Determiner, "none"), false
	for _, d := range deps {
		run := r.extent[d]
		if text.Among(clitics, r.word(run.From)) || text.Among(clitics, r.words[head]) {
			return nil
		}
		if r.any(run, func(i int) bool { return text.Among("NOUN ADJ VERB", r.tokens[i].UPOS) }) {
			read = true
			r.attach(n, head, d)
		} else {
			n.link(Modifier, r.placed(r.literal(run), head, d))
		}
	}
	if !read {
		return nil
	}
	return n
}

// subtree is the meaning of all that a token heads, but for the dependents that open it.
func (r *reader) subtree(i int, in setting, opening ...int) *node {
	deps := without(r.deps[i], opening...)
	if run := r.span(i, r.deps[i]); run != r.extent[i] { // quotes or brackets
		from := r.extent[i].From
		if len(opening) > 0 {
			from = r.extent[opening[len(opening)-1]].To
		}
		return r.literal(text.Run{From: from, To: r.extent[i].To})
	}
	return r.phrase(i, deps, in)
}

// opening returns the preposition or conjunction that a phrase starts with, and the dependents that spell it.
func (r *reader) opening(i int) (words []string, deps []int) {
	at := r.extent[i].From
	for _, d := range r.deps[i] {
		run := r.extent[d]
		opens := text.Among("case mark", r.base(d)) || text.Among("advcl acl", r.base(i)) && text.Among("when whenever where wherever", r.words[d]) ||
			d == at && text.Among("just shortly directly right soon long well", r.words[d]) && r.heads[d+1] == i && text.Among("case mark", r.base(d+1))
		if d > i || !opens || r.tokens[d].XPOS == "TO" && r.isClause(i) || run.From != at || r.by(r.deps[d], "conj advmod") != absent {
			break
		}
		words, deps, at = append(words, r.words[run.From:run.To]...), append(deps, d), run.To
	}
	rest := r.span(i, without(r.deps[i], deps...))
	if len(deps) == 0 || slices.ContainsFunc(words, func(w string) bool { return !isWord(w) }) || r.gap(at) == "" ||
		rest.From != at && r.mates[at] == absent {
		return nil, nil
	}
	return words, deps
}

// adjunct returns a dependent that is no argument, and its role.
func (r *reader) adjunct(i int) (role string, n *node) {
	words, opening := r.opening(i)
	switch {
	case r.sure[i] < doubtful:
		return Modifier, r.literal(r.extent[i])
	case len(opening) == 0:
		return Modifier, r.subtree(i, setting{})
	}
	role = Preposition
	if r.isClause(i) && r.by(r.deps[i], "nsubj expl") != absent {
		role = Conjunction
	}
	return role + strings.Join(words, "-"), r.subtree(i, setting{}, opening...)
}

// attach adds a modifier that stays on its side of the head.
func (r *reader) attach(n *node, head, i int) {
	role, child := r.adjunct(i)
	n.link(role, r.placed(child, head, i))
}

func (r *reader) placed(n *node, head, i int) *node {
	if i < head {
		return n.set(Place, "before").set(Comma, generic.If(r.word(r.extent[i].To) == ",", "+", ""))
	}
	return n.set(Place, "after").set(Comma, r.commaAt(r.extent[i].From-1))
}

func (t *tree) commaAt(i int) string { return generic.If(t.word(i) == ",", "+", "-") }

// quality is an adjective or an adverb with its modifiers.
func (r *reader) quality(head int, deps []int) *node {
	xpos, pos := r.tokens[head].XPOS, ontology.Adjective
	if r.tokens[head].UPOS == "ADV" {
		pos = ontology.Adverb
	}
	if !text.Among("JJ JJR JJS RB", xpos) || !r.regular(head, xpos) {
		return nil
	}
	n := r.content(head, r.lemma(head), pos).set(Degree, generic.If(xpos == "JJR", "comparative", "")+generic.If(xpos == "JJS", "superlative", ""))
	for _, d := range deps {
		r.attach(n, head, d)
	}
	return n
}

// coordination joins a phrase with its conjuncts, if the last alone has a conjunction and nothing follows it.
func (r *reader) coordination(head int, deps []int, in setting) *node {
	first := slices.Index(deps, r.by(deps, "conj"))
	conjuncts := deps[first:]
	last := conjuncts[len(conjuncts)-1]
	word := r.extent[last].From
	if len(r.deps[last]) == 0 || r.deps[last][0] != word || r.rels[word] != "cc" || !text.Among("and or but", r.words[word]) || len(r.deps[word]) > 0 || r.gap(word+1) == "" ||
		slices.ContainsFunc(conjuncts, func(d int) bool {
			return d < head || r.rels[d] != "conj" || d != last && r.by(r.deps[d], "cc") != absent
		}) {
		return r.openEnded(head, deps[:first], conjuncts, in)
	}
	n := &node{concept: r.words[word], Source: Source{Run: text.Run{From: word, To: word + 1}}}
	shared := slices.ContainsFunc(conjuncts, func(d int) bool { return r.by(r.deps[d], "nsubj expl") == absent })
	free := in.free
	in.fixed, in.opened = shared, true
	in.free = free && !shared && n.concept == "but"
	if len(conjuncts) == 1 && (r.mayTrade(head, last, deps) || in.main && free && !shared && r.mayConcede(head, last, deps)) {
		n.set(Order, "free")
	}
	part := r.phrase(head, deps[:first], in)
	n.link("op1", part)
	for i, d := range conjuncts {
		if subject := surfaceSubject(part); subject != nil {
			in.subject = subject
		}
		if in.main, in.free = false, free && !shared; d == last {
			part = r.subtree(d, in, word)
		} else {
			part = r.subtree(d, in)
		}
		n.link("op"+strconv.Itoa(i+2), part)
	}
	return n
}

// openEnded keeps conjuncts that make no plain coordination as text after the first.
func (r *reader) openEnded(head int, deps, rest []int, in setting) *node {
	if rest[0] < head {
		return nil
	}
	in.fixed, in.free = true, false
	n := r.phrase(head, deps, in)
	if n.Literal {
		return nil
	}
	run := text.Run{From: r.extent[rest[0]].From, To: r.extent[rest[len(rest)-1]].To}
	n.link(Modifier, r.literal(run).set(Place, "after").set(Comma, r.commaAt(run.From-1)))
	return n
}

func surfaceSubject(clause *node) *node {
	if clause.value(Voice) == "passive" {
		return clause.child(Patient)
	}
	return clause.child(Agent)
}
