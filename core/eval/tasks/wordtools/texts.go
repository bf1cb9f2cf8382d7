package wordtools

import (
	"cmp"
	"context"
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/model/corpus"
)

// document is a running text. The versions of one article share a group.
type document struct{ id, group, text string }

// openTexts reads the catalogue's articles, a table with a column of texts, or a corpus.
func openTexts(ctx context.Context, env eval.Env, name string) (set *eval.Set, documents []document, err error) {
	set, ref, err := kit.Open(ctx, env, name, []string{oneStop})
	switch {
	case err != nil:
	case ref.Set != "" && ref.Split != "articles":
		err = fmt.Errorf("%s has no running text; give %s:articles", ref, oneStop)
	case ref.Set != "":
		documents, err = readArticles(set.Files)
	case slices.Contains([]string{".csv", ".tsv", ".json"}, strings.ToLower(filepath.Ext(ref.Path))):
		var records []data.Record
		records, err = data.ReadTable(ref.Path, data.Column{Name: "text", Aliases: []string{"essay", "document"}})
		for _, record := range records {
			documents = append(documents, document{record.ID(), record.ID(), record.Text("text")})
		}
	default:
		documents, err = readCorpus(set)
	}
	return set, documents, err
}

func readCorpus(set *eval.Set) (documents []document, err error) {
	c, err := corpus.Open(set.Files...)
	if err != nil {
		return nil, err
	}
	set.Files = c.Files()
	for doc, err := range c.Documents() {
		if err != nil {
			return nil, err
		}
		id := strconv.Itoa(len(documents) + 1)
		documents = append(documents, document{id, cmp.Or(doc.ID, id), doc.Text})
	}
	return documents, nil
}

// readArticles reads files with a column for each reading level and about a paragraph a row.
func readArticles(files []string) (documents []document, err error) {
	for _, path := range files {
		content, err := os.ReadFile(path)
		if err == nil {
			content, err = charmap.Windows1252.NewDecoder().Bytes(content)
		}
		if err != nil {
			return nil, err
		}
		rows, err := csv.NewReader(strings.NewReader(string(content))).ReadAll()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		article := strings.TrimSuffix(filepath.Base(path), ".csv")
		for column, level := range rows[0] {
			var paragraphs []string
			for _, row := range rows[1:] {
				paragraphs = append(paragraphs, strings.Join(strings.Fields(row[column]), " "))
			}
			documents = append(documents, document{article + "/" + strings.TrimSpace(level), article, strings.Join(paragraphs, "\n\n")})
		}
	}
	return documents, nil
}
