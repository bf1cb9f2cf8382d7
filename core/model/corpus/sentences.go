package corpus

import (
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/motjuste/motjuste/core/lang/text"
)

// The widths, in characters, at which people wrap prose.
const (
	minWrapWidth = 40
	maxWrapWidth = 120
)

// Sentences yields the tokens of each sentence. A line break ends a sentence,
// except in hard-wrapped prose: there the paragraph ends in punctuation, and a
// line that is nearly full and does not end in punctuation runs on.
func (d Document) Sentences() iter.Seq[[]text.Token] { return d.tokens(text.Split) }

// SplitWith is Sentences in the memory of a splitter, so that a sentence is valid only until the next.
func (d Document) SplitWith(s *text.Splitter) iter.Seq[[]text.Token] { return d.tokens(s.Split) }

func (d Document) tokens(split func(string) text.Document) iter.Seq[[]text.Token] {
	return func(yield func([]text.Token) bool) {
		for tokens := range d.sentences(split) {
			if !yield(tokens) {
				return
			}
		}
	}
}

// sentences also says whether each sentence ends a paragraph.
func (d Document) sentences(split func(string) text.Document) iter.Seq2[[]text.Token, bool] {
	return func(yield func([]text.Token, bool) bool) {
		for lines := range paragraphs(d.Text) {
			runs := unwrap(lines)
			for i, run := range runs {
				sentences := split(run).Sentences
				for j, sentence := range sentences {
					if !yield(sentence.Tokens, j == len(sentences)-1 && (i == len(runs)-1 || len(runs) == len(lines))) {
						return
					}
				}
			}
		}
	}
}

// paragraphs yields each run of lines that are not blank.
func paragraphs(s string) iter.Seq[[]string] {
	return func(yield func([]string) bool) {
		var lines []string
		for line := range strings.Lines(s + "\n\n") {
			if line = strings.TrimSpace(line); line != "" {
				lines = append(lines, line)
				continue
			}
			if len(lines) > 0 && !yield(lines) {
				return
			}
			lines = lines[:0]
		}
	}
}

// unwrap joins the lines of a paragraph that were broken only to fit the page.
func unwrap(lines []string) []string {
	if len(lines) == 1 || !endsSentence(lines[len(lines)-1]) {
		return lines
	}
	width := 0
	for _, line := range lines {
		width = max(width, utf8.RuneCountInString(line))
	}
	if width < minWrapWidth || width > maxWrapWidth {
		return lines
	}
	var passages []string
	start := 0
	for i, line := range lines {
		if endsSentence(line) || 3*utf8.RuneCountInString(line) < 2*width {
			passages = append(passages, strings.Join(lines[start:i+1], " "))
			start = i + 1
		}
	}
	return passages
}

func endsSentence(line string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(line, `"')]_*”’» `))
	return strings.ContainsRune(".!?:…", last)
}
