package lattice

import (
	"strings"

	"github.com/cespare/xxhash/v2"

	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/ngram"
)

// maxSpellings bounds how many texts a search remembers for later searches.
const maxSpellings = 1 << 15

type token struct {
	word ngram.Word
	hash uint64 // of its text, which tells unknown words apart
}

// spelling is a word's text as the model reads it.
type spelling struct {
	tokens []token
	opens  sound
}

// spell cuts a text as training text is cut, unless the model knows it as one token.
func spell(model *ngram.Model, written string) *spelling {
	s := new(spelling)
	if w := model.Word(written); w != ngram.Unknown {
		s.tokens = []token{{w, xxhash.Sum64String(written)}}
	} else {
		for _, t := range text.Forms(written) {
			s.tokens = append(s.tokens, token{model.Word(t), xxhash.Sum64String(t)})
		}
	}
	switch {
	case !strings.ContainsFunc(written, text.IsAlphanumeric):
	case realize.Article(written) == "an":
		s.opens = vowel
	default:
		s.opens = consonant
	}
	return s
}

// spelling returns that of words[i].
func (s *search) spelling(i int32) *spelling {
	if s.spelled[i] == nil {
		written := s.words[i].Text
		known := s.spellings[written]
		if known == nil {
			known = spell(s.Model, written)
			s.spellings[strings.Clone(written)] = known
		}
		s.spelled[i] = known
	}
	return s.spelled[i]
}
