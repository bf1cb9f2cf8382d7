package conform

import (
	"fmt"
	"slices"
	"strings"
)

// A sample is an item of any method, written as a string. Square brackets mark a slot,
// and "[=a,b]" a gap to fill from a list. A tab parts the halves of a pair.

func sentences() []string {
	return []string{
		"She bought a [big] [car] yesterday.",
		"The children were very [happy] in the old [house].",
		"He [quickly] gave the doctor a [small] book.",
		"We [began] the meeting because the city council made a [good] decision.",
		"The [quick] dog chased a cat with a long tail.",
		"They need a lot of [help] in order to [buy] cheap apple juice cartons.",
	}
}

func words() []string { return []string{"car", "big", "house", "buy", "happy", "dog"} }

func wordPairs() []string {
	return []string{"car\tautomobile", "big\tlarge", "dog\tcat", "house\tbanana", "buy\tpurchase", "happy\tsad"}
}

func textPairs() []string {
	return []string{"She bought a big car.\tShe purchased a large automobile.", "The dog chased a cat.\tPrices rose last year."}
}

// oddTexts are what makes a careless formula divide by zero, or an index run out.
func oddTexts() []string {
	return []string{"", " ", "?!", "a", "zxqvj", "Zxqvj wkpft.", "the the the", "caf\xe9 au lait"}
}

func graphs() []string {
	return []string{
		"(b / buy :agent (w / woman) :patient (c / car))",
		"(c / chase-01 :ARG0 (d / dog) :ARG1 (c2 / cat))",
		"(s / sleep-01 :ARG0 (c / child) :polarity -)",
	}
}

func oddGraphs() []string { return []string{"", "(b / buy :agent", "(z / zxqvj)"} }

func namedGraph(name string) string {
	return fmt.Sprintf(`(s / sleep-01 :ARG0 (p / person :name (n / name :op1 "%s")))`, name)
}

func tree(subject, verb, object string) string {
	const rows = "1\t%s\t_\tVERB\tVBD\t_\t0\troot\t_\t_\n2\t%s\t_\tNOUN\tNNS\t_\t1\tobj\t_\t_\n3\t%s\t_\tPROPN\tNNP\t_\t1\tnsubj\t_\t_\n"
	return fmt.Sprintf(rows, verb, object, subject)
}

func trees() []string {
	return []string{tree("Kim", "buy", "car"), tree("Lee", "chase", "cat"), tree("Sam", "write", "book")}
}

func oddTrees() []string { return []string{"", "1\tbuy\n", tree("Zxqvj", "wkpft", "qzx")} }

// trainingText is a few hundred plain sentences, in paragraphs, in which words of a class share their contexts.
func trainingText() string {
	subjects := []string{"The doctor", "A happy child", "The old man", "My sister", "The city council"}
	verbs := []string{"bought", "purchased", "sold", "wanted"}
	objects := [][]string{
		{"a big car", "a large automobile", "a small truck"},
		{"a quick dog", "a young cat", "a good horse"},
		{"an old house", "a cheap home", "a stone garden wall"},
	}
	places := []string{"on the road", "at the farm", "in the town"}
	var out strings.Builder
	for topic, things := range objects {
		for _, subject := range subjects {
			for _, verb := range verbs {
				for _, thing := range things {
					fmt.Fprintf(&out, "%s %s %s %s. ", subject, verb, thing, places[topic])
				}
				out.WriteString("\n\n")
			}
		}
	}
	return out.String()
}

// cycle returns n items, going round the given ones.
func cycle[T any](items []T, n int) []T { return slices.Repeat(items, n/len(items)+1)[:n] }

func reversed[T any](items []T) []T {
	items = slices.Clone(items)
	slices.Reverse(items)
	return items
}

func unmarked(sample string) string { return strings.NewReplacer("[", "", "]", "").Replace(sample) }
