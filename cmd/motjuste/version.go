package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/motjuste/motjuste/core"
)

// revision is the commit or tag that cmd/release stamps.
var revision string

// version adds to the release what tells one build of it from another.
func version() string {
	source := revision
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "(devel)" {
		source = cmp.Or(source, info.Main.Version)
	}
	build := fmt.Sprintf("%s %s %s/%s", source, runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return fmt.Sprintf("%s (%s)", core.Version, strings.TrimSpace(build))
}
