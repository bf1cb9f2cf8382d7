// Command sp measures indexed retrieval from a memory of a million sentences against aligning them all.
//
//	go run ./bench/sp CORPUS FOLDER
//
// The memory has two documents in five, and the queries come from held-out documents.
// FOLDER gets the memory, and the traces and queries as word numbers for bench/sp_peer.py.
package main

import (
	"context"
	"fmt"
	"log"
	"math"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/sp/memory"
	"github.com/motjuste/motjuste/core/model/sp/spplugin"
)

const (
	sentences = 1_000_000
	perGroup  = 15
	repeats   = 5   // of an indexed query, whose least time counts
	short     = 12  // tokens at most
	common    = 200 // occurrences of a query's rarest word, at least
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: sp CORPUS FOLDER")
	}
	folder := os.Args[2]
	check(os.MkdirAll(folder, 0o750))
	m, heldOut := remember(os.Args[1], filepath.Join(folder, "memory.pack"))
	groups := queries(m, heldOut)
	var traces, probes []byte
	for i := range m.Len() {
		traces = fmt.Appendln(traces, m.Trace(i))
	}
	for _, probe := range slices.Concat(groups[:]...) {
		probes = fmt.Appendln(probes, probe)
	}
	check(os.WriteFile(filepath.Join(folder, "traces.txt"), traces, 0o600))
	check(os.WriteFile(filepath.Join(folder, "queries.txt"), probes, 0o600))
	for i, name := range []string{"short, common words", "short, rare words", "long, common words", "long, rare words"} {
		measure(m, name, groups[i])
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func remember(path, out string) (m, heldOut *memory.Memory) {
	texts, err := corpus.Open(path)
	check(err)
	var kept, spared memory.Builder
	start, read := time.Now(), 0
	for doc, err := range texts.Documents() {
		check(err)
		if read++; doc.HeldOut {
			spared.AddDocument(doc)
		} else if read%5 < 2 && kept.Len() < sentences {
			kept.AddDocument(doc)
		}
	}
	check(spplugin.Train(context.Background(), &kept, out, spplugin.Options{}))
	m, err = memory.Open(out)
	check(err)
	fmt.Printf("%d traces of %d tokens, read and trained in %.0f s\n", m.Len(), m.Tokens(), time.Since(start).Seconds())
	heldOut, err = spared.Memory()
	check(err)
	return m, heldOut
}

// queries spreads each group evenly over the held-out sentences that are not in the memory.
func queries(m, heldOut *memory.Memory) (groups [4][][]uint32) {
	remembered := map[string]bool{}
	for i := range m.Len() {
		remembered[m.Text(i)] = true
	}
	var all [4][][]uint32
	for i := range heldOut.Len() {
		probe, group := m.Probe(heldOut.Text(i)).Words, 0
		if len(probe) > short {
			group = 2
		}
		if slices.ContainsFunc(probe, func(word uint32) bool { return m.Count(word) < common }) {
			group++
		}
		if !remembered[heldOut.Text(i)] {
			all[group] = append(all[group], probe)
		}
	}
	for g, probes := range all {
		for i := range min(perGroup, len(probes)) {
			groups[g] = append(groups[g], probes[i*len(probes)/min(perGroup, len(probes))])
		}
	}
	return groups
}

func measure(m *memory.Memory, name string, probes [][]uint32) {
	var indexed, slowest, scanned, found, wanted float64
	query := memory.Query{K: 10}
	for _, probe := range probes {
		var best, hits []memory.Hit
		scanned += milliseconds(func() { best = m.Retriever().Scan(probe, query) })
		least := math.Inf(1)
		for range repeats {
			least = min(least, milliseconds(func() { hits = m.Retriever().Retrieve(probe, query) }))
		}
		indexed, slowest, wanted = indexed+least, max(slowest, least), wanted+float64(len(best))
		for _, hit := range hits {
			if hit.LogScore >= best[len(best)-1].LogScore { // a tie with the tenth is as good as it
				found++
			}
		}
	}
	n := float64(len(probes))
	fmt.Printf("%s: %.0f queries, index %.1f ms (slowest %.1f), scan %.0f ms, %.1f%% of the top ten\n", name, n, indexed/n, slowest, scanned/n, 100*found/wanted)
}

func milliseconds(f func()) float64 {
	start := time.Now()
	f()
	return time.Since(start).Seconds() * 1000
}
