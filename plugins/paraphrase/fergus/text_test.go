package fergus_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core"
)

func paraphrases(t *testing.T, bench *core.Workbench, req core.Request, source string) (texts []string) {
	t.Helper()
	req.With = []string{"fergus"}
	for _, c := range must(bench.Paraphrase(t.Context(), []string{source}, req))(t)[0].Results[0].Candidates {
		texts = append(texts, c.Text)
	}
	return texts
}

func TestTextTakesAnotherOrder(t *testing.T) {
	bench := workbench(t, "min_confidence = 1.0")
	for source, want := range map[string]string{
		"If it rains, we will stay at home.":                "We will stay at home if it rains.",
		"Maria sold her bicycle last week.":                 "Last week, Maria sold her bicycle.",
		"Although the road was icy, the bus was on time.":   "The bus was on time, although the road was icy.",
		"The mayor says that the bridge isn’t  safe.":       "The bridge isn’t  safe, the mayor says.",
		"The harvest was poor, the farmers said.":           "The farmers said the harvest was poor.",
		"Liberator, a small yacht, sank yesterday.":         "Yesterday, Liberator, a small yacht, sank.",
		"Suddenly the door opened.":                         "The door suddenly opened.",
		"However, the council rejected the plan.":           "The council, however, rejected the plan.",
		"Foreign Minister Okafor signed the treaty today.":  "Today, Foreign Minister Okafor signed the treaty.",
		"We left after dinner. On Monday, I paid the bill.": "After dinner, we left. I paid the bill on Monday.",
	} {
		if got := paraphrases(t, bench, core.Request{}, source); len(got) == 0 || got[0] != want {
			t.Errorf("%q gives %q, want %q first", source, got, want)
		}
	}
}

func TestTextKeepsAnOrderThatMatters(t *testing.T) {
	bench := workbench(t, "min_confidence = 1.0")
	for _, source := range []string{
		"I did not leave because I was tired.",
		"When Tom arrived, he opened the window.",
		"She wrote the letter on Monday and posted it.",
		"The ship docked two days after leaving the port.",
		"They met the man who was arrested on Friday.",
		"A man has been charged over the robbery three months ago.",
		"He will join the team after all.",
		"Cats and dogs chase mice and rats.",
		"Nobody says the bridge is safe, I hear?",
	} {
		if got := paraphrases(t, bench, core.Request{}, source); len(got) > 0 {
			t.Errorf("%q gives %q", source, got)
		}
	}
}

func TestTextObeysTheRequest(t *testing.T) {
	const source = "We will buy the house if the colour is right."
	bench := workbench(t)
	if got := paraphrases(t, bench, core.Request{}, source); !slices.Contains(got, "If the colour is right, we will purchase the house.") {
		t.Errorf("no new word joins the new order in %q", got)
	}
	kept := paraphrases(t, bench, core.Request{Keep: []string{"house if"}}, source)
	if len(kept) == 0 || slices.ContainsFunc(kept, func(s string) bool { return !strings.Contains(s, "house if") }) {
		t.Errorf("keeping a phrase gives %q", kept)
	}
	if got := paraphrases(t, bench, core.Request{Style: "dialect=us"}, source); !slices.Equal(got, []string{strings.Replace(source, "colour", "color", 1)}) {
		t.Errorf("a dialect alone gives %q", got)
	}
}
