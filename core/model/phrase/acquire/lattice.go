package acquire

import (
	"context"
	"slices"

	"github.com/motjuste/motjuste/core/lang/parse"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/parallel"
)

// constituent is a head with some of its dependents. It splits into its outermost dependent and the rest.
type constituent struct {
	span
	label string          // that dependent's side and relation; empty for one word
	parts [2]*constituent // in the order of the sentence
}

// stretch is the paths between two states of a lattice. Its branches each pass through a state of their own.
type stretch struct {
	paths    []span
	branches []*branch
}

type branch struct {
	first *constituent
	parts [2]stretch
}

// mergeParses merges the parses of each sentence's versions from the top down, wherever they expand alike and
// no keyword would cross to the other part. Paths between the same two states are paraphrases.
func (m *miner) mergeParses(ctx context.Context) error {
	const batch = 512
	done := 0
	for groups := range slices.Chunk(m.groups, batch) {
		lattices, err := parallel.Map(ctx, groups, func(g group) *stretch {
			lattice := &stretch{}
			for _, s := range g.versions {
				if tree := s.parse(m.Parser); tree != nil {
					lattice.merge(tree)
				}
			}
			return lattice
		})
		if err != nil {
			return err
		}
		for i, lattice := range lattices {
			lattice.alternatives(func(a, b span) { m.note(a, b, Lattice, done+i, m.passages[groups[i].passage].dated) })
		}
		done += len(groups)
		m.Progress.Step("merging parses", int64(done), int64(len(m.groups)))
	}
	return nil
}

func (s sentence) parse(parser *parse.Parser) *constituent {
	tokens := make([]text.Token, len(s))
	for i, w := range s {
		tokens[i] = text.Token{Text: w.form, Lemma: w.lemma, UPOS: w.upos, XPOS: w.xpos}
	}
	parses := parser.Parse(tokens, 1)
	if len(parses) == 0 {
		return nil
	}
	return s.tree(parses[0], slices.Index(parses[0].Heads, 0))
}

// tree joins a head to its dependents on the right, nearest first, and then to those on the left. Parses are projective.
func (s sentence) tree(p text.Parse, head int) *constituent {
	c := &constituent{span: span{s, head, head + 1}}
	for i := head + 1; i < len(s); i++ {
		if p.Heads[i] == head+1 {
			d := s.tree(p, i)
			c = &constituent{span{s, c.from, d.to}, ">" + p.Relations[i], [2]*constituent{c, d}}
		}
	}
	for i := head - 1; i >= 0; i-- {
		if p.Heads[i] == head+1 {
			d := s.tree(p, i)
			c = &constituent{span{s, d.from, c.to}, "<" + p.Relations[i], [2]*constituent{d, c}}
		}
	}
	return c
}

func (s *stretch) merge(c *constituent) {
	s.paths = append(s.paths, c.span)
	if c.label == "" {
		return
	}
	at := slices.IndexFunc(s.branches, func(b *branch) bool {
		x, y := b.first.parts, c.parts
		return b.first.label == c.label && !crosses(x[0].span, x[1].span, y[0].span, y[1].span) && !crosses(x[1].span, x[0].span, y[1].span, y[0].span)
	})
	if at < 0 {
		at, s.branches = len(s.branches), append(s.branches, &branch{first: c})
	}
	for i, part := range c.parts {
		s.branches[at].parts[i].merge(part)
	}
}

// crosses reports whether a keyword that only one part has is only in the other part of its counterpart.
func crosses(part, rest, counterpart, counterrest span) bool {
	has := func(s span, w *word) bool {
		return slices.ContainsFunc(s.words(), func(v *word) bool { return v.id == w.id })
	}
	return slices.ContainsFunc(part.words(), func(w *word) bool {
		return w.isTelling() && has(counterrest, w) && !has(counterpart, w) && !has(rest, w)
	})
}

// alternatives yields every two paths between the same states, squeezed of the words that they open and close with.
func (s *stretch) alternatives(yield func(a, b span)) {
	for i, first := range s.paths {
		for _, b := range s.paths[:i] {
			a := first
			for a.from < a.to && b.from < b.to && a.in[a.from].id == b.in[b.from].id {
				a.from, b.from = a.from+1, b.from+1
			}
			for a.from < a.to && b.from < b.to && a.in[a.to-1].id == b.in[b.to-1].id {
				a.to, b.to = a.to-1, b.to-1
			}
			yield(a, b)
		}
	}
	for _, b := range s.branches {
		b.parts[0].alternatives(yield)
		b.parts[1].alternatives(yield)
	}
}
