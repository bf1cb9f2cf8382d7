package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core/data"
)

// addWhole adds the flags of a command that reads all its input before it answers.
func (f *batchFlags) addWhole(cmd *cobra.Command, in, json string, explains bool) {
	f.addTo(cmd)
	cmd.Flag("in").Usage, cmd.Flag("json").Usage = in+" (default: standard input)", json
	if !explains {
		cmd.Flag("explain").Hidden = true
		cmd.PreRunE = func(*cobra.Command, []string) error {
			if f.request.Explain {
				return usagef("to see the reasons for a score, give its two words or texts to: similarity pair --explain")
			}
			return nil
		}
	}
}

func (f *batchFlags) readWhole() (data.Source, error) {
	input, name, err := f.open()
	if err != nil {
		return data.Source{}, err
	}
	defer input.Close()
	return data.ReadSourceFrom(input, name)
}

// list returns the arguments or else the input's items: a table's column, or what split makes of the lines.
func (f *batchFlags) list(args []string, columnName string, split func(lines []string) []string) (items []string, err error) {
	if err := f.checkArguments(args); err != nil || len(args) > 0 {
		return args, err
	}
	source, err := f.readWhole()
	if err != nil {
		return nil, err
	}
	column := data.Column{Name: "word", Aliases: []string{"text", "words", "texts"}}
	if columnName != "" {
		if column = (data.Column{Name: columnName}); !source.IsJSON() && !source.Labelled(column) {
			return nil, source.Errorf(1, "no column is named %q; give --column a name from the header", columnName)
		}
	}
	if source.IsJSON() || source.Labelled(column) {
		records, err := source.Table(column)
		for _, record := range records {
			items = append(items, record.Text(column.Name))
		}
		return items, err
	}
	if source.Columned() {
		return nil, source.Errorf(1, "the table has no column named word or text; rename one, or give one word or text a line, or with --in give --column NAME")
	}
	if items = split(source.Lines); len(items) == 0 {
		return nil, source.Errorf(1, "there is nothing to compare; give one word or text a line")
	}
	if source.IsCSV() {
		fmt.Fprintf(os.Stderr, "%s: %.40q is read as data; if it is a header, rename it \"word\"\n", source.Path, items[0])
	}
	return items, nil
}

func addColumnFlag(cmd *cobra.Command, name *string) {
	cmd.Flags().StringVar(name, "column", "", "read the column of this `NAME` from --in (default: word or text)")
}

// showWhole prints one answer, and then its failures.
func showWhole[R interface{ Failures() []string }](answer R, asJSON bool, forPeople func(*printer, R)) error {
	if err := show(answer, asJSON, forPeople); err != nil {
		return err
	}
	return reportFailures("", answer.Failures())
}
