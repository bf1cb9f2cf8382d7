package build

import (
	"context"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/cooc"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/terms"
	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/ontology"
)

const nameWeight = 3 // times that a concept's own words count

// Glosses writes the model whose concepts are the lexicon's. A concept's text is
// its words, gloss and examples. So little text seldom has two related words, so
// a word also counts, for less, in the concepts linked to those that mention it.
func Glosses(ctx context.Context, lex *lexicon.Lexicon, out string) error {
	opts := Options{
		VocabularyOptions: cooc.VocabularyOptions{MinCount: 1, Size: math.MaxInt, Lemma: inflect.New(lex).Base},
		Features:          ConceptDefaults().Features, Weights: math.MaxInt,
	}
	return saveConcepts(ctx, &terms.Passages{Encoded: glossTexts(lex)}, newLinks(lex).spread, out, pack.Provenance{Settings: map[string]string{"lexicon": lex.Digest()}}, opts)
}

func glossTexts(lex *lexicon.Lexicon) *corpus.Encoded {
	e, numbers, o := &corpus.Encoded{}, map[string]uint32{}, lex.Ontology()
	add := func(passage string, times int) {
		for _, sentence := range text.Split(passage).Sentences {
			for _, token := range sentence.Tokens {
				form := text.Fold(token.Text)
				id, seen := numbers[form]
				if !seen {
					id, numbers[form] = uint32(len(e.Words)), uint32(len(e.Words))
					e.Words, e.Counts = append(e.Words, form), append(e.Counts, 0)
				}
				for range times {
					e.IDs = append(e.IDs, id)
					e.Counts[id]++
				}
			}
		}
	}
	for concept := range ontology.ID(o.Len()) {
		var names []string
		for _, sense := range lex.Members(concept) {
			names = append(names, lex.Lemma(sense))
		}
		title := strings.Join(names, ", ")
		add(title, nameWeight)
		add(o.Gloss(concept), 1)
		for _, example := range o.Examples(concept) {
			add(example, 1)
		}
		e.DocumentEnds, e.Titles = append(e.DocumentEnds, len(e.IDs)), append(e.Titles, title+": "+o.Gloss(concept))
	}
	return e
}

// links joins each concept to those that share its subject.
type links struct {
	targets [][]ontology.ID
	// A weight passes along a link times give of its source and take of its target, or
	// concepts with hundreds of links would swamp the rest.
	give, take []float32
	sums       sync.Pool
}

func newLinks(lex *lexicon.Lexicon) *links {
	o := lex.Ontology()
	l := &links{targets: make([][]ontology.ID, o.Len()), give: make([]float32, o.Len()), take: make([]float32, o.Len())}
	l.sums.New = func() any { return new(make([]float32, o.Len())) }
	for concept := range ontology.ID(o.Len()) {
		all := slices.Clone(o.Links(concept))
		for _, sense := range lex.Members(concept) {
			for _, link := range lex.SenseLinks(sense) {
				all = append(all, ontology.Link{Relation: link.Relation, Target: lex.Concept(link.Target)})
			}
		}
		var targets []ontology.ID
		for _, link := range all {
			if sharesSubject(link.Relation) {
				targets = append(targets, link.Target)
			}
		}
		slices.Sort(targets)
		l.targets[concept] = slices.Compact(targets)
		n := float64(len(l.targets[concept]))
		l.give[concept], l.take[concept] = float32(1/math.Sqrt(math.Sqrt(max(n, 1)))), float32(1/math.Sqrt(n+1))
	}
	return l
}

func sharesSubject(relation ontology.Relation) bool {
	switch relation {
	case ontology.Antonym, ontology.UsageDomain, ontology.UsageMember, ontology.RegionDomain, ontology.RegionMember:
		return false
	}
	return true
}

// spread adds to a word's concepts those that are one link away.
func (l *links) spread(row linalg.SparseRow) (spread linalg.SparseRow) {
	pooled := l.sums.Get().(*[]float32)
	defer l.sums.Put(pooled)
	sums := *pooled
	add := func(concept uint32, value float32) {
		if sums[concept] == 0 {
			spread.Index = append(spread.Index, concept)
		}
		sums[concept] += value
	}
	for i, concept := range row.Index {
		add(concept, row.Values[i])
		for _, target := range l.targets[concept] {
			add(uint32(target), row.Values[i]*l.give[concept]*l.take[target])
		}
	}
	spread.Values = make([]float32, len(spread.Index))
	for i, concept := range spread.Index {
		spread.Values[i], sums[concept] = sums[concept], 0
	}
	return spread
}
