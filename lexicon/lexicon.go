package lexicon

import (
	"errors"
	"iter"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/ragged"
	"github.com/motjuste/motjuste/ontology"
)

// Raise the version when the layout changes, or what an import puts in it:
// packs of any other version are compiled again.
var format = pack.Format{Kind: "lexicon", Version: 4, Remedy: "start motjuste again to have it compiled afresh"}

const posCount = len(ontology.PartsOfSpeech)

// Lexicon is an open, compiled lexicon.
type Lexicon struct {
	file     *pack.File
	ontology *ontology.Ontology

	words        pack.Strings       // folded lemmas, sorted
	wordSenses   ragged.Rows[Sense] // row word*posCount + pos
	members      ragged.Rows[Sense]
	phraseStarts pack.Strings

	senses    []record
	spellings pack.Texts
	keys      pack.Texts
	links     ragged.Rows[SenseLink]

	bases, irregulars [posCount]wordLists
	forms             wordLists // lemma: tag, form, tag, form ...

	styles     sparse[Style]
	nuances    sparse[Nuance]
	placements sparse[Placement]
	clusters   sparse[Cluster]
	lexemes    sparse[Lexeme]
}

// Open maps the pack at path.
func Open(path string) (*Lexicon, error) {
	f, err := pack.Open(path, format)
	if err != nil {
		return nil, err
	}
	l := &Lexicon{
		file:         f,
		ontology:     ontology.Read(f),
		words:        f.Strings("words"),
		wordSenses:   ragged.Get[Sense](f, "word-senses"),
		members:      ragged.Get[Sense](f, "members"),
		phraseStarts: f.Strings("phrase-starts"),
		senses:       pack.Get[record](f, "senses"),
		spellings:    f.Texts("spellings"),
		keys:         f.Texts("keys"),
		links:        ragged.Get[SenseLink](f, "sense-links"),
		forms:        getWordLists(f, "forms"),
		styles:       getSparse[Style](f, "styles"),
		nuances:      getSparse[Nuance](f, "nuances"),
		placements:   getSparse[Placement](f, "placements"),
		clusters:     getSparse[Cluster](f, "clusters"),
		lexemes:      getLexemes(f),
	}
	for _, pos := range ontology.PartsOfSpeech {
		l.bases[pos] = getWordLists(f, "bases."+pos.String())
		l.irregulars[pos] = getWordLists(f, "irregulars."+pos.String())
	}
	if err := f.Err(); err != nil {
		return nil, errors.Join(err, f.Close())
	}
	return l, nil
}

// Check verifies that path is a whole, undamaged lexicon of this program's version.
func Check(path string) error {
	l, err := Open(path)
	if err != nil {
		return err
	}
	return l.Close()
}

// Close unmaps the pack.
func (l *Lexicon) Close() error { return l.file.Close() }

// Ontology returns the concepts that the senses refer to.
func (l *Lexicon) Ontology() *ontology.Ontology { return l.ontology }

// Len is the number of senses.
func (l *Lexicon) Len() int { return len(l.senses) }

// Senses returns the senses of a lemma in WordNet's order, commonest first.
// The lemma has spaces between its words, and any letter case.
func (l *Lexicon) Senses(lemma string, pos ontology.POS) []Sense {
	word, ok := l.words.Find(Fold(lemma))
	if !ok {
		return nil
	}
	return l.wordSenses.At(word*posCount + int(pos))
}

// Has reports whether the lemma has a sense in that part of speech.
func (l *Lexicon) Has(lemma string, pos ontology.POS) bool { return len(l.Senses(lemma, pos)) > 0 }

// AllSenses returns a lemma's senses in every part of speech, in a list of the caller's own.
func (l *Lexicon) AllSenses(lemma string) (senses []Sense) {
	for _, pos := range ontology.PartsOfSpeech {
		senses = append(senses, l.Senses(lemma, pos)...)
	}
	return senses
}

// Synonymous reports whether a sense of a and a sense of b name one concept.
func (l *Lexicon) Synonymous(a, b []Sense) bool {
	return slices.ContainsFunc(a, func(x Sense) bool {
		return slices.ContainsFunc(b, func(y Sense) bool { return l.Concept(x) == l.Concept(y) })
	})
}

// Members returns the senses that express a concept: a set of synonyms.
func (l *Lexicon) Members(concept ontology.ID) []Sense { return l.members.At(int(concept)) }

// SenseByKey finds a sense by a key such as "dog%1:05:00::".
func (l *Lexicon) SenseByKey(key string) (Sense, bool) {
	lemma, _, _ := strings.Cut(key, "%")
	lemma = strings.ReplaceAll(lemma, "_", " ")
	for _, pos := range ontology.PartsOfSpeech {
		for _, s := range l.Senses(lemma, pos) {
			if strings.EqualFold(l.Key(s), key) {
				return s, true
			}
		}
	}
	return 0, false
}

// Lemmas yields the lemmas of a part of speech, in lower case and sorted.
func (l *Lexicon) Lemmas(pos ontology.POS) iter.Seq[string] {
	return func(yield func(string) bool) {
		for word := range l.words.Len() {
			if len(l.wordSenses.At(word*posCount+int(pos))) > 0 && !yield(l.words.At(word)) {
				return
			}
		}
	}
}

// StartsPhrase reports whether some multiword lemma opens with these
// lower-case words and goes on, as "kick the bucket" does with "kick the".
func (l *Lexicon) StartsPhrase(words string) bool {
	_, ok := l.phraseStarts.Find(words)
	return ok
}

// Fold returns the form under which a word is indexed: lower case, with
// straight apostrophes and composed accents. It allocates only when that differs from the word.
func Fold(word string) string {
	for i := range len(word) {
		if c := word[i]; c >= 0x80 || 'A' <= c && c <= 'Z' {
			return norm.NFC.String(strings.ReplaceAll(strings.ToLower(word), "’", "'"))
		}
	}
	return word
}

// Digest changes whenever the lexicon's contents do, overlays included.
func (l *Lexicon) Digest() string { return l.file.Digest() }
