package main

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
)

// translationsFile is the flag --translations.
type translationsFile string

func (f *translationsFile) addTo(cmd *cobra.Command, use string) {
	cmd.Flags().StringVar((*string)(f), "translations", "", use+" in this `FILE` of English words, each followed by its translations")
}

func (f *translationsFile) read() (core.Translations, error) {
	if *f == "" {
		return nil, nil
	}
	return core.ReadTranslations(string(*f))
}

func (a *app) relationCommand() *cobra.Command {
	var f batchFlags
	var file translationsFile
	cmd := &cobra.Command{
		Use:   "relation [A B]",
		Short: "Say whether B is a synonym, antonym, hypernym, co-hyponym or holonym of A",
		Long: "Say from corpus evidence whether B is a synonym, antonym, hypernym or hyponym, co-hyponym, holonym or\n" +
			"meronym of A, or unrelated. --with names the measure of similarity. A line of input holds A, a tab and B.",
		Example: `  motjuste similarity relation old young
  motjuste similarity relation --explain wheel car`,
		RunE: a.withWorkbench(func(ctx context.Context, bench *core.Workbench, args []string) error {
			given, err := givenPair(args)
			if err != nil {
				return err
			}
			translations, err := file.read()
			if err != nil {
				return err
			}
			relate := func(ctx context.Context, pairs []core.Pair, req core.Request) ([]core.Relations, error) {
				return bench.Relate(ctx, pairs, req, translations)
			}
			return stream[core.Pair, core.Relations]{&f, perLine(parsePair), relate, func(p *printer, answer core.Relations) {
				printRelations(p, answer, translations != nil)
			}}.run(ctx, given)
		}),
	}
	f.addTo(cmd)
	file.addTo(cmd, "look for shared translations")
	return cmd
}

// claim spells out which way round a relation runs.
func claim(relation, a, b string) string {
	switch relation {
	case "hypernym":
		return fmt.Sprintf("hypernym (%s is a kind of %s)", a, b)
	case "hyponym":
		return fmt.Sprintf("hyponym (%s is a kind of %s)", b, a)
	case "holonym":
		return fmt.Sprintf("holonym (%s is part of %s)", a, b)
	case "meronym":
		return fmt.Sprintf("meronym (%s is part of %s)", b, a)
	}
	return relation
}

func unknownWords(words []string) string { return "unknown: " + strings.Join(words, ", ") }

func printRelations(p *printer, answer core.Relations, translated bool) {
	p.linef("%s ~ %s", answer.A, answer.B)
	for _, result := range answer.Results {
		if !result.Known {
			p.heading(result.Outcome, 0, unknownWords(answer.Unknown))
			continue
		}
		p.heading(result.Outcome, 0, claim(result.Relation, answer.A, answer.B))
		for _, name := range slices.SortedFunc(maps.Keys(result.Probabilities), func(a, b string) int {
			return cmp.Or(cmp.Compare(result.Probabilities[b], result.Probabilities[a]), cmp.Compare(a, b))
		}) {
			p.scored(result.Probabilities[name], name, nil)
		}
		if result.Similarity == nil {
			p.linef("    %s cannot compare these words, so the relation model's own vectors did", result.Strategy)
		}
		p.linef("    each method alone")
		for _, method := range result.Methods {
			p.linef("      %-10s  %s  %s", method.Method, p.faint(fmt.Sprintf("%.3f", method.Probability)), method.Relation)
		}
		p.explain(result.Explanation, 2)
	}
	if lin := answer.Lin; lin != nil {
		finding := "not shown to be incompatible"
		if lin.Incompatible {
			finding = "incompatible"
		}
		p.linef("  %s: %s (from X to Y: %.0f; either X or Y: %.0f; near each other: %.0f)", p.bold("Lin's patterns"), finding, lin.FromTo, lin.EitherOr, lin.Near)
	}
	if translated {
		finding := cmp.Or(strings.Join(answer.Translations, ", "), "none")
		if answer.Translations == nil {
			finding = "unknown, as the list lacks a word"
		}
		p.linef("  %s: %s", p.bold("shared translations"), finding)
	}
}

func (a *app) analogyCommand() *cobra.Command {
	var f batchFlags
	cmd := &cobra.Command{
		Use:   "analogy [A B C D]",
		Short: "Score how well A is to B as C is to D",
		Long:  "Score how well A is to B as C is to D. A line of input holds the four words, or A:B::C:D.",
		Example: `  motjuste similarity analogy wheel car wing aircraft
  motjuste similarity analogy hot:cold::wet:dry`,
		RunE: a.withWorkbench(func(ctx context.Context, bench *core.Workbench, args []string) error {
			var given []core.Analogy
			for _, line := range joined(args) {
				analogy, err := parseAnalogy(line)
				if err != nil {
					return usageError{err}
				}
				given = append(given, analogy)
			}
			return stream[core.Analogy, core.AnalogyScores]{&f, perLine(parseAnalogy), bench.Analogies, printAnalogy}.run(ctx, given)
		}),
	}
	f.addTo(cmd)
	return cmd
}

func parseAnalogy(line string) (core.Analogy, error) {
	words := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t:,;\"", r) })
	if len(words) != 4 {
		return core.Analogy{}, fmt.Errorf("an analogy has four words, as in A:B::C:D, not %d", len(words))
	}
	return core.Analogy{A: words[0], B: words[1], C: words[2], D: words[3]}, nil
}

func printAnalogy(p *printer, answer core.AnalogyScores) {
	p.linef("%s : %s :: %s : %s", answer.A, answer.B, answer.C, answer.D)
	for _, result := range answer.Results {
		if result.Score == nil {
			p.heading(result.Outcome, 0, unknownWords(answer.Unknown))
			continue
		}
		patterns := "unknown"
		if result.Methods.Patterns != nil {
			patterns = fmt.Sprintf("%.3f", *result.Methods.Patterns)
		}
		p.heading(result.Outcome, 0, fmt.Sprintf("%.3f (patterns %s, relations %.3f, offsets %.3f)", *result.Score, patterns, result.Methods.Relations, result.Methods.Offsets))
		p.explain(result.Explanation, 2)
	}
}
