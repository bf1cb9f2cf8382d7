package core

import (
	"context"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/bracket"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/sp/gap"
	"github.com/motjuste/motjuste/core/model/sp/memory"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/internal/parallel"
)

// leastPhrase is the probability from which Explain lists a span that is not in the tree.
const leastPhrase = 0.1

// Bracketing is the phrases of a text.
type Bracketing struct {
	Text      string              `json:"text"`
	Memory    string              `json:"memory"` // what they were learned from
	Sentences []BracketedSentence `json:"sentences"`
	Error     string              `json:"error,omitempty"`
}

// BracketedSentence is the best binary tree over the words of a sentence.
type BracketedSentence struct {
	Words     []string          `json:"words"`               // without punctuation
	Brackets  string            `json:"brackets"`            // such as "[[the dog] barked]"
	Spans     []BracketSpan     `json:"spans"`               // of the tree and, with Explain, their rivals; by start, longest first
	Unknown   []string          `json:"unknown,omitempty"`   // words that the memory has too seldom, which go by their endings
	Exemplars []BracketExemplar `json:"exemplars,omitempty"` // with Explain: the most probable of each shorter length
}

// BracketSpan is the Words from From up to To.
type BracketSpan struct {
	From        int     `json:"from"`
	To          int     `json:"to"`
	Text        string  `json:"text"`
	Probability float64 `json:"probability"` // of being a phrase
	Count       int     `json:"count"`       // of the exemplars that have one word in its place
	InTree      bool    `json:"in_tree"`
}

// BracketExemplar is a remembered clause, with the part of the sentence that each of its words stands for.
type BracketExemplar struct {
	Words       []string `json:"words"`
	Phrases     []string `json:"phrases"`
	Probability float64  `json:"probability"` // among the exemplars of its length
}

// Failures lists why the text was not bracketed, if it was not.
func (b Bracketing) Failures() []string { return soleFailure(b.Error) }

// Bracket finds the phrases of each text by the gap model of a memory. Of the request it heeds Explain.
func (w *Workbench) Bracket(ctx context.Context, texts []string, req Request, source SPSource) (all []Bracketing, err error) {
	if len(req.With) > 0 {
		return nil, wrongRequest("sp bracket has no strategies to pick")
	}
	err = w.withMemory(ctx, source, func(m *memory.Memory) error {
		model, err := gap.Read(m.File())
		if err != nil {
			return err
		}
		all, err = parallel.Map(ctx, texts, func(source string) Bracketing {
			sentences, err := bracketText(ctx, model, source, req.Explain)
			return Bracketing{source, m.Name, append([]BracketedSentence{}, sentences...), message(err)}
		})
		return err
	})
	return all, err
}

func bracketText(ctx context.Context, model *gap.Model, source string, explain bool) (sentences []BracketedSentence, err error) {
	if err := CheckSize(source); err != nil {
		return nil, err
	}
	for _, sentence := range text.Split(source).Sentences {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		words, pauses := wordsAndPauses(sentence.Tokens)
		chart, err := model.Chart(words, pauses...)
		if err != nil {
			return nil, err
		}
		if len(words) > 0 {
			described := describeChart(chart, words, explain)
			described.Unknown = slices.DeleteFunc(slices.Clone(words), model.Knows)
			sentences = append(sentences, described)
		}
	}
	return sentences, nil
}

// wordsAndPauses takes out the punctuation. Any that has a space beside it is a pause, and a hyphen between two words makes them one.
func wordsAndPauses(tokens []text.Token) (words []string, pauses []int) {
	for i := 0; i < len(tokens); i++ {
		switch token := tokens[i].Text; {
		case gap.IsWord(token):
			words = append(words, token)
		case i == 0 || i+1 == len(tokens):
		case tokens[i+1].Start-tokens[i-1].End > len(token):
			pauses = append(pauses, len(words))
		case text.Plain(token) == "-" && gap.IsWord(tokens[i-1].Text) && gap.IsWord(tokens[i+1].Text):
			i++
			words[len(words)-1] += token + tokens[i].Text
		}
	}
	return words, pauses
}

func describeChart(chart *gap.Chart, words []string, explain bool) BracketedSentence {
	var tree []bracket.Span
	inTree := map[gap.Span]bool{}
	for _, s := range chart.Tree() {
		tree, inTree[s] = append(tree, bracket.Span{Start: s.From, End: s.To}), true
	}
	phrase := func(s gap.Span) string { return strings.Join(words[s.From:s.To], " ") }
	result := BracketedSentence{Words: words, Brackets: bracket.New(words, tree).String(), Spans: []BracketSpan{}}
	for from := range words {
		for to := len(words); to > from+1; to-- {
			s, p := gap.Span{From: from, To: to}, chart.Probability(from, to)
			if inTree[s] || explain && p >= leastPhrase {
				result.Spans = append(result.Spans, BracketSpan{from, to, phrase(s), p, chart.Count(from, to), inTree[s]})
			}
		}
	}
	if explain {
		result.Exemplars = generic.Map(chart.Exemplars(2), func(e gap.Exemplar) BracketExemplar {
			return BracketExemplar{e.Words, generic.Map(e.Spans, phrase), e.Probability}
		})
	}
	return result
}
