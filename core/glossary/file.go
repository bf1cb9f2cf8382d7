package glossary

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/pelletier/go-toml/v2"

	"github.com/motjuste/motjuste/internal/atomicfile"
	"github.com/motjuste/motjuste/internal/tomlfile"
	"github.com/motjuste/motjuste/lexicon/overlay"
)

// Read returns an overlay and its terms. One that does not exist is empty.
func Read(path string) (*tomlfile.File, []Term, error) {
	file, err := tomlfile.Read(path)
	if errors.Is(err, fs.ErrNotExist) {
		return &tomlfile.File{Root: map[string]any{}}, nil, nil
	} else if err != nil {
		return nil, nil, err
	}
	terms, err := overlay.Terms(file)
	return file, terms, err
}

// Update changes the terms of an overlay, one caller at a time, and keeps its other tables.
// The file is replaced only if accept passes a trial copy, and is removed when nothing is left in it.
func Update(ctx context.Context, path string, change func([]Term) ([]Term, error), accept func(trial string) error) (terms []Term, _ error) {
	err := atomicfile.Locked(ctx, path, func() error {
		file, old, err := Read(path)
		if err != nil {
			return err
		}
		if terms, err = change(old); err != nil {
			return err
		}
		tables := map[string]any{}
		for name, value := range file.Root {
			if name != "term" {
				tables[name] = value
			}
		}
		if len(terms) > 0 {
			tables["term"] = terms
		}
		if len(tables) == 0 {
			return os.RemoveAll(path)
		}
		content, err := toml.Marshal(tables)
		if err != nil {
			return err
		}
		return replace(path, content, accept)
	})
	return terms, err
}

func replace(path string, content []byte, accept func(trial string) error) error {
	folder, err := os.MkdirTemp(filepath.Dir(path), ".glossary")
	if err != nil {
		return atomicfile.WriteError(path, err)
	}
	defer os.RemoveAll(folder)
	trial := filepath.Join(folder, filepath.Base(path))
	err = atomicfile.Write(trial, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
	if err == nil {
		err = os.Chmod(trial, 0o600)
	}
	if err == nil {
		err = accept(trial)
	}
	if err != nil {
		return err
	}
	return os.Rename(trial, path)
}
