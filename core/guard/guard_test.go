package guard_test

import (
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/guard"
	"github.com/motjuste/motjuste/core/lang/parse"
	"github.com/motjuste/motjuste/core/lang/tag"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/starter"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

type judge func(source, candidate string, maxEdits int, keep ...string) guard.Verdict

func load(t testing.TB) (*guard.Guards, *tag.Tagger) {
	t.Helper()
	lex := wordnettest.Open(t)
	path, err := starter.Path(t.Context(), testenv.Cache(t), "tagger", nil)
	if err != nil {
		t.Fatal(err)
	}
	tagger, err := tag.Open(path, lex)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = tagger.Close() })
	if path, err = starter.Path(t.Context(), testenv.Cache(t), "parser", nil); err != nil {
		t.Fatal(err)
	}
	parser, err := parse.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = parser.Close() })
	return guard.New(lex, tagger).WithParser(parser), tagger
}

func open(t testing.TB) judge {
	t.Helper()
	guards, tagger := load(t)
	return func(source, candidate string, maxEdits int, keep ...string) guard.Verdict {
		doc := text.Split(source)
		tagger.Tag(&doc)
		verdict, _ := guards.For(doc, text.NewPhrases(keep), maxEdits).Check(candidate, text.Diff(source, candidate))
		return verdict
	}
}

func TestChangesOfMeaningAreRejectedWithTheirReason(t *testing.T) {
	check := open(t)
	for _, c := range []struct{ source, candidate, guard, reason string }{
		{"The gate is open.", "...", "empty", "drops every word"},
		{"We flew to Lisbon.", "We flew to Porto.", "name", "changes the name “Lisbon” to “Porto”"},
		{"Islam or Muslims", "Islam oregon Muslim", "name", "“Muslims”"},
		{"It runs on PostgreSQL.", "It runs on postgresql.", "name", "“PostgreSQL”"},
		{"She reads French novels.", "She reads Gallic novels.", "name", "“French”"},
		{"He left early.", "Napoleon left early.", "name", "adds the name “Napoleon”"},
		{"They left the Kashmir region.", "They left the Kashmir area.", "name", "“region”"},
		{"I read her book SMALL BIG IDEAS TODAY twice.", "I read her book SMALL LARGE IDEAS TODAY twice.", "name", "“BIG”"},
		{"Bring 12 eggs.", "Bring 21 eggs.", "number", "changes the number “12” to “21”"},
		{"Bring two eggs.", "Bring some eggs.", "number", "“two”"},
		{"It fell to -5 overnight.", "It fell to 5 overnight.", "number", "“-5”"},
		{"It rose from 5 to 9.", "It rose from 9 to 5.", "number", "“5” to “9”"},
		{"Use version 4.12.7 now.", "Use version 4. 12. 7 now.", "number", "“4.12.7”"},
		{"She came second.", "She came third.", "number", "“second”"},
		{"We vote on Friday.", "We vote on Monday.", "date", "changes the date “Friday” to “Monday”"},
		{"It opens tomorrow.", "It opens soon.", "date", "“tomorrow”"},
		{"We met last week.", "We met next week.", "date", "“last week”"},
		{"Come at 9 am please.", "Come at 9 pm please.", "date", "“am”"},
		{"It weighs 90\u00a0kg.", "It weighs 90\u00a0lb.", "unit", "changes the unit “kg” to “lb”"},
		{"We walked five miles.", "We walked five kilometres.", "unit", "“miles”"},
		{"It took 3 years.", "It took 3 ages.", "unit", "“years”"},
		{"It costs $5.", "It costs €5.", "unit", "“$”"},
		{"The link carries 8 Mb now.", "The link carries 8 MB now.", "unit", "“Mb”"},
		{"Wait an hour.", "Wait a minute.", "unit", "“hour” to “minute”"},
		{"Add 2 teaspoons of salt.", "Add 2 tablespoons of salt.", "unit", "“teaspoons”"},
		{"It has 50 square metres.", "It has 50 cubic metres.", "unit", "“square metres”"},
		{"It went at 80 km/h then.", "It went at 80 km/s then.", "unit", "h”"},
		{"Henry VIII died.", "Henry VII died.", "number", "“VIII”"},
		{"Stop if x < 5 holds.", "Stop if x > 5 holds.", "number", "“<”"},
		{"It was minus 5 there.", "It was 5 there.", "number", "“minus 5”"},
		{"Sales doubled.", "Sales tripled.", "number", "“doubled”"},
		{"We met last Friday.", "We met next Friday.", "date", "“last Friday”"},
		{"It is due on 5 jan now.", "It is due on 5 feb now.", "date", "“jan”"},
		{"Take it daily.", "Take it weekly.", "date", "“daily”"},
		{"Prices rose.", "Prices dropped.", "antonym", "“dropped”"},
		{"Please log in now.", "Please log out now.", "antonym", "“out”"},
		{"See https://example.org/big-car now.", "See https://example.org/large-car now.", "url", "big-car"},
		{"Run `make check` first.", "Run `make test` first.", "code", "`make check`"},
		{"She is not here.", "She is here.", "negation", "drops the negation “not”"},
		{"They can swim.", "They can’t swim.", "negation", "adds the negation"},
		{"He hardly slept.", "He never slept.", "negation", "“hardly”"},
		{"The soup is hot.", "The soup is cold.", "antonym", "swaps “hot” for its opposite “cold”"},
		{"She bought the farm.", "She sold the farm.", "antonym", "“sold”"},
		{"It is a huge house.", "It is a tiny house.", "antonym", "“tiny”"},
		{"Wash before eating.", "Wash after eating.", "antonym", "“after”"},
		{"The claim is verifiable.", "The claim is unverifiable.", "antonym", "“unverifiable”"},
		{"That film was bad.", "That film was shitty.", "offensive", "adds the offensive word “shitty”"},
		{"They are fools.", "They are assholes.", "offensive", "“assholes”"},
		{"They are fools.", "They are bastards.", "offensive", "“bastards”"},
		{"It is a big car.", "It is a enormous car.", "grammar", "“a enormous”"},
		{"We put the vote off.", "We put the the vote off.", "grammar", "“the the”"},
	} {
		if got := check(c.source, c.candidate, 0); got.Guard != c.guard || !strings.Contains(got.Reason, c.reason) {
			t.Errorf("%q → %q: got %+v, want %s with %q", c.source, c.candidate, got, c.guard, c.reason)
		}
	}
}

