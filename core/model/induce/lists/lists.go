// Package lists reads the word lists that teach and test a style model, and says which words must not teach it.
package lists

import (
	"context"
	_ "embed"
	"math"
	"strconv"
	"strings"

	"github.com/cespare/xxhash/v2"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/lexicon/style"
)

// Rating is people's rating of a word, in all its senses, brought onto one of the scales.
type Rating struct {
	Word  string
	Value float64
	Said  float64 // its count in film subtitles, in the one list that has it
}

// List is a tab-separated file of ratings in the catalogue.
type List struct {
	Set, File         string
	Scale             style.Scale
	word, value, said int // columns; said is 0 if there is none
	middle, factor    float64
}

// The lists of ratings.
var (
	Formality    = List{"pavlick-style", "filtered_formality_human_scores.txt", style.Formality, 1, 0, 0, 55, 0.04}
	Concreteness = List{"brysbaert-concreteness", "Concreteness_ratings_Brysbaert_et_al_BRM.txt", style.Abstractness, 0, 2, 7, 3, -1.5}
	Sentiment    = List{"vader", "vader_lexicon.txt", style.Slant, 0, 1, 0, 0, 0.8}
)

// Read returns the ratings, held out or not, and the file's path.
func (l List) Read(ctx context.Context, library data.Library) (ratings []Rating, path string, err error) {
	lines, path, err := read(ctx, library, l.Set, l.File)
	for _, line := range lines {
		cells := strings.Split(line, "\t")
		if len(cells) <= max(l.word, l.value, l.said) {
			continue
		}
		if value, err := strconv.ParseFloat(strings.TrimSpace(cells[l.value]), 64); err == nil { // else the header
			r := Rating{Word: strings.ToLower(strings.TrimSpace(cells[l.word])), Value: math.Max(-3, math.Min(3, (value-l.middle)*l.factor))}
			if l.said > 0 {
				r.Said, _ = strconv.ParseFloat(cells[l.said], 64)
			}
			ratings = append(ratings, r)
		}
	}
	return ratings, path, err
}

// read needs to check nothing: the library has verified the file's hash.
func read(ctx context.Context, library data.Library, set, file string) (lines []string, path string, err error) {
	if path, err = library.Path(ctx, set, file); err != nil {
		return nil, "", err
	}
	source, err := data.ReadSource(path)
	return source.Lines, path, err
}

// Pair is two words, or two sense keys, of which High stands higher on a scale.
type Pair struct{ Scale, Low, High string }

// formalityPairs is the catalogue's name for the set that ReadPairs reads.
const formalityPairs = "brooke-ctrw"

// ReadPairs returns the pairs of words from "Choose the Right Word", and the file's path.
func ReadPairs(ctx context.Context, library data.Library) (pairs []Pair, path string, err error) {
	lines, path, err := read(ctx, library, formalityPairs, "CTRWpairsfull.txt")
	for _, line := range lines {
		if low, high, ok := strings.Cut(strings.TrimSpace(line), "/"); ok {
			pairs = append(pairs, Pair{style.Formality.String(), low, high})
		}
	}
	return pairs, path, err
}

//go:embed checks.tsv
var checks string

// Checks returns the model-labelled pairs of senses, fifty for each scale.
func Checks() (pairs []Pair) {
	for line := range strings.Lines(checks) {
		if cells := strings.Fields(line); line[0] != '#' {
			pairs = append(pairs, Pair{cells[0], cells[1], cells[2]})
		}
	}
	return pairs
}

// Family names a word, or the word of a sense key, together with its inflections and nearest derivatives.
// Words are kept from training by family, since "abandons" would give away "abandon".
func Family(word string) string {
	word, _, _ = strings.Cut(strings.ToLower(word), "%")
	return text.Stem(strings.ReplaceAll(word, "_", " "))
}

// Families returns those of the words of some pairs.
func Families(pairs []Pair) map[string]bool {
	families := map[string]bool{}
	for _, pair := range pairs {
		families[Family(pair.Low)], families[Family(pair.High)] = true, true
	}
	return families
}

// HeldOut reports whether a family is in the tenth whose concreteness and sentiment train nothing.
func HeldOut(family string) bool { return xxhash.Sum64String(family)%10 == 0 }
