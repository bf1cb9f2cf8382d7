package lattice

import (
	"errors"
	"fmt"
	"sync"

	"github.com/motjuste/motjuste/core/model/ngram"
)

// The limits of a search, which keep it within about a second and a few hundred megabytes.
const (
	MaxParts = 1 << 20 // words, alternatives and joints of sequences
	MaxSteps = 1 << 21 // results that a search keeps, such as that of one part after one history
)

// ErrTooLarge is the refusal of a lattice that is past a limit.
var ErrTooLarge = errors.New("there are too many wordings to search exactly")

// Scoring says how paths are scored.
type Scoring struct {
	Model  *ngram.Model
	Weight float64 // of the model's log10 probability; usually 1
	Reward float64 // for each token, against the model's liking for short sentences
}

// Sentence is a path and its score.
type Sentence struct {
	Words   []Word  // those with text
	Notes   []Word  // those without, as from Weigh, that have a Note or an ID
	Score   float64 // Weight × LogProb − Cost + Reward × Tokens
	LogProb float64 // log10, with the sentence markers
	Cost    float64
	Tokens  int

	choices []Part // the option taken at each Alt
}

// search holds the memory of one search, which later ones use again.
type search struct {
	*Lattice
	Scoring
	reward score
	work   int

	spellings map[string]*spelling
	spelled   []*spelling // by word

	entrances []int32 // by part

	states   []state
	numbers  map[state]exits
	steps    table[outcome] // by state and token
	outcomes table[outcome] // by part and way in

	sets       []int32 // where each starts in elements
	elements   []outcome
	setNumbers table[exits]
	pending    []outcome
	gathered   []gathered // by state
	merges     int32

	agenda
}

var searches = sync.Pool{New: func() any {
	return &search{spellings: map[string]*spelling{}, numbers: map[state]exits{}}
}}

// Best returns the n best sentences of root, or all if it has fewer, the best
// first. Nothing is pruned. Paths with the same tokens are one sentence, which
// has the best of their scores. The only error is ErrTooLarge, wrapped.
func (l *Lattice) Best(root Part, scoring Scoring, n int) ([]Sentence, error) {
	if len(l.nodes) > MaxParts {
		return nil, fmt.Errorf("%w: the lattice has %d parts, and the limit is %d; split the input", ErrTooLarge, len(l.nodes), MaxParts)
	}
	if root == None {
		return nil, nil
	}
	s := searches.Get().(*search)
	defer searches.Put(s)
	s.reset(l, scoring)
	best := s.enumerate(root, s.stateNumber(state{history: scoring.Model.BeginState()}), n)
	if s.spent() {
		return nil, fmt.Errorf("%w: the limit is %d steps; split the input, or ask for fewer sentences", ErrTooLarge, MaxSteps)
	}
	return best, nil
}

func (s *search) reset(l *Lattice, scoring Scoring) {
	if s.Model != scoring.Model || len(s.spellings) > maxSpellings {
		clear(s.spellings)
	}
	s.Lattice, s.Scoring, s.reward, s.work, s.merges = l, scoring, fixed(scoring.Reward), 0, 0
	s.spelled = zeroed(s.spelled, len(l.words))
	s.states, s.gathered, s.sets = zeroed(s.states, 1), zeroed(s.gathered, 1), zeroed(s.sets, 1)
	s.elements = s.elements[:0]
	clear(s.numbers)
	s.countEntrances()
	s.steps.reset()
	s.outcomes.reset()
	s.setNumbers.reset()
	s.agenda.reset()
}

// spent reports whether the search is past its limit. Cheap steps count for less.
func (s *search) spent() bool {
	return s.outcomes.used+s.steps.used+s.futures.used+len(s.items)+len(s.elements)/4+s.work/16 > MaxSteps
}

// sentence follows the choices that led to an item.
func (s *search) sentence(root Part, last int32) Sentence {
	var out Sentence
	count := 0
	for at := last; at != 0; at = s.items[at].parent {
		count++
	}
	out.choices = make([]Part, count)
	for at := last; at != 0; at = s.items[at].parent {
		count--
		out.choices[count] = s.items[at].part
	}
	s.path = s.path[:0]
	s.follow(root, out.choices)
	out.Words = make([]Word, 0, len(s.path))
	history := s.Model.BeginState()
	score := func(w ngram.Word) {
		var step ngram.Step
		history, step = s.Model.Next(history, w)
		out.LogProb += float64(step.Log10)
	}
	for _, i := range s.path {
		w := s.words[i].Word
		switch out.Cost += w.Cost; {
		case w.Text != "":
			out.Words = append(out.Words, w)
		case w.Note != "" || w.ID != 0:
			out.Notes = append(out.Notes, w)
		}
		for _, t := range s.spelling(i).tokens {
			score(t.word)
			out.Tokens++
		}
	}
	score(ngram.End)
	out.Score = s.Weight*out.LogProb - out.Cost + s.Reward*float64(out.Tokens)
	return out
}

// follow adds the words of p to the path, and returns the choices that are left.
func (s *search) follow(p Part, choices []Part) []Part {
	if p == Empty {
		return choices
	}
	switch n := s.node(p); n.kind {
	case sequence:
		return s.follow(Part(n.b), s.follow(Part(n.a), choices))
	case choice:
		return s.follow(choices[0], choices[1:])
	default:
		s.path = append(s.path, n.a)
		return choices
	}
}
