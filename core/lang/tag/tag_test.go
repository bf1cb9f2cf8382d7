package tag_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/lang/tag"
	"github.com/motjuste/motjuste/core/lang/tag/train"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

func save(t testing.TB, sentences []conllu.Sentence) string {
	t.Helper()
	var out strings.Builder
	if err := conllu.Write(&out, sentences...); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "train.conllu")
	if err := os.WriteFile(path, []byte(out.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func trained(t testing.TB, sentences []conllu.Sentence, epochs int) string {
	t.Helper()
	out := filepath.Join(t.TempDir(), "tagger.pack")
	if err := train.Tagger(t.Context(), []string{save(t, sentences)}, out, wordnettest.Open(t), train.Options{Epochs: epochs}); err != nil {
		t.Fatal(err)
	}
	return out
}

func open(t testing.TB, path string) *tag.Tagger {
	t.Helper()
	tagger, err := tag.Open(path, wordnettest.Open(t))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = tagger.Close() })
	return tagger
}

// annotated reads lines of form/UPOS/XPOS or form/UPOS/XPOS/lemma.
func annotated(lines ...string) (sentences []conllu.Sentence) {
	for _, line := range lines {
		var s conllu.Sentence
		for i, word := range strings.Fields(line) {
			f := append(strings.Split(word, "/"), conllu.Blank)
			s.Rows = append(s.Rows, conllu.Row{ID: conllu.ID{Word: i + 1}, Form: f[0], UPOS: f[1], XPOS: f[2], Lemma: f[3], Misc: conllu.Blank})
		}
		sentences = append(sentences, s)
	}
	return sentences
}

func lemmas(tagger *tag.Tagger, input string) string {
	doc := text.Document{Text: input}
	tagger.Tag(&doc)
	var all []string
	for _, s := range doc.Sentences {
		for _, token := range s.Tokens {
			all = append(all, token.Lemma)
		}
	}
	return strings.Join(all, " ")
}

// A tagger that knows one label gives it to every word, which leaves the lemmatiser on its own.
func TestLemmasOfWordsThatTrainingLacks(t *testing.T) {
	for _, c := range [][3]string{
		{"NOUN/NN", "boss gas his Table DNA notes.txt", "boss gas his table DNA notes.txt"},
		{"NOUN/NNS", "bosses gases mice Cities species ex-wives blorfs blorfies blorfishes", "boss gas mouse city species ex-wife blorf blorfy blorfish"},
		{"VERB/VBZ", "has is does", "have be do"},
		{"VERB/VBD", "was found saw lay put re-ran meted blorfed blogged blorfized", "be find see lie put re-run mete blorf blog blorfize"},
		{"VERB/VB", "found saw lay", "found saw lay"},
		{"VERB/VBG", "hoping hopping dying singing glumming", "hope hop die sing glum"},
		{"ADJ/JJR", "better bigger blorfier", "good big blorfy"},
		{"ADJ/JJ", "Danish Tired", "Danish tired"},
		{"PROPN/NNP", "Jones O’Neill", "Jones O'Neill"},
		{"PROPN/NNPS", "Danes McBlorfs", "Dane McBlorf"},
		{"NUM/CD", "1,200", "1200"},
	} {
		if got := lemmas(open(t, trained(t, annotated("x/"+c[0]), 1)), c[1]); got != c[2] {
			t.Errorf("as %s: got %q, want %q", c[0], got, c[2])
		}
	}
}

