// Package study ranks systems by people's blind votes between pairs of their outputs. It draws the pairs, keeps
// studies, judges and votes in SQLite, and gives Bradley-Terry ratings and the judges' agreement.
package study

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode/utf8"
)

// Limits on a study.
const (
	MaxSystems   = 8
	MaxQuestions = 5
	MaxSample    = 500 // sentences
	MaxJudges    = 100
	MaxTextBytes = 2_000 // of a sentence

	maxName       = 80 // characters
	maxItemBytes  = 32_000
	maxPrompt     = 300
	defaultSample = 20
	triesPerPlace = 5 // sentences tried for each that is wanted
)

// UsageError is a fault in what the caller asked for.
type UsageError struct{ error }

func wrong(format string, args ...any) error { return UsageError{fmt.Errorf(format, args...)} }

// Question is asked of every pair.
type Question struct {
	Name   string `json:"name"`   // such as "meaning"
	Prompt string `json:"prompt"` // what the judge reads
}

// Design is what a study's owner decides.
type Design struct {
	Name      string     `json:"name"`
	Questions []Question `json:"questions"`
	Systems   []string   `json:"systems"`
	Sample    int        `json:"sample"` // how many sentences; 0 for 20
	Seed      int64      `json:"seed"`
}

// Item is a sentence with each system's output, which is empty if it has none.
type Item struct {
	Source  string
	Outputs []string
}

// Output is a text, with every system that wrote it.
type Output struct {
	Text    string `json:"text"`
	Systems []int  `json:"systems"`
}

// Pair is two different outputs for a sentence, in an order that is drawn by lot.
type Pair struct {
	Sentence int    `json:"sentence"` // its place in the sample
	Source   string `json:"source"`
	A        Output `json:"a"`
	B        Output `json:"b"`
}

// Plan is a design, with what its draw came to.
type Plan struct {
	Design
	Tried     int   `json:"tried"`     // sentences drawn
	Sentences int   `json:"sentences"` // of those, the ones with two different outputs
	Answered  []int `json:"answered"`  // of those tried, how many each system had an output for
	Pairs     int   `json:"pairs"`
}

// steps is how many votes each judge is asked for.
func (p Plan) steps() int { return p.Pairs * len(p.Questions) }

func checkText(what string, text *string, limit int) error {
	*text = strings.TrimSpace(*text)
	if n := utf8.RuneCountInString(*text); n == 0 || n > limit {
		return wrong("%s has %d characters; give 1 to %d", what, n, limit)
	}
	return nil
}

func distinct(names []string) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(names)))) == len(names)
}

func (d *Design) check() error {
	d.Sample, d.Questions = cmp.Or(d.Sample, defaultSample), slices.Clone(d.Questions)
	switch {
	case len(d.Systems) < 2 || len(d.Systems) > MaxSystems:
		return wrong("a study compares 2 to %d systems, and this has %d", MaxSystems, len(d.Systems))
	case len(d.Questions) < 1 || len(d.Questions) > MaxQuestions:
		return wrong("a study asks 1 to %d questions, and this has %d", MaxQuestions, len(d.Questions))
	case d.Sample < 1 || d.Sample > MaxSample:
		return wrong("the sample is %d sentences; give 1 to %d", d.Sample, MaxSample)
	}
	var names []string
	for i := range d.Questions {
		q := &d.Questions[i]
		if err := cmp.Or(checkText("a question's name", &q.Name, maxName), checkText("a question", &q.Prompt, maxPrompt)); err != nil {
			return err
		}
		names = append(names, q.Name)
	}
	if !distinct(names) || !distinct(d.Systems) {
		return wrong("give each question and each system a name of its own")
	}
	return checkText("the study's name", &d.Name, maxName)
}

// Draw samples from a pool of so many sentences, which fetch gives by their places, and pairs their outputs. A sentence
// without two different outputs is replaced. The same seed gives the same pairs in the same order.
func Draw(d Design, pool int, fetch func(places []int) ([]Item, error)) (Plan, []Pair, error) {
	if err := d.check(); err != nil {
		return Plan{}, nil, err
	}
	lots := rand.New(rand.NewPCG(uint64(d.Seed), 0))
	waiting := lots.Perm(pool)[:min(pool, triesPerPlace*d.Sample)]
	plan := Plan{Design: d, Answered: make([]int, len(d.Systems))}
	var pairs []Pair
	for len(waiting) > 0 && plan.Sentences < d.Sample {
		next := waiting[:min(len(waiting), d.Sample-plan.Sentences)]
		waiting = waiting[len(next):]
		items, err := fetch(next)
		if err != nil {
			return Plan{}, nil, err
		}
		for _, item := range items {
			if size := len(item.Source) + len(strings.Join(item.Outputs, "")); size > maxItemBytes {
				return Plan{}, nil, wrong("the text that begins %.30q has %d bytes with its outputs, and the limit is %d", item.Source, size, maxItemBytes)
			}
			pairs = append(pairs, plan.add(item)...)
		}
	}
	if len(pairs) == 0 {
		return Plan{}, nil, wrong("none of the %d sentences tried has two different outputs; give other sentences or systems", plan.Tried)
	}
	lots.Shuffle(len(pairs), func(i, j int) { pairs[i], pairs[j] = pairs[j], pairs[i] })
	// If the better system were always A, agreement on it would look like chance.
	for i := range pairs {
		if lots.IntN(2) == 1 {
			pairs[i].A, pairs[i].B = pairs[i].B, pairs[i].A
		}
	}
	plan.Pairs = len(pairs)
	return plan, pairs, nil
}

// add counts an item and returns its pairs. Systems that wrote the same text share its votes.
func (p *Plan) add(item Item) (pairs []Pair) {
	p.Tried++
	source := strings.TrimSpace(item.Source)
	var outputs []Output
	for system, text := range item.Outputs {
		if text = strings.TrimSpace(text); text == "" {
			continue
		}
		p.Answered[system]++
		if i := slices.IndexFunc(outputs, func(o Output) bool { return o.Text == text }); i >= 0 {
			outputs[i].Systems = append(outputs[i].Systems, system)
		} else {
			outputs = append(outputs, Output{text, []int{system}})
		}
	}
	for i, a := range outputs {
		for _, b := range outputs[:i] {
			pairs = append(pairs, Pair{p.Sentences, source, a, b})
		}
	}
	if len(pairs) > 0 {
		p.Sentences++
	}
	return pairs
}
