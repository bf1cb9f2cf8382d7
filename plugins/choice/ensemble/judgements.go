package ensemble

import (
	"fmt"
	"strings"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/lang/slot"
	"github.com/motjuste/motjuste/core/lang/tag"
	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/core/sdk"
)

// everyOther, as a substitute, stands for all the proposed words that have no row.
const everyOther = "*"

// question is a slot with what people said of words for it.
type question struct {
	slot     *slot.Slot
	lemmas   []string
	verdicts map[string]*verdict // by lemma, or everyOther
	recalled bool

	// Only a generated gap has these.
	answer entry
	priors map[string]float32 // the log chance of this question, had each lemma been the writer's
}

// verdict sums the judgements of one word.
type verdict struct{ sum, count float64 }

func (v *verdict) share() float64 { return v.sum / v.count }

func (q *question) isGap() bool { return q.slot.Lemma == "" || q.slot.XPOS == "" }

func (q *question) record(lemma string, share float64) {
	if q.verdicts[lemma] == nil {
		if q.verdicts[lemma] = new(verdict); lemma != everyOther {
			q.lemmas = append(q.lemmas, lemma)
		}
	}
	q.verdicts[lemma].sum += share
	q.verdicts[lemma].count++
}

var columns = []data.Column{
	{Name: "text", Aliases: []string{"sentence", "context", "marked"}},
	{Name: "substitute", Aliases: []string{"candidate", "replacement", "word"}},
	{Name: "judgement", Aliases: []string{"judgment", "acceptable", "accepted", "label", "score", "rating"}, Raw: true},
	{Name: "lemma", Optional: true},
	{Name: "xpos", Optional: true},
	{Name: "recalled", Optional: true, Raw: true},
}

// readJudgements reads a table with a row for each judgement.
func (k *sources) readJudgements(path string, tagger *tag.Tagger) (questions []*question, err error) {
	source, err := data.ReadSource(path)
	if err != nil {
		return nil, err
	}
	expected := columns
	if !source.IsJSON() && !source.Labelled(columns...) {
		expected = columns[:3]
	}
	records, err := source.Table(expected...)
	if err != nil {
		return nil, err
	}
	known := map[[3]string]*question{}
	for _, record := range records {
		key := [3]string{record.Text("text"), record.Text("lemma"), strings.ToUpper(record.Text("xpos"))}
		q := known[key]
		if q == nil {
			q = &question{verdicts: map[string]*verdict{}}
			if q.slot, err = k.readSlot(key[0], sdk.Slot{Lemma: key[1], XPOS: key[2]}, tagger); err != nil {
				return nil, record.Errorf("%v", err)
			}
			known[key], questions = q, append(questions, q)
		}
		share, ok := readShare(record.Values("judgement"))
		if !ok {
			return nil, record.Errorf("the judgement must be yes, no, or the share of readers who accept the word, from 0 to 1")
		}
		if recalled, _ := readShare(record.Values("recalled")); recalled > 0 {
			q.recalled = true
		}
		q.record(k.lemmaOf(q.slot, strings.Join(strings.Fields(record.Text("substitute")), " ")), share)
	}
	return questions, nil
}

func (k *sources) readSlot(marked string, asked sdk.Slot, tagger *tag.Tagger) (*slot.Slot, error) {
	span, err := text.Unmark(marked)
	if err != nil {
		return nil, err
	}
	doc := text.Document{Text: span.Text}
	tagger.Tag(&doc)
	asked.Start, asked.End = span.Start, span.End
	slots, err := k.Slots(sdk.ChoiceItem{Document: doc, Slots: []sdk.Slot{asked}}, sdk.Options{})
	if err != nil {
		return nil, err
	}
	return slots[0], nil
}

func readShare(cells []any) (share float64, ok bool) {
	if len(cells) != 1 {
		return 0, false
	}
	switch word := strings.ToLower(strings.TrimSpace(fmt.Sprint(cells[0]))); word {
	case "yes", "y", "true", "good", "accept":
		return 1, true
	case "no", "n", "false", "bad", "reject":
		return 0, true
	default:
		var numbers data.Numbers
		numbers.Observe(word)
		share, err := numbers.Parse(word)
		return share, err == nil && 0 <= share && share <= 1
	}
}

// item asks a further chooser about a question's slot.
func (q *question) item() sdk.ChoiceItem {
	s := q.slot
	asked := sdk.Slot{Start: len(s.Document.Text), Lemma: s.Lemma, XPOS: s.XPOS}
	if s.From < len(s.Tokens) {
		asked.Start = s.Tokens[s.From].Start
	}
	if asked.End = asked.Start; s.From < s.To {
		asked.End = s.Tokens[s.To-1].End
	}
	return sdk.ChoiceItem{Document: *s.Document, Slots: []sdk.Slot{asked}}
}
