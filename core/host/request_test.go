package host_test

import (
	"context"
	"errors"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/motjuste/motjuste/core/config"
	"github.com/motjuste/motjuste/core/host"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
)

func numbered(prefix string, n int) []string {
	texts := make([]string, n)
	for i := range texts {
		texts[i] = prefix + strconv.Itoa(i)
	}
	return texts
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestEveryKindAnswers(t *testing.T) {
	r, ctx := newRig(t, ""), t.Context()

	chosen, err := r.Chooser("spy").Choose(ctx, []sdk.ChoiceItem{
		{Document: text.Document{Text: "Tea, please."}, Slots: []sdk.Slot{{Start: 0, End: 3}}},
		{Document: text.Document{Text: "Tea"}, Slots: []sdk.Slot{{Start: 2, End: 9}}},
	}, sdk.Options{})
	must(t, err)
	same(t, chosen[0], sdk.ChoiceResult{Slots: [][]sdk.Word{{{Lemma: "Tea", Text: "NN", Score: 1}}}})
	mentions(t, chosen[1].Error, "choice.spy", "bytes 2 to 9")

	compared, err := r.Comparer("default").Compare(ctx, []sdk.Pair{{A: "ox", B: "oxen"}, {A: "ox"}}, sdk.Options{})
	must(t, err)
	same(t, compared, []sdk.PairResult{{Known: true, Score: 0.5}, {}})

	near, err := r.Comparer("length").Neighbours(ctx, []string{"o\xff", ""}, sdk.Options{Keep: []string{"\xfe"}})
	must(t, err)
	same(t, near[0], sdk.NeighbourResult{Known: true, Neighbours: []sdk.Neighbour{{Text: "o\xff\xfe", Score: 0.5}}})
	mentions(t, near[1].Error, "similarity.length", "not finite")

	ranked, err := r.ParseRanker("trusting").RankParses(ctx, []sdk.ParseItem{
		{Parses: []sdk.Parse{{Score: 0.25}, {Score: 0.75}}},
		{Parses: []sdk.Parse{{Score: 0.25}, {Score: 0.25}}},
		{Parses: []sdk.Parse{{Score: 2}, {Score: -1}}},
	}, sdk.Options{})
	must(t, err)
	same(t, ranked[0], sdk.ParseResult{Probabilities: []float64{0.25, 0.75}})
	mentions(t, ranked[1].Error, "parserank.trusting", "sum to 0.5")
	mentions(t, ranked[2].Error, "-1 is not a probability")
}

func TestEmptyRequestStartsNothing(t *testing.T) {
	r := newRig(t, "")
	equal(t, len(r.batch(t.Context(), "puppet")), 0)
	equal(t, r.status("puppet"), host.Status{State: host.Stopped})
}

func TestUnknownStrategyIsTheCallsError(t *testing.T) {
	_, err := newRig(t, "").Paraphraser("pupet").Paraphrase(t.Context(), documents("hello"), sdk.Options{})
	unknown, ok := errors.AsType[*config.UnknownStrategyError](err)
	if !ok {
		t.Fatal(err)
	}
	same(t, unknown.Valid, []string{"puppet", "relay"})
}

func TestCandidatesHaveTextAndEdits(t *testing.T) {
	orders := []string{"edit", "plain words", "caf\xe9 au lait"}
	results := newRig(t, "").batch(t.Context(), "puppet", orders...)
	for i, want := range []string{"credit", "plain words!", "caf\xe9 au lait!"} {
		candidate := results[i].Candidates[0]
		applied, err := text.Apply(orders[i], candidate.Edits)
		must(t, err)
		equal(t, candidate.Text, want)
		equal(t, applied, want)
	}
}

func TestOneBadItemSparesItsBatch(t *testing.T) {
	for order, cause := range map[string]string{
		"refuse": "no thanks", "nan": "NaN is not finite", "infinite reason": `"fit"`, "overreach": "invalid reply",
		"garble": "not UTF-8", "panic": "panic: lost my nerve", "explode": "panic: in a goroutine", "Crash now.": "exit status 3",
	} {
		t.Run(order, func(t *testing.T) {
			t.Parallel()
			orders := numbered("line ", 60)
			orders[5], orders[41] = order, order
			for i, result := range newRig(t, "").batch(t.Context(), "puppet", orders...) {
				if orders[i] == order {
					mentions(t, result.Error, "paraphrase.puppet", cause)
					equal(t, len(result.Candidates), 0)
				} else if result.Error != "" || result.Candidates[0].Text != orders[i]+"!" {
					t.Errorf("item %d: %+v", i, result)
				}
			}
		})
	}
}

func TestFailedBatchKeepsItsProcess(t *testing.T) {
	r := newRig(t, "")
	r.expectFailure("puppet", "fail", "paraphrase.puppet: not today")
	r.expectFailure("puppet", "miscount", "paraphrase.puppet", "2 results for 1 items")
	r.expectFailure("puppet", "panic", "lost my nerve")
	r.expectFailure("puppet", "forget the context", "with the context of a call")
	r.expect("puppet", "turn", "1")
	equal(t, r.status("puppet").Restarts, 0)
}

func TestSearchForPoisonIsBounded(t *testing.T) {
	t.Parallel()
	r := newRig(t, "")
	for _, result := range r.batch(t.Context(), "puppet", numbered("Crash ", 5000)...) {
		mentions(t, result.Error, "exit status 3")
	}
	if restarts := r.status("puppet").Restarts; restarts > 40 {
		t.Errorf("%d restarts", restarts)
	}
	r.expect("puppet", "hello", "hello!")
}

func TestOneCrashAmongManyBatchesCountsOnce(t *testing.T) {
	t.Parallel()
	r := newRig(t, "host.concurrency = 64\nhost.batch_size = 1")
	release := r.dir + "/go"
	var waiting sync.WaitGroup
	waiting.Go(func() {
		for _, result := range r.batch(t.Context(), "puppet", append(slices.Repeat([]string{"await " + release}, 50), "Crash now.")...)[:50] {
			equal(t, result.Error, "")
		}
	})
	eventually(t, "it crashes", func() bool { return r.status("puppet").Restarts > 0 })
	must(t, os.WriteFile(release, nil, 0o600))
	waiting.Wait()
}

func TestInnocentCallSurvivesACrash(t *testing.T) {
	r := newRig(t, "")
	release := r.occupy()
	var poisoner sync.WaitGroup
	poisoner.Go(func() { r.expectFailure("puppet", "Crash now.", "exit status 3") })
	eventually(t, "it crashes", func() bool { return r.status("puppet").Restarts > 0 })
	release()
	poisoner.Wait()
}

func TestNestedCrashFailsOneItem(t *testing.T) {
	r := newRig(t, "host.batch_size = 7")
	orders := numbered("Line ", 50)
	orders[23] = "Crash now."
	for i, result := range r.batch(t.Context(), "relay", orders...) {
		if i == 23 {
			mentions(t, result.Error, "paraphrase.relay: choice.spy: ", "exit status 3")
		} else if result.Error != "" || result.Candidates[0].Text != "NN"+orders[i][1:] {
			t.Errorf("item %d: %+v", i, result)
		}
	}
	equal(t, r.status("relay").Restarts, 0)
}

func TestBatchesAreSplit(t *testing.T) {
	for name, c := range map[string]struct {
		overlay, order string
		items          int
		least, most    int // items in the largest batch
	}{
		"by count": {"paraphrase.puppet.batch_size = 20", "batch", 300, 20, 20},
		"by bytes": {"host.batch_bytes = 1200", "batch " + strings.Repeat("x", 90), 300, 12, 12},
		"by cores": {"host.concurrency = 2", "batch", 1000, 100, 501},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			largest := 0
			for _, result := range newRig(t, c.overlay).batch(t.Context(), "puppet", slices.Repeat([]string{c.order}, c.items)...) {
				size, _ := strconv.Atoi(result.Candidates[0].Text)
				largest = max(largest, size)
			}
			if largest < c.least || largest > c.most {
				t.Errorf("the largest batch had %d items", largest)
			}
		})
	}
}

