package penman

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/motjuste/motjuste/core/lang/text"
)

type tokenKind uint8

const (
	endToken tokenKind = iota
	openToken
	closeToken
	slashToken
	roleToken
	symbolToken
	stringToken
)

type token struct {
	kind tokenKind
	text string
	pos  Position
}

func (t token) String() string {
	if t.kind == endToken {
		return "the end of the graph"
	}
	return fmt.Sprintf("%.40q", t.text)
}

const (
	eof           = -1
	byteOrderMark = '\ufeff'
	quoteMarks    = `"“”„`
)

type scanner struct {
	rest string
	pos  Position
	meta []Field
}

func errorAt(pos Position, format string, args ...any) error {
	return &Error{Position: pos, Message: fmt.Sprintf(format, args...)}
}

func isQuote(r rune) bool   { return r != eof && strings.ContainsRune(quoteMarks, r) }
func isBlank(r rune) bool   { return unicode.IsSpace(r) || r == byteOrderMark }
func endsLine(r rune) bool  { return r == eof || r == '\n' || r == '\r' }
func endsToken(r rune) bool { return r == eof || isBlank(r) || strings.ContainsRune("()/:", r) }

func (s *scanner) peek() rune {
	if s.rest == "" {
		return eof
	}
	r, _ := utf8.DecodeRuneInString(s.rest)
	return r
}

func (s *scanner) take() rune {
	r, size := utf8.DecodeRuneInString(s.rest)
	s.rest = s.rest[size:]
	switch {
	case r == '\n', r == '\r' && s.peek() != '\n':
		s.pos = Position{s.pos.Line + 1, 1}
	case r != byteOrderMark:
		s.pos.Column++
	}
	return r
}

func (s *scanner) until(stop func(rune) bool) string {
	from := s.rest
	for s.rest != "" && !stop(s.peek()) {
		s.take()
	}
	return from[:len(from)-len(s.rest)]
}

func (s *scanner) next() (token, error) {
	for {
		s.until(func(r rune) bool { return !isBlank(r) })
		if s.peek() != '#' {
			break
		}
		s.meta = appendFields(s.meta, s.until(endsLine))
	}
	t := token{pos: s.pos}
	var err error
	switch r := s.peek(); {
	case r == eof:
		return t, nil
	case r == '(':
		return token{openToken, string(s.take()), t.pos}, nil
	case r == ')':
		return token{closeToken, string(s.take()), t.pos}, nil
	case r == '/':
		return token{slashToken, string(s.take()), t.pos}, nil
	case r == ':':
		s.take()
		t.kind, t.text = roleToken, ":"+s.symbol()
		if t.text == ":" {
			return t, errorAt(t.pos, "a colon without the name of a role; write it as in :ARG0")
		}
		if isQuote(s.peek()) {
			return t, nil
		}
	case isQuote(r):
		t.kind = stringToken
		t.text, err = s.quoted()
	case r == '|':
		t.kind = symbolToken
		t.text, err = s.barred()
	default:
		t.kind, t.text = symbolToken, s.symbol()
	}
	if err != nil {
		return t, err
	}
	return t, s.finish(t)
}

// finish passes over an alignment such as ~e.4 and checks that the token ends.
func (s *scanner) finish(t token) error {
	if rest, ok := strings.CutPrefix(s.rest, "~"); ok && t.pos != s.pos {
		if rest = strings.TrimLeft(rest, "e."); rest != "" && text.IsDigit(rest[0]) {
			s.until(func(r rune) bool { return !strings.ContainsRune("~e.,0123456789", r) })
		}
	}
	switch r := s.peek(); {
	case endsToken(r):
		return nil
	case isQuote(r):
		return errorAt(s.pos, "a stray quotation mark; put one at each end of the string, and write \\\" inside it")
	case t.kind == stringToken:
		return errorAt(t.pos, "the string that opens here runs into the text after it; check its quotation marks")
	default:
		return errorAt(s.pos, "unexpected %q; put the text in quotation marks", r)
	}
}

// symbol reads a bare word. A sense key (dog%1:05:00::) keeps its colons, and
// a time or fraction (16:30, 1/2) its colon or slash.
func (s *scanner) symbol() string {
	from := s.rest
	for {
		s.until(func(r rune) bool { return endsToken(r) || isQuote(r) || r == '~' || r == '|' || unicode.IsControl(r) })
		word, r := from[:len(from)-len(s.rest)], s.peek()
		_, key, _ := strings.Cut(word, "%")
		inSenseKey := r == ':' && key != "" && text.IsDigit(key[0]) && strings.Count(key, ":") < 4
		inNumber := (r == ':' || r == '/') && word != "" && text.IsDigit(word[0]) && len(word) < 20 && len(s.rest) > 1 && text.IsDigit(s.rest[1])
		if !inSenseKey && !inNumber {
			return word
		}
		s.take()
	}
}

func (s *scanner) barred() (string, error) {
	pos := s.pos
	s.take()
	text := s.until(func(r rune) bool { return r == '|' || endsLine(r) })
	if s.peek() != '|' {
		return "", errorAt(pos, "the concept that opens here is never closed; end it with | on the same line")
	}
	s.take()
	if strings.TrimSpace(text) == "" {
		return "", errorAt(pos, "there is no concept between the bars")
	}
	return "|" + text + "|", nil
}

// quoted reads a string. One that a word processor opened with a curly mark
// may close with either kind; a straight one may hold curly marks.
func (s *scanner) quoted() (string, error) {
	pos := s.pos
	curly := s.take() != '"'
	var text strings.Builder
	for !endsLine(s.peek()) {
		r := s.take()
		if r == '"' || curly && isQuote(r) {
			return text.String(), nil
		}
		if r == '\\' && (s.peek() == '\\' || isQuote(s.peek())) {
			r = s.take()
		}
		text.WriteRune(r)
	}
	return "", errorAt(pos, "the string that opens here is never closed; end it with \" on the same line")
}

// appendFields adds the "::key value" pairs of a comment. Free text, which may
// itself hold "::", runs to the end of the line.
func appendFields(fields []Field, comment string) []Field {
	rest, ok := strings.CutPrefix(strings.TrimLeft(comment, "# \t\u00a0"), "::")
	for ok {
		var pair string
		if end := strings.IndexFunc(rest, unicode.IsSpace); end >= 0 && (rest[:end] == "snt" || rest[:end] == "tok") {
			pair, ok = rest, false
		} else {
			pair, rest, ok = strings.Cut(rest, " ::")
		}
		key, value := pair, ""
		if i := strings.IndexFunc(pair, unicode.IsSpace); i >= 0 {
			key, value = pair[:i], pair[i:]
		}
		if key != "" {
			fields = append(fields, Field{key, strings.TrimSpace(value)})
		}
	}
	return fields
}
