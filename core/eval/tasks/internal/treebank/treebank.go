// Package treebank is what the tasks on CoNLL-U share: sentences as items,
// outputs with a field for each word, and files for trainers.
package treebank

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/atomicfile"
	"github.com/motjuste/motjuste/internal/progress"
)

// IsCoNLLU goes by the file's name, or else by its opening with a comment or a word.
func IsCoNLLU(path string) bool {
	line := kit.FirstLine(path)
	return strings.HasPrefix(strings.ToLower(filepath.Ext(path)), ".conll") ||
		strings.HasPrefix(line, "# ") && !strings.Contains(line, "\t") ||
		strings.HasPrefix(line, "1") && strings.Count(line, "\t") == 9
}

// ReadTrees returns the sentences that have a tree.
func ReadTrees(ctx context.Context, report progress.Func, path string) (sentences []conllu.Sentence, trees []text.Parse, err error) {
	all, err := conllu.ReadFiles(ctx, report, path)
	if err != nil {
		return nil, nil, err
	}
	var firstFault error
	for i, s := range all {
		if tree, err := conllu.Tree(s); err == nil {
			sentences, trees = append(sentences, s), append(trees, tree)
		} else if firstFault == nil {
			firstFault = fmt.Errorf("sentence %s: %w", cmp.Or(s.Meta("sent_id"), strconv.Itoa(i+1)), err)
		}
	}
	if sentences == nil {
		return nil, nil, fmt.Errorf("%s has no tree to compare with (%w); give a parsed treebank", path, firstFault)
	}
	if firstFault != nil {
		report.Warn("skipped %d of the %d sentences of %s, which have no tree; the first is %v", len(all)-len(sentences), len(all), path, firstFault)
	}
	return sentences, trees, nil
}

// OneField writes "_" for the spaces in a value.
func OneField(s string) string { return strings.Join(strings.Fields(s), "_") }

// Annotation is what a task compares.
type Annotation struct {
	Name  string                       // of the gold field
	Spell func(conllu.Sentence) string // a field for each word, between spaces
}

// Fill gives a set its Items, Import and Training.
func Fill(ctx context.Context, set *eval.Set, report progress.Func, sentences []conllu.Sentence, a Annotation) {
	set.Items = a.items(sentences)
	set.Import = func(path string) ([]eval.Output, bool, error) {
		if !IsCoNLLU(path) {
			return nil, false, nil
		}
		outputs, err := a.align(context.WithoutCancel(ctx), report, path, sentences)
		return outputs, true, err
	}
	set.Training = Training(sentences)
}

// Training returns a Set.Training that writes CoNLL-U.
func Training(sentences []conllu.Sentence) func(dir string, positions []int) (string, error) {
	return func(dir string, positions []int) (string, error) {
		path := filepath.Join(dir, "train.conllu")
		return path, Save(path, kit.At(sentences, positions))
	}
}

// Save writes a CoNLL-U file.
func Save(path string, sentences []conllu.Sentence) error {
	return atomicfile.Write(path, func(w io.Writer) error { return conllu.Write(w, sentences...) })
}

func words(s conllu.Sentence) (forms []string) {
	for row := range s.Words() {
		forms = append(forms, OneField(row.Form))
	}
	return forms
}

// items names sentences by their sent_id if each has its own, and otherwise by number.
func (a Annotation) items(sentences []conllu.Sentence) []eval.Item {
	ids := map[string]bool{}
	for _, s := range sentences {
		ids[s.Meta("sent_id")] = true
	}
	all := make([]eval.Item, len(sentences))
	var document string
	for i, s := range sentences {
		id := s.Meta("sent_id")
		if ids[""] || len(ids) < len(sentences) {
			id = strconv.Itoa(i + 1)
		}
		document = cmp.Or(s.Meta("newdoc id"), document)
		tokens := words(s)
		all[i] = eval.Item{
			ID: id, Text: conllu.Document(s).Text, Group: document,
			Input: data.Fields{{Name: "text", Value: strings.Join(tokens, " ")}, {Name: "tokens", Value: tokens}},
			Gold:  data.Fields{{Name: a.Name, Value: a.Spell(s)}},
		}
	}
	if !slices.ContainsFunc(all, func(item eval.Item) bool { return item.Group != document }) {
		for i := range all {
			all[i].Group = "" // a single document could not be split into folds
		}
	}
	return all
}

// align reads another tool's CoNLL-U. It matches sentences by their words, since tools renumber them.
// The lower-ranked copies that `motjuste parse -n` writes are further answers.
func (a Annotation) align(ctx context.Context, report progress.Func, path string, gold []conllu.Sentence) ([]eval.Output, error) {
	given, err := conllu.ReadFiles(ctx, report, path)
	if err != nil {
		return nil, err
	}
	waiting := map[string][]int{}
	for i, s := range gold {
		key := strings.Join(words(s), " ")
		waiting[key] = append(waiting[key], i)
	}
	outputs, strays := make([]eval.Output, len(gold)), 0
	last := map[string]*eval.Output{}
	for _, s := range given {
		key, answer := strings.Join(words(s), " "), eval.Answer{Text: a.Spell(s)}
		if rank, _, _ := strings.Cut(s.Meta("parse_rank"), " "); last[key] != nil && rank != "" && rank != "1" {
			last[key].Answers = append(last[key].Answers, answer)
		} else if queue := waiting[key]; len(queue) > 0 {
			last[key], waiting[key] = &outputs[queue[0]], queue[1:]
			last[key].Answers = []eval.Answer{answer}
		} else {
			strays++
		}
	}
	if strays == len(given) {
		return nil, fmt.Errorf("no sentence of %s has the words of an item; keep the exported tokens as they are", path)
	}
	if strays > 0 {
		report.Warn("%d sentences of %s do not have the words of any item; keep the exported tokens as they are", strays, path)
	}
	return outputs, nil
}

// Score makes a table with a row for each sentence. Count gets the output's answers, best first, each
// cut into a field for every word; there are none if the best has another number of fields.
// It returns the columns after eval.Answered.
func Score(report progress.Func, sentences []conllu.Sentence, outputs []eval.Output, columns []string, count func(i int, answers [][]string) []float64) []eval.Scores {
	table, misaligned := eval.Table{Columns: append([]string{eval.Answered}, columns...)}, 0
	for i, s := range sentences {
		answers := cut(outputs[i].Answers, len(words(s)))
		table.Rows = append(table.Rows, append([]float64{eval.Flag(answers != nil)}, count(i, answers)...))
		if answers == nil && len(outputs[i].Answers) > 0 {
			misaligned++
		}
	}
	if misaligned > 0 {
		report.Warn("%d outputs do not have one field for each token, and count as wrong", misaligned)
	}
	return []eval.Scores{{Table: table}}
}

func cut(answers []eval.Answer, words int) (whole [][]string) {
	var joined []string
	for i, answer := range answers {
		fields := strings.Fields(answer.Text)
		if len(fields) == words && len(whole) == i {
			whole = append(whole, fields)
		}
		joined = append(joined, fields...)
	}
	if whole == nil && len(answers) == words && len(joined) == words { // a list of fields was read as a list of answers
		return [][]string{joined}
	}
	return whole
}
