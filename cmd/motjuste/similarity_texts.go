package main

import "github.com/spf13/cobra"

func (a *app) textTools() []*cobra.Command { return nil }
