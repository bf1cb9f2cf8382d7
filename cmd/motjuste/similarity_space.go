package main

import "github.com/spf13/cobra"

func (a *app) spaceTools() []*cobra.Command { return nil }
