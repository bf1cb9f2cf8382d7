package express

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// voice is a choice of subject.
type voice struct {
	subject    string // its role, or "" for none
	passive    bool
	extraposed bool // it is a clause, and "it" holds its place
	cost       float64
	name       string
}

// voices lists the subjects that a word may have.
func (b *builder) voices(n *node, w Word, s setting) []voice {
	own := *n
	own.words = []Word{w}
	first := own.subjectRole()
	subject := n.child(first)
	active, passive := voice{subject: first, name: "active"}, voice{subject: first, passive: true, name: "passive"}
	agentive := first == arg0 || w.Frame[first] == Subject
	var all []voice
	switch {
	case subject == nil:
		return []voice{generic.If(n.is(meaning.Voice, "passive"), passive, active)}
	case subject.isClause() && !subject.closed() && (n.concept == "be" && n.has(meaning.Predicate) && !n.child(meaning.Predicate).holdsUnknown() &&
		(!n.child(meaning.Predicate).kind(ontology.Noun) || subject.has(arg0)) || !agentive):
		active.extraposed, passive.extraposed = true, true
		return []voice{generic.If(agentive || b.transitivity(w) < 0.1 && !among(" say know think believe hope ", w.Lemma), active, passive)}
	case !agentive && w.Frame[first] != "" && !strings.Contains(w.Frame[first], Object) && !subject.gap: // "to look for a well"
		return []voice{{name: "active"}}
	case agentive:
		all = []voice{active}
		if name := b.objectRole(n, w, first); name != "" && !among(" be have become resemble equal lack cost mean want get let ", w.Lemma) {
			passive.subject, passive.cost = name, generic.If(n.closed(), 1, 4.0)
			if object := n.child(name); object.referent() != subject.referent() && !object.gap && (!n.pinned || len(w.Frame) == 0 || n.is(meaning.Voice, "passive")) {
				all = append(all, passive)
			}
		}
	default:
		t := b.transitivity(w)
		active.cost, passive.cost = max(0, 8*(t-0.2)), max(0, 10*(0.2-t))
		if among(" increase decrease grow change open close break melt freeze burn sink spread improve expand drop start begin end stop continue move turn wake wake-up ", w.Lemma) {
			active.cost, passive.cost = 0, 2 // these happen as readily as they are done
		}
		all = []voice{active, passive}
		if n.closed() || w.Frame[first] == Object {
			all = []voice{{subject: first, passive: true}}
		}
		if (s.form != realize.Finite || n.closed() || s.understood != nil) && !subject.gap && subject.referent() != s.understood && (t > 0.2 || n.closed()) && !s.raised {
			all = append([]voice{{name: "active"}}, all...) // "to eat the apple"
			all[len(all)-1].cost += 2
		}
	}
	keep := func(test func(voice) bool) {
		if kept := slices.DeleteFunc(slices.Clone(all), func(v voice) bool { return !test(v) }); len(kept) > 0 {
			all = kept
		}
	}
	if wanted := n.features[meaning.Voice]; wanted != "" {
		if keep(func(v voice) bool { return v.passive == (wanted == "passive") }); all[0].passive && wanted == "active" {
			all = []voice{active}
		}
	}
	keep(func(v voice) bool { return s.understood != nil && n.child(v.subject).referent() == s.understood })
	keep(func(v voice) bool { return s.form != realize.Imperative || !v.passive })
	if n.asked != nil || n.via != "" || s.form != realize.Finite && agentive {
		keep(func(v voice) bool { return v.subject == first })
	}
	least := slices.MinFunc(all, func(x, y voice) int { return cmp.Compare(x.cost, y.cost) }).cost
	for i := range all {
		all[i].cost -= least
	}
	return slices.DeleteFunc(all, func(v voice) bool { return v.cost > 4 })
}

// transitivity is the share of a verb's uses that have an object.
func (b *builder) transitivity(w Word) float64 {
	if b.triples != nil && !strings.Contains(w.Lemma, " ") {
		if uses := b.triples.Frequency(w.Lemma, assoc.Verb); uses >= 20 {
			passives := b.triples.HeadCount("nsubj:pass", w.Lemma)
			return float64(b.triples.HeadCount("obj", w.Lemma)+passives) / float64(uses)
		}
	}
	frames := b.frames(w.Lemma, 1)
	return generic.If(frames == 0 || frames&lexicon.FramesOf(8, 9, 10, 11, 14, 15, 16, 17, 18, 19, 20, 21, 31) != 0, 0.5, 0)
}

