package overlay

import "github.com/motjuste/motjuste/lexicon"

// AddClustersStrictly reports the faults that AddClusters passes over.
func AddClustersStrictly(draft *lexicon.Draft) error { return addClusters(draft, false) }
