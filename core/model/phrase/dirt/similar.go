package dirt

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"strings"
)

// A profile is a path with the mutual information of each of its fillers.
type profile struct {
	path
	*usage
	features [2][]feature // of X and of Y, in the order of their words
	mass     [2]float64
	typical  map[string]float64 // the fillers of Y that tell most of the path, with their weights
	nearest  []match            // most similar first
}

// A feature is a filler of a slot or, in the index, a slot of a filler.
type feature struct {
	id          int
	information float64
}

// A match is how another path resembles a profile.
type match struct {
	other      int
	swapped    bool // its X is the profile's Y
	similarity float64
}

// A typical filler was seen twice, and is e times as likely in the slot as elsewhere.
const typicalCount, typicalInformation = 2, 1

// profilesOf weighs the fillers of the paths seen at least minCount times, and returns how many words there are.
// X and Y share their marginals, since every path is also read backwards.
func profilesOf(all map[path]*usage, minCount int) (profiles []profile, words int) {
	frequency, total := map[string]int{}, 0
	for p, u := range all {
		for _, fillers := range u.Fillers {
			for word, n := range fillers {
				frequency[word] += n
				total += n
			}
		}
		if u.Count >= minCount {
			profiles = append(profiles, profile{path: p, usage: u})
		}
	}
	slices.SortFunc(profiles, func(a, b profile) int {
		return cmp.Or(strings.Compare(a.words(), b.words()), cmp.Compare(a.Kind, b.Kind), strings.Compare(a.Verb, b.Verb),
			strings.Compare(a.Particle, b.Particle), strings.Compare(a.Preposition, b.Preposition))
	})
	ids := map[string]int{}
	for i := range profiles {
		p := &profiles[i]
		p.typical = map[string]float64{}
		for slot, fillers := range p.Fillers {
			filled := 0
			for _, n := range fillers {
				filled += n
			}
			for _, word := range slices.Sorted(maps.Keys(fillers)) {
				information := math.Log(float64(fillers[word]) * float64(total) / (float64(filled) * float64(frequency[word])))
				if information <= 0 {
					continue
				}
				if _, ok := ids[word]; !ok {
					ids[word] = len(ids)
				}
				p.features[slot] = append(p.features[slot], feature{ids[word], information})
				p.mass[slot] += information
				if slot == 1 && fillers[word] >= typicalCount && information >= typicalInformation {
					p.typical[word] = information * float64(fillers[word]) / float64(filled)
				}
			}
		}
	}
	return profiles, len(ids)
}

// findNearest gives each profile its best matches. An index by filler brings together only slots that share one.
func findNearest(ctx context.Context, profiles []profile, words int, opts Options) error {
	slotsOf := make([][]feature, words) // a slot's id is twice its path's, plus 1 for Y
	for i, p := range profiles {
		for slot, features := range p.features {
			for _, f := range features {
				slotsOf[f.id] = append(slotsOf[f.id], feature{2*i + slot, f.information})
			}
		}
	}
	type overlap struct {
		information float64
		fillers     int
	}
	overlaps := [2][]overlap{make([]overlap, 2*len(profiles)), make([]overlap, 2*len(profiles))}
	var matches []match
	for i := range profiles {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		p := &profiles[i]
		for slot, with := range overlaps {
			clear(with)
			for _, f := range p.features[slot] {
				for _, other := range slotsOf[f.id] {
					with[other.id].information += f.information + other.information
					with[other.id].fillers++
				}
			}
		}
		matches = matches[:0]
		for id, x := range overlaps[0] {
			y := overlaps[1][id^1]
			if id/2 != i && min(x.fillers, y.fillers) >= max(1, opts.MinShared) {
				mass := profiles[id/2].mass
				product := x.information / (p.mass[0] + mass[id%2]) * y.information / (p.mass[1] + mass[1-id%2])
				matches = append(matches, match{id / 2, id%2 == 1, math.Sqrt(product)})
			}
		}
		slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(b.similarity, a.similarity) })
		keep := opts.Neighbours
		if p.Kind == nominal || p.Kind == adjectival {
			keep *= 10 // "be the author of" is rare and "write" is common, which the measure holds against them
		}
		p.nearest = slices.Clone(matches[:min(len(matches), keep)])
	}
	return nil
}
