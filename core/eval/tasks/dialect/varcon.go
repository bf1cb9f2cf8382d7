package dialect

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"

	"github.com/motjuste/motjuste/internal/textfile"
	"github.com/motjuste/motjuste/lexicon/dialect"
)

// variants is one line of VarCon: the spellings of one form.
type variants struct {
	cluster   string
	preferred map[dialect.Dialect][]string
	all       []string
	limited   bool // to a sense or part of speech
	verified  bool // VarCon's authors have checked the cluster against dictionaries
}

// heldOut reports whether a cluster is in the tenth that the rules were not developed on.
func heldOut(cluster string) bool { return xxhash.Sum64String(cluster)%10 == 0 }

func readVarcon(path string) (lines []variants, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var cluster string
	var verified bool
	for line, err := range textfile.Lines(file, path, 1<<16) {
		if err != nil {
			return nil, err
		}
		content, comment, _ := strings.Cut(line.Text, "#")
		if strings.TrimSpace(content) == "" {
			if words := strings.Fields(comment); len(words) > 0 && comment[0] != '#' {
				cluster = words[0]
				verified = slices.Contains(words, "<verified>")
			}
			continue
		}
		v, ok := parseVariants(content)
		if !ok {
			return nil, fmt.Errorf("%s:%d: write a line as VarCon does, such as \"A: color / B: colour\"", path, line.Number)
		}
		if v.cluster, v.verified = cluster, verified; cluster == "" {
			v.cluster = v.all[0]
		}
		lines = append(lines, v)
	}
	return lines, nil
}

func parseVariants(line string) (v variants, ok bool) {
	line, _, v.limited = strings.Cut(line, "|")
	v.preferred = map[dialect.Dialect][]string{}
	for group := range strings.SplitSeq(line, "/") {
		tags, word, _ := strings.Cut(group, ":")
		if word = strings.TrimSpace(word); word == "" {
			return v, false
		}
		v.all = append(v.all, word)
		for d, tag := range map[dialect.Dialect]string{dialect.US: "A", dialect.GB: "B"} {
			if slices.ContainsFunc(strings.Fields(tags), func(t string) bool { return strings.TrimSuffix(t, ".") == tag }) {
				v.preferred[d] = append(v.preferred[d], word)
			}
		}
	}
	return v, true
}
