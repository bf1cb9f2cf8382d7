package main

import "github.com/spf13/cobra"

func (a *app) relationTools() []*cobra.Command { return nil }
