package fergus

import (
	"slices"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
)

const (
	timeWords = " monday tuesday wednesday thursday friday saturday sunday january february march april may june july august september october november december" +
		" today yesterday tomorrow tonight morning afternoon evening night day week weekend month year decade century hour minute moment spring summer autumn winter" +
		" season noon midnight dawn o'clock am pm a.m. p.m. past future meantime "
	// placingVerbs need their phrase of place, or mean something else without it.
	placingVerbs = " be live put place set lay lie stand sit stay remain arrive land locate situate base bear keep leave believe invest specialize specialise result" +
		" participate involve interest engage look aim point stare smile laugh shout include end succeed fail list feature appear publish mention describe detail" +
		" get go come take hit throw fall reside consist lodge stop call contact reach email work "
	commentAdverbs  = " however therefore nevertheless consequently unfortunately fortunately apparently obviously evidently reportedly "
	sequenceAdverbs = " then later finally suddenly eventually soon initially subsequently immediately "
	timeAdverbs     = " now usually sometimes often currently recently originally generally normally gradually occasionally previously presently typically traditionally ultimately frequently "
	mannerAdverbs   = " quickly slowly quietly carefully gently eagerly calmly softly silently happily promptly politely firmly "
)

// adjunct is how a phrase takes to standing at the other end of its clause.
type adjunct struct {
	confidence  float64
	clausal     bool
	aside       bool // it takes a comma at the end too, and is outside the scope of the clause's words
	conditional bool
}

func (c clause) adjunct(d int) (a adjunct) {
	opener := c.spans[d].From
	if c.is(opener, " even just shortly soon early late earlier later ") && c.spans[d].To > opener+1 {
		opener++
	}
	switch {
	case c.relationIs(d, " advcl "):
		a.clausal, a.conditional = true, c.is(opener, " if unless ")
		a.confidence, a.aside = c.adverbialClause(d, opener)
	case c.is(d, " ago ") && c.relationIs(d, " advmod "):
		a.confidence = 0.85
	case c.relationIs(d, " obl ") && c.Relations[d] != "obl:agent":
		a.confidence, a.aside = c.adverbialPhrase(d, opener)
	}
	return a
}

func (c clause) adverbialClause(d, opener int) (confidence float64, aside bool) {
	finite, fronted := c.isFinite(c.firstVerb(d)), d < c.verb
	switch {
	case c.is(opener, " although though despite "):
		return 0.9, true
	case c.is(opener, " after before "), finite && c.is(opener, " if unless whenever because once "), c.is(opener, " in ") && c.is(opener+1, " order "):
		return 0.9, false
	case finite && c.is(opener, " when "): // after a comma or "was walking", it tells what happened next
		if fronted || !c.is(opener-1, " , ") && c.Tokens[c.verb].XPOS != "VBG" && !c.has(text.Run{From: c.From, To: opener}, " had about ") {
			return 0.9, false
		}
	case finite && c.is(opener, " while since "):
		return 0.7, fronted
	case fronted && c.is(opener, " as to by until "):
		return 0.7, c.is(opener, " as ")
	case c.is(opener, " by ") && c.isVerb(c.verb):
		return 0.65, false
	}
	return 0, false
}

func (c clause) adverbialPhrase(d, opener int) (confidence float64, aside bool) {
	fronted, bare := d < c.verb, c.daughter(d, " case ") < 0
	switch {
	case c.is(opener, " despite according unlike "):
		return 0.9, true
	case c.is(opener, " during after because due following throughout ") && c.Tokens[d].UPOS != "PRON" && !c.is(d, " all ") && !c.lemmaIs(c.verb, " look name go run come take "):
		return 0.85, false
	case c.isTime(d) && (c.is(opener, " in on at since within over before ") || bare && (fronted || c.is(opener, " last next this that yesterday today tomorrow tonight "))):
		return 0.85, false
	case fronted && c.is(opener, " in at on under within for ") && (c.Tokens[d].UPOS == "PROPN" || c.daughter(d, " det nmod amod compound ") >= 0):
		return 0.6, false
	case c.is(opener, " in at ") && c.Tokens[d].UPOS == "PROPN" && c.isVerb(c.verb) && !c.lemmaIs(c.verb, placingVerbs) && c.spans[d].To == c.To && opener > c.verb+1:
		return 0.6, false
	}
	return 0, false
}

