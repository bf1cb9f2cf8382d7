package swap

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/model/evidence"
)

//go:embed sure.txt
var sureList string

// From a swap's confidence to its reliability, in log odds.
const (
	reliabilitySlope = 0.6
	sureLift         = 1.2
	barredLift       = -3.5
	unsureLift       = -1.5
)

// likelyRestyling is the confidence from which a swap toward the wished style is taken at its word.
const likelyRestyling = 0.7

// Reliability is the probability that a writer would let the swap stand. Confidence asks
// less, that the word could be used there, which is too little where several changes must all be right.
func (s *Swap) Reliability() float64 {
	lift := unsureLift
	switch {
	case s.settled:
		return s.Confidence
	case s.sure:
		lift = sureLift
	case s.Mends() && s.Confidence >= likelyRestyling:
		return s.Confidence // the writer has asked for another register
	case s.barred && !s.helps():
		lift = barredLift
	}
	return evidence.Logistic(reliabilitySlope*evidence.LogOdds(s.Confidence) + lift)
}

// sureSwaps lists, between commas, the replacements that sure.txt gives the target where it stands, and those that it bars there.
func (t *target) sureSwaps() (sure, barred string) {
	for line := range strings.Lines(sureWords()[t.POS][t.Lemma]) {
		line, exceptions, _ := strings.Cut(line, " unless ")
		words, needed, _ := strings.Cut(line, " if ")
		words, never := strings.CutSuffix(strings.TrimSpace(words), " never")
		words, only := strings.CutSuffix(words, " only")
		switch holds := needed == "" || t.standsInAny(needed); {
		case never || only && !holds || exceptions != "" && t.standsInAny(exceptions):
			barred += words + ","
		case holds:
			sure += words + ","
		}
	}
	return sure, barred
}

// widerSearch is how many targets are tried in a sentence that has no sure one.
const widerSearch = 5

// promising keeps, in each sentence, the targets with sure swaps, and the likeliest others up to enough.
func promising(targets []target, enough int) (kept []target) {
	for len(targets) > 0 {
		n := 1
		for n < len(targets) && targets[n].sentence == targets[0].sentence {
			n++
		}
		var sure, safe, others []target
		for _, t := range targets[:n] {
			listed := strings.TrimSpace(vettedWords()[t.POS][t.Lemma])
			switch swaps, _ := t.sureSwaps(); {
			case swaps != "":
				sure = append(sure, t)
			case listed != "" && listed[0] != '|':
				safe = append(safe, t)
			default:
				others = append(others, t)
			}
		}
		wanted := max(len(sure), enough)
		if len(sure) == 0 {
			wanted = max(wanted, widerSearch)
		}
		best := slices.Concat(sure, safe, others)[:min(n, wanted)]
		slices.SortFunc(best, func(a, b target) int { return a.From - b.From })
		kept, targets = append(kept, best...), targets[n:]
	}
	return kept
}

func (t *target) standsInAny(places string) bool {
	return slices.ContainsFunc(strings.Split(places, ","), t.standsIn)
}

// standsIn matches a place such as "=NNS the _ of".
func (t *target) standsIn(place string) bool {
	parts := strings.Fields(place)
	if tag, own := strings.CutPrefix(parts[0], "="); own {
		if parts = parts[1:]; tag != t.XPOS {
			return false
		}
	}
	at := slices.Index(parts, "_")
	for i, part := range parts {
		if token := t.Token(i - at); i != at && part != t.Word(i-at) && part != token.UPOS && part != token.XPOS {
			return false
		}
	}
	return true
}
