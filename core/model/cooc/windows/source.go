package windows

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/motjuste/motjuste/core/model/cooc"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/counts"
	"github.com/motjuste/motjuste/internal/linalg"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/progress"
)

const (
	// mostForms bounds the memory for choosing a vocabulary. Of a file with more, the rarest count as rare words.
	mostForms   = 2_000_000
	reportEvery = 1 << 22 // entries
)

// Source is a trainer's corpus.
type Source struct {
	cooc.Vocabulary                 // only from Open
	Forms           *corpus.Encoded // its Words and Counts alone
	Text            *corpus.Encoded // nil if the corpus is counts, which Pairs reads
	Tokens          int64
	Sources         []pack.Source // the files of the text, also if it was counted

	file   *counts.File
	name   string
	report progress.Func
}

// Open is Read, and then chooses the vocabulary.
func Open(ctx context.Context, c *corpus.Corpus, cut *corpus.Cutting, choice cooc.VocabularyOptions) (*Source, error) {
	s, err := Read(ctx, c, cut, choice.Progress)
	if err != nil {
		return nil, err
	}
	s.Vocabulary, err = cooc.ChooseVocabulary(ctx, s.Forms, choice)
	return s, err
}

// Read reads a text, cut into passages unless cut is nil, or only the forms of its window counts.
func Read(ctx context.Context, c *corpus.Corpus, cut *corpus.Cutting, report progress.Func) (*Source, error) {
	file, err := counts.Given(kindName, c.Files())
	if err != nil {
		return nil, err
	}
	s := &Source{file: file, name: c.Files()[0], report: report}
	if file != nil {
		s.Sources = file.Sources
		return s, s.readForms(ctx, mostForms)
	}
	if s.Sources, err = c.Sources(); err != nil {
		return nil, err
	}
	if cut == nil {
		s.Text, err = c.Encode(ctx, report)
	} else {
		s.Text, err = c.EncodePassages(ctx, *cut, report)
	}
	if err != nil {
		return nil, err
	}
	s.Forms, s.Tokens = s.Text, int64(len(s.Text.IDs))
	return s, nil
}

func (s *Source) readForms(ctx context.Context, most int) error {
	type form struct {
		spelling string
		count    int64
	}
	var forms []form
	var key [][]byte
	var floor int64 // a form must be commoner than this
	for entry, err := range s.file.Entries(ctx) {
		if err != nil {
			return err
		}
		if key = entry.Key.Words(key[:0]); len(key) != 2 {
			break
		}
		if s.Tokens += entry.Count; entry.Count > floor {
			forms = append(forms, form{string(key[1]), entry.Count})
		}
		for len(forms) > most {
			floor = max(1, 2*floor)
			forms = slices.DeleteFunc(forms, func(f form) bool { return f.count <= floor })
		}
	}
	if floor > 0 {
		s.report.Warn("the counts have over %d different forms: those seen %d times or fewer count as rare words", most, floor)
	}
	spellings, totals := make([]string, len(forms)), make([]int64, len(forms))
	for i, f := range forms {
		spellings[i], totals[i] = f.spelling, f.count
	}
	s.Forms, _ = corpus.Rank(spellings, totals)
	return nil
}

// PhraseVisitor takes how often a token is at a distance from a phrase, on either side. At distance 0, the count is the phrase's own.
type PhraseVisitor func(phrase []byte, distance int, token uint32, count uint64)

// HasPhrases reports whether phrases were counted in all of the text.
func (s *Source) HasPhrases() bool { return s.file.Totals[searchedTotal] == s.file.Totals[tokensTotal] }

// Pairs reads the counts once, and gives visit each pair as two tokens of the vocabulary, the earlier first.
// Two lemmas come once for each pair of their forms. It refuses counts that do not reach as far as window.
// Any phrases go to visitPhrase, unless that is nil.
func (s *Source) Pairs(ctx context.Context, window int, visit func(link Link, a, b uint32, count uint64), visitPhrase PhraseVisitor) error {
	counted, _ := strconv.Atoi(s.file.Options[windowOption])
	if counted < window {
		return fmt.Errorf("%s has pairs up to %d tokens apart, and this training needs %d; set a smaller window, or run `motjuste count windows --window %[3]d --corpus PATH --out FILE`", s.name, counted, window)
	}
	names, token := linkNames(min(counted, MaxWindow)), s.numbering()
	var (
		key         [][]byte
		name, first []byte
		link        Link
		a           uint32
		read        int64
	)
	for entry, err := range s.file.Entries(ctx) {
		if err != nil {
			return err
		}
		if read++; read%reportEvery == 0 {
			s.report.Step("reading counts", read, 0)
		}
		key = entry.Key.Words(key[:0])
		if number, isPhrase := bytes.CutPrefix(key[0], []byte(phraseName)); isPhrase && len(key) > 1 {
			if visitPhrase == nil || !s.HasPhrases() {
				break
			}
			distance, _ := strconv.Atoi(string(bytes.TrimSpace(number)))
			visitPhrase(key[1], distance, token(key[len(key)-1]), uint64(entry.Count))
			continue
		}
		if len(key) != 3 {
			continue
		}
		if name == nil || !bytes.Equal(name, key[0]) {
			name, link = bytes.Clone(key[0]), Link(slices.Index(names, string(key[0])))+Framed
		}
		if link < Framed || link == alone {
			return fmt.Errorf("%s has pairs of the unknown sort %q; count the text again", s.name, name)
		}
		if first == nil || !bytes.Equal(first, key[1]) {
			first, a = append(first[:0], key[1]...), token(key[1])
		}
		visit(link, a, token(key[2]), uint64(entry.Count))
	}
	return nil
}

// numbering returns what gives a form its token.
func (s *Source) numbering() func(form []byte) uint32 {
	ids := map[string]uint32{}
	for i, id := range s.IDs {
		if int(id) < len(s.Words) {
			ids[s.Forms.Words[i]] = id
		}
	}
	return func(form []byte) uint32 {
		if id, ok := ids[string(form)]; ok {
			return id
		}
		return uint32(len(s.Words) + cooc.ClassOf(string(form)))
	}
}

// Positions returns what gives a word's row of [cooc.Stream.Positions], which is the same from text and from its counts.
func (s *Source) Positions(ctx context.Context, reach int) (func(word int) linalg.SparseRow, error) {
	if s.Text != nil {
		stream := cooc.NewStream(s.Text, s.Vocabulary, nil)
		return func(word int) linalg.SparseRow { return stream.Positions(word, reach) }, nil
	}
	sums := cooc.NewSums(len(s.Words))
	err := s.Pairs(ctx, reach, func(link Link, a, b uint32, count uint64) {
		if distance := int(link); distance > 0 && distance <= reach {
			sums.Add(a, cooc.Column(b, distance, reach), count)
			sums.Add(b, cooc.Column(a, -distance, reach), count)
		}
	}, nil)
	if err != nil {
		return nil, err
	}
	rows, err := sums.Drain(ctx)
	return func(word int) linalg.SparseRow { return rows[word] }, err
}
