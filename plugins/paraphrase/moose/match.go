package moose

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/penman"
	"github.com/motjuste/motjuste/ontology"
	"github.com/motjuste/motjuste/plugins/paraphrase/moose/entries"
)

// likelySense is the most doubt about a plain word's sense under which other words for that sense are offered.
const likelySense = 1.0

// shadeSteps is what is lost when an adjective is named by the one of which it is a shade: "speedy" by "fast".
const shadeSteps = 0.5

// mostMatches bounds the ways in which one entry is laid over a node with many like children.
const mostMatches = 8

// match is a denotation laid over some nodes.
type match struct {
	nodes []int   // the head first
	steps float64 // down the ontology, from the denotation's concepts to the nodes'
	doubt float64
}

// several returns the words that cover a node and some of its dependents.
func (m *moose) several(s *situation, at int) (found []wording) {
	n := s.nodes[at]
	if len(s.children[at]) == 0 && s.feature(at, meaning.Polarity) == "" {
		return nil
	}
	type head struct {
		concept ontology.ID
		match
	}
	var heads []head
	for _, r := range n.readings {
		heads = append(heads, head{r.concept, match{[]int{at}, 0, r.doubt}})
	}
	if r := n.readings[0]; !s.fromText && r.doubt <= likelySense {
		for _, above := range m.taxonomy.Broader(r.concept) {
			heads = append(heads, head{above, match{[]int{at}, m.steps(r.concept, above), r.doubt}})
		}
	}
	for _, h := range heads {
		for _, entry := range m.book.Headed(h.concept) {
			sameWord := entry.Meaning.Word == n.word || entry.Meaning.Preposition != "" && h.doubt == n.readings[0].doubt // "way" or "manner"
			if s.fromText && (!entry.Sure || !sameWord) || m.ontology.POS(h.concept) != n.pos || entry.Lemma == n.word ||
				entry.Meaning.Negated && !meaning.Negative(s.feature(at, meaning.Polarity)) {
				continue
			}
			start := h.match
			if sameWord {
				start.doubt = min(start.doubt, likelySense/2) // the parts bear the sense out
			}
			for _, laid := range m.lay(s, start, pending(entry.Meaning, at, false)) {
				if (len(laid.nodes) > 1 || entry.Meaning.Negated) && s.whole(laid.nodes, entry.Open) {
					found = append(found, wording{match: laid, lemma: entry.Lemma, sense: entry.Sense, entry: &entry})
				}
			}
		}
	}
	return found
}

func asks(open entries.Argument, role string) bool {
	return role == meaning.Role(open.Role) || open.Preposition != "" && meaning.Marker(role) == open.Preposition
}

// unexpected is the doubt about a word whose argument is not of the kind that it is said of, such as a galloping dog.
const unexpected = 2.0

// takesOpen reports whether a word of several nodes finds the arguments that its entry asks for, and puts them in place.
func (m *moose) takesOpen(s *situation, w *wording) bool {
	at := w.nodes[0]
	if role := s.nodes[at].role; w.adverbial() {
		determiner := s.feature(at, meaning.Determiner)
		return len(w.args) == 0 && !s.nodes[at].shared && (determiner == "" || determiner == "a") &&
			(role == "manner" || meaning.Marker(role) == w.entry.Meaning.Preposition)
	}
	for _, open := range w.entry.Open {
		i := slices.IndexFunc(w.args, func(a argument) bool {
			return asks(open, a.role) || open.As == entries.Subject && a.role == meaning.Patient && !s.has(at, meaning.Agent)
		})
		if i < 0 && open.As == entries.Subject && !s.fromText {
			continue
		}
		if i < 0 || open.As == entries.Object && w.args[i].edge == byParent {
			return false
		}
		if open.As == entries.Object {
			w.args[i].role = meaning.Patient
		}
		filler := s.nodes[w.args[i].node]
		if len(open.Kinds) > 0 && !slices.ContainsFunc(filler.readings, func(r reading) bool {
			return slices.ContainsFunc(open.Kinds, func(kind ontology.ID) bool { return m.taxonomy.Covers(kind, r.concept) })
		}) {
			if w.doubt += unexpected; s.fromText {
				return false
			}
		}
	}
	return w.entry.POS == s.nodes[at].pos
}

// part is a piece of a denotation that has yet to be found under a node.
type part struct {
	entries.Node
	under    int
	ofManner bool // it is, or is within, the manner of a verb
}

func pending(of entries.Node, under int, ofManner bool) (parts []part) {
	for _, p := range of.Parts {
		parts = append(parts, part{p, under, ofManner || p.Role == "manner"})
	}
	return parts
}

// lay returns the ways to extend a match over the parts.
func (m *moose) lay(s *situation, so match, parts []part) (ways []match) {
	if len(parts) == 0 {
		return []match{so}
	}
	p, places := parts[0], s.children[parts[0].under]
	if p.ofManner && !s.fromText { // to move fast at a gait is to move at a fast gait
		places = slices.Clone(s.children[so.nodes[0]])
		for _, manner := range s.children[so.nodes[0]] {
			if describes(s.nodes[manner].role) {
				places = append(places, s.children[manner]...)
			}
		}
	}
	for _, at := range places {
		if slices.Contains(so.nodes, at) || !s.absorbable(at, p.Node) || !m.plays(s.nodes[at], p.Node) {
			continue
		}
		if steps, doubt, ok := m.subsumes(s, p.Node, at); ok && len(ways) < mostMatches {
			next := match{append(slices.Clone(so.nodes), at), so.steps + steps, so.doubt + doubt}
			ways = append(ways, m.lay(s, next, append(pending(p.Node, at, p.ofManner), parts[1:]...))...)
		}
	}
	return ways
}

