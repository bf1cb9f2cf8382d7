package core

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/motjuste/motjuste/core/sdk"
)

// The least from which a space is built.
const (
	minSpacePassages = 20
	minSpaceWords    = 300
)

const spaceFile = "space.pack"

// BuiltSpace is the strategy that a collection's space has become.
type BuiltSpace struct {
	Strategy string   `json:"strategy"`
	Warnings []string `json:"warnings"`
}

func spaceStrategy(collection string) string { return searchStrategy + "-" + collection }

func (c StoredCollection) tooSmall() string {
	if c.Passages >= minSpacePassages && c.Words >= minSpaceWords {
		return ""
	}
	return fmt.Sprintf("a space needs at least %d passages and %d words, and this has %d and %d", minSpacePassages, minSpaceWords, c.Passages, c.Words)
}

// spaceUsers lists the saved strategies whose model is the space in a collection's folder: its own, and any clones.
func (w *Workbench) spaceUsers(folder string) (names []string) {
	for _, s := range w.config.Strategies(sdk.Similarity) {
		if model, _ := s.Params["model"].Value.(string); s.Saved && s.Params["model"].Path(model) == filepath.Join(folder, spaceFile) {
			names = append(names, s.Name)
		}
	}
	return names
}

func (w *Workbench) forgetSpace(ctx context.Context, folder string) error {
	for _, name := range w.spaceUsers(folder) {
		if err := w.DeleteStrategy(ctx, sdk.Similarity, name); err != nil && !errors.Is(err, ErrNotFound) {
			return err
		}
	}
	return nil
}

// CheckSpace returns the error with which BuildSpace would refuse to begin.
func (w *Workbench) CheckSpace(name string) error {
	stored, _, err := w.storedCollection(name)
	if err != nil {
		return err
	}
	if stored.TooSmall != "" {
		return wrongRequest("the collection is too small: %s", stored.TooSmall)
	}
	if _, err := w.config.Strategy(sdk.Similarity, spaceStrategy(name)); err == nil {
		return wrongRequest("there is a strategy called %s already", spaceStrategy(name))
	}
	return nil
}

// BuildSpace trains LSA on a stored collection, and saves it as the strategy lsa-NAME, which a workbench opened later has.
func (w *Workbench) BuildSpace(ctx context.Context, name string) (BuiltSpace, error) {
	built := BuiltSpace{spaceStrategy(name), []string{}}
	if err := w.CheckSpace(name); err != nil {
		return built, err
	}
	c, err := w.OpenStoredCollection(ctx, name, SearchOptions{})
	if err != nil {
		return built, err
	}
	defer c.Close()
	// Training is in the collection's folder, so that whatever a crash leaves is deleted with it.
	work, err := os.MkdirTemp(c.opts.Folder, "training-")
	if err != nil {
		return built, err
	}
	defer os.RemoveAll(work)
	report := w.report.In(ctx)
	step := func(p Progress) {
		if p.Warning != "" {
			built.Warnings = append(built.Warnings, p.Warning)
		} else {
			report.Step(p.Stage, p.Done, p.Total)
		}
	}
	trained, model := filepath.Join(work, spaceFile), filepath.Join(c.opts.Folder, spaceFile)
	err = c.AsCorpus(func(corpus []string) error {
		return w.host.Train(ctx, sdk.Similarity, searchStrategy, corpus, trained, nil, step)
	})
	if err != nil {
		return built, err
	}
	return built, w.changeCollections(ctx, func() error {
		if now, _, err := w.storedCollection(name); err != nil || now.Digest != fmt.Sprintf("%016x", c.Digest()) {
			return wrongRequest("the collection was deleted meanwhile")
		}
		if err := os.Rename(trained, model); err != nil {
			return err
		}
		return w.SaveStrategy(ctx, SavedStrategy{Kind: sdk.Similarity, Name: built.Strategy, Base: searchStrategy, Models: map[string]string{"model": model}, Replace: true})
	})
}
