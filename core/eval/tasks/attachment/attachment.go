// Package attachment holds the tasks in which a few words have two parses, and a
// parse-ranking strategy says which is right.
//
// # pp-attachment
//
// Does the phrase in "eat pizza with fork" modify the verb or the noun
// (Ratnaparkhi, Reynar and Roukos 1994)? The words are tagged VERB NOUN ADP NOUN.
// Both parses have obj(verb, noun1) and case(noun2, preposition); one has
// obl(verb, noun2) and the other nmod(noun1, noun2). accuracy_nine is over as, at,
// by, for, from, in, on, to and with, and accuracy_without_of over all but "of".
//
// Your own table has the columns verb, noun1, preposition, noun2 and label (V or
// N), or the six fields of the catalogue's set.
//
// # bracketing
//
// Is it (lung cancer) deaths, or lung (cancer deaths) (Lauer 1995)? The words are
// tagged NOUN. Both parses have compound(word3, word2); the left one has
// compound(word2, word1) and the right one compound(word3, word1).
//
// Your own table has the columns word1, word2, word3 and label (left or right).
//
// # Scoring
//
// The parses have no score, and their order is drawn from the seed and the words.
// A strategy that cannot tell is wrong, and an exact tie earns half. The curves
// show the precision of the answers whose probability is above a threshold, against
// their share of the items. An output made elsewhere is a label, with or without a score.
package attachment

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/options"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/treebank"
	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
)

// ambiguity is a sequence of parts of speech that has two readings.
type ambiguity struct {
	set      string
	words    []data.Column
	upos     []string
	readings [2]reading
	subsets  []subset
	baseline bool // the first reading is always reported
	// published reads a line of the catalogue's file, or gives nil: the words and then the label.
	published func(line string) []string
}

type reading struct {
	names []string // the first is the one written
	parse text.Parse
}

// subset is some items that have an accuracy of their own.
type subset struct {
	name  string
	title string // of its curve; empty for none
	has   func(tokens []text.Token) bool
}

// phrase is an item.
type phrase struct {
	id    string
	words []string
	right int
}

// PrepositionTask returns the task pp-attachment.
func PrepositionTask() eval.Task {
	return prepositions().task("pp-attachment", "Attach a prepositional phrase to the verb or the noun")
}

// BracketingTask returns the task bracketing.
func BracketingTask() eval.Task {
	return compounds().task("bracketing", "Bracket a compound of three nouns to the left or the right")
}

// WriteTreebank reads quadruples in any form that pp-attachment takes, and writes their right parses as CoNLL-U.
func WriteTreebank(quadruples, out string, lex *lexicon.Lexicon) error {
	a := prepositions()
	phrases, err := a.read(quadruples)
	if err != nil {
		return err
	}
	return treebank.Save(out, a.trees(phrases, a.analyse(inflect.New(lex), phrases)))
}

func prepositions() ambiguity {
	return ambiguity{
		set: "rrr-ppattach",
		words: []data.Column{
			{Name: "verb", Aliases: []string{"v"}},
			{Name: "noun1", Aliases: []string{"n1", "object", "noun"}},
			{Name: "preposition", Aliases: []string{"prep", "p"}},
			{Name: "noun2", Aliases: []string{"n2", "pobj"}},
		},
		upos: []string{"VERB", "NOUN", "ADP", "NOUN"},
		readings: [2]reading{
			{[]string{"V", "verb", "obl"}, text.Parse{Heads: []int{0, 1, 4, 1}, Relations: []string{"root", "obj", "case", "obl"}}},
			{[]string{"N", "noun", "nmod"}, text.Parse{Heads: []int{0, 1, 4, 2}, Relations: []string{"root", "obj", "case", "nmod"}}},
		},
		subsets: []subset{
			{"nine", "The nine prepositions", func(tokens []text.Token) bool {
				return slices.Contains([]string{"as", "at", "by", "for", "from", "in", "on", "to", "with"}, tokens[2].Lemma)
			}},
			{"without_of", "", func(tokens []text.Token) bool { return tokens[2].Lemma != "of" }},
		},
		published: func(line string) []string {
			if fields := strings.Fields(line); len(fields) == 6 && isCount(fields[0]) {
				return fields[1:]
			}
			return nil
		},
	}
}

