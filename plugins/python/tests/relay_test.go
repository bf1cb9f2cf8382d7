package tests_test

import (
	"context"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon/style"
)

// mirror is a Go strategy of every kind, whose answers show all that it was asked.
type mirror struct{}

func mirrors() []sdk.Plugin {
	desc := sdk.Description{Name: "mirror", Needs: sdk.NeedsParses, Inputs: []sdk.Input{sdk.InputText, sdk.InputGraph}}
	return []sdk.Plugin{
		sdk.ChoicePlugin(desc, func(context.Context, *sdk.Setup) (sdk.Chooser, error) { return mirror{}, nil }),
		sdk.ParaphrasePlugin(desc, func(context.Context, *sdk.Setup) (sdk.Paraphraser, error) { return mirror{}, nil }),
		sdk.ParseRankPlugin(desc, func(context.Context, *sdk.Setup) (sdk.ParseRanker, error) { return mirror{}, nil }),
		sdk.SimilarityPlugin(sdk.Description{Name: "mirror", Embeds: true}, func(context.Context, *sdk.Setup) (sdk.Comparer, error) { return mirror{}, nil }),
	}
}

func seen(item any, opts sdk.Options) *sdk.Explanation {
	return &sdk.Explanation{Feature: fmt.Sprintf("%+v", item), Value: 1, Children: []sdk.Explanation{{Feature: fmt.Sprintf("%+v", opts), Value: 2, Weight: 0.5}}}
}

func (mirror) Choose(ctx context.Context, items []sdk.ChoiceItem, opts sdk.Options) ([]sdk.ChoiceResult, error) {
	return sdk.Each(ctx, items, func(item sdk.ChoiceItem) (result sdk.ChoiceResult) {
		for range item.Slots {
			result.Slots = append(result.Slots, []sdk.Word{{Lemma: "né", Text: "Nés", Score: 0.3, Note: "rare", Explanation: seen(item, opts)}, {Lemma: "b", Explanation: seen(nil, opts)}})
		}
		return result
	})
}

func (mirror) Paraphrase(ctx context.Context, docs []sdk.Document, opts sdk.Options) ([]sdk.ParaphraseResult, error) {
	return sdk.Each(ctx, docs, func(doc sdk.Document) sdk.ParaphraseResult {
		candidate := sdk.Candidate{Text: "Whole.", Score: 0.7, Explanation: seen(doc, opts)}
		for _, sentence := range doc.Sentences {
			last := sentence.Tokens[len(sentence.Tokens)-1]
			candidate.Edits = append(candidate.Edits, sdk.Edit{Start: last.Start, End: last.End, Text: "…"})
		}
		return sdk.ParaphraseResult{Candidates: []sdk.Candidate{candidate}, Diagram: &sdk.Diagram{
			Nodes: []sdk.DiagramNode{{Label: "é", Group: "g"}, {}, {}}, Edges: []sdk.DiagramEdge{{From: 2, To: 1, Label: "e", Marked: true}},
		}}
	})
}

func (mirror) Compare(ctx context.Context, pairs []sdk.Pair, opts sdk.Options) ([]sdk.PairResult, error) {
	return sdk.Each(ctx, pairs, func(pair sdk.Pair) sdk.PairResult {
		switch pair.A {
		case "":
			return sdk.PairResult{}
		case "poison":
			return sdk.PairResult{Error: "poisoned"}
		}
		return sdk.PairResult{Known: true, Score: float64(len(pair.B)), Explanation: seen(pair, opts)}
	})
}

func (mirror) Neighbours(ctx context.Context, texts []string, opts sdk.Options) ([]sdk.NeighbourResult, error) {
	return sdk.Each(ctx, texts, func(text string) sdk.NeighbourResult {
		if len(text) < 2 {
			return sdk.NeighbourResult{Known: text != ""}
		}
		return sdk.NeighbourResult{Known: true, Neighbours: []sdk.Neighbour{{Text: "ü", Score: 0.1, Explanation: seen(text, opts)}}}
	})
}

func (mirror) Embed(ctx context.Context, texts []string, _ sdk.Options) ([]sdk.Embedding, error) {
	return sdk.Each(ctx, texts, func(text string) (embedding sdk.Embedding) {
		if text != "" {
			embedding.Vector = make([]float32, 64)
			embedding.Vector[len(text)%64] = 1
		}
		return embedding
	})
}

func (mirror) RankParses(ctx context.Context, items []sdk.ParseItem, opts sdk.Options) ([]sdk.ParseResult, error) {
	return sdk.Each(ctx, items, func(item sdk.ParseItem) sdk.ParseResult {
		if len(item.Sentence.Tokens) == 1 {
			return sdk.ParseResult{}
		}
		return sdk.ParseResult{Probabilities: []float64{0.25, 0.75}, Explanations: []sdk.Explanation{*seen(item, opts), {Feature: "other"}}}
	})
}

