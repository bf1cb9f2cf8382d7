// Package glossary holds strategies to a user's terms, and keeps the file of them.
//
// The rules work on what strategies are asked and what they answer, so no plugin needs to know of them:
// kept and preferred terms join Options.Keep, choosers' lists are rearranged, a paraphrase that brings in a
// banned word is refused, and the replacements that the user has spelt out are added to each that passes.
package glossary

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/lexicon/overlay"
	"github.com/motjuste/motjuste/ontology"
)

// Term is a word or phrase with its rule.
type Term = overlay.Term

// Rules are terms made ready to be found. They are safe for concurrent use, and valid while the lexicon is open.
// Extend, Spare and BroughtIn take a nil Rules for an empty glossary.
type Rules struct {
	lex     *lexicon.Lexicon
	inflect *inflect.Inflector
	forms   map[string][]form // by first token, longest first
	bans    bool
}

// word is one that a rule speaks of: a term, or a synonym to which a term is preferred.
type word struct {
	lemma   string
	rule    overlay.Rule // empty for such a synonym
	instead []word
	only    []ontology.POS // that of the sense key by which it was named
}

// form is one way of writing a word.
type form struct {
	*word
	text   string
	tokens []string
	tags   []string // of which it is the form
}

// match is a form where it stands.
type match struct {
	form
	text.Run
}

// New prepares terms, of which a later one replaces an earlier one with its text.
func New(lex *lexicon.Lexicon, terms []Term) *Rules {
	r := &Rules{lex: lex, inflect: inflect.New(lex), forms: map[string][]form{}}
	terms = Merge(nil, terms)
	rules := map[string]overlay.Rule{}
	for _, t := range terms {
		rules[key(t.Text)] = t.Rule
	}
	for _, t := range terms {
		own := &word{lemma: t.Text, rule: t.Rule}
		for _, synonym := range t.Synonyms {
			switch lemma, pos := r.named(synonym); {
			case t.Rule == overlay.Never && rules[key(lemma)] != overlay.Never:
				own.instead = append(own.instead, word{lemma: lemma, only: pos})
			case t.Rule == overlay.Prefer && (rules[key(lemma)] == "" || rules[key(lemma)] == overlay.Never):
				r.add(&word{lemma: lemma, instead: []word{{lemma: t.Text}}, only: pos})
			}
		}
		if r.bans = r.bans || t.Rule == overlay.Never; t.Rule != "" {
			r.add(own)
		}
	}
	for _, forms := range r.forms {
		slices.SortStableFunc(forms, func(a, b form) int { return len(b.tokens) - len(a.tokens) })
	}
	return r
}

func (r *Rules) named(synonym string) (lemma string, only []ontology.POS) {
	if s, ok := r.lex.SenseByKey(synonym); ok {
		return strings.Clone(r.lex.Lemma(s)), []ontology.POS{r.lex.Ontology().POS(r.lex.Concept(s))}
	}
	return synonym, nil
}

// parts lists the parts of speech that the lexicon gives a lemma.
func (r *Rules) parts(lemma string) []ontology.POS {
	return slices.DeleteFunc(slices.Clone(ontology.PartsOfSpeech[:]), func(pos ontology.POS) bool { return !r.lex.Has(lemma, pos) })
}

// add indexes every form of a word. One that the lexicon lacks may be a noun or a verb.
func (r *Rules) add(w *word) {
	parts := r.parts(w.lemma)
	if len(parts) == 0 {
		parts = []ontology.POS{ontology.Noun, ontology.Verb}
	}
	tags := map[string][]string{w.lemma: nil}
	for _, pos := range parts {
		for _, tag := range inflect.Tags(pos) {
			written, _ := r.inflect.Inflect(w.lemma, tag)
			if strings.Count(written, " ") == strings.Count(w.lemma, " ") { // not "more useful"
				tags[written] = append(tags[written], tag)
			}
		}
		for _, written := range r.lex.ExceptionForms(w.lemma, pos) {
			if _, made := tags[written]; !made && !r.lex.Has(written, pos) {
				tags[strings.Clone(written)] = inflect.Tags(pos)[1:]
			}
		}
	}
	for written, tags := range tags {
		f := form{word: w, text: strings.Clone(written), tags: tags}
		for _, token := range text.Split(f.text).Tokens() {
			f.tokens = append(f.tokens, text.Fold(token.Text))
		}
		if len(f.tokens) > 0 {
			r.forms[f.tokens[0]] = append(r.forms[f.tokens[0]], f)
		}
	}
}

