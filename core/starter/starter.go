// Package starter carries the models that make every strategy work with no training.
package starter

import (
	"context"
	"embed"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/cespare/xxhash/v2"

	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/internal/atomicfile"
	"github.com/motjuste/motjuste/internal/pack"
	"github.com/motjuste/motjuste/internal/progress"
)

// Extension ends the name of a compressed model in the folder models.
const Extension = ".packz"

//go:embed models
var models embed.FS

// Names lists the starter models. The program also builds without their files, to train them.
func Names() []string {
	return []string{"assoc", "contexts", "cooc", "disco", "ensemble", "fergus", "lda", "lin", "lsa", "maxent", "ngram", "parser", "phrases", "ppmi", "relation", "style", "tagger"}
}

// Override is where a rebuilt model goes to be used in place of the embedded one.
func Override(home, name string) string { return filepath.Join(home, "starter", name+".pack") }

// Path returns the file of a starter model, and unpacks it into home if it is absent or damaged.
func Path(ctx context.Context, home, name string, report progress.Func) (string, error) {
	if _, err := os.Stat(Override(home, name)); err == nil {
		return Override(home, name), nil
	}
	embedded := "models/" + name + Extension
	id, err := fingerprint(embedded)
	if err != nil {
		return "", fmt.Errorf("this program has no starter model %q; `motjuste train starter` builds %s",
			name, strings.Join(Names(), ", "))
	}
	expand := pack.Expand
	if name == "ngram" {
		name, expand = "ngram-hashed", ngram.Expand
	}
	path := filepath.Join(home, "models", fmt.Sprintf("%s-%016x.pack", name, id))
	ready := func() error {
		_, err := pack.Check(path)
		return err
	}
	return path, atomicfile.Ensure(ctx, path, ready, func() error {
		if _, err := os.Stat(path); err == nil {
			report.Warn("%s is truncated or damaged; unpacking it again", path)
		}
		compressed, err := models.ReadFile(embedded)
		if err != nil {
			return err
		}
		return expand(compressed, path)
	})
}

// fingerprint tells one release's model from another's by its start, where a pack keeps its checksums.
func fingerprint(embedded string) (uint64, error) {
	file, err := models.Open(embedded)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	start, err := io.ReadAll(io.LimitReader(file, 4096))
	return xxhash.Sum64(start), err
}
