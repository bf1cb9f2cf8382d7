package host_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/motjuste/motjuste/core/host"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

func TestWrongParametersAreLocated(t *testing.T) {
	for line, want := range map[string]string{
		`dept = 3`:          "paraphrase.puppet.dept: unknown key; valid parameters: next, model, endpoint, open, depth, weight, loud; valid settings: attach, batch_size",
		`depth = 6`:         "must be a whole number from 1 to 5, not 6",
		`depth = 2.0`:       "must be a whole number from 1 to 5, not 2.0",
		`weight = "1"`:      `must be a number, not "1"`,
		`weight = nan`:      "must be a number, not NaN",
		`loud = 1`:          "must be true or false, not 1",
		`open = "wel"`:      "must be one of well, never, badly, fatally",
		`model = ["a"]`:     `must be a string, not ["a"]`,
		`endpoint = "here"`: "must be a URL",
		`next = "rely"`:     `unknown paraphrase strategy "rely"; valid strategies: puppet, relay`,
		`plugin = "spy"`:    `unknown paraphrase plugin "spy"; valid plugins: puppet, relay`,
	} {
		_, err := load(t, "[paraphrase.puppet]\n\n"+line)
		mentions(t, err, "config.toml:3: ", want)
	}
}

func TestDescribe(t *testing.T) {
	const params = "next = 'default'\nmodel = 'models/m.pack'\nweight = 3\n"
	r := newRig(t, "[paraphrase.own]\nplugin = 'puppet'\n"+params+"[paraphrase.mine]\ncommand = [SELF, 'plain']\n"+params)
	for _, name := range []string{"own", "mine"} {
		info, err := r.Describe(t.Context(), sdk.Paraphrase, name)
		must(t, err)
		same(t, info, host.Info{Description: puppetPlugin().Description, Values: sdk.Params{
			"next": "puppet", "model": filepath.Join(r.dir, "models", "m.pack"), "endpoint": "",
			"open": "well", "depth": 2, "weight": 3.0, "loud": false,
		}})
	}
	equal(t, r.status("own"), host.Status{State: host.Stopped})
}

func TestOneInstanceForEachSetOfParameters(t *testing.T) {
	r := newRig(t, "paraphrase.twin.plugin = 'puppet'\n[paraphrase.deep]\nplugin = 'puppet'\ndepth = 5")
	for _, c := range [][3]string{{"puppet", "1 ", "depth:2"}, {"deep", "2 ", "depth:5"}, {"twin", "1 ", "depth:2"}} {
		mentions(t, r.answer(c[0], "setup"), c[1]+"map["+c[2])
		equal(t, r.status(c[0]).PID, r.status("puppet").PID)
	}
}

func TestWarmOpensWhatAStrategyNames(t *testing.T) {
	r := newRig(t, "")
	must(t, r.Warm(t.Context(), sdk.Paraphrase, "relay"))
	spy, err := r.Status(sdk.Choice, "spy")
	must(t, err)
	same(t, []host.State{r.status("relay").State, spy.State, r.status("puppet").State}, []host.State{host.Running, host.Running, host.Stopped})
}

func TestHooksCountAgainstNoDeadline(t *testing.T) {
	t.Parallel()
	const slow = 700 * time.Millisecond
	lexicon := wordnettest.Path(t)
	r := newRig(t, "host.deadline = '500ms'\n"+chain+"model = 'starter:tiny'", func(opts *host.Options) {
		opts.Lexicon = func(context.Context) (string, error) { time.Sleep(slow); return lexicon, nil }
		opts.Starter = func(_ context.Context, name string) (string, error) { time.Sleep(slow); return "/models/" + name, nil }
		opts.Analyse = func(ctx context.Context, docs []text.Document, level text.Level) error {
			time.Sleep(slow)
			return analyse(ctx, docs, level)
		}
	})
	mentions(t, r.answer("outer", "setup"), "model:/models/tiny")
	r.expect("outer", "noun harbour", "true")
	r.expect("relay", "Tea", "NNea")
}

func TestFailedHooksAreReported(t *testing.T) {
	r := newRig(t, "", func(opts *host.Options) {
		opts.Lexicon = func(context.Context) (string, error) { return "", errors.New("no network") }
		opts.Analyse = func(context.Context, []text.Document, text.Level) error { return errors.New("no tagger") }
	})
	r.expect("puppet", "noun harbour", "no network")
	r.expectFailure("relay", "Tea", "choice.spy", "no tagger")
}

func TestTrain(t *testing.T) {
	// Neither the missing model, the failing open nor the short deadline is in the way.
	r := newRig(t, "[paraphrase.puppet]\nmodel = 'starter:absent'\nopen = 'badly'\ndeadline = '10ms'")
	t.Chdir(r.dir)
	var events []sdk.ProgressEvent
	must(t, r.Train(t.Context(), sdk.Paraphrase, "puppet", []string{"news.txt"}, "model", map[string]string{"epochs": "2"},
		func(event sdk.ProgressEvent) { events = append(events, event) }))
	same(t, events, []sdk.ProgressEvent{
		{Stage: "learning", Done: 1, Total: 2}, {Stage: "learning", Done: 2, Total: 2}, {Warning: "the corpus is small"},
	})
	model, err := os.ReadFile("model")
	must(t, err)
	equal(t, string(model), fmt.Sprintf(`[%q] ""`, filepath.Join(r.dir, "news.txt")))
}

func TestTrainFailures(t *testing.T) {
	r := newRig(t, "")
	out := filepath.Join(r.dir, "model")
	for _, c := range []struct {
		name, key, value, want string
		usage                  bool
	}{
		{"relay", "epochs", "1", "paraphrase.relay: its plugin offers no training", true},
		{"puppet", "epoch", "1", `unknown setting "epoch"; valid settings: epochs, end`, true},
		{"puppet", "epochs", "many", `epochs: must be a whole number from 1 to 9, not "many"`, true},
		{"puppet", "end", "fatally", "paraphrase.puppet: the plugin crashed (exit status 5)", false},
	} {
		err := r.Train(t.Context(), sdk.Paraphrase, c.name, nil, out, map[string]string{c.key: c.value}, nil)
		mentions(t, err, c.want)
		_, usage := errors.AsType[host.SettingError](err)
		equal(t, usage, c.usage)
	}

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := r.Train(ctx, sdk.Paraphrase, "puppet", nil, out, map[string]string{"end": "never"}, func(sdk.ProgressEvent) { cancel() })
	equal(t, errors.Is(err, context.Canceled), true)
	equal(t, exists(out), true) // the trainer had time to tidy up
}
