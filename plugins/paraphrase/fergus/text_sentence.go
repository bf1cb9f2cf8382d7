package fergus

import (
	"math"
	"strings"

	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/text"
)

// parsed is a sentence with one of its parses.
type parsed struct {
	text.Sentence
	text.Parse
	words     []string // folded
	daughters [][]int
	spans     []text.Run // of each token's phrase, without the commas and stops at its ends
	root      int
}

func newParsed(s text.Sentence, parse text.Parse) *parsed {
	n := len(s.Tokens)
	p := &parsed{Sentence: s, Parse: parse, words: make([]string, n), daughters: make([][]int, n), spans: make([]text.Run, n)}
	for i, token := range s.Tokens {
		p.words[i], p.spans[i] = text.Fold(token.Text), text.Run{From: i, To: i + 1}
		if head := p.head(i); head >= 0 {
			p.daughters[head] = append(p.daughters[head], i)
		} else {
			p.root = i
		}
	}
	for i := range n {
		if p.is(i, " , . ; : ! ? ") {
			continue
		}
		for up, steps := p.head(i), 0; up >= 0 && steps < n; up, steps = p.head(up), steps+1 {
			p.spans[up] = p.spans[up].With(i)
		}
	}
	return p
}

func (p *parsed) head(i int) int { return p.Heads[i] - 1 }

// is reports whether there is a token i, and it is in a list that has a space around each word.
func (p *parsed) is(i int, list string) bool {
	return i >= 0 && i < len(p.words) && text.Among(list, p.words[i])
}

func (p *parsed) lemmaIs(i int, list string) bool {
	return text.Among(list, strings.ToLower(p.Tokens[i].Lemma))
}

// relationIs goes by the relation without its subtype.
func (p *parsed) relationIs(i int, list string) bool {
	return text.Among(list, text.BaseRelation(p.Relations[i]))
}

// daughter returns the first in one of the relations, or -1.
func (p *parsed) daughter(head int, relations string) int {
	for _, d := range p.daughters[head] {
		if p.relationIs(d, relations) {
			return d
		}
	}
	return -1
}

func (p *parsed) any(run text.Run, test func(i int) bool) bool {
	for i := run.From; i < run.To; i++ {
		if test(i) {
			return true
		}
	}
	return false
}

func (p *parsed) has(run text.Run, words string) bool {
	return p.any(run, func(i int) bool { return p.is(i, words) })
}

func (p *parsed) isVerb(i int) bool { return p.Tokens[i].UPOS == "VERB" || p.Tokens[i].UPOS == "AUX" }

func (p *parsed) isFinite(i int) bool { return text.Among(" VBD VBZ VBP MD ", p.Tokens[i].XPOS) }

// firstVerb is the one that shows the tense of a clause, or else its head.
func (p *parsed) firstVerb(head int) int {
	if i := p.daughter(head, " aux cop "); i >= 0 && i < head {
		return i
	}
	return head
}

// enclosed reports whether a run has every bracket and quotation mark paired, and no mark that parts clauses.
func (p *parsed) enclosed(run text.Run) bool {
	depth, quotes := 0, 0
	for i := run.From; i < run.To && depth >= 0; i++ {
		switch {
		case p.is(i, " ( [ "):
			depth++
		case p.is(i, " ) ] "):
			depth--
		case p.Tokens[i].UPOS == "PUNCT" && (p.is(i, ` " ' `) || text.Among(" `` '' ", p.Tokens[i].XPOS)):
			quotes++
		case p.is(i, " ; : . ! ? — – -- ... "), p.is(i, " - ") && i > 0 && p.Tokens[i-1].End < p.Tokens[i].Start:
			return false
		}
	}
	return depth == 0 && quotes%2 == 0
}

// scopeWords change the meaning when something moves across them.
const scopeWords = " not n't no never nor neither none nothing nobody hardly scarcely barely seldom rarely only even few every each "

// refersBack reports whether a later run has a word that may stand for something in an earlier one.
func (p *parsed) refersBack(earlier, later text.Run) bool {
	if p.has(later, " then so such thus there these those same other others another latter former too either else ") {
		return true
	}
	return p.any(later, func(i int) bool {
		pronoun, personal := realize.Pronoun(p.words[i], realize.Subjective)
		if !personal || !text.Among(" he she it they ", pronoun) || p.Relations[i] == "expl" {
			return p.is(i, " this that ") && p.Tokens[i].UPOS == "PRON" && p.Tokens[i].XPOS == "DT"
		}
		same := func(j int) bool { other, _ := realize.Pronoun(p.words[j], realize.Subjective); return other == pronoun }
		first := earlier.From
		for first < earlier.To && !same(first) && !p.mayBeNamed(first, pronoun) {
			first++
		}
		return first < earlier.To && !same(first)
	})
}

// mayBeNamed reports whether a pronoun might stand for token i.
func (p *parsed) mayBeNamed(i int, pronoun string) bool {
	tag := p.Tokens[i].XPOS
	if !strings.HasPrefix(tag, "NN") || p.lemmaIs(i, timeWords) {
		return false
	}
	return pronoun == "they" || !strings.HasSuffix(tag, "S")
}

// agreement is the share of the parses' probability by which token i has the same head and phrase as in the first.
func agreement(parses []*parsed, i int) float64 {
	best := parses[0]
	same, total := 0.0, 0.0
	for _, p := range parses {
		chance := math.Exp(p.Score - best.Score)
		if total += chance; p.head(i) == best.head(i) && p.spans[i] == best.spans[i] && p.Relations[i] == best.Relations[i] {
			same += chance
		}
	}
	return same / total
}
