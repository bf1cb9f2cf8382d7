// Package specificity chooses how general a word to use.
//
// It names a thing by its most specific term, unless that was just used, a
// connotation is wanted, or the basic level serves better, and never by a word
// that would fit something else in the text. A word's log odds are
//
//	what it tells + how plain it is + the rules that apply + style
//
// See Stede (2000), "The Hyperonym Problem Revisited", and Reiter (1991), "A New
// Model of Lexical Choice for Nouns".
package specificity

import (
	"context"

	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/taxonomy"
	"github.com/motjuste/motjuste/ontology"
)

// Plugin returns the plugin.
func Plugin() sdk.Plugin {
	return sdk.ChoicePlugin(sdk.Description{
		Name:      "specificity",
		Version:   "1.0.0",
		Summary:   "The most specific term, unless a more general one serves better",
		Citation:  "Stede 2000, The Hyperonym Problem Revisited",
		Knowledge: "WordNet's hierarchy",
		Inputs:    []sdk.Input{sdk.InputText, sdk.InputWord},
		Needs:     sdk.NeedsTags,
		Params: []sdk.Param{
			{Name: "memory", Type: sdk.Int, Default: 3, Range: &sdk.Range{Min: 0, Max: maxMemory}, Summary: "for how many sentences a word counts as just used"},
			{
				Name: "setting", Type: sdk.String, Default: auto, Choices: []string{auto, urgent, everyday, precise},
				Summary: "whether the basic level serves better; auto reads it from each sentence",
			},
		},
	}, func(_ context.Context, setup *sdk.Setup) (sdk.Chooser, error) {
		reader, err := slot.Open(setup)
		if err != nil {
			return nil, err
		}
		lex := reader.Lexicon
		return &chooser{reader, lex, lex.Ontology(), taxonomy.New(lex), setup.Params.Int("memory"), setup.Params.String("setting")}, nil
	})
}

const maxMemory = 20

type chooser struct {
	reader   *slot.Reader
	lex      *lexicon.Lexicon
	onto     *ontology.Ontology
	taxonomy *taxonomy.Taxonomy
	memory   int
	setting  string
}

func (c *chooser) best(ref *referent, words []sdk.Word) []sdk.Word {
	s := *ref.Slot
	s.Lemma = "" // or Best would drop it, and to keep it is an answer
	if lemma := c.lex.Lemma(ref.sense); lemma != lexicon.Fold(lemma) && (len(opener(s.Tokens[:s.From])) > 0 || s.Alone()) {
		s.Written = lexicon.Fold(s.Written) // the capital of "Labrador" is not the slot's
	}
	return c.reader.Best(&s, words)
}

// Choose implements sdk.Chooser.
func (c *chooser) Choose(ctx context.Context, items []sdk.ChoiceItem, opts sdk.Options) ([]sdk.ChoiceResult, error) {
	return sdk.Each(ctx, items, func(item sdk.ChoiceItem) sdk.ChoiceResult {
		slots, err := c.reader.Slots(item, opts)
		if err != nil {
			return sdk.ChoiceResult{Error: err.Error()}
		}
		text := discourse{chooser: c, read: map[int][]mention{}}
		result := sdk.ChoiceResult{Slots: make([][]sdk.Word, len(slots))}
		for i, s := range slots {
			if ref, ok := c.refer(s, text.around(s)); ok {
				result.Slots[i] = c.best(ref, c.rank(ref))
			}
		}
		return result
	})
}
