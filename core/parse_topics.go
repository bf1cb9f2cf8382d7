package core

import (
	"context"
	"strings"

	"github.com/motjuste/motjuste/core/model/topic"
	"github.com/motjuste/motjuste/internal/generic"
)

// Topics are the weightiest topics of one relation.
type Topics struct {
	Relation string        `json:"relation"`
	Topics   []topic.Topic `json:"topics"`
}

// TopicRequest says what to show of a topic model.
type TopicRequest struct {
	Strategy  string   // [KIND.]NAME of one whose parameter "model" is a topic model
	Relations []string // such as "N:with"; empty for the commonest
	N, Words  int      // most topics of a relation, and words on each side of a topic
}

// Topics opens a strategy's topic model to inspection.
func (w *Workbench) Topics(ctx context.Context, req TopicRequest) ([]Topics, error) {
	if req.N < 1 || req.Words < 1 || req.Words > MaxWords {
		return nil, wrongRequest("ask for 1 or more topics of 1 to %d words", MaxWords)
	}
	s, err := w.Describe(ctx, req.Strategy)
	if err != nil {
		return nil, err
	}
	name, ok := s.Values["model"].(string)
	if !ok {
		return nil, wrongRequest("%s has no topic model; try lda", req.Strategy)
	}
	path, err := w.modelPath(ctx, name)
	if err != nil {
		return nil, err
	}
	model, err := topic.Open(path)
	if err != nil {
		return nil, err
	}
	defer model.Close()
	common := firstN(model.Relations(), 20)
	if len(req.Relations) == 0 {
		req.Relations = common
	}
	var out []Topics
	for _, relation := range req.Relations {
		if !model.Has(relation) {
			return nil, wrongRequest("the model has no relation %q; its commonest are %s", relation, strings.Join(common, ", "))
		}
		// The words lie in the mapped file, which the result outlives.
		out = append(out, Topics{strings.Clone(relation), generic.Map(model.Topics(relation, req.N, req.Words), func(t topic.Topic) topic.Topic {
			t.Heads, t.Dependents = generic.Map(t.Heads, strings.Clone), generic.Map(t.Dependents, strings.Clone)
			return t
		})})
	}
	return out, nil
}
