package core

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/motjuste/motjuste/core/lang/markdown"
	"github.com/motjuste/motjuste/core/review"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/internal/textfile"
)

type (
	// Review is a document with its suggestions, and the decisions on them.
	Review = review.Document
	// ReviewSummary is a saved document in a list.
	ReviewSummary = review.Summary
	// ReviewMove asks for a decision on some suggestions.
	ReviewMove = review.Move
	// ReviewMoved is the outcome of a ReviewMove.
	ReviewMoved = review.Moved
)

const maxReviewName = 255

// NewReview reads a file for Suggest. It refuses one that could not be given back byte for byte.
func NewReview(file Upload) (Review, error) {
	if file.Name == "" || len(file.Name) > maxReviewName || strings.ContainsAny(file.Name, `/\`) || strings.ContainsFunc(file.Name, unicode.IsControl) {
		return Review{}, wrongRequest("give the document a name of 1 to %d bytes, on one line and with no slash", maxReviewName)
	}
	source, err := file.Text()
	if err != nil {
		return Review{}, err
	}
	if strings.TrimSpace(source) == "" {
		return Review{}, wrongRequest("%s has no text; paste some, or choose another file", file.Name)
	}
	if again, err := textfile.EncodeLike(file.Content, source); err != nil || !bytes.Equal(again, file.Content) {
		return Review{}, wrongRequest("%s has bytes that are not text in its encoding; save it as UTF-8", file.Name)
	}
	return Review{Name: file.Name, Source: source, Head: file.Content[:min(len(file.Content), len("\ufeff"))], Suggestions: []review.Suggestion{}, Decisions: []review.Decision{}}, nil
}

// Suggest adds to a new review the rewrites that ParaphraseDocument would make with one strategy, each a suggestion of its own.
func (w *Workbench) Suggest(ctx context.Context, d Review, req Request) (Review, error) {
	if _, err := req.options(1, MaxParaphrases); err != nil {
		return Review{}, err
	}
	name, err := w.pickOne(ctx, sdk.Paraphrase, req.With, "a document")
	if err != nil {
		return Review{}, err
	}
	sentences := markdown.Sentences(d.Source)
	rewrites, err := w.rewriteSentences(ctx, sentences, req)
	if err != nil {
		return Review{}, err
	}
	d.Strategy, d.Style, d.Sentences, d.Error = name, req.Style, len(sentences), firstFailure(d.Source, sentences, rewrites)
	if d.Error != "" && !slices.ContainsFunc(rewrites, func(r rewrite) bool { return r.failure == "" }) {
		return Review{}, errors.New(d.Error)
	}
	for i, r := range rewrites {
		if len(r.Edits) > 0 {
			start, end := sentences[i].Span()
			d.Suggest(start, end, r.Candidate)
		}
	}
	return d, nil
}

func (r *resources) openReviews(ctx context.Context) (*review.Store, error) {
	return review.Open(ctx, filepath.Join(r.home, "documents.db"))
}

// withReviews works on the saved documents, and tells the caller's faults from the store's.
func withReviews[T any](ctx context.Context, w *Workbench, work func(*review.Store) (T, error)) (out T, err error) {
	store, err := w.reviews.get(ctx)
	if err == nil {
		out, err = work(store)
	}
	switch {
	case errors.Is(err, review.ErrNoDocument):
		err = fmt.Errorf("the document was %w; it may have been deleted", ErrNotFound)
	case errors.Is(err, review.ErrNoSuggestion), errors.Is(err, review.ErrDecision):
		err = RequestError{err}
	}
	return out, err
}

// SaveReview keeps a document, and returns its id.
func (w *Workbench) SaveReview(ctx context.Context, d Review) (int64, error) {
	return withReviews(ctx, w, func(s *review.Store) (int64, error) { return s.Add(ctx, d) })
}

// Reviews lists the saved documents, from the one changed last.
func (w *Workbench) Reviews(ctx context.Context) ([]ReviewSummary, error) {
	return withReviews(ctx, w, func(s *review.Store) ([]ReviewSummary, error) { return s.List(ctx) })
}

// Review reads a saved document.
func (w *Workbench) Review(ctx context.Context, id int64) (Review, error) {
	return withReviews(ctx, w, func(s *review.Store) (Review, error) { return s.Get(ctx, id) })
}

// Decide accepts, rejects or reopens suggestions of a saved document.
func (w *Workbench) Decide(ctx context.Context, id int64, move ReviewMove) (ReviewMoved, error) {
	return withReviews(ctx, w, func(s *review.Store) (ReviewMoved, error) { return s.Decide(ctx, id, move) })
}

// DeleteReview removes a saved document.
func (w *Workbench) DeleteReview(ctx context.Context, id int64) error {
	_, err := withReviews(ctx, w, func(s *review.Store) (any, error) { return nil, s.Delete(ctx, id) })
	return err
}
