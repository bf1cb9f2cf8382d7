package grade

import (
	"context"
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/similarity/grid"
	"github.com/motjuste/motjuste/core/similarity/terms"
	"github.com/motjuste/motjuste/lexicon"
)

const (
	askedWeight = 0.25 // of a word that the question gives away
	rarest      = 7    // −log10 of the frequency of a word that was never seen
)

// unrelated are answers to no question. Their median likeness to a reference is what chance gives.
var unrelated = [...]string{
	"My aunt bakes plum cakes for the village fair every autumn.",
	"The goalkeeper missed the bus and arrived late for the final.",
	"Several ministers resigned after a long dispute over taxes.",
	"Heavy rain and strong winds will reach the coast tomorrow.",
	"She painted the bedroom walls yellow and hung new curtains.",
}

// class is the answers to one question, followed by the unrelated ones, cut into words.
type class struct {
	Grader
	asked      map[string]bool // stems
	contrasts  bool            // the question asks for a contrast
	vocabulary []string
	stems      []string // of each word of the vocabulary
	literal    []bool   // it matches only itself, being a number or a word of the question
	answers    [][]int  // positions in the vocabulary
	gists      []string // of each answer

	stemOf   map[string]string
	sensesOf map[string][]lexicon.Sense
}

// likeness is how near an answer is to a reference: from 0 to 1, or NaN if that cannot be told.
type likeness struct {
	value float64
	why   *sdk.Explanation
}

func (g Grader) newClass(q Question) *class {
	c := &class{Grader: g, contrasts: asksForContrast(q.Text), asked: map[string]bool{}, stemOf: map[string]string{}, sensesOf: map[string][]lexicon.Sense{}}
	for _, word := range terms.Words(q.Text) {
		c.asked[c.stem(word)] = true
	}
	// Where the question holds a whole correct answer, as "a fish or a mammal?" does, repeating that is no fault.
	for _, correct := range q.Correct {
		if all := words(correct); c.gist(all) == "" {
			for _, word := range all {
				delete(c.asked, c.stem(word))
			}
		}
	}
	positions := map[string]int{}
	add := func(answer string) {
		var row []int
		all := words(answer)
		for _, word := range all {
			at, seen := positions[word]
			if !seen {
				at, positions[word] = len(c.vocabulary), len(c.vocabulary)
				c.vocabulary, c.stems = append(c.vocabulary, word), append(c.stems, c.stem(word))
				c.literal = append(c.literal, isNumber(word) || c.asked[c.stems[at]])
			}
			row = append(row, at)
		}
		c.answers = append(c.answers, row)
		c.gists = append(c.gists, c.gist(all))
	}
	for _, a := range q.Answers {
		if isTooLong(a.Text) {
			a.Text = ""
		}
		add(a.Text)
	}
	for _, sentence := range unrelated {
		add(sentence)
	}
	return c
}

// gist is what a text adds to the question, as the strategy is to see it.
func (c *class) gist(words []string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(words), func(word string) bool { return c.asked[c.stem(word)] || isNumber(word) }), " ")
}

// reference is a text that answers are held against, with the strategy's scores for it.
type reference struct {
	text  string
	words []keyWord
	whole []float32 // with each answer's gist, where 1 is its score with itself; nil if it is unknown
}

type keyWord struct {
	form, stem string
	weight     float64
	number     bool
	scores     []float32 // as reference.whole, with each word of the vocabulary
}