func (c clause) isTime(i int) bool {
	year, err := strconv.Atoi(c.words[i])
	return c.lemmaIs(i, timeWords) || err == nil && year > 1200 && year < 2200
}

// contested reports whether a run after the verb has another verb that the adjunct could belong to.
func (c clause) contested(a adjunct, to int) bool {
	return c.any(text.Run{From: c.verb + 1, To: to}, func(i int) bool {
		return c.isVerb(i) && !c.relationIs(i, " amod compound ") && (c.isFinite(i) || !a.aside && (!a.clausal || !c.relationIs(i, " xcomp aux cop ")))
	})
}

// rescopes reports whether an adjunct would change its meaning by crossing a run.
func (c clause) rescopes(a adjunct, crossed text.Run) bool {
	return !a.aside && !a.conditional && c.has(crossed, scopeWords)
}

// postpone sends an adjunct from before the subject to the end of the clause.
func (c clause) postpone(d int) (move, bool) {
	span, a := c.spans[d], c.adjunct(d)
	rest := text.Run{From: span.To, To: c.To}
	if a.confidence == 0 || d > c.verb || span.From != c.From || c.shared || c.joined && (a.conditional || c.daughter(c.verb, " parataxis ") > c.verb) || !c.enclosed(rest) || c.refersBack(span, rest) ||
		c.contested(a, c.To) || c.rescopes(a, rest) || c.has(text.Run{From: span.To + 1, To: c.To}, " , ") {
		return move{}, false
	}
	m := move{name: "to the end", first: c.To, last: c.To, dropped: c.commas(span.To), confidence: a.confidence}
	if a.aside {
		m.before = ","
	} else if !a.clausal { // the models choose its place among the phrases that end the clause
		for _, sister := range slices.Backward(c.daughters[c.verb]) {
			if c.spans[sister].To == m.first && c.relationIs(sister, " obl ") && c.adjunct(sister).confidence > 0.8 {
				m.first = c.spans[sister].From
			}
		}
	}
	return m, true
}

// front brings an adjunct from after the verb to before the subject.
func (c clause) front(d int) (move, bool) {
	span, a := c.spans[d], c.adjunct(d)
	crossed := text.Run{From: c.From, To: span.From}
	if a.confidence == 0 || d < c.verb || !c.opensBare() || !c.enclosed(crossed) || c.contested(a, span.From) || c.rescopes(a, crossed) || c.refersBack(crossed, span) {
		return move{}, false
	}
	// From the front, it would reach over a later clause too.
	reaches := c.joined && (c.shared || !c.is(c.To+len(c.commas(c.To)), " but ; "))
	needed := !a.clausal && span.From == c.verb+1 && c.lemmaIs(c.verb, " be last take spend date bear schedule set end begin start ")
	strands := span.To != c.To && (a.clausal || c.is(span.From-1, " , ") || !c.relationIs(c.branch(span.To), " obl advcl punct "))
	// It may belong to the time just named ("two days after"), or to the clause before as well.
	attached := c.isTime(span.From-1) && c.is(span.From, " after before when since ") || c.verb != c.root && !c.is(c.From-1, " but ; ")
	// A past time does not go with "has", so it belongs to a noun: "has been charged over the raid last year".
	attached = attached || c.is(c.firstVerb(c.verb), " has have 've ") && c.has(span, " ago last yesterday ") && c.daughter(d, " case ") < 0
	if reaches || needed || strands || attached || text.ShapeOf(c.words[span.From]) != text.Word || c.has(span, " , ") || c.is(span.To-1, " though too either anyway ") || !a.clausal && c.has(span, " any ever"+scopeWords) {
		return move{}, false
	}
	return move{name: "to the front", first: c.From, last: c.From, dropped: c.commas(span.From - 1), after: ",", confidence: a.confidence}, true
}