func TestSlowStrategyGetsSmallBatches(t *testing.T) {
	t.Parallel()
	r := newRig(t, "")
	r.expect("puppet", "sleep 300ms", "1")
	for _, result := range r.batch(t.Context(), "puppet", "sleep 300ms", "sleep 300ms") {
		equal(t, result.Candidates[0].Text, "1")
	}
}

func TestBatchesOfOneRequestOverlap(t *testing.T) {
	r := newRig(t, "host.batch_size = 1")
	// The first ends only once the second has begun.
	first := r.dir + "/first"
	var waiting sync.WaitGroup
	waiting.Go(func() { r.batch(t.Context(), "puppet", "await "+first+".begun", "await "+first) })
	eventually(t, "both have begun", func() bool { return exists(first+".begun") && exists(first+".begun.begun") })
	r.Close()
	waiting.Wait()
}

func TestInteractiveOvertakesBulk(t *testing.T) {
	t.Parallel()
	r := newRig(t, "host.concurrency = 1")
	release := r.occupy()
	var waiting sync.WaitGroup
	for i, ctx := range []context.Context{host.Bulk(t.Context()), t.Context()} {
		waiting.Go(func() { equal(t, r.batch(ctx, "puppet", "turn")[0].Candidates[0].Text, strconv.Itoa(2-i)) })
		time.Sleep(150 * time.Millisecond) // for it to join the queue
	}
	impatient, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	_, failure := ask(impatient, r, "puppet", "turn")
	equal(t, failure, context.DeadlineExceeded.Error())
	release()
	waiting.Wait()
}

const chain = `
[paraphrase.outer]
plugin = "puppet"
next = "middle"
[paraphrase.middle]
plugin = "puppet"
next = "inner"
[paraphrase.inner]
plugin = "puppet"
`

