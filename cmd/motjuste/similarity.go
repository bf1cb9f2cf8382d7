package main

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
)

func (a *app) similarityCommand() *cobra.Command {
	return group("similarity", "Compare words and texts",
		a.pairCommand(), a.neighboursCommand(), a.matrixCommand(), a.quizCommand(), a.clozeCommand(), a.sortCommand(), a.coherenceCommand(),
		a.relationCommand(), a.analogyCommand(), a.gradeCommand(), a.searchCommand(), a.senseCommand(), a.exportVectorsCommand())
}

func (a *app) pairCommand() *cobra.Command {
	f := batchFlags{lines: 2048}
	cmd := &cobra.Command{
		Use:   "pair [A B]",
		Short: "Score how alike two words or texts are",
		Long:  "Score how alike two words or texts are. A line of input holds A, a tab and B.",
		Example: `  motjuste similarity pair car automobile
  motjuste similarity pair --json --in pairs.tsv`,
		RunE: a.withWorkbench(func(ctx context.Context, bench *core.Workbench, args []string) error {
			given, err := givenPair(args)
			if err != nil {
				return err
			}
			return stream[core.Pair, core.Similarities]{&f, perLine(parsePair), bench.Compare, printSimilarities}.run(ctx, given)
		}),
	}
	f.addTo(cmd)
	return cmd
}

// givenPair is the pair on the command line, if there is one.
func givenPair(args []string) ([]core.Pair, error) {
	switch len(args) {
	case 0:
		return nil, nil
	case 2:
		return []core.Pair{{A: args[0], B: args[1]}}, nil
	}
	return nil, usagef("give two words or quoted texts, not %d", len(args))
}

// parsePair splits at tabs or, in a line with none, at the separator that leaves exactly two parts.
func parsePair(line string) (core.Pair, error) {
	tabbed := strings.Contains(line, "\t")
	fields := splitPair(line, tabbed)
	for len(fields) > 0 && strings.TrimSpace(fields[len(fields)-1]) == "" {
		fields = fields[:len(fields)-1]
	}
	if len(fields) > 2 && isNumber(fields[2]) && !isNumber(fields[0]) {
		fields = fields[:2] // the rest is a gold score
	}
	switch {
	case len(fields) != 2 && !tabbed:
		return core.Pair{}, errors.New("the line has no tab; give two words or texts with one tab between them")
	case len(fields) > 2:
		return core.Pair{}, fmt.Errorf("the line has %d columns; give two words or texts with one tab between them, and at most a number after", len(fields))
	case len(fields) < 2 || strings.TrimSpace(fields[0]) == "" || strings.TrimSpace(fields[1]) == "":
		return core.Pair{}, errors.New("one side of the pair is empty; give two words or texts")
	}
	return core.Pair{A: strings.TrimSpace(fields[0]), B: strings.TrimSpace(fields[1])}, nil
}

// isQuotedWord reports whether a cell is in quotes that close after a letter or digit, as a quotation's seldom do.
func isQuotedWord(cell string) bool {
	inner, opens := strings.CutPrefix(cell, `"`)
	inner, closes := strings.CutSuffix(inner, `"`)
	last, _ := utf8.DecodeLastRuneInString(inner)
	return opens && closes && !strings.Contains(inner, `"`) && unicode.In(last, unicode.L, unicode.M, unicode.N)
}

func splitPair(line string, tabbed bool) []string {
	cells := func(separator rune) []string {
		reader := csv.NewReader(strings.NewReader(line))
		reader.Comma, reader.TrimLeadingSpace = separator, separator != '\t'
		if record, err := reader.Read(); err == nil {
			return record
		}
		return nil
	}
	if tabbed {
		fields := strings.Split(line, "\t")
		// Two sentences may each be a quotation; quoted words or a quoted score show that a program quoted the cells.
		quoted := isQuotedWord(fields[0]) && isQuotedWord(fields[1]) || len(fields) > 2 && strings.HasPrefix(fields[2], `"`)
		if quoted && len(cells('\t')) == len(fields) {
			return cells('\t')
		}
		return fields
	}
	for _, separator := range ";," {
		if record := cells(separator); len(record) > 1 {
			return record
		}
	}
	fields := strings.Fields(line)
	if len(fields) > 2 && slices.ContainsFunc(fields[2:], func(field string) bool { return !isNumber(field) }) {
		return nil // a sentence, even if its third word is a number
	}
	return fields
}

func isNumber(field string) bool {
	_, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(field), ",", ".", 1), 64)
	return err == nil
}

func printSimilarities(p *printer, answer core.Similarities) {
	p.linef("%s ~ %s", answer.A, answer.B)
	for _, result := range answer.Results {
		score := "unknown"
		if result.Score != nil {
			score = fmt.Sprintf("%.3f", *result.Score)
		}
		p.heading(result.Outcome, 0, score)
		p.explain(result.Explanation, 2)
	}
}

func (a *app) neighboursCommand() *cobra.Command {
	var f batchFlags
	var filter core.NeighbourFilter
	var file translationsFile
	cmd := &cobra.Command{
		Use:     "neighbours [WORD]",
		Aliases: []string{"neighbors"},
		Short:   "List the words nearest to a word or text",
		Example: `  motjuste similarity neighbours -n 5 harbour
  motjuste similarity neighbours --without antonym,co-hyponym old`,
		RunE: a.withWorkbench(func(ctx context.Context, bench *core.Workbench, args []string) (err error) {
			if filter.Translations, err = file.read(); err != nil {
				return err
			}
			neighbours := func(ctx context.Context, texts []string, req core.Request) ([]core.Neighbourhood, error) {
				return bench.FilterNeighbours(ctx, texts, req, filter)
			}
			return stream[string, core.Neighbourhood]{&f, asIs, neighbours, printNeighbours}.run(ctx, joined(args))
		}),
	}
	f.addTo(cmd)
	cmd.Flags().VarP(newCount(&f.request.N, 10), "number", "n", "the most neighbours from each strategy")
	cmd.Flags().BoolVar(&filter.Relations, "relations", false, "say what each neighbour is to the word: synonym, antonym and so on")
	cmd.Flags().StringSliceVar(&filter.Only, "only", nil, "keep only neighbours in these relations, by `NAME`")
	cmd.Flags().StringSliceVar(&filter.Without, "without", nil, "drop neighbours in these relations, by `NAME`")
	file.addTo(cmd, "keep only neighbours that share a translation with the word")
	return cmd
}

func printNeighbours(p *printer, answer core.Neighbourhood) {
	p.linef("%s", answer.Source)
	for _, result := range answer.Results {
		nothing := "unknown"
		if result.Known {
			nothing = "none"
		}
		p.heading(result.Outcome, len(result.Neighbours), nothing)
		for _, neighbour := range result.Neighbours {
			text := neighbour.Text
			if neighbour.Relation != "" {
				text = fmt.Sprintf("%-16s %s", text, p.faint(fmt.Sprintf("%s %.2f", neighbour.Relation, neighbour.Probability)))
			}
			p.scored(neighbour.Score, text, neighbour.Explanation)
		}
	}
}
