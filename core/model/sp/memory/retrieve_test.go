package memory

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/internal/testenv"
)

// invent gives lines of words whose frequencies follow Zipf's law.
func invent(seed uint64, count, longest int) []string {
	random := rand.New(rand.NewPCG(seed, 0))
	zipf, lines := rand.NewZipf(random, 1.1, 2, 3000), make([]string, count)
	for i := range lines {
		words := make([]string, 1+random.IntN(longest))
		for j := range words {
			words[j] = fmt.Sprint("w", zipf.Uint64())
		}
		lines[i] = strings.Join(words, " ")
	}
	return lines
}

func TestTheIndexFindsWhatAScanFinds(t *testing.T) {
	m, found := remember(t, file(invent(1, 10_000, 20)...)), 0
	probes, query := invent(2, 50, 25), Query{K: 10}
	for _, line := range probes {
		probe := m.Probe(line).Words
		tenth := m.Retriever().Scan(probe, query)[query.K-1].LogScore
		for _, hit := range m.Retriever().Retrieve(probe, query) {
			if hit.LogScore >= tenth {
				found++
			}
		}
	}
	if share := float64(found) / float64(len(probes)*query.K); share < 0.95 {
		t.Errorf("it found %.3f of the top ten", share)
	}
}

func TestAShortlistIsFullAndObeysItsQuery(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		m := remember(t, file(invent(seed, rapid.IntRange(1, 200).Draw(t, "traces"), 8)...))
		probe := m.Probe(invent(seed+1, 1, 12)[0] + rapid.SampledFrom([]string{"", " #", " unknown"}).Draw(t, "end")).Words
		size, every := rapid.IntRange(1, 40).Draw(t, "size"), rapid.IntRange(2, 9).Draw(t, "every")
		q := Query{K: m.Len(), Length: rapid.IntRange(0, 9).Draw(t, "length"), Skip: func(trace int) bool { return trace%every == 0 }}
		allowed, list := m.Retriever().Scan(probe, q), m.Retriever().shortlist(probe, q, size)
		hits := m.Retriever().rank(probe, slices.Compact(slices.Sorted(slices.Values(list))), q)
		if len(list) != min(size, len(allowed)) || len(hits) != len(list) {
			t.Fatalf("listed %v, of which %d are distinct and not skipped; %d are allowed", list, len(hits), len(allowed))
		}
		for _, hit := range hits {
			if !slices.ContainsFunc(allowed, func(h Hit) bool { return h.Trace == hit.Trace }) {
				t.Fatalf("trace %d is not allowed", hit.Trace)
			}
		}
	})
}

func TestTheIndexFindsASentenceInsideALongerTrace(t *testing.T) {
	const rare = "quince medlar loquat sapote rambutan salak"
	lines := invent(3, 500, 20)
	testenv.Check(t, func(t *rapid.T) {
		before, after := rapid.IntRange(0, 8).Draw(t, "before"), rapid.IntRange(0, 8).Draw(t, "after")
		m := remember(t, file(append(slices.Clip(lines), strings.Repeat("w0 ", before)+rare+strings.Repeat(" w1", after))...))
		if hits := m.Retriever().Retrieve(m.Probe(rare).Words, Query{K: 1, Rough: true}); hits[0].Trace != len(lines) {
			t.Fatalf("got %q", m.Text(hits[0].Trace))
		}
	})
}

func TestARetrieverForgetsEarlierProbes(t *testing.T) {
	m := remember(t, file(invent(1, 2000, 12)...))
	used, query := m.Retriever(), Query{K: 3, Rough: true}
	for _, line := range append(invent(2, 30, 4), "w1 w2 w3", "w1 # w3", "# w2 w3") {
		probe := m.Probe(line).Words
		if got, want := used.shortlist(probe, query, 10), m.Retriever().shortlist(probe, query, 10); !slices.Equal(got, want) {
			t.Errorf("%s: listed %v, and afresh %v", line, got, want)
		}
	}
}

func TestOccurrencesAreEveryToken(t *testing.T) {
	m, seen := remember(t, file(invent(1, 300, 20)...)), map[[2]int]bool{}
	for word := range uint32(m.Vocabulary()) + 1 {
		for trace, position := range m.Occurrences(word) {
			if seen[[2]int{trace, position}] = true; m.Trace(trace)[position] != word {
				t.Fatalf("word %d is not at %d of trace %d", word, position, trace)
			}
		}
	}
	if len(seen) != m.Tokens() {
		t.Errorf("%d of %d tokens", len(seen), m.Tokens())
	}
}
