package motjuste_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/sdk"
)

const houseStyle = `term = [
	{ text = "big", rule = "keep" },
	{ text = "smart meter", rule = "keep" },
	{ text = "client", rule = "prefer", synonyms = "customer" },
	{ text = "motorcar", rule = "prefer" },
	{ text = "purchase", rule = "never" },
	{ text = "auto", rule = "never" },
	{ text = "vehicle", rule = "never" },
	{ text = "meter", rule = "never", synonyms = "gauge" },
	{ text = "utilize", rule = "never", synonyms = "use" },
	{ text = "leave", rule = "never", synonyms = "depart" },
	{ text = "leverage", rule = "never", synonyms = "use%2:34:01::" },
	{ text = "log on", rule = "never", synonyms = "sign in" },
	{ text = "error", rule = "never", synonyms = "fault" },
	{ text = "US", rule = "never", synonyms = "United States" },
]`

func openWithTerms(t *testing.T) *core.Workbench {
	t.Helper()
	path := filepath.Join(t.TempDir(), "terms.toml")
	if err := os.WriteFile(path, []byte(houseStyle), 0o600); err != nil {
		t.Fatal(err)
	}
	return open(t, fmt.Sprintf("[lexicon]\noverlays = [%q]\n[paraphrase.careless]\ncommand = [SELF, 'careless']\n[choice.terse]\ncommand = [SELF, 'terse']", path))
}

func TestEveryStrategyObeysTheGlossary(t *testing.T) {
	bench, all := openWithTerms(t), core.Request{With: []string{core.All}}
	banned := regexp.MustCompile(`(?i)\b(purchas|autos?\b|vehicle)`)
	for _, result := range paraphrase(t, bench, "The customers bought bigger cars and utilized them.", all) {
		if result.Error != "" || len(result.Candidates) == 0 || !regexp.MustCompile(`clients.* used`).MatchString(result.Candidates[0].Text) {
			t.Errorf("%s: %+v", result.Strategy, result)
		}
		for _, c := range result.Candidates {
			if banned.MatchString(c.Text) || !strings.Contains(c.Text, "bigger") {
				t.Errorf("%s: %s", result.Strategy, c.Text)
			}
		}
		if result.Strategy == "careless" && !slices.ContainsFunc(result.Rejected, func(r core.Rejection) bool { return r.Guard == "glossary" }) {
			t.Errorf("careless has the rejections %+v", result.Rejected)
		}
	}
	for _, result := range paraphrase(t, bench, "The clients wanted a motorcar.", all) {
		for _, c := range result.Candidates {
			if !strings.Contains(c.Text, "clients") || !strings.Contains(c.Text, "motorcar") {
				t.Errorf("%s: %s", result.Strategy, c.Text)
			}
		}
	}

	choices, err := bench.Choose(t.Context(), []string{"She sold two [cars].", "[Customers] came.", "a [bigger] house"}, all)
	if err != nil {
		t.Fatal(err)
	}
	for i, result := range choices[0].Results {
		words := result.Candidates
		if slices.ContainsFunc(words, func(w sdk.Word) bool { return banned.MatchString(w.Text) }) ||
			slices.IndexFunc(words, func(w sdk.Word) bool { return w.Lemma == "motorcar" }) > 0 {
			t.Errorf("%s: %+v", result.Strategy, words)
		}
		if words := choices[1].Results[i].Candidates; len(words) == 0 || words[0].Text != "Clients" {
			t.Errorf("%s: %+v", result.Strategy, words)
		}
		if words := choices[2].Results[i].Candidates; len(words) != 1 || words[0].Text != "bigger" {
			t.Errorf("%s: %+v", result.Strategy, words)
		}
	}

	generated, err := bench.Generate(t.Context(), []string{"(b / buy-01 :ARG0 (c / customer) :ARG1 (h / car :mod (g / big)))"}, all)
	if err != nil {
		t.Fatal(err)
	}
	for _, result := range generated[0].Results {
		if len(result.Candidates) == 0 || !strings.Contains(result.Candidates[0].Text, "client") || slices.ContainsFunc(result.Candidates, func(c sdk.Candidate) bool {
			return banned.MatchString(c.Text) || strings.Contains(c.Text, "customer") || !strings.Contains(c.Text, "big")
		}) {
			t.Errorf("%s: %+v", result.Strategy, result)
		}
	}

	if got := paraphrase(t, bench, "The customer bought a car.", core.Request{With: []string{"syntactic"}})[0].Candidates; got[0].Text != "A car was bought by the client." {
		t.Errorf("a word that moves is not replaced: %+v", got)
	}

	t.Run("replacements", func(t *testing.T) {
		for _, c := range []struct {
			source, want string
			req          core.Request
		}{
			{source: "She purchased a house.", want: "She bought a house."},
			{source: "An error came as he logged on.", want: "A fault came as he signed in."},
			{source: "The leaves fell on the left as she left.", want: "The leaves fell on the left as she departed."},
			{source: "The smart meters beat the old meters.", want: "The smart meters beat the old gauges."},
			{source: "The US told us.", want: "The United States told us."},
			{source: "They leveraged it to get some leverage.", want: "They used it to get some "},
			{source: "Our customers like the customer-facing desk.", want: "Our clients like the customer-facing desk."},
			{"Customers utilize it.", "Clients utilize it.", core.Request{MaxEdits: 1}},
			{"Customers utilize it.", "Customers use it.", core.Request{Keep: []string{"customer"}}},
		} {
			c.req.With = []string{"careless"}
			got := paraphrase(t, bench, c.source, c.req)[0].Candidates
			if len(got) == 0 || !strings.HasPrefix(got[0].Text, c.want) || strings.HasSuffix(got[0].Text, "some use.") {
				t.Errorf("%s: %+v", c.source, got)
			}
		}
	})
}
