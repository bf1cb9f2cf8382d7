package fergus

import (
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/plugins/paraphrase/fergus/order"
)

// move frees one phrase to stand elsewhere among its sisters. All other words keep their order.
type move struct {
	name        string
	node        int
	first, last int   // the phrase may go just before any of these tokens
	dropped     []int // the commas and the "that" which only its old place needs
	comma       int   // -1 for a new comma before the phrase, 1 for one after it
	confidence  float64
}

const (
	timeWords = " monday tuesday wednesday thursday friday saturday sunday january february march april may june july august september october november december" +
		" today yesterday tomorrow tonight morning afternoon evening night day week weekend month year decade century hour minute moment spring summer autumn winter" +
		" season noon midnight dawn o'clock am pm a.m. p.m. past future meantime "
	linkingAdverbs = " however therefore nevertheless consequently unfortunately fortunately apparently obviously evidently "
	timeAdverbs    = " now then later finally suddenly usually sometimes often currently recently eventually soon initially originally generally normally" +
		" immediately gradually occasionally subsequently previously presently typically traditionally ultimately frequently "
	reportingVerbs = " say add claim explain report argue admit believe think suppose insist warn note "
)

// clause is a main clause, as far as it reaches without those that are joined to it.
type clause struct {
	*parsed
	verb, subject int
	text.Run           // from its first adjunct or its subject
	shared        bool // a later verb shares its subject
	joined        bool // a later clause is joined to it
}

// moves lists the changes of order that keep a sentence's meaning.
func (p *parsed) moves() (moves []move) {
	last := len(p.words) - 1
	if !p.is(last, " . ! ") && p.Tokens[last].UPOS == "PUNCT" && !p.is(last-1, " . ") || p.has(text.Run{To: last + 1}, " ? ") {
		return nil
	}
	for verb := range p.words {
		if head := p.head(verb); head >= 0 && (head != p.root || !p.relationIs(verb, " conj parataxis ") || p.daughter(head, " ccomp ") >= 0) {
			continue
		}
		c, ok := p.clause(verb)
		if !ok {
			continue
		}
		for _, d := range p.daughters[verb] {
			for _, find := range []func(int) (move, bool){c.postpone, c.front, c.adverb, c.report, c.particle} {
				if m, ok := find(d); ok && p.enclosed(p.spans[d]) {
					m.node = d
					moves = append(moves, m)
				}
			}
		}
	}
	return moves
}

// clause describes a statement or command whose subject comes before its verbs.
func (p *parsed) clause(verb int) (c clause, ok bool) {
	c = clause{parsed: p, verb: verb, subject: p.daughter(verb, " nsubj expl "), Run: text.Run{From: verb, To: verb + 1}}
	for _, d := range p.daughters[verb] {
		switch {
		case d > verb && p.relationIs(d, " conj parataxis "):
			c.joined, c.shared = true, c.shared || p.daughter(d, " nsubj expl ") < 0
		case p.relationIs(d, " mark dep "), c.joined && !p.relationIs(d, " punct "):
			return c, false
		case !p.relationIs(d, " punct cc "):
			c.From, c.To = min(c.From, p.spans[d].From), max(c.To, p.spans[d].To)
		}
	}
	first := p.firstVerb(verb)
	if c.subject < 0 {
		return c, verb == p.root && p.Tokens[first].XPOS == "VB"
	}
	return c, c.subject < first && p.isFinite(first) && !strings.HasPrefix(p.Tokens[p.spans[c.subject].From].XPOS, "W")
}

func (c clause) commas(places ...int) (commas []int) {
	for _, i := range places {
		if c.is(i, " , ") {
			commas = append(commas, i)
		}
	}
	return commas
}

// opensBare reports whether nothing stands before the subject.
func (c clause) opensBare() bool {
	return c.subject >= 0 && c.spans[c.subject].From == c.From || c.subject < 0 && (c.From == c.verb || c.is(c.From, " please "))
}

