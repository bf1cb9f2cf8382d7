package nitrogen

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/express"
	"github.com/motjuste/motjuste/core/lang/meaning"
	"github.com/motjuste/motjuste/core/lang/meaning/retell"
	"github.com/motjuste/motjuste/core/lang/swap"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/evidence"
	"github.com/motjuste/motjuste/core/sdk"
)

const (
	wordsAsked     = 3   // of a sentence, that the chooser is asked about until it has a swap for them
	reliable       = 0.7 // a less reliable word is a last resort
	leastReliable  = 0.44
	lastResortCost = 4.0
	evenReliable   = 0.75 // a word as reliable as this is neither favoured nor held back
	wordsApart     = 2    // tokens between two new words: each was judged beside its old neighbours
	noveltyWeight  = 1.0  // in log10, for each pair of neighbouring words that the source lacks
	mostNovelty    = 7
	spareWordings  = 12 // searched beyond those wanted, since many differ from the source only in a comma
)

// paraphrase says each sentence of the documents anew, from its meaning.
func (g *generator) paraphrase(ctx context.Context, docs []sdk.Document, opts sdk.Options) ([]sdk.ParaphraseResult, error) {
	found, err := g.finder.Find(ctx, docs, opts, wordsAsked)
	if err != nil {
		return nil, err
	}
	return g.reteller.Paraphrase(ctx, docs, found, opts, func(s retell.Sentence) ([]retell.Draft, *sdk.Diagram, error) {
		drafts, diagram := g.drafts(s, opts)
		return drafts, diagram, nil
	})
}

// drafts are the best wordings of one sentence.
func (g *generator) drafts(old retell.Sentence, opts sdk.Options) (drafts []retell.Draft, diagram *sdk.Diagram) {
	reading := g.reteller.Read(old.Doc, old.Index)
	if reading == nil {
		return nil, nil
	}
	choices, offered := offer(reading, old.Swaps)
	wordings, err := g.expresser.Lattice(reading.Graph, choices)
	if err != nil {
		return nil, nil
	}
	best, err := wordings.Best(g.scoring, 2*cmp.Or(opts.N, retell.DefaultCandidates)+spareWordings)
	if err != nil || len(best) == 0 {
		return nil, nil
	}
	if old.Draw {
		diagram = wordings.Diagram(wordings.Root, best[0].Sentence)
	}
	source := text.Fold(reading.Written(old.Doc.Text, reading.Run))
	pairs := wordPairs(source)
	for _, sentence := range best {
		fresh := novelty(pairs, sentence.Text)
		draft := retell.Draft{Run: reading.Run, Text: sentence.Text, Score: sentence.Score + noveltyWeight*fresh}
		if opts.Explain {
			draft.Explanation = g.explain(sentence)
			draft.Explanation.Value = draft.Score
			unread, words := reading.Unread()
			draft.Explanation.Children = append(draft.Explanation.Children,
				sdk.Explanation{Feature: "new pairs of words", Value: fresh, Weight: noveltyWeight},
				sdk.Explanation{Feature: fmt.Sprintf("%d of %d words were kept as literals", unread, words)})
		}
		for _, s := range offered {
			if word := text.Fold(s.Edit().Text); strings.Count(text.Fold(sentence.Text), word) > strings.Count(source, word) {
				draft.Reworded = append(draft.Reworded, text.Run{From: s.From, To: s.To})
				draft.Confidence = cmp.Or(draft.Confidence, 1) * s.Reliability()
			}
		}
		drafts = append(drafts, draft)
	}
	slices.SortStableFunc(drafts, func(a, b retell.Draft) int { return cmp.Compare(b.Score, a.Score) })
	return drafts, diagram
}

// offer gives nodes the reliable swaps as other words, and returns those swaps.
func offer(reading *meaning.Reading, swaps []*swap.Swap) (choices express.Choices, offered []*swap.Swap) {
	choices = express.Choices{}
	slices.SortStableFunc(swaps, func(a, b *swap.Swap) int { return cmp.Compare(b.Reliability(), a.Reliability()) })
	for _, s := range swaps {
		node := slices.IndexFunc(reading.Sources, func(source meaning.Source) bool {
			return source.Lemma != "" && source.Run == text.Run{From: s.From, To: s.To}
		})
		repeats := slices.ContainsFunc(reading.Tokens, func(t text.Token) bool { return strings.EqualFold(t.Lemma, s.NewLemma()) })
		doubtful := s.Reliability() < reliable
		if node < 0 || repeats || s.Reliability() < leastReliable || doubtful && len(offered) > 0 || slices.ContainsFunc(offered, func(other *swap.Swap) bool {
			return other.From != s.From && (max(s.From-other.To, other.From-s.To) < wordsApart || other.NewLemma() == s.NewLemma())
		}) {
			continue
		}
		source := reading.Sources[node]
		if choices[node] == nil {
			choices[node] = []express.Word{{Lemma: source.Lemma, POS: source.POS}}
		}
		weight := (evidence.LogOdds(s.Reliability()) - evidence.LogOdds(evenReliable)) / math.Ln10
		if doubtful {
			weight -= lastResortCost
		}
		choices[node] = append(choices[node], express.Word{Lemma: s.NewLemma(), POS: source.POS, Weight: weight + s.Worth() - s.Confidence})
		offered = append(offered, s)
	}
	return choices, offered
}

// wordPairs lists the neighbouring words of a text, from its start to its end. It passes over the words that come and go too easily to count.
func wordPairs(s string) (pairs [][2]string) {
	last := ""
	for word := range strings.FieldsFuncSeq(text.Fold(s), func(r rune) bool { return !text.IsAlphanumeric(r) }) {
		if word != "that" && word != "which" {
			pairs, last = append(pairs, [2]string{last, word}), word
		}
	}
	return append(pairs, [2]string{last, ""})
}

// novelty counts the pairs of words in a wording that its source lacks, up to a limit.
func novelty(source [][2]string, wording string) (count float64) {
	for _, pair := range wordPairs(wording) {
		if !slices.Contains(source, pair) {
			count++
		}
	}
	return min(count, mostNovelty)
}
