package core

import (
	"embed"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"github.com/motjuste/motjuste/core/internal/wire"
	"github.com/motjuste/motjuste/internal/atomicfile"
)

//go:embed internal/wire/*.proto internal/goplugin/*.proto
var protocol embed.FS

// ProtocolVersion is the version of the plugins' protocol, as MAJOR.MINOR.
func ProtocolVersion() string { return fmt.Sprintf("%d.%d", wire.Version, wire.Minor) }

// WriteProtocol writes the .proto files that a plugin in any language is built from, and returns their paths.
func WriteProtocol(dir string) (written []string, err error) {
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return nil, err
	}
	names, _ := fs.Glob(protocol, "internal/*/*.proto")
	for _, name := range names {
		source, _ := protocol.ReadFile(name)
		file := filepath.Join(dir, path.Base(name))
		if err := atomicfile.Write(file, func(w io.Writer) error { _, err := w.Write(source); return err }); err != nil {
			return written, err
		}
		written = append(written, file)
	}
	return written, nil
}
