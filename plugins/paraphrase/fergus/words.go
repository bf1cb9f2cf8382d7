package fergus

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/conllu"
	"github.com/motjuste/motjuste/core/lang/swap"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/plugins/paraphrase/fergus/linear"
)

const (
	conceptFeature = "Concept" // in a node's FEATS, the meaning for which a word is to be chosen
	wordsPerNode   = 3
	rankCost       = 3 // of each place further down a chooser's list for a concept
	defaultEdits   = 3
	trusted        = 0.7 // the least reliability of a word that replaces the one given
)

// job is one tree on its way to sentences.
type job struct {
	linear.Request
	err   error
	draft linear.Sentence // its best sentence with the words given, which choosers take as their context
}

func hasConcept(n conllu.Node) bool { return n.Feats.Get(conceptFeature) != "" }

// chooseWords gives the trees the words of the choice strategy, where they are asked for.
func (g *generator) chooseWords(ctx context.Context, jobs []*job, opts sdk.Options) error {
	free := g.reword || len(opts.Style) > 0
	jobs = slices.DeleteFunc(slices.Clone(jobs), func(j *job) bool {
		return j.err != nil || !free && !slices.ContainsFunc(j.Tree.Nodes, hasConcept)
	})
	if len(jobs) == 0 {
		return nil
	}
	docs, err := sdk.Each(ctx, jobs, func(j *job) sdk.Document {
		said, err := g.lineariser.Say(linear.Request{Tree: j.Tree, Words: j.Words, MayPrecede: j.MayPrecede, Formality: j.Formality})
		if j.err = err; err != nil {
			return sdk.Document{Level: text.Tags}
		}
		if j.draft = said.Sentences[0]; j.Words == nil {
			j.Words = make([][]linear.Word, len(j.Tree.Nodes))
		}
		return sdk.Document{Text: j.draft.Text, Level: text.Tags, Sentences: []sdk.Sentence{{Tokens: j.draft.Tokens}}}
	})
	if err != nil {
		return err
	}
	opts.Explain, opts.Draw, opts.Input, opts.N = false, false, "", wordsPerNode
	if err := g.nameConcepts(ctx, jobs, docs, opts); err != nil || !free {
		return err
	}
	finder, err := g.swaps()
	if err != nil {
		return err
	}
	found, err := finder.Find(ctx, docs, opts, math.MaxInt)
	for i := range found {
		jobs[i].offer(found[i], g.reword, cmp.Or(opts.MaxEdits, defaultEdits))
	}
	return err
}

// nameConcepts asks the chooser for the words of the nodes that give a concept.
func (g *generator) nameConcepts(ctx context.Context, jobs []*job, docs []sdk.Document, opts sdk.Options) error {
	var items []sdk.ChoiceItem
	var askers []*job
	for i, j := range jobs {
		if slots := g.conceptSlots(j); len(slots) > 0 {
			items, askers = append(items, sdk.ChoiceItem{Document: docs[i], Slots: slots}), append(askers, j)
		}
	}
	if len(items) == 0 {
		return nil
	}
	results, err := g.chooser.Choose(ctx, items, opts)
	for i, result := range results {
		j := askers[i]
		if result.Error != "" {
			j.err = errors.New(result.Error)
			continue
		}
		for k, words := range result.Slots {
			node, _ := j.nodeAt(items[i].Slots[k].Start, items[i].Slots[k].End)
			if len(words) > 0 { // else the lemma stays
				j.Words[node] = nil
			}
			for rank, w := range words[:min(len(words), wordsPerNode)] {
				j.Words[node] = append(j.Words[node], linear.Word{Text: midSentence(w.Text, w.Lemma), Cost: rankCost * float64(rank)})
			}
		}
	}
	return err
}

func (g *generator) conceptSlots(j *job) (slots []sdk.Slot) {
	lex := g.lineariser.Lexicon
	for i, node := range j.draft.Order {
		name := j.Tree.Nodes[node].Feats.Get(conceptFeature)
		if name == "" {
			continue
		}
		senses, err := lex.NamedSenses(name)
		if err != nil || len(senses) == 0 {
			j.err = fmt.Errorf("the concept %q of %q is not in the lexicon; give a sense key or a name such as dog.n.01", name, j.Tree.Nodes[node].Lemma)
			return nil
		}
		token := j.draft.Tokens[i]
		slots = append(slots, sdk.Slot{Start: token.Start, End: token.End, XPOS: token.XPOS, Concept: lex.Key(senses[0])})
	}
	return slots
}

// offer lets up to limit nodes take other words: any if freely, else those that suit the wished style better.
func (j *job) offer(found swap.Found, freely bool, limit int) {
	if found.Failure != "" && j.err == nil {
		j.err = errors.New(found.Failure)
	}
	for _, edit := range found.Dialect {
		if node, token := j.nodeAt(edit.Start, edit.End); node >= 0 && j.Words[node] == nil {
			j.Words[node] = []linear.Word{{Text: midSentence(edit.Text, token.Lemma)}}
		}
	}
	slices.SortStableFunc(found.Swaps, func(a, b swap.Swap) int { return cmp.Compare(b.Worth(), a.Worth()) })
	open := map[int]bool{}
	for _, s := range found.Swaps {
		edit := s.Edit()
		node, token := j.nodeAt(edit.Start, edit.End)
		if node < 0 || s.Reliability() < trusted || !freely && s.Worth() <= s.Confidence {
			continue
		}
		if j.Words[node] == nil && len(open) < limit {
			if open[node] = true; !s.Mends() {
				j.Words[node] = []linear.Word{{Text: midSentence(token.Text, token.Lemma)}}
			}
		}
		if open[node] && len(j.Words[node]) < wordsPerNode {
			j.Words[node] = append(j.Words[node], linear.Word{Text: midSentence(edit.Text, s.NewLemma()), Cost: s.Confidence - s.Worth() - evidence.LogOdds(s.Confidence)})
		}
	}
}

// nodeAt returns the node whose token in the draft has these bytes, or -1.
func (j *job) nodeAt(start, end int) (int, sdk.Token) {
	for i, token := range j.draft.Tokens {
		if token.Start == start && token.End == end {
			return j.draft.Order[i], token
		}
	}
	return -1, sdk.Token{}
}

// midSentence removes a capital that a form has only from its place in the draft.
func midSentence(form, lemma string) string {
	if lemma == strings.ToLower(lemma) {
		return strings.ToLower(form)
	}
	return form
}
