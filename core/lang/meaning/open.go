package meaning

import (
	"strings"

	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/ontology"
)

// This file says where a graph leaves the order open: only where that cannot change what it means.

// believed is the share of the parses' probability that an attachment needs for its phrase to move.
const believed = 0.6

const (
	subordinators = "if unless when whenever while after before once because although though until"
	circumstances = "despite during because according"
	timeMarkers   = "on in at during after before since throughout"
	// selecting verbs take a phrase of time or place as an argument.
	selecting = "be spend last take date schedule set plan postpone delay expect bear remain stay focus depend rely look think " +
		"reflect believe agree decide insist comment result live put begin start end occur happen"
	placing = "place lay keep leave hold locate situate base invest involve include interest find store bury open build make have see"
	manners = "quickly slowly carefully quietly gently rapidly softly eagerly silently swiftly cautiously hastily successfully automatically promptly " +
		"abruptly steadily calmly patiently repeatedly deliberately firmly gravely uneasily openly angrily anxiously politely solemnly immediately instantly"
	// roaming adverbs say the same before the subject as beside the verb.
	roaming = "suddenly finally eventually soon sometimes often usually recently currently previously originally initially later gradually " +
		"occasionally normally typically apparently evidently ultimately subsequently therefore consequently nevertheless then thus"
	// linking nouns make phrases that tie a sentence to the one before, and must open it.
	linking = "fact addition short general particular contrast case course example instance result end hand rate word turn way " +
		"opinion view event conclusion summary truth comparison meantime part contrary whole sense effect reality respect return essence time place"
)

// clear reports whether the parse is sure of a phrase, and nothing in it bears scope or is set off.
func (r *reader) clear(i int) bool {
	return r.sure[i] >= believed && !r.holds(r.extent[i], scoped+" , ; : -- — \"")
}

// simple reports whether a run holds no clause but that of head, so that what follows it cannot be misread as part of one.
func (r *reader) simple(run text.Run, head int) bool {
	return !r.any(run, func(i int) bool {
		return i != head && (text.Among("ccomp advcl acl parataxis csubj", r.base(i)) || text.Among("conj xcomp", r.base(i)) && r.isClause(i) || text.Among("; : -- —", r.words[i]))
	})
}

// refersBack reports whether a pronoun in the second run may stand for a noun that only the first has named.
func (r *reader) refersBack(first, second text.Run) bool {
	return r.any(second, func(p int) bool {
		pronoun, _ := realize.Pronoun(r.words[p], realize.Subjective)
		if text.Among("such so same there then these this", pronoun) {
			return r.rels[p] != "expl" && (r.heads[p] < 0 || !r.isTime(r.heads[p])) && r.base(p) != "advmod" || text.Among("there then", pronoun) && r.rels[p] != "expl"
		}
		if !text.Among("he she it they", pronoun) || r.rels[p] == "expl" {
			return false
		}
		known := r.any(first, func(i int) bool {
			other, _ := realize.Pronoun(r.words[i], realize.Subjective)
			return other == pronoun && pronoun != "it"
		})
		return !known && r.any(first, func(i int) bool {
			if !text.Among("NOUN PROPN", r.tokens[i].UPOS) || r.isTime(i) {
				return false
			}
			return pronoun == "they" && (r.isPlural(i) || r.mayAct(i) || r.rels[i] == "conj") || pronoun == "it" && !r.isPlural(i) || text.Among("he she", pronoun) && r.mayAct(i)
		})
	})
}

// moves reports whether an adjunct may stand at either end of its clause.
func (r *reader) moves(c *clause, d int) bool {
	run := r.extent[d]
	first, second := run, text.Run{From: run.To, To: c.run.To}
	rest := second
	if d > c.head {
		first, second = text.Run{From: c.run.From, To: run.From}, run
		rest = first
	}
	return c.free && (c.subject != absent || c.verb.Form == realize.Imperative && r.base(d) == "advcl") && r.clear(d) && !r.holds(rest, scoped+" then") && !r.holds(run, "also too though") && !r.refersBack(first, second)
}

