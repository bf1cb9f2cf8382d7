package main

import (
	"bufio"
	"io"
	"os"
	"slices"

	"github.com/motjuste/motjuste/internal/atomicfile"
	"github.com/motjuste/motjuste/internal/pack"
)

func toStdout(fill func(io.Writer) error) error {
	out := bufio.NewWriter(os.Stdout)
	if err := fill(out); err != nil {
		return err
	}
	return out.Flush()
}

// writeTo writes a file, or standard output for "-".
func writeTo(path string, fill func(io.Writer) error) error {
	if path == "-" {
		return toStdout(fill)
	}
	return atomicfile.Write(path, fill)
}

// keepInputs refuses to write over a file that the command reads.
func keepInputs(inputs []string, outputs ...string) error {
	for i, output := range outputs {
		if output != "" && output != "-" && slices.Contains(outputs[:i], output) {
			return usagef("%s is named for two outputs; give each a file", output)
		}
		if _, err := pack.Check(output); err == nil {
			return usagef("%s is a model; write to another file", output)
		}
		written, _ := os.Stat(output)
		for _, input := range inputs {
			if read, err := os.Stat(input); err == nil && os.SameFile(read, written) {
				return usagef("%s is an input; write to another file", output)
			}
		}
	}
	return nil
}
