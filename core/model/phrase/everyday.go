package phrase

import (
	_ "embed"
	"strings"
)

//go:embed everyday.tsv
var everydayTSV string

const (
	// Everyday names the built-in table of everyday phrases, which was written and not acquired.
	Everyday = "everyday"
	// ModelLabelled is the method of that table's rules.
	ModelLabelled = "model-labelled"
)

// OpenEveryday indexes the built-in table of everyday phrases.
func OpenEveryday() (*Table, error) {
	rules, err := ReadTSV(strings.NewReader(everydayTSV), "everyday.tsv")
	for i := range rules {
		rules[i].Method = ModelLabelled
	}
	return New(rules), err
}
