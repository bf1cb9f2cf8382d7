// Package style holds what a word conveys besides its meaning, and what a user wishes it to convey.
package style

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Scale is one of the stylistic scales of Hovy (1988).
type Scale uint8

// The scales. Trendiness runs from archaic to trendy.
const (
	Formality Scale = iota
	Euphemism
	Slant
	Trendiness
	Floridity
	Abstractness
	Force
	Scales // how many there are
)

var scaleNames = [Scales]string{"formality", "euphemism", "slant", "trendiness", "floridity", "abstractness", "force"}

func (s Scale) String() string { return scaleNames[s] }

// Range returns the ends of the scale. A plain word is at 0.
func (s Scale) Range() (low, high float64) {
	if s == Euphemism || s == Force {
		return 0, 3
	}
	return -3, 3
}

// The names of the wishes that take a word, not a number.
const (
	Dialect   = "dialect"   // us or gb
	Genre     = "genre"     // one of Genres
	Offensive = "offensive" // allow or avoid
	Imply     = "imply"     // a notion that the word should convey
	Avoid     = "avoid"     // a notion that it should not
	Attitude  = "attitude"  // pejorative, neutral or favourable
)

// MaxWishes is the most wishes in one request.
const MaxWishes = 64

// Wish is one preference about the words to be chosen.
type Wish struct {
	Name   string  // a Scale's, or one of those that take a word
	Value  float64 // the place wished for on a scale
	Text   string  // the word, in lower case; empty for a scale
	Weight float64 // its importance beside other wishes; 1 unless given
}

// Wishes may conflict: a chooser meets the weightiest that it can.
type Wishes []Wish

// On returns the last wish for a scale.
func (ws Wishes) On(scale Scale) (Wish, bool) { return ws.Named(scale.String()) }

// Named returns the last wish with a name.
func (ws Wishes) Named(name string) (Wish, bool) {
	for _, wish := range slices.Backward(ws) {
		if wish.Name == name {
			return wish, true
		}
	}
	return Wish{}, false
}

// ParseWishes reads a list such as "formality=2, dialect=gb, imply=blame*0.5", in which *W is a weight.
func ParseWishes(list string) (Wishes, error) {
	var wishes Wishes
	for item := range strings.FieldsFuncSeq(strings.ToLower(list), func(r rune) bool { return r == ',' || r == ';' }) {
		if item = strings.TrimSpace(item); item == "" {
			continue
		}
		if len(wishes) == MaxWishes {
			return nil, fmt.Errorf("a style may have at most %d wishes", MaxWishes)
		}
		wish, err := parseWish(item)
		if err != nil {
			return nil, fmt.Errorf("style %q: %w", item, err)
		}
		wishes = append(wishes, wish)
	}
	return wishes, nil
}

func parseWish(item string) (wish Wish, err error) {
	name, value, _ := strings.Cut(item, "=")
	value, weight, weighted := strings.Cut(value, "*")
	wish.Name, value, wish.Weight = strings.TrimSpace(name), strings.TrimSpace(value), 1
	if weighted {
		if wish.Weight, err = number(weight, 0, 100); err != nil {
			return wish, fmt.Errorf("the weight %w", err)
		}
	}
	if wish.Name == "archaic" { // the other end of trendiness
		wish.Value, err = number(value, -3, 3)
		wish.Name, wish.Value = Trendiness.String(), -wish.Value
		return wish, err
	}
	if wish.Name == "trendy" {
		wish.Name = Trendiness.String()
	}
	if scale := slices.Index(scaleNames[:], wish.Name); scale >= 0 {
		low, high := Scale(scale).Range()
		wish.Value, err = number(value, low, high)
		return wish, err
	}
	wish.Text, err = word(wish.Name, value)
	return wish, err
}

func number(text string, low, high float64) (float64, error) {
	n, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || !(low <= n && n <= high) {
		return 0, fmt.Errorf("must be a number from %v to %v", low, high)
	}
	return n, nil
}

// word checks the value of a wish that is not a scale, and returns its usual spelling.
func word(name, value string) (string, error) {
	var choices []string
	switch name {
	case Dialect:
		choices = []string{"us", "gb"}
		value = strings.NewReplacer("en-", "", "uk", "gb", "british", "gb", "american", "us").Replace(value)
	case Offensive:
		choices = []string{"allow", "avoid"}
	case Attitude:
		choices = attitudes[:]
		value = strings.Replace(value, "favor", "favour", 1)
	case Genre:
		choices = genres[:]
		value = strings.NewReplacer("scientific", "academic", "literary", "fiction", "news", "journalism").Replace(value)
	case Imply, Avoid:
		if value == "" {
			return "", fmt.Errorf("give a word after %s=", name)
		}
		return value, nil
	default:
		names := slices.Concat(scaleNames[:], []string{"archaic", Dialect, Genre, Offensive, Attitude, Imply, Avoid})
		return "", fmt.Errorf("give NAME=VALUE, where NAME is one of %s", strings.Join(names, ", "))
	}
	if !slices.Contains(choices, value) {
		return "", fmt.Errorf("must be one of %s", strings.Join(choices, ", "))
	}
	return value, nil
}
