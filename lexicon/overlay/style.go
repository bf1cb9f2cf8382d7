package overlay

import (
	"slices"

	"github.com/motjuste/motjuste/lexicon"
)

// scales are Hovy's. Each runs from its least value up to 3.
var scales = [...]struct {
	name  string
	least float64
}{{"formality", -3}, {"euphemism", 0}, {"slant", -3}, {"trendiness", -3}, {"floridity", -3}, {"abstractness", -3}, {"force", 0}}

func styleKeys() []string {
	var keys []string
	for _, scale := range scales {
		keys = append(keys, scale.name)
	}
	return append(keys, "dialect", "genre", "offensive")
}

func setsStyle(t value) bool { return slices.ContainsFunc(styleKeys(), t.has) }

func editStyle(style *lexicon.Style, t value) {
	for _, scale := range scales {
		if v, ok := t.get(scale.name); ok {
			if style.Scales == nil {
				style.Scales = map[string]float64{}
			}
			style.Scales[scale.name] = v.real(scale.least, 3)
		}
	}
	if v, ok := t.get("dialect"); ok {
		dialects := []string{"us", "gb", "any"}
		style.Dialect = dialects[v.choice("dialect", dialects)]
	}
	if v, ok := t.get("genre"); ok {
		genres := []string{"general", "conversation", "fiction", "journalism", "reference", "academic", "technical", "legal", "medical"}
		style.Genre = genres[v.choice("genre", genres)]
	}
	if v, ok := t.get("offensive"); ok {
		style.Offensive = new(0.0)
		if yes, isBool := v.data.(bool); !isBool {
			*style.Offensive = v.real(0, 1)
		} else if yes {
			*style.Offensive = 1
		}
	}
}
