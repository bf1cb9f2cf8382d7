package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/internal/textfile"
)

// batchFlags are the flags of every command that answers one item a line.
type batchFlags struct {
	request core.Request
	in      string
	json    bool

	lines int // most in one batch, for items so quick that batchLines is too few
}

func (f *batchFlags) addIn(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.in, "in", "", "read one item a line from this `FILE` (default: standard input)")
}

func (f *batchFlags) addInput(cmd *cobra.Command) {
	f.addIn(cmd)
	cmd.Flags().BoolVar(&f.json, "json", false, "print one JSON object for each item")
}

func (f *batchFlags) addTo(cmd *cobra.Command) {
	f.addInput(cmd)
	cmd.Flags().StringSliceVar(&f.request.With, "with", nil, "the strategies to use, by `NAME`, or all")
	cmd.Flags().BoolVar(&f.request.Explain, "explain", false, "give the reasons for each score")
}

func (f *batchFlags) addStyle(cmd *cobra.Command) {
	cmd.Flags().Func("style", "what the words should convey, as `WISHES` such as formality=2,dialect=gb; may be repeated", func(list string) error {
		f.request.Style += list + ","
		return nil
	})
}

func (f *batchFlags) addKeep(cmd *cobra.Command) {
	cmd.Flags().Func("keep", "leave these `WORDS` or phrases, separated by commas, as they are; may be repeated", func(list string) error {
		parts := strings.Split(list, ",")
		if 1 < len(parts) && len(parts) <= 16 { // the commas may be a phrase's own
			f.request.Keep = append(f.request.Keep, list)
		}
		f.request.Keep = append(f.request.Keep, parts...)
		return nil
	})
}

// open returns the input, and its name for messages.
func (f *batchFlags) open() (io.ReadCloser, string, error) {
	if f.in != "" && f.in != "-" {
		file, err := os.Open(f.in)
		return file, f.in, err
	}
	if isTerminal(os.Stdin) {
		fmt.Fprintln(os.Stderr, "Type one item a line; end with Ctrl-D.")
	}
	return io.NopCloser(standardInput), "standard input", nil
}

// count is a flag that takes a number from 1 up. To the workbench 0 means "the default", which a user who types it does not.
type count int

func newCount(target *int, initial int) *count {
	*target = initial
	return (*count)(target)
}

func (c *count) Set(value string) error {
	n, err := strconv.Atoi(value)
	if err != nil || n < 1 {
		return errors.New("give a whole number from 1 up")
	}
	*c = count(n)
	return nil
}

func (c *count) String() string { return strconv.Itoa(int(*c)) }
func (c *count) Type() string   { return "N" }

// checkArguments refuses arguments that are not text, or that stand beside --in.
func (f *batchFlags) checkArguments(args []string) error {
	if len(args) > 0 && f.in != "" {
		return usagef("give the text or --in, not both")
	} else if textfile.Check(strings.Join(args, " ")) != nil {
		return usagef("the text is not UTF-8")
	}
	return nil
}
