package train

import (
	"context"
	"math"
	"strings"

	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/core/model/space"
	"github.com/motjuste/motjuste/internal/linalg"
)

// poles are words at the two ends of an axis.
var poles = [...][2]string{
	{
		"good nice excellent wonderful delightful noble lovely wise gentle cheerful benefit success improve",
		"bad nasty awful terrible horrible evil ugly stupid cruel miserable harm failure ruin",
	},
	{
		"huge strong intense powerful loud rapid abundant vigorous expand raise boost enormous",
		"tiny weak faint feeble quiet sluggish scarce mild shrink lessen diminish slight",
	},
}

// alikeOpposites is the least cosine of two incompatible words whose difference is more their opposition than their topics.
const alikeOpposites = 0.4

// findPolarity places each word on axes along which opposites differ: from stems to their forms in "un-",
// between the poles, and the principal directions of the differences between incompatible words.
func (t *text) findPolarity(ctx context.Context, vectors *space.Space) error {
	units := make([][]float32, len(t.Words))
	for id := range units {
		units[id] = vectors.Unit(vectors.Vector(t.vectorOf[id]))
	}
	size := len(units[0])
	axes := make([][]float32, relation.Axes)
	for i := range axes {
		axes[i] = make([]float32, size)
	}
	for i, ends := range poles {
		for end, words := range ends {
			for word := range strings.FieldsSeq(words) {
				if id, ok := t.Find(word); ok {
					linalg.AddScaled(axes[1+i], float32(1-2*end), units[id])
				}
			}
		}
	}
	differences, columns := linalg.Sparse{Cols: size}, make([]uint32, size)
	for i := range columns {
		columns[i] = uint32(i)
	}
	subtract := func(a, b relation.ID) []float32 {
		difference := append([]float32(nil), units[a]...)
		linalg.AddScaled(difference, -1, units[b])
		differences.Rows = append(differences.Rows, linalg.SparseRow{Index: columns, Values: difference})
		return difference
	}
	for word := range relation.ID(len(t.Words)) {
		if negated, ok := t.Find("un" + t.Lemma(word)); ok {
			linalg.AddScaled(axes[0], 1, subtract(word, negated))
		}
		for _, rarer := range t.Rarer[t.Starts[word]:t.Starts[word+1]] {
			if t.Cosine(word, rarer) > alikeOpposites && t.Incompatibility(word, rarer).Incompatible() {
				subtract(word, rarer)
			}
		}
	}
	if principal := axes[1+len(poles):]; len(differences.Rows) > 0 {
		svd, err := linalg.TruncatedSVD(ctx, differences, len(principal), 0, nil)
		if err != nil {
			return err
		}
		for i, axis := range principal {
			for j := range axis {
				axis[j] = svd.V.Row(j)[i]
			}
		}
	}
	for i, axis := range axes {
		length := math.Sqrt(float64(linalg.Dot(axis, axis)))
		for id := 0; length > 0 && id < len(units); id++ {
			t.Words[id].Polarity[i] = int8(math.Round(40 * float64(linalg.Dot(axis, units[id])) / length))
		}
	}
	return nil
}
