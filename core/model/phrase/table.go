package phrase

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/pack"
)

var format = pack.Format{Kind: "phrase table", Version: 1, Remedy: "make one with `motjuste train paraphrase.phrasal` or `motjuste phrases import`"}

const textsPerRule, scoresPerRule = 5, 3

// Table is a list of rules, indexed by the words that their sides open with.
type Table struct {
	texts  pack.Texts // From, To, Constraints, Method and Example of each rule
	scores []float64  // Score, Reverse and Formality of each

	// An opening is a side's words from the first that is no slot up to the next slot, or a beginning of those.
	openings pack.Strings
	starts   []uint32 // where each opening's entries start
	entries  []uint32 // twice a rule's number, plus 1 for its reverse

	file *pack.File
}

// New indexes rules in memory.
func New(rules []Rule) *Table {
	t, texts, openings := index(rules)
	t.texts, t.openings = pack.NewTexts(texts), pack.NewStrings(openings)
	return t
}

// Save checks rules and writes them, in the order given, as a pack.
func Save(path string, rules []Rule, provenance pack.Provenance) error {
	for _, r := range rules {
		if err := r.Check(); err != nil {
			return fmt.Errorf("the rule from %q to %q: %w", r.From, r.To, err)
		}
	}
	t, texts, openings := index(rules)
	w := pack.NewWriter(format)
	w.Provenance = provenance
	w.PutTexts("texts", texts)
	w.PutStrings("openings", openings)
	pack.Put(w, "scores", t.scores)
	pack.Put(w, "starts", t.starts)
	pack.Put(w, "entries", t.entries)
	return w.Save(path)
}

func index(rules []Rule) (t *Table, texts, openings []string) {
	t, texts = &Table{}, make([]string, 0, textsPerRule*len(rules))
	byOpening := make(map[string][]uint32, 2*len(rules))
	for i, r := range rules {
		texts = append(texts, r.From, r.To, r.Constraints, r.Method, r.Example)
		t.scores = append(t.scores, r.Score, r.Reverse, r.Formality)
		for direction, directed := range [...]Rule{r, r.Reversed()} {
			if directed.Score == 0 {
				continue
			}
			key := opening(directed.From)
			byOpening[key] = append(byOpening[key], uint32(2*i+direction))
			for at := range key {
				if key[at] == ' ' && byOpening[key[:at]] == nil {
					byOpening[key[:at]] = nil
				}
			}
		}
	}
	openings = slices.Sorted(maps.Keys(byOpening))
	t.starts = make([]uint32, 1, len(openings)+1)
	for _, key := range openings {
		t.entries = append(t.entries, byOpening[key]...)
		t.starts = append(t.starts, uint32(len(t.entries)))
	}
	return t, texts, openings
}

func opening(side string) string {
	var run []string
	for _, word := range Words(side) {
		if !word.IsSlot() {
			run = append(run, text.Fold(word.Text))
		} else if len(run) > 0 {
			break
		}
	}
	return strings.Join(run, " ")
}

// Open opens a pack in place, or reads a table in any format that ReadFile knows.
func Open(ctx context.Context, path string) (*Table, error) {
	f, err := pack.Open(path, format)
	if errors.Is(err, pack.ErrNotPack) {
		rules, _, err := ReadFile(ctx, path, 0)
		return New(rules), err
	} else if err != nil {
		return nil, err
	}
	t := &Table{
		texts: f.Texts("texts"), scores: pack.Get[float64](f, "scores"), openings: f.Strings("openings"),
		starts: pack.Get[uint32](f, "starts"), entries: pack.Get[uint32](f, "entries"), file: f,
	}
	if t.texts.Len() != textsPerRule*t.Len() || len(t.starts) != t.openings.Len()+1 {
		f.Failf("its arrays differ in length")
	}
	if err := f.Err(); err != nil {
		return nil, errors.Join(err, f.Close())
	}
	return t, nil
}

// Close releases the table, and with it the strings of its rules.
func (t *Table) Close() error {
	if t.file == nil {
		return nil
	}
	return t.file.Close()
}

// Len is the number of rules.
func (t *Table) Len() int { return len(t.scores) / scoresPerRule }

// At returns rule i.
func (t *Table) At(i int) Rule {
	at, scores := textsPerRule*i, t.scores[scoresPerRule*i:]
	return Rule{
		From: t.texts.At(at), To: t.texts.At(at + 1), Constraints: t.texts.At(at + 2), Method: t.texts.At(at + 3), Example: t.texts.At(at + 4),
		Score: scores[0], Reverse: scores[1], Formality: scores[2],
	}
}

// All yields the rules in order.
func (t *Table) All() iter.Seq[Rule] {
	return func(yield func(Rule) bool) {
		for i := range t.Len() {
			if !yield(t.At(i)) {
				return
			}
		}
	}
}

// Find looks up folded words without tags, joined by spaces. It returns the entries whose From has just those
// words before its end or its next slot, and whether any side opens with them.
func (t *Table) Find(words string) (entries []uint32, opens bool) {
	i, opens := t.openings.Find(words)
	if !opens {
		return nil, false
	}
	return t.entries[t.starts[i]:t.starts[i+1]], true
}

// Entry returns the rule that Find found, turned so that From is the side that matched.
func (t *Table) Entry(entry uint32) Rule {
	if entry%2 == 1 {
		return t.At(int(entry / 2)).Reversed()
	}
	return t.At(int(entry / 2))
}
