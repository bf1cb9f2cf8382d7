package chat

import (
	"net/url"
	"strings"
)

// key is the secret that the server is given. It is empty when there is none.
type key string

const (
	// Servers quote keys cut short or with the middle starred out, so a piece counts as the key.
	pieceInError = 6
	// An answer is ordinary English, and servers that check no key are given ones like "none" or "no-key-required".
	pieceInAnswer = 12
	shortestKey   = 8
)

// hide replaces each piece of the key in a message.
func (k key) hide(message string) string { return k.replace(message, pieceInError) }

// in reports whether an answer gives the key away.
func (k key) in(answer string) bool {
	return len(k) >= shortestKey && k.replace(answer, pieceInAnswer) != answer
}

// replace puts a mark for each stretch of s that has at least so many bytes of the key, in any letter case.
func (k key) replace(s string, piece int) string {
	if piece = min(piece, len(k)); piece == 0 {
		return s
	}
	pieces := map[string]bool{}
	for _, form := range []string{string(k), url.QueryEscape(string(k))} {
		for i := 0; i+piece <= len(form); i++ {
			pieces[strings.ToLower(form[i:i+piece])] = true
		}
	}
	var out strings.Builder
	hiddenTo := -1
	for i := range len(s) {
		if i+piece <= len(s) && pieces[strings.ToLower(s[i:i+piece])] {
			if i > hiddenTo {
				out.WriteString("[key]")
			}
			hiddenTo = i + piece
		} else if i >= hiddenTo {
			out.WriteByte(s[i])
		}
	}
	return out.String()
}
