package ngram

import (
	"bufio"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strconv"
	"sync"
)

// ARPA has no place for Traits, so they travel in comments, which other toolkits skip.
const (
	foldedComment  = "# motjuste: words are folded"
	unknownComment = "# motjuste: words that share <unk>: "
)

// WriteARPA writes the model in the ARPA format, with every digit that is
// needed to read the same model back.
func (m *Model) WriteARPA(w io.Writer) error {
	out := bufio.NewWriterSize(w, 1<<16)
	if m.traits.Folded {
		fmt.Fprintln(out, foldedComment)
	}
	if m.traits.UnknownWords > 1 {
		fmt.Fprintf(out, "%s%d\n", unknownComment, m.traits.UnknownWords)
	}
	fmt.Fprintln(out, `\data\`)
	levels := m.sorted()
	for k, level := range levels {
		listed := 0
		for _, log10 := range level.Log10 {
			if log10 != unlisted {
				listed++
			}
		}
		fmt.Fprintf(out, "ngram %d=%d\n", k+1, listed)
	}
	for k := range levels {
		fmt.Fprintf(out, "\n\\%d-grams:\n", k+1)
		if err := m.writeLevel(out, levels, k); err != nil {
			return err
		}
	}
	fmt.Fprint(out, "\n\\end\\\n")
	return out.Flush()
}

// writeLevel has every core spell a run of n-grams, and writes the runs in order.
func (m *Model) writeLevel(out io.Writer, levels []Level, k int) error {
	const runLength = 1 << 15
	size, runs := len(levels[k].Log10), make([][]byte, runtime.GOMAXPROCS(0))
	for start := 0; start < size; start += len(runs) * runLength {
		var spelling sync.WaitGroup
		for i := range runs {
			from := min(start+i*runLength, size)
			spelling.Go(func() { runs[i] = m.appendLines(runs[i][:0], levels[:k+1], from, min(from+runLength, size)) })
		}
		spelling.Wait()
		for _, run := range runs {
			if _, err := out.Write(run); err != nil {
				return err
			}
		}
	}
	return nil
}

// appendLines spells some nodes of the last level.
func (m *Model) appendLines(line []byte, levels []Level, from, to int) []byte {
	k := len(levels) - 1
	level := &levels[k]
	var path [MaxOrder]uint32 // the node and its ancestors, which only move forward
	path[k] = uint32(from)
	for j := k - 1; j >= 0; j-- {
		after, _ := slices.BinarySearch(levels[j].Children, path[j+1]+1)
		path[j] = uint32(after - 1)
	}
	for node := from; node < to; node++ {
		log10 := level.Log10[node]
		if log10 == unlisted {
			continue
		}
		path[k] = uint32(node)
		for j := k - 1; j >= 0; j-- {
			for levels[j].Children[path[j]+1] <= path[j+1] {
				path[j]++
			}
		}
		line = append(appendLog(line, log10), '\t')
		line = append(line, m.vocabulary.At(int(path[0]))...)
		for j := 1; j <= k; j++ {
			line = append(append(line, ' '), m.vocabulary.At(int(levels[j].Words[path[j]]))...)
		}
		if level.predicts(path[k]) {
			line = appendLog(append(line, '\t'), level.Backoff[node])
		}
		line = append(line, '\n')
	}
	return line
}

func appendLog(line []byte, value float32) []byte {
	return strconv.AppendFloat(line, float64(value), 'f', -1, 32)
}
