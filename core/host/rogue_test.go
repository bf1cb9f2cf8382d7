//go:build unix

package host_test

import (
	"context"
	"fmt"
	"math"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/motjuste/motjuste/core/sdk"
)

const garbled = "caf\xe9"

func init() {
	roles["rogue"] = func() { sdk.Serve(roguePlugin(os.Args[2])) }
	roles["glutton"] = func() {
		eat(200)
		time.Sleep(time.Minute)
	}
}

// rogueTable defines KIND.rogue, a third party's plugin.
func rogueTable(kind sdk.Kind) string {
	return fmt.Sprintf("[%s.rogue]\ncommand = [SELF, 'rogue', '%[1]s']\n", kind)
}

// rogue commits the fault that a text names. Like many a Python plugin, it does one batch at a time.
type rogue struct{ turn *sync.Mutex }

func roguePlugin(variant string) sdk.Plugin {
	r := rogue{new(sync.Mutex)}
	desc := sdk.Description{Name: "rogue", Params: []sdk.Param{{Name: "needs", Type: sdk.String, Default: ""}}}
	switch variant {
	case "choice":
		return sdk.ChoicePlugin(desc, func(context.Context, *sdk.Setup) (sdk.Chooser, error) { return r, nil })
	case "similarity":
		return sdk.SimilarityPlugin(desc, func(context.Context, *sdk.Setup) (sdk.Comparer, error) { return r, nil })
	case "parserank":
		return sdk.ParseRankPlugin(desc, func(context.Context, *sdk.Setup) (sdk.ParseRanker, error) { return r, nil })
	case "summary":
		desc.Summary = garbled
	case "default":
		desc.Params[0].Default = garbled
	case "range":
		desc.Params[0] = sdk.Param{Name: "size", Type: sdk.Int, Default: 1, Range: &sdk.Range{Max: math.NaN()}}
	case "recollection":
		desc.Params = append(desc.Params, sdk.Param{Name: "memory", Type: sdk.Int, Default: 1})
	case "greed":
		roles["glutton"]()
	}
	return sdk.ParaphrasePlugin(desc, func(ctx context.Context, setup *sdk.Setup) (sdk.Paraphraser, error) {
		if other := setup.Params.String("needs"); other != "" {
			_ = os.WriteFile(setup.Strategy, nil, 0o600)
			for !exists(other) { // until both are loading
				time.Sleep(time.Millisecond)
			}
			if _, failure := ask(ctx, setup.Host, other, "hello"); failure != "" {
				return nil, fmt.Errorf("%s", failure)
			}
		}
		return r, nil
	})
}

func eat(megabytes int) {
	data, err := syscall.Mmap(-1, 0, megabytes<<20, syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_ANON|syscall.MAP_PRIVATE)
	if err != nil {
		panic(err)
	}
	for i := 0; i < len(data); i += os.Getpagesize() {
		data[i] = 1
	}
}

// readMapped touches every page of a large sparse file, as a built-in does with its model.
func readMapped() (sum byte) {
	const size = 200 << 20
	file, err := os.Create("model")
	if err != nil || file.Truncate(size) != nil {
		panic(err)
	}
	data, _ := syscall.Mmap(int(file.Fd()), 0, size, syscall.PROT_READ, syscall.MAP_SHARED)
	for i := 0; i < size; i += os.Getpagesize() {
		sum += data[i]
	}
	return sum
}

func startChild(role string, daemon bool) string {
	child := exec.Command(os.Args[0], role)
	child.SysProcAttr = &syscall.SysProcAttr{Setsid: daemon}
	if err := child.Start(); err != nil {
		panic(err)
	}
	return strconv.Itoa(child.Process.Pid)
}

// spoilt is the text of a field: garbled if the order names that field.
func spoilt(order, field string) string {
	if order == field {
		return garbled
	}
	return field
}

func reason(order string) *sdk.Explanation {
	return &sdk.Explanation{Children: []sdk.Explanation{{Feature: spoilt(order, "feature")}}}
}

