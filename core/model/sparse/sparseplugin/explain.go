package sparseplugin

import (
	"fmt"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/sdk"
)

const shown = 10 // shared features, and unknown words

// explain lists the shared features with what each adds to the score, most first.
func (c *comparer) explain(a, b *reading, score float64) *sdk.Explanation {
	e := &sdk.Explanation{Feature: "no score: one side has no word that the model knows"}
	if !a.vector.IsZero() && !b.vector.IsZero() {
		parts := c.model.Shared(a.vector, b.vector)
		e.Value = score
		e.Feature = fmt.Sprintf("%s similarity from shared %s (%d, of %d and %d)", c.model.Measure, c.model.Features, len(parts), a.vector.Len(), b.vector.Len())
		for i, part := range parts {
			switch {
			case i < shown:
				e.Children = append(e.Children, sdk.Explanation{Feature: c.model.Feature(part.Feature)})
			case i == shown:
				e.Children = append(e.Children, sdk.Explanation{Feature: fmt.Sprintf("%d more", len(parts)-shown)})
			}
			e.Children[min(i, shown)].Value += part.Share
		}
	}
	if unknown := slices.Compact(slices.Sorted(slices.Values(slices.Concat(a.unknown, b.unknown)))); len(unknown) > 0 {
		list := strings.Join(unknown[:min(len(unknown), shown)], ", ")
		if len(unknown) > shown {
			list += fmt.Sprintf(" and %d more", len(unknown)-shown)
		}
		e.Children = append(e.Children, sdk.Explanation{Feature: "unknown and left out: " + list})
	}
	return e
}
