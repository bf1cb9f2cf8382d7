package conllu_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/progress"
	"github.com/motjuste/motjuste/internal/testenv"
	"github.com/motjuste/motjuste/internal/textfile"
)

// tabbed lets a test write its columns with spaces.
func tabbed(s string) string {
	var out strings.Builder
	for line := range strings.Lines(s) {
		if line[0] != '#' {
			line = strings.ReplaceAll(line, " ", "\t")
		}
		out.WriteString(line)
	}
	return out.String()
}

func row(id, form string) string { return tabbed(id + " " + form + " _ _ _ _ _ _ _ _\n") }

var sample = tabbed(`# newdoc
# sent_id = owls
1 Owls owl NOUN NNS Number=Plur 4 nsubj 4:nsubj _
2-3 don't _ _ _ _ _ _ _ _
2 do do AUX VBP _ 4 aux 4:aux _
3 n't not PART RB _ 4 advmod 4:advmod _
4 sing sing VERB VB _ 0 root 0:root Note=x|SpaceAfter=No
4.1 sing sing VERB VB _ _ _ 4:conj CopyOf=4
5 . . PUNCT . _ 4 punct 4:punct _

1 # # SYM NN _ 0 root _ _
2 _ _ SYM NFP _ 1 dep _ _

`)

func readAll(input string) (sentences []conllu.Sentence, faults []error) {
	for sentence, err := range conllu.NewReader(strings.NewReader(input), "in.conllu").Sentences() {
		if err != nil {
			faults = append(faults, err)
		} else {
			sentences = append(sentences, sentence)
		}
	}
	return sentences, faults
}

