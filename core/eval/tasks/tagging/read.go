package tagging

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/treebank"
	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/progress"
)

func read(ctx context.Context, report progress.Func, path string) ([]conllu.Sentence, error) {
	if !treebank.IsCoNLLU(path) {
		return readTable(path)
	}
	sentences, err := conllu.ReadFiles(ctx, report, path)
	tagged := func(s conllu.Sentence) bool {
		return slices.ContainsFunc(tokens(s), func(token text.Token) bool { return analyse(token) != analysis{} })
	}
	if err == nil && !slices.ContainsFunc(sentences, tagged) {
		err = fmt.Errorf("%s has no tags or lemmas to compare with; give an annotated treebank", path)
	}
	return sentences, err
}

var universalTags = strings.Fields("ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X")

// warnOfOtherTags names the first slip or Penn tag, which would pass for a tagger's error.
func warnOfOtherTags(report progress.Func, path string, sentences []conllu.Sentence) {
	for i, sentence := range sentences {
		for _, token := range tokens(sentence) {
			if upos := analyse(token)[0]; upos != "" && !slices.Contains(universalTags, upos) {
				report.Warn("%s: %q in sentence %d is not a universal part of speech; mend it, or give Penn tags as xpos", path, token.UPOS, i+1)
				return
			}
		}
	}
}

func readTable(path string) ([]conllu.Sentence, error) {
	records, err := data.ReadTable(path,
		data.Column{Name: "tokens", Aliases: []string{"words", "text", "sentence"}, List: true},
		data.Column{Name: "upos", Aliases: []string{"tags", "pos"}, List: true},
		data.Column{Name: "xpos", List: true, Optional: true},
		data.Column{Name: "lemma", Aliases: []string{"lemmas"}, List: true, Optional: true})
	sentences := make([]conllu.Sentence, len(records))
	for i, record := range records {
		var columns [][]string
		for _, name := range append([]string{"tokens"}, layers[:]...) {
			values := record.List(name)
			if len(values) == 1 {
				values = strings.Fields(values[0])
			}
			if columns = append(columns, values); len(values) == 0 {
				columns[len(columns)-1] = slices.Repeat([]string{conllu.Blank}, len(columns[0]))
			} else if len(values) != len(columns[0]) {
				return nil, record.Errorf("%d values of %s for %d tokens; give one for each", len(values), name, len(columns[0]))
			}
		}
		sentences[i].Comments = []string{"# sent_id = " + record.ID()}
		for j, word := range columns[0] {
			row := conllu.Row{ID: conllu.ID{Word: j + 1}, Form: word, UPOS: columns[1][j], XPOS: columns[2][j], Lemma: columns[3][j]}
			sentences[i].Rows = append(sentences[i].Rows, row)
		}
	}
	return sentences, err
}
