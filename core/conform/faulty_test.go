package conform_test

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/motjuste/motjuste/core/sdk"
)

// faulty is a plugin of any kind that is sound but for the fault that it is named after.
type faulty struct {
	fault   string
	lock    sync.Mutex
	calls   atomic.Int32 // in flight
	spoiled atomic.Bool
}

func serveFaulty(kind sdk.Kind, fault string) {
	f := &faulty{fault: fault}
	desc := sdk.Description{
		Name: "faulty", Version: "1", Summary: "Has one fault.", Needs: sdk.NeedsTokens, Inputs: []sdk.Input{sdk.InputText},
		Params: []sdk.Param{{Name: "model", Type: sdk.Model, Default: "", Summary: "any file"}},
		Embeds: kind == sdk.Similarity, Nondeterministic: fault == "declared-chance",
	}
	var settings []sdk.Param
	switch fault {
	case "no-version":
		desc.Version = ""
	case "unknown-input":
		desc.Inputs = append(desc.Inputs, "sound")
	case "twice-declared":
		desc.Params = append(desc.Params, desc.Params...)
	case "wrong-default":
		settings = []sdk.Param{{Name: "passes", Type: sdk.Int, Default: "two", Summary: "times"}}
	case "no-serve":
		return
	}
	if kind == sdk.Paraphrase {
		desc.Inputs = append(desc.Inputs, sdk.InputGraph, sdk.InputTree)
	}
	plugin := map[sdk.Kind]sdk.Plugin{
		sdk.Choice:     sdk.ChoicePlugin(desc, opener[sdk.Chooser](f)),
		sdk.Paraphrase: sdk.ParaphrasePlugin(desc, opener[sdk.Paraphraser](f)),
		sdk.Similarity: sdk.SimilarityPlugin(desc, opener[sdk.Comparer](f)),
		sdk.ParseRank:  sdk.ParseRankPlugin(desc, opener[sdk.ParseRanker](f)),
	}[kind]
	if fault == "none" || fault == "wrong-default" || strings.HasPrefix(fault, "train-") {
		plugin = plugin.WithTraining(settings, f.train)
	}
	sdk.Serve(plugin)
	switch fault {
	case "lingers":
		time.Sleep(time.Minute)
	case "exit-status":
		os.Exit(3)
	}
}

func opener[S any](f *faulty) func(context.Context, *sdk.Setup) (S, error) {
	return func(_ context.Context, setup *sdk.Setup) (strategy S, err error) {
		if f.fault == "no-start" || f.fault == "train-unreadable" && setup.Params.String("model") != "" {
			return strategy, errors.New("cannot read the model")
		}
		return any(f).(S), nil
	}
}

func (f *faulty) train(_ context.Context, t *sdk.Training) error {
	switch f.fault {
	case "train-nothing":
		return nil
	case "train-panic":
		panic("no words")
	case "train-refuses":
		return errors.New("this is no treebank")
	case "train-half":
		_ = os.WriteFile(t.Out, nil, 0o600)
		return errors.New("the disk is full")
	}
	return os.WriteFile(t.Out, []byte("model"), 0o600)
}

