package grade

import (
	"context"
	"sync"

	"github.com/motjuste/motjuste/core/sdk"
)

// memory asks a strategy for each word's vector once, since most words recur in every question.
type memory struct {
	sdk.Comparer
	embedder sdk.Embedder
	mu       sync.Mutex
	known    map[string]sdk.Embedding
}

func remembering(c sdk.Comparer) sdk.Comparer {
	if embedder, ok := c.(sdk.Embedder); ok {
		return &memory{Comparer: c, embedder: embedder, known: map[string]sdk.Embedding{}}
	}
	return c
}

func (m *memory) Embed(ctx context.Context, words []string, opts sdk.Options) ([]sdk.Embedding, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	var missing []string
	for _, word := range words {
		if _, ok := m.known[word]; !ok {
			missing = append(missing, word)
		}
	}
	fresh, err := m.embedder.Embed(ctx, missing, opts)
	if err != nil {
		return nil, err
	}
	for i, word := range missing {
		m.known[word] = fresh[i]
	}
	embeddings := make([]sdk.Embedding, len(words))
	for i, word := range words {
		embeddings[i] = m.known[word]
	}
	return embeddings, nil
}
