package config

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/internal/wire"
	"github.com/motjuste/motjuste/core/sdk"
)

// attach lays MOTJUSTE_ATTACH over the files, and hands each socket on to the strategies with the same command.
func (c *Config) attach() error {
	for _, item := range filepath.SplitList(os.Getenv(wire.AttachEnv)) {
		if item == "" {
			continue
		}
		strategy, socket, _ := strings.Cut(item, "=")
		kind, name, _ := strings.Cut(strategy, ".")
		if !slices.Contains(sdk.Kinds(), sdk.Kind(kind)) || CheckName(name) != nil || !filepath.IsAbs(socket) {
			return fmt.Errorf("%s holds %q, not KIND.NAME=SOCKET; use the line that a plugin prints when it is run with --debug", wire.AttachEnv, item)
		}
		s, err := c.Strategy(sdk.Kind(kind), name)
		if err != nil {
			s = &Strategy{Kind: sdk.Kind(kind), Name: name}
			c.strategies[s.Kind] = append(c.strategies[s.Kind], s)
		}
		if s.Command == nil {
			*s = Strategy{Kind: s.Kind, Name: name, Command: []string{socket}, Params: map[string]Value{}, Origin: Origin{File: wire.AttachEnv, Line: 1}}
		}
		s.Attach = socket
	}
	for _, strategies := range c.strategies {
		for _, attached := range strategies {
			if attached.Attach == "" {
				continue
			}
			if attached.Command == nil {
				return attached.Origin.Errorf("%s: attach stands in for a command, and this strategy is built in", attached)
			}
			for _, s := range strategies {
				if s.Attach == "" && s.Dir == attached.Dir && slices.Equal(s.Command, attached.Command) {
					s.Attach = attached.Attach
				}
			}
		}
	}
	return nil
}
