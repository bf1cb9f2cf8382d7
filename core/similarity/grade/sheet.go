package grade

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/internal/textfile"
)

// Layout says what a teacher's table does not.
type Layout struct {
	Question string   // for rows that name none
	Correct  []string // for every row
	Key      string   // a table of questions and their correct answers
	Scale    Scale

	AnswerColumn, GradeColumn string // where their names are not the usual ones
	IgnoreGrades              bool
}

// Sheet is a teacher's table, with its answers gathered by question.
type Sheet struct {
	data.Sheet
	Questions []Question
	Places    []Place // of each row
}

// Place finds an answer among questions.
type Place struct{ Question, Answer int }

const (
	questionColumn = "question"
	numberColumn   = "question_id"
	correctColumn  = "correct"
	answerColumn   = "answer"
	gradeColumn    = "grade"
)

// keyColumns are those that a key and a table of answers share.
func keyColumns() []data.Column {
	return []data.Column{
		{Name: questionColumn, Aliases: []string{"question text", "prompt"}, Optional: true},
		{Name: numberColumn, Aliases: []string{"question number", "question no", "qid", "q", "item"}, Optional: true},
		{Name: correctColumn, List: true, Optional: true, Aliases: []string{
			"correct answers", "references", "reference answers", "model answers", "desired answers", "expected answers", "right answers", "answer key", "key", "expected", "solutions",
		}},
	}
}

// Read reads a teacher's table.
func Read(source data.Source, l Layout) (*Sheet, error) {
	if err := l.Scale.Check(); err != nil {
		return nil, err
	}
	answers := data.Column{Name: answerColumn, Aliases: []string{"student answer", "student's answer", "response", "student response", "answers", "submission", "text"}, Raw: true}
	grades := data.Column{Name: gradeColumn, Aliases: []string{"teacher grade", "teacher's grade", "score", "mark", "marks", "points"}, Number: true, Optional: true}
	if l.AnswerColumn != "" {
		answers.Name, answers.Aliases = l.AnswerColumn, nil
	}
	if l.GradeColumn != "" {
		grades.Name, grades.Aliases = l.GradeColumn, nil
	}
	columns := append([]data.Column{answers}, keyColumns()...)
	if !l.IgnoreGrades {
		columns = slices.Insert(columns, 1, grades)
	}
	table, err := source.Sheet(columns...)
	if err != nil {
		return nil, err
	}
	if l.GradeColumn != "" && !slices.ContainsFunc(table.Records, func(r data.Record) bool { return r.Has(grades.Name) }) {
		return nil, fmt.Errorf("%s has no grades in a column named %q", source.Path, grades.Name)
	}
	key, err := readKey(l.Key, table.Records)
	if err != nil {
		return nil, err
	}
	sheet, positions := &Sheet{Sheet: table}, map[string]int{}
	for _, r := range table.Records {
		q, err := key.question(r, l)
		if err != nil {
			return nil, err
		}
		answer := Answer{Text: r.Text(answers.Name)}
		if r.Has(grades.Name) {
			answer.Given = new(r.Number(grades.Name))
		}
		if err := l.Scale.admit(answer.Given); err != nil {
			return nil, r.Errorf("%w", err)
		}
		identity := label(r) + "\x00" + strings.Join(q.Correct, "\x00")
		at, seen := positions[identity]
		if !seen {
			at, positions[identity] = len(sheet.Questions), len(sheet.Questions)
			sheet.Questions = append(sheet.Questions, q)
		}
		sheet.Places = append(sheet.Places, Place{at, len(sheet.Questions[at].Answers)})
		sheet.Questions[at].Answers = append(sheet.Questions[at].Answers, answer)
	}
	return sheet, nil
}

// label is how a row names its question. It is empty if it names none.
func label(r data.Record) string { return normal(cmp.Or(r.Text(numberColumn), r.Text(questionColumn))) }

// answerKey finds questions by their number or their text.
type answerKey struct {
	file, rows map[string]*Question
	varied     bool // the rows have several sets of correct answers
}

func readKey(path string, rows []data.Record) (key answerKey, err error) {
	key.rows = gather(rows, label)
	key.varied = slices.ContainsFunc(rows, func(r data.Record) bool {
		return r.Has(correctColumn) && !slices.Equal(r.List(correctColumn), key.rows[label(r)].Correct)
	})
	if path == "" {
		return key, nil
	}
	columns := keyColumns()
	columns[1].Aliases = append(columns[1].Aliases, "number")
	columns[2].Optional, columns[2].Aliases = false, append(columns[2].Aliases, "answers")
	source, err := data.ReadSource(path)
	if err != nil {
		return key, err
	}
	table, err := source.Sheet(columns...)
	key.file = gather(table.Records, func(r data.Record) string {
		return normal(cmp.Or(r.Text(numberColumn), r.Text("id"), r.Text(questionColumn)))
	})
	return key, err
}

func gather(records []data.Record, label func(data.Record) string) map[string]*Question {
	questions := map[string]*Question{}
	for _, r := range records {
		q := questions[label(r)]
		if q == nil {
			q = &Question{}
			questions[label(r)] = q
		}
		if text := r.Text(questionColumn); text != "" {
			q.Text, questions[normal(text)] = cmp.Or(q.Text, text), cmp.Or(questions[normal(text)], q)
		}
		for _, correct := range r.List(correctColumn) {
			if len(q.Correct) <= MaxCorrect && !slices.Contains(q.Correct, correct) {
				q.Correct = append(q.Correct, correct)
			}
		}
	}
	return questions
}

// question gives a row the correct answers of the layout and the key file, and its own or else those of its question's other rows.
func (k answerKey) question(r data.Record, l Layout) (Question, error) {
	own, inRows := r.List(correctColumn), k.rows[label(r)]
	if label(r) == "" && own == nil && len(k.rows) > 1 {
		return Question{}, r.Errorf("the question is missing, though other rows have one; fill it in")
	}
	if label(r) == "" && own == nil && k.varied {
		return Question{}, r.Errorf("the correct answer is missing, and other rows have different ones; fill it in")
	}
	if own == nil {
		own = inRows.Correct
	}
	inFile := cmp.Or(k.file[label(r)], k.file[normal(r.Text(questionColumn))], k.file[""])
	if label(r) == "" && inFile == nil {
		for _, q := range k.file {
			if inFile = cmp.Or(inFile, q); inFile != q {
				return Question{}, r.Errorf("%s has several questions, and this row names none; add a column named question", l.Key)
			}
		}
	}
	inFile = cmp.Or(inFile, &Question{})
	q := Question{Text: cmp.Or(inFile.Text, inRows.Text, l.Question), Correct: slices.Concat(l.Correct, inFile.Correct, own)}
	switch {
	case len(q.Correct) > 0:
		return q, nil
	case l.Key != "":
		return q, r.Errorf("%s has no correct answer to the question %.60q; add it, or spell it alike in both files", l.Key, label(r))
	}
	return q, r.Errorf("there is no correct answer; give one in a column named correct, in a key file or by a flag")
}

// Write writes the table as CSV with further columns. No cell is left for a spreadsheet to run.
func (s *Sheet) Write(out io.Writer, header []string, cells func(Place) []string) error {
	writer := csv.NewWriter(out)
	write := func(own, more []string) {
		row := slices.Concat(own, more)
		for i, cell := range row {
			row[i] = textfile.Inert(cell)
		}
		_ = writer.Write(row) // Error has it
	}
	write(s.Header, header)
	for i, row := range s.Rows {
		write(row, cells(s.Places[i]))
	}
	writer.Flush()
	return writer.Error()
}
