package express

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/guard"
	"github.com/motjuste/motjuste/core/lang/penman"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

// wordFinder is an Expresser with all that words and entities need.
func wordFinder(t *testing.T) *Expresser {
	t.Helper()
	lex := wordnettest.Open(t)
	inflector := inflect.New(lex)
	return &Expresser{lex: lex, inflector: inflector, realiser: realize.New(inflector)}
}

func entityGraph(t rapid.TB, node string) *penman.Graph {
	t.Helper()
	g, err := penman.Parse("(x / " + node + ")")
	if err != nil {
		t.Fatalf("%s: %v", node, err)
	}
	return g
}

func TestEntitiesAreWrittenByConvention(t *testing.T) {
	e := wordFinder(t)
	for node, want := range map[string]string{
		`person :wiki - :name (n / name :op2 "King" :op1 "Ada")`: "in Ada King",
		`country :name (n / name :op1 "United" :op2 "States")`:   "in the United States|United States",
		`island :name "Crete"`:                                   "on Crete|the Crete",
		`river :name (n / name :op1 "Nile") :determiner the`:     "on Nile",
		`room :name (n / name :op1 101)`:                         "in room 101",
		`poet :name (n / name :op1 "Keats")`:                     "in the poet Keats|Keats",

		`date-entity :year 2020 :month 6 :day 5 :weekday (f / friday) :time "16:30" :timezone "EST"`: "at 4:30 pm EST on Friday, June 5, 2020|16:30 EST on Friday, 5 June 2020",
		`date-entity :day 22`:                                                               "on the 22nd",
		`date-entity :century 3 :era "BC"`:                                                  "in the third century BC",
		`date-entity :year 44 :era "BC" :calendar (j / julian)`:                             "in 44 BC in the Julian calendar",
		`date-entity :decade 1920`:                                                          "in the 1920s",
		`date-entity :quarter 4 :year 2011 :year2 2012`:                                     "in the fourth quarter of 2011-2012",
		`date-entity :season (s / summer) :year 1999`:                                       "in the summer of 1999",
		`date-entity :season (s / summer) :mod (l / last)`:                                  "last summer",
		`date-entity :dayperiod (n / night) :mod (t / today)`:                               "tonight",
		`date-entity :dayperiod (m / morning) :time "08:00:00"`:                             "at eight o'clock in the morning|08:00:00 in the morning",
		`date-entity :dayperiod (m / morning) :month 3 :day 2`:                              "on the morning of March 2|the morning of 2 March",
		`date-entity :dayperiod (n / night) :weekday (m / monday)`:                          "on Monday night",
		`date-interval :op1 (a / date-entity :year 1990) :op2 (b / date-entity :year 1995)`: "from 1990 to 1995",
		`date-interval :op1 x :op2 x`:                                                       "",

		`temporal-quantity :quant 1 :unit (h / hour)`:                                                                                      "in one hour|1 hour|an hour",
		`temporal-quantity :quant (f / few) :unit (d / day)`:                                                                               "in a few days",
		`monetary-quantity :quant (a / about :op1 2500000) :unit (d / dollar)`:                                                             "about 2.5 million dollars|about 2,500,000 dollars|about $2.5 million",
		`temperature-quantity :quant -5 :scale (c / celsius)`:                                                                              "-5 degrees Celsius",
		`seismic-quantity :quant 7.9 :scale (r / richter)`:                                                                                 "7.9 on the Richter scale",
		`distance-quantity :quant (b / between :op1 3 :op2 5) :unit (f / foot)`:                                                            "between 3 and 5 feet",
		`speed-quantity :quant 120 :unit (m / mile-per-hour)`:                                                                              "120 miles per hour",
		`area-quantity :quant 1000 :unit (m / mile :mod (s / square))`:                                                                     "a thousand square miles|one thousand square miles|1,000 square miles",
		`multiple :op1 (t / temporal-quantity :quant 1000 :unit (y / year))`:                                                               "thousands of years",
		`several :op1 (t / temporal-quantity :quant 1 :unit (y / year))`:                                                                   "several years",
		`percentage-entity :value (m / more-than :op1 12.5)`:                                                                               "more than 12.5 percent|more than 12.5%",
		`rate-entity-91 :ARG1 2 :ARG2 (t / temporal-quantity :quant 1 :unit (h / hour))`:                                                   "twice an hour|twice per hour",
		`rate-entity-91 :ARG1 (d / distance-quantity :quant 250 :unit (m / mile)) :ARG2 (t / temporal-quantity :quant 3 :unit (h / hour))`: "250 miles every three hours",
		`date-entity :dayperiod (m / morning :mod (e / early))`:                                                                            "in the early morning",
		`date-entity :weekday (f / friday :mod (n / next))`:                                                                                "on next Friday",
		`distance-quantity :quant (a / amr-unknown) :unit (m / mile)`:                                                                      "miles",
		`ordinal-entity :value -2`:                                                                                                         "second to last|the second to last",
		`url-entity :value "https://example.com/a?b"`:                                                                                      "https://example.com/a?b",
		`dog :quant 3`: "",
	} {
		said, _ := e.entity(entityGraph(t, node), 0)
		var forms []string
		for _, form := range said.Forms {
			forms = append(forms, form.Text)
		}
		if got := joined(" ", said.Preposition, strings.Join(forms, "|")); got != want {
			t.Errorf("%s: got %q", node, got)
		}
	}
}

