package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
)

func (a *app) protoCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "proto DIR",
		Short:   "Write the protocol's .proto files, for a plugin in another language",
		Example: "  motjuste plugins proto proto",
		Args:    cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			written, err := core.WriteProtocol(args[0])
			for _, path := range written {
				fmt.Println(path)
			}
			if err == nil {
				fmt.Fprintln(os.Stderr, "This is protocol", core.ProtocolVersion())
			}
			return err
		},
	}
}
