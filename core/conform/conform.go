// Package conform checks that a plugin keeps the promises of the SDK. It is the suite
// behind "motjuste plugins check" and package sdktest.
//
// Each method of the strategy's kind (methods.go) takes samples (samples.go) through the
// same checks (batches.go, unicode.go, cancel.go), in a process that serves nothing else.
package conform

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/motjuste/motjuste/core/host"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
)

// Status is how a check ended.
type Status string

// The ends of a check.
const (
	Passed  Status = "passed"
	Failed  Status = "failed"
	Skipped Status = "skipped" // it does not apply, or had nothing to judge
)

// Check is the outcome of one check.
type Check struct {
	Name   string `json:"name"`
	Status Status `json:"status"`
	Detail string `json:"detail,omitempty"` // what went wrong, or why it was skipped
	Remedy string `json:"remedy,omitempty"`
}

// Report is every check of one strategy.
type Report struct {
	Strategy string  `json:"strategy"` // KIND.NAME
	Checks   []Check `json:"checks"`
}

// With returns the checks that ended with status.
func (r Report) With(status Status) []Check {
	return slices.DeleteFunc(slices.Clone(r.Checks), func(c Check) bool { return c.Status != status })
}

// Subject is a strategy to check.
type Subject struct {
	Host   *host.Host
	Kind   sdk.Kind
	Name   string
	Remote bool     // calls may cost money, so batches stay small
	Corpus []string // for its trainer; empty for a small sample of plain text
	// Analyse raises docs in place to level, without the help of any strategy.
	Analyse func(ctx context.Context, docs []text.Document, level text.Level) error
}

// suite is one run of the checks.
type suite struct {
	Subject
	report   Report
	info     host.Info
	probe    *host.Probe
	analysed map[string]text.Document
}

// quickStart is the longest start that is worth repeating, to compare two processes.
const quickStart = 10 * time.Second

// Run checks a strategy. Its error is an unknown name or the end of ctx.
func Run(ctx context.Context, subject Subject) (Report, error) {
	probe, err := subject.Host.Probe(subject.Kind, subject.Name)
	if err != nil {
		return Report{}, err
	}
	defer probe.Stop() //nolint:errcheck // the check of shutdown has judged that
	s := &suite{Subject: subject, probe: probe, analysed: map[string]text.Document{}}
	s.report.Strategy = fmt.Sprintf("%s.%s", s.Kind, s.Name)
	s.run(ctx)
	return s.report, ctx.Err()
}

func (s *suite) run(ctx context.Context) {
	var err error
	if s.info, err = s.Host.Describe(ctx, s.Kind, s.Name); err != nil {
		s.record("description", err, "Correct the strategy's table or the plugin's description, as the message says. The command must start a program that calls Serve.")
		return
	}
	s.record("description", s.describes(), "Complete the description: help, validation and stored runs come from it.")
	began := time.Now()
	if _, err = s.probe.Open(ctx); !s.record("start", err, "Make the open function succeed with the parameters in the config; -v shows the plugin's log.") {
		return
	}
	restart := time.Since(began) < quickStart

	var working []*trial
	for _, m := range s.methods() {
		t := &trial{suite: s, method: m}
		if s.record(m.name, t.answers(ctx), "Return one valid result for each item. For what the plugin does not know, return an empty result and no error.") {
			t.run(ctx)
			working = append(working, t)
		}
	}
	if s.probe.Attached() {
		err, restart = skip("the host did not start this process"), false
	} else if _, err = s.probe.Open(ctx); err == nil { // a check may have crashed it
		err = s.probe.Stop()
	}
	s.record("shutdown", err, "Exit with status 0 within a second of the host's Shutdown call: do nothing slow once Serve returns, and leave no thread to wait for.")
	if restart && len(working) > 0 {
		s.record("restart", working[0].comparing(working[0].repeats)(ctx), "Give the same answers in every process: seed from Options.Seed alone, and sort what comes from a set or map. Or declare the plugin nondeterministic.")
		_ = s.probe.Stop()
	}
	if s.info.Trains {
		s.record("training", s.trains(ctx), "Write a model that the plugin can open to the path in Out, or return an error and leave nothing there.")
	}
}

// skip is why a check has no verdict.
type skip string

func (s skip) Error() string { return string(s) }

// fault is a failure that has a better remedy than its check's.
type fault struct {
	error
	remedy string
}

// record adds a check to the report, and returns whether it passed.
func (s *suite) record(name string, err error, remedy string) bool {
	check := Check{Name: name, Status: Passed}
	if why, ok := errors.AsType[skip](err); ok {
		check.Status, check.Detail = Skipped, string(why)
	} else if err != nil {
		known, _ := errors.AsType[fault](err)
		check.Status, check.Detail = Failed, strings.ReplaceAll(err.Error(), s.report.Strategy+": ", "")
		check.Remedy = cmp.Or(known.remedy, remedyFor(check.Detail), remedy)
	}
	s.report.Checks = append(s.report.Checks, check)
	return err == nil
}

// remedyFor knows the faults that the host itself finds in a reply, whichever check meets them.
func remedyFor(message string) string {
	for _, known := range [][2]string{
		{"not finite", "Give only finite scores: guard each division and logarithm, and where there is no score, answer that the item is unknown."},
		{"probabilit", "Give one probability for each parse, summing to 1, or none at all when the plugin cannot tell."},
		{"a vector has length", "Divide each vector by its length, and give none in place of a vector of zeros."},
		{"results for", "Return exactly one result for each item, even for one that is empty, unknown or repeated."},
		{"invalid reply: edit", "Give edits in order and without overlap. " + countBytes},
		{sdk.ErrNoVectors.Error(), "Implement Embed, or do not declare Embeds."},
	} {
		if strings.Contains(message, known[0]) {
			return known[1]
		}
	}
	return ""
}

func (s *suite) describes() error {
	var faults []string
	lacks := func(what, value string) {
		if strings.TrimSpace(value) == "" {
			faults = append(faults, "it has no "+what)
		}
	}
	lacks("name", s.info.Name)
	lacks("version", s.info.Version)
	lacks("summary", s.info.Summary)
	known := []sdk.Input{sdk.InputText, sdk.InputWord}
	if s.Kind == sdk.Paraphrase {
		known = append(known, sdk.InputGraph, sdk.InputTree)
	}
	for _, input := range s.info.Inputs {
		if !slices.Contains(known, input) {
			faults = append(faults, fmt.Sprintf("the input %q is not among %q", input, known))
		}
	}
	for _, params := range [][]sdk.Param{s.info.Params, s.info.TrainParams} {
		for i, param := range params {
			lacks(fmt.Sprintf("summary of the parameter %q", param.Name), param.Summary)
			if slices.ContainsFunc(params[:i], func(p sdk.Param) bool { return p.Name == param.Name }) {
				faults = append(faults, fmt.Sprintf("it declares %q twice", param.Name))
			}
			if _, err := s.Host.Settings([]sdk.Param{param}, nil); err != nil && param.Default != nil {
				faults = append(faults, "the default of "+err.Error())
			}
		}
	}
	if len(faults) > 0 {
		return errors.New(strings.Join(faults, "; "))
	}
	return nil
}
