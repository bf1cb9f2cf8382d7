package glossary

import (
	"cmp"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/swap"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/lexicon/overlay"
)

// Suggester gives a word for each slot, or "" where it has none that is safe.
type Suggester func(slots []sdk.Slot) []string

// Mends returns the replacements that the rules ask for in a tagged document, in order and not yet realised.
// A banned word for which the user named no other is left to suggest. Names and what keep finds are left alone.
func (r *Rules) Mends(doc text.Document, keep text.Phrases, opts sdk.Options, suggest Suggester) (mends []text.Edit) {
	if swap.OnlyDialect(opts.Style) {
		return nil
	}
	var open []sdk.Slot
	for _, sentence := range doc.Sentences {
		tokens := sentence.Tokens
		found, taken := r.find(tokens), keep.Find(tokens)
		free := func(m match) bool {
			isName := sentence.IsName(m.From) && m.lemma == text.Fold(m.lemma) && tokens[m.From].Text != text.Fold(tokens[m.From].Text)
			return !isName && !r.isOtherWord(m, tokens) && !joined(tokens, m.Run) && !slices.ContainsFunc(taken, func(run text.Run) bool { return run.From < m.To && m.From < run.To })
		}
		for _, m := range found {
			if _, written := r.replacement(m, tokens); written != "" && free(m) {
				mends = append(mends, text.Edit{Start: tokens[m.From].Start, End: tokens[m.To-1].End, Text: written})
				taken = append(taken, m.Run)
			}
		}
		for _, m := range found {
			if m.rule == overlay.Never && free(m) {
				open = append(open, sdk.Slot{Start: tokens[m.From].Start, End: tokens[m.To-1].End})
				taken = append(taken, m.Run)
			}
		}
	}
	if len(open) > 0 {
		for i, written := range suggest(open) {
			if written != "" {
				mends = append(mends, text.Edit{Start: open[i].Start, End: open[i].End, Text: written})
			}
		}
	}
	slices.SortFunc(mends, byStart)
	return mends
}

// isOtherWord reports whether the tagger takes an inflected match for a form of another word, as "leaves" may be of "leaf".
func (r *Rules) isOtherWord(m match, tokens []text.Token) bool {
	token := tokens[m.From]
	pos, tagged := inflect.POS(token.XPOS)
	return tagged && len(m.tokens) == 1 && m.text != m.lemma && key(token.Lemma) != key(m.lemma) && r.lex.Has(token.Lemma, pos)
}

// replacement returns the first word that the user gave in place of a match and that suits it, as a lemma and inflected.
func (r *Rules) replacement(m match, tokens []text.Token) (lemma, written string) {
	tag, own := m.tag(tokens), r.parts(m.lemma)
	if !slices.Contains(m.tags, tag) && len(m.tags) > 0 {
		tag = m.tags[0]
	}
	pos, inflects := inflect.POS(tag)
	if r.isOtherWord(m, tokens) || len(m.only) > 0 && m.only[0] != pos {
		return "", ""
	}
	for _, other := range m.instead {
		parts := other.only
		if parts == nil {
			parts = r.parts(other.lemma)
		}
		switch {
		case len(own) > 1 && len(parts) > 0 && !slices.Contains(parts, pos):
			// The user meant the word in another part of speech.
		case !inflects || m.text == m.lemma && !slices.Contains([]string{"NNS", "VBD", "VBN"}, tag):
			return other.lemma, other.lemma
		default:
			written, _ = r.inflect.Inflect(other.lemma, tag)
			return other.lemma, strings.Clone(written)
		}
	}
	return "", ""
}

// tag is that of the token that carries a match's inflection: a phrase's first if that is a verb, or else its last.
func (m match) tag(tokens []text.Token) string {
	if first := tokens[m.From].XPOS; strings.HasPrefix(first, "VB") && slices.Contains(m.tags, first) {
		return first
	}
	return tokens[m.To-1].XPOS
}

// joined reports whether a run is part of a longer word, as in "user-friendly".
func joined(tokens []text.Token, run text.Run) bool {
	joins := func(i, j, mark int) bool {
		return i >= 0 && j < len(tokens) && tokens[i].End == tokens[j].Start && (tokens[mark].Text == "-" || tokens[mark].Text == "/")
	}
	return joins(run.From-1, run.From, run.From-1) || joins(run.To-1, run.To, run.To)
}

func byStart(a, b text.Edit) int { return a.Start - b.Start }

// Mend makes the mends in each candidate as far as its own edits leave room, offers them alone as one more, and ranks the lot.
func (r *Rules) Mend(doc text.Document, candidates []sdk.Candidate, mends []text.Edit, opts sdk.Options) []sdk.Candidate {
	if len(mends) == 0 {
		return r.Rank(candidates)
	}
	alone := sdk.Candidate{Score: 1}
	if len(candidates) > 0 {
		alone.Score = candidates[len(candidates)-1].Score
	}
	alone.Explanation = opts.Why("replacements from your glossary", alone.Score)
	realised := make([][]text.Edit, len(mends))
	for i := range mends {
		realised[i] = realize.Replace(doc, mends[i:i+1])
	}
	mended, seen := []sdk.Candidate{}, map[string]bool{doc.Text: true}
	for _, c := range append(candidates, alone) {
		own := c.Edits
		c.Edits = slices.Clone(own)
		for i, edits := range realised {
			start, end := edits[0].Start, edits[len(edits)-1].End
			room := opts.MaxEdits == 0 || len(c.Edits)+len(edits) <= opts.MaxEdits
			if slices.ContainsFunc(own, func(e text.Edit) bool { return e.Start < end && start < e.End }) {
				mendMoved(doc.Text, c.Edits[:len(own)], mends[i])
			} else if room {
				c.Edits = append(c.Edits, edits...)
			}
		}
		slices.SortStableFunc(c.Edits, func(a, b text.Edit) int { return cmp.Or(a.Start-b.Start, a.End-b.End) })
		var err error
		if c.Text, err = text.Apply(doc.Text, c.Edits); err == nil && !seen[c.Text] && r.BroughtIn(doc.Text, c.Text) == "" {
			seen[c.Text], mended = true, append(mended, c)
		}
	}
	return r.Rank(mended)
}

// mendMoved makes a mend in the edit that says its words again, as a passive does its subject.
func mendMoved(source string, edits []text.Edit, mend text.Edit) {
	moved := text.NewPhrases([]string{source[mend.Start:mend.End]})
	for i, edit := range edits {
		said := text.Split(edit.Text)
		tokens := said.Tokens()
		before := strings.Fields(strings.ToLower(source[max(0, edit.Start-len(" an ")):edit.Start]))
		afterArticle := len(before) > 0 && slices.Contains([]string{"a", "an"}, before[len(before)-1])
		for _, run := range moved.Find(tokens) {
			if joined(tokens, run) || run.From == 0 && afterArticle {
				continue
			}
			mend.Start, mend.End = tokens[run.From].Start, tokens[run.To-1].End
			if mended, err := text.Apply(edit.Text, realize.Replace(said, []text.Edit{mend})); err == nil {
				edits[i].Text = mended
			}
			return
		}
	}
}
