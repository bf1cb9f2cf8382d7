package meaning

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/motjuste/motjuste/core/lang/capital"
	"github.com/motjuste/motjuste/core/lang/penman"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/ontology"
)

// maxTokens is the length of the longest sentence that is given a graph.
const maxTokens = 80

// Reading is the meaning of a sentence.
type Reading struct {
	Graph   *penman.Graph
	Sources []Source // one for each node; that of a constant is zero
	Tokens  []text.Token
	// Run is the tokens that the graph stands for. The rest stay as they are:
	// an opening "But", the closing stop, what follows a colon.
	Run text.Run
}

// Source is where a node came from.
type Source struct {
	Run     text.Run // its own word, or all of a name or a literal
	Lemma   string   // empty unless it is a noun, verb, adjective or adverb
	POS     ontology.POS
	Senses  []lexicon.Sense // likeliest first
	Literal bool
}

// Written is what the source has for a run of the tokens.
func (r *Reading) Written(source string, run text.Run) string {
	return source[r.Tokens[run.From].Start:r.Tokens[run.To-1].End]
}

// Unread counts the words of the sentence that are in a literal or outside the graph, and all its words.
func (r *Reading) Unread() (unread, words int) {
	for i, token := range r.Tokens {
		if !strings.ContainsFunc(token.Text, text.IsAlphanumeric) {
			continue
		}
		words++
		if !r.Run.Has(i) || slices.ContainsFunc(r.Sources, func(s Source) bool { return s.Literal && s.Run.Has(i) }) {
			unread++
		}
	}
	return unread, words
}

// Deriver makes graphs from parses. It is safe for concurrent use.
type Deriver struct {
	lex       *lexicon.Lexicon
	inflector *inflect.Inflector
	capitals  capital.Judge
}

// NewDeriver returns a Deriver that is valid while lex is open.
func NewDeriver(lex *lexicon.Lexicon) *Deriver {
	return &Deriver{lex, inflect.New(lex), capital.New(lex)}
}

// Derive returns the meaning of a parsed sentence of source, or nil unless it is a statement that it can read.
// For each token in doubts, the smallest phrase around it that would have been read becomes a literal.
func (d *Deriver) Derive(source string, s text.Sentence, doubts ...int) *Reading {
	if len(s.Parses) == 0 || len(s.Tokens) > maxTokens {
		return nil
	}
	r := &reader{Deriver: d, tree: newTree(source, s), doubts: slices.Clone(doubts)}
	if r.root == absent || r.holds(text.Run{From: len(s.Tokens) - 1, To: len(s.Tokens)}, "?") {
		return nil
	}
	if root := r.report(); root != nil {
		return r.reading(root)
	}
	r.doubts = slices.Clone(doubts)
	head, deps := r.statement()
	if head == absent {
		return nil
	}
	r.whole = r.span(head, deps)
	root := r.phrase(head, deps, setting{main: true, free: true, opened: !r.onlyMarks(0, r.whole.From)})
	if root.Literal && root.value(POS) == "" {
		return nil
	}
	return r.reading(root)
}

func (r *reader) reading(root *node) *Reading {
	reading := &Reading{Graph: &penman.Graph{}, Tokens: r.tokens, Run: r.whole}
	reading.add(root, map[*node]int{})
	return reading
}

// report reads "It rained, she said." as "She said that it rained.", or returns nil.
func (r *reader) report() *node {
	verb, deps := r.root, r.deps[r.root]
	if last := len(r.words) - 2; verb != last && last > 0 && r.rels[last] == "parataxis" && r.heads[last] == verb && len(deps) > 1 {
		return r.reported(last, r.deps[last], verb, deps[:len(deps)-1])
	}
	if len(deps) != 2 || r.rels[deps[0]] != "ccomp" {
		return nil
	}
	return r.reported(verb, deps[1:], deps[0], r.deps[deps[0]])
}

