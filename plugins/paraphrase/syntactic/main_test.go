package syntactic_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste" //nolint:depguard // only the root package has the starter parser
	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
	"github.com/motjuste/motjuste/plugins/paraphrase/syntactic" //nolint:depguard // the package under test
)

func TestMain(m *testing.M) {
	motjuste.ServeIfPlugin()
	os.Exit(testenv.Run(m))
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// parsed analyses texts with the starter models.
func parsed(t testing.TB, sources ...string) []sdk.Document {
	t.Helper()
	wordnettest.Path(t)
	bench := must(motjuste.Open(core.Options{}))(t)
	defer bench.Close()
	docs := make([]sdk.Document, len(sources))
	for i, source := range sources {
		docs[i].Text = source
	}
	for i, out := range must(bench.Parse(t.Context(), slices.Clone(docs), core.Request{N: 8}))(t) {
		if failures := out.Failures(); len(failures) > 0 {
			t.Fatal(failures)
		}
		for _, s := range out.Sentences {
			sentence := sdk.Sentence{Tokens: s.Tokens}
			for _, ranked := range s.Results[0].Parses {
				if ranked.Probability != nil {
					ranked.Score = math.Log(*ranked.Probability)
				}
				sentence.Parses = append(sentence.Parses, ranked.Tree())
			}
			docs[i].Sentences = append(docs[i].Sentences, sentence)
		}
	}
	return docs
}

func builtin(t testing.TB) sdk.Paraphraser {
	t.Helper()
	return must(syntactic.Open(wordnettest.Open(t), "", true))(t)
}

func ruleFile(t testing.TB, rules string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "mine.rules")
	if err := os.WriteFile(path, []byte(rules), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// rewritten returns the text of each candidate.
func rewritten(t testing.TB, strategy sdk.Paraphraser, doc sdk.Document, opts sdk.Options) (texts []string) {
	t.Helper()
	for _, c := range must(strategy.Paraphrase(t.Context(), []sdk.Document{doc}, opts))(t)[0].Candidates {
		texts = append(texts, must(text.Apply(doc.Text, c.Edits))(t))
	}
	return texts
}

// drawn shows the best parses of a document, for a failure's message.
func drawn(doc sdk.Document) string {
	var out strings.Builder
	for _, s := range doc.Sentences {
		best := s.Parses[0]
		for i, token := range s.Tokens {
			fmt.Fprintf(&out, "%d:%s/%s/%s>%d ", i+1, token.Text, token.XPOS, best.Relations[i], best.Heads[i])
		}
		fmt.Fprintf(&out, "(p=%.2f) ", math.Exp(best.Score))
	}
	return out.String()
}

func TestExamples(t *testing.T) {
	examples := syntactic.ListExamples(builtin(t))
	var sources []string
	for _, e := range examples {
		if e.Source == "" {
			t.Fatalf("the rule %s has no example", e.Rule)
		}
		sources = append(sources, e.Source)
	}
	for i, doc := range parsed(t, sources...) {
		e := examples[i]
		t.Run(e.Rule, func(t *testing.T) {
			got := rewritten(t, e.Strategy, doc, sdk.Options{})
			if e.Want == "" && len(got) > 0 || e.Want != "" && !slices.Contains(got, e.Want) {
				t.Errorf("got %q, want %q\n%s", got, e.Want, drawn(doc))
			}
		})
	}
}
