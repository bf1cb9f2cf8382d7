// Package nuance chooses among near-synonyms by the preferences that each meets.
//
// It follows Edmonds and Hirst (2002), "Near-Synonymy and Lexical Choice". The
// words of the clusters that may be meant are scored, in log odds, by
//
//	meaning + Σ weight(p) × satisfaction(p) − keep × Σ size(difference)
//
// over the preferences p, which may conflict, and over the differences from the
// word in the slot, or from a plain word, that no preference asks for.
package nuance

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/lang/usage"
	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/cluster"
	"github.com/motjuste/motjuste/lexicon/style"
)

// Plugin returns the plugin.
func Plugin() sdk.Plugin {
	return sdk.ChoicePlugin(sdk.Description{
		Name:     "nuance",
		Version:  "1.0.0",
		Summary:  "The near-synonym that best meets preferences for denotation, attitude and style",
		Citation: "Edmonds and Hirst 2002, Near-Synonymy and Lexical Choice",
		Inputs:   []sdk.Input{sdk.InputText, sdk.InputWord},
		Needs:    sdk.NeedsTags,
		Params: []sdk.Param{{
			Name: "keep", Type: sdk.Float, Default: 1.0, Range: &sdk.Range{Min: 0, Max: 10},
			Summary: "the weight of keeping the nuances of the word in the slot",
		}},
	}, func(_ context.Context, setup *sdk.Setup) (sdk.Chooser, error) {
		reader, err := slot.Open(setup)
		if err != nil {
			return nil, err
		}
		return &chooser{reader, cluster.NewJudge(reader.Lexicon, reader.Style), setup.Params.Float("keep")}, nil
	})
}

type chooser struct {
	*slot.Reader
	judge *cluster.Judge
	keep  float64
}

// Weights in natural log odds.
const (
	prior            = 1.5
	meantWeight      = 1.2
	understoodWeight = 0.25
	commonWeight     = 0.2
	unknownWeight    = -8
	fitWeight        = 3
	ruledOutWeight   = -40  // beyond what wishes can make up
	keptUnderWishes  = 0.25 // of keep: whoever asks for a change accepts a little more of it
	heaviestWish     = 2    // heavier ones are scaled down together, or every score would be 0 or 1
	leastChance      = 1e-3
)

const longestNotion = 100

func (c *chooser) Choose(ctx context.Context, items []sdk.ChoiceItem, opts sdk.Options) ([]sdk.ChoiceResult, error) {
	for _, wish := range opts.Style {
		if len(wish.Text) > longestNotion {
			return nil, fmt.Errorf("the notion after %s= is longer than %d bytes; give a word or a short phrase", wish.Name, longestNotion)
		}
	}
	opts.Style = inProportion(opts.Style)
	return c.Each(ctx, items, opts, c.choose)
}

func inProportion(wishes style.Wishes) style.Wishes {
	wishes = slices.DeleteFunc(slices.Clone(wishes), func(w style.Wish) bool { return w.Weight == 0 })
	heaviest := float64(heaviestWish)
	for _, wish := range wishes {
		heaviest = max(heaviest, wish.Weight)
	}
	for i := range wishes {
		wishes[i].Weight *= heaviestWish / heaviest
	}
	return wishes
}

func (c *chooser) choose(s *slot.Slot) []sdk.Word {
	place := usage.Read(c.Lexicon, s)
	candidates := c.candidates(s, place)
	options, sums, notes := make([]slot.Option, len(candidates)), s.Sums(len(candidates)), make([]string, len(candidates))
	originals := map[lexicon.Sense]*cluster.Portrait{}
	for i, word := range candidates {
		options[i] = word.Option
		if !word.Known {
			sums[i].Add("not in the lexicon", 1, unknownWeight)
			notes[i] = "not in the lexicon"
			continue
		}
		c.weighMeaning(s, word, &sums[i])
		portrait := c.judge.Portray(word.Sense, word.core)
		var original *cluster.Portrait
		if s.Lemma != "" && word.Meant > 0 {
			if originals[word.from] == nil {
				originals[word.from] = c.judge.Portray(word.from, word.core)
			}
			original = originals[word.from]
		}
		remarks := []string{
			weighFit(word.fit, &sums[i]),
			c.weighWishes(s.Request.Style, portrait, &sums[i]),
			c.weighChanges(s, portrait, original, &sums[i]),
		}
		notes[i] = strings.Join(slices.DeleteFunc(remarks, func(r string) bool { return r == "" }), "; ")
	}
	// Attitude is weighed above, and better than by the bare slant.
	wishes := s.Request.Style
	s.Request.Style = slices.DeleteFunc(slices.Clone(wishes), func(w style.Wish) bool { return w.Name == style.Attitude })
	defer func() { s.Request.Style = wishes }()
	words := c.Words(s, options, sums)
	for i := range words {
		words[i].Note = notes[i]
	}
	return words
}

func (c *chooser) weighMeaning(s *slot.Slot, word candidate, sum *evidence.Sum) {
	if len(s.Readings) > 0 {
		sum.Add("prior", 1, prior)
		sum.Add("log chance that it is in the cluster meant", math.Log(min(max(word.Meant, leastChance), 1)), meantWeight)
		if sum.Explain && word.Meant > 0 {
			sum.Detail(sdk.Explanation{Feature: "chance of “" + c.Lexicon.Ontology().Gloss(word.core) + "”", Value: word.most})
		}
	}
	sum.Add("log chance that it is read in that sense", math.Log(c.Understood(s, word.Sense)), understoodWeight)
	sum.Add("log count in WordNet's texts", math.Log1p(float64(c.Lexicon.Count(word.Sense))), commonWeight)
}

func weighFit(fit usage.Fit, sum *evidence.Sum) (remark string) {
	var faults []string
	for _, verdict := range [...]struct {
		of    string
		value float64
	}{{cluster.Selection, fit.Selection}, {cluster.Collocation, fit.Collocation}, {cluster.Subcategorisation, min(fit.Frame, 0)}} {
		switch {
		case verdict.value == usage.RuledOut:
			sum.Add("ruled out by "+verdict.of, 1, ruledOutWeight)
			faults = append(faults, verdict.of)
		case verdict.value < 0, verdict.value > 0 && verdict.of == cluster.Collocation:
			sum.Add("fit by "+verdict.of, verdict.value, fitWeight)
		}
	}
	if len(faults) == 0 {
		return ""
	}
	return "ruled out here by " + strings.Join(faults, " and ")
}

// weighChanges charges a word for each difference, not wished for, from the one that it would replace, if any.
func (c *chooser) weighChanges(s *slot.Slot, portrait, original *cluster.Portrait, sum *evidence.Sum) (remark string) {
	name := s.Lemma
	if original == nil {
		original, name = c.judge.Plain(portrait.Core), "a plain word"
	}
	changes := slices.DeleteFunc(c.judge.Compare(portrait, original), func(d cluster.Difference) bool { return wished(s.Request.Style, d) })
	total, weight := 0.0, c.keep
	for _, change := range changes {
		total += change.Size
	}
	if slices.ContainsFunc(s.Request.Style, asksForChange) {
		weight *= keptUnderWishes
	}
	sum.Add("differences from "+name, total, -weight)
	const remarked = 2
	var claims []string
	for i, change := range changes {
		if change.OfSecond {
			change.Claim = "only " + name + " " + change.Claim
		}
		if sum.Explain {
			sum.Detail(sdk.Explanation{Feature: change.Claim, Value: change.Size})
		}
		if i < remarked && len(s.Request.Style) == 0 {
			claims = append(claims, change.Brief())
		}
	}
	return strings.Join(claims, "; ")
}
