package core

import (
	"context"
	"path/filepath"

	"github.com/motjuste/motjuste/core/experiment"
	"github.com/motjuste/motjuste/core/store"
)

// Lab runs evaluations, and keeps them in the home folder.
func (w *Workbench) Lab() *experiment.Lab {
	return &experiment.Lab{
		Env: w.Env(), Host: w.host, Config: w.config, Home: w.home, Version: Version,
		Store: w.store.get, Pick: w.pickReaders, ModelPath: w.modelPath, LexiconPath: w.lexiconPath.get,
		TrainTagger: func(ctx context.Context, corpus []string, out string, seed uint64) error {
			return w.TrainTagger(ctx, Training{corpus, out}, seed)
		},
	}
}

func (r *resources) openStore(ctx context.Context) (*store.Store, error) {
	return store.Open(ctx, filepath.Join(r.home, "runs", "runs.db"))
}