// likeness compares each answer with each text.
func (c *class) likeness(ctx context.Context, texts []string) ([][]likeness, error) {
	references, err := c.references(ctx, texts)
	if err != nil {
		return nil, err
	}
	students := len(c.answers) - len(unrelated)
	out := make([][]likeness, students)
	for _, r := range references {
		var chances [len(unrelated)]float64
		for k := range chances {
			if chances[k], _ = c.compare(r, students+k, false); math.IsNaN(chances[k]) {
				chances[k] = 0
			}
		}
		slices.Sort(chances[:])
		chance := min(chances[len(chances)/2], 0.9)
		for i := range out {
			value, parts := c.compare(r, i, c.Explain)
			like := likeness{value: clamp((value - chance) / (1 - chance))}
			if c.Explain {
				parts = append(parts, sdk.Explanation{Feature: "what unrelated text gets, taken as 0", Value: chance})
				like.why = &sdk.Explanation{Feature: "likeness to " + quoted(r.text), Value: like.value, Children: parts}
			}
			out[i] = append(out[i], like)
		}
	}
	return out, nil
}

func (c *class) references(ctx context.Context, texts []string) ([]reference, error) {
	references, gists := make([]reference, len(texts)), make([]string, len(texts))
	var forms []string
	for i, text := range texts {
		all := words(text)
		references[i].text, gists[i] = text, c.gist(all)
		seen := map[string]bool{}
		for _, form := range all {
			word := keyWord{form: form, stem: c.stem(form), weight: c.rarity(form), number: isNumber(form)}
			if c.asked[word.stem] {
				word.weight *= askedWeight
			}
			if !seen[word.stem] {
				seen[word.stem], references[i].words, forms = true, append(references[i].words, word), append(forms, form)
			}
		}
	}
	wholes, err := relative(ctx, c.Comparer, gists, c.gists)
	if err != nil {
		return nil, err
	}
	scores, err := relative(ctx, c.wordComparer, forms, c.vocabulary)
	if err != nil {
		return nil, err
	}
	for i := range references {
		references[i].whole = wholes[i]
		for j := range references[i].words {
			references[i].words[j].scores, scores = scores[0], scores[1:]
		}
	}
	return references, nil
}

// relative divides each row of scores by that of its text with itself, which puts every strategy on one scale.
func relative(ctx context.Context, comparer sdk.Comparer, rows, columns []string) ([][]float32, error) {
	scores, err := grid.Scores(ctx, comparer, rows, slices.Concat(columns, rows))
	for i, row := range scores {
		own := row[len(columns)+i]
		if scores[i] = nil; own > 0 {
			for j := range columns {
				row[j] /= own
			}
			scores[i] = row[:len(columns)]
		}
	}
	return scores, err
}

// compare is the likeness before chance is allowed for.
func (c *class) compare(r reference, answer int, explain bool) (float64, []sdk.Explanation) {
	covered, known, total := sdk.Explanation{Feature: "words covered"}, false, 0.0
	numeric := true // it needs no strategy
	for _, key := range r.words {
		total, numeric = total+key.weight, numeric && key.number
	}
	for _, key := range r.words {
		best, by := 0.0, "nothing"
		for _, at := range c.answers[answer] {
			score := math.NaN()
			switch {
			case c.stems[at] == key.stem:
				score = 1
			case c.literal[at] || numeric:
				score = 0
			case key.number:
			case key.scores != nil:
				score = clamp(float64(key.scores[at]))
			}
			if known = known || !math.IsNaN(score); score > best {
				best, by = score, c.vocabulary[at]
			}
		}
		covered.Value += best * key.weight / total
		if explain {
			covered.Children = append(covered.Children, sdk.Explanation{Feature: key.form + " by " + by, Value: best, Weight: key.weight / total})
		}
	}
	whole := math.NaN()
	if r.whole != nil {
		whole = clamp(float64(r.whole[answer]))
		known = known || !math.IsNaN(whole)
		if c.gists[answer] == "" {
			whole = 0
		}
	}
	switch {
	case !known:
		return math.NaN(), nil
	case math.IsNaN(whole):
		return covered.Value, []sdk.Explanation{covered}
	}
	covered.Weight = 0.5
	return (covered.Value + whole) / 2, []sdk.Explanation{covered, {Feature: "similarity of the texts", Value: whole, Weight: 0.5}}
}
