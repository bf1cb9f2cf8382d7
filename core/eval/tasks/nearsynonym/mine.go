package nearsynonym

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/options"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/internal/parallel"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
)

const (
	batchBytes = 4 << 20
	// A longer run of tokens is a list or a table, and would make the items grow with its square.
	maxSentenceTokens = 200
)

// form is one way to write a word of a set.
type form struct {
	words     []string // "more difficult" is a form of "difficult", as "harder" is of "hard"
	tags      []string // that it may have, plainest first
	set, word int
}

// miner finds the uses of some sets' words.
type miner struct {
	env       eval.Env
	inflector *inflect.Inflector
	sets      []wordSet
	forms     map[string][]form // by first word, longest first
}

func newMiner(env eval.Env, lex *lexicon.Lexicon, sets []wordSet) *miner {
	m := &miner{env, inflect.New(lex), sets, map[string][]form{}}
	for s, set := range sets {
		for w, word := range set.words {
			for _, tag := range inflect.Tags(set.pos) {
				written, _ := m.inflector.Inflect(word, tag)
				f := form{tags: []string{tag}, set: s, word: w}
				for _, token := range text.Forms(written) {
					f.words = append(f.words, text.Fold(token))
				}
				if len(f.words) > 0 {
					m.add(f)
				}
			}
		}
	}
	return m
}

func (m *miner) add(f form) {
	forms := m.forms[f.words[0]]
	for i, other := range forms {
		if other.set == f.set && other.word == f.word && slices.Equal(other.words, f.words) {
			forms[i].tags = append(other.tags, f.tags...)
			return
		}
	}
	forms = append(forms, f)
	slices.SortStableFunc(forms, func(a, b form) int { return cmp.Compare(len(b.words), len(a.words)) })
	m.forms[f.words[0]] = forms
}

// mine returns the gaps of the held-out documents or, if there are none, of all.
func (m *miner) mine(ctx context.Context, c *corpus.Corpus) (gaps []gap, heldOut bool, err error) {
	gaps, documents, err := m.scan(ctx, c, true)
	if err == nil && documents == 0 {
		gaps, _, err = m.scan(ctx, c, false)
	}
	return gaps, documents > 0, err
}

func (m *miner) scan(ctx context.Context, c *corpus.Corpus, heldOut bool) (gaps []gap, documents int, err error) {
	var batch []corpus.Document
	size, seen := 0, map[string]bool{"": true}
	for doc, err := range c.Documents() {
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return nil, 0, err
		}
		if doc.HeldOut != heldOut {
			continue
		}
		if documents++; seen[doc.ID] {
			doc.ID += "#" + strconv.Itoa(documents)
		}
		seen[doc.ID], batch = true, append(batch, doc)
		m.env.Progress().Step("finding gaps", int64(documents), 0)
		if size += len(doc.Text); size > batchBytes {
			if gaps, err = m.appendGaps(ctx, gaps, batch); err != nil {
				return nil, 0, err
			}
			batch, size = nil, 0
		}
	}
	gaps, err = m.appendGaps(ctx, gaps, batch)
	return gaps, documents, err
}

// passage is a sentence that may hold a gap.
type passage struct {
	text.Document
	id, group string
}

func (m *miner) appendGaps(ctx context.Context, gaps []gap, batch []corpus.Document) ([]gap, error) {
	found, err := parallel.Map(ctx, batch, m.passages)
	if err != nil {
		return nil, err
	}
	passages := slices.Concat(found...)
	docs := make([]text.Document, len(passages))
	for i, p := range passages {
		docs[i] = p.Document
	}
	if err := m.env.Analyse(ctx, docs, text.Tags); err != nil {
		return nil, err
	}
	for i, p := range passages {
		p.Document = docs[i]
		gaps = append(gaps, m.gaps(p)...)
	}
	return gaps, nil
}