// whole reports whether nodes are connected, and leave nothing hanging but from their head or for an open argument.
func (s *situation) whole(nodes []int, open []entries.Argument) bool {
	outside := func(at int) bool { return !slices.Contains(nodes, at) }
	return !slices.ContainsFunc(nodes[1:], func(at int) bool {
		return outside(s.nodes[at].parent) || slices.ContainsFunc(s.children[at], func(child int) bool {
			return outside(child) && !slices.ContainsFunc(open, func(a entries.Argument) bool { return a.As == entries.Object && asks(a, s.nodes[child].role) })
		})
	})
}

// absorbable reports whether a node can vanish into another's word with none of its features lost.
func (s *situation) absorbable(at int, p entries.Node) bool {
	if n := s.nodes[at]; n.status != lexical || n.shared || n.kept || meaning.Negative(s.feature(at, meaning.Polarity)) != p.Negated {
		return false
	}
	for _, e := range s.graph.Nodes[at].Edges {
		value := s.graph.Nodes[e.To].Concept
		switch role := roleOf(e.Role); {
		case role == focus, role == meaning.POS, role == meaning.Place, role == meaning.Polarity, role == meaning.Comma && value == "-":
		case role == meaning.Determiner && (value == "none" || value == "a"):
		case role == meaning.Number && (value == "plural") == p.Plural:
		case role == meaning.Form && (value == "infinitive" || value == "bare"), role == meaning.Voice && value == "active":
		case !slices.Contains(s.children[at], e.To) || e.Reference:
			return false
		}
	}
	return true
}

// describes reports whether a role gives a quality of its node, and not a participant or a setting.
func describes(role string) bool {
	switch role {
	case meaning.Modifier, "manner", "domain-of", "degree", "age", "size", "speed", "gait", "pace", "sex", "gender",
		"color", "colour", "quality", "attribute", "property":
		return true
	}
	return false
}

// plays reports whether a node has the role of a part.
func (m *moose) plays(n node, p entries.Node) bool {
	role := meaning.Role(p.Role)
	if marker := meaning.Marker(n.role); marker != "" {
		return marker == p.Preposition || role == "manner" && p.Preposition == "" && slices.Contains([]string{"at", "in", "with"}, marker)
	}
	quality := n.pos == ontology.Adjective || n.pos == ontology.Adverb
	return n.role == role || role == meaning.Predicate && n.role == meaning.Recipient ||
		(describes(role) || role == "direction") && (describes(n.role) || n.role == meaning.Compound || quality && n.role == meaning.Patient+"-of")
}

// subsumes reports whether a part's concept is a node's, or above it. From a text it takes only the very word.
func (m *moose) subsumes(s *situation, p entries.Node, at int) (steps, doubt float64, ok bool) {
	n, pos := s.nodes[at], m.ontology.POS(p.Concept)
	if same := strings.EqualFold(n.word, p.Word); same && !n.named || s.fromText {
		return 0, 0, same
	}
	meant := m.qualities(p.Concept, p.Word)
	isMeant := func(concept ontology.ID) bool { return slices.Contains(meant, concept) }
	isShade := func(concept ontology.ID) bool {
		return m.ontology.Satellite(concept) && slices.ContainsFunc(slices.Collect(m.ontology.Related(concept, ontology.SimilarTo)), isMeant)
	}
	for _, r := range n.readings {
		switch own := m.qualities(r.concept, n.word); {
		case r.doubt > likelySense:
		case n.word == p.Word || slices.ContainsFunc(own, isMeant):
			return 0, r.doubt, true
		case slices.ContainsFunc(own, isShade):
			return shadeSteps, r.doubt, true
		case pos == n.pos && m.taxonomy.Covers(p.Concept, r.concept):
			return m.steps(r.concept, p.Concept), r.doubt, true
		}
	}
	return 0, 0, false
}

// qualities returns a concept with, for an adverb, those of its adjectives: to go "quickly" is to be "quick".
func (m *moose) qualities(concept ontology.ID, word string) []ontology.ID {
	concepts := []ontology.ID{concept}
	if m.ontology.POS(concept) != ontology.Adverb {
		return concepts
	}
	if senses := m.lex.Senses(word, ontology.Adjective); len(senses) > 0 {
		concepts = append(concepts, m.lex.Concept(senses[0]))
	}
	for _, sense := range m.lex.Members(concept) {
		for _, link := range m.lex.SenseLinks(sense) {
			if link.Relation == ontology.Pertainym {
				concepts = append(concepts, m.lex.Concept(link.Target))
			}
		}
	}
	return concepts
}

// steps counts the links from a concept up to one that covers it.
func (m *moose) steps(specific, general ontology.ID) float64 {
	if m.ontology.Subsumes(general, specific) {
		return float64(m.ontology.Steps(specific, general))
	}
	return float64(1 + slices.Index(m.taxonomy.Broader(specific), general))
}

// inverseOf returns the role that a node's parent has under it, if its edge is turned round.
func inverseOf(n node) (string, bool) {
	if meaning.Marker(n.role) != "" {
		return "", false
	}
	return penman.Base(n.role)
}
