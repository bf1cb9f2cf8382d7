// Package edmonds chooses the word most typical of its context, by a lexical co-occurrence network.
//
// Two words are linked if their t-score and mutual information both pass a threshold.
// The typicality of a word c among the words w around a slot is Σ sig(c, w), where
//
//	sig(c, w) = (t_1/1 + … + t_d/d) / d³
//
// over the t-scores along the best of the shortest paths from c to w, if its length d is
// within the network's order. So a word gains from one that it never met, through a word that
// both keep company with. Package companyplugin makes scores of it. See Edmonds (1997),
// "Choosing the Word Most Typical in Context Using a Lexical Co-occurrence Network".
package edmonds

import (
	"github.com/motjuste/motjuste/core/model/company"
	"github.com/motjuste/motjuste/core/model/company/companyplugin"
	"github.com/motjuste/motjuste/core/sdk"
)

const significanceWeight = 0.12 // nats; chosen on other sets than Edmonds's, in text outside the corpus

// Plugin returns the plugin.
func Plugin() sdk.Plugin {
	return companyplugin.New(sdk.Description{
		Name:     "edmonds",
		Version:  "1.0.0",
		Summary:  "The synonym most typical of its context, by a network of words that occur together",
		Citation: "Edmonds 1997, Choosing the Word Most Typical in Context Using a Lexical Co-occurrence Network",
		Params: []sdk.Param{
			{Name: "order", Type: sdk.Int, Default: 2, Range: &sdk.Range{Min: 1, Max: company.MaxOrder}, Summary: "most links between a word and one of its context"},
			{Name: "context", Type: sdk.Int, Default: 4, Range: &sdk.Range{Min: 1, Max: 100}, Summary: "tokens read on either side of the slot"},
		},
	}, method)
}

func method(params sdk.Params) companyplugin.Method {
	order := params.Int("order")
	return companyplugin.Method{
		Feature: "summed significance", Reach: params.Int("context"), Weight: significanceWeight,
		Read: func(m *company.Model, around []company.Word, use func(companyplugin.Typicality)) {
			paths := m.Paths(around, order)
			defer paths.Release()
			use(paths.Significance)
		},
	}
}
