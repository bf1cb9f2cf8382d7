package corpus

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"runtime"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/parallel"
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
	c.warnPassedOver(report)
	var (
		all           encoder
		batches       = [][]Document{nil}
		size          int
		read, heldOut int64
	)
	flush := func() error {
		parts, err := parallel.Map(ctx, batches, func(batch []Document) *Encoded {
			var e encoder
			for _, doc := range batch {
				add(&e, doc)
			}
			return &e.Encoded
		})
		if err != nil {
			return err
		}
		for _, part := range parts {
			all.extend(part)
		}
		if len(all.IDs) > maxTokens {
			return fmt.Errorf("the corpus is over the limit of %d tokens; train on a part of it", maxTokens)
		}
		batches = nil
		report.Step(stage, read, 0)
		return nil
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
		batches[len(batches)-1] = append(batches[len(batches)-1], doc)
		if size += len(doc.Text) + 1; size < batchBytes {
			continue
		}
		if len(batches) >= 4*runtime.GOMAXPROCS(0) {
			if err := flush(); err != nil {
				return nil, err
			}
		}
		batches, size = append(batches, nil), 0
	}
	if err := flush(); err != nil {
		return nil, err
	}
	if len(all.IDs) == 0 {
		return nil, errors.New("the corpus " + listed(c.files) + " has no text to train on; give files that hold some")
	}
	report.Step(stage, read, read)
	if heldOut > 0 {
		report.Warn("%d of %d documents are held out for evaluation, by their ids, and train nothing", heldOut, read)
	}
	return all.ranked(), nil
}

func (c *Corpus) warnPassedOver(report progress.Func) {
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

// encoder numbers words in order of appearance.
type encoder struct {
	Encoded
	numbers map[string]uint32
}

func (e *encoder) number(word string) uint32 {
	id, ok := e.numbers[word]
	if !ok {
		if e.numbers == nil {
			e.numbers = map[string]uint32{}
		}
		id, word = uint32(len(e.Words)), strings.Clone(word) // or the word would keep its document in memory
		e.numbers[word] = id
		e.Words = append(e.Words, word)
	}
	return id
}

func (e *encoder) add(doc Document) {
	start := len(e.IDs)
	for tokens := range doc.sentences {
		e.addSentence(tokens)
	}
	if len(e.IDs) > start {
		e.DocumentEnds = append(e.DocumentEnds, len(e.IDs))
	}
}

// addSentence leaves words unfolded, so that each is folded once a batch and not once a token.
func (e *encoder) addSentence(tokens []text.Token) {
	for i := range tokens {
		e.IDs = append(e.IDs, e.number(tokens[i].Text))
	}
	e.SentenceEnds = append(e.SentenceEnds, len(e.IDs))
}

func (e *encoder) extend(part *Encoded) {
	for _, end := range part.SentenceEnds {
		e.SentenceEnds = append(e.SentenceEnds, len(e.IDs)+end)
	}
	for _, end := range part.DocumentEnds {
		e.DocumentEnds = append(e.DocumentEnds, len(e.IDs)+end)
	}
	e.Titles = append(e.Titles, part.Titles...)
	ids := make([]uint32, len(part.Words))
	for i, word := range part.Words {
		ids[i] = e.number(text.Fold(word))
	}
	for _, id := range part.IDs {
		e.IDs = append(e.IDs, ids[id])
	}
}

// ranked renumbers the words by falling count and then spelling.
func (e *encoder) ranked() *Encoded {
	type entry struct {
		word  string
		count int64
		id    int
	}
	entries := make([]entry, len(e.Words))
	for id, word := range e.Words {
		entries[id] = entry{word: word, id: id}
	}
	for _, id := range e.IDs {
		entries[id].count++
	}
	slices.SortFunc(entries, func(a, b entry) int {
		return cmp.Or(cmp.Compare(b.count, a.count), strings.Compare(a.word, b.word))
	})
	ranks := make([]uint32, len(entries))
	result := e.Encoded
	result.Counts = make([]int64, len(entries))
	for rank, entry := range entries {
		ranks[entry.id] = uint32(rank)
		result.Words[rank], result.Counts[rank] = entry.word, entry.count
	}
	for i, id := range result.IDs {
		result.IDs[i] = ranks[id]
	}
	return &result
}
