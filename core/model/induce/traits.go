package induce

import (
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// contrast is the log of how much more a register uses something than the corpus does, drawn to 0 where counts are small.
func (v *vocabulary) contrast(u *usage, register int) float64 {
	expected := u.sum() * v.tokens[register] / max(v.tokens.sum(), 1)
	return math.Log((u[register] + 1) / (expected + 1))
}

// reliance is how far what is seen of a word is evidence about one of its senses.
func (v *vocabulary) reliance(s lexicon.Sense) float64 { return 0.25 + 0.75*math.Sqrt(v.dominance[s]) }

// describeSenses gives each sense its traits, standardised over the lexicon.
func (v *vocabulary) describeSenses() {
	v.traits = make([][]float32, v.lex.Len())
	var sums, squares []float64
	for s := range lexicon.Sense(v.lex.Len()) {
		row := slices.Concat(v.usageTraits(s), v.shapeTraits(s), v.senseTraits(s))
		if s == 0 {
			sums, squares = make([]float64, len(row)), make([]float64, len(row))
		}
		v.traits[s] = make([]float32, len(row))
		for i, x := range row {
			v.traits[s][i], sums[i], squares[i] = float32(x), sums[i]+x, squares[i]+x*x
		}
	}
	for i := range sums {
		sums[i] /= float64(len(v.traits))
		squares[i] = math.Sqrt(max(squares[i]/float64(len(v.traits))-sums[i]*sums[i], 0)) + 0.1
	}
	for _, row := range v.traits {
		for i, x := range row {
			row[i] = float32((float64(x) - sums[i]) / squares[i])
		}
	}
}

func (v *vocabulary) usageTraits(s lexicon.Sense) []float64 {
	w, reliance := v.word(s), v.reliance(s)
	written, said := math.Log1p(w.uses.sum()), math.Log1p(w.said)
	rarest := w.uses.sum()
	for i, part := range w.parts {
		if n := v.words[part].uses.sum(); i == 0 || n < rarest {
			rarest = n
		}
	}
	row := []float64{
		written, said, generic.Flag[float64](w.said > 0), generic.Flag[float64](w.said > 0) * reliance * (said - written), math.Log1p(w.kinUses.sum()), math.Log1p(rarest),
		math.Log1p(w.defines), math.Log1p(float64(len(w.senses))),
	}
	for r := range registers {
		row = append(row, math.Log1p(w.uses[r]), reliance*v.contrast(&w.uses, r), reliance*v.contrast(&w.kinUses, r))
	}
	return row
}

func (v *vocabulary) shapeTraits(s lexicon.Sense) []float64 {
	lemma := v.word(s).lemma
	pieces := float64(max(len(letterRuns(lemma)), 1))
	syllables := len(strings.FieldsFunc(strings.TrimSuffix(lemma, "e"), func(r rune) bool { return !strings.ContainsRune("aeiouy", r) }))
	return []float64{
		float64(len(lemma)) / pieces, float64(syllables) / pieces, generic.Flag[float64](strings.Contains(lemma, " ")), generic.Flag[float64](strings.Contains(lemma, "-")),
		generic.Flag[float64](v.isName(s)), generic.Flag[float64](strings.ContainsAny(lemma, "kw")),
	}
}

func (v *vocabulary) isName(s lexicon.Sense) bool { return v.lex.Lemma(s) != v.word(s).lemma }

// senseTraits place a sense among its word's senses and among its synonyms.
func (v *vocabulary) senseTraits(s lexicon.Sense) []float64 {
	o, w, concept := v.lex.Ontology(), v.word(s), v.lex.Concept(s)
	members := v.lex.Members(concept)
	commonest, speech := 0.0, 0.0
	for _, member := range members {
		other := v.word(member)
		commonest = max(commonest, other.uses.sum()*v.dominance[member])
		speech += generic.Flag[float64](other.said > 0) * v.dominance[member] * (math.Log1p(other.said) - math.Log1p(other.uses.sum())) / float64(len(members))
	}
	literal := 0.0 // how near the word's usual meaning is to this one
	if meaning := v.meanings[concept].vector; w.vector != nil && meaning != nil {
		literal = float64(linalg.Dot(w.vector, meaning))
	}
	row := []float64{
		v.dominance[s], math.Log1p(float64(v.lex.Count(s))), math.Log(float64(len(members))), generic.Flag[float64](members[0] == s),
		math.Log1p(commonest) - math.Log1p(w.uses.sum()*v.dominance[s]), speech, literal, generic.Flag[float64](w.vector != nil),
		float64(o.Depth(concept)), math.Log1p(float64(len(v.meanings[concept].below))), generic.Flag[float64](o.Satellite(concept)),
		generic.Flag[float64](v.lex.Labels(s).Has(lexicon.Technical)), generic.Flag[float64](v.isThing(s)), generic.Flag[float64](o.Class(concept) == "noun.person"),
	}
	for _, pos := range ontology.PartsOfSpeech {
		row = append(row, generic.Flag[float64](o.POS(concept) == pos))
	}
	return row
}

// isThing reports whether a sense is of a class whose words seldom do more than name.
func (v *vocabulary) isThing(s lexicon.Sense) bool {
	switch v.lex.Ontology().Class(v.lex.Concept(s)) {
	case "noun.animal", "noun.plant", "noun.artifact", "noun.substance", "noun.food", "noun.body", "noun.location", "noun.object",
		"noun.quantity", "noun.shape", "noun.process", "noun.relation", "adj.pert":
		return true
	}
	return false
}
