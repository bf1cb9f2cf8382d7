package fergus

import (
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
)

// move frees one phrase to stand elsewhere among its sisters. All other words keep their order.
type move struct {
	name          string
	node          int
	first, last   int    // the phrase may go just before any of these tokens
	dropped       []int  // the commas and the "that" which only its old place needs
	before, after string // a comma or "that" which its new place needs
	confidence    float64
}

const (
	reportingVerbs = " say add claim explain report argue admit believe think suppose insist warn note "
	bridgeVerbs    = " say think believe know hope feel tell hear claim admit insist suggest realise realize understand "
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
		if m, ok := p.complementiser(verb); ok {
			moves = append(moves, m)
		}
		if m, ok := p.speaker(verb); ok {
			moves = append(moves, m)
		}
		if head := p.head(verb); head >= 0 && (head != p.root || !p.relationIs(verb, " conj parataxis ") || p.daughter(head, " ccomp ") >= 0) {
			continue
		}
		c, ok := p.clause(verb)
		if !ok {
			continue
		}
		for _, d := range p.daughters[verb] {
			for _, find := range []func(int) (move, bool){c.postpone, c.front, c.adverb, c.connective, c.report, c.particle} {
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
			c.Run = c.Join(p.spans[d])
		}
	}
	first := p.firstVerb(verb)
	if c.subject < 0 {
		return c, verb == p.root && p.Tokens[first].XPOS == "VB"
	}
	return c, c.subject < first && p.isFinite(first) && !p.isWh(p.spans[c.subject].From)
}

func (p *parsed) isWh(i int) bool { return strings.HasPrefix(p.Tokens[i].XPOS, "W") }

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

// complementiser gives the clause of d the "that" which it may have or not, or takes it away.
func (p *parsed) complementiser(d int) (move, bool) {
	verb, span, subject := p.head(d), p.spans[d], p.daughter(d, " nsubj expl ")
	if p.Relations[d] != "ccomp" || verb < 0 || d < verb || subject < 0 || subject > p.firstVerb(d) || !p.isFinite(p.firstVerb(d)) || !p.lemmaIs(verb, bridgeVerbs) || !p.isVerb(verb) ||
		span.From != verb+1 && (span.From != verb+2 || !p.lemmaIs(verb, " tell ")) {
		return move{}, false
	}
	m := move{node: d, first: span.From, last: span.From, confidence: 0.3} // it is safe, but changes little
	opener := p.spans[subject].From
	if p.is(span.From, " that ") && p.Relations[span.From] == "mark" {
		m.name, m.dropped = "without “that”", []int{span.From}
		return m, opener == span.From+1 && !p.has(text.Run{From: opener, To: len(p.words)}, " that ")
	}
	m.name, m.before = "with “that”", "that"
	return m, opener == span.From && !p.isWh(opener) && !p.is(opener, " that ") && p.Tokens[opener].UPOS != "PUNCT"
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
		return move{name: "after its speaker", first: c.To, last: c.To, dropped: c.commas(span.To), confidence: 0.85},
			!c.has(c.Run, ` " `) && span.From == c.From && speaker.From == span.To+1 && c.To == c.verb+1 && !c.refersBack(span, speaker) && !c.is(span.From, " but and so however ")
	}
	m := move{name: "before its speaker", first: c.From, last: c.From, after: ",", confidence: 0.8}
	opener := span.From
	if mark := c.daughter(d, " mark "); mark == opener && c.is(mark, " that ") {
		m.dropped, opener = []int{mark}, opener+1
	} else if mark >= 0 {
		return move{}, false
	}
	if c.refersBack(speaker, span) { // news reports do put the pronoun first
		m.confidence = 0.55
	}
	repeatsThat := c.any(text.Run{From: opener, To: span.To}, func(i int) bool { return c.is(i, " that ") && c.is(i-1, " and but or ") })
	return m, c.opensBare() && span.From == c.verb+1 && span.To == c.To && speaker.To+len(c.commas(speaker.To)) == c.verb &&
		c.Tokens[opener].UPOS != "PUNCT" && !c.isWh(opener) && !repeatsThat
}

// speaker brings to the front a closing "she said" that the parse takes for an aside.
func (p *parsed) speaker(d int) (move, bool) {
	span, subject := p.spans[d], p.daughter(d, " nsubj ")
	if p.Relations[d] != "parataxis" || p.head(d) != p.root || subject < 0 || !p.lemmaIs(d, reportingVerbs) {
		return move{}, false
	}
	said := text.Run{To: span.From}
	return move{name: "before what is said", node: d, dropped: []int{span.From - 1}, confidence: 0.85},
		p.spans[subject] == text.Run{From: span.From, To: d} && span.To == d+1 && d == len(p.words)-2 && p.is(span.From-1, " , ") &&
			p.Tokens[0].UPOS != "PUNCT" && !p.is(0, " but and so however ") && p.enclosed(said) && !p.has(span, scopeWords) &&
			p.daughter(p.root, " nsubj expl ") >= 0 && !p.lemmaIs(p.root, reportingVerbs) && !p.refersBack(said, span)
}

// particle moves the "up" of "pick up" across a short object.
func (c clause) particle(d int) (move, bool) {
	object := c.daughter(c.verb, " obj ")
	if c.Relations[d] != "compound:prt" || object < 0 || !c.is(d, " up out down off away back ") || c.Tokens[object].UPOS != "NOUN" || c.is(object, " things ") {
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