func TestFaithfulParaphrasesPass(t *testing.T) {
	check := open(t)
	for _, c := range [][2]string{
		{"She bought two cars.", "She purchased 2 automobiles."},
		{"On Friday, Lisbon had 12 mm of rain.", "Lisbon had 12 mm of rain on Friday."},
		{"She can't come.", "She cannot come."},
		{"It cost 1,000 dollars for twenty-five days.", "It cost $1000 for 25 days."},
		{"They came first, by 5 km.", "They came 1st, by 5 kilometres."},
		{"At first they helped one another.", "Initially they helped each other."},
		{"They have no money.", "They don't have any money."},
		{"She relies on them, so she postponed it.", "She trusts them, so she put it off."},
		{"The best month is May.", "May is the best month."},
		{"Mr. Lee left the U.S. by sea.", "Mr Lee left the US by sea."},
		{"No one came.", "Nobody came."},
		{"It rose by 5 percent.", "It went up by 5%."},
		{"Large cars are costly.", "Big cars are expensive."},
		{"It was on television.", "It was on TV."},
		{"The boy found a tool.", "The lad discovered an instrument."},
		{"You may march.", "You can walk."},
		{"A honest error, and a big one.", "A honest error, and a large one."},
		{"They said that the damn thing broke.", "They stated that the damn thing broke."},
		{"The large box and the small bag arrived.", "The big box and the little bag arrived."},
		{"Prices rose as wages fell.", "Prices increased as wages dropped."},
	} {
		if got := check(c[0], c[1], 0); got != (guard.Verdict{}) {
			t.Errorf("%q → %q: %+v", c[0], c[1], got)
		}
	}
}

func TestTheUsersLimitsHold(t *testing.T) {
	check := open(t)
	const source = "She bought two large cars."
	for _, c := range []struct {
		candidate string
		maxEdits  int
		keep      []string
		guard     string
	}{
		{"She bought two large automobiles.", 0, []string{"CAR"}, "keep"},
		{"She purchased two large cars.", 0, []string{"buy"}, "keep"},
		{"She bought two big cars.", 0, []string{"large cars"}, "keep"},
		{"She purchased two large cars.", 1, []string{"large cars", ""}, ""},
		{"She purchased two big cars.", 1, nil, "edits"},
	} {
		if got := check(source, c.candidate, c.maxEdits, c.keep...); got.Guard != c.guard {
			t.Errorf("%q with %d edits, keeping %q: %+v", c.candidate, c.maxEdits, c.keep, got)
		}
	}
}

func TestATextPassesAgainstItselfAndNoPairPanics(t *testing.T) {
	check := open(t)
	pieces := rapid.SampledFrom([]string{"a", "An", "not", "5", "-", "kg", "Lisbon", "May", "hot", "cold", "`x`", "is", "by", "than", "he", "and", "only", ".", " ", " ", "\n\n", "é", "\xff", "😀"})
	texts := rapid.Map(rapid.SliceOf(pieces), func(parts []string) string { return strings.Join(parts, "") })
	testenv.Check(t, func(r *rapid.T) {
		source := texts.Draw(r, "source")
		if got := check(source, source, 1, "hot"); got != (guard.Verdict{}) {
			r.Fatal(got)
		}
		if got := check(source, texts.Draw(r, "candidate"), 0); (got.Guard == "") != (got.Reason == "") {
			r.Fatal(got)
		}
	})
}

func BenchmarkALongText(b *testing.B) {
	check := open(b)
	source, candidate := strings.Repeat("The instrument broke. ", 10_000), strings.Repeat("The tool broke. ", 10_000)
	for b.Loop() {
		check(source, candidate, 0)
	}
}

func BenchmarkRewordedNews(b *testing.B) {
	check := open(b)
	var sides [2][]string
	for i, side := range []string{"A", "B"} {
		lines, err := os.ReadFile(testenv.Data(b, "wmt21-multiref/newstest2021.de-en.ref."+side+".en"))
		if err != nil {
			b.Fatal(err)
		}
		sides[i] = strings.Split(string(lines), "\n")
	}
	for b.Loop() {
		for i, source := range sides[0] {
			check(source, sides[1][i], 0)
		}
	}
}
