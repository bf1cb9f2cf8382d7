package realisation

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/lang/notation"
	"github.com/motjuste/motjuste/core/sdk"
)

type example struct {
	id        string
	input     sdk.Input
	source    string // all that a system sees
	reference string
	whole     string // as its file has it, for a trainer; empty if that is of no use to one
}

// readSharedTask pairs the nth tree of a track with the nth sentence. The files are in the catalogue's order.
func readSharedTask(files []string, track string) ([]example, error) {
	trees, sentences := files[0], files[2]
	if track == "deep" {
		trees = files[1]
	}
	structures, err := readStructures(trees)
	if err != nil {
		return nil, err
	}
	content, err := os.ReadFile(sentences)
	if err != nil {
		return nil, err
	}
	var examples []example
	for line := range strings.Lines(string(content)) {
		if name, value, _ := strings.Cut(line, "="); strings.TrimSpace(name) == "# text" {
			examples = append(examples, example{id: strconv.Itoa(len(examples) + 1), input: sdk.InputTree, reference: strings.TrimSpace(value)})
		}
	}
	if len(examples) != len(structures) {
		return nil, fmt.Errorf("%s has %d trees, but %s has %d sentences", trees, len(structures), sentences, len(examples))
	}
	for i, s := range structures {
		examples[i].source = shuffled(s.Tree, i)
	}
	return examples, nil
}

func readFiles(files []string) (examples []example, err error) {
	for _, path := range files {
		structures, err := readStructures(path)
		if err != nil {
			return nil, err
		}
		for _, s := range structures {
			e := exampleOf(s, len(examples))
			if e.reference == "" {
				return nil, fmt.Errorf(`%s:%d: this graph has no reference; put a line "# ::snt THE SENTENCE" above it`, path, s.Line)
			}
			examples = append(examples, e)
		}
	}
	return examples, nil
}

func exampleOf(s notation.Structure, position int) example {
	e := example{id: strconv.Itoa(position + 1), input: s.Input, whole: s.Source}
	if s.Input == sdk.InputGraph {
		e.source, e.reference = s.Graph.String(), s.Graph.Field("snt")
		return e
	}
	e.source = shuffled(s.Tree, position)
	if e.reference = s.Rows.Meta("text"); e.reference == "" {
		e.reference = conllu.Document(s.Rows).Text
	}
	return e
}

func readStructures(path string) (structures []notation.Structure, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	for s, err := range notation.Read(file, path) {
		if err != nil {
			return nil, err
		}
		structures = append(structures, s)
	}
	return structures, nil
}

// shuffled writes a tree as the shared task does, with nothing left of its sentence's order or forms.
func shuffled(tree conllu.Unordered, seed int) string {
	places := rand.New(rand.NewPCG(uint64(seed), 0)).Perm(len(tree.Nodes))
	rows := make([]conllu.Row, len(places))
	for i, node := range tree.Nodes {
		head := 0
		if node.Head >= 0 {
			head = places[node.Head] + 1
		}
		rows[places[i]] = conllu.Row{
			ID: conllu.ID{Word: places[i] + 1}, Form: node.Lemma, UPOS: node.UPOS, XPOS: node.XPOS,
			Feats: string(node.Feats), Head: strconv.Itoa(head), Deprel: node.Relation,
		}
	}
	var out strings.Builder
	_ = conllu.Write(&out, conllu.Sentence{Rows: rows}) // a Builder cannot fail
	return strings.TrimSuffix(out.String(), "\n")
}

// training writes examples as their file had them.
func training(examples []example) func(dir string, positions []int) (string, error) {
	if len(examples) == 0 || examples[0].whole == "" {
		return nil
	}
	name := map[sdk.Input]string{sdk.InputGraph: "train.amr", sdk.InputTree: "train.conllu"}[examples[0].input]
	return func(dir string, positions []int) (string, error) {
		var out strings.Builder
		for _, position := range positions {
			out.WriteString(strings.TrimSpace(examples[position].whole) + "\n\n")
		}
		path := filepath.Join(dir, name)
		return path, os.WriteFile(path, []byte(out.String()), 0o600)
	}
}