// mayClose reports whether an adjunct that opens its clause may close it.
func (r *reader) mayClose(c *clause, d int) bool {
	predicate := text.Run{From: c.head, To: c.run.To}
	if r.words[d] != "yesterday" && r.tokens[d].UPOS == "ADV" && len(r.deps[d]) == 0 {
		return len(c.front) == 1 && r.adverbMoves(c, d)
	}
	if len(c.front) > 1 || !r.moves(c, d) || !r.endsSentence(c) {
		return false
	}
	if r.base(d) == "advcl" {
		opener := r.words[r.extent[d].From]
		return text.Among(subordinators, opener) && !r.any(predicate, func(i int) bool {
			return text.Among("ccomp parataxis", r.base(i)) || text.Among(subordinators+" as since", r.words[i])
		}) &&
			(r.simple(predicate, c.head) || text.Among("if unless although though", opener))
	}
	marker := r.marker(d)
	repeated := r.any(predicate, func(i int) bool {
		return r.isTime(i) && r.isTime(d) && text.Among("obl advmod nmod", r.base(i)) && r.heads[i] < i || r.words[i] == marker
	})
	return !repeated && r.simple(predicate, c.head) && !r.holds(predicate, ",") && (r.isTime(d) && (marker == "" || text.Among(timeMarkers, marker)) ||
		r.base(d) == "obl" && (text.Among(circumstances, marker) || text.Among("after before in at", marker) && c.verb.Lemma != "be") &&
			!text.Among(linking, r.lemma(d)) && text.Among("NOUN PROPN", r.tokens[d].UPOS))
}

// mayOpen reports whether an adjunct after the verb may open its clause.
func (r *reader) mayOpen(c *clause, d int) bool {
	run := r.extent[d]
	between := text.Run{From: c.head, To: run.From}
	if len(c.front) > 0 || c.opened || !r.moves(c, d) || r.tokens[run.From-1].UPOS == "ADV" && r.heads[run.From-1] != c.head || r.holds(text.Run{From: run.From - 1, To: run.From}, "shortly soon long right immediately") {
		return false
	}
	opener, last := r.words[run.From], run.To == c.run.To && r.endsSentence(c)
	switch {
	case r.base(d) == "advcl":
		if opener == "when" && (r.isTime(run.From-1) || c.verb.Lemma == "be" || r.tokens[run.From-1].UPOS == "NOUN" && r.sure[d] < 0.95) {
			return false // it may tell of the noun
		}
		finite := r.by(r.deps[d], "nsubj") != absent
		return last && text.Among(subordinators, opener) && r.by(r.deps[c.head], "expl") == absent && (finite || text.Among("after before while", opener)) && r.by(r.deps[d], "conj") == absent &&
			(r.simple(between, c.head) || text.Among("although though", opener)) && !r.holds(between, ",") == (r.word(run.From-1) != ",")
	case !r.simple(between, c.head):
		return false
	case r.isTime(d):
		return !text.Among(selecting, c.verb.Lemma) && !r.any(between, r.isTime) && !r.any(text.Run{From: run.To, To: min(run.To+3, len(r.words))}, r.isTime) &&
			(last || c.run.To > run.To && r.endsSentence(c) && !text.Among("when that of and or as", r.word(run.To))) && r.word(run.From-1) != "," && r.simple(run, absent) &&
			(text.Among(timeMarkers+" last next this yesterday today tomorrow tonight earlier", opener) || r.words[d] == "ago" && isWord(opener) && !c.verb.Perfect)
	case !last:
		return false
	case r.tokens[d].UPOS == "PROPN" && opener == "in":
		return r.class(d) == "noun.location" && !text.Among(selecting+" "+placing, c.verb.Lemma) && run.To == d+1 && (c.verb.Passive || c.object != absent) &&
			r.sure[d] > 0.8 && !r.holds(between, "in")
	}
	return r.base(d) == "obl" && (text.Among(circumstances, opener) || opener == "after" && r.words[d] != "all" && !text.Among("look name take go run come ask", c.verb.Lemma))
}

func (r *reader) endsSentence(c *clause) bool {
	return c.run.To == len(r.words) || text.Among(". ! ;", r.words[c.run.To])
}

