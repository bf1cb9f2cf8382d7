package induce

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/cespare/xxhash/v2"

	"github.com/motjuste/motjuste/core/model/induce/lists"
	"github.com/motjuste/motjuste/core/model/space"
	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/ontology"
)

// word is what is known of a lemma, whatever its sense.
type word struct {
	lemma, family string
	senses        lists.Mixture
	parts         []int     // the words of a phrase, or the word under an affix
	vector        []float32 // of length 1, or nil
	spelling      []uint32  // hashed cues
	uses, kinUses usage     // its own, and its family's
	said          float64   // in film subtitles
	defines       float64   // how many glosses use it
}

// meaning is what is known of a concept, whatever the word.
type meaning struct {
	gloss        []int         // the words of its definition
	above, below []ontology.ID // one step more general, and more specific
	vector       []float32
	cues         []uint32
}

// vocabulary holds the evidence about every word, concept and sense of a lexicon.
type vocabulary struct {
	lex        *lexicon.Lexicon
	inflector  *inflect.Inflector
	index      map[string]int
	words      []word
	meanings   []meaning
	tokens     usage
	dimensions int       // of the vectors
	wordOf     []int     // by sense, as are the rest
	dominance  []float64 // its share of its word's uses, over that of the commonest sense
	traits     [][]float32
}

func newVocabulary(lex *lexicon.Lexicon) *vocabulary {
	v := &vocabulary{lex: lex, inflector: inflect.New(lex), index: map[string]int{}, wordOf: make([]int, lex.Len()), dominance: make([]float64, lex.Len())}
	for s := range lexicon.Sense(lex.Len()) {
		lemma := lexicon.Fold(lex.Lemma(s))
		if v.lookup(lemma) >= 0 {
			continue
		}
		senses := lists.Mix(lex, lex.AllSenses(lemma))
		top := topShare(senses)
		for _, part := range senses {
			v.wordOf[part.Sense], v.dominance[part.Sense] = len(v.words), part.Share/top
		}
		v.index[lemma] = len(v.words)
		v.words = append(v.words, word{lemma: lemma, family: lists.Family(lemma), senses: senses})
	}
	return v
}

func topShare(mixture lists.Mixture) (top float64) {
	for _, part := range mixture {
		top = max(top, part.Share)
	}
	return top
}

// lookup returns -1 for a lemma that the lexicon lacks.
func (v *vocabulary) lookup(lemma string) int {
	if w, ok := v.index[lemma]; ok {
		return w
	}
	return -1
}

func (v *vocabulary) word(s lexicon.Sense) *word { return &v.words[v.wordOf[s]] }

func letterRuns(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
}

// cueBits sets how many weights the hashed cues share.
const cueBits = 20

func cue(kind byte, text string) uint32 {
	return uint32((xxhash.Sum64String(text) + uint64(kind)) * 0x9e3779b97f4a7c15 >> (64 - cueBits))
}

func conceptCue(id ontology.ID) uint32 { return uint32(id) % (1 << cueBits) }

// describe gathers all the evidence, given the words' usage in the corpus and in speech.
func (v *vocabulary) describe(uses []usage, spoken []lists.Rating, vectors *space.Space) {
	for _, r := range spoken {
		if w := v.lookup(r.Word); w >= 0 {
			v.words[w].said = r.Said
		}
	}
	families := map[string]usage{}
	for i := range v.words {
		w := &v.words[i]
		w.uses, w.parts, w.spelling = uses[i], v.partsOf(w.lemma), spellingCues(w.lemma)
		if id, ok := vectors.Lookup(w.lemma, v.inflector.Base); ok {
			w.vector = vectors.Unit(vectors.Vector(id))
			v.dimensions = max(v.dimensions, len(w.vector))
		}
		kin := families[w.family]
		for r, n := range w.uses {
			kin[r] += n
		}
		families[w.family] = kin
	}
	for i := range v.words {
		v.words[i].kinUses = families[v.words[i].family]
	}
	v.describeMeanings()
	v.describeSenses()
}

func (v *vocabulary) partsOf(lemma string) (parts []int) {
	if pieces := letterRuns(lemma); len(pieces) > 1 {
		for _, piece := range pieces {
			if w := v.lookup(piece); w >= 0 && len(piece) > 2 {
				parts = append(parts, w)
			}
		}
		return parts
	}
	for end := len(lemma) - 1; end >= max(4, len(lemma)/2); end-- {
		if w := v.lookup(lemma[:end]); w >= 0 {
			return []int{w}
		}
	}
	return nil
}

func spellingCues(lemma string) (cues []uint32) {
	for _, piece := range letterRuns(lemma) {
		cues = append(cues, cue('w', piece))
	}
	for n := 1; n <= min(5, len(lemma)-1); n++ {
		cues = append(cues, cue('<', lemma[:n]), cue('>', lemma[len(lemma)-n:]))
	}
	for i := range len(lemma) - 2 {
		cues = append(cues, cue('3', lemma[i:i+3]))
	}
	return cues
}

func (v *vocabulary) describeMeanings() {
	o := v.lex.Ontology()
	v.meanings = make([]meaning, o.Len())
	bases := map[string]int{}
	for id := range ontology.ID(o.Len()) {
		m := &v.meanings[id]
		for _, form := range letterRuns(o.Gloss(id)) {
			w, ok := bases[form]
			if !ok {
				if w = v.lookup(v.inflector.Base(form)); w < 0 {
					w = v.lookup(form)
				}
				bases[form] = w
			}
			if w >= 0 && !slices.Contains(m.gloss, w) {
				m.gloss, form = append(m.gloss, w), v.words[w].lemma
				v.words[w].defines++
			}
			m.cues = append(m.cues, cue('g', form))
		}
		m.cues = append(m.cues, cue('c', o.Class(id)), conceptCue(id))
		for _, above := range o.Closure(id, ontology.Hypernym, ontology.InstanceHypernym) {
			m.cues = append(m.cues, conceptCue(above))
		}
		m.above, m.below = steps(o, id)
		for _, near := range m.above {
			m.cues = append(m.cues, conceptCue(near))
		}
	}
	for id := range ontology.ID(o.Len()) {
		m := &v.meanings[id]
		add := func(w *word, weight float64) {
			if m.vector == nil && w.vector != nil {
				m.vector = make([]float32, len(w.vector))
			}
			if w.vector != nil {
				linalg.AddScaled(m.vector, float32(weight), w.vector)
			}
		}
		for _, w := range m.gloss {
			add(&v.words[w], v.words[w].telling())
		}
		for _, s := range v.lex.Members(id) {
			add(v.word(s), v.dominance[s])
		}
		if length := float32(math.Sqrt(float64(linalg.Dot(m.vector, m.vector)))); length > 0 {
			for i := range m.vector {
				m.vector[i] /= length
			}
		}
	}
}

// telling is the weight of a word in a gloss: less for one that many glosses use.
func (w *word) telling() float64 { return 1000 / (1000 + w.defines) }

// steps returns the concepts that are one step more general than id, and those that are more specific.
func steps(o *ontology.Ontology, id ontology.ID) (above, below []ontology.ID) {
	for _, link := range o.Links(id) {
		switch r := link.Relation; {
		case r == ontology.Hypernym, r == ontology.VerbGroup, r == ontology.AlsoSee, r == ontology.SimilarTo && o.Satellite(id):
			above = append(above, link.Target)
		case r == ontology.Hyponym, r == ontology.SimilarTo:
			below = append(below, link.Target)
		}
	}
	return above, below
}
