package text_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/testenv"
)

func words(doc text.Document) (all []string) {
	for _, sentence := range doc.Sentences {
		for _, token := range sentence.Tokens {
			all = append(all, token.Text)
		}
	}
	return all
}

// In each case "¦" marks a cut that no space shows.
func TestTokens(t *testing.T) {
	for _, marked := range []string{
		"",
		"I ca¦n't¦, wo¦n’t and should¦n't¦'ve¦; DO¦N'T say you can¦not or do¦nt",
		"the driver¦’s and drivers¦' O'Neill at six o'clock in the '60s¦, the 1990's",
		"a well¦-¦known e-mail on non-stop over¦-¦the¦-¦counter anti-U.S. talk",
		"Did build 4.12.7 fix v2.0.1 in section 3.2.1¦?",
		"$¦1,000.5 or 12¦% at 9:30¦pm on 2021-03-04¦, 3/4/21 or the 21st¦; 1990¦-¦1995¦; 1¦,¦2 and .5¦, a 3.5¦-¦inch 5¦kg",
		"Dr. Lee¦, Ph.D.¦, of the U.S.¦-¦based AT&T¦, e.g. No. 5¦, said no¦.",
		"in Salem¦, Mass.¦, --¦i.e. not far",
		"(¦https://example.org/a_(b)?c=1&d#e¦)¦, www.example.org¦. <¦jo.lee+x@example.org¦> or @jo_lee¦'s #tag",
		`see /etc/hosts¦, ./run¦, ../a/b¦, ~/.profile¦, C:\Temp\a.txt¦, core/lang/text¦, my-notes.md and .gitignore¦.`,
		"call max_edit_count¦, __init__ or fmt.Println¦(¦) with --dry-run in C++ and¦/¦or C#¦, _¦really¦_",
		"wait¦...¦what¦?! yes¦—¦no¦--¦maybe :-) it ended¦.¦The end",
		"👩‍👩‍👧¦👍🏽¦🇳🇿¦🇫🇷 1️⃣ cafe\u0301\u0323 co\u00adoperate שלום",
		"a¦\xff¦\xc3¦b",
		"`¦quoted¦' and `¦again¦'",
	} {
		got := words(text.Split(strings.ReplaceAll(marked, "¦", "")))
		if want := strings.Fields(strings.ReplaceAll(marked, "¦", " ")); fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("\n got %q\nwant %q", got, want)
		}
	}
}

