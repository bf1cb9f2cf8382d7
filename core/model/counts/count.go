package counts

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"os"
	"runtime"
	"slices"
	"time"

	"github.com/cespare/xxhash/v2"
	"golang.org/x/sync/errgroup"

	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/progress"
	"github.com/motjuste/motjuste/internal/stdin"
)

const (
	// DefaultMemory is the limit, in bytes, of a count whose Options give none.
	DefaultMemory = 2_000_000_000
	// spillEvery bounds the work that an interruption loses.
	spillEvery = 2 * time.Minute
	batchBytes = 128 << 10
	stage      = "counting documents"
)

// Options are the settings of a count that do not change its result.
type Options struct {
	Memory   int64 // bytes, beside the kind's models; the tables take three quarters, and leave the rest to the reader, the counters and the collector
	Threads  int   // 0 means one for each core
	Progress progress.Func
}

// Count writes to out the counts of a corpus, or of standard input if its one path is [Stream].
// A document whose id is held out is never counted, however small the corpus, since this may be
// a part of it. If it is interrupted, the same call resumes from the folder out.counting.
func Count(ctx context.Context, kind Kind, paths []string, out string, opts Options) (err error) {
	texts, sources, err := openCorpus(ctx, paths, out)
	if err != nil {
		return err
	}
	texts.WarnPassedOver(opts.Progress)
	w, err := openWork(out)
	if err != nil {
		return err
	}
	defer func() {
		if err == nil || out == Stream || w.Read == 0 || errors.Is(err, errDamaged) {
			w.remove()
		} else {
			_ = w.lock.Unlock()
		}
	}()
	if err := w.resume(Header{Kind: kind.Name, Options: kind.Options, Sources: sources}); err != nil {
		return err
	}
	docs := texts.Documents()
	if kind.Read != nil {
		docs = kind.Read(texts)
	}
	if err := countRuns(ctx, kind, docs, w, opts); err != nil {
		return err
	}
	corpus.WarnHeldOut(opts.Progress, w.Header.Totals[HeldOut], w.Read)
	opts.Progress.Step("merging counts", 0, 0)
	return w.finish(ctx, out, w.Header)
}

func openCorpus(ctx context.Context, paths []string, out string) (*corpus.Corpus, []pack.Source, error) {
	if info, err := os.Stat(out); err == nil && info.IsDir() {
		return nil, nil, fmt.Errorf("%s is a folder; name the file to write", out)
	}
	if slices.Contains(paths, Stream) {
		if len(paths) > 1 {
			return nil, nil, errors.New("standard input cannot be counted together with files; count each, and join them with `motjuste count merge`")
		}
		return corpus.Piped(stdin.Reader(ctx)), nil, nil
	}
	if i := slices.IndexFunc(paths, Is); i >= 0 {
		return nil, nil, fmt.Errorf("%s is counts already; add it to others with `motjuste count merge`", paths[i])
	}
	texts, err := corpus.OpenFor(out, paths...)
	if err != nil {
		return nil, nil, err
	}
	sources, err := texts.Sources()
	return texts, sources, err
}

// counter is one core's share of a count.
type counter struct {
	*Table
	count func(corpus.Document) error
}

// crew hands batches of documents to whichever counter is idle.
type crew struct {
	work    *work
	size    int
	idle    chan counter
	read    int64
	digest  uint64
	spilled time.Time
}

func countRuns(ctx context.Context, kind Kind, docs iter.Seq2[corpus.Document, error], w *work, opts Options) error {
	const leastForThread = 24 << 20
	memory := cmp.Or(opts.Memory, DefaultMemory)
	threads := cmp.Or(opts.Threads, max(1, min(runtime.GOMAXPROCS(0), int(memory/leastForThread))))
	c := &crew{work: w, idle: make(chan counter, threads), spilled: time.Now()}
	defer c.gather()
	for ; c.size < threads; c.size++ {
		table := newTable(kind.Width, memory/4*3/int64(threads), w)
		count, err := kind.NewCounter(table)
		if err != nil {
			return err
		}
		c.idle <- counter{table, count}
	}
	skipped := w.Read
	if skipped > 0 {
		opts.Progress.Step(fmt.Sprintf("resuming after %d documents", skipped), 0, 0)
	}
	var batch []corpus.Document
	size := 0
	for doc, unread := range docs {
		if err := cmp.Or(unread, context.Cause(ctx)); err != nil {
			return err
		}
		c.read, c.digest = c.read+1, (c.digest+xxhash.Sum64String(doc.ID))*golden+xxhash.Sum64String(doc.Text)
		if c.read == skipped && c.digest != w.Digest {
			break
		} else if c.read <= skipped {
			continue
		}
		batch = append(batch, doc)
		if size += len(doc.Text) + len(doc.Title) + 100; int64(size) < min(batchBytes, memory>>10) {
			continue
		}
		if err := c.hand(ctx, batch); err != nil {
			return err
		}
		batch, size = nil, 0
		opts.Progress.Step(stage, c.read, 0)
	}
	if c.read < skipped || c.read == skipped && c.digest != w.Digest {
		w.Read = 0
		return errors.New("the text is not the one whose count was interrupted, so that count was dropped; run the command again")
	}
	if err := c.hand(ctx, batch); err != nil {
		return err
	}
	return c.spill()
}

// hand has a batch counted, and makes every table spill once one is full, so that the runs end at a known document.
func (c *crew) hand(ctx context.Context, batch []corpus.Document) error {
	next := <-c.idle
	err, due := next.err, next.full() || time.Since(c.spilled) > spillEvery
	go func() {
		defer func() { c.idle <- next }()
		for _, doc := range batch {
			if next.err = cmp.Or(next.err, context.Cause(ctx)); next.err != nil {
				return
			}
			if doc.HeldOut || corpus.HeldOut(doc.ID) {
				next.Total(HeldOut, 1)
				continue
			}
			next.Total(Documents, 1)
			err := next.count(doc)
			next.err = cmp.Or(next.err, err)
		}
		if next.AfterBatch != nil {
			next.AfterBatch()
		}
	}()
	if err != nil || !due {
		return err
	}
	return c.spill()
}

// gather waits until no counter is busy.
func (c *crew) gather() []counter {
	all := make([]counter, c.size)
	for i := range all {
		all[i] = <-c.idle
	}
	for _, each := range all {
		c.idle <- each
	}
	return all
}

func (c *crew) spill() error {
	all := c.gather()
	var group errgroup.Group
	for _, each := range all {
		group.Go(each.spill)
	}
	if err := group.Wait(); err != nil {
		return err
	}
	for _, each := range all {
		c.work.Header.addTotals(each.totals)
		clear(each.totals)
	}
	c.work.Read, c.work.Digest, c.spilled = c.read, c.digest, time.Now()
	return c.work.commit()
}
