package acquire

import (
	"context"
	"fmt"

	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// overlap compares the word pairs that were found with the lexicon.
type overlap struct {
	pairs    int
	listed   int // those of which the lexicon has both words
	synonyms int // those of which it has both in one synset
}

// compareTexts pairs two words of two versions if they stand between the same two words,
// have the same part of speech, and neither appears anywhere in the other's version.
func (m *miner) compareTexts(ctx context.Context) error {
	var overlap overlap
	type pair struct {
		a, b  string
		class uint8
	}
	seen := map[pair]bool{}
	for n, p := range m.passages {
		if err := ctx.Err(); err != nil {
			return err
		}
		if p.dated {
			continue
		}
		var earlier []fillers
		for _, version := range p.versions {
			these := fillersOf(version)
			for _, those := range earlier {
				these.pairWith(those, func(a, b span) {
					m.note(a, b, Comparable, -1-n, false)
					x, y := a.in[a.from], b.in[b.from]
					if key := (pair{min(x.lemma, y.lemma), max(x.lemma, y.lemma), x.class}); !seen[key] {
						seen[key] = true
						overlap.add(m.Lexicon, key.a, key.b, [...]ontology.POS{ontology.Noun, ontology.Verb, ontology.Adjective, ontology.Adverb}[x.class])
					}
				})
			}
			earlier = append(earlier, these)
		}
	}
	if overlap.listed > 0 {
		m.Progress.Step(fmt.Sprintf("comparable text gave %d word pairs; the lexicon has both words of %d, and %d of those (%.0f%%) in one synset",
			overlap.pairs, overlap.listed, overlap.synonyms, 100*float64(overlap.synonyms)/float64(overlap.listed)), 0, 0)
	}
	return nil
}

func (o *overlap) add(lex *lexicon.Lexicon, a, b string, pos ontology.POS) {
	if o.pairs++; lex.Has(a, pos) && lex.Has(b, pos) {
		o.listed++
	}
	if same, _ := senseShare(lex, a, b, pos); same > 0 {
		o.synonyms++
	}
}

// fillers holds a text's content words by the lemmas on each side of them.
type fillers struct {
	contexts [][2]int32        // in order of appearance
	spans    map[[2]int32]span // empty where several words fit, for such a context says little
	lemmas   map[int32]bool
}

func fillersOf(version []sentence) fillers {
	f := fillers{spans: map[[2]int32]span{}, lemmas: map[int32]bool{}}
	for _, s := range version {
		for i, w := range s {
			f.lemmas[w.id] = true
			// Between two function words or marks almost anything can stand.
			if i == 0 || i == len(s)-1 || !w.isContent() || w.fixed || !s[i-1].isTelling() && !s[i+1].isTelling() {
				continue
			}
			key := [2]int32{s[i-1].id, s[i+1].id}
			if first, seen := f.spans[key]; !seen {
				f.contexts, f.spans[key] = append(f.contexts, key), span{s, i, i + 1}
			} else if first.in != nil && first.in[first.from].id != w.id {
				f.spans[key] = span{}
			}
		}
	}
	return f
}

func (w *word) isTelling() bool { return w.isContent() || w.upos == "PROPN" || w.upos == "NUM" }

func (f fillers) pairWith(g fillers, yield func(a, b span)) {
	for _, key := range f.contexts {
		a, b := f.spans[key], g.spans[key]
		if a.in == nil || b.in == nil {
			continue
		}
		if x, y := a.in[a.from], b.in[b.from]; x.class == y.class && !g.lemmas[x.id] && !f.lemmas[y.id] {
			yield(a, b)
		}
	}
}
