package count

import (
	"strings"
	"sync"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/internal/pack"
)

// counter numbers words in the order in which they come, which merge then undoes.
type counter struct {
	mu         sync.Mutex
	words      corpus.Numbering
	background [][assoc.Sites]uint32
	sites      [assoc.Sites]uint64
	relations  map[string]map[uint64]uint32 // by head<<32 | dependent
	triples    []assoc.Triple
	sources    []pack.Source
}

func newCounter() *counter {
	return &counter{relations: map[string]map[uint64]uint32{}}
}

// tallier keeps counts, in memory or in a table that spills.
type tallier interface {
	addWord(word string, site assoc.Site)
	addTriple(relation, head, dependent string)
}

// tally counts each sentence's first parse. It returns its buffer, for the next call.
func tally(to tallier, sentences []text.Sentence, triples []assoc.Triple) []assoc.Triple {
	for _, sentence := range sentences {
		for word, site := range assoc.Occurrences(sentence.Tokens, sentence.Parses[0]) {
			to.addWord(word, site)
		}
		triples = assoc.Triples(triples[:0], sentence.Tokens, sentence.Parses[0])
		for _, t := range triples {
			if to.addTriple(t.Relation, t.Head, t.Dependent); t.AfterObject {
				to.addTriple(assoc.AfterObject(t.Relation), t.Head, t.Dependent)
			}
		}
	}
	return triples
}

func (c *counter) add(sentences []text.Sentence) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.triples = tally(c, sentences, c.triples)
}

func (c *counter) addWord(word string, site assoc.Site) {
	id := c.number(word)
	c.background[id][site]++
	c.sites[site]++
}

func (c *counter) addTriple(relation, head, dependent string) {
	c.pairsOf(relation)[uint64(c.number(head))<<32|uint64(c.number(dependent))]++
}

func (c *counter) number(word string) uint32 {
	id := c.words.Number(word)
	if int(id) == len(c.background) {
		c.background = append(c.background, [assoc.Sites]uint32{})
	}
	return id
}

func (c *counter) pairsOf(relation string) map[uint64]uint32 {
	pairs, ok := c.relations[relation]
	if !ok {
		pairs = map[uint64]uint32{}
		c.relations[strings.Clone(relation)] = pairs
	}
	return pairs
}

// counts empties the counter, and adds relations that are in its numbers. The lists are in no order: they are fit only for merge.
func (c *counter) counts(relations ...assoc.Relation) *assoc.Counts {
	for name, pairs := range c.relations {
		r := assoc.Relation{Name: name, Pairs: make([]assoc.Pair, 0, len(pairs))}
		for key, count := range pairs {
			r.Pairs = append(r.Pairs, assoc.Pair{Head: uint32(key >> 32), Dependent: uint32(key), Count: count})
		}
		relations = append(relations, r)
		delete(c.relations, name)
	}
	for i := range relations {
		r, heads, dependents := &relations[i], map[uint32]uint32{}, map[uint32]uint32{}
		for _, pair := range r.Pairs {
			r.Total += pair.Count
			heads[pair.Head] += pair.Count
			dependents[pair.Dependent] += pair.Count
		}
		r.Heads, r.Dependents = rising(heads), rising(dependents)
	}
	return &assoc.Counts{Words: c.words.Words, Background: c.background, Sites: c.sites, Relations: relations, Provenance: pack.Provenance{Sources: c.sources}}
}
