package nearsynonym

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/options"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
)

const usualCorpus = "corpus"

func open(ctx context.Context, env eval.Env, lex *lexicon.Lexicon, source eval.Source) (*eval.Set, []gap, error) {
	path, err := source.Data, error(nil)
	if cmp.Or(path, usualCorpus) == usualCorpus {
		if path, err = findCorpus(path); err != nil {
			return nil, nil, err
		}
	}
	set, _, err := kit.Open(ctx, env, path, []string{usualCorpus})
	if err != nil {
		return nil, nil, err
	}
	setsFile := source.Settings.String("sets")
	if isTable(path) {
		if setsFile != "" {
			return nil, nil, fmt.Errorf("%s is a table of ready items, so the setting sets does not apply; leave it out, or give a corpus", path)
		}
		gaps, err := readTable(path, inflect.New(lex))
		return set, gaps, err
	}
	sets, err := readSets(lex, setsFile)
	if err != nil {
		return nil, nil, err
	}
	documents, err := corpus.Open(path)
	if err != nil {
		return nil, nil, err
	}
	set.Files = documents.Files()
	if setsFile != "" {
		set.Files = append(set.Files, setsFile)
	}
	gaps, heldOut, err := newMiner(env, lex, sets).mine(ctx, documents)
	if set.HeldOut = heldOut; err == nil && len(gaps) == 0 {
		err = fmt.Errorf("%s has no use of the sets' words (in its held-out documents, if it has any); give more text, or other sets", path)
	}
	return set, gaps, err
}

// findCorpus takes a folder in the working directory last, and only if it was named.
func findCorpus(named string) (string, error) {
	if path := os.Getenv("MOTJUSTE_CORPUS"); path != "" {
		return filepath.Abs(path)
	}
	paths := []string{named}
	if sets := os.Getenv("MOTJUSTE_DATA"); sets != "" {
		paths = []string{filepath.Join(sets, "..", usualCorpus), named}
	}
	for _, path := range paths {
		if _, err := os.Stat(path); err == nil {
			return filepath.Abs(path)
		}
	}
	return "", errors.New("there is no corpus to draw items from; give a text file or folder with --data PATH, or set MOTJUSTE_CORPUS")
}

// isTable tells ready items from a corpus, which may be JSON Lines too.
func isTable(path string) bool {
	line := strings.ToLower(kit.FirstLine(path))
	var keys map[string]json.RawMessage
	if json.Unmarshal([]byte(line), &keys) == nil {
		return keys["options"] != nil || keys["choices"] != nil
	}
	return slices.Contains([]string{".tsv", ".csv", ".tab", ".json"}, strings.ToLower(filepath.Ext(path))) ||
		strings.Contains(line, "\t") && (strings.Contains(line, "[]") || strings.Contains(line, "\toptions"))
}

func readTable(path string, inflector *inflect.Inflector) ([]gap, error) {
	records, err := data.ReadTable(path,
		data.Column{Name: "text", Aliases: []string{"sentence", "context"}},
		data.Column{Name: "options", Aliases: []string{"option", "choices"}, List: true},
		data.Column{Name: "answer", Aliases: []string{"correct", "gold"}},
		data.Column{Name: "xpos", Optional: true})
	gaps := make([]gap, len(records))
	for i, record := range records {
		span, err := text.Unmark(record.Text("text"))
		if err != nil {
			return nil, record.Errorf(`mark one gap with [], as in "It was my []."; write \[ and \] for other brackets`)
		}
		g := gap{id: record.ID(), group: span.With("").Text, xpos: strings.ToUpper(record.Text("xpos"))}
		if _, inflects := inflect.POS(g.xpos); g.xpos != "" && !inflects {
			return nil, record.Errorf("%s is not the Penn tag of a noun, verb, adjective or adverb; write one such as NNS, or none", g.xpos)
		}
		g.Options = options.Words(record.List("options"))
		if err := g.SetAnswer(record.Text("answer"), g.find(inflector, record.Text("answer"))); err != nil {
			return nil, record.Errorf("%v", err)
		}
		g.Span, g.set = span.With(g.form(inflector, g.Options[g.Right])), setName(g.Options)
		gaps[i] = g
	}
	return gaps, err
}

// sample keeps at most so many gaps, in their order. A larger sample holds a smaller one of the same seed.
func sample(gaps []gap, most int, seed int64) []gap {
	if most == 0 || most >= len(gaps) {
		return gaps
	}
	positions := rand.New(rand.NewPCG(uint64(seed), 0)).Perm(len(gaps))[:most]
	slices.Sort(positions)
	return kit.At(gaps, positions)
}
