package main

import "github.com/spf13/cobra"

func (a *app) phraseTools() []*cobra.Command { return nil }
