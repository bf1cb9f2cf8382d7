package cluster

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/dialect"
	"github.com/motjuste/motjuste/lexicon/style"
)

// The kinds of variation, beside those named after a style.Scale or a wish.
const (
	Dimension         = "dimension" // apart on a dimension: seep, drip
	Fuzzy             = "fuzzy"     // overlapping on one: woods, forest
	Emphasis          = "emphasis"
	Denotation        = "denotation"
	Emotive           = "emotive"
	Collocation       = "collocation"
	Selection         = "selection"
	Subcategorisation = "subcategorisation"
)

// Difference is something that is true of one of two words and not of the other.
type Difference struct {
	Kind     string
	OfSecond bool
	Claim    string  // what follows the word in a sentence: "is more formal"
	Size     float64 // about 1 for a difference that no reader would miss
}

// Brief is the claim without its figures.
func (d Difference) Brief() string {
	brief, _, _ := strings.Cut(d.Claim, " (")
	return brief
}

// Compare lists the differences in meaning, attitude and style, greatest first.
// Whatever is a matter of more or less is claimed of the first word.
func (j *Judge) Compare(a, b *Portrait) []Difference {
	found := slices.Concat(j.peculiar(a, b, false), j.peculiar(b, a, true), attitudes(a, b), styles(a, b))
	slices.SortStableFunc(found, func(x, y Difference) int { return cmp.Compare(y.Size, x.Size) })
	return found
}

// peculiar lists what one word conveys and the other does not.
func (j *Judge) peculiar(own, other *Portrait, second bool) []Difference {
	const (
		shared   = 0.4 // of a distinction, if the other word conveys this much of it
		ofNotion = 0.6 // a peripheral concept weighs less than a whole change of attitude
	)
	var found []Difference
	for _, d := range own.Distinctions {
		kind := Denotation
		switch d.Manner {
		case lexicon.Attitude:
			continue
		case lexicon.Emphasizes:
			kind = Emphasis
		case lexicon.Emotion:
			kind = Emotive
		case lexicon.Degree:
			kind = Dimension
			if theirs, ok := other.find(lexicon.Degree, d.What); ok {
				if !second && d.Low+d.High != theirs.Low+theirs.High {
					found = append(found, degrees(d, theirs))
				}
				continue
			}
			if band(d) == 1 {
				continue
			}
		}
		if theirs, _ := j.strongest(other.Distinctions, d.What); theirs/salience(d) < shared {
			found = append(found, Difference{kind, second, Claim(d), ofNotion * math.Abs(salience(d))})
		}
	}
	return found
}

func degrees(a, b lexicon.Distinction) Difference {
	gap, kind := salience(a)-salience(b), Dimension
	if a.Low <= b.High && b.Low <= a.High {
		kind = Fuzzy
	}
	claim := fmt.Sprintf("has %s %s (%s, against %s)", either(gap > 0, "more", "less"), a.What, span(a), span(b))
	return Difference{kind, false, claim, math.Abs(gap)}
}

func either(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}

func attitudes(a, b *Portrait) []Difference {
	const noticed = 0.2
	gap := math.Abs(a.Attitude - b.Attitude)
	weight := 2.5
	if a.Attitude*b.Attitude > 0 { // a change of degree matters less than a change of side
		weight /= 2
	}
	var found []Difference
	for i, p := range [...]*Portrait{a, b} {
		if d, ok := p.find(lexicon.Attitude, ""); ok && gap >= noticed && d.Low != 0 {
			found = append(found, Difference{style.Attitude, i == 1, Claim(d), weight * gap})
		}
	}
	if len(found) == 2 { // two claims, but one gap
		found[0].Size, found[1].Size = found[0].Size/2, found[1].Size/2
	}
	return found
}

// comparatives word the two directions of each scale, and weigh one unit of it.
var comparatives = [style.Scales]struct {
	less, more string
	weight     float64
}{
	style.Formality:    {"less formal", "more formal", 0.5},
	style.Euphemism:    {"blunter", "more euphemistic", 0.35},
	style.Slant:        {"more negative", "more positive", 0.3},
	style.Trendiness:   {"more dated", "more current", 0.35},
	style.Floridity:    {"plainer", "more florid", 0.3},
	style.Abstractness: {"more concrete", "more abstract", 0.15},
	style.Force:        {"milder", "more forceful", 0.3},
}

func styles(a, b *Portrait) []Difference {
	var found []Difference
	_, first := a.find(lexicon.Attitude, "")
	_, second := b.find(lexicon.Attitude, "")
	stated := first || second // an attitude says more than a slant can
	for scale, words := range comparatives {
		x, y := a.Style.Scales[scale], b.Style.Scales[scale]
		// A doubtful value needs a wider gap to be worth a claim.
		confidence := (x.Confidence + y.Confidence) / 2
		gap, noticed := x.Value-y.Value, 1.5-1.15*confidence
		if math.Abs(gap) >= noticed && (style.Scale(scale) != style.Slant || !stated) {
			claim := fmt.Sprintf("is %s (%.1f, against %.1f)", either(gap > 0, words.more, words.less), x.Value, y.Value)
			found = append(found, Difference{style.Scale(scale).String(), false, claim, words.weight * math.Abs(gap) * (0.25 + 0.75*confidence)})
		}
	}
	if a.Style.Offensive() != b.Style.Offensive() {
		found = append(found, Difference{style.Offensive, b.Style.Offensive(), "is offensive", 2})
	}
	for i, p := range [...]*Portrait{a, b} {
		if p.Dialect != dialect.Any && a.Dialect != b.Dialect {
			found = append(found, Difference{style.Dialect, i == 1, "is " + p.Dialect.Name(), 0.5})
		}
		if genre := p.Style.Genre; a.Style.Genre.Name != b.Style.Genre.Name && genre.Name != style.General && genre.Confidence > 0.5 {
			found = append(found, Difference{style.Genre, i == 1, "belongs to the genre " + genre.Name, 0.3 * genre.Confidence})
		}
	}
	return found
}
