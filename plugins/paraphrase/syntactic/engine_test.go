package syntactic_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste" //nolint:depguard // only the root package has the starter parser
	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/style"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
	"github.com/motjuste/motjuste/plugins/paraphrase/syntactic" //nolint:depguard // the package under test
)

// careless rules leave everything to the engine.
const careless = `
rule front
  node v upos=VERB
  node c of v rel=advcl side=right
  delete [c]
  before [v] put {[c]} ,

rule back
  node v upos=VERB
  node c of v rel=advcl side=left
  delete [c]
  after [v] put {[c]}

rule flip
  style formality=1
  node v lemma=praise|read
  node s of v rel=nsubj
  node o of v rel=obj
  replace [s] with {[o]:subject}
  replace <v> with {v:passive o}
  replace [o] with by {[s]:object}

rule straddling
  node a word=one
  node b after a word=more
  node c after b
  replace a..b with another
  delete b..c

rule plainer
  node a word=enormous
  replace a with {"huge"}
`

func own(t testing.TB) sdk.Paraphraser {
	t.Helper()
	return must(syntactic.Open(wordnettest.Open(t), ruleFile(t, careless), false))(t)
}

func TestEngine(t *testing.T) {
	cases := []struct{ name, source, want string }{
		{"capitals", "The crowd left when the rain began.", "When the rain began, the crowd left."},
		{"names keep theirs", "Alice left when the rain began.", "When the rain began, Alice left."},
		{"I keeps its own", "I left when the rain began.", "When the rain began, I left."},
		{"titles keep theirs", "Prime Minister Jones praised the nurses.", "The nurses were praised by Prime Minister Jones."},
		{"no capital is added", "we left when the rain began", "when the rain began, we left"},
		{"the comma goes with its clause", "When the rain began, we left.", "We left when the rain began."},
		{"inside quotes", "“We left when the rain began.”", "“When the rain began, we left.”"},
		{"list marker", "- We left when the rain began.", "- When the rain began, we left."},
		{"own bytes", "We  left when the mayor’s   speech began.", "When the mayor’s   speech began, we  left."},
		{"an aside is closed", "The critics praised Tom Hill, a young painter.", "Tom Hill, a young painter, was praised by the critics."},
		{"brackets go along", "The critics praised the play (a comedy).", "The play (a comedy) was praised by the critics."},
		{"case and agreement", "She praises me.", "I am praised by her."},
		{"all capitals", "THE CRITICS PRAISED THE PLAY.", "THE PLAY WAS PRAISED BY THE CRITICS."},
		{"a title", "The Critics Praised The Play", ""},
		{"a name with no first capital", "eBay praised the sellers.", "The sellers were praised by eBay."},
		{"an abbreviation's stop", "The critics praised Acme Inc.", "Acme Inc. was praised by the critics."},
		{"article", "It was an enormous house.", "It was a huge house."},
		{"changes that straddle", "We need one more chair.", ""},
		{"negation", "We did not leave because the rain began.", ""},
		{"negation in the moved clause", "We left because the bus did not come.", "Because the bus did not come, we left."},
		{"only", "We only left because the rain began.", ""},
		{"quantifiers", "Every student read two books.", ""},
		{"antecedent", "When John arrived, he smiled.", ""},
		{"doubtful number", "The critics praise the staff.", ""},
	}
	var sources []string
	for _, c := range cases {
		sources = append(sources, c.source)
	}
	strategy := own(t)
	for i, doc := range parsed(t, sources...) {
		if got := strings.Join(rewritten(t, strategy, doc, sdk.Options{}), " | "); got != cases[i].want {
			t.Errorf("%s: got %q, want %q\n%s", cases[i].name, got, cases[i].want, drawn(doc))
		}
	}
}

