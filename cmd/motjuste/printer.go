package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"text/tabwriter"
	"unicode"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/sdk"
)

// printer writes results. Its writer buffers, and reports a failure when flushed.
type printer struct {
	out     io.Writer
	encoder *json.Encoder
	colour  bool
	items   int
}

func newPrinter(out *bufio.Writer) *printer {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	return &printer{out: out, encoder: encoder, colour: isTerminal(os.Stdout) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"}
}

// show prints one value to standard output, as JSON or for people.
func show[T any](value T, asJSON bool, forPeople func(*printer, T)) error {
	return showEach([]T{value}, asJSON, func(p *printer, _ []T) { forPeople(p, value) })
}

// showEach prints values as one JSON object each, or together for people.
func showEach[T any](values []T, asJSON bool, forPeople func(*printer, []T)) error {
	out := bufio.NewWriter(os.Stdout)
	p := newPrinter(out)
	if !asJSON {
		forPeople(p, values)
		return out.Flush()
	}
	for _, value := range values {
		p.json(value)
	}
	return out.Flush()
}

func (p *printer) json(value any) { _ = p.encoder.Encode(value) }

func (p *printer) linef(format string, args ...any) { fmt.Fprintf(p.out, format+"\n", args...) }

// nextItem puts a blank line between items.
func (p *printer) nextItem() {
	if p.items++; p.items > 1 {
		p.linef("")
	}
}

func (p *printer) styled(code, s string) string {
	if !p.colour {
		return s
	}
	return "\x1b[" + code + "m" + s + "\x1b[0m"
}

func (p *printer) bold(s string) string  { return p.styled("1", s) }
func (p *printer) faint(s string) string { return p.styled("2", s) }

// heading names a strategy, and says why nothing follows if it has no answers.
func (p *printer) heading(outcome core.Outcome, answers int, nothing string) {
	name := p.bold(outcome.Strategy)
	if outcome.Model != "" {
		name += p.faint(" (" + outcome.Model + ")")
	}
	switch {
	case outcome.Error != "":
		p.linef("  %s: failed", name)
	case answers == 0:
		p.linef("  %s: %s", name, nothing)
	default:
		p.linef("  %s", name)
	}
}

func (p *printer) scored(score float64, text string, why *sdk.Explanation) {
	p.linef("    %s  %s", p.faint(fmt.Sprintf("%.3f", score)), text)
	p.explain(why, 6)
}

func (p *printer) explain(why *sdk.Explanation, depth int) {
	eachReason(why, depth, func(line string) { p.linef("%s", p.faint(line)) })
}

// eachReason gives an explanation a line at a time, indented by depth.
func eachReason(why *sdk.Explanation, depth int, emit func(line string)) {
	if why == nil {
		return
	}
	line := strings.Repeat("  ", depth) + why.Feature + ": " + strconv.FormatFloat(why.Value, 'f', decimals(why.Value), 64)
	if why.Weight != 0 {
		line += fmt.Sprintf(" × %.3g", why.Weight)
	}
	emit(line)
	for i := range why.Children {
		eachReason(&why.Children[i], depth+1, emit)
	}
}

// decimals prints a count as a whole number.
func decimals(value float64) int {
	if value == float64(int64(value)) {
		return 0
	}
	return 3
}

// excerpt is the start of a text, on one line of at most so many characters, with nothing in it that a terminal would act on.
func excerpt(text string, most int) string {
	letters := []rune(strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " "))
	if len(letters) > most {
		return string(letters[:most-1]) + "…"
	}
	return string(letters)
}

func (p *printer) table(rows [][]string) {
	table := tabwriter.NewWriter(p.out, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		fmt.Fprintln(table, strings.Join(row, "\t"))
	}
	_ = table.Flush()
}
