package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/similarity/search"
)

func (a *app) searchCommand() *cobra.Command {
	var f batchFlags
	var paths []string
	opts := core.SearchOptions{Exact: new(0.0)}
	cmd := &cobra.Command{
		Use:   "search [QUERY]",
		Short: "Index documents and find those that suit a query",
		Long: `Index documents and find those that suit a query. The strategy is lsa, trained on the documents,
unless --with names others; tfidf is the baseline. With --docs and --index but no query, it only makes the index.`,
		Example: `  motjuste similarity search --docs notes/ "heart disease"
  motjuste similarity search --docs abstracts.jsonl --index abstracts.index
  motjuste similarity search --index abstracts.index --with lsa,tfidf --in queries.txt`,
		RunE: a.withWorkbench(func(ctx context.Context, bench *core.Workbench, args []string) (err error) {
			if paths == nil && opts.Folder == "" {
				return usagef("give the documents with --docs, or a saved index with --index")
			}
			if paths != nil {
				warn := func(event core.Progress) { fmt.Fprintln(os.Stderr, "motjuste:", event.Warning) }
				if opts.Documents, err = search.Read(paths, warn); err != nil {
					return err
				}
			}
			collection, err := bench.OpenCollection(ctx, opts)
			if err != nil {
				return err
			}
			defer collection.Close()
			if opts.Documents = nil; paths == nil || opts.Folder == "" || len(args) > 0 || f.in != "" {
				return stream[string, core.Hits]{&f, asIs, collection.Search, printHits}.run(ctx, joined(args))
			}
			if err := collection.Prepare(ctx, f.request); err != nil {
				return err
			}
			summary := map[string]any{"index": opts.Folder, "documents": collection.Documents(), "passages": collection.Passages()}
			return show(summary, f.json, func(p *printer, _ map[string]any) {
				p.linef("Indexed %d documents, as %d passages, in %s", collection.Documents(), collection.Passages(), opts.Folder)
			})
		}),
	}
	f.addTo(cmd)
	flags := cmd.Flags()
	flags.VarP(newCount(&f.request.N, 10), "number", "n", "the most documents from each strategy")
	flags.StringArrayVar(&paths, "docs", nil, "the documents: the `PATH` of a folder, JSON Lines, CSV, or text with one a line; may be repeated")
	flags.StringVar(&opts.Folder, "index", "", "keep the index in this `FOLDER` or, without --docs, use the one there")
	flags.BoolVar(&opts.OwnModel, "own-model", false, "use each strategy's configured model, and train none on the documents")
	flags.Var(newCount(&opts.Dimensions, 0), "dimensions", "of a model trained on the documents (default: fitted to their number)")
	flags.Float64Var(opts.Exact, "exact", search.DefaultExact, "the least `SHARE` of a score that goes to matching words")
	flags.BoolVar(&opts.Expand, "expand", false, "add related words to each query")
	cmd.MarkFlagsMutuallyExclusive("own-model", "dimensions")
	return cmd
}

func printHits(p *printer, answer core.Hits) {
	const width = 100
	p.linef("%s", answer.Query)
	for _, result := range answer.Results {
		nothing := "nothing found"
		if !result.Known {
			nothing = "unknown: no document has any of its words"
		}
		p.heading(result.Outcome, len(result.Hits), nothing)
		if result.Added != nil {
			p.linef("    %s", p.faint("added: "+strings.Join(result.Added, ", ")))
		}
		for _, hit := range result.Hits {
			p.scored(hit.Score, p.bold(excerpt(hit.ID, width))+"  "+excerpt(hit.Text, width), hit.Explanation)
		}
	}
}
