package services

import (
	"context"
	"slices"

	"github.com/motjuste/motjuste/core/internal/wire"
	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/internal/generic"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/lexicon/inflect"
	"github.com/motjuste/motjuste/lexicon/style"
	"github.com/motjuste/motjuste/ontology"
)

// partsOfSpeech reads a part of speech, a Penn tag of one, or "" for all.
func partsOfSpeech(name string) ([]ontology.POS, error) {
	all := ontology.PartsOfSpeech[:]
	if name == "" {
		return all, nil
	}
	if pos, ok := inflect.POS(name); ok {
		return []ontology.POS{pos}, nil
	}
	i, err := pick("part of speech", name, generic.Map(all, ontology.POS.String)...)
	return all[i : i+1], err
}

// named finds the one sense that a name stands for.
func named(lex *lexicon.Lexicon, name []byte) (lexicon.Sense, bool) {
	senses, _ := lex.NamedSenses(string(name)) // not knowing it is an answer
	if len(senses) != 1 {
		return 0, false
	}
	return senses[0], true
}

// conceptKey is empty for a concept whose every word an overlay has removed.
func conceptKey(lex *lexicon.Lexicon, id ontology.ID) []byte {
	if members := lex.Members(id); len(members) > 0 {
		return []byte(lex.Key(members[0]))
	}
	return nil
}

func describeSenses(lex *lexicon.Lexicon, senses []lexicon.Sense) []*wire.Sense {
	return generic.Map(senses, func(s lexicon.Sense) *wire.Sense {
		return &wire.Sense{
			Key: []byte(lex.Key(s)), Lemma: []byte(lex.Lemma(s)), Concept: conceptKey(lex, lex.Concept(s)),
			Pos: lex.Ontology().POS(lex.Concept(s)).String(), Number: uint32(lex.Number(s)), Count: uint32(lex.Count(s)),
			Labels: lex.Labels(s).Names(), Position: lex.Position(s).String(),
			Frames: generic.Map(lex.Frames(s).Numbers(), func(n int) uint32 { return uint32(n) }),
			Links: generic.Map(lex.SenseLinks(s), func(link lexicon.SenseLink) *wire.Link {
				return &wire.Link{Relation: link.Relation.String(), Target: []byte(lex.Key(link.Target))}
			}),
		}
	})
}

// Senses implements wire.LanguageServer.
func (s *Server) Senses(ctx context.Context, request *wire.WordsRequest) (*wire.SensesReply, error) {
	lists, err := eachWith(ctx, s, request.Words, func(r *slot.Reader, word *wire.WordsRequest_Word) (*wire.SensesReply_List, error) {
		parts, err := partsOfSpeech(word.Pos)
		senses, _ := r.Lexicon.NamedSenses(string(word.Text)) // most are lemmas, not names
		for _, pos := range parts {
			senses = append(senses, r.Lexicon.Senses(string(word.Text), pos)...)
		}
		return &wire.SensesReply_List{Senses: describeSenses(r.Lexicon, senses)}, err
	})
	return &wire.SensesReply{Lists: lists}, err
}

// Vocabulary implements wire.LanguageServer.
func (s *Server) Vocabulary(ctx context.Context, request *wire.NamesRequest) (*wire.ListsReply, error) {
	lists, err := eachWith(ctx, s, request.Names, func(r *slot.Reader, name []byte) (*wire.ListsReply_List, error) {
		parts, err := partsOfSpeech(string(name))
		var lemmas []string
		for _, pos := range parts {
			lemmas = slices.AppendSeq(lemmas, r.Lexicon.Lemmas(pos))
		}
		slices.Sort(lemmas)
		return &wire.ListsReply_List{Values: generic.Map(slices.Compact(lemmas), toBytes)}, err
	})
	return &wire.ListsReply{Lists: lists}, err
}

// Styles implements wire.LanguageServer.
func (s *Server) Styles(ctx context.Context, request *wire.NamesRequest) (*wire.StylesReply, error) {
	styles, err := eachWith(ctx, s, request.Names, func(r *slot.Reader, name []byte) (*wire.StylesReply_Style, error) {
		sense, ok := named(r.Lexicon, name)
		if !ok {
			return &wire.StylesReply_Style{}, nil
		}
		profile, scales := r.Style.Of(sense), map[string]float64{}
		for scale := range style.Scales {
			scales[scale.String()] = profile.Scales[scale].Value
		}
		return &wire.StylesReply_Style{
			Known: true, Scales: scales, Offensiveness: profile.Offensiveness.Value,
			Genre: profile.Genre.Name, Dialect: string(r.Dialects.Of(sense)),
		}, nil
	})
	return &wire.StylesReply{Styles: styles}, err
}

