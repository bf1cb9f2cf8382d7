package constituency

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/treebank"
	"github.com/motjuste/motjuste/core/lang/bracket"
	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/internal/progress"
)

// read visits the trees of a file, or of the .mrg and .conllu files under a folder, and returns those files.
// A tree's id is its number in its file, after that file's name if it is in a folder.
func read(ctx context.Context, report progress.Func, path string, visit func(id string, tree bracket.Tree)) (files []string, err error) {
	each := func(file, prefix string) error {
		files = append(files, file)
		number := 0
		return readFile(ctx, report, file, func(tree bracket.Tree) {
			number++
			visit(fmt.Sprint(prefix, number), tree)
		})
	}
	if info, statErr := os.Stat(path); statErr != nil || !info.IsDir() {
		err = each(path, "")
		return files, err
	}
	err = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		ext := strings.ToLower(filepath.Ext(name))
		if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") || ext != ".mrg" && ext != ".conllu" {
			return err
		}
		return each(filepath.Join(path, name), name+":")
	})
	if err == nil && files == nil {
		err = fmt.Errorf("%s has no .mrg or .conllu file; give a treebank's folder, or one file of trees", path)
	}
	return files, err
}

func readFile(ctx context.Context, report progress.Func, path string, visit func(bracket.Tree)) error {
	if isCoNLLU(path) {
		sentences, parses, err := treebank.ReadTrees(ctx, report, path)
		for i, s := range sentences {
			visit(bracket.Derive(conllu.Document(s).Sentences[0].Tokens, parses[i]))
		}
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	for tree, err := range bracket.Read(file, path) {
		if err != nil {
			return err
		}
		visit(tree)
	}
	return ctx.Err()
}

func isCoNLLU(path string) bool { return treebank.IsCoNLLU(path) || conllu.IsFile(path) }

// isBrackets tells a file of trees from JSON and from a table.
func isBrackets(path string) bool {
	line := kit.FirstLine(path)
	inner, square := strings.CutPrefix(line, "[")
	inner = strings.TrimLeft(inner, "[ ")
	return strings.HasPrefix(line, "(") || strings.HasPrefix(line, "*x*") || square && inner != "" && inner[0] != '{' && inner[0] != '"'
}

// readOutputs matches another system's trees to the items by their words, so it may have parsed the long sentences too.
func readOutputs(ctx context.Context, report progress.Func, path string, gold []bracket.Tree) (outputs []eval.Output, recognised bool, err error) {
	if !isBrackets(path) && !isCoNLLU(path) {
		return nil, false, nil
	}
	waiting := map[string][]int{}
	for i, tree := range gold {
		key := bracket.Letters(tree.Words...)
		waiting[key] = append(waiting[key], i)
	}
	outputs, found := make([]eval.Output, len(gold)), false
	err = readFile(ctx, report, path, func(tree bracket.Tree) {
		key := bracket.Letters(tree.Words...)
		if queue := waiting[key]; len(queue) > 0 && len(tree.Words) > 0 {
			outputs[queue[0]], waiting[key], found = saying(tree), queue[1:], true
		}
	})
	if err == nil && !found {
		err = fmt.Errorf("no tree of %s has the words of an item; keep the exported tokens as they are", path)
	}
	return outputs, true, err
}
