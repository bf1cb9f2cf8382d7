package core

import (
	"context"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/phrase"
	"github.com/motjuste/motjuste/internal/atomicfile"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/internal/pack"
)

// PhraseRequest says which paraphrase rules to give.
type PhraseRequest struct {
	Table    string // a file, "starter:NAME", or phrase.Everyday for the model-labelled table
	Words    string // when set, a side must have these words in a row
	Method   string // when set, the rule's method must hold this
	MinScore float64
	N        int // the most rules; 0 for all
}

// Phrases returns a table's rules in its order.
func (w *Workbench) Phrases(ctx context.Context, req PhraseRequest) (rules []phrase.Rule, err error) {
	if err := checkScore(req.MinScore); err != nil {
		return nil, err
	}
	table, err := w.phraseTable(ctx, req.Table)
	if err != nil {
		return nil, err
	}
	defer table.Close()
	wanted := bareWords(strings.Join(generic.Map(strings.Fields(req.Words), text.Fold), " "))
	for r := range table.All() {
		if max(r.Score, r.Reverse) < req.MinScore || !strings.Contains(r.Method, req.Method) ||
			req.Words != "" && !strings.Contains(bareWords(r.From), wanted) && !strings.Contains(bareWords(r.To), wanted) {
			continue
		}
		for _, field := range [...]*string{&r.From, &r.To, &r.Constraints, &r.Method, &r.Example} {
			*field = strings.Clone(*field) // the result outlives the mapped file
		}
		if rules = append(rules, r); len(rules) == req.N {
			break
		}
	}
	return rules, nil
}

func (w *Workbench) phraseTable(ctx context.Context, name string) (*phrase.Table, error) {
	if name == phrase.Everyday {
		return phrase.OpenEveryday()
	}
	path, err := w.modelPath(ctx, name)
	if err != nil {
		return nil, err
	}
	return phrase.Open(ctx, path)
}

// bareWords is a side without its tags, and with a space before and after each word.
func bareWords(side string) string {
	return " " + strings.Join(generic.Map(phrase.Words(side), func(w phrase.Word) string { return w.Text }), " ") + " "
}

func checkScore(score float64) error {
	if !(score >= 0 && score <= 1) {
		return wrongRequest("the least score must be from 0 to 1")
	}
	return nil
}

// ExportPhrases writes a table's rules to a TSV file, and returns how many they are.
func (w *Workbench) ExportPhrases(ctx context.Context, req PhraseRequest, out string) (int, error) {
	if sameFile(req.Table, out) {
		return 0, wrongRequest("%s is the table to be read; write to another file", out)
	}
	rules, err := w.Phrases(ctx, req)
	if err != nil {
		return 0, err
	}
	return len(rules), atomicfile.Write(out, func(file io.Writer) error { return phrase.WriteTSV(file, slices.Values(rules)) })
}

// ImportPhrases joins TSV and PPDB files into one indexed table. It counts the rules written and the lines left out.
func ImportPhrases(ctx context.Context, paths []string, minScore float64, out string) (written, skipped int, err error) {
	if err := checkScore(minScore); err != nil {
		return 0, 0, err
	}
	var rules []phrase.Rule
	for _, path := range paths {
		if sameFile(path, out) {
			return 0, 0, wrongRequest("%s is a file to be read; write to another", out)
		}
		if _, err := pack.Check(path); err == nil {
			return 0, 0, wrongRequest("%s is a pack already; to join it with other rules, export it as TSV first", path)
		}
		more, left, err := phrase.ReadFile(ctx, path, minScore)
		if err != nil {
			return 0, 0, err
		}
		rules, skipped = append(rules, more...), skipped+left
	}
	if len(rules) == 0 {
		return 0, 0, wrongRequest("all %d lines are no paraphrases or score below %g; nothing was written", skipped, minScore)
	}
	sources, err := pack.Sources(paths...)
	if err != nil {
		return 0, 0, err
	}
	provenance := pack.Provenance{Sources: sources, Settings: map[string]string{"min_score": strconv.FormatFloat(minScore, 'g', -1, 64)}}
	return len(rules), skipped, phrase.Save(out, rules, provenance)
}
