package markdown

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/motjuste/motjuste/core/lang/text"
)

// markupCharacters are neither written nor removed: one can pair with another far away.
const markupCharacters = "\\`*_~[]<>{}|&$\r\n"

// Place turns edits of s.Text into edits of the document that keep every line break and all
// markup, with the words inside it. It reports false if the change cannot be made so.
func (s Sentence) Place(edits []text.Edit) ([]text.Edit, bool) {
	target, err := text.Apply(s.Text, edits)
	if err != nil {
		return nil, false
	}
	// A wide edit may only have copied the words that hold markup and line breaks.
	if placed, ok := s.place(text.Diff(s.Text, target)); ok {
		return placed, true
	}
	return s.place(edits)
}

func (s Sentence) place(edits []text.Edit) ([]text.Edit, bool) {
	var parts []text.Edit
	for _, edit := range edits {
		if n := len(parts); n > 0 && parts[n-1].End == edit.Start {
			edit, parts = text.Edit{Start: parts[n-1].Start, End: edit.End, Text: parts[n-1].Text + edit.Text}, parts[:n-1]
		}
		lines, ok := s.byLine(edit)
		if !ok || len(parts) > 0 && lines[0].Start < parts[len(parts)-1].End {
			return nil, false
		}
		parts = append(parts, lines...)
	}
	var placed []text.Edit
	for _, part := range parts {
		if s.Text[part.Start:part.End] == part.Text {
			continue
		}
		start, ok := s.locate(part)
		if !ok || !s.fits(part, start) {
			return nil, false
		}
		placed = append(placed, text.Edit{Start: start, End: start + part.End - part.Start, Text: part.Text})
	}
	return placed, true
}

// byLine cuts an edit at each line break that it covers, and shares out the new words so that
// the lines keep about their lengths.
func (s Sentence) byLine(edit text.Edit) (parts []text.Edit, ok bool) {
	var wraps []int
	for i := edit.Start; i < edit.End; i++ {
		if s.origins[i] == wrap {
			wraps = append(wraps, i)
		}
	}
	// "put\noff" has room for "postpone" once it takes in a space beside it.
	if strings.Count(edit.Text, " ") < len(wraps) && s.isSpace(edit.End) {
		edit.End, edit.Text = edit.End+1, edit.Text+" "
	}
	if strings.Count(edit.Text, " ") < len(wraps) && s.isSpace(edit.Start-1) {
		edit.Start, edit.Text = edit.Start-1, " "+edit.Text
	}
	words := strings.Split(edit.Text, " ")
	if len(words) <= len(wraps) {
		return nil, false
	}
	for i, at := range wraps {
		room := (at - edit.Start) * len(edit.Text) / (edit.End - edit.Start)
		n, length := 1, len(words[0])
		for ; n < len(words)-(len(wraps)-i) && length+len(words[n])/2 < room; n++ {
			length += 1 + len(words[n])
		}
		parts = append(parts, text.Edit{Start: edit.Start, End: at, Text: edit.Text[:length]})
		edit.Start, edit.Text, words = at+1, edit.Text[length+1:], words[n:]
	}
	return append(parts, edit), true
}

func (s Sentence) isSpace(i int) bool {
	return 0 <= i && i < len(s.Text) && s.Text[i] == ' ' && s.origins[i] >= 0
}

func (s Sentence) isBreak(i int) bool {
	return i >= 0 && (s.origins[i] == wrap || s.origins[i] == hardBreak)
}

// locate finds where an edit starts in the document, if it lies in one unbroken run of prose.
func (s Sentence) locate(edit text.Edit) (int, bool) {
	switch covered := s.origins[edit.Start:edit.End]; {
	case len(covered) > 0:
		return covered[0], slices.Min(covered) >= 0 && covered[len(covered)-1]-covered[0] == len(covered)-1
	case edit.Start > 0 && s.origins[edit.Start-1] >= 0:
		return s.origins[edit.Start-1] + 1, true
	case edit.Start < len(s.Text):
		return s.origins[edit.Start], s.origins[edit.Start] >= 0
	}
	return 0, false
}

// fits reports whether an edit within a line, made at start in the document, leaves the markup
// around it meaning what it did.
func (s Sentence) fits(edit text.Edit, start int) bool {
	if strings.ContainsAny(edit.Text, markupCharacters) {
		return false
	}
	openLeft := edit.Start > 0 && start > 0 && s.origins[edit.Start-1] == start-1
	openRight := edit.End < len(s.Text) && s.origins[edit.End] == start+edit.End-edit.Start
	if edit.Text == "" && !openLeft && !openRight {
		return false // it would empty a line, or join two pieces of markup
	}
	was, _ := utf8.DecodeRuneInString(s.Text[edit.Start:])
	first, _ := utf8.DecodeRuneInString(edit.Text + s.Text[edit.End:min(edit.End+utf8.UTFMax, len(s.Text))])
	lead := len(strings.TrimRight(s.Text[:edit.Start], "0123456789.)-+#=:"))
	switch opensLine := lead == 0 && s.opens || s.isBreak(lead-1); {
	case opensLine: // "-", "#" or "1." would start a block there
		if lead < edit.Start || !unicode.IsLetter(first) && !strings.ContainsRune(`"“‘`, first) {
			return false
		}
	case !openLeft && edit.Start > 0:
		if first != was && (isDelimiter(s.Text[edit.Start-1]) || !strings.ContainsRune(" ,.;'’?!", first)) {
			return false
		}
	}
	was, _ = utf8.DecodeLastRuneInString(s.Text[:edit.End])
	last, _ := utf8.DecodeLastRuneInString(s.Text[max(edit.Start-utf8.UTFMax, 0):edit.Start] + edit.Text)
	if edit.End == len(s.Text) || s.isBreak(edit.End) {
		return last != ' ' // spaces at the end of a line break it
	}
	return openRight || last == was || last == ' ' && !isDelimiter(s.Text[edit.End])
}

// isDelimiter reports whether c, left over as text, may become markup if its neighbour changes.
func isDelimiter(c byte) bool { return c != '`' && strings.IndexByte(markupCharacters, c) >= 0 }