func (r *reader) reported(verb int, deps []int, said int, saidDeps []int) *node {
	r.whole = text.Run{To: verb + 1}
	run := r.span(said, saidDeps)
	if r.lemma(verb) != "say" || r.word(verb+1) != "." || len(deps) != 1 || r.rels[deps[0]] != "nsubj" || run.From != 0 || r.word(run.To) != "," ||
		r.holds(r.whole, `" i we you me us my our your`) || r.by(saidDeps, "cc") != absent || r.holds(text.Run{To: 1}, "however meanwhile he she they it") {
		return nil
	}
	n, content := r.phrase(verb, deps, setting{}), r.phrase(said, saidDeps, setting{free: true, opened: true})
	if n.value(Tense) == "" || cmp.Or(content.child("op1"), content).value(Tense) == "" {
		return nil
	}
	n.link(Patient, content)
	return n
}

// reader derives one graph.
type reader struct {
	*Deriver
	*tree
	doubts []int
	whole  text.Run
}

// statement finds the sentence's main statement: its head, and the dependents that belong to it.
func (r *reader) statement() (head int, deps []int) {
	head = r.root
	if said := r.by(r.deps[head], "ccomp"); said != absent && said < head && r.mates[r.extent[said].From] == absent {
		head = said // "It rained, she said."
	}
	deps = r.deps[head]
	if !r.isClause(head) || r.quoted(head) {
		return absent, nil
	}
	parts := r.parts(head, deps)
	run := r.span(head, deps)
	for i, part := range parts {
		aside := r.find(deps, func(d int) bool {
			return r.extent[d] == part && (text.Among("parataxis discourse vocative list", r.base(d)) || d < head && text.Among("cc ccomp", r.base(d)))
		}) != absent
		if part.To <= head && (aside || !r.plainJoint(part.To, parts[i+1].From)) {
			run.From = parts[i+1].From
		}
		if part.From > head && (aside || !r.plainJoint(parts[i-1].To, part.From)) {
			run.To = parts[i-1].To
			break
		}
	}
	return head, slices.DeleteFunc(slices.Clone(deps), func(d int) bool { return !run.Has(d) })
}

// quoted reports whether a token is inside quotes or brackets, even those that another sentence opens or closes.
func (t *tree) quoted(i int) bool {
	for j, mate := range t.mates {
		opens := j == 0 || t.gap(j) != ""
		if j < i && mate > i || mate == absent && t.words[j] == `"` && opens == (j < i) {
			return true
		}
	}
	return false
}

func (r *reader) literal(run text.Run) *node {
	return (&node{concept: Literal, Source: Source{Run: run, Literal: true}}).quote(Value, r.written(run))
}

// written is the text of a run, without the capital that only opens the sentence.
func (r *reader) written(run text.Run) string {
	written := strings.Join(strings.Fields(r.source[r.tokens[run.From].Start:r.tokens[run.To-1].End]), " ")
	if r.onlyMarks(0, run.From) && r.commonWord(run.From) {
		first, size := utf8.DecodeRuneInString(written)
		return string(unicode.ToLower(first)) + written[size:]
	}
	return written
}

// content is the node of a noun, verb, adjective or adverb.
func (r *reader) content(i int, lemma string, pos ontology.POS) *node {
	source := Source{Run: text.Run{From: i, To: i + 1}, Lemma: lemma, POS: pos, Senses: r.lex.Senses(lemma, pos)}
	return (&node{concept: strings.ReplaceAll(lemma, " ", "-"), Source: source}).set(POS, pos.String())
}

// regular reports whether a token is just what the inflector makes of its lemma.
func (r *reader) regular(i int, xpos string) bool {
	lemma := r.lemma(i)
	form, err := r.inflector.Inflect(lemma, xpos)
	return err == nil && form == r.written(r.own[i]) && isWord(lemma)
}

func isWord(s string) bool {
	return s != "" && !strings.ContainsFunc(s, func(r rune) bool { return r < 'a' || r > 'z' })
}