// adjunct says how safely phrase d may stand at either end of its clause, and whether it is an aside, which takes a comma at the end too.
func (c clause) adjunct(d int) (confidence float64, aside bool) {
	span := c.spans[d]
	opener := span.From
	if c.is(opener, " even just shortly soon only ") && span.To > opener+2 && !c.is(opener, " only ") {
		opener++
	}
	switch {
	case c.relationIs(d, " advcl "):
		finite := c.isFinite(c.firstVerb(d))
		switch {
		case c.is(opener, " although though whereas despite "):
			return 0.9, true
		case c.is(opener, " if unless when whenever because once after before ") && (finite || c.is(opener, " after before ")):
			return 0.9, false
		case c.is(opener, " while since ") && finite:
			return 0.7, opener < c.verb
		case c.is(opener, " in ") && c.is(opener+1, " order "):
			return 0.9, false
		case opener < c.verb && c.is(opener, " as to by until "):
			return 0.7, c.is(opener, " as ")
		}
	case !c.relationIs(d, " obl ") || c.Relations[d] == "obl:agent":
	case c.is(opener, " despite according unlike "):
		return 0.9, true
	case c.is(opener, " during after because due following throughout ") && c.Tokens[d].UPOS != "PRON" && !c.lemmaIs(c.verb, " look name go run come take "):
		return 0.85, false
	case c.isTime(d) && (c.is(opener, " in on at since within over before ") || c.daughter(d, " case ") < 0 && (c.is(opener, " last next this yesterday today tomorrow tonight earlier ") || opener < c.verb)):
		return 0.85, false
	case opener < c.verb && c.is(opener, " in at on under within for ") && c.daughter(d, " det nmod amod compound ") >= 0 || opener < c.verb && c.Tokens[d].UPOS == "PROPN" && c.is(opener, " in at "):
		return 0.6, false
	}
	return 0, false
}

func (c clause) isTime(i int) bool {
	year, err := strconv.Atoi(c.words[i])
	return c.lemmaIs(i, timeWords) || err == nil && year > 1200 && year < 2200
}

// postpone sends an adjunct from before the subject to the end of the clause.
func (c clause) postpone(d int) (move, bool) {
	span := c.spans[d]
	confidence, aside := c.adjunct(d)
	rest := text.Run{From: span.To, To: c.To}
	if confidence == 0 || d > c.verb || span.From != c.From || c.joined || !c.enclosed(rest) || c.refersBack(span, rest) {
		return move{}, false
	}
	conditional := c.has(text.Run{From: span.From, To: span.From + 2}, " if unless ")
	// At the end it must not be taken for part of a later clause, or come under a "not".
	captures := c.any(text.Run{From: c.verb + 1, To: c.To}, func(i int) bool {
		return c.isFinite(i) || !aside && c.isVerb(i) && (!c.relationIs(d, " advcl ") || !c.relationIs(i, " xcomp aux cop "))
	})
	if captures || !aside && !conditional && c.has(rest, scopeWords) || c.has(text.Run{From: span.To + 1, To: c.To}, " , ") {
		return move{}, false
	}
	m := move{name: "to the end", first: c.To, last: c.To, dropped: c.commas(span.To), confidence: confidence}
	if aside {
		m.comma = -1
	}
	return m, true
}

// front brings an adjunct from after the verb to before the subject.
func (c clause) front(d int) (move, bool) {
	span := c.spans[d]
	confidence, aside := c.adjunct(d)
	crossed := text.Run{From: c.From, To: span.From}
	if confidence == 0 || d < c.verb || !c.opensBare() || !c.enclosed(crossed) || c.shared && !aside || c.joined && !c.is(c.To+1, " but ") && !c.is(c.To, " but ; ") {
		return move{}, false
	}
	clausal := c.relationIs(d, " advcl ")
	conditional := c.has(text.Run{From: span.From, To: span.From + 2}, " if unless ")
	// After another verb, it may belong to that one.
	doubtful := c.any(text.Run{From: c.verb + 1, To: span.From}, func(i int) bool {
		return c.isVerb(i) && (!clausal || !c.relationIs(i, " xcomp aux cop "))
	})
	needed := !clausal && span.From == c.verb+1 && c.lemmaIs(c.verb, " be last take spend date bear schedule set end begin start ")
	if doubtful || needed || !aside && !conditional && c.has(crossed, scopeWords) || c.has(span, " , any ever "+scopeWords[len(" not n't "):]) && !clausal ||
		span.To != c.To && (clausal || c.is(span.From-1, " , ") || !c.relationIs(c.branch(span.To), " obl advcl punct ")) || c.has(span, " , ") || c.bindsPronoun(crossed, span) {
		return move{}, false
	}
	return move{name: "to the front", first: c.From, last: c.From, dropped: c.commas(span.From - 1), comma: 1, confidence: confidence}, true
}

// bindsPronoun is refersBack, but lets pass a clause whose one pronoun stands for a subject that is the only thing named.
func (c clause) bindsPronoun(crossed, span text.Run) bool {
	if c.subject < 0 || !c.is(c.subject, " i we you he she they ") {
		return c.refersBack(crossed, span)
	}
	return c.refersBack(text.Run{From: c.subject, To: crossed.To}, span)
}

// branch is the daughter of the verb whose phrase holds token i.
func (c clause) branch(i int) int {
	for steps := 0; c.head(i) != c.verb && c.head(i) >= 0 && steps < len(c.words); steps++ {
		i = c.head(i)
	}
	return i
}

