package text

import (
	"slices"
	"strings"

	"github.com/motjuste/motjuste/internal/generic"
)

// Split cuts s into sentences and tokens, in time linear in its length. All that
// lies between tokens is white space, and only a code span or a tag contains any. The
// bytes need not be valid UTF-8.
func Split(s string) Document { return new(Splitter).Split(s) }

// Forms returns the text of each token that Split would give. It is quicker, as it finds no sentences.
func Forms(s string) []string {
	return generic.Map(scan(s, nil), func(at span) string { return s[at.start:at.end] })
}

// Splitter splits many texts in the same memory. The zero value is ready.
type Splitter struct {
	spans  []span
	tokens []Token
}

// Split is the function Split, but its result is not to be changed, and is valid only until the next call.
func (r *Splitter) Split(s string) Document {
	r.spans = scan(s, r.spans)
	if len(r.tokens) < len(r.spans) {
		r.tokens = make([]Token, len(r.spans))
	}
	for i, span := range r.spans {
		token := &r.tokens[i]
		token.Start, token.End, token.Text = span.start, span.end, s[span.start:span.end]
	}
	return Document{Text: s, Level: Tokens, Sentences: sentences(s, r.tokens[:len(r.spans):len(r.spans)])}
}

type span struct{ start, end int }

type scanner struct {
	text  string
	spans []span
	// No address starts before this offset. Remembering it keeps "a-a-a-…" linear.
	noAddressUntil int
}

func scan(text string, buffer []span) []span {
	s := scanner{text: text, spans: slices.Grow(buffer[:0], len(text)/4+1)}
	for i := skipGap(text, 0); i < len(text); {
		i = skipGap(text, s.next(i))
	}
	return s.spans
}

// next adds the token that starts at i, with its clitics, and returns where they end.
func (s *scanner) next(i int) int {
	text := s.text
	if end := skip(text, i, isLetter); end > i && byteAt(text, end) == ' ' {
		return s.addFused(i, end)
	}
	if end := max(codeEnd(text, i), markupEnd(text, i)); end > i {
		return s.add(i, end)
	}
	if end := s.addressEnd(i); end > i {
		return s.add(i, end)
	}
	if IsAlphanumeric(runeAt(text, i)) {
		return s.addWord(i)
	}
	return s.add(i, symbolEnd(text, i))
}

func (s *scanner) add(start, end int) int {
	s.spans = append(s.spans, span{start, end})
	return end
}

// codeEnd returns the end of a fenced block or code span that starts at i, or else i.
func codeEnd(s string, i int) int {
	if s[i] != '`' && s[i] != '~' {
		return i
	}
	open := skipAny(s, i, s[i:i+1])
	mark := s[i:open]
	if len(mark) >= 3 && startsLine(s, i) {
		if end := fenceEnd(s, mark, open); end > 0 {
			return end
		}
	}
	if s[i] == '~' || len(mark) > 3 || IsAlphanumeric(runeBefore(s, i)) {
		return i
	}
	for j := open; j < len(s); {
		switch next := skipGap(s, j); {
		case next > j && lineBreaks(s[j:next]) > 1:
			return i
		case next > j:
			j = next
		case s[j] != '`':
			j++
		default:
			end := skipAny(s, j, "`")
			if end-j != len(mark) {
				j = end
				continue
			}
			if isGap(runeBefore(s, j)) && IsAlphanumeric(runeAt(s, end)) {
				return i // backticks used as `opening quotes'
			}
			return end
		}
	}
	return i
}

// fenceEnd returns the end of the block that mark opens, or 0 if it opens none.
// As in CommonMark, a block that is never closed runs to the end of the text.
func fenceEnd(s, mark string, from int) int {
	first, rest, found := strings.Cut(s[from:], "\n")
	if !found || strings.Contains(first, mark[:1]) || mark[0] == '~' && len(mark) > 4 {
		return 0 // a code span, or a rule drawn with tildes
	}
	at := len(s) - len(rest)
	for line := range strings.Lines(rest) {
		if indent := skipAny(line, 0, " \t"); strings.HasPrefix(line[indent:], mark) {
			return skipAny(s, at+indent, mark[:1])
		}
		at += len(line)
	}
	return len(s) - len(trailingGap(s))
}
