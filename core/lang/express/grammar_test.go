package express_test

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/lang/express"
	"github.com/motjuste/motjuste/core/lang/penman"
	"github.com/motjuste/motjuste/core/model/assoc"
	"github.com/motjuste/motjuste/core/model/lattice"
	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/core/starter"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
	"github.com/motjuste/motjuste/ontology"
)

// speaker says graphs with the starter models.
type speaker struct {
	*express.Expresser
	model *ngram.Model
}

func openStarter[M interface{ Close() error }](t testing.TB, name string, open func(string) (M, error)) M {
	t.Helper()
	path, err := starter.Path(t.Context(), testenv.Cache(t), name, nil)
	if err != nil {
		t.Fatal(err)
	}
	model, err := open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = model.Close() })
	return model
}

func newSpeaker(t testing.TB) speaker {
	t.Helper()
	return speaker{express.New(wordnettest.Open(t), openStarter(t, "assoc", assoc.Open)), openStarter(t, "ngram", ngram.Open)}
}

func (s speaker) say(t rapid.TB, source string, words express.Choices, n int) (texts []string) {
	t.Helper()
	g, err := penman.Parse(source)
	if err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	sentences, err := s.Sentences(g, words, s.model, n)
	if err != nil || len(sentences) == 0 {
		t.Fatalf("%s: no sentence: %v", source, err)
	}
	for _, sentence := range sentences {
		texts = append(texts, sentence.Text)
	}
	return texts
}

func TestTheBestSentence(t *testing.T) {
	s := newSpeaker(t)
	f, err := os.Open("testdata/sentences.amr")
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	for entry, err := range penman.Read(f, f.Name()) {
		if err != nil {
			t.Fatal(err)
		}
		if got, want := s.say(t, entry.Source, nil, 1)[0], entry.Graph.Field("snt"); got != want {
			t.Errorf("line %d: got %q, want %q", entry.Line, got, want)
		}
	}
}

const betrayal = `(A / |workable| :DOMAIN (A2 / |sell<cozen| :AGENT I :PATIENT (T / |trust,reliance| :GPI THEY)) :POLARITY NEGATIVE)`

func TestChoicesStayOpen(t *testing.T) {
	s := newSpeaker(t)
	for source, wanted := range map[string][]string{
		betrayal: {"I am not able to betray their trust.", "I will not be able to betray their trust.", "I cannot betray their reliance."},
		`(c / chase-01 :ARG0 (d / dog) :ARG1 (o / owl))`:              {"Dogs chase owls.", "The dog chased an owl.", "The owl was chased by a dog."},
		`(g / give-01 :ARG0 (i / i) :ARG1 (b / book) :ARG2 (h / he))`: {"I gave him a book.", "I gave the book to him."},
	} {
		all := s.say(t, source, nil, 2000)
		for _, want := range wanted {
			if !slices.Contains(all, want) {
				t.Errorf("%s lacks %q", source, want)
			}
		}
	}
}

func TestEveryPathAgrees(t *testing.T) {
	s := newSpeaker(t)
	for source, wrong := range map[string]string{
		betrayal:                                 `I (is|are|has)\b`,
		`(w / wash-01 :ARG0 (g / girl) :ARG1 g)`: `girls.*herself|girl .*themselves|girls washes|girl wash\b|[Aa] girls`,
		`(l / love-01 :ARG0 (b / boy) :ARG1 (o / owl :poss b))`:               `boys .*\bhis|boy .*their|his .*boys|[Tt]heir .*boy\b|owls (is|was)|owl (are|were)`,
		`(s / sleep-01 :ARG0 (o / owl :ARG0-of (e / eat-01 :ARG1 (i / it))))`: `owls .*(eats|sleeps)|owl (that|which) eat\b|A owl|eats it sleep\b`,
		`(c / cook :domain (t / they))`:                                       `cook\.|They (is|was)`,
	} {
		pattern, all := regexp.MustCompile(wrong), s.say(t, source, nil, 5000)
		if i := slices.IndexFunc(all, pattern.MatchString); i >= 0 || len(all) < 3 {
			t.Errorf("%s has %d wordings, of which number %d is wrong: %q", source, len(all), i, all[max(i, 0)])
		}
	}
}

func TestAQuotationKeepsTheTenseOfItsVerb(t *testing.T) {
	for _, got := range newSpeaker(t).say(t, `(s / say-01 :tense past :ARG0 (f / fox) :ARG1 (s2 / sleep-01 :ARG0 (y / you)))`, nil, 500) {
		if !strings.Contains(got, "said") {
			t.Fatalf("got %q", got)
		}
	}
}

func TestWhatTheGrammarDoesNotKnowIsRefused(t *testing.T) {
	s := newSpeaker(t)
	for edge, want := range map[string]string{
		":polarty -":                "column 14: there is no role :polarty; the nearest is :polarity",
		":ARGO (c / cat)":           "the nearest is :ARG0",
		":locaton-of (c / cat)":     "the nearest is :location-of",
		":ARG0 (c / cat :wibble 3)": "column 29: there is no role :wibble; give one",
		":polarity no":              ":polarity takes one of these, without brackets: -, negative",
		":tense (p / past)":         ":tense takes one of these",
		":modal (c / can)":          ":modal takes a word",
	} {
		g, err := penman.Parse("(s / stop-01 " + edge + ")")
		if err != nil {
			t.Fatal(err)
		}
		if _, err := s.Lattice(g, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", edge, err, want)
		}
	}
}

