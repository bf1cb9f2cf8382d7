package overlay

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/lexicon"
)

var manners = [...]lexicon.Manner{
	lexicon.Emphasizes, lexicon.Denotes, lexicon.Implies, lexicon.Suggests, lexicon.Degree, lexicon.Attitude, lexicon.Emotion,
}

func editDistinctions(nuance *lexicon.Nuance, t value) {
	for _, manner := range manners {
		v, ok := t.get(string(manner))
		if !ok {
			continue
		}
		nuance.Distinctions = slices.DeleteFunc(nuance.Distinctions, func(d lexicon.Distinction) bool { return d.Manner == manner })
		if manner == lexicon.Degree {
			for _, dimension := range v.fields() {
				nuance.Distinctions = append(nuance.Distinctions, degree(dimension))
			}
			continue
		}
		for _, item := range v.items() {
			nuance.Distinctions = append(nuance.Distinctions, distinction(manner, item))
		}
	}
}

// degree reads a point, or the two ends of a fuzzy range.
func degree(v value) lexicon.Distinction {
	d := lexicon.Distinction{Manner: lexicon.Degree, What: lexicon.Fold(v.name), Frequency: 1, Strength: 1}
	ends := v.items()
	if len(ends) == 1 || len(ends) == 2 {
		d.Low, d.High = ends[0].real(-3, 3), ends[len(ends)-1].real(-3, 3)
	}
	if len(ends) == 0 || len(ends) > 2 || d.Low > d.High {
		v.failf("%s must be a number from -3 to 3, or a range such as [-1, 2]", v.name)
	}
	return d
}

// distinction reads "[FREQUENCY] [STRENGTH] WHAT", where an attitude's WHAT is "ATTITUDE [toward PARTICIPANT]".
func distinction(manner lexicon.Manner, v value) lexicon.Distinction {
	words := strings.Fields(lexicon.Fold(v.text()))
	take := func(grades []lexicon.Grade) (float64, bool) {
		for _, grade := range grades {
			if len(words) > 0 && words[0] == grade.Word {
				words = words[1:]
				return grade.Value, true
			}
		}
		return grades[0].Value, false
	}
	d := lexicon.Distinction{Manner: manner}
	d.Frequency, _ = take(lexicon.Frequencies[:])
	d.Strength, _ = take(lexicon.Strengths[:])
	if manner == lexicon.Attitude {
		var named bool
		d.Low, named = take(lexicon.Attitudes[:])
		d.High = d.Low
		if len(words) > 1 && (words[0] == "toward" || words[0] == "towards") {
			d.What, words = strings.Join(words[1:], " "), nil
		}
		if !named || len(words) > 0 {
			v.failf(`cannot read the attitude %q; write favourable, neutral or pejorative, as in "often strongly pejorative toward the actor"`, v.text())
		}
		return d
	}
	if _, misplaced := take(lexicon.Frequencies[:]); misplaced || len(words) == 0 {
		v.failf(`cannot read %q; write how often, how strongly, then what, as in %s = "often strongly blame"`, v.text(), manner)
	}
	d.What = strings.Join(words, " ")
	return d
}
