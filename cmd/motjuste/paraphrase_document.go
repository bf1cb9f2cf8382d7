package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/internal/textfile"
)

// looksLikeDocument reports whether the input is one document though no flag says so.
func looksLikeDocument(file string, args []string) bool {
	return slices.Contains([]string{".md", ".markdown"}, strings.ToLower(filepath.Ext(file))) ||
		strings.ContainsAny(strings.Join(args, " "), "\r\n")
}

func paraphraseDocument(ctx context.Context, bench *core.Workbench, f *batchFlags, args []string) error {
	// A wrong request is refused before any input is waited for.
	empty, err := bench.ParaphraseDocument(ctx, "", f.request)
	if err != nil {
		return err
	}
	if len(empty.Results) > 1 && !f.json {
		return usagef("a document is printed for one strategy; name one with --with, or add --json")
	}
	source, name, err := readDocument(f, args)
	if err != nil {
		return err
	}
	answer, err := bench.ParaphraseDocument(ctx, source, f.request)
	if err != nil {
		return err
	}
	if err := show(answer, f.json, printDocument); err != nil {
		return err
	}
	return reportFailures(name+": ", answer.Failures())
}

// readDocument returns the whole input, with the byte-order mark of UTF-8 if it has one.
func readDocument(f *batchFlags, args []string) (source, name string, err error) {
	switch {
	case len(args) > 0 && f.in != "":
		return "", "", usagef("give the text or --in, not both")
	case len(args) > 0:
		source, name = strings.Join(args, " "), "the text"
	default:
		var input io.ReadCloser
		if input, name, err = f.open(); err != nil {
			return "", "", err
		}
		defer input.Close()
		data, err := io.ReadAll(io.LimitReader(input, core.MaxDocumentBytes+1))
		if err != nil {
			return "", "", err
		}
		if source = string(data); len(data) > core.MaxDocumentBytes {
			return "", "", fmt.Errorf("%s is longer than the limit of %d bytes; split it", name, core.MaxDocumentBytes)
		}
		if !strings.HasPrefix(source, "\ufeff") {
			if data, err = io.ReadAll(textfile.Decode(strings.NewReader(source))); err != nil {
				return "", "", fmt.Errorf("%s: %w", name, err)
			}
			source = string(data)
		}
	}
	number := 0
	for line := range strings.Lines(source) {
		number++
		if err := textfile.Check(line); err != nil {
			return "", "", fmt.Errorf("%s:%d: %w", name, number, err)
		}
	}
	return source, name, nil
}

// printDocument writes the document and nothing else to standard output.
func printDocument(p *printer, answer core.Paraphrases) {
	document, result := answer.Source, answer.Results[0]
	if len(result.Candidates) > 0 {
		best := result.Candidates[0]
		document = p.highlight(answer.Source, best.Edits)
		eachReason(best.Explanation, 0, func(line string) { fmt.Fprintln(os.Stderr, line) })
	} else if result.Error == "" {
		fmt.Fprintln(os.Stderr, "motjuste: no paraphrase found; the document is unchanged")
	}
	if isTerminal(os.Stdout) && !strings.HasSuffix(document, "\n") {
		document += "\n"
	}
	fmt.Fprint(p.out, document)
}