// passages returns the sentences that spell some form, so that no others are tagged.
func (m *miner) passages(doc corpus.Document) (all []passage) {
	number := 0
	for tokens := range doc.Sentences() {
		number++
		for i := range tokens {
			if len(tokens) <= maxSentenceTokens && len(m.formsAt(tokens, i)) > 0 {
				p := passage{respell(tokens), doc.ID + ":" + strconv.Itoa(number), doc.ID}
				if strings.HasPrefix(doc.ID, "#") {
					p.group = p.id // a plain text is one document, which could not be split into folds
				}
				all = append(all, p)
				break
			}
		}
	}
	return all
}

func (m *miner) formsAt(tokens []text.Token, i int) (forms []form) {
	for _, f := range m.forms[text.Fold(tokens[i].Text)] {
		run := tokens[i:min(len(tokens), i+len(f.words))]
		if slices.EqualFunc(run, f.words, func(token text.Token, word string) bool { return text.Fold(token.Text) == word }) {
			forms = append(forms, f)
		}
	}
	return forms
}

// respell makes a document of one sentence, with one space wherever there was any.
func respell(tokens []text.Token) text.Document {
	var out strings.Builder
	moved := slices.Clone(tokens)
	for i, token := range tokens {
		if i > 0 && tokens[i-1].End < token.Start {
			out.WriteByte(' ')
		}
		moved[i].Start, moved[i].End = out.Len(), out.Len()+len(token.Text)
		out.WriteString(token.Text)
	}
	return text.Document{Text: out.String(), Level: text.Tokens, Sentences: []text.Sentence{{Tokens: moved}}}
}

func (m *miner) gaps(p passage) (gaps []gap) {
	sentence := p.Sentences[0]
	taken := map[int]int{} // for each set, the token at which its last use ended
	for from := range sentence.Tokens {
		for _, f := range m.formsAt(sentence.Tokens, from) {
			to, set := from+len(f.words), m.sets[f.set]
			tag := f.tagIn(sentence, from, set)
			if tag == "" || from < taken[f.set] {
				continue
			}
			taken[f.set] = to
			g := gap{
				Question: options.Question{Options: set.words, Right: f.word},
				Span:     text.Span{Text: p.Text, Start: sentence.Tokens[from].Start, End: sentence.Tokens[to-1].End},
				id:       fmt.Sprintf("%s:%d:%d", p.id, from+1, f.set+1), group: p.group, xpos: tag, set: setName(set.words),
			}
			if m.isFair(&g) {
				gaps = append(gaps, g)
			}
		}
	}
	return gaps
}

// tagIn returns the tag of a form where it stands, or "" if it is in a name or another part of speech.
func (f form) tagIn(sentence text.Sentence, from int, set wordSet) (tag string) {
	for i := from; i < from+len(f.words); i++ {
		xpos := sentence.Tokens[i].XPOS
		switch {
		case sentence.IsName(i):
			return ""
		case tag != "" || !slices.Contains(inflect.Tags(set.pos), xpos):
		case slices.Contains(f.tags, xpos):
			tag = xpos
		default:
			tag = f.tags[0]
		}
	}
	return tag
}

// isFair reports whether a gap has a context, is a whole word, and is not decided by an article.
func (m *miner) isFair(g *gap) bool {
	before, after := g.Text[:g.Start], g.Text[g.End:]
	hyphenated := strings.HasSuffix(before, "-") && !strings.HasSuffix(before, "--") || strings.HasPrefix(after, "-") && !strings.HasPrefix(after, "--")
	if hyphenated || options.Tidy(before+after) == "" {
		return false
	}
	words := strings.FieldsFunc(strings.ToLower(before), func(r rune) bool { return strings.ContainsRune(" \"'“‘([*_—", r) })
	if len(words) == 0 || !slices.Contains([]string{"a", "an"}, words[len(words)-1]) {
		return true
	}
	article := realize.Article(g.Word())
	return !slices.ContainsFunc(g.Options, func(option string) bool { return realize.Article(g.form(m.inflector, option)) != article })
}
