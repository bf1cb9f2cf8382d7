package relation

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/eval/tasks/internal/kit"
	"github.com/motjuste/motjuste/core/model/relation"
	"github.com/motjuste/motjuste/core/model/relation/labels"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
)

// generated names the pairs that the model's trainer set aside.
const generated = "wordnet"

// usualSalience is reached when each word is used in the linked sense about a third of the time.
const usualSalience = 0.1

// labelled says that b is the kind of a.
type labelled struct {
	a, b   string
	kind   relation.Kind
	pair   *relation.Pair // nil if the model lacks a word
	usual  bool           // the lexicon links usual senses of the words
	taught bool           // the model may have learnt from this pair
}

type pairSet struct {
	*eval.Set
	model *relation.Model
	base  func(form string) string
	pairs []labelled
	usual [relation.Kinds]float64 // how many pairs of each kind are
	kinds []relation.Kind         // undirected, that the set has, apart from Unrelated
}

func openPairs(ctx context.Context, env eval.Env, source eval.Source) (*pairSet, error) {
	lex, err := env.Lexicon(ctx)
	if err != nil {
		return nil, err
	}
	s := &pairSet{}
	if s.model, err = env.Relations(ctx); err != nil {
		return nil, err
	}
	links := labels.New(lex, &s.model.Tables)
	if cmp.Or(source.Data, generated) == generated {
		s.generate(links)
	} else if err := s.read(ctx, env, source.Data); err != nil {
		return nil, err
	}
	s.base = inflect.New(lex).Base
	for i := range s.pairs {
		item := &s.pairs[i]
		item.pair = s.find(item.a, item.b)
		s.usual[item.kind] += eval.Flag(item.usual)
		if p := item.pair; p != nil {
			item.taught = links.Linked(p.A, p.B) && !s.model.Reserved(p.A, p.B)
		}
		if kind := item.kind.Undirected(); kind != relation.Unrelated && !slices.Contains(s.kinds, kind) {
			s.kinds = append(s.kinds, kind)
		}
	}
	return s, nil
}

func (s *pairSet) find(a, b string) *relation.Pair {
	first, known := s.model.Lookup(lexicon.Fold(a), s.base)
	if second, ok := s.model.Lookup(lexicon.Fold(b), s.base); ok && known {
		return new(s.model.Pair(first, second))
	}
	return nil
}

func (s *pairSet) generate(links *labels.Set) {
	test := links.Test()
	test = append(test, links.Unrelated(test, min(len(test), labels.TestPairs), rand.New(rand.NewPCG(0, 0)))...)
	s.Set = &eval.Set{Name: fmt.Sprintf("%s(pairs=%d)", generated, len(test))}
	for _, p := range test {
		s.pairs = append(s.pairs, labelled{a: s.model.Lemma(p.A), b: s.model.Lemma(p.B), kind: p.Kind, usual: p.Salience >= usualSalience})
	}
}

// otherNames are those that AntSynNET and EVALution give the relations, and some that they have besides.
func otherNames() map[string]string {
	return map[string]string{
		"0": "synonym", "1": "antonym", "isa": "hypernym", "partof": "holonym", "memberof": "holonym", "hasa": "meronym", "madeof": "meronym",
		"random": "unrelated", "none": "unrelated", "hasproperty": "", "entails": "",
	}
}

func (s *pairSet) read(ctx context.Context, env eval.Env, name string) error {
	set, ref, err := kit.Open(ctx, env, name, []string{generated, "antsynnet", "evalution"})
	if err != nil {
		return err
	}
	s.Set = set
	columns := []data.Column{
		{Name: "a", Aliases: []string{"word1"}}, {Name: "b", Aliases: []string{"word2"}}, {Name: "relation", Aliases: []string{"label"}},
	}
	if ref.Set == "evalution" {
		columns[1], columns[2] = columns[2], columns[1]
		columns = append(columns, data.Column{Name: "notes", List: true, Optional: true})
	}
	names := otherNames()
	for _, file := range set.Files {
		records, err := data.ReadTable(file, columns...)
		if err != nil {
			return err
		}
		for _, record := range records {
			label := record.Text("relation")
			if other, ok := names[strings.ToLower(label)]; ok && other == "" {
				continue
			} else if ok {
				label = other
			}
			kind, err := relation.ParseKind(label)
			if err != nil {
				return record.Errorf("%v", err)
			}
			s.pairs = append(s.pairs, labelled{a: record.Text("a"), b: record.Text("b"), kind: kind})
		}
	}
	return nil
}

// rescore returns each pair with its similarity by a strategy, or nil if the model lacks a word.
func (s *pairSet) rescore(ctx context.Context, strategy sdk.Comparer, items []labelled) ([]*relation.Pair, error) {
	pairs, all := make([]relation.Pair, 0, len(items)), make([]*relation.Pair, len(items))
	for i, item := range items {
		if item.pair != nil {
			pairs = append(pairs, *item.pair)
			all[i] = &pairs[len(pairs)-1]
		}
	}
	scale, err := s.model.Scale(ctx, strategy)
	if err == nil {
		_, err = s.model.Rescore(ctx, strategy, scale, pairs)
	}
	return all, err
}
