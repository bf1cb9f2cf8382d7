package main

import (
	"context"
	"slices"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/plugins/paraphrase/moose/entries"
)

type wordEntries struct {
	Word   string            `json:"word"`
	Senses []entries.Listing `json:"senses"`
}

func (wordEntries) Failures() []string { return nil }

// listEntries shows words as the strategy moose has them.
func listEntries(ctx context.Context, bench *core.Workbench, f *batchFlags, args []string) error {
	given, err := bench.Supplies(ctx, sdk.Paraphrase, "moose")
	if err != nil {
		return err
	}
	book, err := entries.Open(ctx, given.Lexicon, entries.Options{Cache: given.Cache, Triples: given.Params.String("triples"), VerbNet: given.Params.String("verbnet")})
	if err != nil {
		return err
	}
	defer book.Close()
	list := func(_ context.Context, words []string, _ core.Request) (found []wordEntries, _ error) {
		for _, word := range words {
			found = append(found, wordEntries{word, book.List(word)})
		}
		return found, nil
	}
	return stream[string, wordEntries]{f, asIs, list, printEntries}.run(ctx, joined(args))
}

func printEntries(p *printer, word wordEntries) {
	if len(word.Senses) == 0 {
		p.linef("%s: no entries or frames", word.Word)
	}
	for _, sense := range word.Senses {
		p.linef("%s  %s", p.bold(sense.Key), sense.Gloss)
		for _, line := range slices.Concat(sense.Entries, sense.Frames) {
			note := string(line.Source)
			if line.Alternation != "" {
				note += ", " + line.Alternation
			}
			if line.Sure {
				note += ", sure"
			}
			p.linef("  %s  %s", line.Text, p.faint(note))
		}
	}
}
