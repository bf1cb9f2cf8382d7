package services

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/motjuste/motjuste/core/internal/wire"
	"github.com/motjuste/motjuste/core/lang/realize"
	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/ngram"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/generic"
)

// Analyse implements wire.LanguageServer.
func (s *Server) Analyse(ctx context.Context, request *wire.AnalyseRequest) (*wire.Documents, error) {
	if _, valid := wire.Level_name[int32(request.Level)]; !valid {
		return nil, refuse("there is no level %d of analysis", request.Level)
	}
	n := len(request.Texts.GetLengths())
	if err := checkCount(n); err != nil {
		return nil, err
	}
	docs, err := decodeDocuments(&wire.Documents{Texts: request.Texts, Levels: make([]wire.Level, n), SentenceCounts: make([]uint32, n)})
	if err != nil {
		return nil, err
	}
	if err := s.raise(ctx, docs, text.Level(request.Level)); err != nil {
		return nil, err
	}
	reply := &wire.Documents{}
	encoded, err := sdk.MarshalDocuments(docs)
	return reply, cmp.Or(err, proto.Unmarshal(encoded, reply))
}

func decodeDocuments(message *wire.Documents) ([]text.Document, error) {
	encoded, err := proto.Marshal(message)
	if err != nil {
		return nil, err
	}
	docs, err := sdk.UnmarshalDocuments(encoded)
	if err != nil {
		return nil, refuse("%v", err)
	}
	return docs, nil
}

// raise analyses, in place, the documents that are below a level. It checks the tokens of all.
func (s *Server) raise(ctx context.Context, docs []text.Document, level text.Level) error {
	if err := checkCount(len(docs)); err != nil {
		return err
	}
	total := 0
	for i, doc := range docs {
		if err := checkTokens(doc); err != nil {
			return refuse("text %d: %v", i, err)
		}
		if doc.Level >= level {
			continue
		}
		if len(doc.Text) > MaxTextBytes {
			return refuse("text %d has %d bytes, and the limit is %d; send a paragraph at a time", i, len(doc.Text), MaxTextBytes)
		}
		if total += len(doc.Text); total > MaxTotalBytes {
			return refuse("the texts are over the limit of %d MiB in one call; send them in parts", MaxTotalBytes>>20)
		}
	}
	if !slices.ContainsFunc(docs, func(doc text.Document) bool { return doc.Level < level }) {
		return nil
	}
	return s.Annotate(ctx, docs, level)
}

// checkTokens holds a plugin's own analysis to what the host's code takes for granted.
func checkTokens(doc text.Document) error {
	if doc.Level < text.Raw || doc.Level > text.Parses {
		return fmt.Errorf("there is no level %d of analysis", doc.Level)
	}
	end := 0
	for _, sentence := range doc.Sentences {
		if len(sentence.Tokens) == 0 {
			return errors.New("a sentence has no tokens")
		}
		for _, token := range sentence.Tokens {
			if token.Start < end || token.Start == token.End {
				return fmt.Errorf("the token at byte %d is empty or out of order", token.Start)
			}
			end = token.End
		}
	}
	return nil
}

// Fit implements wire.LanguageServer.
func (s *Server) Fit(ctx context.Context, request *wire.FitRequest) (*wire.FitReply, error) {
	docs, err := decodeDocuments(request.Documents)
	if err == nil {
		err = s.raise(ctx, docs, text.Tags)
	}
	if err != nil {
		return nil, err
	}
	changes, err := eachWith(ctx, s, request.Changes, func(r *slot.Reader, change *wire.Change) (*wire.Change, error) {
		if int(change.Document) >= len(docs) {
			return nil, fmt.Errorf("there is no document %d among %d", change.Document, len(docs))
		}
		edits, err := fit(r, docs[change.Document], change.Edits, request.Verbatim)
		return &wire.Change{Document: change.Document, Edits: generic.Map(edits, func(e text.Edit) *wire.Change_Edit {
			return &wire.Change_Edit{Start: uint32(e.Start), End: uint32(e.End), Text: []byte(e.Text)}
		})}, err
	})
	return &wire.FitReply{Changes: changes}, err
}

func fit(r *slot.Reader, doc text.Document, asked []*wire.Change_Edit, verbatim bool) ([]text.Edit, error) {
	edits, end := make([]text.Edit, len(asked)), 0
	for i, e := range asked {
		edits[i] = text.Edit{Start: int(e.Start), End: int(e.End), Text: string(e.Text)}
		if int(e.Start) < end || e.Start > e.End || int(e.End) > len(doc.Text) {
			return nil, fmt.Errorf("the edit from byte %d to %d is out of order, overlaps another or is not in the text", e.Start, e.End)
		}
		end = int(e.End)
	}
	if !verbatim {
		for i, e := range edits {
			form, err := r.FormAt(&doc, e.Start, e.End, e.Text)
			if err != nil {
				return nil, err
			}
			edits[i].Text = form
		}
	}
	return realize.Replace(doc, edits), nil
}

// ScoreNgrams implements wire.LanguageServer.
func (s *Server) ScoreNgrams(ctx context.Context, request *wire.NgramRequest) (*wire.NgramReply, error) {
	model, err := s.Ngram(ctx, request.Model)
	if err != nil {
		return nil, err
	}
	sequences, err := each(ctx, request.Sequences, func(sequence *wire.NgramRequest_Sequence) (*wire.NgramReply_Steps, error) {
		words := generic.Map(sequence.Tokens, func(token []byte) ngram.Word { return model.Word(string(token)) })
		var state ngram.State
		if sequence.Begin {
			state = model.BeginState()
		}
		if sequence.End {
			words = append(words, ngram.End)
		}
		n := len(words)
		steps := &wire.NgramReply_Steps{Log10: make([]float32, n), Lengths: make([]uint32, n), Known: make([]bool, n), Frequencies: make([]float32, n)}
		for i, word := range words {
			var step ngram.Step
			state, step = model.Next(state, word)
			steps.Log10[i], steps.Lengths[i] = step.Log10, uint32(step.Length)
			steps.Known[i], steps.Frequencies[i] = word != ngram.Unknown, model.Frequency(word)
		}
		return steps, nil
	})
	return &wire.NgramReply{Order: uint32(model.Order()), Sequences: sequences}, err
}
