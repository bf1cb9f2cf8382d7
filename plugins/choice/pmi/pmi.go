// Package pmi chooses the word with the most mutual information with its context.
//
// The typicality of a word c among the words w around a slot is
//
//	Σ PMI(c, w),  where PMI(c, w) = ln P(c, w) / P(c)P(w)
//
// and two words occur together if they are in one window, or in one document. Package
// companyplugin makes scores of it. See Inkpen (2007), "A Statistical Model for Near-Synonym Choice".
package pmi

import (
	"cmp"

	"github.com/motjuste/motjuste/core/model/company"
	"github.com/motjuste/motjuste/core/model/company/companyplugin"
	"github.com/motjuste/motjuste/core/sdk"
)

// Plugin returns the plugin.
func Plugin() sdk.Plugin {
	return companyplugin.New(sdk.Description{
		Name:     "pmi",
		Version:  "1.0.0",
		Summary:  "The synonym with the most mutual information with the words around it",
		Citation: "Inkpen 2007, A Statistical Model for Near-Synonym Choice",
		Params: []sdk.Param{
			{Name: "by", Type: sdk.String, Default: "window", Choices: []string{"window", "document"}, Summary: "what two words must share to occur together"},
			{Name: "context", Type: sdk.Int, Default: 0, Range: &sdk.Range{Max: 100}, Summary: "tokens read on either side of the slot; 0 for 2 by window and 10 by document"},
		},
	}, method)
}

func method(params sdk.Params) companyplugin.Method {
	scope, reach, weight := company.Window, 2, 1.0
	if params.String("by") == "document" {
		scope, reach, weight = company.Document, 10, 0.8 // the words of a topic repeat one another's evidence
	}
	return companyplugin.Method{
		Feature: "summed PMI by " + params.String("by"), Reach: cmp.Or(params.Int("context"), reach), Weight: weight,
		Read: func(m *company.Model, around []company.Word, use func(companyplugin.Typicality)) {
			use(func(word company.Word, why *[]company.Term) float64 { return m.SumPMI(scope, word, around, why) })
		},
	}
}
