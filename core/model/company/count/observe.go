package count

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/motjuste/motjuste/core/model/cooc"
	"github.com/motjuste/motjuste/core/model/cooc/windows"
)

func (k *counter) readText(source *windows.Source, phrases *cooc.Phrases) {
	stream := cooc.NewStream(source.Text, source.Vocabulary, nil)
	var places []cooc.Places
	for word := range k.singles {
		places = append(places, stream.Word(word))
	}
	found := stream.Phrases(phrases, source.Words)
	for _, phrase := range k.addPhrases(phrases, func(phrase int) int { return found[phrase].Len() }) {
		places = append(places, found[phrase])
	}
	within := func(reach int) observer {
		return func(word int, counts []uint32) int { return stream.Within(places[word], reach, counts) }
	}
	k.inWindow, k.inNetwork = within(k.Window), within(k.NetworkWindow)
	k.documents = stream.Documents(source.Text, k.commonerThan(inEveryDocument))
	k.inDocument = func(word int, counts []uint32) int { return k.documents.Sharing(places[word], counts) }
}

// meetings sums the pairs of window counts that are within reach. Its rows are those of the tokens, and then of the phrases.
type meetings struct {
	reach    int
	commoner *cooc.Sums
	totals   []uint64
}

func (k *counter) readCounts(ctx context.Context, source *windows.Source, phrases *cooc.Phrases) error {
	firstPhrase := k.singles + cooc.Classes
	size := firstPhrase + len(phrases.Lemmas)
	window, network := meetings{k.Window, cooc.NewSums(size), make([]uint64, size)}, meetings{k.NetworkWindow, cooc.NewSums(size), make([]uint64, size)}
	meet := func(distance int, later, token uint32, count uint64) {
		for _, m := range []*meetings{&window, &network} {
			if distance < 1 || distance > m.reach {
				continue
			}
			m.commoner.Add(later, token, count)
			if m.totals[later] += count; int(later) < firstPhrase { // a phrase is never part of the context
				m.totals[token] += count
			}
		}
	}
	times := make([]int, len(phrases.Lemmas))
	err := source.Pairs(ctx, max(k.Window, k.NetworkWindow), func(link windows.Link, a, b uint32, count uint64) {
		meet(int(link), max(a, b), min(a, b), count)
	}, func(lemma []byte, distance int, token uint32, count uint64) {
		if phrase, known := slices.BinarySearch(phrases.Lemmas, string(lemma)); known && distance == 0 {
			times[phrase] = int(count)
		} else if known {
			meet(distance, uint32(firstPhrase+phrase), token, count)
		}
	})
	if err != nil {
		return err
	}
	if !source.HasPhrases() {
		k.Progress.Warn("counts from an earlier release have no phrases, so \"put up\" and its like will be unknown; count the text again for those")
	}
	kept := k.addPhrases(phrases, func(phrase int) int { return times[phrase] })
	observe := func(m meetings) observer {
		return func(word int, counts []uint32) int {
			if word >= k.singles {
				word = firstPhrase + kept[word-k.singles]
			}
			for other, sum := range m.commoner.Cells(word) {
				if int(other) < len(counts) {
					counts[other] += uint32(min(sum, math.MaxUint32))
				}
			}
			return int(m.totals[word])
		}
	}
	k.inWindow, k.inNetwork = observe(window), observe(network)
	return nil
}

// addPhrases adds the commonest of the phrases whose words it has, and returns their numbers.
func (k *counter) addPhrases(phrases *cooc.Phrases, times func(phrase int) int) (kept []int) {
	singles := slices.Sorted(slices.Values(k.lemmas))
	unknown := func(word string) bool {
		_, found := slices.BinarySearch(singles, word)
		return !found
	}
	for phrase, words := range phrases.Words {
		if float64(times(phrase))*phraseShare > float64(k.tokens) && !slices.ContainsFunc(words, unknown) {
			kept = append(kept, phrase)
		}
	}
	slices.SortStableFunc(kept, func(a, b int) int { return cmp.Compare(times(b), times(a)) })
	kept = kept[:min(len(kept), k.Vocabulary/wordsPerPhrase)]
	for _, phrase := range kept {
		k.lemmas, k.counts = append(k.lemmas, phrases.Lemmas[phrase]), append(k.counts, uint32(times(phrase)))
	}
	return kept
}
