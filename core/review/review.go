// Package review holds a document with a strategy's suggestions, and its user's decision on each.
//
// A suggestion is the whole rewrite of one sentence, so none depends on another: any subset may be accepted.
package review

import (
	"github.com/motjuste/motjuste/core/lang/editlevel"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/textfile"
)

// Decision is what became of a suggestion.
type Decision string

// The decisions.
const (
	Pending  Decision = "pending"
	Accepted Decision = "accepted"
	Rejected Decision = "rejected"
)

// Document is a text under review.
type Document struct {
	ID          int64        `json:"id"` // 0 until it is saved
	Name        string       `json:"name"`
	Strategy    string       `json:"strategy"`
	Style       string       `json:"style"`
	Source      string       `json:"source"`
	Sentences   int          `json:"sentences"`       // of prose
	Error       string       `json:"error,omitempty"` // the first line that the strategy failed on
	Suggestions []Suggestion `json:"suggestions"`     // in the order of the text
	Decisions   []Decision   `json:"decisions"`       // one for each suggestion
	Head        []byte       `json:"-"`               // the file's first bytes, which tell its encoding
}

// Suggestion rewrites a sentence.
type Suggestion struct {
	Start       int              `json:"start"` // in bytes of the source
	End         int              `json:"end"`
	Edits       []editlevel.Edit `json:"edits"` // in bytes from Start
	Score       float64          `json:"score"`
	Explanation *sdk.Explanation `json:"explanation,omitempty"`
}

// Suggest adds a pending suggestion for the sentence from start to end, which follows those of the others.
// The candidate's edits are on the source.
func (d *Document) Suggest(start, end int, candidate sdk.Candidate) {
	edits := make([]text.Edit, len(candidate.Edits))
	for i, edit := range candidate.Edits {
		edits[i] = shift(edit, -start)
	}
	d.Suggestions = append(d.Suggestions, Suggestion{start, end, editlevel.Of(d.Source[start:end], edits), candidate.Score, candidate.Explanation})
	d.Decisions = append(d.Decisions, Pending)
}

func shift(edit text.Edit, by int) text.Edit {
	return text.Edit{Start: edit.Start + by, End: edit.End + by, Text: edit.Text}
}

// Text is the source with the accepted suggestions.
func (d *Document) Text() (string, error) {
	var edits []text.Edit
	for i, suggestion := range d.Suggestions {
		if d.Decisions[i] == Accepted {
			for _, edit := range suggestion.Edits {
				edits = append(edits, shift(edit.Edit, suggestion.Start))
			}
		}
	}
	return text.Apply(d.Source, edits)
}

// File is Text, encoded as the original file was.
func (d *Document) File() ([]byte, error) {
	current, err := d.Text()
	if err != nil {
		return nil, err
	}
	return textfile.EncodeLike(d.Head, current)
}
