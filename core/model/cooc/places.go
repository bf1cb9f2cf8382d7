package cooc

import (
	"slices"

	"github.com/motjuste/motjuste/core/model/corpus"
)

// Places are the occurrences of a word or phrase in a Stream.
type Places struct {
	starts []uint32
	length int
}

// Len is the number of occurrences.
func (p Places) Len() int { return len(p.starts) }

// Word returns the places of a word.
func (s *Stream) Word(word int) Places { return Places{s.places[word], 1} }

// Phrases returns the places of each phrase. The words are those of the stream.
func (s *Stream) Phrases(phrases *Phrases, words []Word) []Places {
	found := make([]Places, len(phrases.Lemmas))
	var run []string // of tokens that are words
	for at, token := range s.tokens {
		if token < uint32(len(words)) {
			run = append(run, words[token].Lemma)
			continue
		}
		phrases.Find(run, func(phrase, start, end int) {
			found[phrase] = Places{append(found[phrase].starts, uint32(at-len(run)+start)), end - start}
		})
		run = run[:0]
	}
	return found
}

// Within adds to counts how often each word is within reach of the places, on
// either side, and returns how many tokens are. Words beyond counts are left out of it.
func (s *Stream) Within(places Places, reach int, counts []uint32) (tokens int) {
	for _, start := range places.starts {
		for side, edge := -1, int(start); side <= 1; side, edge = side+2, int(start)+places.length-1 {
			for at, left := edge+side, reach; left > 0 && s.tokens[at] != boundary; at, left = at+side, left-1 {
				if tokens++; int(s.tokens[at]) < len(counts) {
					counts[s.tokens[at]]++
				}
			}
		}
	}
	return tokens
}

// Documents lists the distinct words of each document of a Stream.
type Documents struct {
	Holding []uint32 // for each word, how many documents hold it
	Total   int      // of Holding

	ends  []uint32   // in the stream
	words [][]uint32 // rising
}

// Documents indexes the documents of the text from which s was made, which must
// have kept every token. The words numbered below skip are left out.
func (s *Stream) Documents(text *corpus.Encoded, skip int) *Documents {
	d := &Documents{Holding: make([]uint32, len(s.places)), words: make([][]uint32, len(text.DocumentEnds))}
	for _, end := range text.DocumentEnds {
		sentences, _ := slices.BinarySearch(text.SentenceEnds, end)
		d.ends = append(d.ends, uint32(end+sentences+1))
	}
	for word := min(skip, len(s.places)); word < len(s.places); word++ {
		d.each(s.Word(word), func(document int) {
			d.words[document] = append(d.words[document], uint32(word))
			d.Holding[word]++
			d.Total++
		})
	}
	return d
}

// Sharing adds to counts in how many documents each word occurs with the places,
// and returns the sum for all words. Words beyond counts are left out of it.
func (d *Documents) Sharing(places Places, counts []uint32) (words int) {
	d.each(places, func(document int) {
		words += len(d.words[document])
		for _, word := range d.words[document] {
			if int(word) >= len(counts) {
				break
			}
			counts[word]++
		}
	})
	return words
}

func (d *Documents) each(places Places, visit func(document int)) {
	next := 0
	for _, start := range places.starts {
		if next == 0 || start > d.ends[next-1] {
			ahead, _ := slices.BinarySearch(d.ends[next:], start)
			visit(next + ahead)
			next += ahead + 1
		}
	}
}
