package conform

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/generic"
)

const countBytes = "Offsets count bytes of UTF-8 in the untouched text; the Python SDK alone turns them into characters and back."

// unicode puts each everyday sample after a short sentence, first in ASCII and then in other
// scripts. That moves the offsets, and should do little else.
func (t *trial) unicode(ctx context.Context) error {
	foreign := []string{"😀👍🏽🎉🚲", "Zoë-Åsa-René-Jose\u0301", "שלום-مرحبا"}
	if t.with != nil {
		_, err := t.ask(ctx, generic.Map(append(foreign, "Zoe"), func(word string) string {
			return strings.ReplaceAll(t.with(word), "\n", "\r\n")
		}), usual())
		return err
	}
	const control = "Zoe? "
	after := func(opening string) []string {
		return generic.Map(t.everyday, func(sample string) string { return opening + sample })
	}
	plain, err := t.ask(ctx, after(control), usual())
	if err != nil {
		return err
	}
	for _, opening := range append(generic.Map(foreign, func(word string) string { return word + "? " }), "Zoe?\r\n\r\nKim?\r\n\r\n") {
		samples := after(opening)
		moved, err := t.ask(ctx, samples, usual())
		if err != nil {
			return err
		}
		shift := shifted{samples, control, opening, plain, moved}
		if err := shift.miscounted(); err != nil {
			return err
		}
		if err := shift.garbled(t.Kind); err != nil && t.unsteady == nil {
			return err
		}
	}
	if !slices.ContainsFunc(plain, answer.known) {
		return noAnswers
	}
	return nil
}

// shifted is the answers to the same samples after two openings.
type shifted struct {
	samples          []string
	control, opening string
	plain, moved     []answer
}

// miscounted finds edits that have moved by another measure of the opening than its bytes.
func (s shifted) miscounted() (err error) {
	most, _ := s.edges(len(s.opening))
	for _, wrong := range []struct {
		unit   string
		length int
	}{
		{"characters", utf8.RuneCountInString(s.opening)},
		{"UTF-16 units", len(utf16.Encode([]rune(s.opening)))},
		{"CRLF as one byte", len(s.opening) - strings.Count(s.opening, "\r\n")},
	} {
		if count, at := s.edges(wrong.length); count > most {
			most, err = count, fmt.Errorf("its offsets count %s: for %q it gave %s", wrong.unit, s.samples[at], s.moved[at])
		}
	}
	return err
}

// edges counts the ends of edits that are where they were, if the opening has the given length, and gives a sample with one.
func (s shifted) edges(length int) (count, sample int) {
	within := func(a answer, opening int) (offsets []int) {
		for _, e := range a.entries() {
			for _, edit := range e.edits {
				offsets = append(offsets, edit.Start-opening, edit.End-opening)
			}
		}
		return offsets
	}
	for i := range s.samples {
		before := within(s.plain[i], len(s.control))
		for _, offset := range within(s.moved[i], length) {
			if offset > 0 && slices.Contains(before, offset) {
				count, sample = count+1, i
			}
		}
	}
	return count, sample
}

// garbled finds a plugin that reads the text at the wrong place: few of its best answers survive the move.
// A paraphraser is free to decline, or to rewrite the opening, and then shows nothing.
func (s shifted) garbled(kind sdk.Kind) error {
	kept, lost, at := 0, 0, 0
	for i := range s.samples {
		for l, list := range s.plain[i].lists {
			before, now := generic.Map(list, entryText), generic.Map(s.moved[i].lists[l], entryText)
			if kind == sdk.Paraphrase {
				if before, now = following(s.control, before), following(s.opening, now); len(now) == 0 {
					continue
				}
			}
			if slices.ContainsFunc(before, func(text string) bool { return slices.Contains(now, text) }) {
				kept++
			} else if len(before) > 0 {
				lost, at = lost+1, i
			}
		}
	}
	if lost > 2*kept {
		return fmt.Errorf("it seems to read the text at the wrong offsets: for %q it gave %s, but %s with %q in place of %q", s.samples[at], s.moved[at], s.plain[at], s.control, s.opening)
	}
	return nil
}

func entryText(e entry) string { return e.text }

// following returns what follows the opening in each text that has it.
func following(opening string, texts []string) (rests []string) {
	for _, text := range texts {
		if rest, ok := strings.CutPrefix(text, opening); ok {
			rests = append(rests, rest)
		}
	}
	return rests
}
