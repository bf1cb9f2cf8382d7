package paraphrase

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/lang/text"
)

const (
	wmt21      = "wmt21-multiref"
	turkCorpus = "turkcorpus"

	runOfLines = 20 // of news, which share names and topic and so stay in one fold
)

// example is a source with its references, if the set has any.
type example struct {
	id, group, source string
	references        []string
}

// readExamples returns at least one example.
func readExamples(ref data.Ref, files []string) (examples []example, err error) {
	switch ref.Set {
	case wmt21:
		examples, err = readTranslations(files)
	case turkCorpus:
		examples, err = readTurkCorpus(files[0])
	case "":
		examples, err = readOwn(files[0])
	default:
		err = fmt.Errorf("%s holds no paraphrases; use %s, %s or a file of your own", ref.Set, wmt21, turkCorpus)
	}
	if err == nil && len(examples) == 0 {
		err = fmt.Errorf("%s: there is nothing to paraphrase; give one sentence a line", files[0])
	}
	return examples, err
}

// readTranslations pairs the lines of files A and B, named like newstest2021.cs-en.ref.A.en.
func readTranslations(files []string) (examples []example, err error) {
	for pair := range slices.Chunk(files, 2) {
		a, errA := data.ReadSource(pair[0])
		b, errB := data.ReadSource(pair[1])
		if err := errors.Join(errA, errB); err != nil {
			return nil, err
		}
		language, _, _ := strings.Cut(strings.TrimPrefix(filepath.Base(a.Path), "newstest2021."), "-")
		for i, line := range a.Lines {
			examples = append(examples, example{
				id: language + "-" + strconv.Itoa(i+1), group: language + "-" + strconv.Itoa(i/runOfLines),
				source: strings.TrimSpace(line), references: b.Lines[i : i+1],
			})
		}
	}
	return examples, nil
}

// readTurkCorpus splits at tabs alone: the file's quotation marks belong to its sentences.
func readTurkCorpus(path string) (examples []example, err error) {
	file, err := data.ReadSource(path)
	for _, line := range file.Lines {
		cells := strings.Split(line, "\t")
		for i, cell := range cells {
			cells[i] = kit.Detokenise(cell)
		}
		examples = append(examples, example{id: cells[0], source: cells[1], references: cells[2:]})
	}
	return examples, err
}

func readOwn(path string) (examples []example, err error) {
	file, err := data.ReadSource(path)
	if err != nil {
		return nil, err
	}
	if isTable(file) {
		return readTable(file)
	}
	for i, line := range file.Lines {
		if err := kit.CheckSize(line); err != nil {
			return nil, file.Errorf(i+1, "%w", err)
		}
		if line = strings.TrimSpace(line); line != "" {
			examples = append(examples, example{id: strconv.Itoa(len(examples) + 1), source: line})
		}
	}
	return examples, nil
}

func ownColumns() []data.Column {
	return []data.Column{
		{Name: "source", Aliases: []string{"text", "sentence", "input", "original"}},
		{Name: "references", Aliases: []string{"reference", "ref", "refs", "target", "paraphrase", "paraphrases"}, Optional: true, List: true},
	}
}

// isTable wants more evidence than a comma, which any sentence may have.
func isTable(file data.Source) bool {
	first := slices.IndexFunc(file.Lines, func(line string) bool { return strings.TrimSpace(line) != "" })
	if first < 0 {
		return false
	}
	line := strings.TrimSpace(file.Lines[first])
	both := ownColumns()
	both[1].Optional = false // such a header may stand under a title
	if file.IsJSON() || file.IsCSV() || strings.Contains(line, "\t") || file.Tabbed() || file.Labelled(both...) {
		return true
	}
	file.Lines = []string{line}
	endsSentence := text.EndsInStop(line)
	return !endsSentence && file.Labelled(ownColumns()...)
}

func readTable(file data.Source) ([]example, error) {
	records, err := file.Table(ownColumns()...)
	if err != nil {
		return nil, err
	}
	examples := make([]example, len(records))
	for i, record := range records {
		e := example{id: record.ID(), source: strings.TrimSpace(record.Text("source")), references: record.List("references")}
		if err := errors.Join(kit.CheckSize(e.source), kit.CheckSize(e.references...)); err != nil {
			return nil, record.Errorf("%w", err)
		}
		examples[i] = e
		if has := len(e.references) > 0; has != (len(examples[0].references) > 0) {
			with, without := records[0], record
			if has {
				with, without = without, with
			}
			return nil, without.Errorf("there is no reference, though line %d has one; give references for every source or for none", with.Line)
		}
	}
	return examples, nil
}