func TestEveryFormOfADateOrAmountPassesTheGuards(t *testing.T) {
	e := wordFinder(t)
	guards := guard.New(e.lex, nil)
	rapid.Check(t, func(t *rapid.T) {
		upTo := func(n int) int { return rapid.IntRange(1, n).Draw(t, "n") }
		amount := fmt.Sprint(upTo(3000)) + rapid.SampledFrom([]string{"", "000", "00000", "000000000", ".25"}).Draw(t, "end")
		for _, node := range []string{
			fmt.Sprintf(`date-entity :year %d :month %d :day %d :time "%d:%02d"`, upTo(2100), upTo(13), upTo(31), upTo(24)-1, upTo(60)-1),
			fmt.Sprintf("date-entity :century %d :quarter %d", upTo(30), upTo(4)),
			fmt.Sprintf("ordinal-entity :value %d", upTo(1100)),
			"monetary-quantity :unit (d / dollar) :quant " + amount,
			"temperature-quantity :scale (c / celsius) :quant -" + amount,
			"percentage-entity :value " + amount,
		} {
			g := entityGraph(t, node)
			said, ok := e.entity(g, 0)
			if !ok {
				t.Fatalf("%s is not said", node)
			}
			for _, form := range said.Forms {
				if verdict := guards.ForGraph(g, nil).CheckAll([]guard.Candidate{{Text: form.Text}})[0]; verdict.Guard != "" {
					t.Fatalf("%s as %q %s", node, form.Text, verdict.Reason)
				}
			}
		}
	})
}

func TestEntitiesHaveAFormBeforeANoun(t *testing.T) {
	e := wordFinder(t)
	for name, want := range map[string]string{
		"Germany": "German", "France": "French", "China": "Chinese", "Italy": "Italian", "Canada": "Canadian", "Iraq": "Iraqi", "Japan": "Japanese",
		"United States": "American", "Britain": "British", "Sweden": "Swedish", "North Korea": "North Korean", "Thailand": "Thai", "Xanadu": "",
	} {
		if said, _ := e.entity(entityGraph(t, fmt.Sprintf("country :name %q", name)), 0); said.Attribute != want {
			t.Errorf("%s: got %q", name, said.Attribute)
		}
	}
	if said, _ := e.entity(entityGraph(t, "temporal-quantity :quant 100 :unit (y / year)"), 0); said.Attribute != "hundred-year" {
		t.Errorf("got %q", said.Attribute)
	}
}