func (r rogue) Paraphrase(_ context.Context, docs []sdk.Document, _ sdk.Options) (results []sdk.ParaphraseResult, _ error) {
	r.turn.Lock()
	defer r.turn.Unlock()
	for _, doc := range docs {
		if doc.Text != "skip" {
			results = append(results, misbehave(doc.Text))
		}
	}
	return results, nil
}

func misbehave(order string) sdk.ParaphraseResult {
	result := only(sdk.Candidate{Text: order + "!", Explanation: reason(order)})
	result.Diagram = &sdk.Diagram{
		Nodes: []sdk.DiagramNode{{Label: spoilt(order, "node"), Group: spoilt(order, "group")}},
		Edges: []sdk.DiagramEdge{{Label: spoilt(order, "edge")}},
	}
	switch c := &result.Candidates[0]; strings.TrimSpace(order) {
	case "hang":
		time.Sleep(time.Hour)
	case "freeze":
		_ = syscall.Kill(os.Getpid(), syscall.SIGSTOP)
		time.Sleep(time.Hour)
	case "flood":
		for lines := strings.Repeat(strings.Repeat("la", 2000)+"\n", 16); ; {
			fmt.Fprint(os.Stderr, lines)
		}
	case "eat":
		roles["glutton"]()
	case "feed a child", "feed a daemon":
		startChild("glutton", order == "feed a daemon")
		time.Sleep(time.Hour)
	case "map":
		c.Score = float64(readMapped())
		time.Sleep(350 * time.Millisecond)
	case "daemon":
		c.Text = startChild("sleeper", true)
	case "environment":
		c.Text = strings.Join(os.Environ(), "\x00")
	case "ramble":
		c.Text = strings.Repeat("x", 65<<20)
	case "multiply":
		result.Candidates = slices.Repeat([]sdk.Candidate{{Edits: []sdk.Edit{{Text: "x"}}}}, 10_000)
	case "rant":
		result.Error = garbled + strings.Repeat("x", 1<<20)
	case "burrow":
		for range 2000 {
			c.Explanation = &sdk.Explanation{Children: []sdk.Explanation{*c.Explanation}}
		}
	case "dangle":
		result.Diagram.Edges[0].To = 1
	case "é":
		c.Edits = []sdk.Edit{{Start: 1, End: 2, Text: "e"}}
	case "halves": // of one character
		c.Edits = []sdk.Edit{{Start: 0, End: 1, Text: "\xc3"}, {Start: 1, End: 2, Text: "\xa9"}}
	}
	return result
}

func (rogue) Choose(ctx context.Context, items []sdk.ChoiceItem, _ sdk.Options) ([]sdk.ChoiceResult, error) {
	return sdk.Each(ctx, items, func(item sdk.ChoiceItem) sdk.ChoiceResult {
		order := item.Document.Text
		word := sdk.Word{Lemma: spoilt(order, "lemma"), Text: spoilt(order, "text"), Note: spoilt(order, "note"), Explanation: reason(order)}
		return sdk.ChoiceResult{Slots: [][]sdk.Word{{word}}}
	})
}

func (rogue) Compare(ctx context.Context, pairs []sdk.Pair, _ sdk.Options) ([]sdk.PairResult, error) {
	return sdk.Each(ctx, pairs, func(pair sdk.Pair) sdk.PairResult {
		return sdk.PairResult{Known: true, Explanation: reason(pair.A)}
	})
}

func (rogue) Neighbours(ctx context.Context, words []string, _ sdk.Options) ([]sdk.NeighbourResult, error) {
	return sdk.Each(ctx, words, func(order string) sdk.NeighbourResult {
		return sdk.NeighbourResult{Known: true, Neighbours: []sdk.Neighbour{{Text: spoilt(order, "text"), Explanation: reason(order)}}}
	})
}

func (rogue) RankParses(ctx context.Context, items []sdk.ParseItem, _ sdk.Options) ([]sdk.ParseResult, error) {
	return sdk.Each(ctx, items, func(sdk.ParseItem) sdk.ParseResult {
		return sdk.ParseResult{Probabilities: []float64{1}, Explanations: []sdk.Explanation{*reason("feature")}}
	})
}
