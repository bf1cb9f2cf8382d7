package markdown_test

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"
	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/lang/markdown"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/testenv"
)

func TestSentences(t *testing.T) {
	for source, want := range map[string]string{
		"# A long title\n\nOne ends here\n\n- two ends here\n- Three.\n":        "One ends here|two ends here|Three.",
		"\ufeff---\r\ntitle: Not this one.\r\n---\r\n> It is\r\n> wrapped.\r\n": "It is wrapped.",
		"+++\nnote = 'Not this one.'\n+++\nIt is\rwrapped.\r\rSo is\rthis.":     "It is wrapped.|So is this.",
		"---\n\nA rule opens it.": "A rule opens it.",
		"Not this long title\n===\n```\nNor this one.\n```\n\n    Nor this.\n":                                "",
		"<div>\nNot this one.\n</div>\n\n::: note\nNor this one.\n:::\n":                                      "",
		"| Not the head row | b |\n|-|-|\n| Label | It is a cell. |":                                          "It is a cell.",
		"See *the* [guide](a.md \"Not. This\") or ``a`b``.[^1] Go &amp; ask\\!\n\n[^1]: A note.\n\nLast one.": "See the guide or `a b`.|Go & ask!|A note.|Last one.",
		strings.Repeat("it is a_b* ", 1001) + "\n\nIt is plain.":                                              "It is plain.",
		"> [!NOTE]\n> It may fail.":          "It may fail.",
		"**All in bold.**\n\n- [ ] Do this.": "Do this.",
		"A Title\nThe text is below it.":     "The text is below it.",
		"Buy the eggs\nCall the bank\n":      "Buy the eggs|Call the bank",
		"It was sold to\nAnn in May.":        "It was sold to Ann in May.",
		"It was good  \nand it sold.":        "It was good and it sold.",
	} {
		var got []string
		for _, sentence := range markdown.Sentences(source) {
			got = append(got, sentence.Text)
		}
		if strings.Join(got, "|") != want {
			t.Errorf("%q has %q, want %q", source, got, want)
		}
	}
}

