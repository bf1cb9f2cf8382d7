package cooc_test

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/model/cooc"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/internal/testenv"
)

func TestCountsEqualThoseOfAPlainLoop(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		const size = 4
		words := cooc.Vocabulary{Words: make([]cooc.Word, size), IDs: []uint32{0, 1, 2, 3, size + cooc.Punctuation}}
		sentences := rapid.SliceOf(rapid.SliceOfN(rapid.Uint32Range(0, size), 1, 9)).Draw(t, "sentences")
		word, reach := rapid.IntRange(0, size-1).Draw(t, "word"), rapid.IntRange(1, 4).Draw(t, "reach")
		var text corpus.Encoded
		want, wantWindow := map[[2]int]float32{}, map[uint32]int{}
		for _, sentence := range sentences {
			text.IDs = append(text.IDs, sentence...)
			text.SentenceEnds = append(text.SentenceEnds, len(text.IDs))
			for i, form := range sentence {
				for j, other := range sentence {
					if distance := max(i-j, j-i); int(form) == word && i != j && distance <= reach {
						want[[2]int{int(words.IDs[other]), j - i}]++
						wantWindow[words.IDs[other]] += reach + 1 - distance
					}
				}
			}
		}
		stream := cooc.NewStream(&text, words, nil)

		got, row := map[[2]int]float32{}, stream.Positions(word, reach)
		for i, column := range row.Index {
			token, offset := cooc.Context(column, reach)
			got[[2]int{int(token), offset}] = row.Values[i]
		}
		if !maps.Equal(got, want) || !slices.IsSorted(row.Index) {
			t.Errorf("by position: got %v, want %v", got, want)
		}
		rows, err := stream.Count(t.Context(), reach, -1, 1)
		gotWindow := map[uint32]int{}
		for i, token := range rows[word].Index {
			gotWindow[token] = int(rows[word].Values[i]*float32(reach) + 0.5)
		}
		if err != nil || !maps.Equal(gotWindow, wantWindow) {
			t.Errorf("as a window: got %v, %v, want %v", gotWindow, err, wantWindow)
		}
	})
}

func TestVocabularyJoinsFormsAndClassesTheRest(t *testing.T) {
	text := &corpus.Encoded{Words: strings.Fields("the , cat cats dog 42 sit run yak"), Counts: []int64{9, 8, 3, 3, 4, 3, 2, 2, 1}}
	opts := cooc.VocabularyOptions{MinCount: 10, Size: 100, Lemma: func(form string) string { return strings.TrimSuffix(form, "s") }}
	words, err := cooc.ChooseVocabulary(t.Context(), text, opts)
	want := []uint32{0, 5 + cooc.Punctuation, 1, 1, 2, 5 + cooc.Number, 4, 3, 5 + cooc.RareWord}
	if err != nil || !slices.Equal(words.IDs, want) || words.MinCount != 2 {
		t.Errorf("got %+v, %v; want IDs %v and a minimum count of 2", words, err, want)
	}
	text.Counts[6] = 1
	if _, err := cooc.ChooseVocabulary(t.Context(), text, opts); !errors.Is(err, cooc.ErrTooLittleText) {
		t.Errorf("four recurring lemmas: got %v", err)
	}
}

func TestWindowsAndDocumentsOfAPhraseEqualThoseOfAPlainLoop(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		const size = 3
		words := cooc.Vocabulary{Words: []cooc.Word{{Lemma: "0"}, {Lemma: "1"}, {Lemma: "2"}}, IDs: []uint32{0, 1, 2, size + cooc.Punctuation}}
		documents := rapid.SliceOf(rapid.SliceOfN(rapid.SliceOfN(rapid.Uint32Range(0, size), 1, 7), 1, 3)).Draw(t, "documents")
		phrase, reach := rapid.SliceOfN(rapid.Uint32Range(0, size-1), 2, 3).Draw(t, "phrase"), rapid.IntRange(1, 3).Draw(t, "reach")
		var text corpus.Encoded
		var wantNear, wantShared [size + 1]uint32
		for _, document := range documents {
			found := false
			for _, sentence := range document {
				text.IDs = append(text.IDs, sentence...)
				text.SentenceEnds = append(text.SentenceEnds, len(text.IDs))
				for start := range sentence {
					if end := start + len(phrase); end <= len(sentence) && slices.Equal(sentence[start:end], phrase) {
						found = true
						for _, form := range slices.Concat(sentence[max(0, start-reach):start], sentence[end:min(len(sentence), end+reach)]) {
							wantNear[form]++
						}
					}
				}
			}
			text.DocumentEnds = append(text.DocumentEnds, len(text.IDs))
			for word := range uint32(size) {
				if found && slices.Contains(slices.Concat(document...), word) {
					wantShared[word]++
				}
			}
		}
		stream := cooc.NewStream(&text, words, nil)
		places := stream.Phrases(cooc.NewPhrases([]string{strings.Trim(fmt.Sprint(phrase), "[]")}, strings.ToLower), words.Words)[0]
		near, shared := make([]uint32, size), make([]uint32, size)
		stream.Within(places, reach, near)
		stream.Documents(&text, 0).Sharing(places, shared)
		if !slices.Equal(near, wantNear[:size]) || !slices.Equal(shared, wantShared[:size]) {
			t.Errorf("got %v and %v, want %v and %v", near, shared, wantNear[:size], wantShared[:size])
		}
	})
}
