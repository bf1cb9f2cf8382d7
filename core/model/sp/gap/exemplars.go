package gap

import (
	"cmp"
	"context"
	"hash/crc32"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/parallel"
)

const (
	longestKept        = 12 // words in an exemplar
	keptPerLength      = 4000
	retrievedPerLength = 50
)

// An exemplar's record is the likeliest aspect of each gap, and then the probability
// in 255ths of each span of two words or more, by start and then by end.
func recordSize(length int) int { return length + 1 + length*(length-1)/2 }

// lot is a hash of words that does not depend on their order.
func lot(words ...string) (sum uint32) {
	for _, word := range words {
		sum += crc32.ChecksumIEEE([]byte(word))
	}
	return sum
}

// keep brackets an even sample of the clauses of each length, and keeps it as the exemplars.
func (m *Model) keep(ctx context.Context, clauses map[string]bool) error {
	type drawn struct {
		clause string
		lot    uint32
	}
	byLength := make([][]drawn, longestKept+1)
	for clause := range clauses {
		words := strings.Split(clause, " ")
		byLength[len(words)] = append(byLength[len(words)], drawn{clause, lot(words...)})
	}
	var texts []string
	for _, all := range byLength {
		slices.SortFunc(all, func(a, b drawn) int { return cmp.Or(cmp.Compare(a.lot, b.lot), cmp.Compare(a.clause, b.clause)) })
		all = all[:min(len(all), keptPerLength)]
		for _, d := range all {
			texts = append(texts, d.clause)
		}
		m.counts = append(m.counts, uint32(len(all)))
	}
	records, err := parallel.Map(ctx, texts, m.record)
	m.exemplars, m.records = pack.NewTexts(texts), slices.Concat(records...)
	return err
}

func (m *Model) record(clause string) (record []uint8) {
	dyads := m.dyads(strings.Split(clause, " "))
	for _, d := range dyads {
		record = append(record, uint8(floats.MaxIdx(m.joint(d))))
	}
	for from, row := range overTrees(m.evidence(dyads))[:len(dyads)-2] {
		for _, p := range row[from+2:] {
			record = append(record, uint8(math.Round(255*p)))
		}
	}
	return record
}

// hit is a retrieved exemplar.
type hit struct {
	number         int
	gaps, brackets []uint8 // the two parts of its record
	odds           float64 // summed over its alignments
	spans          []Span  // what each of its words stands for in the best one
}

// retrieve finds the most probable exemplars of a length, best first, given the odds
// of each gap of a longer sentence by aspect.
func (m *Model) retrieve(odds table, length int) (found []hit) {
	first, records := 0, m.records
	for shorter, count := range m.counts[:length] {
		first, records = first+int(count), records[int(count)*recordSize(shorter):]
	}
	band := make([]float64, len(odds[0])-length)
	for i := range int(m.counts[length]) {
		record := records[i*recordSize(length):][:recordSize(length)]
		sum := sumAlignments(odds, record[:length+1], band)
		if len(found) == retrievedPerLength && sum <= found[len(found)-1].odds {
			continue
		}
		h := hit{number: first + i, gaps: record[:length+1], brackets: record[length+1:], odds: sum}
		found = generic.KeepBest(found, h, retrievedPerLength, func(a, b hit) int { return cmp.Compare(b.odds, a.odds) })
	}
	return found
}

// sumAlignments is the aligner's total weight, for scanning thousands of exemplars: as no gap
// is inserted, it needs only a band of the table, with a place for each number of deletions.
func sumAlignments(odds table, gaps []uint8, band []float64) float64 {
	clear(band)
	band[0] = odds[gaps[0]][0]
	for j := 1; j < len(gaps); j++ {
		sum := 0.0
		for deleted, o := range odds[gaps[j]][j:][:len(band)] {
			sum += band[deleted]
			band[deleted] = sum * o
		}
	}
	return band[len(band)-1]
}
