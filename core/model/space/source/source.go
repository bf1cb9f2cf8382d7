// Package source finds the word space that a strategy's parameters stand for,
// and makes it on first use where it must be derived.
package source

import (
	"context"
	"fmt"
	"strconv"

	"github.com/motjuste/motjuste/core/model/derived"
	"github.com/motjuste/motjuste/core/model/space"
	"github.com/motjuste/motjuste/core/model/space/retrofit"
	"github.com/motjuste/motjuste/core/model/space/word2vec"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
)

// Resources are what deriving a space takes. An *sdk.Setup has them.
type Resources interface {
	Lexicon() (*lexicon.Lexicon, error)
	CacheDir() (string, error)
}

// Retrofit declares the parameter of that name.
func Retrofit() sdk.Param {
	return sdk.Param{Name: "retrofit", Type: sdk.Bool, Default: false, Summary: "draw the lexicon's synonyms together and push its antonyms apart"}
}

// Input returns the file that params name. It is false for the parameters of a plugin that has no dense space.
func Input(params sdk.Params) (path string, ok bool) {
	if _, imported := params["limit"].(int); imported {
		path, ok = params["file"].(string)
	} else {
		path, ok = params["model"].(string)
	}
	_, dense := params["dimensions"].(int)
	return path, ok && dense
}

// Path returns the pack of the space that params name, by "model" or else by
// "file" and "limit", and retrofitted if they say so.
func Path(ctx context.Context, params sdk.Params, from Resources) (path string, err error) {
	path, _ = Input(params)
	if limit, imported := params["limit"].(int); imported {
		if path, err = compiled(ctx, path, limit, from); err != nil {
			return "", err
		}
	}
	if params["retrofit"] == true {
		return retrofitted(ctx, path, from)
	}
	return path, nil
}

func compiled(ctx context.Context, file string, limit int, from Resources) (string, error) {
	stamp, err := derived.Stamp(file)
	if err != nil {
		return "", fmt.Errorf("cannot read the vectors: %w; set file to a word2vec, GloVe or fastText .vec file", err)
	}
	dir, err := from.CacheDir()
	if err != nil {
		return "", err
	}
	return derived.Ensure(ctx, dir, "vectors", []string{stamp, strconv.Itoa(limit)}, func(out string) error {
		return word2vec.Compile(ctx, file, out, limit)
	})
}

func retrofitted(ctx context.Context, path string, from Resources) (string, error) {
	lex, err := from.Lexicon()
	if err != nil {
		return "", err
	}
	dir, err := from.CacheDir()
	if err != nil {
		return "", err
	}
	s, err := space.Open(path)
	if err != nil {
		return "", err
	}
	defer s.Close()
	return derived.Ensure(ctx, dir, "retrofit", []string{retrofit.Version, s.File().Digest(), lex.Digest()}, func(out string) error {
		return retrofit.Save(ctx, s, lex, out)
	})
}
