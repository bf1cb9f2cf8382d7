package learning

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/eval"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/core/similarity/quiz"
)

// course is a corpus as shuffled passages, from which lessons are made.
type course struct {
	*corpus.Encoded
	lemma    func(form string) string
	lemmas   []string // of each of Words
	passages []passage
	words    int
	// met lists, for the lemma of each question's word, the first passages that hold it.
	met map[string][]int
}

type passage struct {
	start, end int // in IDs
	words      int
	needed     bool // a question's word is met in it, so every lesson has it
}

// newCourse takes passages at random until they have so many words; 0 takes all.
func newCourse(e *corpus.Encoded, words int, seed int64, lemma func(string) string) (*course, error) {
	c := &course{Encoded: e, lemma: lemma, lemmas: make([]string, len(e.Words)), met: map[string][]int{}}
	isWord := make([]bool, len(e.Words))
	for id, form := range e.Words {
		c.lemmas[id], isWord[id] = lemma(form), strings.ContainsFunc(form, text.IsAlphanumeric)
	}
	for _, i := range rand.New(rand.NewPCG(uint64(seed), 0)).Perm(len(e.DocumentEnds)) {
		p := passage{start: e.DocumentEnds[i] - len(e.Document(i)), end: e.DocumentEnds[i]}
		for _, id := range e.Document(i) {
			if isWord[id] {
				p.words++
			}
		}
		if c.passages, c.words = append(c.passages, p), c.words+p.words; words > 0 && c.words >= words {
			break
		}
	}
	if c.words < words {
		return nil, fmt.Errorf("the corpus has only %d words to train on; ask for that many or fewer", c.words)
	}
	c.words = cmp.Or(words, c.words)
	return c, nil
}

func (c *course) lemmaOf(word string) string { return c.lemma(text.Fold(word)) }

// admit keeps the questions whose word can be met so many times, while all those passages fit in room words.
// Hiding a word must not harm another question, so none is both asked about and an option.
func (c *course) admit(questions []quiz.Question, encounters, room int) (kept []quiz.Question) {
	first, options := c.firstPassages(questions, encounters), map[string]bool{}
	for _, q := range questions {
		stem, cost := c.lemmaOf(q.Prompt), 0
		for _, i := range first[stem] {
			if !c.passages[i].needed {
				cost += c.passages[i].words
			}
		}
		hidden := func(option string) bool { return c.lemmaOf(option) == stem || c.met[c.lemmaOf(option)] != nil }
		if len(first[stem]) < encounters || cost > room || options[stem] || slices.ContainsFunc(q.Options, hidden) {
			continue
		}
		kept, room, c.met[stem] = append(kept, q), room-cost, first[stem]
		for _, i := range first[stem] {
			c.passages[i].needed = true
		}
		for _, option := range q.Options {
			options[c.lemmaOf(option)] = true
		}
	}
	return kept
}

func (c *course) firstPassages(questions []quiz.Question, most int) map[string][]int {
	first := map[string][]int{}
	for _, q := range questions {
		first[c.lemmaOf(q.Prompt)] = nil
	}
	asked := make([]bool, len(c.lemmas))
	for id, lemma := range c.lemmas {
		_, asked[id] = first[lemma]
	}
	for i, p := range c.passages {
		for _, id := range c.IDs[p.start:p.end] {
			if !asked[id] {
				continue
			}
			if found := first[c.lemmas[id]]; len(found) < most && (found == nil || found[len(found)-1] != i) {
				first[c.lemmas[id]] = append(found, i)
			}
		}
	}
	return first
}

func (c *course) lesson(encounters, words int) eval.Lesson {
	series := "encounters=all"
	if encounters != unlimited {
		series = "encounters=" + strconv.Itoa(encounters)
	}
	// A trainer that dropped rare words would forget the very ones that are asked about.
	keepRare := map[string]string{"min_count": "2", "vocabulary": "1000000"}
	if encounters == 1 {
		keepRare["min_count"] = "1"
	}
	return eval.Lesson{Series: series, Words: words, Settings: keepRare, Write: func(out io.Writer) error {
		room, encoder := words, json.NewEncoder(out)
		for _, p := range c.passages {
			if p.needed {
				room -= p.words
			}
		}
		for i, p := range c.passages {
			if !p.needed {
				if room <= 0 {
					continue
				}
				room -= p.words
			}
			if err := encoder.Encode(map[string]string{"text": c.text(i, encounters)}); err != nil {
				return err
			}
		}
		return nil
	}}
}

// standIn turns a word into nonsense. The passage keeps its length and its ties to others.
const standIn = "zq"

// text writes a passage with a sentence a line.
func (c *course) text(i, encounters int) string {
	var b strings.Builder
	p := c.passages[i]
	sentence, _ := slices.BinarySearch(c.SentenceEnds, p.start+1)
	for at := p.start; at < p.end; at++ {
		id := c.IDs[at]
		if met := c.met[c.lemmas[id]]; encounters != unlimited && met != nil && i > met[encounters-1] {
			b.WriteString(standIn + c.lemmas[id] + standIn)
		} else {
			b.WriteString(c.Words[id])
		}
		if at+1 == c.SentenceEnds[sentence] {
			b.WriteByte('\n')
			sentence++
		} else {
			b.WriteByte(' ')
		}
	}
	return b.String()
}