func written(t *testing.T, sentences []conllu.Sentence) string {
	t.Helper()
	var out strings.Builder
	if err := conllu.Write(&out, sentences...); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestFilesAsSavedReadAlike(t *testing.T) {
	for name, input := range map[string]string{
		"clean":               sample,
		"BOM":                 "\ufeff" + sample,
		"CRLF":                strings.ReplaceAll(sample, "\n", "\r\n"),
		"no final blank line": strings.TrimRight(sample, "\n"),
		"several blank lines": "\n" + strings.ReplaceAll(sample, "\n\n", "\n\n \n\t\n"),
		"comment set apart":   strings.Replace(sample, "newdoc\n", "newdoc\n\n", 1),
	} {
		sentences, faults := readAll(input)
		if got := written(t, sentences); got != sample || faults != nil {
			t.Errorf("%s: %v\n%s", name, faults, cmp.Diff(sample, got))
		}
	}
}

func TestMalformedSentenceIsNamedAndSkipped(t *testing.T) {
	for bad, want := range map[string]string{
		row("1-1", "Go") + row("1", "Go"):                  `in.conllu:2: sentence a: the ID "1-1" is not a range`,
		row("1-3", "Go") + row("1", "G") + row("2", "o"):   `in.conllu:2: sentence a: the range "1-3" runs past`,
		row("1", "Go") + row("1", "Stay"):                  `in.conllu:3: sentence a: the ID "1" is out of sequence`,
		row("1", "Go") + row("3.1", "on"):                  `in.conllu:3: sentence a: the ID "3.1" is out of sequence`,
		row("1", "caf\xe9"):                                "in.conllu:2: sentence 1: the text is not UTF-8",
		row("01", "Go"):                                    `the ID "01" is none of`,
		row("0.1", "Go"):                                   "it has no words",
		row("1", ""):                                       "column 2 is empty",
		row("1", "Go") + "# sent_id = c\n" + row("1", "X"): "a comment follows a word",
		"1 Go _ _ _ _ _ _ _ _\n":                           "separated by tabs, and this has 1",
		tabbed("1 Go _ _ _ _ 2 _ _ _\n"):                   `the head "2" of ID "1"`,
	} {
		r := conllu.NewReader(strings.NewReader("# sent_id = a\n"+bad+"\n# sent_id = b\n"+row("1", "Wait")), "in.conllu")
		var seen []string
		for sentence, err := range r.Sentences() {
			if fault, ok := errors.AsType[*conllu.SyntaxError](err); ok {
				seen = append(seen, fault.Error())
			} else {
				seen = append(seen, sentence.Meta("sent_id"))
			}
		}
		if len(seen) != 2 || !strings.Contains(seen[0], want) || seen[1] != "b" {
			t.Errorf("got %q, want %q and then b", seen, want)
		}
	}
}

func TestReadFiles(t *testing.T) {
	path := filepath.Join(t.TempDir(), "in.conllu")
	for input, want := range map[string]string{
		row("1-1", "Go") + "\n" + sample + row("2", "Go"): "skipped 2 of 4 sentences as malformed; the first is " + path + ":1: sentence 1:",
		"Plain prose.\n":           "no well-formed CoNLL-U sentence",
		"":                         "has no sentences",
		strings.Repeat("x", 2<<20): "longer than the limit",
	} {
		if err := os.WriteFile(path, []byte(input), 0o600); err != nil {
			t.Fatal(err)
		}
		var said string
		if _, err := conllu.ReadFiles(t.Context(), func(e progress.Event) { said = e.Warning }, path); err != nil {
			said = err.Error()
		}
		if !strings.Contains(said, want) {
			t.Errorf("got %q, want %q", said, want)
		}
	}
}

func TestDocument(t *testing.T) {
	sentences, _ := readAll(sample + row("1-2", "won't") + row("1", "will") + row("2", "not"))
	doc := conllu.Document(sentences...)
	if want := "Owls don't sing. # _ will not"; doc.Text != want || doc.Level != text.Tokens {
		t.Errorf("got %q at level %d, want %q untagged", doc.Text, doc.Level, want)
	}
	want := text.Token{Start: 7, End: 10, Text: "n't", Lemma: "not", UPOS: "PART", XPOS: "RB"}
	if doc = conllu.Document(sentences[:2]...); doc.Sentences[0].Tokens[2] != want || doc.Level != text.Tags {
		t.Errorf("got %+v", doc)
	}
}

func TestTreebankRoundTrip(t *testing.T) {
	data, err := os.ReadFile(testenv.Data(t, "ud-ewt/en_ewt-ud-train.conllu"))
	if err != nil {
		t.Fatal(err)
	}
	sentences, faults := readAll(string(data))
	if faults != nil || written(t, sentences) != string(data) {
		t.Errorf("the treebank changed; faults: %v", faults)
	}
	for _, s := range sentences {
		if got, want := strings.Fields(conllu.Document(s).Text), strings.Fields(s.Meta("text")); !cmp.Equal(got, want) {
			t.Errorf("spelled %q, want %q", got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sample)
	f.Add(row("1-2", "a") + row("1", "\xff") + "\n#\n")
	f.Fuzz(func(t *testing.T, input string) {
		sentences, _ := readAll(input)
		again, faults := readAll(written(t, sentences))
		if diff := cmp.Diff(sentences, again); diff != "" || faults != nil {
			t.Fatal(faults, diff)
		}
		doc := conllu.Document(sentences...)
		for _, s := range doc.Sentences {
			for _, token := range s.Tokens {
				if doc.Text[token.Start:token.End] != token.Text {
					t.Fatalf("%+v is not in %q", token, doc.Text)
				}
			}
		}
	})
}

func FuzzFromDocument(f *testing.F) {
	f.Add("It's `a\tb`.We shouldn't've gone.\n\n```\nx\n```")
	f.Fuzz(func(t *testing.T, input string) {
		if textfile.Check(input) != nil {
			return
		}
		want := conllu.FromDocument(text.Split(input))
		sentences, faults := readAll(written(t, want))
		if diff := cmp.Diff(want, conllu.FromDocument(conllu.Document(sentences...))); diff != "" || faults != nil {
			t.Fatal(faults, diff)
		}
	})
}

func ExampleFromDocument() {
	for _, row := range conllu.FromDocument(text.Split("We can't."))[0].Rows {
		fmt.Println(row.ID, row.Form, row.Misc)
	}
	// Output:
	// 1 We _
	// 2-3 can't SpaceAfter=No
	// 2 ca _
	// 3 n't _
	// 4 . _
}

func TestAFileWithNoBlankLineIsNotHeldWhole(t *testing.T) {
	var last error
	for _, err := range conllu.NewReader(strings.NewReader(strings.Repeat("1\n", 300_002)), "f").Sentences() {
		last = err
	}
	if last == nil || !strings.HasPrefix(last.Error(), "f:1: the sentence has more lines than the limit") {
		t.Error(last)
	}
}
