package meaning

import (
	"slices"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/ontology"
)

func (r *reader) noun(head int, deps []int) *node {
	if _, personal := realize.PronounAgreement(r.words[head]); personal && r.tokens[head].UPOS == "PRON" {
		if r.rels[head] == "nmod:poss" { // of something that is no noun: "his best"
			return nil
		}
		return r.pronoun(head, deps)
	}
	n, deps := r.nounHead(head, deps)
	if n == nil {
		return nil
	}
	determiner, first := "none", max(0, slices.IndexFunc(deps, func(d int) bool { return d < head && text.Among("det nmod:poss", r.rels[d]) }))
	for at, d := range deps {
		switch rel := r.rels[d]; {
		case at < first, at == first && text.Among("a an", r.words[d]) && (r.isPlural(head) || r.words[head] == "people"): // "all the", "a few"
			n.link(Modifier, r.subtree(d, setting{}).set(Place, "front"))
		case at == first && d < head && rel == "det" && len(r.deps[d]) == 0 && isWord(r.words[d]):
			determiner = generic.If(r.words[d] == "an", "a", r.words[d])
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
	number := generic.If(r.isPlural(head), "plural", "singular")
	if text.Among("NN NNS", token.XPOS) && token.UPOS == "NOUN" && r.regular(head, token.XPOS) {
		return r.content(head, r.lemma(head), ontology.Noun).set(Number, number), deps
	}
	run := r.own[head]
	if token.UPOS != "PROPN" {
		return r.literal(run).set(POS, ontology.Noun.String()).set(Number, number), deps
	}
	inName := func(d int) bool {
		return text.Among("flat compound", r.base(d)) || r.rels[d] == "nmod:desc" || r.rels[d] == "amod" && !r.commonWord(d) && text.Capitalised(r.tokens[d].Text)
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
	return name.set(POS, ontology.Noun.String()).set(Number, number), slices.DeleteFunc(slices.Clone(deps), func(d int) bool { return run.Has(d) })
}

func (r *reader) pronoun(i int, deps []int) *node {
	word := r.words[i]
	if len(deps) > 0 || text.Among("who whom whose mine yours hers ours theirs", word) || strings.Contains(word, "sel") || word == "his" && r.rels[i] != "nmod:poss" {
		return nil
	}
	subjective, _ := realize.Pronoun(word, realize.Subjective)
	return &node{concept: strings.ToLower(subjective), Source: Source{Run: text.Run{From: i, To: i + 1}}}
}

// owner is the meaning of "her" or "the old man's", or nil.
func (r *reader) owner(i int) *node {
	deps := r.deps[i]
	if text.Among("my your his her its our their", r.words[i]) {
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
	if len(deps) == 0 || deps[0] != run.From || r.base(deps[0]) != "nsubj" || !text.Among("who which that", r.words[run.From]) ||
		len(r.deps[deps[0]]) > 0 || r.sure[i] < doubtful || r.by(deps, "conj") != absent || r.span(i, deps) != run {
		return false
	}
	clause := r.phrase(i, deps[1:], setting{gap: true, fixed: true})
	if clause.value(Tense) == "" {
		return false
	}
	role := generic.If(clause.value(Voice) == "passive", Patient, Agent)
	n.link(role+"-of", clause.set(Relative, r.words[run.From]).set(Place, "after").set(Comma, r.commaAt(run.From-1)))
	return true
}
