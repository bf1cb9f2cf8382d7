package acquire

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/corpus/compressed"
)

const (
	maxVersions = 32   // of a passage; every two of them are compared
	manyRows    = 1000 // a table with more can spare its held-out rows
)

// Inputs is the files of a corpus, by what they hold.
type Inputs struct {
	Tables  []string // a column for each version
	Texts   []string // plain text
	Records []string // JSON Lines
	Trees   []string // CoNLL-U
	Rules   []string // phrase tables, as packs
}

// List sorts files by their extensions. A folder gives its tables as well as its text, but no packs.
func List(paths []string) (in Inputs, err error) {
	seen := map[string]bool{}
	for _, root := range paths {
		err := filepath.WalkDir(root+separatorIfFolder(root), func(path string, entry fs.DirEntry, err error) error {
			if err != nil {
				return err
			}
			named := filepath.Clean(path) == filepath.Clean(root)
			switch hidden := !named && strings.HasPrefix(entry.Name(), "."); {
			case entry.IsDir() && hidden:
				return fs.SkipDir
			case !entry.IsDir() && !hidden && !seen[path]:
				seen[path] = true
				in.add(path, named)
			}
			return nil
		})
		if err != nil {
			return in, err
		}
	}
	return in, nil
}

// separatorIfFolder makes a walk follow a link to a folder.
func separatorIfFolder(path string) string {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return string(filepath.Separator)
	}
	return ""
}

func (in *Inputs) add(path string, named bool) {
	switch extension := filepath.Ext(strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(path), ".gz"), ".zst")); {
	case extension == ".tsv", extension == ".csv":
		in.Tables = append(in.Tables, path)
	case extension == ".jsonl", extension == ".ndjson":
		in.Records = append(in.Records, path)
	case extension == ".conllu":
		in.Trees = append(in.Trees, path)
	case extension == ".pack" && named:
		in.Rules = append(in.Rules, path)
	case extension == ".txt", extension == "", named:
		in.Texts = append(in.Texts, path)
	}
}

// All lists every file.
func (in *Inputs) All() []string {
	return slices.Concat(in.Tables, in.Texts, in.Records, in.Trees, in.Rules)
}

func readSource(path string) (data.Source, error) {
	file, err := compressed.Open(path)
	if err != nil {
		return data.Source{}, err
	}
	defer file.Close()
	return data.ReadSourceFrom(file, path)
}

// readTable reads a CSV or TSV file with a row for each passage and a column for each version.
// It passes over a header, cells that are labels such as "Gen.1.1", and a large table's held-out rows.
func readTable(path string) (passages []source, err error) {
	file, err := readSource(path)
	if err != nil {
		return nil, err
	}
	if file.Labelled(data.Column{Name: "from"}, data.Column{Name: "to"}, data.Column{Name: "score"}) {
		return nil, fmt.Errorf("%s holds rules, not translations; to merge it, make a pack of it with `motjuste phrases import`", path)
	}
	// The columns may have any names, so a header is told only by not being prose.
	for i, line := range file.Lines {
		if strings.ContainsAny(line, ".?!") && hasSpace(line) || len(strings.Fields(line)) > 6 {
			break
		}
		file.Lines[i] = ""
	}
	rows, err := file.Table(data.Column{Name: "one version", Raw: true}, data.Column{Name: "other versions", Raw: true, List: true})
	if err != nil {
		return nil, err
	}
	for _, row := range rows {
		p, label := source{aligned: true}, ""
		for _, cell := range slices.Concat(row.Values("one version"), row.Values("other versions")) {
			if version, _ := cell.(string); hasSpace(version) {
				p.versions = append(p.versions, version)
			} else if label == "" {
				label = version
			}
		}
		if len(p.versions) > maxVersions {
			return nil, row.Errorf("the row has %d versions, and the limit is %d", len(p.versions), maxVersions)
		}
		if len(p.versions) > 1 && (len(rows) < manyRows || !corpus.HeldOut(label)) {
			passages = append(passages, p)
		}
	}
	if len(passages) == 0 {
		return nil, fmt.Errorf("%s has no row with two versions of a text; give each translation a column", path)
	}
	return passages, nil
}

