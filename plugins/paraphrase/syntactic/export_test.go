package syntactic

import (
	"slices"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
)

// Open returns the strategy with the built-in rules and those of a file, or with the file's alone.
func Open(lex *lexicon.Lexicon, file string, builtin bool) (sdk.Paraphraser, error) {
	return open(lex, sdk.Params{"rules": file, "builtin": builtin, "min_sure": defaultMinSure})
}

// Example is a rule's example, with a strategy that has that rule alone.
type Example struct {
	Rule, Source, Want string
	Strategy           sdk.Paraphraser
}

// ListExamples lists those of each rule. A rule with no rewrite to show has one with no Source.
func ListExamples(strategy sdk.Paraphraser) (examples []Example) {
	p := strategy.(*paraphraser)
	for _, r := range slices.Concat(p.rules.rules, p.joins.rules) {
		alone, shown := *p, false
		alone.rules, alone.joins = newIndex([]*rule{r}, false), newIndex([]*rule{r}, true)
		for _, e := range r.examples {
			examples, shown = append(examples, Example{r.name, e.source, e.want, &alone}), shown || e.want != ""
		}
		if !shown {
			examples = append(examples, Example{Rule: r.name})
		}
	}
	return examples
}
