package motjuste_test

import (
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core"
)

func TestEveryStrategyLeavesTypographyAndOtherScriptsAlone(t *testing.T) {
	bench := open(t, "")
	answered := map[string]bool{}
	for _, c := range []struct {
		source string
		kept   []string
	}{
		{"Zoë bought a large car in São Paulo.", []string{"Zoë", "São Paulo"}},
		{"Zoe\u0308 gave the book to Rene\u0301.", []string{"Zoe\u0308", "Rene\u0301"}},
		{"The children bought a lot of copies of “Blue Moon”.", []string{"“Blue Moon”"}},
		{"She bought a big house at five o’clock.", []string{"o’clock"}},
		{"The teacher gave the students a difficult test 👩\u200d🔬🇫🇷.", []string{"👩\u200d🔬🇫🇷"}},
		{"The committee postponed the meeting in 東京.", []string{"東京"}},
		{"Иван sold the old car to Νίκος.", []string{"Иван", "Νίκος"}},
		{"The company built a large factory in القاهرة.", []string{"القاهرة"}},
		{"He was afraid of the dog in the café.", []string{"café"}},
		{"They began the work at 20\u00a0℃.", []string{"20\u00a0℃"}},
	} {
		for _, result := range paraphrase(t, bench, c.source, core.Request{With: []string{"all"}, N: 10}) {
			candidates := texts(t, []core.ParaphraseResult{result})
			answered[result.Strategy] = answered[result.Strategy] || len(candidates) > 0
			for _, candidate := range candidates {
				for _, kept := range c.kept {
					if !strings.Contains(candidate, kept) {
						t.Errorf("%s lost %q in %q", result.Strategy, kept, candidate)
					}
				}
			}
		}
	}
	for strategy, some := range answered {
		if !some {
			t.Errorf("%s paraphrased none of the sentences, so it is not tested", strategy)
		}
	}
}
