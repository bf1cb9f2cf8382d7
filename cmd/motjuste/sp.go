package main

import "github.com/spf13/cobra"

func (a *app) spCommand() *cobra.Command {
	return group("sp", "Align sentences, answer questions and find phrases by the Syntagmatic Paradigmatic model", a.alignCommand(), a.askCommand(), a.bracketCommand())
}
