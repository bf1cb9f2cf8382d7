package core

import (
	"context"
	"strings"

	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/cluster"
	"github.com/motjuste/motjuste/lexicon/dialect"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/lexicon/style"
	"github.com/motjuste/motjuste/lexicon/taxonomy"
	"github.com/motjuste/motjuste/ontology"
)

// Word is what the lexicon knows of a word or phrase, in any inflection.
type Word struct {
	Word    string  `json:"word"`
	Entries []Entry `json:"entries"`
}

// Failures is always empty: no strategy takes part.
func (Word) Failures() []string { return nil }

// Entry is one lemma in one part of speech.
type Entry struct {
	Lemma  string            `json:"lemma"`
	POS    string            `json:"pos"`
	Forms  map[string]string `json:"forms"` // by Penn Treebank tag
	Senses []Sense           `json:"senses"`
}

// Words looks each word up in the lexicon. It takes a Request only to match the other methods.
func (w *Workbench) Words(ctx context.Context, words []string, _ Request) ([]Word, error) {
	if len(words) == 0 {
		return nil, nil
	}
	d, err := w.dictionary(ctx)
	if err != nil {
		return nil, err
	}
	return generic.Map(words, d.word), nil
}

// dictionary describes words. It copies every string, as the lexicon's own die with the workbench.
type dictionary struct {
	lex       *lexicon.Lexicon
	inflector *inflect.Inflector
	taxonomy  *taxonomy.Taxonomy
	styles    *style.Model
	dialects  *dialect.Guide
	judge     *cluster.Judge
}

func (w *Workbench) dictionary(ctx context.Context) (*dictionary, error) {
	lex, err := w.lexicon.get(ctx)
	if err != nil {
		return nil, err
	}
	styles, err := w.styles.get(ctx)
	if err != nil {
		return nil, err
	}
	return &dictionary{lex, inflect.New(lex), taxonomy.New(lex), styles, dialect.New(lex), cluster.NewJudge(lex, styles)}, nil
}

func (d *dictionary) word(word string) Word {
	found := Word{word, []Entry{}}
	for _, pos := range ontology.PartsOfSpeech {
		for _, lemma := range d.lemmas(word, pos) {
			entry := Entry{strings.Clone(lemma), pos.String(), map[string]string{}, generic.Map(d.lex.Senses(lemma, pos), d.sense)}
			for _, tag := range inflect.Tags(pos)[1:] {
				if pos > ontology.Verb || tag == "VBP" {
					continue // not every adjective is graded
				}
				inflected, _ := d.inflector.Inflect(lemma, tag)
				entry.Forms[tag] = strings.Clone(inflected)
			}
			found.Entries = append(found.Entries, entry)
		}
	}
	return found
}

func (d *dictionary) lemmas(word string, pos ontology.POS) []string {
	return d.inflector.Lemmas(lexicon.Fold(strings.Join(strings.Fields(strings.ReplaceAll(word, "_", " ")), " ")), pos)
}

func (d *dictionary) lemma(s lexicon.Sense) string { return strings.Clone(d.lex.Lemma(s)) }

func (d *dictionary) gloss(id ontology.ID) string { return strings.Clone(d.lex.Ontology().Gloss(id)) }

// name is a concept's first word, or its definition if it has none.
func (d *dictionary) name(id ontology.ID) string {
	if members := d.lex.Members(id); len(members) > 0 {
		return d.lemma(members[0])
	}
	return d.gloss(id)
}
