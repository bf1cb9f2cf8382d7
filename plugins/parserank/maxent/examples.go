package maxent

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/gob"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/motjuste/motjuste/core/lang/conllu"
	parsetrain "github.com/motjuste/motjuste/core/lang/parse/train"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/atomicfile"
	"github.com/motjuste/motjuste/internal/pack"
)

// sharpening makes the briefly trained parsers of the folds as sure of themselves as a fully trained one.
const sharpening = 1.2

// example is a sentence with candidate parses and the true one.
type example = parsetrain.Parsed

func itemOf(e example) sdk.ParseItem {
	return sdk.ParseItem{Sentence: sdk.Sentence{Tokens: e.Sentence.Tokens}, Parses: e.Sentence.Parses}
}

// ambiguity is a few head words that have two parses, and so need no parser.
type ambiguity struct {
	upos   []string
	parses []sdk.Parse
}

func ambiguities() [2]ambiguity {
	compound := []string{"compound", "compound", "root"}
	return [2]ambiguity{
		{[]string{"VERB", "NOUN", "ADP", "NOUN"}, []sdk.Parse{
			{Heads: []int{0, 1, 4, 1}, Relations: []string{"root", "obj", "case", "obl"}},
			{Heads: []int{0, 1, 4, 2}, Relations: []string{"root", "obj", "case", "nmod"}},
		}},
		{[]string{"NOUN", "NOUN", "NOUN"}, []sdk.Parse{
			{Heads: []int{2, 3, 0}, Relations: compound},
			{Heads: []int{3, 3, 0}, Relations: compound},
		}},
	}
}

// unparsed makes an example of a quadruple or a compound of three nouns.
func unparsed(tokens []sdk.Token, gold sdk.Parse) (example, bool) {
	for _, a := range ambiguities() {
		if slices.EqualFunc(tokens, a.upos, func(t sdk.Token, upos string) bool { return t.UPOS == upos }) &&
			slices.ContainsFunc(a.parses, func(p sdk.Parse) bool { return errorsOf(p, gold) == 0 }) {
			return example{Sentence: sdk.Sentence{Tokens: tokens, Parses: a.parses}, Gold: gold}, true
		}
	}
	return example{}, false
}

// compoundsIn finds the compounds of three nouns in a sentence, each as an example of its own.
func compoundsIn(tokens []sdk.Token, gold sdk.Parse) (examples []example) {
	for i := range len(tokens) - 2 {
		part := sdk.Parse{Heads: []int{gold.Heads[i] - i, gold.Heads[i+1] - i, 0}, Relations: []string{gold.Relations[i], gold.Relations[i+1], "root"}}
		if e, ok := unparsed(tokens[i:i+3], part); ok {
			examples = append(examples, e)
		}
	}
	return examples
}

// errorsOf counts the tokens that lack their true head or universal relation.
func errorsOf(parse, gold sdk.Parse) (errors int) {
	for i, head := range parse.Heads {
		got := text.BaseRelation(parse.Relations[i])
		want := text.BaseRelation(gold.Relations[i])
		if head != gold.Heads[i] || got != want {
			errors++
		}
	}
	return errors
}

// readExamples reads the corpus's trees, and finds candidates for each.
func readExamples(ctx context.Context, t *sdk.Training) ([]example, error) {
	sentences, err := conllu.ReadFiles(ctx, t.Progress, t.Corpus...)
	if err != nil {
		return nil, err
	}
	var examples []example
	var whole []conllu.Sentence
	var skipped []error
	for _, sentence := range sentences {
		gold, err := conllu.Tree(sentence)
		if err != nil {
			skipped = append(skipped, err)
			continue
		}
		tokens := conllu.Document(sentence).Sentences[0].Tokens
		if e, ok := unparsed(tokens, gold); ok {
			examples = append(examples, e)
		} else {
			whole, examples = append(whole, sentence), append(examples, compoundsIn(tokens, gold)...)
		}
	}
	if len(skipped) == len(sentences) {
		return nil, fmt.Errorf("no sentence has a tree, so give CoNLL-U with HEAD and DEPREL columns: %w", skipped[0])
	} else if len(skipped) > 0 {
		t.Progress.Warn("left out %d sentences that have no tree; the first: %v", len(skipped), skipped[0])
	}
	if len(whole) == 0 {
		return examples, nil
	}
	parsed, err := jackknife(ctx, t, whole)
	for _, e := range parsed {
		for i := range e.Sentence.Parses {
			e.Sentence.Parses[i].Score *= sharpening
		}
	}
	return append(parsed, examples...), err
}

// listsMagic opens a file of kept lists. The hash of all that they were made from follows.
const listsMagic = "motjuste k-best lists 1\n"

// jackknife parses each sentence with a parser that never saw it, unless the file of lists has the result.
func jackknife(ctx context.Context, t *sdk.Training, sentences []conllu.Sentence) ([]example, error) {
	var treebank bytes.Buffer
	if err := conllu.Write(&treebank, sentences...); err != nil {
		return nil, err
	}
	folds, k, lists := t.Settings.Int("folds"), t.Settings.Int("parses"), t.Settings.String("lists")
	opts := parsetrain.Options{Seed: uint64(t.Settings.Int("seed")), Epochs: t.Settings.Int("epochs"), Vectors: t.Params.String("vectors"), Progress: t.Progress}
	vectors, err := pack.Sources(opts.Vectors)
	if err != nil {
		return nil, err
	}
	header := fmt.Appendf(nil, "%s%x\n", listsMagic, sha256.Sum256(fmt.Appendln(nil, sha256.Sum256(treebank.Bytes()), vectors[0].SHA256, folds, k, opts.Seed, opts.Epochs)))

	var examples []example
	if kept, _ := os.ReadFile(lists); len(kept) > 0 && !bytes.HasPrefix(kept, []byte(listsMagic)) {
		return nil, fmt.Errorf("%s holds something other than k-best lists; set lists to another file", lists)
	} else if rest, ok := bytes.CutPrefix(kept, header); ok && gob.NewDecoder(bytes.NewReader(rest)).Decode(&examples) == nil {
		return examples, nil
	}

	dir, err := os.MkdirTemp("", "motjuste-maxent")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "treebank.conllu")
	if err := os.WriteFile(path, treebank.Bytes(), 0o600); err != nil {
		return nil, err
	}
	if opts.Lexicon, err = t.Lexicon(); err != nil {
		return nil, err
	}
	if examples, err = parsetrain.Jackknife(ctx, []string{path}, folds, k, opts); err != nil || lists == "" {
		return examples, err
	}
	if err := atomicfile.Write(lists, func(w io.Writer) error {
		if _, err := w.Write(header); err != nil {
			return err
		}
		return gob.NewEncoder(w).Encode(examples)
	}); err != nil {
		t.Progress.Warn("could not keep the k-best lists: %v", err)
	}
	return examples, nil
}
