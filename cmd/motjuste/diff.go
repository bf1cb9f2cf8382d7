package main

import "github.com/spf13/cobra"

func (a *app) paraphraseTools() []*cobra.Command { return nil }
