package express

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/penman"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/distance"
	"github.com/motjuste/motjuste/internal/generic"
)

// roleMarkers has the prepositions that say a role of a thing, and the conjunctions that say it of a clause.
var roleMarkers = map[string]struct{ prepositions, conjunctions string }{
	"location":    {"in/on/at", "where"},
	"time":        {"at/in/on", "when/as"},
	"cause":       {"because of", "because/since"},
	"condition":   {"in case of", "if"},
	"concession":  {"despite/in spite of", "although/even though"},
	"result":      {"hence", "so/so that"},
	"contrast":    {"but", "but"},
	"source":      {"from", ""},
	"destination": {"to/into/for", ""},
	"direction":   {"toward/to", ""},
	"path":        {"through/along/across", ""},
	"beneficiary": {"for", ""},
	"duration":    {"for", ""},
	"purpose":     {"for", ""},
	"accompanier": {"with", ""},
	"instrument":  {"with", ""},
	"part":        {"with", ""},
	"subevent":    {"with", ""},
	"manner":      {"with/in", ""},
	"medium":      {"in/on", ""},
	"subevent-of": {"in/on", ""},
	"range":       {"in/on", ""},
	"scale":       {"in/on", ""},
	"topic":       {"about/of/on", ""},
	"example":     {"such as/like", ""},
	"compared-to": {"than", "than"},
	"extent":      {"by/for", ""},
	"age":         {"aged", ""},
	"part-of":     {"of", ""},
	"consist-of":  {"of", ""},
	"superset":    {"of", ""},
	"subset-of":   {"of", ""},
	meaning.Owner: {"of", ""},
	"subset":      {"including", ""},
	"cost":        {"of/at", ""},
	"value":       {"of/at", ""},
}

func markers(name string) (prepositions, conjunctions string) {
	if m, ok := roleMarkers[name]; ok {
		return m.prepositions, m.conjunctions
	}
	marker := meaning.Marker(name)
	return marker, generic.If(strings.HasPrefix(name, meaning.Conjunction), marker, "")
}

// unmarkedRoles are the known roles that have no preposition of their own.
const unmarkedRoles = "mod degree frequency quant ord domain predicate apposition compound title name unit polarity mode polite consequence" +
	" wiki li day month year weekday dayperiod season quarter decade century era calendar timezone year2"

// Knows reports whether the grammar can say a role that leads to a node. The role is as meaning.Role writes it.
func Knows(role string) bool {
	_, marked := roleMarkers[role]
	if marked || meaning.IsCore(role) || operandNumber(role) >= 0 || text.Among(unmarkedRoles, role) || meaning.Marker(role) != "" {
		return true
	}
	base, inverse := penman.Base(role)
	return inverse && Knows(base)
}

// check finds the first role or feature under a node that the grammar does not know. A guess at it could mislead.
func check(g *penman.Graph, node int) error {
	for _, e := range g.Nodes[node].Edges {
		if problem := problemOf(e.Role, g.Nodes[e.To]); problem != "" {
			return &penman.Error{Position: e.Pos, Message: problem}
		}
		if !e.Reference {
			if err := check(g, e.To); err != nil {
				return err
			}
		}
	}
	return nil
}

func problemOf(written string, to penman.Node) string {
	role := meaning.Role(written)
	values, feature := meaning.Features[role]
	switch {
	case feature && to.Constant() && (values == nil || slices.Contains(values, strings.ToLower(to.Concept))):
		return ""
	case feature && values != nil && (to.Constant() || !Knows(role)):
		return fmt.Sprintf(":%s takes one of these, without brackets: %s", written, strings.Join(values, ", "))
	case Knows(role):
		return ""
	case feature:
		return fmt.Sprintf(":%s takes a word without brackets", written)
	}
	if near := nearestRole(role); near != "" {
		return fmt.Sprintf("there is no role :%.40s; the nearest is :%s", written, near)
	}
	return fmt.Sprintf("there is no role :%.40s; give one of AMR's, or name a preposition, as in :prep-with", written)
}

// nearestRole returns the known role of which another may be a slip, or "".
func nearestRole(role string) string {
	const longest = 40
	base, inverse := penman.Base(role[:min(len(role), longest)])
	known := slices.Concat(strings.Fields("ARG0 ARG1 ARG2 op1 op2 snt1 agent patient recipient "+unmarkedRoles),
		slices.Sorted(maps.Keys(meaning.Features)), slices.Sorted(maps.Keys(roleMarkers)))
	far := func(name string) int {
		return distance.Edits([]byte(base), []byte(strings.ToLower(name)), func(a, b byte) bool { return a == b })
	}
	near := slices.MinFunc(known, func(a, b string) int { return far(a) - far(b) })
	if far(near) > min(2, len(base)/2) {
		return ""
	}
	return near + generic.If(inverse, "-of", "")
}