func compounds() ambiguity {
	relations := []string{"compound", "compound", "root"}
	return ambiguity{
		set: "np-bracketing",
		words: []data.Column{
			{Name: "word1", Aliases: []string{"noun1", "n1", "w1", "first"}},
			{Name: "word2", Aliases: []string{"noun2", "n2", "w2", "second"}},
			{Name: "word3", Aliases: []string{"noun3", "n3", "w3", "third"}},
		},
		upos: []string{"NOUN", "NOUN", "NOUN"},
		readings: [2]reading{
			{[]string{"left", "l"}, text.Parse{Heads: []int{2, 3, 0}, Relations: relations}},
			{[]string{"right", "r"}, text.Parse{Heads: []int{3, 3, 0}, Relations: relations}},
		},
		baseline: true,
		published: func(line string) []string {
			if fields := strings.Split(line, "\t"); len(fields) == 5 && isCount(fields[4]) {
				return fields[:4]
			}
			return nil
		},
	}
}

func (a ambiguity) task(name, summary string) eval.Task {
	return eval.Task{Name: name, Summary: summary, Kind: sdk.ParseRank, Data: []string{a.set}, Load: a.load, Measure: a.measure}
}

func (a ambiguity) label(reading int) string { return a.readings[reading].names[0] }

// find returns the reading that a label names, or -1.
func (a ambiguity) find(label string) int {
	label = options.Tidy(label)
	return slices.IndexFunc(a.readings[:], func(r reading) bool {
		return slices.ContainsFunc(r.names, func(name string) bool { return strings.EqualFold(name, label) })
	})
}

func (a ambiguity) load(ctx context.Context, env eval.Env, source eval.Source) (*eval.Set, error) {
	set, _, err := kit.Open(ctx, env, source.Data, []string{a.set})
	if err != nil {
		return nil, err
	}
	phrases, err := a.read(set.Files[0])
	if err != nil {
		return nil, err
	}
	lex, err := env.Lexicon(ctx)
	if err != nil {
		return nil, err
	}
	docs := a.analyse(inflect.New(lex), phrases)
	for i, p := range phrases {
		item := eval.Item{ID: p.id, Text: docs[i].Text, Group: strings.ToLower(docs[i].Text), Gold: data.Fields{{Name: "label", Value: a.label(p.right)}}}
		for j, column := range a.words {
			item.Input = append(item.Input, data.Field{Name: column.Name, Value: p.words[j]})
		}
		set.Items = append(set.Items, item)
	}
	set.Answer = func(ctx context.Context, system string, seed int64, positions []int) ([]eval.Output, error) {
		return a.ask(ctx, env.ParseRanker(system), kit.At(docs, positions), seed)
	}
	set.Score = func(_ context.Context, outputs []eval.Output, imported bool) ([]eval.Scores, error) {
		return []eval.Scores{a.score(env.Progress(), phrases, docs, outputs, imported)}, nil
	}
	set.Training = treebank.Training(a.trees(phrases, docs))
	if a.baseline {
		always := eval.Output{Answers: []eval.Answer{{Text: a.label(0), Score: 1}}}
		set.Baseline = &eval.Baseline{Name: a.label(0), Outputs: slices.Repeat([]eval.Output{always}, len(phrases))}
	}
	return set, nil
}

func (a ambiguity) trees(phrases []phrase, docs []text.Document) []conllu.Sentence {
	sentences := make([]conllu.Sentence, len(phrases))
	for i, p := range phrases {
		sentences[i] = conllu.FromDocument(docs[i])[0]
		sentences[i].Comments[0] = "# sent_id = " + p.id
		sentences[i].SetTree(a.readings[p.right].parse)
	}
	return sentences
}

func (a ambiguity) ask(ctx context.Context, ranker sdk.ParseRanker, docs []text.Document, seed int64) ([]eval.Output, error) {
	items, firsts := make([]sdk.ParseItem, len(docs)), make([]int, len(docs))
	for i, doc := range docs {
		firsts[i] = int(xxhash.Sum64(fmt.Appendln(nil, seed, doc.Text)) % 2)
		items[i] = sdk.ParseItem{Sentence: doc.Sentences[0], Parses: []text.Parse{a.readings[firsts[i]].parse, a.readings[1-firsts[i]].parse}}
	}
	results, err := ranker.RankParses(ctx, items, sdk.Options{Seed: seed})
	outputs := make([]eval.Output, len(results))
	for i, result := range results {
		outputs[i].Error = result.Error
		for reading := range result.Probabilities {
			outputs[i].Answers = append(outputs[i].Answers, eval.Answer{Text: a.label(reading), Score: result.Probabilities[reading^firsts[i]]})
		}
		slices.SortStableFunc(outputs[i].Answers, func(x, y eval.Answer) int { return cmp.Compare(y.Score, x.Score) })
	}
	return outputs, err
}