// frames are the WordNet frames of a verb's first few senses.
func (b *builder) frames(lemma string, senses int) (frames lexicon.Frames) {
	all := b.lex.Senses(lemma, ontology.Verb)
	for _, sense := range all[:min(senses, len(all))] {
		frames |= b.lex.Frames(sense)
	}
	return frames
}

// objectRole is the role that is surely the object of the active, and not a clause, or "".
func (b *builder) objectRole(n *node, w Word, subject string) string {
	for _, r := range n.roles {
		if meaning.IsCore(r.name) && r.name != subject && !r.to.isClause() {
			if places := b.places(n, w, r, subject, false); places[0].place == Object {
				return r.name
			}
		}
	}
	return ""
}

// place is where a role may stand: as Object or IndirectObject, or after a preposition.
type place struct {
	place string
	cost  float64
}

// places lists where a role may stand beside a subject, the best first.
func (b *builder) places(n *node, w Word, r role, subject string, passive bool) []place {
	if given := w.Frame[r.name]; given != "" && given != Subject {
		names := strings.Split(given, "/")
		if e := r.to.entity; e != nil && slices.Contains(names, e.Preposition) && names[0] == "at" { // "arrived in Paris"
			names = []string{e.Preposition}
		}
		var places []place
		for i, name := range names {
			places = append(places, place{name, 0.4 * float64(i)})
		}
		return places
	}
	objectFree := !passive && (r.name == arg1 || r.name == arg2 && (subject == arg1 || !n.has(arg1) || w.Frame[arg1] != "" && !strings.Contains(w.Frame[arg1], Object)))
	switch {
	case r.name == arg0 || w.Frame[r.name] == Subject && (n.pinned || passive):
		return []place{{place: "by"}}
	case n.closed() && r.name == arg2:
		return r.to.recipientPlaces()
	case n.closed() || objectFree && r.name == arg1 && b.transitivity(w) > 0.15:
		return []place{{place: Object}}
	case objectFree && b.transitivity(w) > 0.15:
		return append([]place{{place: Object}}, b.prepositions(w, r.name, r.to)...)
	case objectFree:
		return append(b.prepositions(w, r.name, r.to), place{Object, 1})
	case r.name == "arg4":
		return []place{{place: "to"}, {"into", 0.7}}
	case r.name == arg2 && b.frames(w.Lemma, 2).Has(14) && b.human(r.to):
		return []place{{place: IndirectObject}, {"to", 0.3}}
	}
	return b.prepositions(w, r.name, r.to)
}

// prepositions are the likeliest between a word and a role of it: those that it takes more than other words do,
// and most of all with this object.
func (b *builder) prepositions(w Word, name string, object *node) []place {
	if given := w.Frame[name]; given != "" && !among(" subject object indirect ", given) {
		first, _, _ := strings.Cut(given, "/")
		return []place{{place: first}}
	}
	site, prefix := assoc.Verb, "V:"
	if w.POS != ontology.Verb {
		site, prefix = generic.If(w.POS == ontology.Noun, assoc.Noun, assoc.Adjective), generic.If(w.POS == ontology.Noun, "N:", "A:")
	}
	var found []place
	if b.triples != nil {
		head, _, _ := strings.Cut(w.Lemma, " ")
		for _, p := range [...]string{"to", "of", "for", "with", "from", "about", "on", "at", "in", "into", "as", "over", "against"} {
			if count := float64(b.triples.HeadCount(prefix+p, head)); count >= 3 {
				usual := float64(b.triples.Total(prefix+p)) / float64(b.triples.SiteTotal(site))
				together := float64(b.triples.Count(prefix+p, head, object.referent().lemma()))
				found = append(found, place{p, -math.Log10(count * (1 + together) / math.Sqrt(usual))})
			}
		}
	}
	if len(found) == 0 {
		return []place{{place: generic.If(name == arg1, "of", generic.If(name == arg2, "to", "for"))}, {"with", 0.3}}
	}
	return best(found, 3)
}

