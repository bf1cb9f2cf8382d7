package entries

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/starter"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/internal/tomlfile"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/lexicon/overlay"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
	"github.com/motjuste/motjuste/ontology"
)

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// options leads to no VerbNet.
func options(t testing.TB) Options {
	t.Setenv("MOTJUSTE_DATA", "")
	return Options{Cache: filepath.Join(t.TempDir(), "cache"), Triples: must(starter.Path(t.Context(), testenv.Cache(t), "assoc", nil))(t)}
}

func open(t testing.TB, lex *lexicon.Lexicon, opts Options) *Book {
	t.Helper()
	b := must(Open(t.Context(), lex, opts))(t)
	t.Cleanup(func() { _ = b.Close() })
	return b
}

// lines writes a word's entries and frames, with a star on the Sure ones.
func (b *Book) lines(word string) (found []string) {
	star := map[bool]string{true: " *"}
	for _, pos := range ontology.PartsOfSpeech {
		for _, s := range b.lex.Senses(word, pos) {
			for _, e := range b.Of(s) {
				found = append(found, e.String()+star[e.Sure])
			}
			for _, f := range b.Frames(s) {
				found = append(found, fmt.Sprintf("%s = %s [%s]%s", word, f, f.Source, star[f.Sure]))
			}
		}
	}
	return found
}

// expect checks that each line is there or, after "!", that none opens so.
func expect(t *testing.T, b *Book, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		want, absent := strings.CutPrefix(want, "!")
		word, _, _ := strings.Cut(want, " = ")
		got := b.lines(word)
		if slices.ContainsFunc(got, func(line string) bool { return line == want || absent && strings.HasPrefix(line, want) }) == absent {
			t.Errorf("%s: want it absent: %t; got\n%s", want, absent, strings.Join(got, "\n"))
		}
	}
}

func TestDerived(t *testing.T) {
	lex := wordnettest.Open(t)
	b := open(t, lex, options(t))
	t.Run("entries", func(t *testing.T) {
		expect(t, b,
			"puppy = (dog :mod young) *", "stroll = (walk :manner leisurely) *", "gallop = (go :manner fast :manner gait) + subject",
			"kill = (cause :predicate die) *", "obey = (be :predicate obedient) + to object *", "tiny = (small :degree very) *",
			"cobbler = (person :ARG0-of (make :ARG1 shoe)) *", "wearily = in (manner :mod weary) *", "unhappy = (happy :polarity -) *",
			"narrow = (wide :polarity -)", "herder = (person :ARG0-of herd)", "large = (large :prep-in size)", "fell = (cause :predicate descend)",
			"kitten = (cat :mod young) *", "sprint = (run :manner (fast :degree very))", "enormous = (large :degree extraordinarily) *",
			"!cold = (hot", "!wren = (", "!puppy = (person", "!trot = (cause :predicate trot",
		)
	})
	t.Run("frames", func(t *testing.T) {
		expect(t, b,
			"drain = ARG0 V ARG1 (from source) [verb class] *", "drain = ARG0 V source (of ARG1) [verb class] *",
			"lend = ARG0 V ARG2 ARG1 [verb class] *", "melt = ARG1 V [verb class]", "donate = ARG0 V ARG1 to ARG2 [wordnet]",
			"!donate = ARG0 V ARG2 ARG1", "!pour = ARG0 V destination", "!sleep = ARG0 V ARG2",
		)
	})
	t.Run("at least 500 sure words cover several nodes, and are found by their heads", func(t *testing.T) {
		words := map[string]bool{}
		for concept := range ontology.ID(lex.Ontology().Len()) {
			for _, e := range b.Headed(concept) {
				if e.Meaning.Concept != concept || !slices.ContainsFunc(b.Of(e.Sense), func(own Entry) bool { return own.String() == e.String() }) {
					t.Errorf("%s is misfiled", e)
				}
				if e.Sure && len(e.Meaning.Parts) > 0 {
					words[e.Lemma] = true
				}
			}
		}
		if len(words) < 500 {
			t.Errorf("only %d words", len(words))
		}
	})
	t.Run("every listed verb is known, and alternants link the same roles", func(t *testing.T) {
		for _, a := range alternations {
			for verb := range strings.FieldsSeq(a.sure + a.others) {
				if !lex.Has(verb, ontology.Verb) {
					t.Errorf("%s: %q is no verb", a.name, verb)
				}
			}
			if frames := paired(a.frames(Class, true), ""); !frames[0].Sure && a.name != "causative" {
				t.Errorf("%s: %v", a.name, frames)
			}
		}
	})
	t.Run("fillers", func(t *testing.T) {
		for clause, want := range map[string]bool{
			"send dative Ann Tom letter": true, "send dative Ann teacher letter": true, "send dative Ann he letter": true,
			"send dative Ann London letter": false, "send dative Ann address letter": false, "give dative Ann he it": false,
			"give dative Ann son birth": false, "spray spray Ann wall paint": true, "spray spray Ann wall hose": false,
			"give dative Ann Tom headache": false, "give dative Ann Tom hug": false, "drain clear Tom engine oil": true, "clear clear jury man charge": false,
		} {
			words := strings.Fields(clause)
			a := alternations[slices.IndexFunc(alternations[:], func(a alternation) bool { return a.name == words[1] })]
			if got := b.Fits(words[0], a.frames(Class, true)[1], words[2:]); got != want {
				t.Errorf("%s: got %t", clause, got)
			}
		}
	})
}