// readVersions reads text files that are versions of one text. If they have as many lines, and like ones,
// each line is a passage. One file alone holds the versions of a sentence on successive lines,
// with a line that has no letters between one sentence and the next.
func readVersions(paths []string) (passages []source, err error) {
	if len(paths) > maxVersions {
		return nil, fmt.Errorf("there are %d text files, and the limit is %d versions of a text; put many texts in a table, or in JSON Lines with titles", len(paths), maxVersions)
	}
	var whole source
	var lines [][]string
	for _, path := range paths {
		file, err := readSource(path)
		if err != nil {
			return nil, err
		}
		if len(paths) == 1 {
			return blocks(file.Lines), nil
		}
		whole.versions = append(whole.versions, strings.Join(file.Lines, "\n"))
		lines = append(lines, slices.DeleteFunc(file.Lines, isBreak))
	}
	if len(lines) == 0 {
		return nil, nil
	}
	if slices.ContainsFunc(lines[1:], func(other []string) bool { return !inStep(lines[0], other) }) {
		return []source{whole}, nil
	}
	passages = make([]source, len(lines[0]))
	for i := range passages {
		for _, version := range lines {
			passages[i] = source{versions: append(passages[i].versions, version[i]), aligned: true}
		}
	}
	return passages, nil
}

func hasSpace(s string) bool { return strings.ContainsFunc(s, unicode.IsSpace) }

func isBreak(line string) bool { return !strings.ContainsFunc(line, unicode.IsLetter) }

func sharedWords(a, b string) int {
	words := map[string]bool{}
	for word := range strings.FieldsSeq(a) {
		words[word] = true
	}
	return len(slices.DeleteFunc(strings.Fields(b), func(word string) bool { return !words[word] }))
}

// blocks passes over runs of unlike lines, which are ordinary paragraphs.
func blocks(lines []string) (passages []source) {
	start := 0
	for i, line := range append(lines, "") {
		if isBreak(line) {
			if n := i - start; n > 1 && n <= maxVersions && 3*sharedWords(lines[start], lines[start+1]) > strings.Count(lines[start], " ") {
				passages = append(passages, source{versions: lines[start:i], aligned: true})
			}
			start = i + 1
		}
	}
	return passages
}

// inStep reports whether nine lines in ten are at least as like their counterparts as like the lines after those.
func inStep(a, b []string) bool {
	if len(a) != len(b) {
		return false
	}
	ahead := 0
	for i, line := range a {
		if same := sharedWords(line, b[i]); same == 0 || same < sharedWords(line, b[(i+1)%len(b)]) {
			ahead++
		}
	}
	return 10*ahead <= len(a)
}

// sameTitles returns, as passages, the documents that share a title and are not held out.
func sameTitles(texts *corpus.Corpus) (passages []source, err error) {
	const maxNamesakes = 8 // a title that more documents have, such as "Introduction", names no topic
	each := func(visit func(title, text string)) error {
		for doc, err := range texts.Documents() {
			if err != nil {
				return err
			}
			if title := strings.ToLower(strings.TrimSpace(doc.Title)); title != "" && !doc.HeldOut {
				visit(title, doc.Text)
			}
		}
		return nil
	}
	// Reading twice keeps only the paired documents in memory.
	counts, places := map[string]int{}, map[string]int{}
	if err := each(func(title, _ string) { counts[title]++ }); err != nil {
		return nil, err
	}
	err = each(func(title, text string) {
		if counts[title] < 2 || counts[title] > maxNamesakes {
			return
		}
		if _, ok := places[title]; !ok {
			places[title], passages = len(passages), append(passages, source{})
		}
		p := &passages[places[title]]
		p.versions = append(p.versions, text)
	})
	return passages, err
}