func TestGapsAndCode(t *testing.T) {
	for input, want := range map[string]string{
		"\ufeff10\u00a0km\u2009a\u200bb\u3000c": "10|km|a|b|c",
		"Run `go test ./...` or ``a ` b``.":     "Run|`go test ./...`|or|``a ` b``|.",
		"a `b\n\nc` d":                          "a|`|b|c|`|d",
		"So:\n```go\nx := 1\n\ny()\n```\nDone":  "So|:|```go\nx := 1\n\ny()\n```|Done",
		"~~~\nnever closed\n":                   "~~~\nnever closed",
	} {
		if got := strings.Join(words(text.Split(input)), "|"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestSentences(t *testing.T) {
	for _, marked := range []string{
		"Dr. Lee met J. R. Hale of Acme Inc. in St. Louis. ¦They left! ¦Why?",
		"We tried plan B. ¦It failed. ¦So did I. ¦Kim moved to the U.S. ¦The U.S. Senate met.",
		"He said, “Go home.” ¦“Why?” she asked. ¦\"Who?\" Mr. Lee asked. ¦(Nobody knew.) ¦We left.",
		"Well... maybe not. ¦Use a tool, e.g. The Gimp. ¦Oh! how odd.",
		"this has no capitals. ¦nor has this :)",
		"A line that is\nWrapped by hand.\n¦No stop\r\n \r\n¦Next\r\nline",
		"# Title\n¦Some text:\n¦- one item that\n  runs on\n¦- two\n¦1. First. ¦More\n¦2) Second\n¦After it",
		"Title\n¦=====\n¦Run\n¦```\na. B.\n```\n¦and see.",
	} {
		doc := text.Split(strings.ReplaceAll(marked, "¦", ""))
		got := doc.Text
		for i := len(doc.Sentences) - 1; i > 0; i-- {
			at := doc.Sentences[i].Tokens[0].Start
			got = got[:at] + "¦" + got[at:]
		}
		if got != marked {
			t.Errorf("\n got %q\nwant %q", got, marked)
		}
	}
}

func TestShapeOf(t *testing.T) {
	for shape, tokens := range map[text.Shape]string{
		text.Word:        "cat NASA McCoy n’t 's e-mail U.S. Dr. Ph.D. café AT&T",
		text.Number:      "7 4.12.7 1,000.5 9:30 21st B12 3/4/21 .5",
		text.Punctuation: ". ... ?! — “ ' ( - /",
		text.Address:     `https://example.org example.org/a?b=1 jo@example.org @jo #tag /etc/hosts C:\a notes.txt a/b/c`,
		text.Code:        "`x` snake_case camelCase fmt.Println --json",
		text.Symbol:      "$ % + 👍🏽 :-) :D \xff",
	} {
		for token := range strings.FieldsSeq(tokens) {
			if got := text.ShapeOf(token); got != shape {
				t.Errorf("%q is %v, want %v", token, got, shape)
			}
		}
	}
}

func TestFold(t *testing.T) {
	for token, want := range map[string]string{
		"N’T": "n't", "“": `"`, "…": "...", "CAFE\u0301": "café", "co\u00adop": "coop", "\u00ad": "\u00ad", "`A\nb c`": "`a_b_c`",
	} {
		if got := text.Fold(token); got != want {
			t.Errorf("Fold(%q) = %q, want %q", token, got, want)
		}
	}
}

// awkward joins pieces that the rules treat specially.
var awkward = rapid.Custom(func(t *rapid.T) string {
	pieces := append(strings.Fields("a b The Dr I U.S n't 's ’ ' \" . ... ! , - -- / \\ @ _ # : ( ) ` ``` ~~~ 1 20 www http:// é \u0301 \u200d \u0600 👍 🇳 \xff \xe2\x80"),
		" ", " ", " ", " ", "\n", "\r\n", "\u00a0", "\u200b")
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 30).Draw(t, "pieces"), "")
})

func checkLossless(t rapid.TB, input string) {
	blank := func(gap string) bool {
		return strings.TrimFunc(gap, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }) == ""
	}
	var edits []text.Edit
	done := 0
	for _, sentence := range text.Split(input).Sentences {
		if len(sentence.Tokens) == 0 {
			t.Fatalf("an empty sentence in %q", input)
		}
		for _, token := range sentence.Tokens {
			folded := text.Fold(token.Text)
			if !blank(input[done:token.Start]) || folded == "" || strings.ContainsFunc(folded, unicode.IsSpace) ||
				strings.ContainsFunc(token.Text, unicode.IsSpace) && text.ShapeOf(token.Text) != text.Code {
				t.Fatalf("bad token %+v in %q", token, input)
			}
			edits = append(edits, text.Edit{Start: token.Start, End: token.End, Text: token.Text})
			done = token.End
		}
	}
	if forms := text.Forms(input); !slices.EqualFunc(forms, edits, func(form string, e text.Edit) bool { return form == e.Text }) {
		t.Fatalf("%q has the forms %q", input, forms)
	}
	if rebuilt, err := text.Apply(input, edits); rebuilt != input || !blank(input[done:]) {
		t.Fatalf("%q became %q: %v", input, rebuilt, err)
	}
}

func TestSplitIsLossless(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) { checkLossless(t, awkward.Draw(t, "input")) })
}

func FuzzSplit(f *testing.F) {
	f.Add("Dr. O'Neill can’t see `a b` at http://a.b/c_(d). 👩‍👩‍👧 \xff\n\n1. x@y.z --a C:\\b '60s :-)")
	f.Fuzz(func(t *testing.T, input string) { checkLossless(t, input) })
}

// The speed on each repeated piece shows whether any rule rescans its input.
func BenchmarkSplitRepeats(b *testing.B) {
	for _, piece := range []string{"a-", "1-", "a.", "1.", "A. ", "a's", "`", "` ", "`a ``", "```a`\n", "~~~~~\n", "_", " /", "(/", ".)", "🇳", "\u0301", "\xff", "1,", "C+", "e-", "a.The"} {
		input := strings.Repeat(piece, 1<<18/len(piece))
		b.Run(piece, func(b *testing.B) {
			b.SetBytes(int64(len(input)))
			for b.Loop() {
				text.Split(input)
			}
		})
	}
}

func ExampleSplit() {
	for _, sentence := range text.Split("Dr. Lee can't come. See notes.txt!").Sentences {
		var line []string
		for _, token := range sentence.Tokens {
			line = append(line, fmt.Sprintf("%d:%s", token.Start, token.Text))
		}
		fmt.Println(line)
	}
	// Output:
	// [0:Dr. 4:Lee 8:ca 10:n't 14:come 18:.]
	// [20:See 24:notes.txt 33:!]
}
