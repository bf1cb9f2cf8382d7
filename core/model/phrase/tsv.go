package phrase

import (
	"encoding/csv"
	"io"
	"iter"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/textfile"
)

// unscored is the score of a rule that its writer gave none.
const unscored = 0.9

func columns() []data.Column {
	return []data.Column{
		{Name: "from", Aliases: []string{"phrase", "source"}},
		{Name: "to", Aliases: []string{"paraphrase", "target"}},
		{Name: "score", Optional: true, Number: true},
		{Name: "reverse", Optional: true, Number: true},
		{Name: "formality", Optional: true, Number: true},
		{Name: "constraints", Optional: true},
		{Name: "method", Optional: true},
		{Name: "example", Optional: true},
	}
}

// WriteTSV writes rules under a header, so that a spreadsheet shows them as text and ReadFile reads them back.
func WriteTSV(w io.Writer, rules iter.Seq[Rule]) error {
	out := csv.NewWriter(w)
	out.Comma = '\t'
	var header []string
	for _, column := range columns() {
		header = append(header, column.Name)
	}
	_ = out.Write(header) // Error reports it
	number := func(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }
	for r := range rules {
		row := []string{r.From, r.To, number(r.Score), number(r.Reverse), number(r.Formality), r.Constraints, r.Method, r.Example}
		for i, cell := range row {
			row[i] = textfile.Inert(cell)
		}
		if err := out.Write(row); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

// ReadTSV reads what WriteTSV writes, however a spreadsheet has saved it. Only the first two columns are needed.
func ReadTSV(input io.Reader, name string) ([]Rule, error) {
	source, err := data.ReadSourceFrom(input, name)
	if err != nil {
		return nil, err
	}
	records, err := source.Table(columns()...)
	if err != nil {
		return nil, err
	}
	rules := make([]Rule, 0, len(records))
	for _, record := range records {
		cell := func(name string) string {
			if bare := strings.TrimPrefix(record.Text(name), "'"); textfile.LooksLikeFormula(bare) {
				return bare
			}
			return record.Text(name)
		}
		number := func(name string, otherwise float64) float64 {
			if record.Has(name) {
				return record.Number(name)
			}
			return otherwise
		}
		r := Rule{
			From: tidy(cell("from")), To: tidy(cell("to")), Score: number("score", unscored), Reverse: number("reverse", 0), Formality: number("formality", 0),
			Constraints: cell("constraints"), Method: cell("method"), Example: cell("example"),
		}
		if err := r.Check(); err != nil {
			return nil, record.Errorf("%v", err)
		}
		if hasVerb(r.From) && !hasVerb(r.To) {
			return nil, record.Errorf("mark with /V the verb of %q that takes the inflection of %q", r.To, r.From)
		}
		rules = append(rules, r)
	}
	return rules, nil
}

func hasVerb(side string) bool { return strings.Contains(side+" ", "/"+Verb+" ") }

// tidy gives a side single spaces and straight apostrophes, and undoes the capital that a spreadsheet gives a cell.
func tidy(side string) string {
	words := strings.Fields(side)
	for i, word := range words {
		if form, _, _ := strings.Cut(word, "/"); !(Word{Text: form}).IsSlot() && (i == 0 && form != "" && form[1:] == strings.ToLower(form[1:]) && form != "I" || form == strings.ToLower(form)) {
			words[i] = text.Fold(form) + word[len(form):]
		}
	}
	return strings.Join(words, " ")
}