// adverbMoves reports whether an adverb that bears no scope may open its clause or join the verb.
func (r *reader) adverbMoves(c *clause, d int) bool {
	return c.free && c.subject != absent && len(r.deps[d]) == 0 && text.Among(roaming, r.words[d]) && (len(c.inner) == 0 || c.inner[0] == d && len(c.inner) == 1) &&
		!r.holds(text.Run{From: c.run.From, To: min(c.head+2, c.run.To)}, scoped+" 's 'd 'll 've 're 'm") && r.extent[c.subject].To-r.extent[c.subject].From <= 8 && r.rels[c.subject] != "expl"
}

// isManner reports whether an adverb tells how something is done, and may stand before the verb or close its plain clause.
func (r *reader) isManner(c *clause, d int) bool {
	predicate := text.Run{From: c.head, To: c.run.To}
	alone := len(c.inner) == 1 && c.inner[0] == d || len(c.inner) == 0 && d == c.run.To-1
	return alone && text.Among(manners, r.words[d]) && len(r.deps[d]) == 0 && r.sure[d] >= believed && c.verb.Form == realize.Finite && !c.fixed && c.verb.Lemma != "be" &&
		r.simple(predicate, c.head) && predicate.To-predicate.From <= 7 && !r.holds(c.run, scoped) && !r.holds(predicate, ",") &&
		text.Among(". ! ; ,", r.word(c.run.To)) && (c.object != absent || len(c.after) <= 1) && !c.verb.Passive && c.verb.Modal == ""
}

// reportMayLead reports whether "She said that it rained" may be "It rained, she said".
func (r *reader) reportMayLead(c *clause, d int) bool {
	run := r.extent[d]
	return c.main && c.run.From == 0 && c.run.To == run.To && r.word(run.To) == "." && len(c.front)+len(c.inner) == 0 && c.subject != absent &&
		text.Among("say add explain argue claim insist believe", c.verb.Lemma) && c.head == r.extent[c.subject].To+strings.Count(r.word(c.head-1), ",") && !c.verb.Negated &&
		r.sure[d] >= believed && !r.holds(r.extent[c.subject], scoped+" i we you who") && !r.holds(run, "\" : ;") &&
		!r.any(text.Run{From: run.From + 1, To: run.To}, func(i int) bool {
			return text.Among("say tell add", r.lemma(i)) || text.Among("and but", r.words[i]) && (text.Among("that he she", r.word(i+1)) || strings.HasPrefix(r.tokens[i+1].XPOS, "VB"))
		})
}

// mayConcede reports whether "It rained, but we went" may be "Although it rained, we went".
func (r *reader) mayConcede(first, second int, deps []int) bool {
	run, but := r.span(first, deps), r.extent[second].From
	return r.words[but] == "but" && run.From == 0 && r.base(deps[0]) == "nsubj" && r.sure[second] >= believed && !text.Among(reporting+" tell wish", r.lemma(first)) &&
		!r.holds(run, "although though however yet while only would could sorry no") && !r.holds(text.Run{To: but - 1}, ", \" and") &&
		!text.Among("then now if when instead rather still yet", r.word(but+1))
}

// mayTrade reports whether two things that "and" or "or" joins may change places: they are alike, and share no modifier.
func (r *reader) mayTrade(first, second int, deps []int) bool {
	a, b := r.tokens[first], r.tokens[second]
	run := r.span(first, deps)
	if r.extent[second].To != second+1 || r.sure[second] < believed || a.XPOS != b.XPOS || r.holds(text.Run{From: max(0, run.From-2), To: run.To}, scoped+" other others more both between from") ||
		r.holds(text.Run{From: second, To: len(r.words)}, "respectively former latter") || r.holds(run, "first second third last final next") ||
		a.XPOS == "NNP" && (r.heads[first] < 0 || r.tokens[r.heads[first]].UPOS == "PROPN" || r.word(run.From-1) == "of") || r.isTime(first) || r.words[r.extent[second].From] == "but" {
		return false
	}
	bare := run.To-run.From == 3 && !r.lex.Has(strings.Join(r.words[run.From:run.To], " "), ontology.Noun)
	return bare && !text.Among("of in for to that who which", r.word(run.To)) && (a.XPOS == "NNS" && r.rels[first] != "compound" || a.XPOS == "JJ" || a.XPOS == "NNP" && text.Among("nsubj obj obl nmod", r.base(first)))
}
