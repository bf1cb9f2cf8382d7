package lexicon

import "github.com/motjuste/motjuste/ontology"

// Style is what an overlay says of the style of a sense. What it leaves unsaid is empty.
type Style struct {
	// Scales holds formality, euphemism, slant, trendiness, floridity, abstractness and force, by name.
	Scales    map[string]float64 `json:",omitempty"`
	Dialect   string             `json:",omitempty"` // "us", "gb", or "any" for a word at home in both
	Genre     string             `json:",omitempty"`
	Offensive *float64           `json:",omitempty"` // from 0 to 1
}

// Placement is what an overlay says of a concept's place in the taxonomy. What it leaves unsaid is nil.
type Placement struct {
	BasicLevel *bool
	KindOf     []ontology.ID // the concepts above it of which it is a kind; empty but not nil for none
}

// Cluster is a set of near-synonyms that an overlay spells out, in the three
// tiers of Edmonds and Hirst (2002). Its core is the conceptual tier, and each
// member's Nuance holds the other two.
type Cluster struct {
	Core    ontology.ID // the meaning that all members share
	Members []Sense     // commonest first
}

// Nuance is how a sense differs from the rest of its cluster.
type Nuance struct {
	Core         ontology.ID
	Distinctions []Distinction `json:",omitempty"`
	Style        Style         `json:",omitzero"`

	Collocates []string `json:",omitempty"` // lemmas that it is at home beside
	Shuns      []string `json:",omitempty"` // lemmas that it does not combine with
	// Selects gives, for a Role, the concepts of which its filler must be one.
	Selects map[Role][]ontology.ID `json:",omitempty"`
	Frames  Frames                 `json:",omitempty"` // the only ones that it takes, or 0 if unsaid
}

// Role is a noun's relation to the word that selects it.
type Role string

// The roles, named as overlays know them.
const (
	Subject  Role = "subject"
	Object   Role = "object"
	Modified Role = "modifies"
)

// Manner is the way in which a word conveys something, named as overlays know it.
type Manner string

// The manners. The first four convey a peripheral concept, ever less directly.
const (
	Emphasizes Manner = "emphasizes"
	Denotes    Manner = "denotes"
	Implies    Manner = "implies"
	Suggests   Manner = "suggests"
	Degree     Manner = "degree"   // a place on a dimension, such as size
	Attitude   Manner = "attitude" // toward a participant
	Emotion    Manner = "emotion"  // the speaker's own
)

// Distinction is one thing that a word conveys beyond the core of its cluster.
type Distinction struct {
	Manner Manner
	// What is the peripheral concept, the dimension or the emotion, or else
	// the participant at whom an attitude is aimed, if one is named.
	What      string  `json:",omitempty"`
	Frequency float64 // the share of uses that convey it: 0 is never, 1 always
	Strength  float64 // from 0 to 1
	// Low and High bound a degree, from -3 to 3. For an attitude both are -1
	// (pejorative), 0 (neutral) or 1 (favourable).
	Low, High float64 `json:",omitempty"`
}

// Grade is a word for a value of Distinction.
type Grade struct {
	Word  string
	Value float64
}

// The words in which frequencies, strengths and attitudes are written. The
// first of each holds where no word is given.
var (
	Frequencies = [...]Grade{{"always", 1}, {"usually", 0.8}, {"often", 0.6}, {"sometimes", 0.4}, {"seldom", 0.2}, {"never", 0}}
	Strengths   = [...]Grade{{"moderately", 0.75}, {"weakly", 0.5}, {"strongly", 1}}
	Attitudes   = [...]Grade{{"neutral", 0}, {"pejorative", -1}, {"favourable", 1}, {"favorable", 1}}
)

// Style returns what a [[word]] says of a sense's style, or nil. It outranks the style in its Nuance.
func (l *Lexicon) Style(s Sense) *Style { return l.styles.find(uint32(s)) }

// Placement returns what a [[concept]] says of the taxonomy, or nil.
func (l *Lexicon) Placement(concept ontology.ID) *Placement {
	return l.placements.find(uint32(concept))
}

// Nuance returns what a [[cluster]] says of a sense, or nil if it is in none.
func (l *Lexicon) Nuance(s Sense) *Nuance { return l.nuances.find(uint32(s)) }

// Cluster returns the [[cluster]] with that core, or nil.
func (l *Lexicon) Cluster(core ontology.ID) *Cluster { return l.clusters.find(uint32(core)) }
