package express

import (
	"slices"

	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/model/lattice"
	"github.com/motjuste/motjuste/internal/generic"
)

const (
	sayingVerbs = " say ask answer reply exclaim add cry shout whisper murmur inquire retort sigh remark declare mutter respond "
	// seldomSayingVerbs quote only what is plainly speech.
	seldomSayingVerbs = " continue go-on demand repeat insist think propose suggest protest confide question "
)

// quoted returns what a verb of saying could give in quotation marks, or nil.
func (n *node) quoted() *node {
	if !n.isClause() || n.closed() || n.negative() || n.modals != nil || n.features[meaning.Modal]+n.features[meaning.Aspect] != "" || !n.has(arg0) || n.asked != nil || n.is(meaning.Mode, "imperative") ||
		!among(sayingVerbs+seldomSayingVerbs, n.lemma()) {
		return nil
	}
	names := []string{arg1}
	if among(" answer reply retort respond ", n.lemma()) {
		names = []string{arg2, "arg3", arg1}
	}
	for _, name := range names {
		what := n.child(name)
		switch {
		case what == nil || what.same != nil || what.gap || what.isPronoun() || what.concept == unknown && len(what.roles) == 0:
		case among(seldomSayingVerbs, n.lemma()):
			if what.features[meaning.Mode] != "" || what.isInterjection() || what.isQuestion() && n.lemma() != "think" || what.opensWithConjunction() {
				return what
			}
		case what.isClause() && (n.lemma() != "ask" || n.concept != "ask-02") || what.isQuestion() || what.isInterjection() || what.concept == "multi-sentence":
			return what
		case !among(" thing something anything nothing that this word question prayer name ", what.concept) && what.entity == nil &&
			(among(" say exclaim cry shout whisper ", n.lemma()) || name != arg1):
			return what
		}
	}
	return nil
}

// spoken reports whether a node has a mark of direct speech.
func (n *node) spoken() bool {
	return among(interjections, n.concept) || n.features[meaning.Mode] != "" || n.concept == "you" || n.concept == "multi-sentence" ||
		n.opensWithConjunction() || slices.ContainsFunc(n.roles, func(r role) bool { return r.to.spoken() })
}

func (n *node) opensWithConjunction() bool {
	return n.connective != nil || n.isCoordination() && !n.has("op1", "snt1")
}

// quotation is a sentence of saying, in direct speech or else reported.
func (b *builder) quotation(n, content *node, s setting, stop part) part {
	s.tense = n.settle(s).tense
	frame := *n
	frame.roles = slices.DeleteFunc(slices.Clone(n.roles), func(r role) bool { return r.to == content })
	frame.features = map[string]string{meaning.Tense: n.features[meaning.Tense], meaning.Voice: "active"}
	speaker := n.child(arg0)
	in := scene{world: s.world, speaker: speaker.referent(), hearer: frame.child(arg2).referent()}
	speech := b.sentences(content, in, false)
	opening, closing := b.Word(lattice.Word{Text: `"`, ID: openingQuote}), b.Word(lattice.Word{Text: `"`, ID: closingQuote})
	mark := content.mark()
	said := b.clause(&frame, s)

	tag := said
	if !speaker.referent().isPronoun() && speaker.same == nil && !frame.has(arg1, arg2) && frame.connective == nil {
		var inverted []part
		for _, m := range b.mentions(speaker, setting{scene: s.scene}) {
			verb := b.wordsOf(n.words, func(lemma string) string {
				return b.realiser.VerbGroup(realize.Verb{Lemma: lemma, Tense: s.tense, Agreement: m.Agreement})
			})
			inverted = append(inverted, b.Seq(verb, m.part))
		}
		tag = b.Alt(b.at(0.3, "quotation", said), b.Seq(b.Alt(inverted...), b.trailing(b.adjuncts(&frame, s))))
	}
	quoteFirst := b.Seq(opening, speech, b.say(generic.If(mark == ".", ",", mark)), closing, tag, stop)
	quoteLast := b.Seq(said, b.oneOf(0, ":", ","), opening, speech, b.Word(lattice.Word{Text: mark, ID: fullStop}), closing)
	direct := b.Alt(generic.If(frame.connective == nil, quoteFirst, none), b.at(0.5, "quotation", quoteLast))
	if !content.isClause() || content.spoken() {
		return direct
	}
	// Those who have names, and bodies and documents, are mostly reported; those in a story are quoted.
	reportedBy := speaker.referent().entity != nil || s.speaker != nil ||
		!speaker.referent().isPronoun() && !b.human(speaker) && !among(" noun.animal noun.plant ", b.class(speaker.referent()))
	return b.Alt(b.at(generic.If(reportedBy, 3.0, 0), "quotation", direct), b.at(generic.If(reportedBy, 0, 5.0), "reported speech", b.clause(n, s), stop))
}
