package phrasal

import (
	"fmt"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/core/model/phrase"
	"github.com/motjuste/motjuste/core/sdk"
)

// Weights in natural log odds, set by reading output.
const (
	fitSlack      = 1.0  // log10; good paraphrases differ this much in fit
	guardedWeight = -0.5 // for the rules that constraints guard
	fitWeight     = -1.2
	echoWeight    = -1.5
	habitWeight   = -1.5
	contextWords  = 2
	echoReach     = 8 // tokens within which a word is heard as repeated
)

// change is one use of a rule.
type change struct {
	sentence, start, end int // the last two count tokens
	pieces               []piece
	edit                 sdk.Edit
	confidence           float64
	gain                 float64 // log odds by which the wished style favours it
	explanation          *sdk.Explanation
}

// judge keeps the matches that are grammatical, likely enough, and no step away from the wished style.
func (p *paraphraser) judge(s *sentence, matches []match, opts sdk.Options) (changes []change) {
	for i := range matches {
		m := &matches[i]
		if m.rule.Score < p.minConfidence || isPart(matches, i) || !p.standsFree(s, m) {
			continue
		}
		c := change{sentence: s.number, start: m.start, end: m.end, pieces: p.rewrite(s, m)}
		gain, allowed := p.styleGain(m, opts.Style)
		if c.gain = gain; c.pieces == nil || !allowed {
			continue
		}
		sum := evidence.Sum{Explain: opts.Explain}
		p.weigh(s, m, &c, &sum)
		if c.confidence = evidence.Logistic(sum.Total); c.confidence < p.minConfidence || !s.trim(&c) {
			continue
		}
		if opts.Explain {
			c.explanation = sum.Explanation(fmt.Sprintf("%s → %s", s.text(c.start, c.end), c.edit.Text), c.confidence)
		}
		if twin := slices.IndexFunc(changes, func(other change) bool { return other.edit == c.edit }); twin < 0 {
			changes = append(changes, c)
		} else if changes[twin].confidence < c.confidence {
			changes[twin] = c
		}
	}
	return changes
}

// isPart reports whether a longer phrase holds match i, as "as well as" holds "as well". Matches are in about the text's order.
func isPart(matches []match, i int) bool {
	const reach = 32
	m := &matches[i]
	return slices.ContainsFunc(matches[max(0, i-reach):min(len(matches), i+reach)], func(other match) bool {
		return len(other.fillers) == 0 && other.start <= m.start && m.end <= other.end && other.end-other.start > m.end-m.start &&
			other.rule.Method == phrase.ModelLabelled
	})
}

func (p *paraphraser) weigh(s *sentence, m *match, c *change, sum *evidence.Sum) {
	name := ""
	if sum.Explain {
		name = fmt.Sprintf("log odds of the rule “%s” → “%s”", m.rule.From, m.rule.To)
		if origin := strings.Trim(m.rule.Method+": "+m.rule.Example, ": "); origin != "" {
			name += " (" + origin + ")"
		}
	}
	sum.Add(name, evidence.LogOdds(m.rule.Score), 1)

	var words []string
	echoes := false
	for _, piece := range c.pieces {
		words = append(words, strings.Fields(piece.text)...)
		if piece.copied == 0 && len(piece.text) > 3 && !slices.Contains(s.forms[m.start:m.end], piece.text) && !slices.Contains([]string{"that", "with", "have", "this", "from", "were"}, piece.text) {
			echoes = echoes || slices.Contains(s.forms[max(0, m.start-echoReach):min(len(s.forms), m.end+echoReach)], piece.text)
		}
	}
	echoes = echoes || words[0] == s.form(m.start-1) || words[len(words)-1] == s.form(m.end)
	sum.AddIf("repeats a word nearby", echoes, echoWeight)
	// "is the author of" is "wrote", not "writes".
	sum.AddIf("a state becomes a habit", m.rule.Method != phrase.ModelLabelled && s.is(m.verb, []string{"is", "are", "am"}) &&
		!slices.Contains(m.to, phrase.Word{Text: "be", Tag: phrase.Verb}) && slices.Contains(m.from, phrase.Word{Text: "the"}), habitWeight)

	weight := guardedWeight
	if isAcquired(m.rule) {
		weight = fitWeight
		p.weighAcquired(s, m, words, sum)
	}
	before, after := s.forms[max(0, m.start-contextWords):m.start], s.forms[m.end:min(len(s.forms), m.end+contextWords)]
	if lost := p.fit(before, s.forms[m.start:m.end], after) - p.fit(before, words, after) - fitSlack; lost > 0 {
		sum.Add("log10 fit lost with the neighbouring words", lost, weight)
	}
}

// fit is how many times likelier, in log10, a phrase is between its neighbours than its frequency alone
// would make it, but for a term that depends on the neighbours only.
func (p *paraphraser) fit(before, words, after []string) float64 {
	return p.logProb(before, words, after) - p.logProb(words)
}

func (p *paraphraser) logProb(runs ...[]string) (log10 float64) {
	var state ngram.State
	for _, run := range runs {
		for _, word := range run {
			var step ngram.Step
			state, step = p.model.Next(state, p.model.Word(word))
			log10 += float64(step.Log10)
		}
	}
	return log10
}

// trim makes a change's edit, without the words at its ends that stay. It reports whether anything changes.
func (s *sentence) trim(c *change) bool {
	stays := func(p piece, from int) bool {
		size := max(p.copied, 1)
		return len(c.pieces) > 1 && c.end-c.start > size && (p.text == s.text(from, from+size) || p.copied == 0 && p.text == s.forms[from])
	}
	for stays(c.pieces[0], c.start) && isWord(c.pieces[1].text) && isWord(s.forms[c.start+1]) {
		c.start, c.pieces = c.start+max(c.pieces[0].copied, 1), c.pieces[1:]
	}
	for {
		last := c.pieces[len(c.pieces)-1]
		from := c.end - max(last.copied, 1)
		if !stays(last, from) || s.touches(from) {
			break
		}
		c.end, c.pieces = from, c.pieces[:len(c.pieces)-1]
	}
	c.edit = sdk.Edit{Start: s.tokens[c.start].Start, End: s.tokens[c.end-1].End, Text: c.render(func(word string) string { return word })}
	return !strings.EqualFold(c.edit.Text, s.text(c.start, c.end))
}
