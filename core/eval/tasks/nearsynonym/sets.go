package nearsynonym

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/eval/options"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/internal/textfile"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

const usualSets = `mistake, error, fault
job, task, chore
duty, responsibility, obligation
difficult, hard
material, stuff
put up, provide, offer
decide, settle, resolve, adjudicate`

// wordSet is a set of near-synonyms.
type wordSet struct {
	words []string // sorted
	pos   ontology.POS
}

// readSets reads a file of sets, or the usual ones for no path.
func readSets(lex *lexicon.Lexicon, path string) (sets []wordSet, err error) {
	content := usualSets
	if path != "" {
		if content, err = textfile.Read(path); err != nil {
			return nil, err
		}
	}
	for i, line := range strings.Split(content, "\n") {
		if line = strings.Trim(line, " \t,;"); line == "" || line[0] == '#' {
			continue
		}
		set, err := parseSet(lex, line)
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, i+1, err)
		}
		if !slices.ContainsFunc(sets, func(s wordSet) bool { return s.pos == set.pos && slices.Equal(s.words, set.words) }) {
			sets = append(sets, set)
		}
	}
	if len(sets) == 0 {
		return nil, fmt.Errorf(`%s has no sets; write one a line, as in "big, large, huge"`, path)
	}
	return sets, nil
}

func parseSet(lex *lexicon.Lexicon, line string) (set wordSet, err error) {
	label, list, labelled := strings.Cut(line, ":")
	if !labelled {
		list = line
	}
	words := options.Words([]string{list})
	if len(words) == 1 && !slices.ContainsFunc(ontology.PartsOfSpeech[:], func(pos ontology.POS) bool { return lex.Has(words[0], pos) }) {
		words = strings.Fields(words[0])
	}
	for _, word := range words {
		if word = options.Tidy(word); word != "" {
			set.words = append(set.words, word)
		}
	}
	slices.Sort(set.words)
	if set.words = slices.Compact(set.words); len(set.words) < 2 {
		return set, errors.New(`a set needs two words or more, as in "big, large, huge"`)
	}
	var known bool
	if labelled {
		set.pos, known = kit.ParsePOS(options.Tidy(label))
	} else {
		set.pos, known = inferPOS(lex, set.words)
	}
	if !known {
		return set, errors.New(`the set's part of speech is not known; begin the line with "noun:", "verb:", "adj:" or "adv:"`)
	}
	return set, nil
}

// inferPOS finds the part of speech that most of the words have, and among those the one in which they are commonest.
func inferPOS(lex *lexicon.Lexicon, words []string) (best ontology.POS, known bool) {
	const member = 1e6 // outweighs any counts
	most := 0.0
	for _, pos := range ontology.PartsOfSpeech {
		weight := 0.0
		for _, word := range words {
			uses := 0
			for _, sense := range lex.Senses(word, pos) {
				uses += 1 + lex.Count(sense)
			}
			if uses > 0 {
				weight += member + math.Log(float64(uses))
			}
		}
		if weight > most {
			best, most = pos, weight
		}
	}
	return best, most > 0
}
