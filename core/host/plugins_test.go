package host_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/ontology"
)

func builtins() []sdk.Plugin {
	return []sdk.Plugin{puppetPlugin(), relayPlugin(), spyPlugin(), lengthPlugin(), compassPlugin(), panelPlugin(), trustingPlugin()}
}

// puppet is a paraphraser that does what each text tells it to, and otherwise shouts it back.
type puppet struct {
	*sdk.Setup
	opens  int32
	served atomic.Int32
}

func puppetPlugin() sdk.Plugin {
	var opens atomic.Int32
	desc := sdk.Description{Name: "puppet", Version: "1.2", Inputs: []sdk.Input{sdk.InputText}, Params: []sdk.Param{
		{Name: "next", Type: sdk.Strategy, Kind: sdk.Paraphrase, Default: ""},
		{Name: "model", Type: sdk.Model, Default: ""},
		{Name: "endpoint", Type: sdk.URL, Default: ""},
		{Name: "open", Type: sdk.String, Default: "well", Choices: []string{"well", "never", "badly", "fatally"}},
		{Name: "depth", Type: sdk.Int, Default: 2, Range: &sdk.Range{Min: 1, Max: 5}},
		{Name: "weight", Type: sdk.Float, Default: 1},
		{Name: "loud", Type: sdk.Bool, Default: false},
	}}
	open := func(_ context.Context, setup *sdk.Setup) (sdk.Paraphraser, error) {
		switch setup.Params.String("open") {
		case "never":
			time.Sleep(time.Hour)
		case "badly":
			return nil, errors.New("the model is upside down")
		case "fatally":
			os.Exit(4)
		}
		return &puppet{Setup: setup, opens: opens.Add(1)}, nil
	}
	return sdk.ParaphrasePlugin(desc, open).WithTraining([]sdk.Param{
		{Name: "epochs", Type: sdk.Int, Default: 1, Range: &sdk.Range{Min: 1, Max: 9}},
		{Name: "end", Type: sdk.String, Default: "well"},
	}, trainPuppet)
}

func trainPuppet(ctx context.Context, t *sdk.Training) error {
	for epoch := range t.Settings.Int("epochs") {
		time.Sleep(30 * time.Millisecond)
		t.Progress.Step("learning", int64(epoch+1), int64(t.Settings.Int("epochs")))
	}
	t.Progress.Warn("the corpus is small")
	switch t.Settings.String("end") {
	case "never":
		<-ctx.Done()
		time.Sleep(20 * time.Millisecond)
		return os.WriteFile(t.Out, []byte("tidied up"), 0o600)
	case "fatally":
		os.Exit(5)
	}
	return os.WriteFile(t.Out, fmt.Appendf(nil, "%q %q", t.Corpus, t.Params.String("model")), 0o600)
}

func (p *puppet) Paraphrase(ctx context.Context, docs []sdk.Document, opts sdk.Options) ([]sdk.ParaphraseResult, error) {
	if next := p.Params.String("next"); next != "" {
		return p.Host.Paraphraser(next).Paraphrase(ctx, docs, opts)
	}
	switch docs[0].Text {
	case "fail":
		return nil, errors.New("not today")
	case "miscount":
		return make([]sdk.ParaphraseResult, len(docs)+1), nil
	case "forget the context":
		return p.Host.Paraphraser("other").Paraphrase(context.Background(), docs, opts)
	}
	return sdk.Each(ctx, docs, func(doc sdk.Document) sdk.ParaphraseResult {
		switch doc.Text {
		case "refuse":
			return sdk.ParaphraseResult{Error: "no thanks"}
		case "nan":
			return only(sdk.Candidate{Text: "x", Score: math.NaN()})
		case "infinite reason":
			return only(sdk.Candidate{Text: "x", Explanation: &sdk.Explanation{Children: []sdk.Explanation{{Feature: "fit", Value: math.Inf(1)}}}})
		case "overreach":
			return only(sdk.Candidate{Edits: []sdk.Edit{{Start: 2, End: 99, Text: "x"}}})
		case "garble":
			return only(sdk.Candidate{Text: "\xff"})
		case "edit":
			return only(sdk.Candidate{Edits: []sdk.Edit{{Start: 0, End: 0, Text: "cr"}}})
		}
		return only(sdk.Candidate{Text: p.obey(ctx, doc.Text, len(docs))})
	})
}

func only(c sdk.Candidate) sdk.ParaphraseResult {
	return sdk.ParaphraseResult{Candidates: []sdk.Candidate{c}}
}