// adverb moves one between the front of the clause and its verbs, or to the verbs from just after them.
func (c clause) adverb(d int) (move, bool) {
	linking := c.is(d, linkingAdverbs)
	if c.Relations[d] != "advmod" || len(c.daughters[d]) > len(c.commas(c.daughters[d]...)) || c.subject < 0 || !linking && (c.shared || c.has(c.Run, scopeWords)) {
		return move{}, false
	}
	first := c.firstVerb(c.verb)
	middle := first
	if c.Tokens[first].UPOS == "AUX" || c.lemmaIs(first, " be ") {
		middle++
	}
	crowded := c.Tokens[min(middle, len(c.words)-1)].UPOS == "ADV" || c.is(middle, " not n't ") || c.Tokens[middle-1].UPOS == "ADV" || c.is(middle-1, " , ")
	switch known := linking || c.is(d, timeAdverbs); {
	case known && d == c.From && d < c.subject && !crowded && c.spans[c.subject].From <= d+2 && !c.is(d, " however now ") && !c.has(c.spans[c.subject], " all some many most "):
		return move{name: "to the verb", first: middle, last: middle, dropped: c.commas(d + 1), confidence: 0.8}, true
	case known && d > c.subject && d < c.verb && c.opensBare() && c.enclosed(text.Run{From: c.From, To: d}) && c.is(d-1, " , ") == c.is(d+1, " , ") && (c.isVerb(c.verb) || d == first+1):
		m := move{name: "to the front", first: c.From, last: c.From, dropped: c.commas(d-1, d+1), confidence: 0.75}
		if linking || strings.HasSuffix(c.words[d], "ly") {
			m.comma = 1
		}
		return m, !c.is(d, " immediately soon ") || c.From == 0
	case d == c.To-1 && d > c.verb && c.isVerb(c.verb) && !crowded && !c.is(d-1, " , ") && !c.any(text.Run{From: c.verb + 1, To: d}, c.isVerb) &&
		(known || order.Among(" quickly slowly quietly carefully gently eagerly calmly softly silently happily promptly politely firmly ", c.words[d])):
		return move{name: "to the verb", first: middle, last: c.verb, confidence: 0.75}, middle <= c.verb && !c.is(d, " then later often ")
	}
	return move{}, false
}

// report lets what is said change places with who says it.
func (c clause) report(d int) (move, bool) {
	span := c.spans[d]
	if c.Relations[d] != "ccomp" || c.verb != c.root || c.subject < 0 || c.joined || !c.lemmaIs(c.verb, reportingVerbs) || c.firstVerb(c.verb) != c.verb ||
		c.daughter(d, " nsubj expl ") < 0 || !c.isFinite(c.firstVerb(d)) || c.has(c.spans[c.subject], scopeWords) || !c.enclosed(c.Run) {
		return move{}, false
	}
	speaker := c.spans[c.subject]
	if d < c.verb {
		quoted := c.has(c.Run, ` " `)
		return move{name: "after its speaker", first: c.To, last: c.To, dropped: c.commas(span.To), confidence: 0.85},
			!quoted && span.From == c.From && speaker.From == span.To+1 && c.To == c.verb+1 && !c.refersBack(span, speaker) && !c.is(span.From, " but and so however ")
	}
	m := move{name: "before its speaker", first: c.From, last: c.From, comma: 1, confidence: 0.8}
	opener := span.From
	if mark := c.daughter(d, " mark "); mark == opener && c.is(mark, " that ") {
		m.dropped, opener = []int{mark}, opener+1
	} else if mark >= 0 {
		return move{}, false
	}
	repeatsThat := c.any(text.Run{From: opener, To: span.To}, func(i int) bool { return c.is(i, " that ") && c.is(i-1, " and but or ") })
	return m, c.opensBare() && span.From == c.verb+1 && span.To == c.To && speaker.To >= c.verb-1 && !c.has(text.Run{From: speaker.To, To: c.verb + 1}, " , "+scopeWords[1:]) &&
		c.Tokens[opener].UPOS != "PUNCT" && !strings.HasPrefix(c.Tokens[opener].XPOS, "W") && !repeatsThat
}

// particle moves the "up" of "pick up" across a short object.
func (c clause) particle(d int) (move, bool) {
	object := c.daughter(c.verb, " obj ")
	if c.Relations[d] != "compound:prt" || object < 0 || !c.is(d, " up out down off away back ") || c.Tokens[object].UPOS != "NOUN" {
		return move{}, false
	}
	span := c.spans[object]
	if d == span.To && span.From == c.verb+1 {
		return move{name: "to its verb", first: span.From, last: span.From, confidence: 0.7}, d == c.To-1
	}
	return move{name: "after the object", first: span.To, last: span.To, confidence: 0.5},
		d == c.verb+1 && span.From == d+1 && span.To == c.To && span.To-span.From <= 3 && c.daughter(object, " det nmod ") == span.From &&
			c.lemmaIs(c.verb, " pick put take turn throw bring send hand pull push switch write ")
}
