package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// addWord adds the word or number that starts at start, and its clitics.
func (s *scanner) addWord(start int) int {
	text := s.text
	if end := max(numberedItemEnd(text, start), dashedNumberEnd(text, start)); end > start {
		return s.add(start, end)
	}
	part, end := start, skipWord(text, start)
	for {
		mark, size := utf8.DecodeRuneInString(text[end:])
		if size == 0 || mark == ' ' || !IsAlphanumeric(runeAt(text, end+size)) {
			break
		}
		next := skipWord(text, end+size)
		if !joins(text[part:end], mark, text[end+size:next]) {
			break
		}
		part, end = end+size, next
	}
	word := text[start:end]
	switch {
	case byteAt(text, end) == '.' && s.keepsPeriod(start, part, end):
		return s.add(start, end+1)
	case len(word) == 1 && isUpper(word[0]) && !IsAlphanumeric(runeAt(text, skipAny(text, end, "+#"))) &&
		(byteAt(text, end) == '#' || strings.HasPrefix(text[end:], "++")):
		return s.add(start, skipAny(text, end, "+#")) // C++, F#
	case IsDigit(word[0]):
		if unit := skipAny(word, 0, "0123456789.,:"); isUnit(word[unit:]) {
			return s.add(s.add(start, start+unit), end)
		}
	}
	if part == start {
		return s.addFused(start, end)
	}
	return s.addClitics(start, end)
}

// joins reports whether mark, between two runs of letters and digits, is inside a token.
func joins(left string, mark rune, right string) bool {
	digits := IsDigit(left[len(left)-1]) && IsDigit(right[0])
	switch mark {
	case '\'', '’', '_':
		return true
	case ':':
		return digits
	case ',':
		return digits && skip(right, 0, IsDigit) == 3
	case '/':
		return digits || len(left) == 1 && len(right) == 1
	case '&':
		return len(left) <= 3 && len(right) <= 2
	case '-', '\u2010', '\u2011':
		return isPrefix(strings.ToLower(left)) && !isLinkWord(right)
	case '.':
		if digits || len(left) == 1 && len(right) == 1 {
			return true
		}
		// Unless a space is missing, it is a name such as "fmt.Println".
		return !allDigits(left) && !isOpener(right) && abbreviationOf(left) == notAbbreviation
	}
	return false
}

// keepsPeriod reports whether the period after the word from start to end
// belongs to it. Its last run of letters starts at part.
func (s *scanner) keepsPeriod(start, part, end int) bool {
	text := s.text
	if strings.HasPrefix(text[end:], "...") {
		return false
	}
	last := text[part:end]
	if part > start && text[part-1] == '.' {
		return isInitialism(text[start+strings.LastIndexByte(text[start:end], '-')+1 : end])
	}
	if part > start && text[part-1] != '-' {
		return false
	}
	if byteAt(text, end+1) == ',' && isLetter(last[0]) {
		return true // no sentence ends before a comma
	}
	next := skipGap(text, end+1)
	switch abbreviationOf(last) {
	case leading, trailing:
		return true
	case beforeNumber:
		return IsDigit(byteAt(text, next))
	}
	letter, size := utf8.DecodeRuneInString(last)
	if size < len(last) || !unicode.IsUpper(letter) || !IsAlphanumeric(runeAt(text, next)) || lineBreaks(text[end+1:next]) > 1 {
		return false
	}
	after := skipWord(text, next)
	if after == next+1 && byteAt(text, after) == '.' {
		return true // the first of several initials
	}
	if before := runeBefore(text, start); before == '°' || before == '-' {
		return false
	}
	if letter == 'I' { // more often the pronoun or the numeral
		return len(s.spans) > 0 && s.isInitial(s.spans[len(s.spans)-1])
	}
	return !isOpener(text[next:after])
}

func (s *scanner) isInitial(token span) bool {
	return token.end-token.start == 2 && isUpper(s.text[token.start]) && s.text[token.start+1] == '.'
}

// isInitialism recognises "U.S", "e.g" and "Ph.D", with or without the last period.
func isInitialism(word string) bool {
	parts := 0
	for part := range strings.SplitSeq(strings.TrimSuffix(word, "."), ".") {
		single := len(part) == 1 && isLetter(part[0])
		if !single && (len(part) != 2 || !isUpper(part[0]) || !isLower(part[1])) {
			return false
		}
		parts++
	}
	return parts > 1
}

// addFused adds a run of letters, as two tokens if it is one like "cannot".
func (s *scanner) addFused(start, end int) int {
	// All of them end in t or a, which spares most words the look-up.
	if last := s.text[end-1] | 0x20; (last == 't' || last == 'a') && end-start >= 4 {
		if tail := fusedTail(strings.ToLower(s.text[start:end])); tail > 0 {
			start = s.add(start, end-tail)
		}
	}
	return s.add(start, end)
}

// addClitics adds a word such as "shouldn't've" as its stem and each clitic.
func (s *scanner) addClitics(start, end int) int {
	first := len(s.spans)
	for stop := end; stop > start; {
		cut := start + cliticStart(s.text[start:stop])
		s.add(cut, stop)
		stop = cut
	}
	slices.Reverse(s.spans[first:])
	return end
}

// cliticStart returns where the last clitic of word starts, or 0.
func cliticStart(word string) int {
	at := strings.LastIndexFunc(word, isApostrophe)
	if at < 1 {
		return 0
	}
	switch strings.ToLower(strings.TrimLeftFunc(word[at:], isApostrophe)) {
	case "t":
		if word[at-1]|0x20 == 'n' {
			return at - 1
		}
	case "s":
		if decade := word[at-1] == '0' && allDigits(word[:at]); !decade {
			return at
		}
	case "m", "d", "ll", "re", "ve":
		return at
	}
	return 0
}

// numberedItemEnd returns the end of a list's "1." or "1)" at i, or else i.
func numberedItemEnd(s string, i int) int {
	end := skip(s, i, IsDigit)
	if mark := byteAt(s, end); end > i && end-i <= 2 && (mark == '.' || mark == ')') && byteAt(s, end+1) == ' ' && startsLine(s, i) {
		return end + 1
	}
	return i
}

// dashedNumberEnd returns the end of a date or telephone number written with
// hyphens at i, or else i. A range such as "1990-1995" is neither.
func dashedNumberEnd(s string, i int) int {
	first := skip(s, i, IsDigit)
	end, groups := first, 1
	for end > i && byteAt(s, end) == '-' && IsDigit(byteAt(s, end+1)) {
		end = skip(s, end+1, IsDigit)
		groups++
	}
	if groups > 2 || groups == 2 && first-i == 3 && end-first == len("-0123") && s[end-2:end] != "00" {
		return skipWord(s, end)
	}
	return i
}