// Concepts implements wire.LanguageServer.
func (s *Server) Concepts(ctx context.Context, request *wire.NamesRequest) (*wire.ConceptsReply, error) {
	concepts, err := eachWith(ctx, s, request.Names, func(r *slot.Reader, name []byte) (*wire.Concept, error) {
		lex, o := r.Lexicon, r.Lexicon.Ontology()
		sense, ok := named(lex, name)
		if !ok {
			return &wire.Concept{}, nil
		}
		id := lex.Concept(sense)
		concept := &wire.Concept{
			Key: conceptKey(lex, id), Pos: o.POS(id).String(), Gloss: []byte(o.Gloss(id)), Examples: generic.Map(o.Examples(id), toBytes),
			Category: o.Class(id), Depth: uint32(o.Depth(id)), Senses: describeSenses(lex, lex.Members(id)),
		}
		for _, link := range o.Links(id) {
			if key := conceptKey(lex, link.Target); key != nil {
				concept.Links = append(concept.Links, &wire.Link{Relation: link.Relation.String(), Target: key})
			}
		}
		return concept, nil
	})
	return &wire.ConceptsReply{Concepts: concepts}, err
}

func relationsNamed(names []string) ([]ontology.Relation, error) {
	var valid []string
	for relation := range ontology.Relations {
		valid = append(valid, relation.String())
	}
	var relations []ontology.Relation
	for _, name := range names {
		i, err := pick("relation", name, valid...)
		if err != nil {
			return nil, refuse("%v", err)
		}
		if !slices.Contains(relations, ontology.Relation(i)) {
			relations = append(relations, ontology.Relation(i))
		}
	}
	return relations, nil
}

// neighbours returns the concepts that one link leads to, from the concept as a whole or from the sense's own word.
func neighbours(lex *lexicon.Lexicon, sense lexicon.Sense, relations []ontology.Relation) (ids []ontology.ID) {
	follow := func(relation ontology.Relation, target ontology.ID) {
		if slices.Contains(relations, relation) && !slices.Contains(ids, target) {
			ids = append(ids, target)
		}
	}
	for _, link := range lex.Ontology().Links(lex.Concept(sense)) {
		follow(link.Relation, link.Target)
	}
	for _, link := range lex.SenseLinks(sense) {
		follow(link.Relation, lex.Concept(link.Target))
	}
	return ids
}

// Related implements wire.LanguageServer.
func (s *Server) Related(ctx context.Context, request *wire.RelatedRequest) (*wire.ListsReply, error) {
	relations, err := relationsNamed(request.Relations)
	if err != nil {
		return nil, err
	}
	lists, err := eachWith(ctx, s, request.Concepts, func(r *slot.Reader, name []byte) (*wire.ListsReply_List, error) {
		lex, list := r.Lexicon, &wire.ListsReply_List{}
		sense, ok := named(lex, name)
		if !ok {
			return list, nil
		}
		ids := neighbours(lex, sense, relations)
		if request.Transitive {
			ids = append(ids, lex.Ontology().Closure(lex.Concept(sense), relations...)...)
		}
		seen := map[ontology.ID]bool{}
		for _, id := range ids {
			if key := conceptKey(lex, id); key != nil && !seen[id] {
				list.Values, seen[id] = append(list.Values, key), true
			}
		}
		return list, nil
	})
	return &wire.ListsReply{Lists: lists}, err
}

// Lemmatise implements wire.LanguageServer.
func (s *Server) Lemmatise(ctx context.Context, request *wire.WordsRequest) (*wire.ListsReply, error) {
	lists, err := eachWith(ctx, s, request.Words, func(r *slot.Reader, word *wire.WordsRequest_Word) (*wire.ListsReply_List, error) {
		parts, err := partsOfSpeech(word.Pos)
		return &wire.ListsReply_List{Values: generic.Map(lemmasOf(r.Inflector, string(word.Text), parts), toBytes)}, err
	})
	return &wire.ListsReply{Lists: lists}, err
}

func lemmasOf(inflector *inflect.Inflector, word string, parts []ontology.POS) (lemmas []string) {
	word = lexicon.Fold(word)
	for _, pos := range parts {
		for _, lemma := range inflector.Lemmas(word, pos) {
			if !slices.Contains(lemmas, lemma) {
				lemmas = append(lemmas, lemma)
			}
		}
	}
	if len(parts) > 1 {
		if i := slices.Index(lemmas, inflector.Base(word)); i > 0 {
			lemmas = slices.Concat(lemmas[i:i+1], lemmas[:i], lemmas[i+1:])
		}
	}
	return lemmas
}

// Inflect implements wire.LanguageServer.
func (s *Server) Inflect(ctx context.Context, request *wire.InflectRequest) (*wire.TextsReply, error) {
	write := (*inflect.Inflector).Inflect
	if request.Inflected {
		write = (*inflect.Inflector).Reinflect
	}
	forms, err := eachWith(ctx, s, request.Words, func(r *slot.Reader, word *wire.InflectRequest_Word) ([]byte, error) {
		form, err := write(r.Inflector, string(word.Text), word.Xpos)
		return []byte(form), err
	})
	return &wire.TextsReply{Texts: forms}, err
}
