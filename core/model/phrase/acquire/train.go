package acquire

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/parse"
	"github.com/motjuste/motjuste/core/lang/tag"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/phrase"
	"github.com/motjuste/motjuste/core/model/phrase/dirt"
	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/internal/progress"
	"github.com/motjuste/motjuste/lexicon"
)

// The methods, as rules name them.
const (
	Parallel   = "parallel"
	Lattice    = "lattice"
	Comparable = "comparable"
)

// Methods lists every method.
func Methods() []string { return []string{Parallel, Lattice, Comparable, dirt.Method} }

// Options say how to learn. Every model is needed.
type Options struct {
	Lexicon   *lexicon.Lexicon
	Tagger    *tag.Tagger
	Parser    *parse.Parser
	Relations *relation.Model
	Progress  progress.Func

	Methods   []string
	MinScore  float64  // of a rule, in each direction that is kept
	Dated     []string // patterns for the names of files whose wording is no guide to today's
	DirtFiles []string // patterns for the names of the files that DIRT reads
}

// Rules learns by each method from the files that suit it, and merges the results with any tables among the files.
func Rules(ctx context.Context, in Inputs, opts Options) ([]phrase.Rule, error) {
	if err := opts.check(); err != nil {
		return nil, err
	}
	m := newMiner(opts)
	var rules []phrase.Rule
	for _, path := range in.Rules {
		table, err := phrase.Open(ctx, path)
		if err != nil {
			return nil, err
		}
		for r := range table.All() {
			for _, field := range []*string{&r.From, &r.To, &r.Constraints, &r.Method, &r.Example} {
				*field = strings.Clone(*field) // it must outlast the table
			}
			rules = append(rules, r)
		}
		if err := table.Close(); err != nil {
			return nil, err
		}
	}
	running := slices.DeleteFunc(slices.Concat(in.Texts, in.Records), func(path string) bool { return matches(opts.Dated, path) })
	if slices.ContainsFunc(opts.Methods, func(method string) bool { return method != dirt.Method }) {
		mined, err := m.mine(ctx, in, running)
		if err != nil {
			return nil, err
		}
		rules = append(rules, mined...)
	}
	if files := slices.DeleteFunc(slices.Concat(running, in.Trees), func(path string) bool { return !matches(opts.DirtFiles, path) }); len(files) > 0 && slices.Contains(opts.Methods, dirt.Method) {
		strict := dirt.Strict()
		strict.Tagger, strict.Parser, strict.Lexicon, strict.Relations, strict.Progress = opts.Tagger, opts.Parser, opts.Lexicon, opts.Relations, opts.Progress
		strict.MinScore = opts.MinScore
		found, _, err := dirt.Rules(ctx, files, strict)
		if err != nil {
			return nil, err
		}
		rules = append(rules, slices.DeleteFunc(found, func(r phrase.Rule) bool { return isRespelling(r.From, r.To) })...)
	}
	if len(rules) == 0 {
		return nil, fmt.Errorf("no rule scored %g or more, from %d sentences found in several versions; lower min_score, or give more text: "+
			"a table with a column for each translation, a file for each, documents with the same titles or, for dirt, millions of words", opts.MinScore, len(m.groups))
	}
	return merge(rules), nil
}

func (o Options) check() error {
	if len(o.Methods) == 0 {
		return errors.New("name a method: " + strings.Join(Methods(), ", "))
	}
	for _, method := range o.Methods {
		if !slices.Contains(Methods(), method) {
			return fmt.Errorf("there is no method %q; they are %s", method, strings.Join(Methods(), ", "))
		}
	}
	for _, pattern := range slices.Concat(o.Dated, o.DirtFiles) {
		if _, err := filepath.Match(pattern, ""); err != nil {
			return fmt.Errorf("%q is not a pattern for file names, such as \"bible*\"", pattern)
		}
	}
	return nil
}

func matches(patterns []string, path string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		ok, _ := filepath.Match(pattern, filepath.Base(path))
		return ok
	})
}

// mine applies the methods that compare versions.
func (m *miner) mine(ctx context.Context, in Inputs, running []string) ([]phrase.Rule, error) {
	passages, err := m.read(in)
	if err != nil {
		return nil, err
	}
	if err := m.add(ctx, passages); err != nil {
		return nil, err
	}
	for _, method := range []struct {
		name string
		run  func(context.Context) error
	}{{Parallel, m.bootstrap}, {Lattice, m.mergeParses}, {Comparable, m.compareTexts}} {
		if slices.Contains(m.Methods, method.name) {
			if err := method.run(ctx); err != nil {
				return nil, err
			}
		}
	}
	m.passages = nil
	if len(running) == 0 || len(m.found) == 0 {
		return m.rules(nil), nil
	}
	texts, err := corpus.Open(running...)
	if err != nil {
		return nil, err
	}
	encoded, err := texts.Encode(ctx, m.Progress)
	if err != nil {
		return nil, err
	}
	return m.rules(encoded), nil
}

func (m *miner) read(in Inputs) (passages []source, err error) {
	add := func(some []source, paths ...string) {
		for _, p := range some {
			p.dated = !slices.ContainsFunc(paths, func(path string) bool { return !matches(m.Dated, path) })
			passages = append(passages, p)
		}
	}
	for _, path := range in.Tables {
		rows, err := readTable(path)
		if err != nil {
			return nil, err
		}
		add(rows, path)
	}
	versions, err := readVersions(in.Texts)
	if err != nil && !slices.Contains(m.Methods, dirt.Method) {
		return nil, err
	} else if err != nil { // too many or too large: a corpus, then
		m.Progress.Warn("only dirt reads the text files: %v", err)
	}
	add(versions, in.Texts...)
	if len(in.Records) > 0 {
		texts, err := corpus.Open(in.Records...)
		if err != nil {
			return nil, err
		}
		namesakes, err := sameTitles(texts)
		if err != nil {
			return nil, err
		}
		add(namesakes, in.Records...)
	}
	return passages, nil
}

// merge makes one rule of those with the same sides and constraints, with the best score each way, and sorts them best first.
func merge(rules []phrase.Rule) []phrase.Rule {
	merged := map[[3]string]phrase.Rule{}
	for _, r := range rules {
		if _, ok := merged[[3]string{r.To, r.From, r.Constraints}]; ok {
			r = r.Reversed()
		}
		key := [3]string{r.From, r.To, r.Constraints}
		if old, ok := merged[key]; ok {
			methods := strings.FieldsFunc(old.Method+"+"+r.Method, func(c rune) bool { return c == '+' })
			r.Method = strings.Join(slices.Compact(slices.Sorted(slices.Values(methods))), "+")
			r.Score, r.Reverse, r.Example = max(old.Score, r.Score), max(old.Reverse, r.Reverse), cmp.Or(old.Example, r.Example)
		}
		merged[key] = r
	}
	return slices.SortedFunc(maps.Values(merged), func(a, b phrase.Rule) int {
		return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To), cmp.Compare(a.Constraints, b.Constraints))
	})
}
