package core

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/motjuste/motjuste/core/experiment"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/core/store"
)

type (
	// Order is an experiment that names no files.
	Order = experiment.Order
	// Offer is a task, with what an Order may ask of it.
	Offer = experiment.Offer
	// RunTexts is what a run asked, and what each of its rows answered.
	RunTexts = experiment.Texts
	// RunView looks into finished runs.
	RunView = experiment.View
	// Board is the leaderboard of one set.
	Board = experiment.Board
	// RunSlice is what each row scored on some of the items.
	RunSlice = experiment.Slice
	// ItemQuery picks and orders a run's items.
	ItemQuery = experiment.ItemQuery
	// ItemPage is some of the items that a query matches.
	ItemPage = experiment.ItemPage
)

const (
	maxJoinedRuns = 8
	maxRunViews   = 3
)

// RunSummary says which run it is.
type RunSummary struct {
	store.Summary
	Systems []string `json:"systems"`
}

// Runs lists the stored runs, newest first.
func (w *Workbench) Runs(ctx context.Context) ([]RunSummary, error) {
	stored, err := w.Lab().List(ctx)
	runs := []RunSummary{}
	for _, run := range slices.Backward(stored) {
		runs = append(runs, RunSummary{run, strings.FieldsFunc(experiment.Systems(run.Signature), func(r rune) bool { return r == ',' })})
	}
	return runs, err
}

// RunTexts reads a finished run.
func (w *Workbench) RunTexts(ctx context.Context, id int64) (RunTexts, error) {
	if err := w.checkFinished(ctx, id); err != nil {
		return RunTexts{}, err
	}
	run, err := w.Lab().Get(ctx, id)
	if err != nil {
		return RunTexts{}, err
	}
	return run.Texts(), nil
}

// DeleteRun removes a run with its uploads.
func (w *Workbench) DeleteRun(ctx context.Context, id int64) error {
	defer w.runViews.cache().Purge()
	err := w.Lab().Delete(ctx, id)
	switch {
	case errors.Is(err, store.ErrNoRun):
		return noRun(id)
	case errors.Is(err, store.ErrUnderWay):
		return RequestError{err}
	}
	return err
}

func noRun(id int64) error {
	return fmt.Errorf("run %d was %w; it may have been deleted", id, ErrNotFound)
}

// checkFinished asks the store, since another process may have deleted a run.
func (w *Workbench) checkFinished(ctx context.Context, ids ...int64) error {
	runs, err := w.Lab().List(ctx)
	if err != nil {
		return err
	}
	for _, id := range ids {
		at := slices.IndexFunc(runs, func(run store.Summary) bool { return run.ID == id })
		if at < 0 {
			return noRun(id)
		}
		if runs[at].State != store.Finished {
			return wrongRequest("run %d is %s; one that was interrupted goes on when it is asked for again", id, runs[at].State)
		}
	}
	return nil
}

// runViews keeps the last few views, so that a page of items does not read its run again.
type runViews struct {
	once  sync.Once
	views *lru.Cache[string, *lazy[*RunView]]
}

func (r *runViews) cache() *lru.Cache[string, *lazy[*RunView]] {
	r.once.Do(func() { r.views, _ = lru.New[string, *lazy[*RunView]](maxRunViews) })
	return r.views
}

// ViewRuns opens runs by their ids, as in "3,4", or else "example", which is made afresh and not stored.
func (w *Workbench) ViewRuns(ctx context.Context, which string) (*RunView, error) {
	load := w.viewExample
	if which != experiment.ExampleData {
		ids, err := runIDs(which)
		if err == nil {
			err = w.checkFinished(ctx, ids...)
		}
		if err != nil {
			w.runViews.cache().Remove(which)
			return nil, err
		}
		load = func(ctx context.Context) (*RunView, error) {
			runs, err := w.Lab().GetAll(ctx, ids)
			if err != nil {
				return nil, err
			}
			return experiment.NewView(runs), nil
		}
	}
	view, known := w.runViews.cache().Get(which)
	if !known {
		view = &lazy[*RunView]{load: load}
		if earlier, raced, _ := w.runViews.cache().PeekOrAdd(which, view); raced {
			view = earlier
		}
	}
	return view.get(ctx)
}

func runIDs(list string) (ids []int64, _ error) {
	for field := range strings.SplitSeq(list, ",") {
		id, err := strconv.ParseInt(field, 10, 64)
		if err != nil {
			return nil, wrongRequest("%q is not a run's number", field)
		}
		if !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
		if len(ids) > maxJoinedRuns {
			return nil, wrongRequest("the limit is %d runs in one comparison", maxJoinedRuns)
		}
	}
	return ids, nil
}

// viewExample asks no strategy that is remote, whatever the configuration makes of these names.
func (w *Workbench) viewExample(ctx context.Context) (*RunView, error) {
	isLocal := func(kind Kind, name string) bool {
		s := w.describe(ctx, kind, name)
		return !s.Remote && s.Error == ""
	}
	with := slices.DeleteFunc([]string{"lexical", "syntactic", "blend"}, func(name string) bool { return !isLocal(sdk.Paraphrase, name) })
	if len(with) == 0 {
		with = []string{experiment.None}
	}
	settings := map[string]string{}
	if !isLocal(sdk.Similarity, w.config.Default(sdk.Similarity)) {
		settings["meaning"] = ""
	}
	run, err := w.Lab().Example(ctx, with, settings)
	if err != nil {
		return nil, err
	}
	return experiment.NewView([]*experiment.Stored{run}), nil
}
