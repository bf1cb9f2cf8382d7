package main

import (
	"context"
	"encoding/csv"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"
	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/similarity/coherence"
	"github.com/motjuste/motjuste/internal/textfile"
)

func (a *app) matrixCommand() *cobra.Command {
	var f, across batchFlags
	var columns []string
	var column string
	var asCSV, paragraphs bool
	cmd := &cobra.Command{
		Use:   "matrix [TEXT...]",
		Short: "Compare words or texts, all against all or rows against columns",
		Example: `  motjuste similarity matrix doctor nurse harbour ship
  motjuste similarity matrix --in essays.txt --paragraphs --against-in model.txt --csv`,
		RunE: a.withWorkbench(func(ctx context.Context, bench *core.Workbench, args []string) error {
			split := filledLines
			if paragraphs {
				split = func(lines []string) []string { return coherence.Blocks(strings.Join(lines, "\n")) }
			}
			rows, err := f.list(args, column, split)
			if err == nil && (across.in != "" || len(columns) > 0) {
				columns, err = across.list(columns, "", split)
			}
			if err != nil {
				return err
			}
			matrix, err := bench.Matrix(ctx, rows, columns, f.request)
			if err != nil {
				return err
			} else if asCSV {
				return showWhole(matrix, false, printMatrixCSV)
			}
			return showWhole(matrix, f.json, printMatrix)
		}),
	}
	f.addWhole(cmd, "read the rows from this `FILE`, one a line", "print one JSON object", false)
	addColumnFlag(cmd, &column)
	cmd.Flags().StringArrayVar(&columns, "against", nil, "make this `TEXT` a column; may be repeated")
	cmd.Flags().StringVar(&across.in, "against-in", "", "read the columns from this `FILE`")
	cmd.Flags().BoolVar(&paragraphs, "paragraphs", false, "the texts of a file have blank lines between them")
	cmd.Flags().BoolVar(&asCSV, "csv", false, "print CSV")
	cmd.MarkFlagsMutuallyExclusive("csv", "json")
	cmd.MarkFlagsMutuallyExclusive("against", "against-in")
	return cmd
}

func filledLines(lines []string) (items []string) {
	for _, line := range lines {
		if line = strings.TrimSpace(line); line != "" {
			items = append(items, line)
		}
	}
	return items
}

// The longest labels of a matrix, in characters. Longer columns are numbered.
const columnLabel, rowLabel = 14, 40

func printMatrix(p *printer, m core.Matrix) {
	numbered := slices.ContainsFunc(m.Columns, func(column string) bool { return len([]rune(column)) > columnLabel })
	square := slices.Equal(m.Rows, m.Columns)
	labels, labelWidth := make([]string, len(m.Rows)), 0
	for i, row := range m.Rows {
		if labels[i] = excerpt(row, rowLabel); numbered && square {
			labels[i] = fmt.Sprintf("%d %s", i+1, labels[i])
		}
		labelWidth = max(labelWidth, uniseg.StringWidth(labels[i]))
	}
	header, widths := strings.Builder{}, make([]int, len(m.Columns))
	for j, column := range m.Columns {
		if column = excerpt(column, 2*rowLabel); numbered {
			if !square {
				p.linef("%d %s", j+1, column)
			}
			column = strconv.Itoa(j + 1)
		}
		widths[j] = max(len("-0.000"), uniseg.StringWidth(column))
		header.WriteString(strings.Repeat(" ", 2+widths[j]-uniseg.StringWidth(column)) + column)
	}
	for _, result := range m.Results {
		if p.heading(result.Outcome, len(result.Scores), ""); result.Error != "" {
			continue
		}
		p.linef("    %*s%s", labelWidth, "", header.String())
		var line []byte
		for i, row := range result.Scores {
			line = fmt.Appendf(line[:0], "    %s%*s", labels[i], labelWidth-uniseg.StringWidth(labels[i]), "")
			for j, score := range row {
				cell := matrixCell(score, 3, "?")
				line = append(append(line, "                                "[:2+min(30, max(0, widths[j]-len(cell)))]...), cell...)
			}
			p.linef("%s", line)
		}
	}
}

// matrixCell writes a score with so many decimals. strconv takes ten times as long to round one.
func matrixCell(score float32, decimals int, unknown string) string {
	value := float64(score)
	if math.IsNaN(value) {
		return unknown
	} else if math.Abs(value) >= 1e6 {
		return strconv.FormatFloat(value, 'g', decimals, 32)
	}
	var buffer [24]byte
	digits, at := int64(math.Abs(value)*math.Pow10(decimals)+0.5), len(buffer)
	negative := value < 0 && digits > 0
	for written := 0; digits > 0 || written <= decimals; written++ {
		if written == decimals {
			at--
			buffer[at] = '.'
		}
		at--
		buffer[at], digits = '0'+byte(digits%10), digits/10
	}
	if negative {
		at--
		buffer[at] = '-'
	}
	return string(buffer[at:])
}

func printMatrixCSV(p *printer, m core.Matrix) {
	out := csv.NewWriter(p.out)
	record := []string{"text"}
	for _, column := range m.Columns {
		record = append(record, textfile.Inert(column))
	}
	_ = out.Write(append(record, "strategy", "model")) // the printer reports a failure
	for _, result := range m.Results {
		for i, row := range result.Scores {
			record = append(record[:0], textfile.Inert(m.Rows[i]))
			for _, score := range row {
				record = append(record, matrixCell(score, 5, ""))
			}
			_ = out.Write(append(record, textfile.Inert(result.Strategy), textfile.Inert(result.Model)))
		}
	}
	out.Flush()
}
