package corpus

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/motjuste/motjuste/internal/progress"
)

const (
	// maxTokens lets a trainer number the tokens, with two markers a sentence, in 32 bits.
	maxTokens  = 1_000_000_000
	batchBytes = 1 << 20
	stage      = "reading documents"
)

// Encoded is the training text of a corpus as word numbers.
type Encoded struct {
	Words        []string // folded, by falling count and then spelling
	Counts       []int64  // of each word
	IDs          []uint32 // every token, as a position in Words
	SentenceEnds []int    // where each sentence ends in IDs; none is empty
	DocumentEnds []int    // where each document ends in IDs; none is empty
	Titles       []string // of each document; only EncodePassages gives them
}

// Document returns the tokens of the document, or passage, numbered i.
func (e *Encoded) Document(i int) []uint32 {
	if i == 0 {
		return e.IDs[:e.DocumentEnds[0]]
	}
	return e.IDs[e.DocumentEnds[i-1]:e.DocumentEnds[i]]
}

// Encode splits and folds, on every core, the documents that are not held out.
// It warns of what it leaves out. The result does not depend on the number of cores.
func (c *Corpus) Encode(ctx context.Context, report progress.Func) (*Encoded, error) {
	return c.encode(ctx, c.Documents(), (*encoder).add, report)
}

func (c *Corpus) encode(ctx context.Context, docs iter.Seq2[Document, error], add func(*encoder, Document), report progress.Func) (*Encoded, error) {
	c.WarnPassedOver(report)
	var (
		words         numbering
		parts         []*Encoded
		batch         []Document
		size          int
		read, heldOut int64
		tokens        atomic.Int64
		busy          sync.WaitGroup
	)
	defer busy.Wait()
	idle := make(chan *encoder, runtime.GOMAXPROCS(0))
	for range cap(idle) {
		idle <- &encoder{words: &words}
	}
	flush := func() {
		e, docs, part := <-idle, batch, &Encoded{}
		parts, batch, size = append(parts, part), nil, 0
		busy.Go(func() {
			for _, doc := range docs {
				add(e, doc)
			}
			*part = e.take()
			tokens.Add(int64(len(part.IDs)))
			idle <- e
		})
	}
	stopped := func() error {
		if tokens.Load() > maxTokens {
			return fmt.Errorf("the corpus is over the limit of %d tokens; train on a part of it", maxTokens)
		}
		return context.Cause(ctx)
	}
	for doc, err := range docs {
		if err != nil {
			return nil, err
		}
		read++
		if doc.HeldOut {
			heldOut++
			continue
		}
		batch = append(batch, doc)
		if size += len(doc.Text) + 1; size < batchBytes {
			continue
		}
		if err := stopped(); err != nil {
			return nil, err
		}
		flush()
		report.Step(stage, read, 0)
	}
	flush()
	busy.Wait()
	if err := stopped(); err != nil {
		return nil, err
	}
	if tokens.Load() == 0 {
		return nil, errors.New("the corpus " + listed(c.files) + " has no text to train on; give files that hold some")
	}
	report.Step(stage, read, read)
	WarnHeldOut(report, heldOut, read)
	return join(parts, words.Words), nil
}

// WarnHeldOut says how many of the documents that were read are held out, if any are.
func WarnHeldOut(report progress.Func, heldOut, read int64) {
	if heldOut > 0 {
		report.Warn("%d of %d documents are held out for evaluation, by their ids, and train nothing", heldOut, read)
	}
}

// WarnPassedOver names the files that the folders of the corpus hold and do not give.
func (c *Corpus) WarnPassedOver(report progress.Func) {
	unread := slices.DeleteFunc(slices.Clone(c.passedOver), func(path string) bool { return slices.Contains(c.files, path) })
	if len(unread) > 0 {
		report.Warn("passed over %s: a folder gives only its .txt, .jsonl, .ndjson and extensionless files; name any other to include it", listed(unread))
	}
}

func listed(paths []string) string {
	const shown = 5
	if len(paths) > shown {
		return fmt.Sprintf("%s and %d more", strings.Join(paths[:shown], ", "), len(paths)-shown)
	}
	return strings.Join(paths, ", ")
}
