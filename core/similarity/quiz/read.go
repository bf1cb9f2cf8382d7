package quiz

import (
	"fmt"
	"slices"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/eval/options"
)

// Layout says what a table of questions holds.
type Layout struct {
	Prompt data.Column
	// Keyed demands an answer to every question. In a table without a header it is the second cell.
	Keyed bool
	Check func(Question) error // optional
}

// Synonyms is the layout of a synonym test.
func Synonyms(keyed bool) Layout {
	return Layout{Prompt: data.Column{Name: "word", Aliases: []string{"question", "target", "stem", "prompt"}}, Keyed: keyed}
}

// Read reads a user's table: the prompt, an answer, and options or distractors, as a list or in lettered columns.
func (l Layout) Read(source data.Source) ([]Question, error) {
	answer := data.Column{Name: "answer", Aliases: []string{"correct", "correct answer", "synonym", "gold", "key"}, Optional: !l.Keyed}
	lists := []data.Column{
		{Name: "options", Aliases: []string{"option", "choices", "choice"}, List: true},
		{Name: "distractors", Aliases: []string{"distractor"}, List: true},
	}
	for letter := 'a'; letter <= 'j'; letter++ {
		lists = append(lists, data.Column{Name: string(letter), Aliases: []string{"option " + string(letter), "choice " + string(letter)}})
	}
	columns := []data.Column{l.Prompt, lists[0]}
	if source.IsJSON() || slices.ContainsFunc(lists[:3], func(list data.Column) bool { return source.Labelled(l.Prompt, list) }) {
		for i := range lists {
			lists[i].Optional = true
		}
		columns = append([]data.Column{l.Prompt, answer}, lists...)
	} else if l.Keyed {
		columns = []data.Column{l.Prompt, answer, lists[1]}
	}
	records, err := source.Table(columns...)
	if err != nil {
		return nil, err
	}
	questions := make([]Question, len(records))
	for i, record := range records {
		q, err := New(record.Text(l.Prompt.Name), optionsOf(record, lists[2:]), record.Text("answer"))
		if err == nil {
			err = checkLetters(record, lists[2:])
		}
		if err == nil && i == 0 && len(columns) <= 3 && isLettered(q.Options) {
			err = fmt.Errorf("this line looks like a header, but no column is named %s; rename the first", l.Prompt.Name)
		}
		if err == nil && l.Check != nil {
			err = l.Check(q)
		}
		if err != nil {
			return nil, record.Errorf("%w", err)
		}
		q.ID = record.ID()
		questions[i] = q
	}
	return questions, nil
}

func isLettered(cells []string) bool {
	has := func(letter string) bool {
		return slices.ContainsFunc(cells, func(cell string) bool { return options.Tidy(cell) == letter })
	}
	return has("a") && has("b")
}

// checkLetters refuses a gap among lettered options, after which a key's letter would name the wrong one.
func checkLetters(record data.Record, lettered []data.Column) error {
	for i, column := range lettered[1:] {
		if record.Has(column.Name) && !record.Has(lettered[i].Name) {
			return fmt.Errorf("there is an option %s but no option %s; fill it in, or move the others up", column.Name, lettered[i].Name)
		}
	}
	return nil
}

func optionsOf(record data.Record, lettered []data.Column) []string {
	choices := options.Words(record.List("options"))
	for _, column := range lettered {
		choices = append(choices, record.List(column.Name)...)
	}
	if len(choices) > 0 {
		return choices
	}
	// Without a header, options come as distractors do. Otherwise the answer joins them where it does not stand out.
	choices = options.Words(record.List("distractors"))
	if answer := record.Text("answer"); answer != "" && (options.Question{Options: choices}).Find(answer) < 0 {
		choices = slices.Sorted(slices.Values(append(choices, answer)))
	}
	return choices
}
