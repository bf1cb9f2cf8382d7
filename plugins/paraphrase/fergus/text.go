package fergus

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/cespare/xxhash/v2"

	"github.com/motjuste/motjuste/core/lang/meaning/retell"
	"github.com/motjuste/motjuste/core/lang/swap"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/plugins/paraphrase/fergus/linear"
)

const (
	longestSentence = 120  // tokens; past that, a parse is too seldom right
	minAgreement    = 0.55 // of the parses, on a phrase that moves
	minReliability  = 0.5  // of a swap
	mostWords       = 3    // of one sentence, that are tried in turn
	changeCredit    = 0.7  // a second change pays if it is likelier than this to be right
	orderCredit     = 0.35 // less, as a new order is what this generator is for
	fluencyWeight   = 0.15 // of the score that a move gains or loses
	seedSpread      = 0.1  // how far a seed moves a draft's score
)

// retell paraphrases texts: it regenerates each sentence from its parse, with one phrase free to move and with words from the chooser.
func (g *generator) retell(ctx context.Context, docs []sdk.Document, opts sdk.Options) ([]sdk.ParaphraseResult, error) {
	finder, err := g.swaps()
	if err != nil {
		return nil, err
	}
	found, err := finder.Find(ctx, docs, opts, math.MaxInt)
	if err != nil {
		return nil, err
	}
	return g.reteller.Paraphrase(ctx, docs, found, opts, func(old retell.Sentence) ([]retell.Draft, *sdk.Diagram, error) {
		s := old.Doc.Sentences[old.Index]
		if len(s.Parses) == 0 || len(s.Tokens) > longestSentence || swap.OnlyDialect(opts.Style) {
			return nil, nil, nil
		}
		r := retelling{generator: g, parsed: newParsed(s, s.Parses[0]), source: old.Doc.Text, opts: opts}
		r.opts.Draw = old.Draw
		drafts := r.drafts(byWord(old.Swaps))
		return drafts, r.diagram, nil
	})
}

// appeal is a swap's reliability, raised by its gain in style.
func appeal(s *swap.Swap) float64 { return s.Reliability() + s.Worth() - s.Confidence }

// byWord groups the good swaps of single tokens by their token, the best first.
func byWord(swaps []*swap.Swap) (groups [][]*swap.Swap) {
	slices.SortStableFunc(swaps, func(a, b *swap.Swap) int { return cmp.Compare(appeal(b), appeal(a)) })
	for _, s := range swaps {
		if s.To != s.From+1 || s.Reliability() < minReliability {
			continue
		}
		if at := slices.IndexFunc(groups, func(group []*swap.Swap) bool { return group[0].From == s.From }); at >= 0 {
			groups[at] = append(groups[at], s)
		} else if len(groups) < mostWords {
			groups = append(groups, []*swap.Swap{s})
		}
	}
	return groups
}

// retelling is the work on one sentence.
type retelling struct {
	*generator
	*parsed
	source  string
	opts    sdk.Options
	diagram *sdk.Diagram // of the best draft
}

// plan is a move, new words for one token, or both.
type plan struct {
	move  *move
	swaps []*swap.Swap
	score float64
}

// drafts regenerates the sentence in the best ways that the moves and words allow, best first.
func (r *retelling) drafts(words [][]*swap.Swap) (drafts []retell.Draft) {
	var plans []plan
	moves := r.sureMoves()
	for _, swaps := range words {
		plans = append(plans, plan{nil, swaps, appeal(swaps[0]) - changeCredit})
	}
	for i := range moves {
		m := &moves[i]
		plans = append(plans, plan{m, nil, m.confidence - orderCredit})
		for _, swaps := range words {
			if !r.opts.Single && swaps[0].From != 0 && swaps[0].From != m.node {
				plans = append(plans, plan{m, swaps, m.confidence - orderCredit + appeal(swaps[0]) - changeCredit})
			}
		}
	}
	if r.opts.Seed != 0 { // chance depends on the seed and the sentence alone
		chance := rand.New(rand.NewPCG(uint64(r.opts.Seed), xxhash.Sum64String(r.source[r.Tokens[0].Start:r.Tokens[len(r.Tokens)-1].End])))
		for i := range plans {
			plans[i].score += seedSpread * chance.NormFloat64()
		}
	}
	slices.SortStableFunc(plans, func(a, b plan) int { return cmp.Compare(b.score, a.score) })
	for _, p := range plans {
		if draft, ok := r.draft(p); ok {
			drafts = append(drafts, draft)
		}
	}
	return drafts
}

// sureMoves are the moves that most parses allow, each with a confidence that takes in how well it reads.
func (r *retelling) sureMoves() (moves []move) {
	all := r.moves()
	if len(all) == 0 {
		return nil
	}
	parses := []*parsed{r.parsed}
	for _, parse := range r.Parses[1:] {
		parses = append(parses, newParsed(r.Sentence, parse))
	}
	unmoved, _, ok := r.say(nil, nil)
	for _, m := range all {
		sure := agreement(parses, m.node)
		if !ok || sure < minAgreement {
			continue
		}
		if moved, _, ok := r.say(&m, nil); ok {
			m.confidence = sure * evidence.Logistic(evidence.LogOdds(m.confidence)+fluencyWeight*(moved.Sentences[0].Score-unmoved.Sentences[0].Score))
			moves = append(moves, m)
		}
	}
	return moves
}

// say has the lineariser choose among the places and words that are open. It gives the source's token for each that is said.
func (r *retelling) say(m *move, swaps []*swap.Swap) (result linear.Result, said []int, ok bool) {
	request, tokens := r.request(m, swaps)
	request.Explain, request.Draw = r.opts.Explain, r.opts.Draw && r.diagram == nil
	result, err := r.lineariser.Say(request)
	if err != nil || len(result.Sentences) == 0 {
		return result, nil, false
	}
	for _, node := range result.Sentences[0].Order {
		said = append(said, tokens[node])
	}
	return result, said, r.obeys(said, m)
}

func (r *retelling) draft(p plan) (retell.Draft, bool) {
	result, said, ok := r.say(p.move, p.swaps)
	if !ok {
		return retell.Draft{}, false
	}
	best := result.Sentences[0]
	r.diagram = cmp.Or(r.diagram, result.Diagram)
	draft := retell.Draft{Run: text.Run{To: len(r.Tokens)}, Text: r.spell(said, best.Tokens), Score: p.score, Confidence: 1}
	var reasons []sdk.Explanation
	if m := p.move; m != nil {
		draft.Confidence *= m.confidence
		if span := r.spans[m.node]; r.opts.Explain {
			reasons = append(reasons, sdk.Explanation{Feature: fmt.Sprintf("“%s”: %s", r.source[r.Tokens[span.From].Start:r.Tokens[span.To-1].End], m.name), Value: m.confidence})
		}
	}
	if len(p.swaps) > 0 {
		word := best.Tokens[slices.Index(said, p.swaps[0].From)].Text
		// The lattice may have mended an article, so the word may be none of them.
		chosen := p.swaps[max(0, slices.IndexFunc(p.swaps, func(s *swap.Swap) bool { return s.Edit().Text == word }))]
		draft.Reworded, draft.Confidence = []text.Run{{From: chosen.From, To: chosen.To}}, draft.Confidence*chosen.Reliability()
		if r.opts.Explain {
			reasons = append(reasons, *chosen.Explanation)
		}
	}
	if r.opts.Explain {
		draft.Explanation = &sdk.Explanation{Feature: "worth of the changes", Value: draft.Score, Children: append(reasons, *best.Explanation)}
	}
	return draft, true
}
