package style

import "slices"

// Source says where a value comes from.
type Source uint8

// The sources, from the least to the most trusted.
const (
	Assumed   Source = iota // nothing is known, so the word is taken to be plain
	Inherited               // from synonyms or hypernyms, for a word that the model lacks
	Induced                 // predicted from glosses, registers, the word space and spelling
	Labelled                // a usage label in the lexicon
	Seeded                  // one of the model-labelled training words
	Rated                   // people's rating in a word list
	Written                 // a cluster or an overlay
)

func (s Source) String() string {
	return [...]string{"assumed", "inherited", "induced", "label", "model-labelled", "rated", "written"}[s]
}

// MarshalText gives the name, for JSON.
func (s Source) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// Value is a place on a scale.
type Value struct {
	Value      float64 `json:"value"`
	Source     Source  `json:"source"`
	Confidence float64 `json:"confidence"` // from 0 to 1
}

// Home is the genre in which a sense is at home.
type Home struct {
	Name       string  `json:"name"` // one of Genres
	Source     Source  `json:"source"`
	Confidence float64 `json:"confidence"`
}

// Profile is the style of one sense.
type Profile struct {
	Scales        [Scales]Value
	Offensiveness Value // from 0 to 1
	Genre         Home
}

// OffensiveFrom is the least offensiveness of a sense that is kept from users who did not ask for it.
const OffensiveFrom = 0.5

// Offensive reports whether the sense is a slur, an obscenity or a term of abuse.
func (p Profile) Offensive() bool { return p.Offensiveness.Value >= OffensiveFrom }

// General is the genre of a word that is at home anywhere.
const General = "general"

var genres = [...]string{General, "conversation", "fiction", "journalism", "reference", "academic", "technical", "legal", "medical"}

// Genres lists the names of the genres.
func Genres() []string { return slices.Clone(genres[:]) }

// column numbers the graded values of a profile: the scales, and then offensiveness.
func (p *Profile) column(c int) *Value {
	if c == int(Scales) {
		return &p.Offensiveness
	}
	return &p.Scales[c]
}

const columns = int(Scales) + 1
