package fergus

import (
	"slices"

	"github.com/motjuste/motjuste/core/lang/parse"
	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/lang/tag"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/core/model/supersynset"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

// mother finds the word above the slot. The parse of a sentence with a hole has no node for it, so
// a gap is first filled with the most frequent option, which depends on no answer and on no order.
func (c *chooser) mother(s *slot.Slot, pos ontology.POS, options []slot.Option, members []string) supersynset.Mother {
	tokens, tree, from, to := s.Tokens, s.Parse, s.From, s.To
	if s.Alone() {
		return supersynset.Mother{}
	}
	if from == to {
		best, chances := 0, c.model.Chances(supersynset.Mother{}, pos, members)
		for i := range options {
			if chances[i].Share > chances[best].Share || chances[i].Share == chances[best].Share && members[i] < members[best] {
				best = i
			}
		}
		filler := text.Split(options[best].Form).Tokens()
		tokens, to = slices.Concat(tokens[:from], filler, tokens[from:]), from+len(filler)
		tree = c.analyser.analyse(tokens)
	}
	if tree == nil {
		return supersynset.Mother{}
	}
	for _, triple := range assoc.Triples(nil, tokens, *tree) {
		if head := tree.Heads[triple.Position] - 1; from <= triple.Position && triple.Position < to && (head < from || head >= to) {
			if !c.roles {
				triple.Relation = ""
			}
			return supersynset.Mother{Lemma: triple.Head, Relation: triple.Relation}
		}
	}
	return supersynset.Mother{}
}

// analyser is the host's tagger and parser.
type analyser struct {
	tagger *tag.Tagger
	parser *parse.Parser
}

func openAnalyser(setup *sdk.Setup, lex *lexicon.Lexicon) (*analyser, error) {
	var a analyser
	path, err := setup.AnalysisModel("tagger")
	if err != nil {
		return nil, err
	}
	if a.tagger, err = tag.Open(path, lex); err != nil {
		return nil, err
	}
	if path, err = setup.AnalysisModel("parser"); err != nil {
		return nil, err
	}
	a.parser, err = parse.Open(path)
	return &a, err
}

// analyse tags a sentence in place, and parses it.
func (a *analyser) analyse(tokens []text.Token) *text.Parse {
	a.tagger.Tag(&text.Document{Level: text.Tokens, Sentences: []text.Sentence{{Tokens: tokens}}})
	return &a.parser.Parse(tokens, 1)[0]
}
