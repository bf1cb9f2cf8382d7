package style

import (
	"math"
	"slices"

	"github.com/motjuste/motjuste/lexicon"
)

// Log odds, at a weight of 1.
const (
	perUnit     = 1.5 // for each unit that a word is nearer to the wish than a plain word is
	perGenre    = 1.5
	perOffence  = 8
	attitudeEnd = 2 // the slant of a pejorative or favourable word
)

// Fit is the log odds by which wishes favour a sense over a plain word: the sum of Profile.Fit over them.
func (m *Model) Fit(s lexicon.Sense, wishes Wishes) (fit float64) {
	if len(wishes) == 0 {
		return 0
	}
	p := m.Of(s)
	for _, wish := range wishes {
		fit += p.Fit(wish)
	}
	return fit
}

// Fit is the log odds by which one wish, with its weight, favours this style over that of a plain word.
// It is 0 for the wishes that a profile does not speak to: Dialect, Imply and Avoid.
func (p *Profile) Fit(wish Wish) float64 {
	switch wish.Name {
	case Genre:
		switch p.Genre.Name {
		case General:
			return 0
		case wish.Text:
			return wish.Weight * perGenre * p.Genre.Confidence
		}
		return -wish.Weight * perGenre * p.Genre.Confidence * distance(wish.Text, p.Genre.Name)
	case Offensive:
		if wish.Text == "avoid" {
			return -wish.Weight * perOffence * p.Offensiveness.Value
		}
	case Attitude:
		side := slices.Index(attitudes[:], wish.Text) - 1
		return wish.Weight * p.Scales[Slant].nearness(float64(side*attitudeEnd))
	}
	if scale := slices.Index(scaleNames[:], wish.Name); scale >= 0 {
		return wish.Weight * p.Scales[scale].nearness(wish.Value)
	}
	return 0
}

var attitudes = [...]string{"pejorative", "neutral", "favourable"}

// nearness counts a doubtful value for half, not for nothing: induction has already drawn it towards 0.
func (v Value) nearness(wished float64) float64 {
	return perUnit * (1 + v.Confidence) / 2 * (math.Abs(wished) - math.Abs(wished-v.Value))
}

// distance is 1 between genres, but 0 between two of the expository ones, which share their words.
func distance(a, b string) float64 {
	if expository := genres[slices.Index(genres[:], "reference"):]; slices.Contains(expository, a) && slices.Contains(expository, b) {
		return 0
	}
	return 1
}
