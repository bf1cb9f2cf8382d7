package cluster

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/ontology"
)

// A hedge in a gloss says how directly, and how often, the words after it are conveyed.
var hedges = [...]struct {
	words     string
	manner    lexicon.Manner
	frequency float64
}{
	{"especially", lexicon.Implies, 0.8}, {"usually", lexicon.Implies, 0.8}, {"typically", lexicon.Implies, 0.8},
	{"often", lexicon.Implies, 0.6}, {"sometimes", lexicon.Implies, 0.4}, {"implying", lexicon.Implies, 1},
	{"as if", lexicon.Suggests, 0.8}, {"as when", lexicon.Suggests, 0.6}, {"suggesting", lexicon.Suggests, 0.8},
	{"suggestive of", lexicon.Suggests, 0.8}, {"connoting", lexicon.Suggests, 0.8},
	{"without", lexicon.Denotes, 0}, {"lacking", lexicon.Denotes, 0}, {"devoid of", lexicon.Denotes, 0},
	{"free from", lexicon.Denotes, 0}, {"free of", lexicon.Denotes, 0}, {"not", lexicon.Denotes, 0}, {"no", lexicon.Denotes, 0},
}

// Distinctions returns what a sense conveys beyond a core concept: as an
// overlay has it, or else as its gloss and labels do. The result is read-only.
func Distinctions(lex *lexicon.Lexicon, s lexicon.Sense, core ontology.ID) []lexicon.Distinction {
	if nuance := lex.Nuance(s); nuance != nil {
		return nuance.Distinctions
	}
	var found []lexicon.Distinction
	own := lex.Concept(s)
	gloss := lex.Ontology().Gloss(own)
	if own != core && !lex.Ontology().Subsumes(own, core) {
		found = slices.DeleteFunc(readGloss(lex, own, lex.Members(core)), func(d lexicon.Distinction) bool {
			return strings.TrimSuffix(d.What, "s") == lex.Lemma(s) // "sip: drink in sips"
		})
	}
	if lex.Labels(s).Has(lexicon.Offensive) || containsAny(gloss, "derogatory", "disparaging", "pejorative", "pejoratively", "disparagingly") {
		found = append(found, lexicon.Distinction{Manner: lexicon.Attitude, Frequency: 0.8, Strength: 1, Low: -1, High: -1})
	}
	return found
}

// readGloss reads what a definition adds to the words of its genus.
func readGloss(lex *lexicon.Lexicon, id ontology.ID, genus []lexicon.Sense) []lexicon.Distinction {
	var found []lexicon.Distinction
	for clause := range strings.SplitSeq(withoutBrackets(lex.Ontology().Gloss(id)), ";") {
		before, after := cutAtGenus(lex, clause, genus)
		found = append(append(found, readClause(before)...), readClause(after)...)
	}
	return found
}

func containsAny(text string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return indexWord(text, word) >= 0 })
}

func withoutBrackets(gloss string) string {
	for {
		before, rest, opened := strings.Cut(gloss, "(")
		if !opened {
			return gloss
		}
		_, after, _ := strings.Cut(rest, ")")
		gloss = before + after
	}
}

// cutAtGenus takes the core's own word out of a definition, which leaves what is particular to it.
func cutAtGenus(lex *lexicon.Lexicon, clause string, genus []lexicon.Sense) (before, after string) {
	for _, member := range genus {
		if i := indexWord(clause, lex.Lemma(member)); i >= 0 {
			return clause[:i], clause[i+len(lex.Lemma(member)):]
		}
	}
	return clause, ""
}

// readClause cuts a clause at its hedges.
func readClause(clause string) []lexicon.Distinction {
	var found []lexicon.Distinction
	d := lexicon.Distinction{Manner: lexicon.Denotes, Frequency: 1, Strength: lexicon.Strengths[0].Value}
	for {
		end, next := len(clause), -1
		for i, hedge := range hedges {
			if at := indexWord(clause, hedge.words); at >= 0 && at < end {
				end, next = at, i
			}
		}
		if d.What = trim(clause[:end]); d.What != "" {
			found = append(found, d)
		}
		if next < 0 {
			return found
		}
		d.Manner, d.Frequency, clause = hedges[next].manner, hedges[next].frequency, clause[end+len(hedges[next].words):]
	}
}

// trim drops the little words that cutting leaves at the ends of a phrase.
func trim(phrase string) string {
	words := strings.Fields(lexicon.Fold(phrase))
	for len(words) > 0 && isLittle(words[0]) {
		words = words[1:]
	}
	for len(words) > 0 && isLittle(words[len(words)-1]) {
		words = words[:len(words)-1]
	}
	return strings.Trim(strings.Join(words, " "), ",:")
}

func isLittle(word string) bool {
	switch strings.Trim(word, ",:") {
	case "", "a", "an", "the", "or", "and", "but", "of", "to", "in", "by", "with", "as", "that", "is", "be", "being", "having",
		"one", "for", "on", "from", "something", "someone", "marked", "characterized", "manner", "way", "used":
		return true
	}
	return false
}

// Selects returns the concepts of which the filler of a role should be one, or none if any will do.
// Where no overlay says, they come from a synonym's cluster, or from a gloss that opens as "(of plants)" does.
func Selects(lex *lexicon.Lexicon, s lexicon.Sense, role lexicon.Role) (concepts []ontology.ID, written bool) {
	if nuance := lex.Nuance(s); nuance != nil {
		return nuance.Selects[role], true
	}
	id := lex.Concept(s)
	if pos := lex.Ontology().POS(id); (role != lexicon.Subject || pos != ontology.Verb) && (role != lexicon.Modified || pos != ontology.Adjective) {
		return nil, false
	}
	for _, synonym := range lex.Members(id) {
		if nuance := lex.Nuance(synonym); nuance != nil && len(nuance.Selects[role]) > 0 {
			return nuance.Selects[role], false
		}
	}
	gloss := lex.Ontology().Gloss(id)
	for _, opening := range [...]string{"(of ", "(used of "} {
		if rest, ok := strings.CutPrefix(gloss, opening); ok {
			list, _, _ := strings.Cut(rest, ")")
			return namedConcepts(lex, list), false
		}
	}
	return nil, false
}

// namedConcepts reads "plants or animals". It gives up on anything that is more than a list of nouns.
func namedConcepts(lex *lexicon.Lexicon, list string) []ontology.ID {
	var concepts []ontology.ID
	inflector := inflect.New(lex)
	for item := range strings.SplitSeq(strings.NewReplacer(" or ", ",", " and ", ",").Replace(list), ",") {
		lemmas := inflector.Lemmas(trim(item), ontology.Noun)
		if len(lemmas) == 0 {
			return nil
		}
		for _, lemma := range lemmas {
			senses := lex.Senses(lemma, ontology.Noun)
			for _, s := range senses[:min(2, len(senses))] {
				concepts = append(concepts, lex.Concept(s))
			}
		}
	}
	return concepts
}
