package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
)

func (a *app) parseCommand() *cobra.Command {
	var f passageFlags
	cmd := &cobra.Command{
		Use:   "parse [TEXT]",
		Short: "Give ranked dependency parses as CoNLL-U",
		Long:  "Give ranked dependency parses as CoNLL-U. The input is text, or CoNLL-U whose tokens and tags are kept.",
		Example: `  motjuste parse "She ate the soup with a spoon." -n 3 --explain
  motjuste parse --in treebank.conllu --with base`,
		RunE: a.withWorkbench(func(ctx context.Context, bench *core.Workbench, args []string) error {
			parse := func(ctx context.Context, items []passage, req core.Request) ([]parsed, error) {
				if req.Explain && !f.json && req.Candidates != 1 {
					req.N = max(req.N, 2) // the best is explained against the next
				}
				docs := make([]text.Document, len(items))
				for i, item := range items {
					docs[i] = item.document()
				}
				parses, err := bench.Parse(ctx, docs, req)
				answers := make([]parsed, len(parses))
				for i := range parses {
					answers[i] = parsed{parses[i], items[i].sentence}
				}
				return answers, err
			}
			var ids sentenceIDs
			write := func(p *printer, answer parsed) {
				p.items = 0
				for i, sentence := range answer.conllu(&ids) {
					printParses(p, sentence, answer.Sentences[i], f.request.N)
				}
			}
			return f.result(stream[passage, parsed]{&f.batchFlags, f.read, parse, write}.run(ctx, passages(args)))
		}),
	}
	f.addTo(cmd)
	f.addCoNLLU(cmd)
	cmd.Flags().VarP(newCount(&f.request.N, 1), "number", "n", "the most parses of a sentence from each strategy")
	cmd.Flags().Var(newCount(&f.request.Candidates, 0), "candidates", "parses to choose among, in place of analysis.parses; 1 is fastest")
	return cmd
}

type parsed struct {
	core.Parses
	given *conllu.Sentence
}

// conllu returns the sentences with their tags but no trees.
func (p parsed) conllu(ids *sentenceIDs) []conllu.Sentence {
	doc := text.Document{Text: p.Source}
	for _, sentence := range p.Sentences {
		doc.Sentences = append(doc.Sentences, text.Sentence{Tokens: sentence.Tokens})
	}
	if p.given != nil && len(doc.Sentences) > 0 {
		p.given.SetTags(doc.Sentences[0].Tokens)
		return []conllu.Sentence{*p.given}
	}
	sentences := conllu.FromDocument(doc)
	for _, sentence := range sentences {
		ids.number(sentence)
	}
	return sentences
}

// printParses writes the sentence once for each parse, with comments that tell the copies apart.
func printParses(p *printer, sentence conllu.Sentence, parsed core.ParsedSentence, n int) {
	given := slices.DeleteFunc(sentence.Comments, isAboutParse)
	for r, result := range parsed.Results {
		for rank, parse := range result.Parses[:min(n, len(result.Parses))] {
			sentence.Comments = slices.Clone(given)
			if r > 0 || rank > 0 {
				sentence.Comments = forCopy(given, fmt.Sprintf("-%s-%d", strings.ReplaceAll(result.Strategy, " ", "_"), rank+1))
			}
			note := func(key, value string) { sentence.Comments = append(sentence.Comments, "# parse_"+key+" = "+value) }
			note("rank", fmt.Sprintf("%d by %s", rank+1, result.Strategy))
			if parse.Probability != nil {
				note("probability", fmt.Sprintf("%.3f", *parse.Probability))
			}
			for _, id := range parse.Differs {
				note("differs", fmt.Sprintf("%s is %s, not %s", word(parsed.Tokens, id), arc(parsed.Tokens, parse, id), arc(parsed.Tokens, result.Parses[0], id)))
			}
			eachReason(telling(result.Parses, rank), 0, func(line string) { note("why", line) })
			sentence.SetTree(parse.Tree())
			p.conllu(sentence)
		}
	}
}

// forCopy gives a further copy of a sentence its own id, and has it start no document or paragraph.
func forCopy(comments []string, suffix string) (kept []string) {
	for _, comment := range comments {
		switch key := commentKey(comment); {
		case key == "sent_id":
			kept = append(kept, comment+suffix)
		case !strings.HasPrefix(key, "newdoc") && !strings.HasPrefix(key, "newpar"):
			kept = append(kept, comment)
		}
	}
	return kept
}

// telling is a parse's explanation without the evidence that it shares with the best parse, or the best with the next.
func telling(parses []core.RankedParse, rank int) *sdk.Explanation {
	if len(parses) == 1 || parses[rank].Explanation == nil {
		return parses[rank].Explanation
	}
	why, rival := *parses[rank].Explanation, parses[1-min(rank, 1)].Explanation
	shared := map[[2]any]bool{}
	for _, term := range rival.Children {
		shared[[2]any{term.Feature, term.Value}] = true
	}
	why.Children = slices.DeleteFunc(slices.Clone(why.Children), func(term sdk.Explanation) bool { return shared[[2]any{term.Feature, term.Value}] })
	return &why
}

func commentKey(comment string) string {
	key, _, _ := strings.Cut(comment, "=")
	return strings.Trim(key, "# ")
}

// isAboutParse finds our own comments, which are stale when a file is parsed again.
func isAboutParse(comment string) bool {
	return slices.Contains([]string{"parse_rank", "parse_probability", "parse_differs", "parse_why"}, commentKey(comment))
}

func word(tokens []text.Token, id int) string { return fmt.Sprintf("%d %q", id, tokens[id-1].Text) }

func arc(tokens []text.Token, parse core.RankedParse, id int) string {
	if head := parse.Heads[id-1]; head > 0 {
		return parse.Relations[id-1] + " of " + word(tokens, head)
	}
	return "the root"
}
