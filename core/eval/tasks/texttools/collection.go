package texttools

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/similarity/search"
	"github.com/motjuste/motjuste/internal/progress"
)

type collection struct {
	documents []search.Document
	queries   []judged
}

// judged is a query with what each relevant document is worth, by id.
type judged struct {
	id, text string
	gains    map[string]float64
}

// readSMART reads documents, queries and judgements. Judgements number the queries by position.
func readSMART(files []string) (c collection, err error) {
	var sources [3]data.Source
	for i := range sources {
		if sources[i], err = data.ReadSource(files[i]); err != nil {
			return c, err
		}
	}
	c.documents = smartRecords(sources[0].Lines)
	for i, record := range smartRecords(sources[1].Lines) {
		c.queries = append(c.queries, judged{strconv.Itoa(i + 1), record.Text, map[string]float64{}})
	}
	for i, line := range sources[2].Lines {
		var query, document, code int
		if _, err := fmt.Sscan(line, &query, &document, &code); err != nil || query < 1 || query > len(c.queries) {
			return c, sources[2].Errorf(i+1, "expected the numbers of a query, a document and a grade")
		}
		// Cranfield's grades run from 1, the best, to 4. Its −1 is unexplained, and is left out.
		if code > 0 {
			c.queries[query-1].gains[strconv.Itoa(document)] = float64(5 - code)
		}
	}
	return c, nil
}

// smartRecords keeps the .W fields, which repeat any title.
func smartRecords(lines []string) (records []search.Document) {
	inText := false
	for _, line := range lines {
		switch line = strings.TrimSpace(line); {
		case strings.HasPrefix(line, ".I "):
			records, inText = append(records, search.Document{ID: strings.TrimSpace(line[len(".I "):])}), false
		case line == ".W":
			inText = true
		case line == ".T" || line == ".A" || line == ".B":
			inText = false
		case inText && records != nil:
			last := &records[len(records)-1]
			last.Text = strings.TrimSpace(last.Text + " " + line)
		}
	}
	return records
}

// readQueries reads a user's table of queries with the ids of their relevant documents, and adds the documents to the set's files.
func readQueries(set *eval.Set, documents string, report progress.Func) (c collection, err error) {
	if documents == "" {
		return c, errors.New("your own queries need their documents; add --set documents=PATH")
	}
	records, err := data.ReadTable(set.Files[0], data.Column{Name: "query"}, data.Column{Name: "relevant", Aliases: []string{"documents"}, List: true})
	if err != nil {
		return c, err
	}
	if c.documents, err = search.Read([]string{documents}, report); err != nil {
		return c, err
	}
	ids := map[string]bool{}
	for _, doc := range c.documents {
		ids[doc.ID] = true
	}
	for _, r := range records {
		text := r.Text("query")
		at := slices.IndexFunc(c.queries, func(q judged) bool { return q.text == text })
		if at < 0 {
			at, c.queries = len(c.queries), append(c.queries, judged{r.ID(), text, map[string]float64{}})
		}
		for _, id := range r.List("relevant") {
			if c.queries[at].gains[id] = 1; !ids[id] {
				return c, r.Errorf("no document has the id %.60q; the first has %.60q", id, c.documents[0].ID)
			}
		}
	}
	return c, filepath.WalkDir(documents, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			set.Files = append(set.Files, path)
		}
		return err
	})
}
