package conform

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/generic"
)

// method is one call of the protocol, in the terms that all the checks share.
type method struct {
	name          string
	everyday, odd []string // samples
	// with returns an everyday sample that holds a word of another script; nil if the method takes running text.
	with func(word string) string
	// prepare turns samples into a batch, so that a check can time the sending alone.
	prepare func(ctx context.Context, samples []string) (batch, error)
	ranks   bool // it gives lists, best first, which Options.N limits
}

type batch func(context.Context, sdk.Options) ([]answer, error)

// answer is a result of any method.
type answer struct {
	lists  [][]entry
	vector []float32
	err    string
}

// entry is one thing with a score.
type entry struct {
	text      string
	score     float64
	explained bool
	edits     []sdk.Edit
}

func (a answer) entries() []entry { return slices.Concat(a.lists...) }

func (a answer) known() bool { return len(a.entries())+len(a.vector) > 0 }

// preparing joins the three things that differ between methods.
func preparing[I, R any](
	item func(context.Context, string) (I, error),
	send func(context.Context, []I, sdk.Options) ([]R, error),
	read func(I, R) answer,
) func(context.Context, []string) (batch, error) {
	return func(ctx context.Context, samples []string) (_ batch, err error) {
		items := make([]I, len(samples))
		for i, sample := range samples {
			if items[i], err = item(ctx, sample); err != nil {
				return nil, fault{err, "This is no fault of the plugin: the host cannot analyse text. Mend that first."}
			}
		}
		return func(ctx context.Context, opts sdk.Options) ([]answer, error) {
			results, err := send(ctx, items, opts)
			if err != nil {
				return nil, err
			}
			answers := make([]answer, len(results))
			for i := range results {
				answers[i] = read(items[i], results[i])
			}
			return answers, nil
		}, nil
	}
}

func (s *suite) methods() []method {
	switch s.Kind {
	case sdk.Choice:
		return []method{s.choose()}
	case sdk.Paraphrase:
		return s.paraphrase()
	case sdk.Similarity:
		return s.similarity()
	default:
		return []method{s.rankParses()}
	}
}

func (s *suite) accepts(input sdk.Input) bool {
	return slices.Contains(s.info.Inputs, input) || len(s.info.Inputs) == 0 && input == sdk.InputText
}

func (s *suite) document(ctx context.Context, source string) (text.Document, error) {
	if doc, ok := s.analysed[source]; ok {
		return doc, nil
	}
	docs, level := []text.Document{{Text: source}}, s.info.Needs
	if s.Kind == sdk.ParseRank {
		level = text.Parses
	}
	if err := s.Analyse(ctx, docs, level); err != nil {
		return text.Document{}, err
	}
	s.analysed[source] = docs[0]
	return docs[0], nil
}

func (s *suite) choose() method {
	m := method{name: "Choose", ranks: true, everyday: append(sentences(), "It was a [=big,large,heavy] mistake.")}
	if s.accepts(sdk.InputWord) {
		m.everyday = append(m.everyday, "[car]")
	}
	m.odd = append(generic.Map(oddTexts(), func(odd string) string { return "[" + odd + "]" }), "No slot.", "[=zxqvj,wkpft]")
	m.prepare = preparing(s.choiceItem, s.probe.Choose, func(item sdk.ChoiceItem, result sdk.ChoiceResult) answer {
		a := answer{err: result.Error}
		for i, words := range result.Slots {
			a.lists = append(a.lists, generic.Map(words, func(word sdk.Word) entry {
				if among := item.Slots[i].Among; len(among) > 0 && !slices.Contains(among, word.Lemma) {
					a.err = fmt.Sprintf("it proposed %q for a slot whose Among allows only %q", word.Lemma, among)
				}
				return entry{text: word.Text, score: word.Score, explained: word.Explanation != nil}
			}))
		}
		return a
	})
	return m
}

func (s *suite) choiceItem(ctx context.Context, sample string) (item sdk.ChoiceItem, err error) {
	parts := strings.Split(sample, "[")
	source := parts[0]
	for _, part := range parts[1:] {
		word, after, _ := strings.Cut(part, "]")
		slot := sdk.Slot{Start: len(source)}
		if among, gap := strings.CutPrefix(word, "="); gap {
			word, slot.Among = "", strings.Split(among, ",")
		}
		slot.End = slot.Start + len(word)
		source, item.Slots = source+word+after, append(item.Slots, slot)
	}
	item.Document, err = s.document(ctx, source)
	return item, err
}

