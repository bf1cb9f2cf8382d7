package main

import (
	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
)

func (a *app) spCommand() *cobra.Command {
	return group("sp", "Align sentences, answer questions and find phrases by the Syntagmatic Paradigmatic model", a.alignCommand(), a.askCommand(), a.bracketCommand())
}

// memoryFlags adds the flags that say what an sp command remembers.
func memoryFlags(cmd *cobra.Command, source *core.SPSource) {
	cmd.Flags().StringArrayVar(&source.Corpus, "corpus", nil, "remember this file or folder (`PATH`) instead of WordNet's examples; may be repeated")
	cmd.Flags().StringVar(&source.Memory, "memory", "", "use the memory in `FILE`, which train similarity.sp wrote")
	cmd.MarkFlagsMutuallyExclusive("corpus", "memory")
}