// best keeps the cheapest places, and makes the first free.
func best(places []place, most int) []place {
	slices.SortStableFunc(places, func(x, y place) int { return cmp.Compare(x.cost, y.cost) })
	places = places[:min(most, len(places))]
	for i := len(places) - 1; i >= 0; i-- {
		places[i].cost -= places[0].cost
	}
	return places
}

// takes reports whether a role is an argument of a verb: a core role, or one that its frame places.
func (n *node) takes(name string) bool {
	return meaning.IsCore(name) || len(n.words) > 0 && n.words[0].Frame[name] != ""
}

// arguments are the core roles after a verb: the phrases, which come near it, and the clauses, which come last.
func (b *builder) arguments(n *node, w Word, v voice, s setting) (near, far part) {
	inner := setting{scene: s.scene, role: realize.Objective, understood: n.child(v.subject).referent()}
	indirect, object := none, empty
	var phrases, recipient, clauses []part
	roles := slices.DeleteFunc(slices.Clone(n.roles), func(r role) bool {
		return !n.takes(r.name) && (r.name != meaning.Predicate || !r.to.isClause()) || r.name == v.subject && !v.extraposed
	})
	slices.SortStableFunc(roles, func(x, y role) int {
		return cmp.Compare(generic.If(x.name == arg0, "z", x.name), generic.If(y.name == arg0, "z", y.name))
	})
	for _, r := range roles {
		places := b.places(n, w, r, v.subject, v.passive)
		switch {
		case r.to.isClause() && r.name != arg0 || r.name == v.subject:
			clauses = append(clauses, b.complement(n, w, r, places, inner))
			continue
		case r.to.silent && whAdverb(r.name) != "" || r.to.gap && r.name == "arg4":
			continue
		case w.Frame[r.name] == "by" && r.to.kind(ontology.Adjective): // "rose sharply"
			phrases = append(phrases, b.adverb(r.to, inner))
			continue
		case b.standsAlone(r.to) && !n.closed():
			phrases = append(phrases, b.predicate(r.to, inner, realize.Agreement{}))
			continue
		}
		phrase := b.object(r.to, inner)
		var marked []part
		for _, p := range places {
			switch p.place {
			case IndirectObject:
				indirect = generic.If(phrase == empty && len(places) > 1, none, b.at(p.cost, "indirect object", phrase))
			case Object:
				marked = append(marked, b.at(p.cost, "object", phrase))
			default:
				cost := p.cost + generic.If(places[0].place == Object, Reward+0.5, 0) // the reward is not for needless words
				marked = append(marked, b.at(cost, "preposition", b.say(p.place), phrase))
			}
		}
		switch {
		case slices.ContainsFunc(places, func(p place) bool { return p.place == IndirectObject }):
			recipient = append(marked, none)
		case places[0].place == Object && object == empty:
			object = b.Alt(marked...)
		default:
			phrases = append(phrases, b.Alt(marked...))
		}
	}
	direct := generic.If(recipient == nil, object, none)
	if recipient != nil {
		if thing := n.child(arg1); len(recipient) > 1 && object != empty && thing != nil && among(" it they ", thing.referent().concept) {
			indirect = none
		}
		object = b.Alt(b.Seq(indirect, object), b.Seq(object, b.Alt(recipient...)))
	}
	if _, particle := realize.CutParticle(w.Lemma); particle != "" {
		thing := n.child(arg1)
		if object = b.Seq(b.say(particle), object); thing != nil && v.subject != arg1 && (thing.same != nil || thing.isPronoun()) && direct != none {
			object = b.Seq(direct, b.say(particle))
		}
	}
	return b.Seq(object, b.Seq(phrases...)), b.Seq(clauses...)
}

// standsAlone reports whether a phrase needs no preposition: it has its own, or is an adverb or a quality.
func (b *builder) standsAlone(n *node) bool {
	if n.same != nil || n.entity != nil || n.text != "" || among(nounLike+determiners+quantifiers, n.concept) && !among(placeAdverbs, n.concept) || n.isPronoun() || n.concept == unknown {
		return false
	}
	return n.anyPart(func(m *node) bool {
		return m.isPreposition() || among(placeAdverbs, m.concept) && !m.has(meaning.Owner, "part-of") || m.kind(ontology.Adverb) && !m.has("op1") ||
			m.kind(ontology.Adjective) && (m.bare(meaning.Degree, "compared-to") || len(only(m.words, ontology.Noun)) == 0)
	})
}