// each has the faults that any method can have. It gives answer a score for the item.
func each[I, R any](ctx context.Context, f *faulty, items []I, source func(I) string, answer func(I, float64) R) ([]R, error) {
	defer f.calls.Add(-1)
	overlapping := f.calls.Add(1) > 1
	switch f.fault {
	case "empty-batch":
		_ = items[0]
	case "large-batch":
		items = items[:min(len(items), 12)]
	case "drops":
		items = items[1:]
	case "sorts":
		slices.SortFunc(items, func(a, b I) int { return strings.Compare(source(a), source(b)) })
	case "overlap":
		time.Sleep(50 * time.Millisecond)
	case "holds-up":
		f.lock.Lock()
		defer f.lock.Unlock()
	}
	results := make([]R, len(items))
	for i, item := range items {
		score := float64(len(source(item))%7+1) / 8
		switch f.fault {
		case "chance", "declared-chance":
			score = rand.Float64()
		case "process-seed":
			score = math.Sin(float64(os.Getpid()))
		case "batch-share":
			score /= float64(len(items))
		case "rounding":
			score += 1e-5 / float64(len(items))
		case "infinite":
			score = math.Inf(1)
		case "empty-nan":
			score *= float64(len(source(item))) / float64(len(source(item)))
		case "empty-panic":
			_ = source(item)[0]
		case "ascii-only":
			if utf8.ValidString(source(item)) && strings.ContainsRune(source(item), 'ש') {
				return nil, errors.New("cannot encode")
			}
		case "overlap":
			if overlapping {
				score = 0
			}
		case "spoiled":
			if f.spoiled.Load() {
				score = 0
			}
		}
		if err := f.dawdle(ctx); err != nil {
			return nil, err
		}
		results[i] = answer(item, score)
	}
	return results, nil
}

// dawdle takes long enough over an item for a batch to be cancelled, if that is where the fault lies.
func (f *faulty) dawdle(ctx context.Context) error {
	if !slices.Contains([]string{"slow", "spoiled", "dies-cancelled", "works-on", "holds-up"}, f.fault) {
		return nil
	}
	time.Sleep(2 * time.Millisecond)
	if ctx.Err() == nil {
		return nil
	}
	switch f.fault {
	case "spoiled":
		f.spoiled.Store(true)
	case "dies-cancelled":
		os.Exit(1)
	case "holds-up":
		time.Sleep(time.Minute)
	case "works-on":
		for began := time.Now(); time.Since(began) < time.Minute; {
			continue
		}
	}
	return ctx.Err()
}

func (f *faulty) why(opts sdk.Options, score float64) *sdk.Explanation {
	if opts.Explain && f.fault != "never-explains" || f.fault == "always-explains" {
		return &sdk.Explanation{Feature: "length", Value: score}
	}
	return nil
}

func (f *faulty) most(opts sdk.Options) int {
	switch f.fault {
	case "ignores-n":
		return 2
	case "zero-n":
		return min(opts.N, 2)
	}
	return min(cmp.Or(opts.N, 2), 2)
}

// characters reads a range of bytes as if it counted characters.
func characters(source string, start, end int) string {
	runes := []rune(source)
	return string(runes[min(start, len(runes)):min(end, len(runes))])
}

func (f *faulty) Choose(ctx context.Context, items []sdk.ChoiceItem, opts sdk.Options) ([]sdk.ChoiceResult, error) {
	source := func(item sdk.ChoiceItem) string { return item.Document.Text }
	return each(ctx, f, items, source, func(item sdk.ChoiceItem, score float64) (result sdk.ChoiceResult) {
		if f.fault == "explain-changes" && opts.Explain {
			score /= 2
		}
		for _, slot := range item.Slots {
			word := source(item)[slot.Start:slot.End]
			if f.fault == "characters" {
				word = characters(source(item), slot.Start, slot.End)
			}
			lemmas := []string{"un" + strings.ToValidUTF8(word, ""), "re" + strings.ToValidUTF8(word, "")}
			if len(slot.Among) > 0 && f.fault != "ignores-among" {
				lemmas = slot.Among
			}
			var words []sdk.Word
			for _, lemma := range lemmas[:f.most(opts)] {
				words = append(words, sdk.Word{Lemma: lemma, Score: score, Explanation: f.why(opts, score)})
			}
			if f.fault != "knows-nothing" {
				result.Slots = append(result.Slots, words)
			}
		}
		return result
	})
}