func TestACallerFixesWordsAndFrames(t *testing.T) {
	s := newSpeaker(t)
	const source = `(d / remove-01 :tense past :ARG0 (s / she) :ARG1 (o / oil :determiner the) :ARG2 (e / engine :determiner the :number singular))`
	for want, frame := range map[string]express.Frame{
		"She drained the oil from the engine.": {"arg0": express.Subject, "arg1": express.Object, "arg2": "from"},
		"She drained the engine of the oil.":   {"arg0": express.Subject, "arg1": "of", "arg2": express.Object},
	} {
		words := express.Choices{0: {{Lemma: "drain", POS: ontology.Verb, Frame: frame}, {Lemma: "take", POS: ontology.Verb, Frame: frame, Weight: -20}}}
		if got := s.say(t, source, words, 1)[0]; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

const (
	someConcepts = "and or but boy i you it person thing this all very more tall good-02 want-01 say-01 ask-01 make-02 give-01 go-02 possible-01 obligate-01" +
		" cause-01 contrast-01 have-degree-91 have-quant-91 have-rel-role-91 include-91 rate-entity-91 be-located-at-91 have-concession-91 have-part-91" +
		" amr-unknown multi-sentence before now here oh date-entity temporal-quantity string-entity name |workable| zorble-01 seem-01 exemplify-01 be"
	someRoles = "ARG0 ARG1 ARG2 ARG0 ARG1 ARG3 ARG4 ARG6 ARG0-of ARG1-of ARG2-of op1 op2 snt1 domain mod mod-of poss quant degree time time-of location location-of" +
		" manner purpose condition compared-to ord frequency part-of predicate compound apposition prep-with conj-if polarity name value"
	someConstants = `:polarity -|:mode interrogative|:mode imperative|:quant 3|:tense past|:form gerund|:pos noun|:pos verb|:pos adjective|:voice passive|:place front|:op1 "X"|:ARG1 7`
)

func TestAnyGraphHasASentence(t *testing.T) {
	s := newSpeaker(t)
	concepts, roles, constants := strings.Fields(someConcepts), strings.Fields(someRoles), strings.Split(someConstants, "|")
	testenv.Check(t, func(t *rapid.T) {
		size, made := rapid.IntRange(1, 14).Draw(t, "size"), 0
		var node func() string
		node = func() string {
			made++
			out := fmt.Sprintf("(v%d / %s", made, rapid.SampledFrom(concepts).Draw(t, "concept"))
			for range rapid.IntRange(0, 4).Draw(t, "roles") {
				switch role, kind := " :"+rapid.SampledFrom(roles).Draw(t, "role"), rapid.IntRange(0, 5).Draw(t, "kind"); {
				case kind == 4:
					out += " " + rapid.SampledFrom(constants).Draw(t, "constant")
				case kind == 5 || made >= size: // a re-entrancy, often a cycle
					out += fmt.Sprintf("%s v%d", role, rapid.IntRange(1, made).Draw(t, "again"))
				default:
					out += role + " " + node()
				}
			}
			return out + ")"
		}
		source := node()
		t.Log(source)
		if text := s.say(t, source, nil, 1)[0]; strings.ContainsAny(text, "\x00\x01") || strings.Contains(text, "  ") {
			t.Fatalf("%s gives %q", source, text)
		}
	})
}

func TestTheDeepestGraphsAreSaidOrRefused(t *testing.T) {
	s := newSpeaker(t)
	for _, level := range []string{
		"(a%[1]d / say-01 :ARG0 (b%[1]d / boy) :time (c%[1]d / now) :ARG1 ", "(a%[1]d / want-01 :ARG0 (b%[1]d / boy) :ARG1 ", "(a%d / dog :poss ", "(a%d / dog :mod ",
		"(a%[1]d / and :op1 (b%[1]d / dog) :op2 ", "(a%d / tall :domain ", "(a%d / tall :degree ", "(a%d / go-02 :purpose ", "(a%d / before :op1 ", "(a%d / good-02 :ARG2 ",
	} {
		var source strings.Builder
		for i := range penman.MaxDepth - 1 {
			fmt.Fprintf(&source, level, i)
		}
		g, err := penman.Parse(source.String() + "(z / sleep-01)" + strings.Repeat(")", penman.MaxDepth-1))
		if err != nil {
			t.Fatal(err)
		}
		best, err := s.Sentences(g, nil, s.model, 1)
		if !errors.Is(err, lattice.ErrTooLarge) && (err != nil || len(best[0].Text) < 3*penman.MaxDepth) {
			t.Errorf("%s… gives %v, %v", level, best, err)
		}
	}
}

func BenchmarkFortyNodes(b *testing.B) {
	const source = `(s / say-01 :ARG0 (m / mayor :mod (n / new)) :time (y / yesterday)
	  :ARG1 (a / and
	    :op1 (w / want-01 :ARG0 (c / council :mod (c2 / city))
	      :ARG1 (b / build-01 :ARG0 c :ARG1 (b2 / bridge :quant 2 :mod (l / long :degree (v / very)) :ARG0-of (c3 / cross-02 :ARG1 (r / river)))
	        :purpose (h / help-01 :ARG0 c :ARG2 (p / person :ARG0-of (f / farm-01) :location (v2 / valley))))
	      :ARG1-of (c4 / cause-01 :ARG0 (d / destroy-01 :ARG0 (f2 / flood) :ARG1 (r2 / road :mod (o / old)) :time (w2 / winter :mod (l2 / last)))))
	    :op2 (p2 / possible-01 :polarity - :ARG1 (b3 / begin-01 :ARG0 (e / engineer :poss c) :ARG1 (w3 / work-01 :ARG0 e) :time (s2 / soon))
	      :condition (g / give-01 :polarity - :ARG0 (b4 / bank :mod (l3 / local)) :ARG1 (m2 / money :quant (e2 / enough)) :ARG2 c :manner (q / quick)))))`
	s := newSpeaker(b)
	for b.Loop() {
		s.say(b, source, nil, 5)
	}
}
