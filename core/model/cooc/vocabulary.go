package cooc

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/internal/parallel"
	"github.com/motjuste/motjuste/internal/progress"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// ErrTooLittleText marks a corpus from which no word space can be learnt.
var ErrTooLittleText = errors.New("the corpus has too little text for a word space")

const (
	leastLemmas    = 5    // fewer make no space
	ampleLemmas    = 2000 // with fewer, the minimum count gives way
	leastCount     = 2    // but not below this
	preferredBoost = 4    // a preferred lemma competes as if it were this many times as frequent
)

// Tokens outside the vocabulary still tell something of their neighbours. They
// are numbered after it, by class.
const (
	RareWord = iota
	Number
	Punctuation
	Classes // how many there are
)

// Word is a lemma of a vocabulary.
type Word struct {
	Lemma string
	Form  string // its commonest form if the lemma itself would be read as another word; otherwise empty
	Count int64  // in all its forms
}

// Vocabulary is the lemmas of a corpus that are counted one by one.
type Vocabulary struct {
	Words    []Word   // commonest first
	IDs      []uint32 // for each of the corpus's forms, its place in Words, or len(Words) plus its class
	MinCount int      // as fitted to the corpus
}

// VocabularyOptions say which lemmas to keep.
type VocabularyOptions struct {
	MinCount int                      // occurrences that earn a lemma its place; lowered for a small corpus; 0 takes any text, however little
	Size     int                      // most lemmas kept
	Lemma    func(form string) string // the lemma of a folded word; nil keeps forms apart
	Prefer   func(lemma string) bool  // lemmas to favour when the vocabulary is cut; may be nil
	Progress progress.Func
}

// hasSense reports whether the lexicon has a lemma in lower case, and so not only as a name, in a sense that is wanted.
func hasSense(lex *lexicon.Lexicon, lemma string, wanted func(lexicon.Sense) bool) bool {
	return slices.ContainsFunc(ontology.PartsOfSpeech[:], func(pos ontology.POS) bool {
		return slices.ContainsFunc(lex.Senses(lemma, pos), func(s lexicon.Sense) bool { return lex.Lemma(s) == lemma && wanted(s) })
	})
}

// HasSynonym reports whether a lemma, other than as a name, shares a concept with another.
func HasSynonym(lex *lexicon.Lexicon, lemma string) bool {
	return hasSense(lex, lemma, func(s lexicon.Sense) bool { return len(lex.Members(lex.Concept(s))) > 1 })
}

// candidate is a lemma with its forms, as the corpus numbers them.
type candidate struct {
	Word
	forms []int
	merit int64
}

// ChooseVocabulary picks the lemmas to count. It reads only the Words and Counts of text.
func ChooseVocabulary(ctx context.Context, text *corpus.Encoded, opts VocabularyOptions) (Vocabulary, error) {
	var tokens int64
	for _, count := range text.Counts {
		tokens += count
	}
	lemma := opts.Lemma
	if lemma == nil {
		lemma = func(form string) string { return form }
	}
	lemmas, err := parallel.Map(ctx, text.Words, lemma)
	if err != nil {
		return Vocabulary{}, err
	}
	all := groupForms(text, lemmas)
	if len(all) == 0 || opts.MinCount > 0 && (len(all) < leastLemmas || all[leastLemmas-1].Count < int64(min(opts.MinCount, leastCount))) {
		return Vocabulary{}, fmt.Errorf("%w: fewer than %d words recur in its %d tokens; useful vectors take a million words or more",
			ErrTooLittleText, leastLemmas, tokens)
	}
	ample := min(ampleLemmas, opts.Size, len(all))
	if fitted := max(int(all[ample-1].Count), leastCount); fitted < opts.MinCount {
		opts.Progress.Warn("the corpus is small (%d tokens): keeping lemmas seen %d times instead of %d", tokens, fitted, opts.MinCount)
		opts.MinCount = fitted
	}
	kept := slices.DeleteFunc(all, func(c candidate) bool { return c.Count < int64(opts.MinCount) })
	if len(kept) > opts.Size {
		opts.Progress.Warn("the vocabulary is full: %d rarer lemmas get no vector; set vocabulary=%d to keep them all", len(kept)-opts.Size, len(kept))
		kept = cut(kept, opts.Size, opts.Prefer)
	}

	v := Vocabulary{IDs: make([]uint32, len(text.Words)), MinCount: opts.MinCount}
	for i, form := range text.Words {
		v.IDs[i] = uint32(len(kept) + ClassOf(form))
	}
	for id, c := range kept {
		seen := slices.ContainsFunc(c.forms, func(form int) bool { return text.Words[form] == c.Lemma })
		if !seen && lemma(c.Lemma) != c.Lemma {
			c.Form = text.Words[slices.MaxFunc(c.forms, func(a, b int) int { return cmp.Compare(text.Counts[a], text.Counts[b]) })]
		}
		for _, form := range c.forms {
			v.IDs[form] = uint32(id)
		}
		v.Words = append(v.Words, c.Word)
	}
	return v, nil
}

// groupForms returns every lemma that has a letter, commonest first.
func groupForms(text *corpus.Encoded, lemmas []string) []candidate {
	all, places := make([]candidate, 0, len(lemmas)), make(map[string]int, len(lemmas))
	for i, form := range text.Words {
		if ClassOf(form) != RareWord {
			continue
		}
		base := lemmas[i]
		place, seen := places[base]
		if !seen {
			place, places[base] = len(all), len(all)
			all = append(all, candidate{Word: Word{Lemma: base}})
		}
		all[place].Count += text.Counts[i]
		all[place].forms = append(all[place].forms, i)
	}
	slices.SortFunc(all, commonestFirst)
	return all
}

func cut(all []candidate, size int, prefer func(string) bool) []candidate {
	for i, c := range all {
		all[i].merit = c.Count
		if prefer != nil && prefer(c.Lemma) {
			all[i].merit *= preferredBoost
		}
	}
	slices.SortStableFunc(all, func(a, b candidate) int { return cmp.Compare(b.merit, a.merit) })
	slices.SortFunc(all[:size], commonestFirst)
	return all[:size]
}

func commonestFirst(a, b candidate) int {
	return cmp.Or(cmp.Compare(b.Count, a.Count), strings.Compare(a.Lemma, b.Lemma))
}

// ClassOf says what a form counts as if it is left out.
func ClassOf(form string) int {
	switch {
	case strings.ContainsFunc(form, unicode.IsLetter):
		return RareWord
	case strings.ContainsFunc(form, unicode.IsDigit):
		return Number
	}
	return Punctuation
}
