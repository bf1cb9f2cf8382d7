package syntactic

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
)

//go:embed rules/*.rules
var builtinFiles embed.FS

// line is one line of a rule file, cut into words.
type line struct {
	file   string
	number int
	fields []string
}

// fault is an error in a rule file.
type fault struct {
	at  line
	err error
}

func (f fault) Error() string { return fmt.Sprintf("%s:%d: %v", f.at.file, f.at.number, f.err) }

// blame gives an error its line, unless it has one.
func (l line) blame(err error) error {
	if err == nil || errors.As(err, new(fault)) {
		return err
	}
	return fault{l, err}
}

// block is a rule, pattern or set, as written.
type block struct {
	line
	body []line
}

func (b block) kind() string { return b.fields[0] }
func (b block) name() string { return b.fields[1] }

// book holds the blocks of all files. They are compiled together, so that any may use a set or pattern of another.
type book struct {
	blocks   []block
	sets     map[string]wordSet
	compiled map[string]test // by how they are written; many rules share one
}

func builtinBook() (*book, error) {
	b := &book{sets: map[string]wordSet{}, compiled: map[string]test{}}
	names, err := fs.Glob(builtinFiles, "rules/*.rules")
	for _, name := range names {
		content, failed := builtinFiles.ReadFile(name)
		err = cmp.Or(err, failed, b.add(name, string(content)))
	}
	return b, err
}

// add reads a file. Its blocks replace those of earlier files that have the same kind and name.
func (b *book) add(file, content string) error {
	var blocks []block
	for number, written := range strings.Split(content, "\n") {
		l := line{file, number + 1, strings.Fields(written)}
		switch {
		case len(l.fields) == 0 || l.fields[0][0] == '#':
		case !strings.HasPrefix(written, l.fields[0]) && len(blocks) > 0:
			blocks[len(blocks)-1].body = append(blocks[len(blocks)-1].body, l)
		case len(l.fields) == 2 && (l.fields[0] == "rule" || l.fields[0] == "pattern"),
			len(l.fields) > 2 && l.fields[0] == "set" && l.fields[2] == "=":
			if at := index(blocks, l.fields[0], l.fields[1]); at >= 0 {
				return l.blame(fmt.Errorf("line %d has a %s %q already; rename one", blocks[at].number, l.fields[0], l.fields[1]))
			}
			blocks = append(blocks, block{line: l})
		default:
			return l.blame(errors.New(`write "rule NAME", "pattern NAME" or "set NAME = WORDS", or indent the line under one`))
		}
	}
	b.blocks = slices.DeleteFunc(b.blocks, func(old block) bool { return index(blocks, old.kind(), old.name()) >= 0 })
	b.blocks = append(b.blocks, blocks...)
	return nil
}

func index(blocks []block, kind, name string) int {
	return slices.IndexFunc(blocks, func(b block) bool { return b.name() == name && b.kind() == kind })
}

// wordSet is the values of a test. Each has a partner, which is empty unless it was written as a pair.
type wordSet struct {
	partners map[string]string
	prefixes []string
}

func (s wordSet) has(value string) bool {
	_, found := s.partners[value]
	return found || slices.ContainsFunc(s.prefixes, func(prefix string) bool { return strings.HasPrefix(value, prefix) })
}

// set returns a named set.
func (b *book) set(name string) (wordSet, error) {
	if set, seen := b.sets[name]; seen && set.partners == nil {
		return set, fmt.Errorf("the set %q holds itself; take @%[1]s out of it", name)
	} else if seen {
		return set, nil
	}
	at := index(b.blocks, "set", name)
	if at < 0 {
		return wordSet{}, fmt.Errorf(`there is no set %q; define it with "set %[1]s = WORDS"`, name)
	}
	values := slices.Clone(b.blocks[at].fields[3:])
	for _, l := range b.blocks[at].body {
		values = append(values, l.fields...)
	}
	b.sets[name] = wordSet{}
	set, err := b.values(values)
	b.sets[name] = set
	return set, b.blocks[at].blame(err)
}

// values gathers words, pairs, prefixes and named sets.
func (b *book) values(values []string) (wordSet, error) {
	set := wordSet{partners: make(map[string]string, len(values))}
	for _, value := range values {
		if name, named := strings.CutPrefix(value, "@"); named && name != "" {
			inner, err := b.set(name)
			if err != nil {
				return set, err
			}
			for word, partner := range inner.partners {
				set.partners[word] = cmp.Or(partner, set.partners[word])
			}
			set.prefixes = slices.Compact(slices.Sorted(slices.Values(slices.Concat(set.prefixes, inner.prefixes))))
		} else if prefix, open := strings.CutSuffix(value, "*"); open && prefix != "" {
			set.prefixes = append(set.prefixes, prefix)
		} else if word, partner, _ := strings.Cut(value, ">"); word != "" {
			set.partners[strings.ReplaceAll(text.Plain(word), "_", " ")] = strings.ReplaceAll(partner, "_", " ")
		} else {
			set.partners[value] = ""
		}
	}
	return set, nil
}

// compile returns the rules in the order written, and gives en the sets that it needs.
func (b *book) compile(en *english) (rules []*rule, err error) {
	for name, set := range map[string]*wordSet{
		"negative": &en.negative, "quantifier": &en.quantifier, "polarity": &en.polarity, "describing": &en.describing,
	} {
		if *set, err = b.set(name); err != nil {
			return nil, err
		}
	}
	en.capitals.Describes = en.describing.has
	for _, block := range b.blocks {
		if block.kind() != "rule" {
			continue
		}
		c := compiler{book: b, english: en, rule: &rule{name: block.name(), confidence: 0.9, natural: 0.7}}
		if err := c.lines(block.body); err != nil {
			return nil, err
		}
		if len(c.rule.changes) == 0 {
			return nil, block.blame(errors.New(`the rule changes nothing; add a "replace", "delete", "before" or "after" line`))
		}
		rules = append(rules, c.rule)
	}
	return rules, nil
}
