package text

import (
	"strings"
	"unicode"
)

// addressEnd returns the end of the URL, e-mail address, handle, path, file name
// or identifier that starts at i, or else i.
func (s *scanner) addressEnd(i int) int {
	text := s.text
	if isURL(text[i:]) {
		return urlEnd(text, i)
	}
	if i < s.noAddressUntil || !IsAlphanumeric(runeAt(text, i)) && !startsAddress(text, i) {
		return i
	}
	end := i
	if hasDrive(text[i:]) {
		end += len("C:")
	}
	for {
		end = skipWord(text, end)
		b := byteAt(text, end)
		pause := (b == '.' || b == '-') && byteAt(text, end+1) == b && byteAt(text, end+2) != '/'
		if pause || strings.IndexByte(`._-/\@+~%`, b) < 0 {
			break
		}
		end++
	}
	run := strings.TrimRight(text[i:end], ".-+%@~")
	if hasHost(run) {
		return urlEnd(text, i)
	}
	if isAddress(run) || isIdentifier(run) {
		return i + len(run)
	}
	s.noAddressUntil = end
	return i
}

// startsAddress reports whether the symbol at i may open a handle, path or identifier.
func startsAddress(s string, i int) bool {
	before := runeBefore(s, i)
	return strings.IndexByte(`@/\.~_`, s[i]) >= 0 && (isGap(before) || strings.ContainsRune(`([{"'“‘=`, before))
}

func isURL(s string) bool {
	scheme := skip(s, 0, func(b byte) bool { return isLetter(b) || IsDigit(b) })
	rest := s[scheme:]
	switch {
	case scheme == 0 || len(rest) < 2:
		return false
	case rest[0] == '.':
		return strings.EqualFold(s[:scheme], "www") && IsAlphanumeric(runeAt(rest, 1))
	}
	return strings.HasPrefix(rest, "://") || s[:scheme+1] == "mailto:"
}

// urlEnd leaves out the punctuation of the sentence around the URL at i.
func urlEnd(s string, i int) int {
	end, depth := len(s), 0
	for at, r := range s[i:] {
		switch r {
		case '(', '[':
			depth++
		case ')', ']':
			depth--
		}
		if depth < 0 || isGap(r) || strings.ContainsRune("<>\"`“”‘’—…", r) {
			end = i + at
			break
		}
	}
	return i + len(strings.TrimRight(s[i:end], ".,;:!?'*(["))
}

// hasHost recognises a URL without its scheme, such as "example.org/a?b".
func hasHost(s string) bool {
	host, _, found := strings.Cut(s, "/")
	return found && isLetter(byteAt(host, 0)) && hasExtension(host)
}

func hasDrive(s string) bool {
	return len(s) > 2 && isLetter(s[0]) && s[1] == ':' && (s[2] == '\\' || s[2] == '/')
}

// isAddress recognises an e-mail address, a handle, a path and a file or host name.
func isAddress(s string) bool {
	if !strings.ContainsAny(s, `@/\.`) || strings.IndexFunc(s, unicode.IsLetter) < 0 {
		return false
	}
	if at := strings.IndexByte(s, '@'); at >= 0 {
		return IsAlphanumeric(runeAt(s, at+1)) || byteAt(s, at+1) == '_'
	}
	slashes := strings.Count(s, "/")
	switch {
	case s[0] == '.' || s[0] == '/':
		return slashes > 0 || isLetter(s[1])
	case strings.Contains(s, `\`), slashes > 0 && (s[0] == '~' || s[len(s)-1] == '/' || hasDrive(s)):
		return true
	case slashes > 1 && skip(s, 0, isLower) > 0:
		// A list of alternatives looks the same, and is safer left whole than a path is split.
		return true
	}
	return hasExtension(s)
}

// hasExtension reports whether s ends as "notes.txt" or "example.org" does.
func hasExtension(s string) bool {
	dot := strings.LastIndexByte(s, '.')
	if dot < 1 || !IsAlphanumeric(runeBefore(s, dot)) && s[dot-1] != '_' {
		return false
	}
	stem, extension := s[:dot], s[dot+1:]
	if len(extension) == 3 && skip(extension, 0, isUpper) == 3 {
		return true
	}
	letters := skip(extension, 0, isLower)
	return letters > 0 && skip(extension, letters, IsDigit) == len(extension) &&
		(letters > 1 || len(stem) > 1 && isLetter(stem[len(stem)-2]) && isLetter(stem[len(stem)-1])) &&
		abbreviationOf(stem) != leading
}

// isIdentifier recognises "snake_case" and "__init__", but not "_emphasis_".
func isIdentifier(s string) bool {
	inner := strings.Trim(s, "_")
	return inner != "" && (strings.Contains(inner, "_") || strings.HasPrefix(s, "__") && strings.HasSuffix(s, "__"))
}
