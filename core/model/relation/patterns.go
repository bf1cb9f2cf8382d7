package relation

import (
	"math"
	"strings"

	"github.com/motjuste/motjuste/internal/linalg"
)

// LinPatterns mark two words as incompatible. They are a model's first patterns.
func LinPatterns() []string { return []string{"from X to Y", "either X or Y"} }

const linPatterns = 2

// Incompatibility is the evidence for the test of Lin, Zhao, Qin and Zhou (2003). Counts past 2 are rounded.
type Incompatibility struct {
	Near     float64 `json:"near"`      // times that the words share a window
	FromTo   float64 `json:"from_to"`   // times in "from X to Y", in either order
	EitherOr float64 `json:"either_or"` // times in "either X or Y"
}

// Incompatible applies Lin's threshold: synonyms are in the patterns less than once in 2,000 meetings.
func (c Incompatibility) Incompatible() bool { return 2000*(c.FromTo+c.EitherOr) > c.Near }

// Incompatibility counts how often two words meet, and how often in Lin's patterns.
func (t *Tables) Incompatibility(a, b ID) (c Incompatibility) {
	i, ok := t.FindPair(a, b)
	if !ok {
		return c
	}
	for _, level := range t.Meetings[i].At {
		c.Near += level.Count()
	}
	for _, use := range t.Uses.At(i) {
		switch use.slot() / 2 {
		case 0:
			c.FromTo += use.level().Count()
		case 1:
			c.EitherOr += use.level().Count()
		}
	}
	return c
}

// phrase writes out a directed pattern with its two words.
func (t *Tables) phrase(slot int, x, y string) string {
	if slot%2 == 1 {
		x, y = y, x
	}
	return strings.NewReplacer("X", x, "Y", y).Replace(t.Patterns.At(slot / 2))
}

// profile is how much each pattern joins a to b, with unit length; false if none does. As in latent
// relational analysis (Turney 2006), pairs with a near neighbour in place of either word count too.
func (t *Tables) profile(a, b ID) (weights [2 * Patterns]float32, ok bool) {
	add := func(x, y ID, share float32) {
		i, found := t.FindPair(x, y)
		if !found {
			return
		}
		for _, use := range t.Uses.At(i) {
			slot := use.slot()
			if x > y {
				slot ^= 1
			}
			weights[slot] += share * damp(use.level())
		}
	}
	add(a, b, 1)
	for i := range Near {
		add(t.Words[a].Near[i], b, 1.0/Near)
		add(a, t.Words[b].Near[i], 1.0/Near)
	}
	return weights, normalise(weights[:])
}

func normalise(values []float32) bool {
	length := float32(math.Sqrt(float64(linalg.Dot(values, values))))
	for i := 0; length > 0 && i < len(values); i++ {
		values[i] /= length
	}
	return length > 0
}