// find returns every form among some tokens, in order, and the longest first where several start together.
func (r *Rules) find(tokens []text.Token) (found []match) {
	for i, token := range tokens {
		for _, f := range r.forms[text.Fold(token.Text)] {
			end := i + len(f.tokens)
			if end > len(tokens) || isAcronym(f.lemma) && !strings.HasPrefix(token.Text, strings.ToUpper(f.lemma[:min(len(f.lemma), len(token.Text))])) {
				continue
			}
			if slices.EqualFunc(tokens[i:end], f.tokens, func(t text.Token, word string) bool { return text.Fold(t.Text) == word }) {
				found = append(found, match{f, text.Run{From: i, To: end}})
			}
		}
	}
	return found
}

// isAcronym tells the terms whose capitals matter: "US" is not "us".
func isAcronym(lemma string) bool {
	return !strings.ContainsFunc(lemma, func(c rune) bool { return !unicode.IsUpper(c) })
}

// ruled returns the terms of a text that have a rule. A banned word within a kept phrase is not one.
func (r *Rules) ruled(written string, rule overlay.Rule) []match {
	all := r.find(text.Split(written).Tokens())
	return slices.DeleteFunc(slices.Clone(all), func(m match) bool {
		return m.rule != rule || rule == overlay.Never && slices.ContainsFunc(all, func(kept match) bool {
			return kept.stays() && kept.From <= m.From && m.To <= kept.To && kept.Run != m.Run
		})
	})
}

func (w *word) stays() bool { return w.rule == overlay.Keep || w.rule == overlay.Prefer }

// Bare is the words of a graph or tree, without the notation around them.
func Bare(source string) string {
	return strings.Map(func(c rune) rune {
		if unicode.IsLetter(c) {
			return c
		}
		return ' '
	}, source)
}

// Extend adds to a request for paraphrases the terms of its documents that must stay.
func (r *Rules) Extend(opts sdk.Options, docs []text.Document) sdk.Options {
	if r == nil {
		return opts
	}
	var kept []string
	for _, doc := range docs {
		tokens := doc.Tokens()
		if opts.Input != "" {
			tokens = text.Split(Bare(doc.Text)).Tokens()
		}
		for _, m := range r.find(tokens) {
			if m.stays() {
				kept = append(kept, m.text)
			}
		}
	}
	slices.Sort(kept)
	opts.Keep = slices.Concat(opts.Keep, slices.Compact(kept))
	return r.Spare(opts)
}

// Spare asks for more candidates than are wanted, if some may be banned.
func (r *Rules) Spare(opts sdk.Options) sdk.Options {
	const spare = 5
	if r != nil && r.bans && opts.N > 0 {
		opts.N += spare
	}
	return opts
}

// BroughtIn returns a banned term that a candidate has more often than its source, or "".
func (r *Rules) BroughtIn(source, candidate string) string {
	if r == nil || !r.bans {
		return ""
	}
	after := r.ruled(candidate, overlay.Never)
	if len(after) == 0 {
		return ""
	}
	allowed := map[*word]int{}
	for _, m := range r.ruled(source, overlay.Never) {
		allowed[m.word]++
	}
	for _, m := range after {
		if allowed[m.word]--; allowed[m.word] < 0 {
			return m.lemma
		}
	}
	return ""
}

// Rank puts first the candidates with the fewest banned words, and of those the ones with the most preferred.
func (r *Rules) Rank(candidates []sdk.Candidate) []sdk.Candidate {
	banned, preferred := map[string]int{}, map[string]int{}
	for _, c := range candidates {
		banned[c.Text], preferred[c.Text] = len(r.ruled(c.Text, overlay.Never)), len(r.ruled(c.Text, overlay.Prefer))
	}
	slices.SortStableFunc(candidates, func(a, b sdk.Candidate) int {
		return cmp.Or(banned[a.Text]-banned[b.Text], preferred[b.Text]-preferred[a.Text])
	})
	for i := 1; i < len(candidates); i++ {
		candidates[i].Score = min(candidates[i-1].Score, candidates[i].Score) // best first, as ever
	}
	return candidates
}
