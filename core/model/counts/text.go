package counts

import (
	"fmt"

	"github.com/motjuste/motjuste/core/model/corpus"
)

// OpenText is [corpus.Open] for a trainer that no counts can serve. It refuses them, and says why.
func OpenText(why string, paths ...string) (*corpus.Corpus, error) {
	c, err := corpus.Open(paths...)
	if err != nil {
		return nil, err
	}
	for _, path := range c.Files() {
		if Is(path) {
			return nil, fmt.Errorf("%s is a file of counts, but %s; give the text itself", path, why)
		}
	}
	return c, nil
}