func TestMarked(t *testing.T) {
	got := markdown.Sentences("Press **the\nkey**, `x` or <kbd>Tab</kbd> for $a b$ at $5 or $6.")[0].Marked()
	if want := []string{"the key", "Tab", "$a b$"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPlace(t *testing.T) {
	for _, c := range []struct{ source, target, want string }{
		{"> They put\r\n> off the vote.", "They postponed the vote.", "> They postponed\r\n> the vote."},
		{"- We got rid\n  of it.", "We did away with it.", "- We did away\n  with it."},
		{"They gave\nup.", "They quit.", "They\nquit."},
		{"He said that\nit works.", "He said it works.", "He said\nit works."},
		{"We ran `make` on it today.", "Today, we ran `make` on it.", "Today, we ran `make` on it."},
		{"Use a **big** box.", "Pick a big crate.", "Pick a **big** crate."},
		{"*Rye* is a big town.", "Rye, though, is a big town.", "*Rye*, though, is a big town."},
		{"Use a **big** box.", "Use a large box.", ""},
		{"The **dog** chased the old cat.", "The cat chased the old dog.", ""},
		{"Read [the guide] first.", "Read [the manual] first.", ""},
		{"We put<!-- x --> off the vote.", "We postponed the vote.", ""},
		{"We put  \noff the vote.", "We postponed the vote.", ""},
		{"Use a big box.", "Use a *big* box.", ""},
		{"It is\nminus one today.", "It is - one today.", ""},
		{"Use a _big_ box.", "Use a biggish box.", ""},
	} {
		sentence := markdown.Sentences(c.source)[0]
		got := ""
		if edits, ok := sentence.Place([]text.Edit{{End: len(sentence.Text), Text: c.target}}); ok {
			got, _ = text.Apply(c.source, edits)
		}
		if got != c.want {
			t.Errorf("%q as %q gives %q, want %q", c.source, c.target, got, c.want)
		}
	}
}

var (
	renderer = goldmark.New(goldmark.WithRendererOptions(html.WithUnsafe()),
		goldmark.WithExtensions(extension.Table, extension.TaskList, extension.Strikethrough, extension.Footnote))
	markup = regexp.MustCompile(`(?s)<(em|strong|code|del|a|h\d)\b.*?</\w+>|<[^<>]*>|\n`)
)

// skeleton is the rendered document without its plain prose.
func skeleton(source string) string {
	var out bytes.Buffer
	_ = renderer.Convert([]byte(source), &out)
	return fmt.Sprint(markup.FindAllString(out.String(), -1), strings.Count(source, "\n"), strings.Count(source, "\r"))
}

func TestAnyPlacedEditKeepsTheStructure(t *testing.T) {
	inline := []string{"owl ", "owl ", "The owl ", "hunts. ", "hunts, ", "it\n", "it\r\n", "it  \n", "it\\\n", "*a b* ", "_a_ ", "**a.** ", "(**a**) ", "`a` ",
		"[a](b) ", "![a](b) ", "[a] ", "<b>a</b> ", "<br>", "&amp; ", "\\* ", "2 * 3 ", "1. ", "- ", "~~a~~ ", "é ", "\n\n", "\n> ", "\n- ", "\n# ",
		"\n\n| a |\n|-|\n| it is | ", "\n\n[a]: b\n\n"}
	testenv.Check(t, func(t *rapid.T) {
		source := "The old owl " + strings.Join(rapid.SliceOfN(rapid.SampledFrom(inline), 3, 20).Draw(t, "source"), "")
		for _, sentence := range markdown.Sentences(source) {
			tokens := text.Split(sentence.Text).Sentences[0].Tokens
			var bounds []int
			for _, token := range tokens {
				bounds = append(bounds, token.Start, token.End)
			}
			first := rapid.IntRange(0, len(bounds)-1).Draw(t, "first")
			edit := text.Edit{Start: bounds[first], End: bounds[min(first+rapid.IntRange(0, 5).Draw(t, "length"), len(bounds)-1)]}
			edit.Text = rapid.SampledFrom([]string{"", "x", "x y z", " x", "x ", ", x", "- x", "1. x", "(x)", "!", "# x"}).Draw(t, "words")
			if edits, ok := sentence.Place([]text.Edit{edit}); ok {
				if got, err := text.Apply(source, edits); err != nil || skeleton(got) != skeleton(source) {
					t.Fatalf("%q became %q (%v)", source, got, err)
				}
			}
		}
	})
}

func FuzzSentences(f *testing.F) {
	for _, seed := range []string{"", "---", "\ufeffIt is\r so.", "> a *b\n> c* d e.", "|a|\n|-|\n|b \\| c d.|", "-\ta b &x; c.[^1]\n\n[^1]: d e f", "a\n: b c d"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		var all []text.Edit
		for _, sentence := range markdown.Sentences(source) {
			at := strings.IndexByte(sentence.Text, 'b')
			if at < 0 {
				continue
			}
			edits, _ := sentence.Place([]text.Edit{{Start: at, End: at + 1, Text: "B"}})
			all = append(all, edits...)
		}
		if got, err := text.Apply(source, all); utf8.ValidString(source) && (err != nil || !strings.EqualFold(got, source)) {
			t.Errorf("%q became %q (%v)", source, got, err)
		}
	})
}

func BenchmarkSentences(b *testing.B) {
	const section = "## Owls\n\nThe owl hunts at **night**, and it\nsleeps in [a barn](barn.md). Few see it.\n\n- Run `count` to list them.\n\n"
	for _, size := range []int{4 << 10, 4 << 20} {
		source := strings.Repeat(section, size/len(section))
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			b.SetBytes(int64(len(source)))
			for b.Loop() {
				markdown.Sentences(source)
			}
		})
	}
}
