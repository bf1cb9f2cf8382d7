package ensemble

import (
	"strings"
	"sync/atomic"

	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/model/cloze"
	"github.com/motjuste/motjuste/core/model/company"
	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/core/model/space"
	"github.com/motjuste/motjuste/core/model/sparse"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/style"
	"github.com/motjuste/motjuste/lexicon/taxonomy"
	"github.com/motjuste/motjuste/ontology"
)

// word is what the models know of a lemma by itself.
type word struct {
	entry
	head   string // the lemma, or the part of a phrase that takes dependents
	senses []lexicon.Sense
	total  float32 // the weight of its senses
	tagged int     // their count in WordNet's texts
	frames lexicon.Frames

	vector      space.Vector
	roles       sparse.Vector
	relation    relation.ID
	hasRelation bool
	company     company.Word
	hasCompany  bool
	cloze       cloze.Word // the rarest, if it has none
	hasCloze    bool
	scales      [style.Scales]float32 // of its commonest sense
	basic       bool                  // that sense is at the basic level

	frequency float32 // log10 share of the corpus
	uses      int     // of its head in this part of speech, among the triples
	triples   int     // its place among those, if it has uses
	purity    float32 // the share of all its uses that those are

	forms atomic.Pointer[form]
}

// form is a word inflected, and the other forms that have been needed.
type form struct {
	xpos, text string
	words      []ngram.Word
	frequency  float32
	next       *form
}

func (w *word) isPhrase() bool { return len(w.head) < len(w.lemma) }

func (k *sources) word(e entry) *word {
	if w, ok := k.words.Get(e); ok {
		return w
	}
	e.lemma = strings.Clone(e.lemma) // it may be part of a long text
	w := &word{entry: e, head: headOf(e), senses: k.Lexicon.Senses(e.lemma, e.pos)}
	for _, s := range w.senses {
		w.total, w.tagged, w.frames = w.total+k.senseWeight(s), w.tagged+k.Lexicon.Count(s), w.frames|k.Lexicon.Frames(s)
	}
	folded, same := lexicon.Fold(e.lemma), func(form string) string { return form }
	w.vector = k.vector(folded)
	if id, ok := k.lin.Lookup(folded, same); ok {
		w.roles = k.lin.Vector(id)
	}
	w.relation, w.hasRelation = k.relations.Find(folded)
	w.company, w.hasCompany = k.company.Find(folded)
	if w.cloze, w.hasCloze = k.contexts.Find(folded); !w.hasCloze {
		w.cloze = k.contexts.Rarest()
	}
	if len(w.senses) > 0 {
		for scale, rating := range k.Style.Of(w.senses[0]).Scales {
			w.scales[scale] = float32(rating.Value)
		}
		w.basic = e.pos == ontology.Noun && k.taxonomy.Level(k.Lexicon.Concept(w.senses[0])).Position == taxonomy.At
	}
	w.frequency, w.uses = float32(slot.Frequency(k.ngram, e.lemma)), k.assoc.Frequency(w.head, siteOf(e.pos))
	w.triples, _ = k.assoc.Find(w.head)
	w.purity = k.purity(entry{w.head, e.pos})
	k.words.Add(e, w)
	return w
}

// purity is the share of a word's uses that are in one part of speech.
func (k *sources) purity(e entry) float32 {
	all := 1
	for _, pos := range ontology.PartsOfSpeech {
		all += k.assoc.Frequency(e.lemma, siteOf(pos))
	}
	return float32(k.assoc.Frequency(e.lemma, siteOf(e.pos))) / float32(all)
}

func headOf(e entry) string {
	lemma := lexicon.Fold(e.lemma)
	if e.pos == ontology.Verb {
		verb, _, _ := strings.Cut(lemma, " ")
		return verb
	}
	lemma, _, _ = strings.Cut(lemma, " of ")
	return lemma[strings.LastIndexByte(lemma, ' ')+1:]
}

// form inflects a word for a slot.
func (k *sources) form(s *slot.Slot, w *word) *form {
	known := w.forms.Load()
	for f := known; f != nil && len(s.Among) == 0; f = f.next {
		if f.xpos == s.XPOS {
			return f
		}
	}
	f := &form{xpos: s.XPOS, text: k.Form(s, w.lemma), next: known}
	f.words = slot.AppendWords(nil, k.ngram, f.text)
	if f.frequency = float32(slot.Frequency(k.ngram, f.text)); len(s.Among) == 0 { // given words may be inflected already
		w.forms.Store(f)
	}
	return f
}
