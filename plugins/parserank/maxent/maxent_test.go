package maxent

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/testenv"
)

func trained(t testing.TB) workshop {
	w := newWorkshop(t)
	if err := w.train(t.Context(), lessons(), nil); err != nil {
		t.Fatal(err)
	}
	return w
}

func TestEachSourceDecidesWordsThatTrainingLacked(t *testing.T) {
	w := trained(t)
	for reason, nouns := range map[string][2]string{
		"WordNet":         {"screwdriver", "spinach"},
		"word space":      {series("north", 40)[39], series("south", 40)[39]},
		"log association": {series("verbal", 40)[39], series("nominal", 40)[39]},
		"a whisper":       {"zzqq", "zzqqq"},
	} {
		for right, noun := range nouns {
			result := w.rank(t.Context(), "maxent", item(noun))[0]
			if result.Error != "" || result.Probabilities[right] < 0.7 || !strings.Contains(fmt.Sprint(result.Explanations), reason) {
				t.Errorf("%s should take parse %d because of %s: %+v", noun, right, reason, result)
			}
		}
	}
}

func weighted(terms []sdk.Explanation) (sum float64) {
	for _, term := range terms {
		sum += term.Value * term.Weight
	}
	return sum
}

// drawParse draws any tree, crossing arcs included.
func drawParse(t *rapid.T, n int) sdk.Parse {
	parse := sdk.Parse{Heads: make([]int, n), Relations: make([]string, n), Score: rapid.Float64Range(-20, 0).Draw(t, "score")}
	order := make([]int, n)
	for i := range order {
		order[i] = i
	}
	order = rapid.Permutation(order).Draw(t, "order")
	parse.Relations[order[0]] = "root"
	for i, token := range order[1:] {
		parse.Heads[token] = rapid.SampledFrom(order[:i+1]).Draw(t, "head") + 1
		parse.Relations[token] = rapid.SampledFrom(strings.Fields("obl nmod case conj cc punct obj advcl compound odd")).Draw(t, "relation")
	}
	return parse
}

func TestAnyParsesAreRankedWhateverTheirOrderAndExplained(t *testing.T) {
	w := newWorkshop(t)
	must(0, w.train(t.Context(), lessons()+fullStop(lessons()), quickParsers()))
	tokens := slices.Concat(item("fork").Sentence.Tokens, item("northaa").Sentence.Tokens[3:], item("\xff").Sentence.Tokens[3:])
	ctx := t.Context()
	testenv.Check(t, func(t *rapid.T) {
		forward := sdk.ParseItem{Sentence: sdk.Sentence{Tokens: rapid.SliceOfN(rapid.SampledFrom(tokens), 1, 9).Draw(t, "tokens")}}
		for range rapid.IntRange(1, 5).Draw(t, "parses") {
			forward.Parses = append(forward.Parses, drawParse(t, len(forward.Sentence.Tokens)))
		}
		backward := sdk.ParseItem{Sentence: forward.Sentence, Parses: slices.Clone(forward.Parses)}
		slices.Reverse(backward.Parses)
		results := w.rank(ctx, "maxent", forward, backward)
		if len(results[0].Probabilities) != len(forward.Parses) {
			t.Fatalf("%+v", results[0])
		}
		slices.Reverse(results[1].Probabilities)
		var explained []float64
		for _, e := range results[0].Explanations {
			explained = append(explained, weighted(e.Children))
			for _, term := range e.Children {
				if len(term.Children) > 0 && math.Abs(weighted(term.Children)-term.Value) > 1e-4 {
					t.Fatalf("the parts do not add up: %+v", term)
				}
			}
		}
		evidence.Softmax(explained)
		for i, p := range results[0].Probabilities {
			if math.Abs(p-results[1].Probabilities[i]) > 1e-4 || math.Abs(p-explained[i]) > 1e-4 {
				t.Fatalf("%v, backwards %v, explained %v", results[0].Probabilities, results[1].Probabilities, explained)
			}
		}
	})
}

func quickParsers() map[string]string { return map[string]string{"folds": "2", "epochs": "20"} }

func TestKeptListsGiveTheSameModel(t *testing.T) {
	w := newWorkshop(t)
	settings := quickParsers()
	settings["lists"] = w.path("lists")
	train := func(conllu string) (model []byte, lists os.FileInfo) {
		must(0, w.train(t.Context(), conllu, settings))
		return must(os.ReadFile(w.path("maxent"))), must(os.Stat(w.path("lists")))
	}
	first, made := train(fullStop(lessons()))
	second, kept := train(fullStop(lessons()))
	if !bytes.Equal(first, second) || !made.ModTime().Equal(kept.ModTime()) {
		t.Error("training again changed the model or the lists")
	}
	if _, remade := train(fullStop(lessons() + quadruple("spoon", true))); remade.Size() == kept.Size() {
		t.Error("another treebank was given the old lists")
	}
	results := w.rank(t.Context(), "maxent", item("qq", -1, -5), item("qq", -5, -1))
	if results[0].Probabilities[0] <= results[1].Probabilities[0] {
		t.Errorf("the parser's score counts for nothing: %+v", results)
	}
}

func TestFailuresAreNamed(t *testing.T) {
	w := trained(t)
	if got := w.rank(t.Context(), "alone", item("fork"))[0].Error; !strings.Contains(got, `ranker is "", but the model was trained with "whisperer"`) {
		t.Errorf("with other rankers than the model's: %q", got)
	}
	if got := w.rank(t.Context(), "maxent", item("jinx"), item("fork")); !strings.Contains(got[0].Error, "whisperer: unlucky") || got[1].Error != "" {
		t.Errorf("when a ranker fails on the first item: %+v", got)
	}
	notes := w.write("notes.txt", "precious")
	for want, err := range map[string]error{
		"no sentence has a tree": w.train(t.Context(), "1\tHi\thi\tINTJ\tUH\t_\t_\t_\t_\t_\n\n", nil),
		"whisperer: unlucky":     w.train(t.Context(), quadruple("jinx", true), nil),
		"other than k-best":      w.train(t.Context(), fullStop(lessons()), map[string]string{"lists": notes}),
	} {
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func BenchmarkRankParses(b *testing.B) {
	ranker := trained(b).ParseRanker("maxent")
	items := slices.Repeat([]sdk.ParseItem{item("fork", -1, -2)}, 1000)
	for b.Loop() {
		must(ranker.RankParses(b.Context(), items, sdk.Options{}))
	}
}
