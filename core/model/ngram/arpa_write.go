package ngram

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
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
		m.writeLevel(out, levels, k)
	}
	fmt.Fprint(out, "\n\\end\\\n")
	return out.Flush()
}

func (m *Model) writeLevel(out *bufio.Writer, levels []Level, k int) {
	level := &levels[k]
	var path [MaxOrder]uint32 // the node and its ancestors, which only move forward
	for node, log10 := range level.Log10 {
		if log10 == unlisted {
			continue
		}
		path[k] = uint32(node)
		for j := k - 1; j >= 0; j-- {
			for levels[j].Children[path[j]+1] <= path[j+1] {
				path[j]++
			}
		}
		line := append(appendLog(out.AvailableBuffer(), log10), '\t')
		line = append(line, m.vocabulary.At(int(path[0]))...)
		for j := 1; j <= k; j++ {
			line = append(append(line, ' '), m.vocabulary.At(int(levels[j].Words[path[j]]))...)
		}
		if level.predicts(path[k]) {
			line = appendLog(append(line, '\t'), level.Backoff[node])
		}
		_, _ = out.Write(append(line, '\n')) // Flush reports the first failure
	}
}

func appendLog(line []byte, value float32) []byte {
	return strconv.AppendFloat(line, float64(value), 'f', -1, 32)
}