func TestDeclinesWhenParsesDisagree(t *testing.T) {
	doc := parsed(t, "We left when the rain began.")[0]
	best := doc.Sentences[0].Parses[0]
	other := sdk.Parse{Heads: best.Heads, Relations: slices.Clone(best.Relations)}
	other.Relations[slices.Index(other.Relations, "advcl")] = "ccomp"
	for behind, want := range map[float64]int{0.1: 0, 3: 1} {
		other.Score = best.Score - behind
		doc.Sentences[0].Parses = []sdk.Parse{best, other}
		if got := rewritten(t, own(t), doc, sdk.Options{}); len(got) != want {
			t.Errorf("with a rival %g nats behind, got %q", behind, got)
		}
	}
}

func TestOptions(t *testing.T) {
	const source = "The critics praised the colour.\n\nIt was an enormous house."
	doc, strategy := parsed(t, source)[0], own(t)
	passive, plain := "The colour was praised by the critics.\n\nIt was an enormous house.", strings.Replace(source, "an enormous", "a huge", 1)
	wishes := func(list string) style.Wishes { return must(style.ParseWishes(list))(t) }
	for name, c := range map[string]struct {
		opts sdk.Options
		want []string
	}{
		"none":      {sdk.Options{}, []string{strings.Replace(passive, "an enormous", "a huge", 1)}},
		"single":    {sdk.Options{Single: true}, []string{passive, plain}},
		"keep":      {sdk.Options{Keep: []string{"enormous"}}, []string{passive}},
		"keep run":  {sdk.Options{Keep: []string{"critics praised"}}, []string{plain}},
		"max edits": {sdk.Options{MaxEdits: 1}, []string{plain}},
		"style":     {sdk.Options{Style: wishes("formality=-2")}, []string{plain}},
		"dialect":   {sdk.Options{Style: wishes("dialect=us")}, []string{strings.Replace(source, "colour", "color", 1)}},
	} {
		got := rewritten(t, strategy, doc, c.opts)
		if slices.Sort(got); !slices.Equal(got, slices.Sorted(slices.Values(c.want))) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestDistanceOrdersRewrites(t *testing.T) {
	doc, strategy := parsed(t, "The young critics praised the enormous painting.")[0], own(t)
	for distance, want := range map[float64]string{0.1: "huge", 0.9: "was praised"} {
		if got := rewritten(t, strategy, doc, sdk.Options{Distance: distance}); len(got) != 2 || !strings.Contains(got[0], want) {
			t.Errorf("at distance %g, got %q", distance, got)
		}
	}
}

func TestUsersRulesThroughTheHost(t *testing.T) {
	wordnettest.Path(t)
	rules := ruleFile(t, "\ufeff"+strings.ReplaceAll("rule passive\n\tnode a word=plans\n\tbefore a put very\n", "\n", "\r\n"))
	config := filepath.Join(filepath.Dir(rules), "config.toml")
	if err := os.WriteFile(config, []byte("[paraphrase.syntactic]\nrules = \"mine.rules\"\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	bench := must(motjuste.Open(core.Options{ConfigFiles: []string{config}}))(t)
	defer bench.Close()
	out := must(bench.Paraphrase(t.Context(), []string{"The committee approved the plans."}, core.Request{With: []string{"syntactic"}}))(t)
	// The user's rule has replaced the built-in one of its name.
	if got := out[0].Results[0]; len(got.Candidates) != 1 || got.Candidates[0].Text != "The committee approved the very plans." {
		t.Errorf("got %+v", got)
	}
}

func TestErrorsNameLineAndRemedy(t *testing.T) {
	lex := wordnettest.Open(t)
	for rules, want := range map[string]string{
		"node v":                                       `:1: write "rule NAME"`,
		"rule a\n node v":                              ":1: the rule changes nothing",
		"rule a\n node v\n delete v\nrule a":           ":4: line 1 has a rule",
		"rule a\n node v colour=red":                   `:2: there is no test "colour"; use word`,
		"rule a\n node v lemma=@nouns":                 `:2: there is no set "nouns"`,
		"rule a\n node v\n delete [w]":                 `:3: there is no node "w"`,
		"rule a\n node v\n node w rel=obj":             ":3: say where to look",
		"rule a\n node v\n replace v with {v":          `:3: close the "{"`,
		"rule a\n node v\n replace v with {v:shout}":   `:3: there is no function "shout"`,
		"rule a\n confidence 2":                        ":2: write a number from 0 to 1",
		"pattern p\n use p\nrule a\n use p":            `:2: the pattern "p" uses itself`,
		"set s = @s\nrule a\n node v word=@s":          `:1: the set "s" holds itself`,
		"rule a\n node v\n some in * kind=xyzzy|plugh": `:3: the lexicon has no noun`,
	} {
		if _, err := syntactic.Open(lex, ruleFile(t, rules), false); err == nil || !strings.Contains(err.Error(), "mine.rules"+want) {
			t.Errorf("%q: got %v, want %s", rules, err, want)
		}
	}
}

func FuzzRules(f *testing.F) {
	f.Add(careless)
	f.Add("set s = a>b c*\npattern p\n node v\n maybe w of v word=@s\nrule r\n use p\n weigh 2 if [v-w] ends *\n replace v..w with {*} {w:map s:VBG}")
	f.Add("rule j\n node n rel=next\n node v above n\n node s before [n]\n replace s with , and {n:possessive}\n delete <v>")
	lex, doc := wordnettest.Open(f), parsed(f, `“She can't (yet) praise Tom, a well-known cook,” I said. We left when it rained.`)[0]
	f.Fuzz(func(t *testing.T, rules string) {
		strategy, err := syntactic.Open(lex, ruleFile(t, rules), false)
		if err == nil {
			rewritten(t, strategy, doc, sdk.Options{})
		} else if !strings.Contains(err.Error(), "mine.rules") {
			t.Errorf("the error names no file: %v", err)
		}
	})
}

func exampleDocs(t testing.TB, strategy sdk.Paraphraser) []sdk.Document {
	t.Helper()
	var sources []string
	for _, e := range syntactic.ListExamples(strategy) {
		sources = append(sources, e.Source)
	}
	return parsed(t, sources...)
}

// Whatever the parser says, the edits apply, and a kept word stays.
func TestAnyTreeGivesSoundEdits(t *testing.T) {
	strategy := builtin(t)
	docs := exampleDocs(t, strategy)
	testenv.Check(t, func(r *rapid.T) {
		doc := rapid.SampledFrom(docs).Draw(r, "doc")
		s := doc.Sentences[0]
		tree := sdk.Parse{Heads: slices.Clone(s.Parses[0].Heads), Relations: slices.Clone(s.Parses[0].Relations)}
		token := rapid.IntRange(0, len(s.Tokens)-1)
		if i := token.Draw(r, "raised"); tree.Heads[i] > 0 && tree.Heads[tree.Heads[i]-1] > 0 {
			tree.Heads[i] = tree.Heads[tree.Heads[i]-1]
		}
		tree.Relations[token.Draw(r, "relabelled")] = tree.Relations[token.Draw(r, "as")]
		doc.Sentences = []sdk.Sentence{{Tokens: s.Tokens, Parses: []sdk.Parse{tree}}}
		kept := s.Tokens[token.Draw(r, "kept")].Text
		if len(text.Split(kept).Tokens()) > 1 {
			r.Skip("a clitic such as 're is no word to keep")
		}
		for _, got := range rewritten(t, strategy, doc, sdk.Options{Single: true, Keep: []string{kept}}) {
			if got == doc.Text || text.ShapeOf(kept) == text.Word && !strings.Contains(strings.ToLower(got), strings.ToLower(kept)) {
				r.Fatalf("keeping %q, got %q", kept, got)
			}
		}
	})
}

func BenchmarkExamples(b *testing.B) {
	strategy := builtin(b)
	docs := exampleDocs(b, strategy)
	for b.Loop() {
		must(strategy.Paraphrase(b.Context(), docs, sdk.Options{Single: true}))(b)
	}
	b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*len(docs)), "µs/sentence")
}

func BenchmarkOpen(b *testing.B) {
	lex := wordnettest.Open(b)
	for b.Loop() {
		must(syntactic.Open(lex, "", true))(b)
	}
}
