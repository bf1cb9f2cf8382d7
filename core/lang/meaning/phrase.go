package meaning

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/text"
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
	case has("NOUN PROPN PRON NUM DET SYM", upos):
		n = r.noun(head, deps)
	case upos == "ADJ" || upos == "ADV":
		n = r.quality(head, deps)
	}
	if at := slices.IndexFunc(r.doubts, func(i int) bool { return within(run, i) }); n != nil && at >= 0 {
		n, r.doubts = nil, slices.Delete(r.doubts, at, at+1)
	}
	if n == nil {
		return r.literal(run)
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
		opens := has("case mark", r.base(d)) || has("advcl acl", r.base(i)) && has("when whenever where wherever", r.words[d]) ||
			d == at && has("just shortly directly right soon long well", r.words[d]) && r.heads[d+1] == i && has("case mark", r.base(d+1))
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
	if i < head {
		n.link(role, child.set(Place, "before").set(Comma, when(r.word(r.extent[i].To) == ",", "+")))
		return
	}
	n.link(role, child.set(Place, "after").set(Comma, r.commaAt(r.extent[i].From-1)))
}

func (t *tree) commaAt(i int) string { return cmp.Or(when(t.word(i) == ",", "+"), "-") }

func (r *reader) noun(head int, deps []int) *node {
	if _, personal := realize.PronounAgreement(r.words[head]); personal && r.tokens[head].UPOS == "PRON" {
		return r.pronoun(head, deps)
	}
	n, deps := r.nounHead(head, deps)
	if n == nil {
		return nil
	}
	determiner, first := "none", max(0, slices.IndexFunc(deps, func(d int) bool { return d < head && has("det nmod:poss", r.rels[d]) }))
	for at, d := range deps {
		switch rel := r.rels[d]; {
		case at < first, at == first && has("a an", r.words[d]) && (r.isPlural(head) || r.words[head] == "people"): // "all the", "a few"
			n.link(Modifier, r.subtree(d, setting{}).set(Place, "front"))
		case at == first && d < head && rel == "det" && len(r.deps[d]) == 0 && isWord(r.words[d]):
			determiner = cmp.Or(when(r.words[d] == "an", "a"), r.words[d])
		case at == first && d < head && rel == "nmod:poss":
			owner := r.owner(d)
			if owner == nil {
				return nil
			}
			if n.link(Owner, owner); r.ownerMayFollow(head, d, deps) {
				determiner = "the"
			} else {
				owner.set(Place, "before")
			}
		case d < head && rel == "nmod:poss":
			return nil
		case d < head && rel == "compound":
			n.link(Compound, r.subtree(d, setting{}).set(Place, "before"))
		case d > head && rel == "appos" && r.word(r.extent[d].From-1) == ",":
			n.link(Apposition, r.subtree(d, setting{}).set(Place, "after").set(Comma, "+"))
		case rel == "acl:relcl" && r.relative(n, d):
		case r.ownerMayLead(head, d, deps):
			determiner = "the"
			n.link(Owner, r.subtree(d, setting{}, r.deps[d][0]))
		default:
			r.attach(n, head, d)
		}
	}
	return n.set(Determiner, determiner)
}

// nounHead returns the node of a common noun or a name, and the dependents that are no part of it.
func (r *reader) nounHead(head int, deps []int) (*node, []int) {
	token := r.tokens[head]
	number := cmp.Or(when(r.isPlural(head), "plural"), "singular")
	if has("NN NNS", token.XPOS) && token.UPOS == "NOUN" && r.regular(head, token.XPOS) {
		return r.content(head, r.lemma(head), ontology.Noun).set(Number, number), deps
	}
	run := r.own[head]
	if token.UPOS != "PROPN" {
		return r.literal(run).set(POS, ontology.Noun.String()).set(Number, number), deps
	}
	inName := func(d int) bool {
		return has("flat compound", r.base(d)) || r.rels[d] == "nmod:desc" || r.rels[d] == "amod" && !r.commonWord(d) && capitalised(r.tokens[d].Text)
	}
	for _, d := range slices.Backward(deps) {
		if r.extent[d].To == run.From && inName(d) {
			run.From = r.extent[d].From
		}
	}
	for _, d := range deps {
		if r.extent[d].From == run.To && (inName(d) || r.rels[d] == "nummod") {
			run.To = r.extent[d].To
		}
	}
	name := &node{concept: Name, Source: Source{Run: run}}
	for i, word := range strings.Fields(r.written(run)) {
		name.quote("op"+strconv.Itoa(i+1), word)
	}
	return name.set(POS, ontology.Noun.String()).set(Number, number), slices.DeleteFunc(slices.Clone(deps), func(d int) bool { return within(run, d) })
}

func (r *reader) pronoun(i int, deps []int) *node {
	word := r.words[i]
	if len(deps) > 0 || has("who whom whose mine yours hers ours theirs", word) || strings.Contains(word, "sel") || word == "his" && r.rels[i] != "nmod:poss" {
		return nil
	}
	subjective, _ := realize.Pronoun(word, realize.Subjective)
	return &node{concept: strings.ToLower(subjective), Source: Source{Run: text.Run{From: i, To: i + 1}}}
}

// owner is the meaning of "her" or "the old man's", or nil.
func (r *reader) owner(i int) *node {
	deps := r.deps[i]
	if has("my your his her its our their", r.words[i]) {
		return r.pronoun(i, deps)
	}
	if len(deps) == 0 {
		return nil
	}
	last := deps[len(deps)-1]
	if r.tokens[last].XPOS != "POS" || r.by(deps, "conj") != absent || r.span(i, deps) != r.extent[i] {
		return nil
	}
	return r.phrase(i, deps[:len(deps)-1], setting{})
}

// relative adds a relative clause that opens with its subject, and reports whether it could.
func (r *reader) relative(n *node, i int) bool {
	run, deps := r.extent[i], r.deps[i]
	if len(deps) == 0 || deps[0] != run.From || r.base(deps[0]) != "nsubj" || !has("who which that", r.words[run.From]) ||
		len(r.deps[deps[0]]) > 0 || r.sure[i] < doubtful || r.by(deps, "conj") != absent || r.span(i, deps) != run {
		return false
	}
	clause := r.phrase(i, deps[1:], setting{gap: true, fixed: true})
	if clause.value(Tense) == "" {
		return false
	}
	role := cmp.Or(when(clause.value(Voice) == "passive", Patient), Agent)
	n.link(role+"-of", clause.set(Relative, r.words[run.From]).set(Place, "after").set(Comma, r.commaAt(run.From-1)))
	return true
}

// quality is an adjective or an adverb with its modifiers.
func (r *reader) quality(head int, deps []int) *node {
	xpos, pos := r.tokens[head].XPOS, ontology.Adjective
	if r.tokens[head].UPOS == "ADV" {
		pos = ontology.Adverb
	}
	if !has("JJ JJR JJS RB", xpos) || !r.regular(head, xpos) {
		return nil
	}
	n := r.content(head, r.lemma(head), pos).set(Degree, when(xpos == "JJR", "comparative")+when(xpos == "JJS", "superlative"))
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
	if len(r.deps[last]) == 0 || r.deps[last][0] != word || r.rels[word] != "cc" || !has("and or but", r.words[word]) || len(r.deps[word]) > 0 || r.gap(word+1) == "" ||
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
	if len(conjuncts) == 1 && r.mayTrade(head, last, deps) {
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