// same holds that the strategy "python", which passes all on to "go", answers as "go" does.
func same[R any](t *testing.T, ask func(strategy string) ([]R, error)) {
	t.Helper()
	want, err := ask("go")
	must(t, err)
	got, err := ask("python")
	must(t, err)
	for i := range want {
		if failure := reflect.ValueOf(want[i]).FieldByName("Error").String(); failure != "" {
			t.Fatal(failure)
		}
		if !reflect.DeepEqual(got[i], want[i]) {
			t.Errorf("item %d:\n got %+v\nwant %+v", i, got[i], want[i])
		}
	}
}

func TestNothingIsLostOnTheWayThroughPython(t *testing.T) {
	h, _ := open(t, table(t, "choice.python", "Choice"), table(t, "paraphrase.python", "Paraphrase"),
		table(t, "similarity.python", "Similarity"), table(t, "parserank.python", "ParseRank"))
	ctx := t.Context()
	opts := sdk.Options{
		N: 3, Seed: -7, Keep: []string{"café", "b"}, MaxEdits: 2, Explain: true, Distance: 0.5, Single: true, Draw: true,
		Style: style.Wishes{{Name: "formality", Value: 2, Weight: 1}, {Name: "dialect", Text: "gb", Weight: 3}},
	}
	texts := []string{"Plain words. And more", "", "x", "Café 😀 nai\u0308ve 日本. “Then” é", "bad \xff\xe2\x82 bytes \xed\xa0\x80 é here"}
	docs := make([]sdk.Document, len(texts))
	for i := range texts {
		docs[i].Text = texts[i]
	}
	must(t, analyse(ctx, docs, sdk.NeedsParses))
	var choices []sdk.ChoiceItem
	var sentences []sdk.ParseItem
	var pairs []sdk.Pair
	for i, doc := range docs {
		slots := []sdk.Slot{{Start: len(doc.Text), End: len(doc.Text), XPOS: "NN", Among: []string{"né", "b"}}}
		for _, sentence := range doc.Sentences {
			last := sentence.Tokens[len(sentence.Tokens)-1]
			slots = append(slots, sdk.Slot{Start: last.Start, End: last.End, Lemma: "é", XPOS: "VB", Concept: "key"})
			sentences = append(sentences, sdk.ParseItem{Sentence: sdk.Sentence{Tokens: sentence.Tokens}, Parses: sentence.Parses})
		}
		choices = append(choices, sdk.ChoiceItem{Document: doc, Slots: slots})
		pairs = append(pairs, sdk.Pair{A: doc.Text, B: texts[(i+1)%len(texts)]})
	}

	same(t, func(s string) ([]sdk.ChoiceResult, error) { return h.Chooser(s).Choose(ctx, choices, opts) })
	same(t, func(s string) ([]sdk.ParaphraseResult, error) { return h.Paraphraser(s).Paraphrase(ctx, docs, opts) })
	same(t, func(s string) ([]sdk.ParaphraseResult, error) {
		return h.Paraphraser(s).Paraphrase(ctx, []sdk.Document{{Text: "(c / café)"}}, sdk.Options{Input: sdk.InputGraph, Explain: true})
	})
	same(t, func(s string) ([]sdk.PairResult, error) { return h.Comparer(s).Compare(ctx, pairs, opts) })
	same(t, func(s string) ([]sdk.NeighbourResult, error) { return h.Comparer(s).Neighbours(ctx, texts, opts) })
	same(t, func(s string) ([]sdk.Embedding, error) { return h.Comparer(s).(sdk.Embedder).Embed(ctx, texts, opts) })
	same(t, func(s string) ([]sdk.ParseResult, error) { return h.ParseRanker(s).RankParses(ctx, sentences, opts) })

	results, err := h.Comparer("python").Compare(ctx, []sdk.Pair{{A: "a"}, {A: "poison"}, {A: "c"}}, sdk.Options{})
	must(t, err)
	if !results[0].Known || !strings.Contains(results[1].Error, "poisoned") || !results[2].Known || results[0].Explanation != nil {
		t.Errorf("a failure of the strategy called, and no wish for explanations: %+v", results)
	}
}

func BenchmarkCompare(b *testing.B) {
	h, _ := open(b, table(b, "similarity.length", "Length"))
	must(b, h.Warm(b.Context(), sdk.Similarity, "length"))
	for _, size := range []int{1, 100_000} {
		pairs := make([]sdk.Pair, size)
		for i := range pairs {
			pairs[i] = sdk.Pair{A: fmt.Sprint("a", i), B: fmt.Sprint("word", i)}
		}
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				if results, err := h.Comparer("length").Compare(b.Context(), pairs, sdk.Options{}); err != nil || !results[0].Known {
					b.Fatal(results[0], err)
				}
			}
			b.ReportMetric(float64(size*b.N)/b.Elapsed().Seconds(), "pairs/s")
		})
	}
}
