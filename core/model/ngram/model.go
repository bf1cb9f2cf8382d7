// Package ngram answers queries on a back-off n-gram language model. Package
// estimate trains one; an ARPA file from another toolkit serves as well.
//
//	model, err := ngram.Open("english.pack")
//	result := model.Score([]string{"rain", "falls"})
//
// A search turns each token into a [Word] once and steps through states:
//
//	state, step := model.Next(model.BeginState(), model.Word("rain"))
//
// With h' for the history h without its first word, P(w|h) is the listed
// probability of hw if there is one, and otherwise backoff(h) P(w|h') (Katz 1987).
// A model is sorted, which compresses well, or hashed, which is quicker; the
// scores are the same. All logarithms are to base 10. A model is safe for concurrent
// use, and its queries allocate nothing, except to fold a token that is not a plain word.
package ngram

import (
	"math"

	"golang.org/x/text/unicode/norm"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/pack"
)

// MaxOrder is the length of the longest n-gram that a model may hold.
const MaxOrder = 6

// Word is a word's number in one model.
type Word uint32

// The markers have the same numbers in every model.
const (
	Unknown   Word = iota // <unk>, any word outside the vocabulary
	Begin                 // <s>, before a sentence
	End                   // </s>, after a sentence
	FirstWord             // the lowest number of an ordinary word
)

// State is as much of a history as can change a later probability, so two
// histories with equal states score every continuation alike. The zero State
// is the empty history.
type State struct {
	// The nodes of the last word, the last two and so on. Unlike an array, and
	// unlike more than four fields, these stay in registers from query to query.
	one, two, three uint32
	longer          struct{ four, five uint32 }
}

// nodes is a State unpacked: nodes[k] is 1 + the position in their level of the
// last k+1 words, or 0 if they predict nothing.
type nodes [MaxOrder - 1]uint32

func (s State) nodes() nodes { return nodes{s.one, s.two, s.three, s.longer.four, s.longer.five} }

func (n *nodes) state() State {
	return State{n[0], n[1], n[2], struct{ four, five uint32 }{n[3], n[4]}}
}

// Step is the probability of one word after a history.
type Step struct {
	Log10  float32
	Length int // of the n-gram that matched, from 1 to the order
}

// Model is an n-gram language model.
type Model struct {
	// A model has one of two layouts: levels, or unigrams and hashes.
	levels   []Level
	unigrams []entry
	hashes   []hashed // from the bigrams up

	vocabulary   pack.Strings
	frequencies  []float32 // empty for an imported model
	traits       Traits
	unknownShare float32    // log10 of one unknown word's part of <unk>
	file         *pack.File // nil unless mapped
}

// Order is the length of the model's longest n-grams.
func (m *Model) Order() int { return max(len(m.levels), len(m.hashes)+1) }

// Word returns the number of a token, or Unknown. A model that was trained on
// folded text folds the token first, and any other tries it without typography. A token spelled like a marker is Unknown.
func (m *Model) Word(token string) Word {
	id, ok := m.vocabulary.Find(token)
	if !ok && m.traits.Folded {
		id, ok = m.findFolded(token)
	} else if !ok {
		id, ok = findRespelled(token, m.vocabulary.Find)
	}
	if !ok || Word(id) < FirstWord {
		return Unknown
	}
	return Word(id)
}

// findRespelled looks for a token with straight quotes, and its accents composed or decomposed.
func findRespelled[T any](token string, find func(string) (T, bool)) (found T, ok bool) {
	plain := text.Plain(token)
	for _, spelling := range [...]string{plain, norm.NFD.String(plain)} {
		if !ok && spelling != token {
			found, ok = find(spelling)
		}
	}
	return found, ok
}

// findFolded folds a short word of ASCII letters on the stack, so that capitals cost no allocation.
func (m *Model) findFolded(token string) (int, bool) {
	lower := make([]byte, 0, 32)
	for i := range len(token) {
		letter := token[i] | ('a' - 'A')
		if letter < 'a' || letter > 'z' {
			return m.vocabulary.Find(text.Fold(token))
		}
		lower = append(lower, letter)
	}
	return m.vocabulary.Find(string(lower))
}

// BeginState is the state before the first word of a sentence.
func (m *Model) BeginState() State {
	state, _ := m.Next(State{}, Begin)
	return state
}

// Frequency is log10 of the word's share of the training text. An ARPA file has no
// counts, so there it is log10 P(w) with no history, which under Kneser-Ney
// smoothing tells how many different words w follows.
func (m *Model) Frequency(w Word) float32 {
	if w != Unknown && int(w) < len(m.frequencies) {
		return m.frequencies[w]
	}
	_, step := m.Next(State{}, w)
	return step.Log10
}

// SetCounts records how often each word occurred in the training text, for Frequency.
func (m *Model) SetCounts(counts []int64) {
	var total int64
	for _, count := range counts {
		total += count
	}
	m.frequencies = make([]float32, len(counts))
	for w, count := range counts {
		m.frequencies[w] = float32(math.Log10(float64(max(count, 1)) / float64(total)))
	}
}

// Next scores w after a history and returns the state that follows. For Unknown
// it gives the probability of one unknown word, not of all of them together.
func (m *Model) Next(history State, w Word) (next State, step Step) {
	if m.levels != nil {
		return m.sortedNext(history, w)
	}
	step = Step{math.Float32frombits(m.unigrams[w].Log10), 1}
	if m.unigrams[w].Backoff != 0 {
		next.one = uint32(w) + 1
	}
	// Written out, this takes a tenth less time than a loop over nodes.
	if history.one != 0 {
		next.two, step = m.hashes[0].extend(&m.unigrams, history.one, w, 2, step)
	}
	if history.two != 0 {
		next.three, step = m.hashes[1].extend(&m.hashes[0].entries, history.two, w, 3, step)
	}
	if history.three != 0 {
		next.longer.four, step = m.hashes[2].extend(&m.hashes[1].entries, history.three, w, 4, step)
	}
	if history.longer.four != 0 {
		next.longer.five, step = m.hashes[3].extend(&m.hashes[2].entries, history.longer.four, w, 5, step)
	}
	if history.longer.five != 0 {
		_, step = m.hashes[4].extend(&m.hashes[3].entries, history.longer.five, w, 6, step)
	}
	if w == Unknown {
		step.Log10 += m.unknownShare
	}
	return next, step
}
