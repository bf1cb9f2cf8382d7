// Package wordnet gets WordNet 3.0 and compiles it, with the user's overlays,
// into the pack that package lexicon opens.
//
//	path, err := wordnet.Install(ctx, wordnet.Options{Dir: dir})
//	lex, err := lexicon.Open(path)
//
// The first call downloads and compiles; later ones only check the pack.
package wordnet

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/motjuste/motjuste/internal/atomicfile"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/progress"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/overlay"
)

const standardPack = "wordnet-3.0.pack"

// Options says where the lexicon is kept and what goes into it.
type Options struct {
	Dir      string   // holds the packs and the download
	Source   string   // the user's own WNDB folder or archive; empty to download
	Overlays []string // TOML files; later ones win
	Progress progress.Func

	// NoFallback makes a failure of npm final, instead of trying Princeton's server.
	NoFallback bool
}

// Install returns the absolute path of a verified pack, and compiles one if it
// is missing, damaged or out of date. Any number of processes may call it at
// once. The pack stays in place until Release, or the end of the calling process.
func Install(ctx context.Context, opts Options) (string, error) {
	return installer{opts, published()}.install(ctx)
}

type installer struct {
	Options
	origins
}

func (in installer) install(ctx context.Context) (path string, err error) {
	if in.Dir, err = filepath.Abs(in.Dir); err != nil {
		return "", err
	}
	base := standardPack
	if in.Source != "" {
		stamp, err := stampSource(in.Source)
		if err != nil {
			return "", err
		}
		base = derivedName("source", stamp)
	}
	if len(in.Overlays) == 0 {
		return in.ensure(ctx, base, in.compileBase)
	}
	return in.withOverlays(ctx, base)
}

// ensure returns the path of the named pack, which compile writes if need be.
func (in installer) ensure(ctx context.Context, name string, compile func(context.Context, string) error) (string, error) {
	path := filepath.Join(in.Dir, name)
	if name != standardPack {
		if err := hold(ctx, path); err != nil {
			return "", err
		}
	}
	var fault error
	check := func() error {
		fault = lexicon.Check(path)
		return fault
	}
	err := atomicfile.Ensure(ctx, path, check, func() error {
		if !errors.Is(fault, fs.ErrNotExist) {
			in.Progress.Warn("%s is damaged or from another version of motjuste; compiling it again", path)
		}
		prune(in.Dir)
		return compile(ctx, path)
	})
	if err != nil {
		Release(path)
		return "", err
	}
	return path, nil
}

func (in installer) compileBase(ctx context.Context, path string) (err error) {
	source := in.Source
	if source == "" {
		if source, err = in.download(ctx); err != nil {
			return err
		}
	}
	const stage, steps = "compiling WordNet", 3
	in.Progress.Step(stage, 0, steps)
	db, err := readSource(source)
	if err != nil {
		return sourceError(source, err)
	}
	in.Progress.Step(stage, 1, steps)
	draft, err := db.draft(ctx)
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if err != nil {
		return sourceError(source, err)
	}
	if err := overlay.AddClusters(draft); err != nil {
		return err
	}
	in.Progress.Step(stage, 2, steps)
	if err := draft.Save(path); err != nil {
		return err
	}
	in.Progress.Step(stage, steps, steps)
	return nil
}

func sourceOf(name string, data []byte) pack.Source {
	return pack.Source{Name: filepath.Base(name), SHA256: fmt.Sprintf("%x", sha256.Sum256(data))}
}
