package motjuste_test

import (
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/testenv"
)

// The treebank's own tags say what is a name, a number or a negation, so the guards are not their own judge.
func TestTheDefaultParaphraserKeepsGoldNamesNumbersAndNegations(t *testing.T) {
	sentences, err := conllu.ReadFiles(t.Context(), nil, testenv.Data(t, "ud-ewt/en_ewt-ud-dev.conllu"))
	if err != nil {
		t.Fatal(err)
	}
	sources := make([]string, len(sentences))
	for i, sentence := range sentences {
		sources[i] = sentence.Meta("text")
	}
	out, err := open(t, "").Paraphrase(t.Context(), sources, core.Request{})
	if err != nil {
		t.Fatal(err)
	}
	candidates := 0
	for i, item := range out {
		for _, candidate := range texts(t, item.Results) {
			candidates++
			if changed := goldChanges(sentences[i], candidate); len(changed) > 0 {
				t.Errorf("%q → %q changes %q", sources[i], candidate, changed)
			}
		}
	}
	t.Logf("%d candidates for %d sentences", candidates, len(sources))
	if candidates < len(sources) {
		t.Error("too few candidates to judge by")
	}
}

// goldChanges lists the names and numbers that a candidate lacks, and "negation" if it has more or fewer.
func goldChanges(sentence conllu.Sentence, candidate string) (changed []string) {
	negators := []string{"not", "n't", "nt", "no", "never", "cannot", "nobody", "nothing", "none", "nowhere", "neither", "without"}
	source, negations := sentence.Meta("text"), 0
	wanted := map[string]int{}
	for _, row := range sentence.Rows {
		if !row.ID.IsWord() {
			continue
		}
		if row.UPOS == "PROPN" || row.UPOS == "NUM" {
			if wanted[row.Form]++; occurrences(candidate, row.Form) < min(wanted[row.Form], occurrences(source, row.Form)) {
				changed = append(changed, row.Form)
			}
		}
		if strings.Contains(row.Feats, "Polarity=Neg") || strings.Contains(row.Feats, "PronType=Neg") {
			negators = append(negators, text.Fold(row.Form))
		}
	}
	for step, side := range map[int]string{1: source, -1: candidate} {
		for _, token := range text.Split(side).Tokens() {
			if slices.Contains(negators, text.Fold(token.Text)) {
				negations += step
			}
		}
	}
	if negations != 0 {
		changed = append(changed, "negation")
	}
	return changed
}

// occurrences counts a word where it is no part of a longer one. It may have gained a capital by moving to the front.
func occurrences(in, word string) (count int) {
	for _, form := range slices.Compact([]string{word, strings.ToUpper(word[:1]) + word[1:]}) {
		parts := strings.Split(in, form)
		for i := 1; i < len(parts); i++ {
			before, _ := utf8.DecodeLastRuneInString(parts[i-1])
			after, _ := utf8.DecodeRuneInString(parts[i])
			if !unicode.IsLetter(before) && !unicode.IsLetter(after) || !unicode.IsLetter(rune(word[0])) {
				count++
			}
		}
	}
	return count
}