func TestNestedCallsNeedNoPlaceAtTheGate(t *testing.T) {
	r := newRig(t, "host.concurrency = 1"+chain)
	r.expect("outer", "hello", "hello!")
	r.expectFailure("outer", "Crash now.", "paraphrase.outer", "exit status 3")
	equal(t, r.status("outer").PID, r.status("inner").PID)
}

func TestCycleIsRefusedByName(t *testing.T) {
	r := newRig(t, chain+`next = "outer"`)
	must(t, r.Warm(t.Context(), sdk.Paraphrase, "outer"))
	r.expectFailure("outer", "hello", "cycle: paraphrase.outer -> paraphrase.middle -> paraphrase.inner -> paraphrase.outer")
}

func TestDeadlinesArePassedOn(t *testing.T) {
	t.Parallel()
	r := newRig(t, chain+"env = ['APART']\n[paraphrase.hasty]\nplugin = 'puppet'\nnext = 'inner'\ndeadline = '1500ms'")
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	answer, _ := ask(ctx, r, "outer", "deadline")
	equal(t, answer, "true")

	inner := r.status("inner").PID
	r.expectFailure("hasty", "hang", "paraphrase.hasty: paraphrase.inner: timeout", "that paraphrase.hasty had left")
	equal(t, r.status("hasty").Restarts, 0)
	r.expect("hasty", "hello", "hello!")
	equal(t, r.status("inner").PID == inner, false)
}

func TestAnalysisIsJustWhatIsNeeded(t *testing.T) {
	var analysed []string
	r := newRig(t, "", func(opts *host.Options) {
		opts.Analyse = func(ctx context.Context, docs []text.Document, level text.Level) error {
			for _, doc := range docs {
				analysed = append(analysed, doc.Text)
			}
			return analyse(ctx, docs, level)
		}
	})
	tagged := text.Split("Run")
	tagged.Level, tagged.Sentences[0].Tokens[0].XPOS = text.Tags, "VB"
	items := []sdk.ChoiceItem{{Document: tagged, Slots: make([]sdk.Slot, 1)}, {Document: text.Split("Tea"), Slots: make([]sdk.Slot, 1)}}
	results, err := r.Chooser("spy").Choose(t.Context(), items, sdk.Options{})
	must(t, err)
	equal(t, results[0].Slots[0][0].Text+results[1].Slots[0][0].Text, "VBNN")
	same(t, items[1].Document, text.Split("Tea"))

	// The relay needs no tags, so it cannot hand these on, and the host tags the text anew.
	relayed, err := r.Paraphraser("relay").Paraphrase(t.Context(), []sdk.Document{tagged}, sdk.Options{})
	must(t, err)
	equal(t, relayed[0].Candidates[0].Text, "NNun")
	same(t, analysed, []string{"Tea", "Run"})
}

// outsider is a third party's comparer that does next to nothing, and is running.
func outsider(b *testing.B) sdk.Comparer {
	comparer := newRig(b, "similarity.outsider.command = [SELF, 'length']").Comparer("outsider")
	results, err := comparer.Compare(b.Context(), []sdk.Pair{{A: "ox", B: "oxen"}}, sdk.Options{})
	must(b, err)
	equal(b, results[0], sdk.PairResult{Known: true, Score: 0.5})
	return comparer
}

func BenchmarkCall(b *testing.B) {
	comparer, pairs := outsider(b), []sdk.Pair{{A: "harbour", B: "port"}}
	for b.Loop() {
		_, err := comparer.Compare(b.Context(), pairs, sdk.Options{})
		must(b, err)
	}
}

func BenchmarkPairs(b *testing.B) {
	comparer, pairs := outsider(b), slices.Repeat([]sdk.Pair{{A: "harbour", B: "port"}}, 100_000)
	for b.Loop() {
		_, err := comparer.Compare(b.Context(), pairs, sdk.Options{})
		must(b, err)
	}
	b.ReportMetric(float64(b.N*len(pairs))/b.Elapsed().Seconds(), "pairs/s")
}

func BenchmarkTaggedSentences(b *testing.B) {
	docs := documents("The ferry left the old harbour at dawn, and nobody on the quay waved to it.")
	must(b, analyse(b.Context(), docs, text.Tags))
	items := slices.Repeat([]sdk.ChoiceItem{{Document: docs[0], Slots: make([]sdk.Slot, 6)}}, 5000)
	chooser := newRig(b, "").Chooser("spy")
	for b.Loop() {
		_, err := chooser.Choose(b.Context(), items, sdk.Options{})
		must(b, err)
	}
	b.ReportMetric(float64(b.N*len(items))/b.Elapsed().Seconds(), "sentences/s")
}

// BenchmarkColdStart starts two plugins, one of which calls the other, and stops them.
func BenchmarkColdStart(b *testing.B) {
	var closing time.Duration
	for b.Loop() {
		r := newRig(b, "")
		must(b, r.Warm(b.Context(), sdk.Paraphrase, "relay"))
		r.expect("relay", "Tea", "NNea")
		began := time.Now()
		r.Close()
		closing += time.Since(began)
	}
	b.ReportMetric(float64(closing.Microseconds())/1000/float64(b.N), "ms/close")
}
