package main

import "github.com/spf13/cobra"

func (a *app) wordTools() []*cobra.Command { return nil }