// branch is the daughter of the verb whose phrase holds token i.
func (c clause) branch(i int) int {
	for steps := 0; c.head(i) != c.verb && c.head(i) >= 0 && steps < len(c.words); steps++ {
		i = c.head(i)
	}
	return i
}

// middle is the place of an adverb among the verbs, and whether it is free.
func (c clause) middle() (place int, free bool) {
	if place = c.firstVerb(c.verb); c.Tokens[place].UPOS == "AUX" || c.lemmaIs(place, " be ") {
		place++
	}
	return place, place < c.To && c.Tokens[place].UPOS != "ADV" && !c.is(place, " not n't ") && c.Tokens[place-1].UPOS != "ADV" && !c.is(place-1, " , ")
}

// adverb moves one between the front of the clause and its verbs, or to the verbs from the end.
func (c clause) adverb(d int) (move, bool) {
	comment := c.is(d, commentAdverbs)
	known := comment || c.is(d, timeAdverbs) || c.is(d, sequenceAdverbs)
	if c.Relations[d] != "advmod" || c.spans[d].To-c.spans[d].From > 1 || c.subject < 0 || !comment && (c.joined && !c.is(d, sequenceAdverbs) || c.has(c.Run, scopeWords)) {
		return move{}, false
	}
	middle, free := c.middle()
	subject := c.spans[c.subject]
	switch {
	case known && d == c.From && d < c.subject:
		return move{name: "to the verb", first: middle, last: middle, dropped: c.commas(d + 1), confidence: 0.8},
			free && subject.From <= d+2 && !c.is(d, " however now ") && !c.has(subject, " all some many most ")
	case known && d > c.subject && d < c.verb:
		m := move{name: "to the front", first: c.From, last: c.From, dropped: c.commas(d-1, d+1), confidence: 0.75}
		if comment || strings.HasSuffix(c.words[d], "ly") {
			m.after = ","
		}
		return m, c.opensBare() && c.enclosed(text.Run{From: c.From, To: d}) && c.is(d-1, " , ") == c.is(d+1, " , ") && (c.isVerb(c.verb) || d == middle) &&
			!c.is(d, " immediately ") && (c.From == 0 || !comment)
	case d == c.To-1 && d > c.verb && (known || c.is(d, mannerAdverbs)):
		return move{name: "to the verb", first: middle, last: c.verb, confidence: 0.75},
			free && c.isVerb(c.verb) && middle <= c.verb && !c.shared && !c.is(d-1, " , ") && !c.contested(adjunct{}, d) && !c.is(d, " then later often ")
	}
	return move{}, false
}

// connective moves "however" or "for example" from the front to after the subject, or from between commas to the front.
func (c clause) connective(d int) (move, bool) {
	span := c.spans[d]
	phrase := strings.Join(c.words[span.From:span.To], "_")
	if c.subject < 0 || c.verb != c.root || !text.Among(" however meanwhile moreover for_example for_instance in_fact of_course after_all ", phrase) {
		return move{}, false
	}
	if span.From > c.subject {
		return move{name: "to the front", first: 0, last: 0, dropped: c.commas(span.From-1, span.To), after: ",", confidence: 0.8},
			c.From == 0 && c.opensBare() && c.is(span.From-1, " , ") && span.From < c.verb && c.is(span.To, " , ") && !c.has(c.spans[c.subject], " , ")
	}
	subject := c.spans[c.subject]
	return move{name: "after the subject", first: subject.To, last: subject.To, dropped: c.commas(span.To), before: ",", after: ",", confidence: 0.7},
		span.From == 0 && subject.From == span.To+len(c.commas(span.To)) && c.Tokens[c.subject].UPOS != "PRON" && subject.To == c.firstVerb(c.verb) && !c.has(subject, " , ") && c.enclosed(subject)
}
