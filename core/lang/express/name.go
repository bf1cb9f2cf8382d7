package express

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/concept"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/ontology"
)

// The kinds of named thing that AMR supplies where the sentence has only the name.
const (
	placeKinds = " location city city-district county state province territory country local-region country-region world-region continent" +
		" lake mountain volcano island planet star constellation facility airport station port park market road square "
	kindsWithThe = " ocean sea river gulf bay strait canal peninsula valley canyon desert forest moon tunnel bridge railway-line building" +
		" theater museum palace hotel worship-place government-organization military political-party criminal-organization research-institute" +
		" league treaty law war ship newspaper award natural-disaster earthquake "
	otherKinds = " person family animal language nationality ethnic-group regional-group religious-group political-movement organization" +
		" company market-sector school university team sports-facility zoo amusement-park event incident conference game festival product" +
		" vehicle aircraft aircraft-type spaceship car-make work-of-art picture music show broadcast-program publication book magazine" +
		" journal natural-object food-dish disease program thing name entity "
)

// name leaves the article open where the kind of thing does not settle it. With
// a :determiner the graph has settled it, and the name stands bare.
func (r *entityReader) name() {
	n := r.graph.Nodes[r.node]
	name, kind := r.text(r.node), concept.Word(n.Concept)
	r.said = entity{Used: []string{"name", "wiki"}, Preposition: namePreposition(kind), Human: kind == "person" || r.lex.NounClass(kind) == "noun.person"}
	_, settled := n.Child("determiner")
	noun := strings.ReplaceAll(kind, "-", " ")
	lower := strings.ToLower(name)
	if among(" country continent nationality world-region religious-group ", kind) {
		r.said.Attribute = r.demonym(name)
	}
	switch {
	case name == "":
	case kind == "nationality" && r.said.Attribute != "":
		r.add(r.said.Attribute, 0)
	case settled || kind == "person" || strings.HasPrefix(lower, "the "):
		r.add(name, 0)
	case strings.Trim(name, "0123456789") == "" && kind != "thing":
		r.add(noun+" "+name, 0)
	case among(kindsWithThe, kind) || takesThe(lower):
		r.add("the "+name, 0)
		r.add(name, -1.5)
	case among(" city state province country continent company language ", kind) && !strings.Contains(name, " ") && name != strings.ToUpper(name):
		r.add(name, 0)
	case among(placeKinds+otherKinds, kind):
		r.add(name, 0)
		r.add("the "+name, -1)
	case strings.Contains(lower, noun):
		r.add("the "+name, 0)
		r.add(name, -0.5)
	default:
		r.add("the "+noun+" "+name, 0)
		r.add(name, -6)
	}
	if r.graph.Value(r.node, "number") == "plural" {
		for i := range r.said.Forms {
			r.said.Forms[i].Plural = true
		}
	}
}

// takesThe spots names that are descriptions: "the United States", "the North Pole".
func takesThe(name string) bool {
	words := strings.Fields(name)
	return among(" us u.s. usa uk u.k. eu un netherlands philippines bahamas alps himalayas indies arctic antarctic ", name) && len(words) == 1 ||
		len(words) > 1 && (slices.Contains(words, "of") ||
			among(" states kingdom union republic emirates nations islands mountains pole east empire ", words[len(words)-1]))
}

func namePreposition(kind string) string {
	switch {
	case among(" island planet moon star asteroid mountain road bridge river ship ", kind):
		return "on"
	case among(" airport station school university company hotel festival conference event ", kind):
		return "at"
	}
	return "in"
}

// demonym returns the adjective for a country, a continent or a faith, or "".
// WordNet links only from the adjective, so likely spellings are tried.
func (e *Expresser) demonym(name string) string {
	if !e.lex.Has(name, ontology.Noun) {
		return ""
	}
	var guesses []string
	for cut := range min(5, len(name)-2) {
		for _, ending := range [...]string{"n", "an", "ian", "ese", "ish", "i", "ic", "t", ""} {
			guesses = append(guesses, name[:len(name)-cut]+ending)
		}
	}
	guesses = append(strings.Fields("American British Danish Dutch French Greek Irish Norwegian Peruvian Spanish Swiss Welsh"), guesses...)
	for _, guess := range guesses {
		for _, s := range e.lex.Senses(guess, ontology.Adjective) {
			if concept.Pertains(e.lex, s, name) {
				return realize.Capitalise(guess)
			}
		}
	}
	return ""
}