func (p *puppet) obey(ctx context.Context, order string, batch int) string {
	switch verb, object, _ := strings.Cut(order, " "); verb {
	case "Crash":
		fmt.Fprintln(os.Stderr, "out of cheese")
		os.Exit(3)
	case "panic":
		panic("lost my nerve")
	case "explode":
		go panic("in a goroutine")
		time.Sleep(time.Hour)
	case "hang":
		time.Sleep(time.Hour)
	case "sleep":
		d, _ := time.ParseDuration(object)
		time.Sleep(d)
		return strconv.Itoa(batch)
	case "await": // the file object, once it has made object.begun
		_ = os.WriteFile(object+".begun", nil, 0o600)
		for _, err := os.Stat(object); err != nil; _, err = os.Stat(object) {
			time.Sleep(2 * time.Millisecond)
		}
		return "released"
	case "fork":
		child := exec.Command(os.Args[0], "sleeper")
		child.Stdout, child.Stderr = os.Stdout, os.Stderr
		if err := child.Start(); err != nil {
			panic(err)
		}
		return strconv.Itoa(child.Process.Pid)
	case "print":
		fmt.Println(strings.Repeat(object, 100_000))
	case "getenv":
		return "=" + os.Getenv(object)
	case "stdin":
		data, _ := io.ReadAll(os.Stdin)
		return "=" + string(data)
	case "batch":
		return strconv.Itoa(batch)
	case "turn":
		return strconv.Itoa(int(p.served.Add(1)))
	case "setup":
		return fmt.Sprint(p.opens, " ", p.Params)
	case "deadline":
		_, ok := ctx.Deadline()
		return strconv.FormatBool(ok)
	case "noun":
		lex, err := p.Lexicon()
		if err != nil {
			return err.Error()
		}
		return strconv.FormatBool(lex.Has(object, ontology.Noun))
	}
	return order + "!"
}

// relay is a paraphraser that needs no analysis and asks a chooser about the first byte.
type relay struct{ sdk.Chooser }

func relayPlugin() sdk.Plugin {
	desc := sdk.Description{Name: "relay", Params: []sdk.Param{{Name: "choice", Type: sdk.Strategy, Kind: sdk.Choice, Default: "default"}}}
	return sdk.ParaphrasePlugin(desc, func(_ context.Context, setup *sdk.Setup) (sdk.Paraphraser, error) {
		return relay{setup.Host.Chooser(setup.Params.String("choice"))}, nil
	})
}

func (r relay) Paraphrase(ctx context.Context, docs []sdk.Document, opts sdk.Options) ([]sdk.ParaphraseResult, error) {
	items := make([]sdk.ChoiceItem, len(docs))
	for i, doc := range docs {
		items[i] = sdk.ChoiceItem{Document: doc, Slots: []sdk.Slot{{Start: 0, End: 1}}}
	}
	chosen, err := r.Choose(ctx, items, opts)
	if err != nil {
		return nil, err
	}
	return sdk.Each(ctx, chosen, func(c sdk.ChoiceResult) sdk.ParaphraseResult {
		if c.Error != "" {
			return sdk.ParaphraseResult{Error: c.Error}
		}
		return only(sdk.Candidate{Edits: []sdk.Edit{{Start: 0, End: 1, Text: c.Slots[0][0].Text}}})
	})
}

// spy is a chooser that needs tags, and fills each slot with the first token's.
type spy struct{}

func spyPlugin() sdk.Plugin {
	return sdk.ChoicePlugin(sdk.Description{Name: "spy", Needs: sdk.NeedsTags},
		func(context.Context, *sdk.Setup) (sdk.Chooser, error) { return spy{}, nil })
}

func (spy) Choose(ctx context.Context, items []sdk.ChoiceItem, _ sdk.Options) ([]sdk.ChoiceResult, error) {
	return sdk.Each(ctx, items, func(item sdk.ChoiceItem) (result sdk.ChoiceResult) {
		if item.Document.Text == "Crash now." {
			os.Exit(3)
		}
		first := item.Document.Sentences[0].Tokens[0]
		for range item.Slots {
			result.Slots = append(result.Slots, []sdk.Word{{Lemma: first.Lemma, Text: first.XPOS, Score: 1}})
		}
		return result
	})
}

// length finds words alike when they are about as long.
type length struct{}

func lengthPlugin() sdk.Plugin {
	return sdk.SimilarityPlugin(sdk.Description{Name: "length"},
		func(context.Context, *sdk.Setup) (sdk.Comparer, error) { return length{}, nil })
}

func (length) Compare(_ context.Context, pairs []sdk.Pair, _ sdk.Options) ([]sdk.PairResult, error) {
	results := make([]sdk.PairResult, len(pairs))
	for i, pair := range pairs {
		results[i] = sdk.PairResult{Known: pair.B != "", Score: float64(len(pair.A)) / float64(len(pair.B))}
	}
	return results, nil
}

func (length) Neighbours(ctx context.Context, words []string, opts sdk.Options) ([]sdk.NeighbourResult, error) {
	return sdk.Each(ctx, words, func(word string) sdk.NeighbourResult {
		return sdk.NeighbourResult{Known: true, Neighbours: []sdk.Neighbour{{Text: word + opts.Keep[0], Score: 1 / float64(len(word))}}}
	})
}

// trusting takes the parser's scores for probabilities.
type trusting struct{}

func trustingPlugin() sdk.Plugin {
	return sdk.ParseRankPlugin(sdk.Description{Name: "trusting"},
		func(context.Context, *sdk.Setup) (sdk.ParseRanker, error) { return trusting{}, nil })
}

func (trusting) RankParses(ctx context.Context, items []sdk.ParseItem, _ sdk.Options) ([]sdk.ParseResult, error) {
	return sdk.Each(ctx, items, func(item sdk.ParseItem) (result sdk.ParseResult) {
		for _, parse := range item.Parses {
			result.Probabilities = append(result.Probabilities, parse.Score)
		}
		return result
	})
}
