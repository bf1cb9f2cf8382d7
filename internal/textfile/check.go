package textfile

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"
)

// Check refuses a line that is not UTF-8 text, which JSON output would silently alter.
func Check(line string) error {
	switch {
	case !utf8.ValidString(line):
		return errors.New("the text is not UTF-8; save the file as UTF-8")
	case strings.IndexByte(line, 0) >= 0:
		return errors.New("the text is not UTF-8; save the file as UTF-8, without NUL bytes")
	}
	return nil
}

// Words is Check for a model that another toolkit made. One from web text has a few broken words
// among its accented ones, and passes. One in another encoding has only broken ones.
type Words struct {
	broken   string
	accented bool
}

// Add takes note of a word.
func (w *Words) Add(word string) {
	switch {
	case w.accented:
	case utf8.ValidString(word):
		w.accented = utf8.RuneCountInString(word) < len(word)
	default:
		w.broken = cmp.Or(w.broken, word)
	}
}

// Check gives the verdict on the words of the file called name.
func (w *Words) Check(name string) error {
	if w.accented || w.broken == "" {
		return nil
	}
	return fmt.Errorf("%s: in %.40q, %w", name, w.broken, Check(w.broken))
}
