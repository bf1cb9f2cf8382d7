package core

import (
	"context"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
)

// Supplies is what a strategy's plugin is given when it opens. It is valid until the workbench closes.
type Supplies struct {
	Params  sdk.Params // with the path of each starter model
	Lexicon *lexicon.Lexicon
	Cache   string
}

// Supplies lets a caller that knows a plugin look into what one of its strategies would use.
func (w *Workbench) Supplies(ctx context.Context, kind Kind, name string) (s Supplies, err error) {
	if s.Params, err = w.host.Params(ctx, kind, name); err != nil {
		return s, err
	}
	if s.Lexicon, err = w.lexicon.get(ctx); err != nil {
		return s, err
	}
	s.Cache, err = w.host.CacheDir()
	return s, err
}
