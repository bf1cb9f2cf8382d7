package core

import (
	"cmp"
	"context"
	"path/filepath"
	"strings"

	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/sp/memory"
	"github.com/motjuste/motjuste/core/model/sp/relational"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/internal/parallel"
)

const defaultAnswers = 5

// Reply is what fills the slot of a question, and the traces and role patterns behind it.
type Reply struct {
	Question string `json:"question"`
	Memory   string `json:"memory"` // what the traces are
	relational.Result
	Error string `json:"error,omitempty"`
}

// Failures lists why the question was refused, if it was. To find no answer is no failure.
func (r Reply) Failures() []string { return soleFailure(r.Error) }

// Asker answers questions from one memory. Of the request it heeds N, the most answers.
type Asker = func(ctx context.Context, questions []string, req Request) ([]Reply, error)

// Ask fills the slot "#" of each question, as the answered questions in the source show how.
func (w *Workbench) Ask(ctx context.Context, questions []string, req Request, source SPSource) (replies []Reply, err error) {
	err = w.WithAsker(ctx, source, func(ask Asker) (err error) {
		replies, err = ask(ctx, questions, req)
		return err
	})
	return replies, err
}

// WithAsker is Ask for many batches: each question form is learned once. The Asker is valid until use returns.
func (w *Workbench) WithAsker(ctx context.Context, source SPSource, use func(Asker) error) error {
	return w.withTraces(ctx, source, func(traces *memory.Memory) error {
		roles := relational.New(traces)
		return use(func(ctx context.Context, questions []string, req Request) ([]Reply, error) {
			if len(req.With) > 0 {
				return nil, wrongRequest("ask has no strategies to pick")
			}
			if req.N < 0 {
				return nil, wrongRequest("n is %d; give a whole number from 1 up", req.N)
			}
			return parallel.Map(ctx, questions, func(question string) Reply {
				reply := Reply{Question: question, Memory: traces.Name}
				err := CheckSize(question)
				if err == nil {
					reply.Result, err = roles.Ask(question)
				}
				reply.Answers, reply.Error = firstN(reply.Answers, cmp.Or(req.N, defaultAnswers)), message(err)
				return reply
			})
		})
	})
}

// withTraces is withMemory for a use that needs nothing trained. To read a corpus is then quicker than to cache it.
func (w *Workbench) withTraces(ctx context.Context, source SPSource, use func(*memory.Memory) error) error {
	var traces memory.Builder
	name := "the given corpus"
	if source.Memory == "" && source.Text == "" && len(source.Corpus) > 0 {
		texts, err := corpus.Open(source.Corpus...)
		if err != nil {
			return err
		}
		if err := traces.AddDocuments(ctx, texts.Documents(), w.report); err != nil {
			return err
		}
		name = strings.Join(generic.Map(source.Corpus, filepath.Base), ", ")
	} else if source.Memory == "" && len(source.Corpus) == 0 {
		traces.AddDocument(corpus.Document{Text: source.Text, File: name})
	}
	if traces.Len() == 0 {
		return w.withMemory(ctx, source, use)
	}
	m, err := traces.Memory()
	if err != nil {
		return err
	}
	m.Name = name
	return use(m)
}
