package slot

import (
	"iter"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// Option is a word that might fill a slot.
type Option struct {
	Lemma string
	Form  string // inflected for the slot

	Meant      float64 // the probability that the slot's word has a sense which this one shares
	Understood float64 // the probability that a reader takes this word in such a sense
	Related    bool    // it shares none, and the two figures are for a broader, narrower or neighbouring sense

	Known bool          // the lexicon has the word
	Sense lexicon.Sense // if Known: the one that adds most to Meant, or else the commonest that suits the slot

	most float64 // what Sense adds to Meant
}

const (
	misfit       = 0.1  // the weight left to a sense whose frames or position do not suit
	unlikely     = 0.02 // a sense below this proposes no words
	likely       = 0.2  // a sense above this proposes related words too
	narrower     = 0.4  // the share of a sense that a narrower one stands for
	wellAttested = 3    // the count that a narrower sense needs, as there are many
)

// uses is how common a lemma is in WordNet's tagged texts, smoothed.
func (r *Reader) uses(lemma string, pos ontology.POS) float64 {
	return r.Lexicon.TotalUses(r.Lexicon.Senses(lemma, pos))
}

// fitted is a sense's weight in a slot.
func (r *Reader) fitted(s *Slot, sense lexicon.Sense) float64 {
	if r.Suits(s, sense) {
		return r.Lexicon.Uses(sense)
	}
	return misfit * r.Lexicon.Uses(sense)
}

func (r *Reader) total(s *Slot, senses []lexicon.Sense) (sum float64) {
	for _, sense := range senses {
		sum += r.fitted(s, sense)
	}
	return sum
}

func (r *Reader) readings(s *Slot, lemma string) []Reading {
	senses := r.Lexicon.Senses(lemma, s.POS)
	readings, all := make([]Reading, len(senses)), r.total(s, senses)
	for i, sense := range senses {
		readings[i] = Reading{sense, r.fitted(s, sense) / all}
	}
	return readings
}

// Understood is the probability that a sense's word, put in the slot, is read in that sense.
func (r *Reader) Understood(s *Slot, sense lexicon.Sense) float64 {
	return r.fitted(s, sense) / r.total(s, r.Lexicon.Senses(r.Lexicon.Lemma(sense), r.Lexicon.Ontology().POS(r.Lexicon.Concept(sense))))
}

// Options returns the words to rank, inflected: those of Slot.Among, or else the
// lexicon's for the senses that may be meant, commonest sense first.
func (r *Reader) Options(s *Slot) []Option {
	if len(s.Among) == 0 {
		options := slices.Clone(r.listed(s))
		for i := range options {
			options[i].Form = r.Form(s, options[i].Lemma)
		}
		return options
	}
	options := make([]Option, len(s.Among))
	for i, lemma := range s.Among {
		options[i] = r.Option(s, lemma)
	}
	return options
}

// Option describes any word for the slot, whether or not the lexicon links it to the meaning.
func (r *Reader) Option(s *Slot, lemma string) (o Option) {
	listed := r.listed(s)
	if i := slices.IndexFunc(listed, func(o Option) bool { return strings.EqualFold(o.Lemma, lemma) }); i >= 0 {
		o = listed[i]
	} else if o.Sense, o.Known = r.usualSense(s, lemma); strings.EqualFold(lemma, s.Lemma) {
		o.Meant, o.Understood = 1, 1
	}
	o.Lemma, o.Form = lemma, r.Form(s, lemma)
	return o
}

// Form inflects a lemma for the slot. The words of Slot.Among may be inflected already.
func (r *Reader) Form(s *Slot, lemma string) string {
	form := lemma
	if s.XPOS != "" && len(s.Among) > 0 { // resolve has checked the tag
		form, _ = r.Inflector.Reinflect(lemma, s.XPOS)
	} else if s.XPOS != "" {
		form, _ = r.Inflector.Inflect(lemma, s.XPOS)
	}
	return form
}

// usualSense is a word's weightiest sense in the slot; in any part of speech where the slot has none.
func (r *Reader) usualSense(s *Slot, word string) (usual lexicon.Sense, known bool) {
	most := 0.0
	for _, pos := range ontology.PartsOfSpeech {
		if s.XPOS != "" && pos != s.POS {
			continue
		}
		senses := r.Lexicon.Senses(word, pos)
		if len(senses) == 0 && len(s.Among) > 0 {
			if lemmas := r.Inflector.Lemmas(lexicon.Fold(word), pos); len(lemmas) > 0 {
				senses = r.Lexicon.Senses(lemmas[0], pos)
			}
		}
		for _, sense := range senses {
			if weight := r.fitted(s, sense); weight > most {
				usual, most = sense, weight
			}
		}
	}
	return usual, most > 0
}

func (r *Reader) listed(s *Slot) []Option {
	if !s.listed {
		s.options, s.listed = r.synonyms(s), true
	}
	return s.options
}

// Offerable reports whether a sense's word may be proposed: it is not a part of
// words, a comparative, a phrase that the slot cannot take, or offensive without the user's leave.
func (r *Reader) Offerable(s *Slot, sense lexicon.Sense) bool {
	if s.group && !r.keepsGroup(s, sense) {
		return false
	}
	labels := r.Lexicon.Labels(sense)
	if !s.askedFor().Has(lexicon.Offensive) && (r.Style == nil && labels.Has(lexicon.Offensive) || r.Style != nil && r.Style.Of(sense).Offensive()) {
		return false
	}
	return !labels.Has(lexicon.CombiningForm) && s.phraseFits(r.Lexicon.Lemma(sense)) && (s.POS != ontology.Adjective || !r.isGraded(r.Lexicon.Lemma(sense)))
}

// synonyms lists the words for the senses that may be meant, uninflected.
func (r *Reader) synonyms(s *Slot) []Option {
	var options []Option
	offer := func(sense lexicon.Sense, meant float64, related bool) {
		lemma := r.Lexicon.Lemma(sense)
		if strings.EqualFold(lemma, s.Lemma) || !r.Offerable(s, sense) {
			return
		}
		i := slices.IndexFunc(options, func(o Option) bool { return o.Lemma == lemma })
		if i < 0 {
			i, options = len(options), append(options, Option{Lemma: lemma, Related: related, Known: true, Sense: sense})
		}
		o := &options[i]
		if o.Related != related || related && o.Meant > 0 && o.Sense == sense {
			return
		}
		if !r.Suits(s, sense) {
			meant *= misfit
		}
		o.Meant += meant
		o.Understood = min(1, o.Understood+r.Understood(s, sense))
		if meant > o.most {
			o.Sense, o.most = sense, meant
		}
	}

	for i, reading := range s.Readings {
		if reading.Chance >= unlikely || i < 3 {
			for _, member := range r.Lexicon.Members(r.Lexicon.Concept(reading.Sense)) {
				offer(member, reading.Chance, false)
			}
		}
	}
	for _, reading := range s.Readings {
		if reading.Chance >= likely && (!s.HasConcept || len(s.Among) > 0) {
			for member, share := range r.related(r.Lexicon.Concept(reading.Sense)) {
				offer(member, share*reading.Chance, true)
			}
		}
	}
	return r.withLocal(s, options)
}

// isGraded reports whether an entry is only a comparative or superlative, as WordNet's "larger" is.
func (r *Reader) isGraded(adjective string) bool {
	if !strings.HasSuffix(adjective, "er") && !strings.HasSuffix(adjective, "est") {
		return false
	}
	return slices.ContainsFunc(r.Inflector.Lemmas(adjective, ontology.Adjective), func(lemma string) bool { return lemma != adjective })
}

// related yields the attested words for a concept's neighbours, with the share of its meaning that each stands for.
func (r *Reader) related(id ontology.ID) iter.Seq2[lexicon.Sense, float64] {
	concepts := r.Lexicon.Ontology()
	return func(yield func(lexicon.Sense, float64) bool) {
		more := true
		words := func(neighbour ontology.ID, share float64, leastCount int) {
			for _, member := range r.Lexicon.Members(neighbour) {
				more = more && (r.Lexicon.Count(member) < leastCount || yield(member, share))
			}
		}
		for _, link := range concepts.Links(id) {
			switch link.Relation {
			case ontology.SimilarTo, ontology.Hypernym, ontology.VerbGroup:
				words(link.Target, 1, 1)
			case ontology.Hyponym, ontology.AlsoSee:
				words(link.Target, narrower, wellAttested)
			}
			if link.Relation == ontology.SimilarTo && concepts.Satellite(id) { // "huge" to "enormous", through "large"
				for sibling := range concepts.Related(link.Target, ontology.SimilarTo) {
					words(sibling, narrower, wellAttested)
				}
			}
		}
	}
}

// FormAt inflects a lemma as the words in a span of a tagged document are inflected.
func (r *Reader) FormAt(doc *text.Document, start, end int, lemma string) (string, error) {
	s, err := r.resolve(doc, sdk.Slot{Start: start, End: end})
	if err != nil || lemma == "" {
		return "", err
	}
	return r.Form(s, lemma), nil
}