// Paraphrase replaces the last word but one, or the one before it.
func (f *faulty) Paraphrase(ctx context.Context, docs []sdk.Document, opts sdk.Options) ([]sdk.ParaphraseResult, error) {
	source := func(doc sdk.Document) string { return doc.Text }
	return each(ctx, f, docs, source, func(doc sdk.Document, score float64) (result sdk.ParaphraseResult) {
		if opts.Input != "" {
			if string(opts.Input) == f.fault {
				return sdk.ParaphraseResult{Error: "cannot read it"}
			}
			return sdk.ParaphraseResult{Candidates: []sdk.Candidate{{Text: "So it is.", Score: score, Explanation: f.why(opts, score)}}}
		}
		offset := func(at int) int {
			switch before := doc.Text[:at]; f.fault {
			case "characters":
				return utf8.RuneCountInString(before)
			case "utf-16":
				return len(utf16.Encode([]rune(before)))
			case "crlf":
				return len(strings.ReplaceAll(before, "\r\n", "\n"))
			}
			return at
		}
		tokens := doc.Tokens()
		for i := 0; i < f.most(opts) && len(tokens) > 3; i++ {
			token := tokens[len(tokens)-3-i]
			c := sdk.Candidate{Score: score, Explanation: f.why(opts, score), Edits: []sdk.Edit{{Start: offset(token.Start), End: offset(token.End), Text: "thing"}}}
			switch f.fault {
			case "worst-first":
				c.Score += float64(i)
			case "cuts-characters":
				c.Edits, c.Text = nil, characters(doc.Text, 0, token.Start)+"thing"+characters(doc.Text, token.End, len(doc.Text))
			}
			result.Candidates = append(result.Candidates, c)
		}
		return result
	})
}

func vector(word string) []float32 {
	sin, cos := math.Sincos(float64(len(word)))
	return []float32{float32(sin), float32(cos)}
}

func itself(word string) string { return word }

func (f *faulty) Compare(ctx context.Context, pairs []sdk.Pair, opts sdk.Options) ([]sdk.PairResult, error) {
	return sdk.Each(ctx, pairs, func(pair sdk.Pair) sdk.PairResult {
		score := math.Cos(float64(len(pair.A) - len(pair.B)))
		if f.fault == "not-cosine" {
			score = (score + 1) / 2
		}
		return sdk.PairResult{Known: true, Score: score, Explanation: f.why(opts, score)}
	})
}

func (f *faulty) Neighbours(ctx context.Context, words []string, opts sdk.Options) ([]sdk.NeighbourResult, error) {
	return each(ctx, f, words, itself, func(_ string, score float64) sdk.NeighbourResult {
		near := sdk.Neighbour{Text: "thing", Score: score, Explanation: f.why(opts, score)}
		if f.fault == "near-ties" && len(words) == 1 {
			near.Text, near.Score = "rival", score+1e-5
		}
		return sdk.NeighbourResult{Known: true, Neighbours: slices.Repeat([]sdk.Neighbour{near}, f.most(opts))}
	})
}

func (f *faulty) Embed(ctx context.Context, words []string, _ sdk.Options) ([]sdk.Embedding, error) {
	return sdk.Each(ctx, words, func(word string) sdk.Embedding {
		switch f.fault {
		case "long-vectors":
			return sdk.Embedding{Vector: append(vector(word), 1)}
		case "ragged-vectors":
			return sdk.Embedding{Vector: append(vector(word), make([]float32, len(word))...)}
		}
		return sdk.Embedding{Vector: vector(word)}
	})
}

func (f *faulty) RankParses(ctx context.Context, items []sdk.ParseItem, opts sdk.Options) ([]sdk.ParseResult, error) {
	source := func(item sdk.ParseItem) string { return item.Sentence.Tokens[0].Text }
	return each(ctx, f, items, source, func(_ sdk.ParseItem, score float64) sdk.ParseResult {
		result := sdk.ParseResult{Probabilities: []float64{score, 1 - score}}
		if f.fault == "unnormalised" {
			result.Probabilities[1] = 1
		}
		if why := f.why(opts, score); why != nil {
			result.Explanations = []sdk.Explanation{*why, *why}
		}
		return result
	})
}
