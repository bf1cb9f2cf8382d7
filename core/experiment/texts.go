package experiment

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/motjuste/motjuste/core/eval"
)

// Texts is what a run asked and what each of its rows answered, for people to read.
type Texts struct {
	Task, Data   string
	IDs, Sources []string // one for each item; a source is the item's input
	Systems      []SystemTexts
}

// SystemTexts is one row's answers.
type SystemTexts struct {
	Name  string
	Texts []string // for each item, the answer that was scored; empty if there was none
}

// Texts returns the run's inputs and answers.
func (r *Result) Texts() Texts {
	t := Texts{Task: r.run.Task.Name, Data: r.run.Data}
	for _, it := range r.items {
		t.IDs, t.Sources = append(t.IDs, it.ID), append(t.Sources, running(labelled(it.Input)))
	}
	for _, row := range r.rows {
		texts := row.Shown
		if texts == nil {
			for _, output := range r.outputs[row.System] {
				texts = append(texts, spell(output))
			}
		}
		t.Systems = append(t.Systems, SystemTexts{row.Name, texts})
	}
	return t
}

func spell(output eval.Output) string {
	switch {
	case len(output.Answers) > 0:
		return output.Answers[0].Text
	case output.Score != nil:
		return strconv.FormatFloat(*output.Score, 'g', 4, 64)
	}
	return ""
}

// Labelled is one field of an item.
type Labelled struct {
	Name   string   `json:"name"`
	Values []string `json:"values"`
	isText bool
}

// labelled reads a stored object, keeping the order of its fields.
func labelled(object json.RawMessage) (fields []Labelled) {
	decoder := json.NewDecoder(bytes.NewReader(object))
	_, _ = decoder.Token()
	for decoder.More() {
		var value any
		name, err := decoder.Token()
		if err != nil || decoder.Decode(&value) != nil {
			break
		}
		field := Labelled{Name: fmt.Sprint(name), Values: []string{}}
		list, isList := value.([]any)
		if !isList && value != nil {
			list = []any{value}
		}
		for _, member := range list {
			text, isText := member.(string)
			if field.isText = isText; !isText {
				encoded, _ := json.Marshal(member)
				text = string(encoded)
			}
			field.Values = append(field.Values, text)
		}
		fields = append(fields, field)
	}
	return fields
}

// running joins the fields that hold text, a line each.
func running(fields []Labelled) string {
	var lines []string
	for _, field := range fields {
		if field.isText {
			lines = append(lines, strings.Join(field.Values, " "))
		}
	}
	return strings.Join(lines, "\n")
}
