package blend

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"

	"github.com/motjuste/motjuste/core/guard"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon/style"
)

const (
	mostChanges = 24   // that are combined in one passage
	mostRead    = 96   // of its proposals, which bounds the work on an endless sentence
	seedSpread  = 0.15 // how far a seed moves a change's appeal
)

// passage is a sentence, or two that might be joined, as a document of its own.
type passage struct {
	*request
	doc     sdk.Document
	offset  int // of doc in the whole text
	tokens  []text.Token
	words   []word // the tokens, as the search starts from them
	length  int    // without marks
	shouted bool
	fluency float64
	guarded *guard.Source
	room    int // for edits other than the dialect's

	changes  []*change // widest first
	required []*change
}

func (r *request) passage(doc sdk.Document, g group, room int) *passage {
	p := &passage{request: r, offset: start(doc.Sentences[g.first]), room: room}
	p.doc = sdk.Document{Text: doc.Text[p.offset:end(doc.Sentences[g.last])], Level: doc.Level}
	done := 0
	for _, sentence := range doc.Sentences[g.first : g.last+1] {
		for _, token := range sentence.Tokens {
			token.Start, token.End = token.Start-p.offset, token.End-p.offset
			p.words = append(p.words, word{p.doc.Text[done:token.Start], token.Text, int32(len(p.tokens)), r.model.Word(token.Text)})
			p.tokens, done = append(p.tokens, token), token.End
		}
		p.doc.Sentences = append(p.doc.Sentences, sdk.Sentence{Tokens: p.tokens[len(p.tokens)-len(sentence.Tokens):], Parses: sentence.Parses})
	}
	p.shouted = p.doc.Text == strings.ToUpper(p.doc.Text)
	p.length, p.fluency = countWords(p.words), p.fluencyOf(p.words)
	p.guarded = r.guards.For(p.doc, r.keep, 0)
	offence, _ := r.Style.Named(style.Offensive)
	p.guarded.AllowOffence = offence.Text == "allow"
	p.read(g.proposals)
	return p
}

// read turns the most promising proposals into changes.
func (p *passage) read(proposals []*proposal) {
	// Chance depends on the seed and the words alone, so a text's place in a batch changes nothing.
	chance := rand.New(rand.NewPCG(uint64(p.Seed), xxhash.Sum64String(p.doc.Text)))
	slices.SortStableFunc(proposals, func(a, b *proposal) int { return cmp.Compare(b.confidence+b.style, a.confidence+a.style) })
	for _, from := range proposals {
		if !from.required && (len(p.changes) == mostRead || from.confidence < p.leastConfidence(len(p.changes))) {
			continue
		}
		c, ok := p.change(from)
		switch {
		case !ok:
		case c.required:
			p.required = append(p.required, c)
		default:
			if p.Seed != 0 {
				c.luck = seedSpread * chance.NormFloat64()
			}
			if alone, ok := p.extend(&draft{words: p.words}, c); ok && (!c.doubtful() || p.fluencyGain(alone.words) > -doubtfulLoss) {
				c.alone, p.changes = alone.appeal, append(p.changes, c)
			}
		}
	}
	slices.SortStableFunc(p.changes, func(a, b *change) int { return cmp.Compare(b.alone, a.alone) })
	p.changes = p.changes[:min(len(p.changes), mostChanges)]
	slices.SortStableFunc(p.changes, func(a, b *change) int { return (b.to - b.from) - (a.to - a.from) })
}

// finish makes the dialect's changes to a draft's words, and returns the text with its edits on the passage.
func (p *passage) finish(words []word) (rewritten string, edits []sdk.Edit, ok bool) {
	for _, c := range p.required {
		if words, ok = p.apply(words, c); !ok {
			return "", nil, false
		}
	}
	rewritten = spell(words)
	return rewritten, text.Diff(p.doc.Text, rewritten), true
}

// least is the version with the dialect's changes alone.
func (p *passage) least() version {
	if len(p.required) == 0 {
		return version{}
	}
	_, edits, _ := p.finish(p.words)
	return p.version(&draft{words: p.words}, edits)
}
