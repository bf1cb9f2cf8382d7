package core

import (
	"context"
	"errors"
	"fmt"

	"github.com/motjuste/motjuste/core/experiment"
	"github.com/motjuste/motjuste/core/store"
)

// RunTexts is what a run asked, and what each of its systems answered.
type RunTexts = experiment.Texts

// RunTexts reads a finished run.
func (w *Workbench) RunTexts(ctx context.Context, id int64) (RunTexts, error) {
	run, err := w.Lab().Get(ctx, id)
	if err != nil {
		return RunTexts{}, missingRun(err)
	}
	return run.Texts(), nil
}

func missingRun(err error) error {
	if errors.Is(err, store.ErrNoRun) {
		return fmt.Errorf("the run was %w; it may have been deleted", ErrNotFound)
	}
	return err
}
