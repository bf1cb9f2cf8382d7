package model

import (
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/linalg"
)

// entrance keeps what recent tokens add to the first layer's gates. That depends
// on the token alone, and is a quarter of the network's arithmetic.
type entrance struct {
	known [512]entered

	fresh         []Token
	rows          []int // of the fresh tokens, in the batch
	inputs, gates linalg.Rows
}

type entered struct {
	token Token
	gates *[2 * Gates]float32
}

func (e *entrance) slot(token Token) *entered {
	mixed := uint(token.Embeddings[Word]*31 + token.Embeddings[Suffix]*17 + token.Embeddings[XPOS]*7 + token.Embeddings[Shape])
	return &e.known[mixed%uint(len(e.known))]
}

// enter sets a row of gates for each of the n tokens of the sentences.
func (m *Model) enter(e *entrance, gates *linalg.Rows, sentences []*text.Sentence, n int) {
	gates.Resize(n, 2*Gates)
	e.fresh, e.rows = e.fresh[:0], e.rows[:0]
	row := 0
	for _, sentence := range sentences {
		for i := range sentence.Tokens {
			token := m.Find(&sentence.Tokens[i])
			if known := e.slot(token); known.gates != nil && known.token == token {
				copy(gates.Row(row), known.gates[:])
			} else {
				e.fresh, e.rows = append(e.fresh, token), append(e.rows, row)
			}
			row++
		}
	}
	e.inputs.Resize(len(e.fresh), 2*Width)
	for i, token := range e.fresh {
		m.Embed(e.inputs.Row(i), token)
	}
	m.Layers[0].Input.Apply(&e.gates, e.inputs, len(e.fresh))
	for i, token := range e.fresh {
		known := e.slot(token)
		if known.token = token; known.gates == nil {
			known.gates = new([2 * Gates]float32)
		}
		copy(known.gates[:], e.gates.Row(i))
		copy(gates.Row(e.rows[i]), e.gates.Row(i))
	}
}
