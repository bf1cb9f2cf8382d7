package retell

import (
	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/sdk"
)

// Read returns the meaning of a sentence of a parsed document, or nil if it has none that is safe to say anew.
func (r *Reteller) Read(doc sdk.Document, sentence int) *meaning.Reading {
	return r.deriver.Derive(doc.Text, doc.Sentences[sentence])
}
