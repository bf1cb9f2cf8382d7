// Package fergus chooses the member of a supersynset that is likeliest under its mother in the parse.
//
// A word's score is p(daughter | mother, supersynset), as package supersynset estimates it, and
// for the root its share of the members' frequency. Words that are given, or that name a concept,
// take the place of the supersynset. See Bangalore and Rambow (2000), "Corpus-Based Lexical
// Choice in Natural Language Generation".
package fergus

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/core/model/assoc/count"
	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/model/supersynset"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/ontology"
)

// Plugin returns the plugin.
func Plugin() sdk.Plugin {
	return sdk.ChoicePlugin(sdk.Description{
		Name:     "fergus",
		Version:  "1.0.0",
		Summary:  "The synonym, in any sense, that is likeliest under the word above it in the parse",
		Citation: "Bangalore and Rambow 2000, Corpus-Based Lexical Choice in Natural Language Generation",
		Inputs:   []sdk.Input{sdk.InputText, sdk.InputWord},
		Needs:    sdk.NeedsParse,
		Params: []sdk.Param{
			{Name: "model", Type: sdk.Model, Default: "starter:assoc", Summary: "the counts of triples"},
			{Name: "roles", Type: sdk.Bool, Default: false, Summary: "count only arcs of the same relation, such as object"},
			{Name: "senses", Type: sdk.Bool, Default: false, Summary: "also weigh how likely each word is to keep the sense"},
		},
	}, open).WithTraining(count.Params(count.Defaults()), count.TrainPlugin)
}

type chooser struct {
	reader        *slot.Reader
	model         *supersynset.Model
	analyser      *analyser
	roles, senses bool
}

func open(_ context.Context, setup *sdk.Setup) (sdk.Chooser, error) {
	reader, err := slot.Open(setup)
	if err != nil {
		return nil, err
	}
	triples, err := assoc.Open(setup.Params.String("model"))
	if err != nil {
		return nil, err
	}
	analyser, err := openAnalyser(setup, reader.Lexicon)
	return &chooser{reader, supersynset.New(triples, reader.Lexicon), analyser, setup.Params.Bool("roles"), setup.Params.Bool("senses")}, err
}

func (c *chooser) Choose(ctx context.Context, items []sdk.ChoiceItem, opts sdk.Options) ([]sdk.ChoiceResult, error) {
	return c.reader.Each(ctx, items, opts, c.choose)
}

func (c *chooser) choose(s *slot.Slot) []sdk.Word {
	options := c.options(s)
	if len(options) == 0 {
		return nil
	}
	members := make([]string, len(options), len(options)+1)
	for i, option := range options {
		members[i] = option.Lemma
	}
	if s.Lemma != "" && !slices.ContainsFunc(members, func(member string) bool { return strings.EqualFold(member, s.Lemma) }) {
		members = append(members, s.Lemma)
	}
	pos := c.partOfSpeech(s, members)
	mother := c.mother(s, pos, options, members)
	chances := c.model.Chances(mother, pos, members)
	if s.Lemma == "" && !s.HasConcept && !slices.ContainsFunc(chances, func(c supersynset.Chance) bool { return c.Frequency > 0 }) {
		return nil // equal shares would pass for a judgement
	}
	sums := s.Sums(len(options))
	for i, option := range options {
		if c.senses || s.HasConcept {
			c.reader.WeighSenses(s, option, &sums[i])
		}
		c.weigh(s, mother, chances[i], &sums[i])
	}
	words := c.reader.Words(s, options, sums)
	for i := range words {
		if chances[i].Frequency == 0 {
			words[i].Note = strings.TrimPrefix(words[i].Note+"; too rare in the corpus to judge its context", "; ")
		}
	}
	return words
}

// options are the given words, a concept's own, or the rest of the supersynset.
func (c *chooser) options(s *slot.Slot) []slot.Option {
	if len(s.Among) > 0 || s.Lemma == "" || s.XPOS == "" {
		return c.reader.Options(s)
	}
	var options []slot.Option
	for _, member := range c.model.Members(s.Lemma, s.POS)[1:] {
		if option := c.reader.Option(s, member); c.reader.Offerable(s, option.Sense) {
			options = append(options, option)
		}
	}
	return options
}

// partOfSpeech is the slot's or, where it has none, the one in which the members are commonest.
func (c *chooser) partOfSpeech(s *slot.Slot, members []string) (best ontology.POS) {
	if s.XPOS != "" {
		return s.POS
	}
	most := -1.0
	for _, pos := range ontology.PartsOfSpeech {
		total := 0.0
		for _, chance := range c.model.Chances(supersynset.Mother{}, pos, members) {
			total += math.Log1p(chance.Frequency)
		}
		if total > most {
			best, most = pos, total
		}
	}
	return best
}

// With senses, the probability is one opinion among several.
const (
	tempering   = 0.3
	replacement = 2.0
)

func (c *chooser) weigh(s *slot.Slot, mother supersynset.Mother, chance supersynset.Chance, sum *evidence.Sum) {
	switch {
	case s.Lemma == "":
		sum.Add("log probability among the words", math.Log(chance.Probability), 1)
	case c.senses:
		sum.Add("prior", 1, replacement)
		sum.Add("log probability in the supersynset", math.Log(chance.Probability), tempering)
	default:
		sum.Add("log odds in the supersynset", evidence.LogOdds(chance.Probability), 1)
	}
	if !sum.Explain {
		return
	}
	frequency := sdk.Explanation{Feature: "share by frequency, as it has no mother", Value: chance.Share, Children: []sdk.Explanation{
		{Feature: "times seen", Value: chance.Frequency},
	}}
	if mother.Lemma == "" {
		sum.Detail(frequency)
		return
	}
	frequency.Feature, frequency.Weight = "share by frequency", supersynset.Strength
	sum.Detail(sdk.Explanation{Feature: strings.TrimSpace(fmt.Sprintf("times seen under “%s” %s", mother.Lemma, mother.Relation)), Value: chance.Arcs, Weight: 1}, frequency)
}