func TestTheManualsOverlay(t *testing.T) {
	_, example, _ := strings.Cut(string(must(os.ReadFile("../../../../docs/entries.md"))(t)), "```toml")
	example, _, _ = strings.Cut(example, "```")
	draft, path := wordnettest.Open(t).Draft(), filepath.Join(t.TempDir(), "pack")
	if err := overlay.Apply(draft, must(tomlfile.Parse("mine.toml", []byte(example)))(t)); err != nil {
		t.Fatal(err)
	}
	if err := draft.Save(path); err != nil {
		t.Fatal(err)
	}
	lex := must(lexicon.Open(path))(t)
	t.Cleanup(func() { _ = lex.Close() })
	expect(t, open(t, lex, options(t)), "kitten = (cat :mod baby) *", "siphon = ARG0 V source (of ARG1) [overlay] *", "!hurl = (throw :manner forcefully")
}

const decanting = "\uFEFF" + `<VNCLASS ID="tip-1"><MEMBERS><MEMBER wn="slop%2:35:00  ?pour%2:38:00"/><MEMBER wn=""/></MEMBERS>
<FRAMES>
<FRAME><SYNTAX><NP value="Agent"/><VERB/><NP value="Theme"/><PREP value="out_of | off"/><NP value="Initial_Location"/></SYNTAX></FRAME>
<FRAME><SYNTAX><NP value="Agent"/><VERB/><NP value="Topic"><SYNRESTRS><SYNRESTR Value="+" type="that_comp"/></SYNRESTRS></NP></SYNTAX></FRAME>
</FRAMES>
<SUBCLASSES><VNSUBCLASS ID="tip-1-1"><MEMBERS><MEMBER wn="siphon%2:35:00"/></MEMBERS><FRAMES>
<FRAME><SYNTAX><NP value="Agent"/><VERB/><NP value="Initial_Location"/><PREP value="of"/><NP value="Theme"/></SYNTAX></FRAME>
</FRAMES></VNSUBCLASS></SUBCLASSES></VNCLASS>`

func TestVerbNetIsReadOnceFetched(t *testing.T) {
	lex, opts := wordnettest.Open(t), options(t)
	dir := filepath.Join(filepath.Dir(opts.Cache), "data", "verbnet", "verbnet3.4")
	write := func(text string) {
		if err := os.MkdirAll(dir, 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(dir, "tip.xml"), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	write(decanting)
	expect(t, open(t, lex, opts),
		"slop = ARG0 V ARG1 out of source [verbnet]", "siphon = ARG0 V ARG1 out of source [verbnet]", "siphon = ARG0 V source of ARG1 [verbnet]",
		"!slop = ARG0 V source", "!slop = ARG0 V topic", "!pour = ARG0 V ARG1 out of",
	)
	write("<VNCLASS>\n<MEMBERS>")
	for opts.VerbNet = range map[string]bool{dir: true, t.TempDir(): true, filepath.Join(dir, "missing"): true} {
		if _, err := Open(t.Context(), lex, opts); err == nil || !strings.Contains(err.Error(), opts.VerbNet) || !strings.Contains(err.Error(), verbNetRemedy) {
			t.Errorf("%s: got %v", opts.VerbNet, err)
		}
	}
}

func TestTheRealVerbNet(t *testing.T) {
	dir := testenv.Data(t, "verbnet")
	opts := options(t)
	opts.VerbNet = dir
	expect(t, open(t, wordnettest.Open(t), opts),
		"drain = ARG0 V source of ARG1 [verbnet]", "load = ARG0 V ARG1 onto destination [verbnet]", "cable = ARG0 V ARG2 ARG1 [verbnet] *")
}

func FuzzDefinition(f *testing.F) {
	lex := wordnettest.Open(f)
	p := phrases{lex, inflect.New(lex)}
	for _, seed := range []string{"a person who rows or sails boats", "to to", "very and", "and big and of", "in no way", "or go or", "who who", "be not"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		words := strings.Fields(text)
		for _, pos := range ontology.PartsOfSpeech {
			for _, d := range p.alternatives(words, lex.Concept(lex.Senses("well", pos)[0])) {
				if n := size(d.meaning); n > len(words) || d.meaning.Word == "" {
					t.Errorf("%q read as %s", text, d.meaning)
				}
			}
		}
	})
}

func BenchmarkOpen(b *testing.B) {
	lex, opts := wordnettest.Open(b), options(b)
	open(b, lex, opts)
	for b.Loop() {
		_ = must(Open(b.Context(), lex, opts))(b).Close()
	}
}
