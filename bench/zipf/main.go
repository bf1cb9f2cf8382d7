// Command zipf prints a corpus of any length whose vocabulary never stops growing, as JSON Lines.
//
//	zipf TOKENS | motjuste count ngrams --order 2 --corpus - --out zipf.counts
//
// A word's frequency falls as 1/rank for the commonest 16,000, and then as 1/rank^1.5, so
// the vocabulary grows as tokens^(2/3) (Heaps's law). Words are drawn independently, which
// gives more different n-grams than real text. It logs the vocabulary at each tenth.
package main

import (
	"bufio"
	"log"
	"math"
	"math/bits"
	"math/rand/v2"
	"os"
	"sort"
	"strconv"
	"time"
)

const (
	coreOctaves    = 14
	octaves        = 44
	denseRanks     = 1 << 30
	documentTokens = 1000
	sentenceTokens = 20
)

// source draws an octave of ranks, and then any rank in it.
type source struct {
	random *rand.PCG
	bounds [octaves]uint64 // cumulative probability of each octave, as a share of 2^63
	first  [256]int        // the first octave that a draw with this top byte can fall in
	dense  []uint64        // a bit for each rank seen
	sparse map[uint64]bool
	words  int
}

func newSource() *source {
	s := &source{random: rand.NewPCG(1, 1), dense: make([]uint64, denseRanks/64), sparse: map[uint64]bool{}}
	var sums [octaves]float64
	total := 0.0
	for k := range sums {
		total += math.Pow(2, -0.5*float64(max(0, k+1-coreOctaves)))
		sums[k] = total
	}
	for k, sum := range sums {
		s.bounds[k] = uint64(sum / total * (1 << 63))
	}
	for i := range s.first {
		s.first[i] = sort.Search(octaves, func(k int) bool { return s.bounds[k] > uint64(i)<<55 })
	}
	return s
}

func (s *source) rank() uint64 {
	draw := s.random.Uint64() >> 1
	k := s.first[draw>>55]
	for s.bounds[k] <= draw {
		k++
	}
	rank := 1<<k | s.random.Uint64()&(1<<k-1)
	if rank < denseRanks {
		bit := uint64(1) << (rank % 64)
		s.words += bits.OnesCount64(bit &^ s.dense[rank/64])
		s.dense[rank/64] |= bit
	} else if !s.sparse[rank] {
		s.sparse[rank] = true
		s.words++
	}
	return rank
}

// spell gives each rank its own run of syllables.
func spell(line []byte, rank uint64) []byte {
	for ; rank > 0; rank /= 64 {
		line = append(line, "bdfghjklmprstvwz"[rank%16], "aeio"[rank/16%4])
	}
	return line
}

func main() {
	log.SetFlags(0)
	tokens, err := strconv.ParseFloat(os.Args[len(os.Args)-1], 64)
	if err != nil || len(os.Args) != 2 {
		log.Fatal("usage: zipf TOKENS")
	}
	s, out, start := newSource(), bufio.NewWriterSize(os.Stdout, 1<<16), time.Now()
	documents := int(tokens) / documentTokens
	var line []byte
	for done := 1; done <= documents; done++ {
		line = append(line[:0], `{"text":"`...)
		for range documentTokens / sentenceTokens {
			for range sentenceTokens {
				line = append(spell(line, s.rank()), ' ')
			}
			line = append(line[:len(line)-1], `\n`...)
		}
		if _, err := out.Write(append(line, "\"}\n"...)); err != nil {
			log.Fatal(err)
		}
		if done*10/documents > (done-1)*10/documents {
			log.Printf("%d tokens\t%d words\t%.0f s", done*documentTokens, s.words, time.Since(start).Seconds())
		}
	}
	if err := out.Flush(); err != nil {
		log.Fatal(err)
	}
}
