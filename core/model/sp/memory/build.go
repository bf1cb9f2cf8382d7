package memory

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/sp/edit"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/progress"
)

// maxTokens keeps a memory within a few gigabytes.
const maxTokens = 200_000_000

// Builder collects traces. The zero value is ready.
type Builder struct {
	numbers   map[string]uint32 // of spellings
	spellings []string
	written   []uint32
	ends      []uint32
	splitter  text.Splitter
}

// Add keeps tokens as one trace, or as several if there are over MaxLength. They need only their Text.
func (b *Builder) Add(tokens []text.Token) {
	if b.numbers == nil {
		b.numbers = map[string]uint32{}
	}
	for trace := range slices.Chunk(tokens, MaxLength) {
		for i, token := range trace {
			number, ok := b.numbers[token.Text]
			if !ok {
				spelling := strings.Clone(token.Text) // or it would keep its document in memory
				number = uint32(len(b.spellings))
				b.numbers[spelling], b.spellings = number, append(b.spellings, spelling)
			}
			number <<= 1
			if i > 0 && (token.Start != trace[i-1].End || token.End == 0) {
				number |= 1
			}
			b.written = append(b.written, number)
		}
		b.ends = append(b.ends, uint32(len(b.written)))
	}
}

// AddLine keeps a line as one trace, however many sentences it has, unless it is too long for one.
func (b *Builder) AddLine(line string) {
	doc := b.splitter.Split(line)
	if tokens := doc.Tokens(); len(tokens) <= MaxLength {
		b.Add(tokens)
		return
	}
	for _, sentence := range doc.Sentences {
		b.Add(sentence.Tokens)
	}
}

// AddDocument keeps each line of a list, or each sentence of running text.
func (b *Builder) AddDocument(doc corpus.Document) {
	if isRunningText(doc) {
		for tokens := range doc.Sentences() {
			b.Add(tokens)
		}
		return
	}
	for line := range strings.Lines(doc.Text) {
		b.AddLine(line)
	}
}

// AddDocuments keeps those that are not held out.
func (b *Builder) AddDocuments(ctx context.Context, docs iter.Seq2[corpus.Document, error], report progress.Func) error {
	const stage, reportEvery = "reading documents", 1000
	var read, heldOut int64
	for doc, err := range docs {
		if err = cmp.Or(err, context.Cause(ctx)); err != nil {
			return err
		}
		if read++; read%reportEvery == 0 {
			report.Step(stage, read, 0)
		}
		if doc.HeldOut {
			heldOut++
			continue
		}
		if b.AddDocument(doc); len(b.written) > maxTokens {
			return fmt.Errorf("the corpus is over the limit of %d tokens; use a part of it", maxTokens)
		}
	}
	if heldOut > 0 {
		report.Warn("%d of %d documents are held out for evaluation, by their ids, and are not remembered", heldOut, read)
	}
	return nil
}

// Len is the number of traces so far.
func (b *Builder) Len() int { return len(b.ends) }

// Memory gives the traces added so far, with edit probabilities that are not yet trained.
func (b *Builder) Memory() (*Memory, error) {
	if len(b.ends) == 0 {
		return nil, errors.New("the corpus has no text to remember; give one that holds some")
	}
	m := &Memory{starts: slices.Concat([]uint32{0}, b.ends), written: b.written, spellings: pack.NewTexts(b.spellings)}
	m.numberWords(b.spellings)
	m.sortByLength()
	m.buildIndex()
	m.Edits = edit.Untrained(m.counts)
	return m, nil
}

// numberWords folds the spellings, and numbers the words by falling count and then first use.
func (m *Memory) numberWords(spellings []string) {
	type word struct {
		folded        string
		count, number uint32
	}
	var words []*word
	byFolded, bySpelling := map[string]*word{}, make([]*word, len(spellings))
	for i, spelling := range spellings {
		folded := text.Fold(spelling)
		if byFolded[folded] == nil {
			words = append(words, &word{folded: folded})
			byFolded[folded] = words[len(words)-1]
		}
		bySpelling[i] = byFolded[folded]
	}
	for _, written := range m.written {
		bySpelling[written>>1].count++
	}
	slices.SortStableFunc(words, func(a, b *word) int { return cmp.Compare(b.count, a.count) })
	folded := make([]string, len(words))
	m.counts, m.tokens = make([]uint32, len(words)), make([]uint32, len(m.written))
	for i, w := range words {
		w.number, folded[i], m.counts[i] = uint32(i), w.folded, w.count
	}
	m.words = pack.NewStrings(folded)
	for i, written := range m.written {
		m.tokens[i] = bySpelling[written>>1].number
	}
}

func (m *Memory) sortByLength() {
	var traces [MaxLength + 1][]uint32
	for i := range len(m.starts) - 1 {
		n := len(m.Trace(i))
		traces[n] = append(traces[n], uint32(i))
	}
	m.byLength, m.lengths = slices.Concat(traces[:]...), make([]uint32, len(traces)+1)
	for n := range traces {
		m.lengths[n+1] = m.lengths[n] + uint32(len(traces[n]))
	}
}
