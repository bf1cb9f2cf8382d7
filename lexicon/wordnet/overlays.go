package wordnet

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/textfile"
	"github.com/motjuste/motjuste/internal/tomlfile"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/overlay"
)

// withOverlays returns the pack that is named by the base and the overlays' contents.
func (in installer) withOverlays(ctx context.Context, base string) (string, error) {
	identity := []string{base}
	contents, sources := make([][]byte, len(in.Overlays)), make([]pack.Source, len(in.Overlays))
	for i, name := range in.Overlays {
		var err error
		if contents[i], err = textfile.ReadBytes(name); err != nil {
			return "", fmt.Errorf("cannot read the overlay %s: %w; correct its path in the configuration", name, errors.Unwrap(err))
		}
		sources[i] = sourceOf(name, contents[i])
		identity = append(identity, sources[i].SHA256)
	}
	return in.ensure(ctx, derivedName("overlay", strings.Join(identity, " ")), func(ctx context.Context, path string) error {
		files := make([]*tomlfile.File, len(contents))
		for i, name := range in.Overlays {
			var err error
			if files[i], err = tomlfile.Parse(name, contents[i]); err != nil {
				return err
			}
		}
		basePath, err := in.ensure(ctx, base, in.compileBase)
		if err != nil {
			return err
		}
		return in.compileOverlays(basePath, files, sources, path)
	})
}

func (in installer) compileOverlays(basePath string, files []*tomlfile.File, sources []pack.Source, path string) error {
	lex, err := lexicon.Open(basePath)
	if err != nil {
		return err
	}
	defer lex.Close()
	const stage = "compiling overlays"
	in.Progress.Step(stage, 0, 1)
	draft := lex.Draft()
	if err := overlay.Apply(draft, files...); err != nil {
		return err
	}
	draft.Sources = append(draft.Sources, sources...)
	if err := draft.Save(path); err != nil {
		return err
	}
	in.Progress.Step(stage, 1, 1)
	return nil
}
