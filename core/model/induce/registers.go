package induce

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/internal/progress"
)

// registers are the sorts of text that are contrasted. A file belongs to the first one of whose
// names begins its own name or its folder's; any other file to the last.
var registers = [...]struct {
	genre string // that it attests
	names []string
}{
	{"conversation", []string{"conversation", "stackexchange"}},
	{"fiction", []string{"fiction"}},
	{"journalism", []string{"journalism", "oanc"}},
	{"academic", []string{"academic", "openstax"}},
	{"", []string{"simple"}},
	{"reference", []string{"reference", "wikipedia"}},
}

func registerOf(path string) (register int, named bool) {
	for _, name := range []string{filepath.Base(path), filepath.Base(filepath.Dir(path))} {
		for r := range registers {
			if slices.ContainsFunc(registers[r].names, func(prefix string) bool { return strings.HasPrefix(strings.ToLower(name), prefix) }) {
				return r, true
			}
		}
	}
	return len(registers) - 1, false
}

// usage counts something in each register.
type usage [len(registers)]float64

func (u *usage) sum() (total float64) {
	for _, n := range u {
		total += n
	}
	return total
}

// stretch is a run of tokens in which a word counts once, so that a text's topic does not pass for its register.
const stretch = 500

// count returns the usage of each word of the vocabulary, phrases too, and the tokens in each register.
func (v *vocabulary) count(ctx context.Context, texts *corpus.Corpus, report progress.Func) (uses []usage, tokens usage, err error) {
	var files [len(registers)][]string
	unnamed := 0
	for _, path := range texts.Files() {
		r, named := registerOf(path)
		if files[r] = append(files[r], path); !named {
			unnamed++
		}
	}
	if unnamed > 0 {
		report.Warn("%d of the corpus's files count as reference text: neither they nor their folders are named conversation, fiction, journalism, academic, simple or reference", unnamed)
	}
	uses = make([]usage, len(v.words))
	for r, paths := range files {
		if len(paths) == 0 {
			continue
		}
		part, err := corpus.Open(paths...)
		if err != nil {
			return nil, tokens, err
		}
		encoded, err := part.Encode(ctx, report)
		if err != nil {
			return nil, tokens, err
		}
		tokens[r] = float64(len(encoded.IDs))
		last := make([]int, len(v.words))
		v.find(encoded, func(word, at int) {
			if last[word] != 1+at/stretch {
				last[word] = 1 + at/stretch
				uses[word][r]++
			}
		})
	}
	return uses, tokens, nil
}

// find calls found for each word and phrase of the vocabulary in a text. A form counts for itself and for its base.
func (v *vocabulary) find(text *corpus.Encoded, found func(word, at int)) {
	type reading struct {
		word   int // or -1
		phrase string
	}
	readings := make([][]reading, len(text.Words))
	for id, form := range text.Words {
		for _, lemma := range slices.Compact([]string{form, v.inflector.Base(form)}) {
			r := reading{word: v.lookup(lemma)}
			if v.lex.StartsPhrase(lemma) {
				r.phrase = lemma
			}
			readings[id] = append(readings[id], r)
		}
	}
	goesOn := map[[2]uint32]bool{} // the first two tokens of phrases, to spare most look-ups
	for at, id := range text.IDs {
		for _, r := range readings[id] {
			if r.word >= 0 {
				found(r.word, at)
			}
		}
		if at+1 == len(text.IDs) || readings[id][0].phrase+readings[id][len(readings[id])-1].phrase == "" {
			continue
		}
		opening := [2]uint32{id, text.IDs[at+1]}
		promising, seen := goesOn[opening]
		if seen && !promising {
			continue
		}
		for _, r := range readings[id] {
			for next, phrase := at+1, r.phrase; phrase != "" && next < len(text.IDs); next++ {
				phrase += " " + text.Words[text.IDs[next]]
				word, longer := v.lookup(phrase), v.lex.StartsPhrase(phrase)
				promising = promising || longer || word >= 0
				if word >= 0 {
					found(word, at)
				}
				if !longer {
					break
				}
			}
		}
		if !seen {
			goesOn[opening] = promising
		}
	}
}
