package substitution

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/options"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
)

// response is a substitute with the number of annotators who gave it.
type response struct {
	word  string
	count int
}

// parseResponses reads "clever 3;well read 1;smart". It leaves a stray space at the end of a word, as the official programs do.
func parseResponses(list string) (all []response) {
	for entry := range strings.SplitSeq(list, ";") {
		r := response{strings.TrimSpace(entry), 1}
		if space := strings.LastIndexByte(r.word, ' '); space > 0 {
			if count, err := strconv.ParseUint(r.word[space+1:], 10, 16); err == nil {
				r = response{r.word[:space], int(count)}
			}
		}
		if r.word != "" && r.count > 0 {
			all = append(all, r)
		}
	}
	return all
}

func isPhrase(word string) bool { return strings.ContainsAny(word, " -") }

// spelling is what is left of a word when case, hyphens and apostrophes do not count.
func spelling(word string) string {
	return strings.ReplaceAll(strings.ReplaceAll(lexicon.Fold(word), "-", " "), "'", "")
}

// responses are what annotators wrote for one target.
type responses struct {
	lemma      func(string) string
	candidates []string           // sorted
	written    []response         // those that count, except in GAP
	counts     map[string]float64 // the same, by spelling
	ranked     map[string]float64 // the weights of GAP, by spelling
}

// respond sets a target's gold from all of its responses and from those that count outside GAP.
func (t *target) respond(lemma func(string) string, all, counted []response) {
	r := &responses{lemma, t.candidates, counted, map[string]float64{}, map[string]float64{}}
	for _, given := range counted {
		r.counts[spelling(given.word)] += float64(given.count)
	}
	for _, given := range all {
		if !isPhrase(given.word) {
			r.ranked[spelling(given.word)] += float64(given.count)
		}
	}
	t.gold = r
}

// lemmatiser returns a function that gives the lemma of an inflected word, and leaves any other as it is.
func (t *target) lemmatiser(inflector *inflect.Inflector) func(string) string {
	pos, given := t.partOfSpeech()
	if !given {
		return inflector.Base
	}
	return func(word string) string {
		if lemmas := inflector.Lemmas(word, pos); len(lemmas) > 0 && !slices.Contains(lemmas, word) {
			return lemmas[0]
		}
		return word
	}
}

// prepare lists the spellings of a system's answers, each once.
func (r *responses) prepare(answers []eval.Answer) (list []string) {
	seen := map[string]bool{"": true}
	for _, answer := range answers {
		word := options.Tidy(answer.Text)
		if _, offered := slices.BinarySearch(r.candidates, word); !offered && r.counts[spelling(word)] == 0 {
			word = r.lemma(word)
		}
		if word = spelling(word); !seen[word] {
			seen[word], list = true, append(list, word)
		}
	}
	return list
}

func (r *responses) fields() data.Fields {
	entries := make([]string, len(r.written))
	for i, given := range r.written {
		entries[i] = strings.TrimSpace(given.word) + " " + strconv.Itoa(given.count)
	}
	return data.Fields{{Name: "substitutes", Value: entries}}
}

func (*responses) columns() []string {
	return []string{"scored", "first_hit", "best", "oot", "has_mode", "best_mode", "oot_mode", "ranked", "gap", "given", "ranks", "gold"}
}

func (r *responses) row(output eval.Output, cut int) []float64 {
	list := first(first(r.prepare(output.Answers), cut), top)
	var total, most float64
	var modes []string
	for _, word := range slices.Sorted(maps.Keys(r.counts)) {
		count := r.counts[word]
		if total += count; count > most {
			most, modes = count, nil
		}
		if count == most {
			modes = append(modes, word)
		}
	}
	if total == 0 {
		list = nil
	}
	credit := func(k int) (sum float64) {
		for _, word := range first(list, k) {
			sum += r.counts[word]
		}
		return orZero(sum, total)
	}
	hasMode := len(modes) == 1
	mode := func(k int) float64 { return eval.Flag(hasMode && slices.Contains(first(list, k), modes[0])) }
	ranks := hits(list, r.counts, 1)
	return []float64{
		eval.Flag(total > 0), ranks.within(1), credit(1), credit(top), eval.Flag(hasMode), mode(1), mode(top),
		eval.Flag(len(r.ranked) > 0), gap(slices.DeleteFunc(r.prepare(output.Ranking), isPhrase), r.ranked),
		float64(len(list)), float64(ranks), float64(len(r.counts)),
	}
}

func measureResponses(table eval.Table) eval.Measure {
	measure := kit.Quotients(table,
		kit.Quotient{Metric: eval.Metric{Name: "p_at_1"}, Part: "first_hit", Whole: "scored"},
		kit.Quotient{Metric: eval.Metric{Name: "best"}, Part: "best", Whole: "scored"},
		kit.Quotient{Metric: eval.Metric{Name: "oot"}, Part: "oot", Whole: "scored"},
		kit.Quotient{Metric: eval.Metric{Name: "gap"}, Part: "gap", Whole: "ranked"},
		kit.Quotient{Metric: eval.Metric{Name: "best_mode", Minor: true}, Part: "best_mode", Whole: "has_mode"},
		kit.Quotient{Metric: eval.Metric{Name: "oot_mode", Minor: true}, Part: "oot_mode", Whole: "has_mode"},
	)
	measure.Curves = func() []eval.Curve {
		return []eval.Curve{curve(table, "Substitutes in the first 1 to 10", "ranks", "gold")}
	}
	return measure
}
