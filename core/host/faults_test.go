//go:build unix

package host_test

import (
	"fmt"
	"strings"
	"sync"
	"syscall"
	"testing"
	"unicode/utf8"

	"github.com/motjuste/motjuste/core/sdk"
)

// expectPoison holds that, in one request, the order fails for its cause and all else is answered.
func (r *rig) expectPoison(name, order string, at int, cause ...string) {
	r.t.Helper()
	orders := numbered("line ", 8)
	orders[at] = order
	for i, result := range r.batch(r.t.Context(), name, orders...) {
		if i == at {
			mentions(r.t, result.Error, append(cause, "paraphrase.rogue: ")...)
			equal(r.t, len(result.Candidates), 0)
			equal(r.t, utf8.ValidString(result.Error) && len(result.Error) < 5000, true)
		} else if result.Error != "" || result.Candidates[0].Text != orders[i]+"!" {
			r.t.Errorf("item %d: %+v", i, result)
		}
	}
}

func TestFaultFailsOneItemOfOneStrategy(t *testing.T) {
	const lean = "memory = '150MB'"
	for _, c := range []struct{ order, limit, cause string }{
		{"hang", "deadline = '1s'", "deadline of 1s"},
		{"freeze", "deadline = '1s'", "deadline of 1s"},
		{"flood", "", "flooding its log"},
		{"eat", lean, "limit of 150 MB; raise memory"},
		{"feed a child", lean, "out of memory"},
		{"feed a daemon", lean, "out of memory"},
		{"ramble", "", "larger than the limit of 64 MiB"},
		{"multiply" + strings.Repeat(" ", 50_000), "", "larger than the limit of 256 MiB"},
		{"skip", "", "0 results for 1 items"},
		{"rant", "", "caf\uFFFDxxx"},
		{"burrow", "", "levels deep"},
		{"dangle", "", "an edge from 0 to 1"},
		{"é", "", "cuts a character in two"},
		{"halves", "", "not UTF-8"},
		{"feature", "", "not UTF-8"},
		{"node", "", "not UTF-8"},
		{"group", "", "not UTF-8"},
		{"edge", "", "not UTF-8"},
	} {
		t.Run(strings.TrimSpace(c.order), func(t *testing.T) {
			t.Parallel()
			r := newRig(t, "host.batch_size = 4\n"+rogueTable(sdk.Paraphrase)+c.limit)
			release := r.occupy()
			r.expectPoison("rogue", c.order, 1, c.cause)
			release()
			equal(t, r.status("puppet").Restarts, 0)
			r.expect("rogue", "hello", "hello!")
		})
	}
}

func TestHangAtTheHeadOfALargeBatch(t *testing.T) {
	t.Parallel()
	r := newRig(t, rogueTable(sdk.Paraphrase)+"deadline = '1s'")
	orders := numbered("line ", 3000)
	r.batch(t.Context(), "rogue", orders...) // so that batches grow
	orders[0] = "hang"
	for i, result := range r.batch(t.Context(), "rogue", orders...) {
		if (result.Error != "") != (i == 0) {
			t.Fatalf("item %d: %+v", i, result)
		}
	}
}

func TestNestedHangFailsOneItem(t *testing.T) {
	t.Parallel()
	r := newRig(t, "host.deadline = '1500ms'\nparaphrase.puppet.next = 'rogue'\n"+rogueTable(sdk.Paraphrase))
	r.expectPoison("puppet", "hang", 6, "paraphrase.puppet: ", "timeout")
}

func TestPluginFrozenBetweenBatchesLosesNothing(t *testing.T) {
	t.Parallel()
	r := newRig(t, rogueTable(sdk.Paraphrase)+"deadline = '1s'")
	r.expect("rogue", "hello", "hello!")
	signal(t, r.status("rogue").PID, syscall.SIGSTOP)
	for _, result := range r.batch(t.Context(), "rogue", "one", "two") {
		equal(t, result.Error, "")
	}
}

func TestEveryKindIsHeldToUTF8(t *testing.T) {
	r, ctx := newRig(t, rogueTable(sdk.Choice)+rogueTable(sdk.Similarity)+rogueTable(sdk.ParseRank)), t.Context()
	choose := func(order string) string {
		results, err := r.Chooser("rogue").Choose(ctx, []sdk.ChoiceItem{{Document: sdk.Document{Text: order}, Slots: make([]sdk.Slot, 1)}}, sdk.Options{})
		must(t, err)
		return results[0].Error
	}
	equal(t, choose("nothing"), "")
	for _, field := range []string{"lemma", "text", "note", "feature"} {
		mentions(t, choose(field), "choice.rogue", "not UTF-8")
	}

	near, err := r.Comparer("rogue").Neighbours(ctx, []string{"nothing", "text", "feature"}, sdk.Options{})
	must(t, err)
	compared, err := r.Comparer("rogue").Compare(ctx, []sdk.Pair{{A: "nothing"}, {A: "feature"}}, sdk.Options{})
	must(t, err)
	equal(t, near[0].Error+compared[0].Error, "")
	for _, failure := range []string{near[1].Error, near[2].Error, compared[1].Error} {
		mentions(t, failure, "similarity.rogue", "not UTF-8")
	}

	ranked, err := r.ParseRanker("rogue").RankParses(ctx, []sdk.ParseItem{{Parses: make([]sdk.Parse, 1)}}, sdk.Options{})
	must(t, err)
	mentions(t, ranked[0].Error, "parserank.rogue", "not UTF-8")
}

func rogueVariant(name, variant string) string {
	return fmt.Sprintf("[paraphrase.%s]\ncommand = [SELF, 'rogue', %q]\n", name, variant)
}

func TestFaultsBeforeTheFirstBatch(t *testing.T) {
	for overlay, parts := range map[string][]string{
		rogueVariant("rogue", "summary"):                              {"description is invalid", "UTF-8"},
		rogueVariant("rogue", "default"):                              {"description is invalid", "default of needs is not UTF-8"},
		rogueVariant("rogue", "range"):                                {"description is invalid", "size needs"},
		"host.memory = '150MB'\n" + rogueVariant("rogue", "greed"):    {"out of memory", "150 MB"},
		rogueVariant("rogue", "paraphrase") + "memory = 'very large'": {"config.toml:3", "must be a size"},
	} {
		newRig(t, overlay).expectFailure("rogue", "hello", append(parts, "paraphrase.rogue")...)
	}
}

func TestParameterCalledMemoryIsStillAParameter(t *testing.T) {
	info, err := newRig(t, rogueVariant("rogue", "recollection")+"memory = 7").Describe(t.Context(), sdk.Paraphrase, "rogue")
	must(t, err)
	equal(t, info.Values.Int("memory"), 7)
}

func TestStrategiesThatNeedEachOtherToLoadAreRefusedByName(t *testing.T) {
	r := newRig(t, "host.start_timeout = '20s'\n"+rogueVariant("hen", "a")+"needs = 'egg'\n"+rogueVariant("egg", "b")+"needs = 'hen'")
	var both sync.WaitGroup
	for _, name := range []string{"hen", "egg"} {
		both.Go(func() { r.expectFailure(name, "hello", "in a cycle", "paraphrase.hen -> paraphrase.egg") })
	}
	both.Wait()
}
