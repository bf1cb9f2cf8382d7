package acquire

import (
	"slices"

	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/model/phrase"
)

const functionWords = 100 // the commonest words, which show syntax rather than topic

// use is how running text uses one side. Comparing two follows Chan, Callison-Burch and Van Durme 2011,
// "Reranking Bilingually Extracted Paraphrases Using Monolingual Distributional Similarity".
type use struct {
	count int
	frame [2][functionWords + 1]int32 // counts of the words just before and after; the last is any rarer word
}

func (u *use) add(before, after uint32) {
	u.count++
	u.frame[0][min(before, functionWords)]++
	u.frame[1][min(after, functionWords)]++
}

// survey finds the uses of sides in running text.
func (m *miner) survey(running *corpus.Encoded, sides []string) map[string]*use {
	numbers := make(map[string]uint32, len(running.Words))
	for id, word := range running.Words {
		numbers[word] = uint32(id)
	}
	type node struct {
		next map[uint32]*node
		uses []*use
	}
	uses, root := map[string]*use{}, &node{}
	for _, side := range sides {
		uses[side] = &use{}
		ends := []*node{root}
		for _, word := range phrase.Words(side) {
			var further []*node
			for _, form := range m.formsOf(word) {
				id, ok := numbers[form]
				for i := 0; ok && i < len(ends); i++ {
					if ends[i].next == nil {
						ends[i].next = map[uint32]*node{}
					}
					if ends[i].next[id] == nil {
						ends[i].next[id] = &node{}
					}
					further = append(further, ends[i].next[id])
				}
			}
			ends = further
		}
		for _, end := range ends {
			end.uses = append(end.uses, uses[side])
		}
	}
	first := make([]*node, len(running.Words))
	for id, n := range root.next {
		first[id] = n
	}
	ids := running.IDs
	for start := 1; start < len(ids)-1-maxWords; start++ {
		for n, end := first[ids[start]], start+1; n != nil; n, end = n.next[ids[end]], end+1 {
			for _, u := range n.uses {
				u.add(ids[start-1], ids[end])
			}
		}
	}
	return uses
}

func (m *miner) formsOf(word phrase.Word) []string {
	forms := []string{word.Text}
	for _, xpos := range map[string][]string{phrase.Verb: {"VBZ", "VBD", "VBN", "VBG"}, phrase.Noun: {"NNS"}}[word.Tag] {
		if form, err := m.inflector.Inflect(word.Text, xpos); err == nil && !slices.Contains(forms, form) {
			forms = append(forms, form)
		}
	}
	if word.Text == "be" && word.Inflects() {
		forms = append(forms, "are", "were")
	}
	return forms
}

// compare says how alike two uses are in their frames, on the worse side, from 0 to 1.
func (u *use) compare(v *use) float64 {
	frames := 1.0
	for way := range u.frame {
		var shared float64
		for i, count := range u.frame[way] {
			shared += min(float64(count)/float64(u.count), float64(v.frame[way][i])/float64(v.count))
		}
		frames = min(frames, shared)
	}
	return frames
}
