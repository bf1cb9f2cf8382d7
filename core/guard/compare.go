package guard

import (
	"fmt"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
)

// Change is one difference between two texts.
type Change struct {
	// Kind is a guard's name, Added, Dropped or Replaced for a change that makes the second text no
	// paraphrase. For one that does not, it is reworded, moved, voice, split, joined or form.
	Kind        string `json:"kind"`
	Description string `json:"description"`
	Harmless    bool   `json:"harmless"`
	Why         string `json:"why,omitempty"` // the evidence, where the description is not all of it
}

// The kinds of change in content, which no guard objects to: a strategy may know wordings that the lexicon lacks.
const (
	Added    = "added"
	Dropped  = "dropped"
	Replaced = "replaced"
)

// Compare lists what differs in b: what each guard objects to, in their order, then changes in
// content, then harmless ones. It is a paraphrase of a if all are harmless.
func (g *Guards) Compare(a, b string) []Change {
	doc := text.Split(a)
	g.tagger.Tag(&doc)
	c := g.For(doc, nil, 0).newChange(Candidate{b, text.Diff(a, b)})
	c.parse(c.worthParsing())
	changes := []Change{}
	for _, check := range slices.Concat(wordChecks, treeChecks) {
		// "All" and "some" are opposites too, which need not be said twice.
		if reason := check.run(c); reason != "" && (check.guard != "antonym" || !mentions(changes, firstQuoted(reason))) {
			changes = append(changes, Change{Kind: check.guard, Description: reason})
		}
	}
	objections := changes
	var harmless []Change
	for _, p := range c.passages() {
		found := append(c.content(p, objections), p.recounted(objections)...)
		found = append(found, p.functionWords(slices.Concat(objections, found))...)
		for _, change := range append(found, p.arrangement(len(objections) > 0 || !Faithful(found))...) {
			if change.Harmless {
				harmless = append(harmless, change)
			} else {
				changes = append(changes, change)
			}
		}
	}
	if changes = append(changes, harmless...); len(changes) == 0 && a != b {
		changes = append(changes, Change{Kind: "form", Description: "changes only small words, punctuation or spelling", Harmless: true})
	}
	return changes
}

func firstQuoted(reason string) string {
	_, rest, _ := strings.Cut(reason, "“")
	quoted, _, _ := strings.Cut(rest, "”")
	return quoted
}

// Faithful reports whether all changes are harmless.
func Faithful(changes []Change) bool {
	return !slices.ContainsFunc(changes, func(c Change) bool { return !c.Harmless })
}

// arrangement tells of changes in voice, order and the ends of sentences.
func (p *passage) arrangement(objected bool) (changes []Change) {
	add := func(kind, format string, args ...any) {
		changes = append(changes, Change{Kind: kind, Description: fmt.Sprintf(format, args...), Harmless: true})
	}
	switch old, fresh := len(p.before.doc.Sentences), len(p.after.doc.Sentences); {
	case objected || old == 0 || fresh == 0:
		return nil
	case old < fresh:
		add("split", "splits a sentence before “%s”", p.after.doc.Sentences[1].Tokens[0].Text)
	case old > fresh:
		add("joined", "joins %d sentences", old-fresh+1)
	}
	if !p.moved || p.before.heads == nil || p.after.heads == nil {
		return changes
	}
	for i, key := range p.before.keys {
		j := slices.Index(p.after.keys, key)
		if p.before.is(i, "VERB") && p.after.is(j, "VERB") && p.before.passive(i) != p.after.passive(j) && p.before.counts["by"] != p.after.counts["by"] {
			voice := "active"
			if p.after.passive(j) {
				voice = "passive"
			}
			add("voice", "puts “%s” in the %s", p.before.tokens[i].Text, voice)
			return changes
		}
	}
	if from, to, ok := p.firstMoved(); ok {
		add("moved", "moves “%s”", p.before.span(from, to))
	}
	return changes
}

// firstMoved returns the shorter of the first two runs of words that change places.
func (p *passage) firstMoved() (from, to int, ok bool) {
	old, fresh := p.before.shared(p.after), p.after.shared(p.before)
	start := 0
	for start < len(old) && p.before.keys[old[start]] == p.after.keys[fresh[start]] {
		start++
	}
	if start == len(old) {
		return 0, 0, false
	}
	var at, length int // of the longest run in the source that the candidate goes on with
	for i := start + 1; i < len(old); i++ {
		n := 0
		for i+n < len(old) && p.before.keys[old[i+n]] == p.after.keys[fresh[start+n]] {
			n++
		}
		if n > length {
			at, length = i, n
		}
		i += max(n-1, 0)
	}
	if at-start < length {
		return old[start], old[at-1], true
	}
	return old[at], old[at+length-1], true
}
