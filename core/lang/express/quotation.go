package express

import (
	"cmp"
	"slices"

	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/model/lattice"
)

// quoted returns what a verb of saying could give in quotation marks, or nil.
func (n *node) quoted() *node {
	if !n.isClause() || n.closed() || n.negative() || n.modals != nil || !n.has(arg0) || n.asked != nil || n.is(meaning.Mode, "imperative") ||
		!among(" say ask answer reply exclaim add cry shout whisper murmur inquire demand retort sigh repeat remark continue go-on declare mutter respond insist ", n.lemma()) {
		return nil
	}
	names := []string{arg1}
	if among(" answer reply retort respond ", n.lemma()) {
		names = []string{arg2, "arg3"}
	}
	for _, name := range names {
		what := n.child(name)
		if what == nil || what.same != nil {
			continue
		}
		if among(" add continue go-on demand repeat insist ", n.lemma()) && (!what.isClause() || what.subject().referent() == n.subject().referent() && n.lemma() != "add") {
			continue
		}
		if what.isClause() || what.concept == "multi-sentence" || what.spoken() ||
			!what.isPronoun() && !among(" thing something anything nothing that this word question ", what.concept) && n.lemma() != "ask" {
			return what
		}
	}
	return nil
}

// spoken reports whether a node has a mark of direct speech.
func (n *node) spoken() bool {
	return among(interjections, n.concept) || n.features[meaning.Mode] != "" || n.concept == "you" || n.concept == "multi-sentence" ||
		slices.ContainsFunc(n.roles, func(r role) bool { return r.to.spoken() })
}

// quotation is a sentence of saying, in direct speech or else reported.
func (b *builder) quotation(n, content *node, s setting, stop part) part {
	frame := *n
	frame.roles = slices.DeleteFunc(slices.Clone(n.roles), func(r role) bool { return r.to == content })
	frame.features = map[string]string{meaning.Tense: n.features[meaning.Tense], meaning.Voice: "active"}
	speaker := n.child(arg0)
	in := scene{world: s.world, speaker: speaker.referent(), hearer: frame.child(arg2).referent()}
	speech := b.sentences(content, in, false)
	opening, closing := b.Word(lattice.Word{Text: `"`, ID: openingQuote}), b.Word(lattice.Word{Text: `"`, ID: closingQuote})
	mark := when(n.is(meaning.Mode, "interrogative"), "?", content.mark())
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
	quoteFirst := b.Seq(opening, speech, b.say(when(mark == ".", ",", mark)), closing, tag, stop)
	quoteLast := b.Seq(said, b.oneOf(0, ":", ","), opening, speech, b.Word(lattice.Word{Text: mark, ID: fullStop}), closing)
	direct := b.Alt(when(frame.connective == nil, quoteFirst, none), b.at(0.5, "quotation", quoteLast))
	if !content.isClause() || content.spoken() {
		return direct
	}
	// Those who have names are mostly reported, and those in a story quoted.
	reportedBy := cmp.Or(speaker.referent().entity != nil, !b.human(speaker) && speaker.has(relative), s.speaker != nil)
	return b.Alt(b.at(when(reportedBy, 3.0, 0), "quotation", direct), b.at(when(reportedBy, 0, 5.0), "reported speech", b.clause(n, s), stop))
}