func TestLearnedLemmasComeFirstUnlessTheyCorrectARealWord(t *testing.T) {
	sentences := annotated("lay/VERB/VBD/lay leaned/VERB/VBD/learn lerned/VERB/VBD/learn")
	sentences[0].Rows[1].Feats, sentences[0].Rows[2].Feats = "Typo=Yes", "Typo=Yes"
	if got, want := lemmas(open(t, trained(t, sentences, 1)), "Lay leaned lerned"), "lay lean learn"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func toyGrammar() (sentences []conllu.Sentence) {
	words := strings.Fields("watch cook guard judge paint drink plant fish")
	for _, a := range words {
		for _, b := range words {
			sentences = append(sentences, annotated(
				fmt.Sprintf("They/PRON/PRP/they %[1]s/VERB/VBP/%[1]s the/DET/DT/the %[2]s/NOUN/NN/%[2]s", a, b),
				fmt.Sprintf("The/DET/DT/the %[1]s/NOUN/NN/%[1]s can/AUX/MD/can %[2]s/VERB/VB/%[2]s", a, b))...)
		}
	}
	return sentences
}

func TestContextDecidesBetweenTheTagsOfAWord(t *testing.T) {
	tagger := open(t, trained(t, toyGrammar(), 0))
	gold := annotated(
		"They/PRON/PRP/they guard/VERB/VBP/guard the/DET/DT/the guard/NOUN/NN/guard",
		"The/DET/DT/the cook/NOUN/NN/cook can/AUX/MD/can cook/VERB/VB/cook")
	doc := conllu.Document(gold...)
	for _, sentence := range doc.Sentences {
		for i, token := range sentence.Tokens {
			sentence.Tokens[i] = text.Token{Start: token.Start, End: token.End, Text: token.Text}
		}
	}
	tagger.Tag(&doc)
	if diff := cmp.Diff(conllu.Document(gold...), doc); diff != "" {
		t.Error(diff)
	}
}

func TestAnyTextIsTaggedAlikeFromEveryGoroutine(t *testing.T) {
	tagger := open(t, trained(t, toyGrammar(), 0))
	testenv.Check(t, func(t *rapid.T) {
		input := rapid.String().Draw(t, "text") + " the cook\xff"
		docs := [2]text.Document{text.Split(input), {Text: input}}
		var all sync.WaitGroup
		for i := range docs {
			all.Go(func() { tagger.Tag(&docs[i]) })
		}
		all.Wait()
		if diff := cmp.Diff(docs[0], docs[1]); diff != "" || docs[0].Level != text.Tags {
			t.Fatal(docs[0].Level, diff)
		}
		for _, s := range docs[0].Sentences {
			for _, token := range s.Tokens {
				if token.Lemma == "" || token.UPOS == "" || token.XPOS == "" {
					t.Fatalf("%+v is not fully tagged", token)
				}
			}
		}
	})
}

func TestTagsOutliveTheTagger(t *testing.T) {
	tagger := open(t, trained(t, toyGrammar(), 0))
	doc := text.Split("They fish")
	tagger.Tag(&doc)
	if err := tagger.Close(); err != nil || doc.Sentences[0].Tokens[0].Lemma != "they" {
		t.Errorf("got %+v: %v", doc, err)
	}
}

func TestTruncatedModelIsRefused(t *testing.T) {
	path := trained(t, toyGrammar(), 1)
	if err := os.Truncate(path, 3000); err != nil {
		t.Fatal(err)
	}
	if _, err := tag.Open(path, wordnettest.Open(t)); err == nil || !strings.Contains(err.Error(), "motjuste train tagger") {
		t.Errorf("got %v, want the remedy", err)
	}
}

func treebank(t testing.TB, part string) []conllu.Sentence {
	t.Helper()
	sentences, err := conllu.ReadFiles(t.Context(), nil, testenv.Data(t, "ud-ewt/en_ewt-ud-"+part+".conllu"))
	if err != nil {
		t.Fatal(err)
	}
	return sentences
}

func TestBriefTrainingOnAFifthOfTheTreebank(t *testing.T) {
	var fifth []conllu.Sentence
	for i, sentence := range treebank(t, "train") {
		if i%5 == 0 {
			fifth = append(fifth, sentence)
		}
	}
	tagger := open(t, trained(t, fifth, 3))
	if got, want := lemmas(tagger, "His boss was sure it has gas."), "his boss be sure it have gas ."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	tags := func(input string) (all []string) {
		doc := text.Split(input)
		tagger.Tag(&doc)
		for _, token := range doc.Sentences[0].Tokens {
			all = append(all, token.XPOS)
		}
		return all
	}
	if got := tags("Run `go test` before you open notes.txt."); !strings.HasPrefix(got[1], "NN") || !strings.HasPrefix(got[5], "NN") {
		t.Errorf("got %v, want the code and the file name as nouns", got)
	}
	if diff := cmp.Diff(tags(`"It's the driver's 'own' car," she didn't say...`), tags("“It’s the driver’s ‘own’ car,” she didn’t say…")); diff != "" {
		t.Error("curly quotes change the tags:", diff)
	}
}

func BenchmarkTagger(b *testing.B) {
	path, lex := trained(b, treebank(b, "train"), 0), wordnettest.Open(b)
	b.Run("Open", func(b *testing.B) {
		for b.Loop() {
			tagger, err := tag.Open(path, lex)
			if err != nil {
				b.Fatal(err)
			}
			_ = tagger.Close()
		}
	})
	b.Run("Tag", func(b *testing.B) {
		tagger, doc := open(b, path), conllu.Document(treebank(b, "dev")...)
		for b.Loop() {
			tagger.Tag(&doc)
		}
		b.ReportMetric(float64(b.N*len(doc.Tokens()))/b.Elapsed().Seconds(), "tokens/s")
	})
}
