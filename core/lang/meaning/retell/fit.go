package retell

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/ontology"
)

// fitter fits drafts into one sentence.
type fitter struct {
	*Reteller
	source         string
	tokens         []text.Token
	kept           []text.Run
	local          []text.Edit // the dialect's
	styled, single bool
}

// fitted is a draft as edits between two offsets.
type fitted struct {
	Draft
	start, end int
	edits      []text.Edit
}

// pairing is a draft's words, aligned with those that it replaces.
type pairing struct {
	Draft
	old, now []word
}

func (f *fitter) fitAll(drafts []Draft, wanted, maxEdits int) (all []fitted) {
	for _, d := range drafts {
		p := pairing{d, wordsOf(f.tokens, d.Run), split(d.Text)}
		if len(p.old) == 0 || len(p.now) == 0 {
			continue
		}
		if last := len(p.now) - 1; text.IsStop(p.now[last].key) && p.now[last].key != p.old[len(p.old)-1].key {
			p.now = p.now[:last]
		}
		if align(p.old, p.now); !f.allows(p) {
			continue
		}
		made := fitted{Draft: d, start: p.old[0].Start, end: p.old[len(p.old)-1].End}
		made.edits = text.Diff(f.source[made.start:made.end], f.write(p))
		for i := range made.edits {
			made.edits[i].Start += made.start
			made.edits[i].End += made.start
		}
		if len(made.edits) == 0 || maxEdits > 0 && len(made.edits) > maxEdits ||
			slices.ContainsFunc(all, func(other fitted) bool { return slices.Equal(other.edits, made.edits) }) {
			continue
		}
		if all = append(all, made); len(all) == wanted && !f.single {
			break
		}
	}
	return all
}

func (p pairing) reworded(i int) bool {
	return i >= 0 && i < len(p.old) && slices.ContainsFunc(p.Reworded, func(run text.Run) bool { return run.Has(p.old[i].index) })
}

// allows reports whether a draft changes something, and only what it may.
func (f *fitter) allows(p pairing) bool {
	var verbs []string // that lost their form, as in a change of voice
	recast, moved, replaced, last := false, false, 0, absent
	for i, w := range p.old {
		switch {
		case w.match != absent:
			moved, last = moved || w.match < last, w.match
		case p.reworded(i):
			replaced++
		case strings.HasPrefix(w.XPOS, "VB") && !grammatical(w.key):
			verbs, recast = append(verbs, strings.ToLower(w.Lemma)), true
		case grammatical(w.key) || w.key == "but" && p.now[0].key == "although" || w.UPOS == "ADP" && len(p.Reworded) > 0:
			recast = true
		default:
			return false
		}
	}
	added := 0
	for _, w := range p.now {
		if w.match != absent {
			continue
		}
		lemmas := f.inflector.Lemmas(w.key, ontology.Verb)
		if at := slices.IndexFunc(verbs, func(verb string) bool { return verb == w.key || slices.Contains(lemmas, verb) }); at >= 0 {
			verbs = slices.Delete(verbs, at, at+1)
		} else if grammatical(w.key) || w.key == "although" && w.index == 0 {
			recast = recast || replaced == 0 || w.key == "by" || w.key == "'s" || w.key == "although" // the rest may be part of a new word
		} else {
			added++
		}
	}
	changes := min(replaced, len(p.Reworded))
	if recast || moved {
		changes++
	}
	// A construction has a style of its own, which only its generator could vouch for.
	return changes > 0 && len(verbs) == 0 && (added == 0 || len(p.Reworded) > 0) && (!f.styled || !recast) && (!f.single || changes == 1) &&
		!slices.ContainsFunc(f.kept, p.breaks)
}

// grammatical reports whether a word may come or go with the construction.
func grammatical(key string) bool {
	switch key {
	case "am", "is", "are", "was", "were", "be", "been", "being", "has", "have", "by", "of", "'s", "to", "for", "the", "that", "which", "who",
		"i", "me", "we", "us", "he", "him", "she", "her", "they", "them":
		return true
	}
	return false
}

// breaks reports whether a run of tokens is changed or parted.
func (p pairing) breaks(run text.Run) bool {
	for i, w := range p.old {
		if run.Has(w.index) && (w.match == absent || w.index > run.From && i > 0 && p.old[i-1].match != w.match-1) {
			return true
		}
	}
	return false
}

// write spells a draft with the source's own bytes wherever the two agree.
func (f *fitter) write(p pairing) string {
	var out strings.Builder
	opens := !slices.ContainsFunc(f.tokens[:p.old[0].index], func(t text.Token) bool { return strings.ContainsFunc(t.Text, text.IsAlphanumeric) })
	for j, w := range p.now {
		gap, spelling := "", w.Text
		follows := j > 0 && w.match > 0 && p.now[j-1].match == w.match-1
		if j > 0 {
			gap = f.gap(p, j)
		}
		if w.match != absent {
			old := p.old[w.match]
			clitic := gap != "" && !follows && old.key != text.Fold(old.Text) || old.key == "'s" && !follows
			if !clitic && (w.match > 0 || j == 0 || !opens) {
				spelling = old.Text
			}
			if at := slices.IndexFunc(f.local, func(e text.Edit) bool { return e.Start <= old.Start && old.End <= e.End }); at >= 0 {
				if f.local[at].Start < old.Start {
					continue
				}
				if spelling = f.local[at].Text; w.match == 0 && j > 0 && !text.Capitalised(w.Text) {
					spelling = recase(spelling, unicode.ToLower)
				}
			}
		} else if j == 0 {
			spelling = recase(spelling, unicode.ToLower)
		}
		if w.key == "a" && j+1 < len(p.now) && (w.match == absent || p.now[j+1].match != w.match+1) {
			spelling = realize.MatchCase(spelling, realize.Article(p.now[j+1].Text))
		}
		if j == 0 && opens && w.match != 0 && text.Capitalised(p.old[0].Text) {
			spelling = recase(spelling, unicode.ToUpper)
		}
		if spelling == "'s" && w.match == absent && strings.Contains(f.source[f.tokens[0].Start:f.tokens[len(f.tokens)-1].End], "’") {
			spelling = "’s"
		}
		out.WriteString(gap + spelling)
	}
	return out.String()
}

// gap is the space and any comma before a word: the source's, unless the word has a new neighbour.
func (f *fitter) gap(p pairing, j int) string {
	left, right := p.now[j-1].match, p.now[j].match
	switch {
	case left == absent && p.reworded(right-1) && p.old[right-1].match == absent:
		left = right - 1
	case right == absent && left != absent && p.reworded(left+1) && p.old[left+1].match == absent:
		right = left + 1
	}
	if left != absent && right == left+1 {
		return f.source[p.old[left].End:p.old[right].Start]
	}
	return p.Text[p.now[j-1].End:p.now[j].Start]
}

// recase changes the first letter of a word other than "I".
func recase(s string, change func(rune) rune) string {
	first, size := utf8.DecodeRuneInString(s)
	if s == "I" || s == "" {
		return s
	}
	return string(change(first)) + s[size:]
}
