package study

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"unicode"

	"github.com/motjuste/motjuste/core/lang/text"
)

// contest is two words for one place in a sentence.
type contest struct {
	place text.Span // with the source's word in it, or a gap if it has none there
	a, b  string
}

func isOneWord(s string) bool {
	return strings.ContainsFunc(s, unicode.IsLetter) && !strings.ContainsFunc(s, func(r rune) bool { return !unicode.IsLetter(r) && r != '-' })
}

// contestOf returns nil unless the outputs differ in one word.
func contestOf(p Pair) *contest {
	edits := text.Diff(p.A.Text, p.B.Text)
	if len(edits) != 1 {
		return nil
	}
	place := text.Span{Text: p.A.Text, Start: edits[0].Start, End: edits[0].End}
	c := &contest{place, place.Word(), edits[0].Text}
	if !isOneWord(c.a) || !isOneWord(c.b) || strings.EqualFold(c.a, c.b) {
		return nil
	}
	for _, back := range text.Diff(p.A.Text, p.Source) {
		if back.Start == place.Start && back.End == place.End && isOneWord(back.Text) {
			c.place = place.With(back.Text)
		} else if back.Start < place.End && place.Start < back.End {
			c.place = place.With("")
		}
	}
	return c
}

type decided struct {
	*contest
	shareOfA float64
}

// trainable leaves out ties, which do not say whether both words are good or both bad.
func (s *Study) trainable(question int) (all []decided) {
	contests := map[int]*contest{}
	for _, v := range s.votes {
		pair, asked := s.about(v)
		if asked != question || v.winner == tie {
			continue
		}
		if _, known := contests[pair]; !known {
			contests[pair] = contestOf(s.pairs[pair])
		}
		if c := contests[pair]; c != nil {
			all = append(all, decided{c, v.shareOfA()})
		}
	}
	return all
}

// Judgements writes the JSON Lines on which choice.ensemble trains, from a question's votes between outputs that differ
// in one word. The winner's word is accepted and the loser's is not; the source's own word is no substitute.
func (s *Study) Judgements(question string) ([]byte, error) {
	asked := slices.IndexFunc(s.Questions, func(q Question) bool { return q.Name == question })
	if asked < 0 {
		return nil, wrong("name one of the study's questions, such as %q", s.Questions[0].Name)
	}
	type judgement struct {
		Text       string  `json:"text"`
		Substitute string  `json:"substitute"`
		Judgement  float64 `json:"judgement"`
	}
	var out bytes.Buffer
	for _, d := range s.trainable(asked) {
		for _, row := range []judgement{{d.place.Marked(), d.a, d.shareOfA}, {d.place.Marked(), d.b, 1 - d.shareOfA}} {
			if row.Substitute != d.place.Word() {
				_ = json.NewEncoder(&out).Encode(row) // text and a finite number, into memory
			}
		}
	}
	if out.Len() == 0 {
		return nil, wrong("no vote on %q is for one of two outputs that differ in one word", question)
	}
	return out.Bytes(), nil
}