func (s *suite) paraphrase() (methods []method) {
	read := func(_ sdk.Document, result sdk.ParaphraseResult) answer {
		return answer{err: result.Error, lists: [][]entry{generic.Map(result.Candidates, func(c sdk.Candidate) entry {
			return entry{c.Text, c.Score, c.Explanation != nil, c.Edits}
		})}}
	}
	if s.accepts(sdk.InputText) || s.accepts(sdk.InputWord) {
		m := method{name: "Paraphrase", ranks: true, everyday: generic.Map(sentences(), unmarked), odd: oddTexts(), prepare: preparing(s.document, s.probe.Paraphrase, read)}
		if !s.accepts(sdk.InputText) {
			m.everyday, m.with = words(), itself
		}
		methods = append(methods, m)
	}
	generate := func(input sdk.Input, everyday, odd []string, with func(string) string) {
		raw := func(_ context.Context, source string) (sdk.Document, error) { return sdk.Document{Text: source}, nil }
		send := func(ctx context.Context, docs []sdk.Document, opts sdk.Options) ([]sdk.ParaphraseResult, error) {
			opts.Input, opts.Draw = input, opts.Explain
			return s.probe.Paraphrase(ctx, docs, opts)
		}
		if s.accepts(input) {
			methods = append(methods, method{fmt.Sprintf("Paraphrase(%s)", input), everyday, odd, with, preparing(raw, send, read), true})
		}
	}
	generate(sdk.InputGraph, graphs(), oddGraphs(), namedGraph)
	generate(sdk.InputTree, trees(), oddTrees(), func(name string) string { return tree(name, "buy", "car") })
	return methods
}

func itself(word string) string { return word }

func (s *suite) similarity() []method {
	pairs, texts := wordPairs(), words()
	if s.accepts(sdk.InputText) {
		pairs, texts = append(pairs, textPairs()...), append(texts, unmarked(sentences()[0]))
	}
	var oddPairs []string
	for _, odd := range oddTexts() {
		oddPairs = append(oddPairs, odd+"\t"+odd, "car\t"+odd)
	}
	pair := func(_ context.Context, sample string) (sdk.Pair, error) {
		a, b, _ := strings.Cut(sample, "\t")
		return sdk.Pair{A: a, B: b}, nil
	}
	query := func(_ context.Context, sample string) (string, error) { return sample, nil }
	methods := []method{{
		name: "Compare", everyday: pairs, odd: oddPairs, with: func(word string) string { return "car\t" + word },
		prepare: preparing(pair, s.probe.Compare, func(_ sdk.Pair, result sdk.PairResult) answer {
			if !result.Known {
				return answer{err: result.Error}
			}
			return answer{lists: [][]entry{{{score: result.Score, explained: result.Explanation != nil}}}}
		}),
	}, {
		name: "Neighbours", everyday: words()[:3], odd: oddTexts(), with: itself, ranks: true,
		prepare: preparing(query, s.probe.Neighbours, func(_ string, result sdk.NeighbourResult) answer {
			return answer{err: result.Error, lists: [][]entry{generic.Map(result.Neighbours, func(n sdk.Neighbour) entry {
				return entry{text: n.Text, score: n.Score, explained: n.Explanation != nil}
			})}}
		}),
	}}
	if s.info.Embeds {
		methods = append(methods, method{
			name: embed, everyday: texts, odd: oddTexts(), with: itself,
			prepare: preparing(query, s.probe.Embed, func(_ string, result sdk.Embedding) answer {
				return answer{vector: result.Vector, err: result.Error}
			}),
		})
	}
	return methods
}

const embed = "Embed"

func (s *suite) rankParses() method {
	item := func(ctx context.Context, source string) (sdk.ParseItem, error) {
		doc, err := s.document(ctx, source)
		if err != nil {
			return sdk.ParseItem{}, err
		}
		return sdk.ParseItem{Sentence: text.Sentence{Tokens: doc.Sentences[0].Tokens}, Parses: doc.Sentences[0].Parses}, nil
	}
	return method{
		name: "RankParses", everyday: generic.Map(sentences(), unmarked),
		odd:  slices.DeleteFunc(oddTexts(), func(odd string) bool { return strings.TrimSpace(odd) == "" }), // a sentence has a token
		with: func(word string) string { return "She saw " + word + " with a telescope." },
		prepare: preparing(item, s.probe.RankParses, func(_ sdk.ParseItem, result sdk.ParseResult) answer {
			return answer{err: result.Error, lists: [][]entry{generic.Map(result.Probabilities, func(p float64) entry {
				return entry{score: p, explained: len(result.Explanations) > 0}
			})}}
		}),
	}
}
