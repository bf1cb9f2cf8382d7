package main

import (
	"bufio"
	"context"
	"fmt"
	"iter"
	"os"
	"strings"

	"github.com/motjuste/motjuste/core"
)

const (
	batchLines     = 256
	batchBytes     = 256 << 10
	batchesAtATime = 3 // so that the host and each plugin in a chain have work
)

// stream answers the item on the command line, or else every item of the input,
// printing in input order as answers arrive. I is an item and R its answer.
type stream[I any, R interface{ Failures() []string }] struct {
	*batchFlags
	read   reader[I]
	answer func(ctx context.Context, items []I, req core.Request) ([]R, error)
	print  func(p *printer, answer R)
}

type answered[I, R any] struct {
	entries []entry[I]
	answers []R // for the entries without an error
	err     error
}

// joined makes the words on a command line one item, if there are any.
func joined(args []string) []string {
	if len(args) == 0 {
		return nil
	}
	return []string{strings.Join(args, " ")}
}

func (s stream[I, R]) run(ctx context.Context, given []I) error {
	// A wrong request is refused before any input is waited for.
	if _, err := s.answer(ctx, nil, s.request); err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	entries := make(chan entry[I], max(s.lines, batchLines))
	if len(given) > 0 {
		if err := s.checkArguments([]string{fmt.Sprint(given[0])}); err != nil {
			return err
		}
		entries <- entry[I]{item: given[0]}
		close(entries)
	} else {
		input, name, err := s.open()
		if err != nil {
			return err
		}
		defer input.Close()
		go send(ctx, s.read(input, name), entries)
	}

	pending := make(chan chan answered[I, R], batchesAtATime-1)
	go s.dispatch(ctx, entries, pending)
	err := s.write(pending)
	cancel()
	for batch := range pending { // no call may outlive the workbench
		<-batch
	}
	return err
}

func send[I any](ctx context.Context, from iter.Seq[entry[I]], to chan<- entry[I]) {
	defer close(to)
	for e := range from {
		select {
		case to <- e:
		case <-ctx.Done():
			return
		}
	}
}

// dispatch batches whatever has been read so far, so a file goes in large
// batches and a person or a pipe gets each answer at once.
func (s stream[I, R]) dispatch(ctx context.Context, entries <-chan entry[I], pending chan<- chan answered[I, R]) {
	defer close(pending)
	for {
		var batch answered[I, R]
		done := make(chan answered[I, R], 1)
		select {
		case first, ok := <-entries:
			if !ok {
				return
			}
			batch.entries = append(batch.entries, first)
		case <-ctx.Done():
			batch.err = ctx.Err()
			done <- batch
			pending <- done
			return
		}
		pending <- done
		for bytes := batch.entries[0].bytes; len(entries) > 0 && len(batch.entries) < cap(entries) && bytes < batchBytes; {
			next := <-entries
			batch.entries, bytes = append(batch.entries, next), bytes+next.bytes
		}
		go func() {
			var items []I
			for _, e := range batch.entries {
				if e.err == nil {
					items = append(items, e.item)
				}
			}
			batch.answers, batch.err = s.answer(ctx, items, s.request)
			done <- batch
		}()
	}
}

func (s stream[I, R]) write(pending <-chan chan answered[I, R]) error {
	out := bufio.NewWriterSize(os.Stdout, 1<<16)
	p := newPrinter(out)
	var failures failureLog
	for done := range pending {
		batch := <-done
		if batch.err != nil {
			return batch.err
		}
		for _, e := range batch.entries {
			if e.err != nil {
				failures.add(e.place, e.err.Error())
				if s.json { // a program may be waiting for this line's answer
					p.json(map[string]any{"error": e.place + e.err.Error(), "results": []any{}})
				}
				continue
			}
			answer := batch.answers[0]
			batch.answers = batch.answers[1:]
			if s.json {
				p.json(answer)
			} else {
				p.nextItem()
				s.print(p, answer)
			}
			for _, failure := range answer.Failures() {
				failures.add(e.place, failure)
			}
		}
		if err := out.Flush(); err != nil {
			return err
		}
	}
	return failures.result()
}
