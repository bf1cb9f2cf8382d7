package nitrogen_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste" //nolint:depguard // only the root package has the starter models
	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

func TestText(t *testing.T) {
	wordnettest.Path(t)
	bench, err := motjuste.Open(core.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer bench.Close()
	for _, c := range []struct {
		source  string
		request core.Request
		want    string // among the candidates
		never   string // in none of them
	}{
		{source: "The committee approved the plans.", want: "The plans were approved by the committee."},
		{source: "The plans were approved by the committee.", want: "The committee approved the plans."},
		{source: "She gave the clerk the keys.", want: "She gave the keys to the clerk."},
		{source: "The firm's future is uncertain.", want: "The future of the firm is uncertain."},
		{source: "Police said that the road was shut.", want: "The road was shut, police said."},
		{source: "The road was shut, police said.", want: "Police said that the road was shut."},
		{source: "Prime Minister Brown said the talks had failed.", want: "The talks had failed, Prime Minister Brown said."},
		{source: "We read the letter that was sent to her.", want: "We read the letter sent to her."},
		{source: "She opened the door slowly.", want: "She slowly opened the door."},
		{source: "It rained, but we went.", want: "Although it rained, we went."},
		{source: "I bought a car.", want: "I purchased a car."},
		{source: "If it rains, we’ll stay  at home.\nThe council met on Monday.", want: "We’ll stay  at home if it rains.\nOn Monday, the council met."},
		{source: "Install the package before you run the tests.", want: "Before you run the tests, install the package."},

		{source: "Armed commandos had stormed the palace after midnight, local time and seized control of the radio.", never: " by "},
		{source: "Every student read a book.", never: " by "},
		{source: "The farmer sold his horse.", never: " by "},
		{source: "He didn't leave because he was tired.", never: "Because"},
		{source: "Scientists have discovered a new species of frog.", never: "have been"},
		{source: "The female lion killed a young sheep.", never: "were"},
		{source: "The police drained the suspects of information.", never: " by "},
		{source: "I drank some water, and dozed and thought of food.", never: "and I"},
		{source: `She said, "I bought a car."`, never: "purchased"},

		{source: "I bought a car yesterday.", request: core.Request{Keep: []string{"bought"}}, want: "Yesterday, I bought a car.", never: "purchased"},
		{source: "I bought a car yesterday.", request: core.Request{MaxEdits: 1}, want: "I purchased a car yesterday.", never: "Yesterday"},
		{source: "The committee approved the plans.", request: core.Request{Style: "formality=-2"}, never: " by "},
		{source: "I bought a gray car yesterday.", request: core.Request{Style: "dialect=gb"}, want: "I bought a grey car yesterday.", never: "Yesterday"},
		{source: "I saw a gray car yesterday.", request: core.Request{Style: "dialect=gb,formality=1"}, want: "Yesterday, I saw a grey car.", never: "gray"},
	} {
		c.request.With, c.request.Explain = []string{"nitrogen"}, true
		out, err := bench.Paraphrase(t.Context(), []string{c.source}, c.request)
		if err != nil || out[0].Results[0].Error != "" {
			t.Fatal(err, out)
		}
		var got []string
		for _, candidate := range out[0].Results[0].Candidates {
			got = append(got, candidate.Text)
			if e := candidate.Explanation; e.Feature == "score" && math.Abs(sum(e)-candidate.Score) > 1e-6 {
				t.Errorf("the parts of %q do not sum to its score", candidate.Text)
			}
		}
		if c.want != "" && !slices.Contains(got, c.want) || c.never != "" && strings.Contains(strings.Join(got, "\n"), c.never) {
			t.Errorf("%q gave %q; want %q, and never %q", c.source, got, c.want, c.never)
		}
	}
}
