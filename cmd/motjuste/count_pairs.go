package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/model/cooc/windows"
	"github.com/motjuste/motjuste/core/model/counts"
)

func (a *app) countWindowsCommand() *cobra.Command {
	var window int
	cmd := a.counter(&cobra.Command{
		Use:   "windows --corpus PATH... --out FILE",
		Short: "Count pairs of nearby words, to train ppmi, disco, pmi and edmonds",
		Example: `  motjuste count windows --corpus books/ --out books.counts
  motjuste train similarity.disco --corpus books.counts --out books.pack`,
	}, func(context.Context, *core.Workbench) (counts.Kind, error) {
		kind, err := windows.Kind(window)
		if err != nil {
			err = usageError{err}
		}
		return kind, err
	})
	cmd.Flags().Var(newCount(&window, windows.DefaultWindow), "window", "how many tokens apart a pair may be")
	return cmd
}
