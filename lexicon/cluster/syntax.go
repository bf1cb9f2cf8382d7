package cluster

import (
	"fmt"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/lexicon"
)

// Frames returns those of a verb: as its cluster lists them, or else as the lexicon does.
func Frames(lex *lexicon.Lexicon, s lexicon.Sense) (frames lexicon.Frames, written bool) {
	if nuance := lex.Nuance(s); nuance != nil && nuance.Frames != 0 {
		return nuance.Frames, true
	}
	return lex.Frames(s), false
}

// Combinations lists a sense's selectional restrictions and collocations, as claims of a first word.
func Combinations(lex *lexicon.Lexicon, s lexicon.Sense) []Difference {
	var found []Difference
	claim := func(kind, format string, words []string) {
		if len(words) > 0 {
			found = append(found, Difference{Kind: kind, Claim: fmt.Sprintf(format, strings.Join(words, ", "))})
		}
	}
	for i, role := range [...]lexicon.Role{lexicon.Subject, lexicon.Object, lexicon.Modified} {
		concepts, _ := Selects(lex, s, role)
		var names []string
		for _, id := range concepts {
			if words := lex.Members(id); len(words) > 0 && !slices.Contains(names, lex.Lemma(words[0])) {
				names = append(names, lex.Lemma(words[0]))
			}
		}
		claim(Selection, [...]string{"takes as its subject only: %s", "takes as its object only: %s", "is said only of: %s"}[i], names)
	}
	if nuance := lex.Nuance(s); nuance != nil {
		claim(Collocation, "goes with: %s", nuance.Collocates)
		claim(Collocation, "does not go with: %s", nuance.Shuns)
	}
	return found
}

// CompareSyntax lists the differences in selection, collocation and subcategorisation.
func CompareSyntax(lex *lexicon.Lexicon, a, b lexicon.Sense) []Difference {
	var found []Difference
	for i, pair := range [...][2]lexicon.Sense{{a, b}, {b, a}} {
		theirs := Combinations(lex, pair[1])
		own := slices.DeleteFunc(Combinations(lex, pair[0]), func(d Difference) bool { return slices.Contains(theirs, d) })
		if texts := onlyFrames(lex, pair[0], pair[1]); len(texts) > 0 {
			own = append(own, Difference{Kind: Subcategorisation, Claim: "takes: " + strings.Join(texts, "; ")})
		}
		for _, d := range own {
			d.OfSecond = i == 1
			found = append(found, d)
		}
	}
	return found
}

// onlyFrames words the frames that one verb has and another lacks. Of those that no
// cluster lists, it keeps the ones with more than a plain object, which WordNet marks with more care.
func onlyFrames(lex *lexicon.Lexicon, s, other lexicon.Sense) []string {
	own, _ := Frames(lex, s)
	theirs, written := Frames(lex, other)
	if !written {
		theirs |= lexicon.FramesOf(1, 2, 4, 8, 9, 10, 11, 20, 21, 22, 27)
	}
	var texts []string
	for _, n := range (own &^ theirs).Numbers() {
		texts = append(texts, lexicon.FrameText(n))
	}
	return texts
}
