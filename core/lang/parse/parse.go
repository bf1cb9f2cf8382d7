// Package parse finds the likeliest Universal Dependencies trees of a tagged
// sentence. Package train makes the model.
//
//	parser, err := parse.Open(path)
//	tagger.Tag(&doc)
//	parses := parser.Parse(doc.Sentences[0].Tokens, 8)
//
// Two layers of bidirectional LSTM read each token's word, suffix, shape, tags and
// corpus vector. A beam then searches the moves of the arc-hybrid system, with
//
//	P(move) = softmax(U·tanh(A·s2 + B·s1 + C·s0 + D·b0 + distances))
//
// for the LSTM's outputs at the top of the stack and the front of the buffer
// (Kiperwasser and Goldberg 2016, "Simple and Accurate Dependency Parsing Using
// Bidirectional LSTM Feature Representations"). Another such layer labels each
// arc. Trees are projective, and time is linear in the sentence's length.
// A sentence of over 1,000 tokens is parsed in equal pieces, joined by parataxis.
package parse

import (
	"errors"
	"slices"
	"sync"

	"github.com/motjuste/motjuste/core/lang/parse/internal/model"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/pack"
)

// Parser is an open model. It is safe for concurrent use.
type Parser struct {
	file       *pack.File
	model      *model.Model
	workspaces sync.Pool
}

// Open maps a model.
func Open(path string) (*Parser, error) {
	f, err := pack.Open(path, model.Format)
	if err != nil {
		return nil, err
	}
	m := model.Get(f)
	if f.Err() != nil {
		return nil, errors.Join(f.Err(), f.Close())
	}
	return &Parser{file: f, model: m, workspaces: sync.Pool{New: func() any { return new(model.Workspace) }}}, nil
}

// Close unmaps the model. Its parses stay valid.
func (p *Parser) Close() error { return p.file.Close() }

// Digest tells this model from any other.
func (p *Parser) Digest() string { return p.file.Digest() }

// Parse returns from one to k trees, and at most 256, best first, each with a single root;
// no tokens have none. Any two differ in the head of a token that is not punctuation. A score
// is the natural log probability of the moves that built the tree. The search widens
// with k, so a larger k now and then finds a better first tree.
func (p *Parser) Parse(tokens []text.Token, k int) []text.Parse {
	sentence := text.Sentence{Tokens: tokens}
	p.ParseAll([]*text.Sentence{&sentence}, k)
	return sentence.Parses
}

const (
	batchTokens = 128 // about as many as the processor's cache holds the workings of
	batchStep   = 4   // the kernels take this many sentences at once
	// The network's workings take 15 KB a token, which would be gigabytes for a text without full stops.
	pieceTokens = 1000
)

// ParseAll sets each sentence's Parses as Parse would, and is faster. It reorders the slice.
func (p *Parser) ParseAll(sentences []*text.Sentence, k int) {
	// Sentences of one length keep in step to their ends.
	slices.SortFunc(sentences, func(a, b *text.Sentence) int { return len(a.Tokens) - len(b.Tokens) })
	for len(sentences) > 0 && len(sentences[0].Tokens) == 0 {
		sentences[0].Parses, sentences = nil, sentences[1:]
	}
	for ; len(sentences) > 0 && len(sentences[len(sentences)-1].Tokens) > pieceTokens; sentences = sentences[:len(sentences)-1] {
		p.parseInPieces(sentences[len(sentences)-1], k)
	}
	w := p.workspaces.Get().(*model.Workspace)
	defer p.workspaces.Put(w)
	for len(sentences) > 0 {
		n := 0
		for tokens := 0; n < len(sentences) && (tokens < batchTokens || n%batchStep != 0); n++ {
			tokens += len(sentences[n].Tokens)
		}
		p.model.Parse(w, sentences[:n], k)
		sentences = sentences[n:]
	}
}

// parseInPieces gives trees that differ in the first piece, from whose root the other pieces hang.
func (p *Parser) parseInPieces(sentence *text.Sentence, k int) {
	length := len(sentence.Tokens)
	pieces := (length + pieceTokens - 1) / pieceTokens
	sentence.Parses = p.Parse(sentence.Tokens[:length/pieces], k)
	for n := 1; n < pieces; n++ {
		piece := p.Parse(sentence.Tokens[n*length/pieces:(n+1)*length/pieces], 1)[0]
		for i := range sentence.Parses {
			tree := &sentence.Parses[i]
			root, offset := slices.Index(tree.Heads, 0)+1, len(tree.Heads)
			for j, head := range piece.Heads {
				if head == 0 {
					tree.Heads, tree.Relations = append(tree.Heads, root), append(tree.Relations, "parataxis")
				} else {
					tree.Heads, tree.Relations = append(tree.Heads, offset+head), append(tree.Relations, piece.Relations[j])
				}
			}
			tree.Score += piece.Score
		}
	}
}
