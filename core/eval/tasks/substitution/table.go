package substitution

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval/options"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
)

func readTable(path string, lex *lexicon.Lexicon) ([]*target, error) {
	records, err := kit.ReadTable(path, 2,
		data.Column{Name: "text", Aliases: []string{"context", "sentence", "marked"}},
		data.Column{Name: "substitutes", Aliases: []string{"substitute", "gold", "answers"}, List: true},
		data.Column{Name: "target", Aliases: []string{"word"}, Optional: true},
		data.Column{Name: "offset", Optional: true, Number: true},
		data.Column{Name: "pos", Optional: true},
		data.Column{Name: "candidates", Optional: true, List: true})
	if err != nil {
		return nil, err
	}
	inflector := inflect.New(lex)
	targets, given := make([]*target, len(records)), make([][]response, len(records))
	pools := map[string][]string{}
	for i, record := range records {
		t := &target{id: record.ID(), pos: record.Text("pos")}
		if t.Span, err = locate(record); err != nil {
			return nil, record.Errorf("%v", err)
		}
		if _, known := t.partOfSpeech(); t.pos != "" && !known {
			return nil, record.Errorf("%q is no part of speech; write noun, verb, adj or adv", t.pos)
		}
		lemma := t.lemmatiser(inflector)
		list := func(column string) (all []response) {
			for _, entry := range record.List(column) {
				all = append(all, parseResponses(strings.ReplaceAll(entry, ",", ";"))...)
			}
			for i := range all {
				all[i].word = lemma(options.Tidy(all[i].word))
			}
			return all
		}
		if given[i] = list("substitutes"); len(given[i]) == 0 {
			return nil, record.Errorf(`there is no substitute; list some, as in "clever 3; smart 1"`)
		}
		pool := lemma(lexicon.Fold(t.Word()))
		pools[pool], t.candidates, targets[i] = append(pools[pool], singleWords(given[i])...), singleWords(list("candidates")), t
	}
	for pool, words := range pools {
		pools[pool] = sortedSet(words)
	}
	for i, t := range targets {
		lemma := t.lemmatiser(inflector)
		if len(t.candidates) == 0 {
			t.candidates = pools[lemma(lexicon.Fold(t.Word()))]
		}
		t.respond(lemma, given[i], given[i])
	}
	return targets, nil
}

func singleWords(responses []response) []string {
	words := make([]string, len(responses))
	for i, r := range responses {
		words[i] = r.word
	}
	return sortedSet(slices.DeleteFunc(words, isPhrase))
}

// locate finds a record's target by its offset, its brackets or its spelling.
func locate(record data.Record) (text.Span, error) {
	context, word := record.Text("text"), record.Text("target")
	span, err := text.Unmark(context)
	switch {
	case word == "" && err == nil && span.Word() == "":
		return span, errors.New("the brackets are empty; put the word to replace in them")
	case word == "", err == nil && strings.EqualFold(span.Word(), word):
		return span, err
	case record.Has("offset"):
		return spanAt(context, word, int(record.Number("offset")))
	}
	tokens := text.Split(context).Tokens()
	runs := text.NewPhrases([]string{word}).Find(tokens)
	if len(runs) != 1 {
		return span, fmt.Errorf("the target %q occurs %d times in the text; put square brackets around it, or give its offset", word, len(runs))
	}
	return text.Span{Text: context, Start: tokens[runs[0].From].Start, End: tokens[runs[0].To-1].End}, nil
}

// spanAt finds a word at an offset in code points.
func spanAt(context, word string, offset int) (text.Span, error) {
	characters := 0
	for start := range context {
		if characters == offset && strings.HasPrefix(context[start:], word) {
			return text.Span{Text: context, Start: start, End: start + len(word)}, nil
		}
		characters++
	}
	return text.Span{}, fmt.Errorf("the target %q is not at offset %d; count characters from 0", word, offset)
}
