package phrase

import (
	"context"
	"fmt"
	"strings"

	"github.com/motjuste/motjuste/core/model/corpus/compressed"
	"github.com/motjuste/motjuste/internal/textfile"
)

const maxLineBytes = 1 << 16

// maxRules is the most rules that one file may give. A table is indexed in memory, at about 1 kB a rule.
const maxRules = 4_000_000

// ReadFile reads a PPDB file or a table that ReadTSV reads. Either may be compressed.
// It counts the lines that it leaves out: those that score below minScore, and PPDB's that are no paraphrases.
func ReadFile(ctx context.Context, path string, minScore float64) (rules []Rule, skipped int, err error) {
	keep := func(r Rule) {
		if r.Score < minScore {
			r.Score = 0
		}
		if r.Reverse < minScore {
			r.Reverse = 0
		}
		if r.Score == 0 && r.Reverse == 0 {
			skipped++
		} else {
			rules = append(rules, r)
		}
	}
	if !isPPDB(path) {
		input, err := compressed.Open(path)
		if err != nil {
			return nil, 0, err
		}
		defer input.Close()
		all, err := ReadTSV(input, path)
		for _, r := range all {
			keep(r)
		}
		return rules, skipped, err
	}
	var encoding textfile.Words
	for line, err := range compressed.Lines(path, maxLineBytes) {
		if err == nil {
			err = ctx.Err()
		}
		if err != nil {
			return nil, 0, err
		}
		if strings.TrimSpace(line.Text) == "" {
			continue
		}
		encoding.Add(line.Text)
		r, err := parsePPDB(line.Text)
		if err != nil {
			return nil, 0, fmt.Errorf("%s, line %d: %w", path, line.Number, err)
		}
		if keep(r); len(rules) > maxRules {
			return nil, 0, fmt.Errorf("%s has more than %d rules; import it with a higher --min-score", path, maxRules)
		}
	}
	return rules, skipped, encoding.Check(path)
}

func isPPDB(path string) bool {
	for line, err := range compressed.Lines(path, maxLineBytes) {
		if first := strings.TrimSpace(line.Text); err != nil || first != "" {
			return strings.HasPrefix(first, "[") && strings.Contains(first, ppdbSeparator)
		}
	}
	return false
}
