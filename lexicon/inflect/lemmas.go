package inflect

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// reading is a lemma, weighted by how often the form is expected to stand for it.
type reading struct {
	lemma  string
	weight float64
}

// Senses returns those of every lemma of which form is a form, in every part of speech.
func (in *Inflector) Senses(form string) (senses []lexicon.Sense) {
	for _, pos := range ontology.PartsOfSpeech {
		for _, lemma := range in.Lemmas(form, pos) {
			senses = append(senses, in.lex.Senses(lemma, pos)...)
		}
	}
	return senses
}

// Lemmas returns the lexicon's lemmas, in lower case, of which form is a form in that part
// of speech, itself included. The likeliest by sense counts comes first. A lemma counts
// only if it inflects back to the form, or to a British or listed variant of it.
func (in *Inflector) Lemmas(form string, pos ontology.POS) []string {
	readings := in.readings(make([]reading, 0, 8), strings.ToLower(form), pos)
	if len(readings) == 0 {
		return nil
	}
	slices.SortStableFunc(readings, func(a, b reading) int { return cmp.Compare(b.weight, a.weight) })
	lemmas := make([]string, len(readings))
	for i, r := range readings {
		lemmas[i] = r.lemma
	}
	return lemmas
}

// Reinflect is Inflect for a word that may be inflected already: "saw" as VBG is "seeing".
func (in *Inflector) Reinflect(word, xpos string) (string, error) {
	pos, _ := POS(xpos)
	if lemmas := in.Lemmas(word, pos); len(lemmas) > 0 && !strings.EqualFold(lemmas[0], word) {
		word = lemmas[0]
	}
	return in.Inflect(word, xpos)
}

// Base returns the likeliest lemma of a lower-case word of unknown part of speech: "be" for
// "was". Function words, unknown words and those whose own senses are commoner stay as they are.
func (in *Inflector) Base(form string) string {
	if in.closed[form] {
		return form
	}
	readings := make([]reading, 0, 16)
	for _, pos := range ontology.PartsOfSpeech {
		readings = append(readings, in.readings(make([]reading, 0, 8), form, pos)...)
	}
	best := reading{lemma: form}
	for _, r := range readings {
		total := 0.0
		for _, other := range readings {
			if other.lemma == r.lemma {
				total += other.weight
			}
		}
		if total > best.weight {
			best = reading{r.lemma, total}
		}
	}
	return best.lemma
}

// Roughly what share of a lemma's uses has each form. A form known only from
// WordNet's exception lists is rare.
var (
	plainShares = [...]float64{ontology.Noun: 0.7, ontology.Verb: 0.35, ontology.Adjective: 0.9, ontology.Adverb: 0.9}
	slotShares  = [...]float64{
		plural: 0.3, present: 0.1, thirdPerson: 0.1, past: 0.35, participle: 0.2, gerund: 0.12,
		comparative: 0.08, superlative: 0.05, adverbComparative: 0.08, adverbSuperlative: 0.05,
	}
)

const rareShare = 0.02

// readings appends to an empty slice each lemma of a lower-case form, once.
func (in *Inflector) readings(found []reading, form string, pos ontology.POS) []reading {
	if len(form) > longest {
		return found
	}
	add := func(lemma string, share float64) {
		if !slices.ContainsFunc(found, func(r reading) bool { return r.lemma == lemma }) && in.lex.Has(lemma, pos) {
			found = append(found, reading{lemma, share * (float64(in.count(lemma, pos)) + 0.5)})
		}
	}
	add(form, plainShares[pos])
	own := len(found) > 0
	for lemma, s := range in.inflectedAs(form, pos) {
		switch {
		case !own || pos == ontology.Verb || lemma == form:
		case in.plural[form]: // "people" and "data" are words of their own first
			add(lemma, 0)
		default: // "words" and "larger" come before "word" and "large" only with a higher count
			found[0].weight = slotShares[s] * (float64(in.count(form, pos)) + 0.5)
		}
		add(lemma, slotShares[s])
	}
	for _, lemma := range in.lex.Exceptions(form, pos) {
		add(lemma, rareShare)
	}
	if degree, lemma, _ := strings.Cut(form, " "); (degree == "more" || degree == "most") && isGraded(pos) {
		add(lemma, rareShare)
	}
	return found
}

// inflectedAs yields the lexicon's lemmas that give the form by inflecting their head.
func (in *Inflector) inflectedAs(form string, pos ontology.POS) iter.Seq2[string, slot] {
	return func(yield func(string, slot) bool) {
		first, pair := coordinated(form)
		for at := wordAt(form, 0); at.start < len(form); at = wordAt(form, at.end+1) {
			word := at.of(form)
			for s := range in.stemsOf(word, pos) {
				lemma := form[:at.start] + s.word + form[at.end:]
				if pair && pos == ontology.Verb && at.start > first.end {
					lemma = in.withPlainFirst(lemma, first)
				}
				if !in.lex.Has(lemma, pos) || in.head(lemma, pos).of(lemma) != s.word || !in.isFormOf(word, s, pos) {
					continue
				}
				if (word != form || in.mayStrip(word, s, pos)) && !yield(lemma, s.slot) {
					return
				}
			}
		}
	}
}

// withPlainFirst lemmatises the first verb of a pair: "wined and dine" becomes "wine and dine".
func (in *Inflector) withPlainFirst(pair string, first span) string {
	for s := range in.stemsOf(first.of(pair), ontology.Verb) {
		if lemma := s.word + pair[first.end:]; in.lex.Has(lemma, ontology.Verb) {
			return lemma
		}
	}
	return pair
}
