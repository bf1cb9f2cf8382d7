package phrase

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
)

const (
	ppdbSeparator = " ||| "
	topRating     = 5   // PPDB 2.0 predicts a rating from 1 to this
	oneWayShare   = 0.6 // of a score, where the paraphrase says less than the phrase
)

// parsePPDB reads "[LHS] ||| phrase ||| paraphrase ||| features ||| alignment", to which version 2.0 adds
// "||| entailment". PPDB gives each direction a line. One that is of no use here gives a rule that scores 0.
func parsePPDB(line string) (Rule, error) {
	fields := strings.Split(line, ppdbSeparator)
	if len(fields) < 4 {
		return Rule{}, errors.New("a PPDB line has a label, two phrases and features, with ||| between them; is the file cut short?")
	}
	score, err := ppdbScore(fields[3])
	if err != nil {
		return Rule{}, err
	}
	if len(fields) > 5 {
		switch strings.TrimSpace(fields[5]) {
		case "Equivalence":
		case "ForwardEntailment":
			score *= oneWayShare
		default:
			return Rule{}, nil
		}
	}
	r := Rule{From: ppdbSide(fields[1]), To: ppdbSide(fields[2]), Score: math.Round(score*1000) / 1000, Method: "ppdb"}
	switch label := strings.Trim(fields[0], "[] "); {
	case label == "ADVP":
		r.Constraints = "role=advmod|obl"
	case !strings.Contains(r.From, " ") && isTag(label) && label != "X" && (!strings.HasSuffix(label, "P") || label == "VBP" || label == "NNP"):
		r.Constraints = "head=" + label
	}
	if r.From == r.To || r.Check() != nil {
		return Rule{}, nil //nolint:nilerr // a side of slots alone is good PPDB, and no rule here
	}
	return r, nil
}

// ppdbScore is the predicted rating scaled to 1 or, in version 1.0, the geometric
// mean of the similarity of contexts and the paraphrase's probability.
func ppdbScore(features string) (float64, error) {
	if rating, ok := feature(features, "PPDB2.0Score="); ok {
		return min(max((rating-1)/(topRating-1), 0), 1), nil
	}
	cost, ok := feature(features, "p(e|f)=") // a negative logarithm
	if !ok {
		return 0, fmt.Errorf("the features %.40q have no number for PPDB2.0Score or p(e|f)", features)
	}
	score := math.Exp(-max(cost, 0))
	if similarity, ok := feature(features, "AGigaSim="); ok && similarity > 0 {
		score = math.Sqrt(score * min(similarity, 1))
	}
	return score, nil
}

func feature(features, name string) (float64, bool) {
	_, rest, _ := strings.Cut(features, name)
	number, _, _ := strings.Cut(rest, " ")
	value, err := strconv.ParseFloat(number, 64)
	return value, err == nil && !math.IsNaN(value)
}

// ppdbSide turns noun phrases such as [NP,1] into slots. It is empty if the side has a gap of another sort.
func ppdbSide(side string) string {
	words := strings.Fields(side)
	for i, word := range words {
		switch {
		case word == "[NP,1]":
			words[i] = "X"
		case word == "[NP,2]":
			words[i] = "Y"
		case word[0] == '[' || strings.HasSuffix(word, "rb-"): // -lrb- and -rrb- are brackets
			return ""
		default:
			words[i] = strings.Clone(text.Fold(word)) // or the rule would keep the whole line alive
		}
	}
	return strings.Join(words, " ")
}
