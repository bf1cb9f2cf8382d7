package grade_test

import (
	"encoding/csv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/motjuste/motjuste/core/data"
	"github.com/motjuste/motjuste/core/similarity/grade"
	"github.com/motjuste/motjuste/internal/textfile"
)

func read(content string) (*grade.Sheet, error) {
	source, err := data.ReadSourceFrom(strings.NewReader(content), "class.csv")
	if err != nil {
		return nil, err
	}
	return grade.Read(source, grade.Layout{Scale: grade.Scale{Max: 5}})
}

func TestEveryWayToSaveASheetReadsAlike(t *testing.T) {
	want := []grade.Question{
		{Text: "Why?", Correct: []string{"heat", "sun"}, Answers: []grade.Answer{{Text: "warmth", Given: new(4.5)}, {}}},
		{Text: "How?", Correct: []string{"slowly"}, Answers: []grade.Answer{{Text: "# of steps"}}},
	}
	for _, content := range []string{
		"answer,question,correct1,correct2,grade,id\nwarmth,Why?,heat,sun,4.5,7\n# of steps,How?,slowly,,,7\n,Why?,,,,8\n",
		"\ufeffTest 3\r\n\r\nStudent Answer;QUESTION;Model answer 1;Model answer 2;Mark (0-5)\r\nwarmth;Why?;heat;sun;4,5\r\n;;;;\r\n# of steps;How?;slowly\r\n;why?;heat;sun\r\n",
	} {
		sheet, err := read(content)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, sheet.Questions) + cmp.Diff([]grade.Place{{0, 0}, {1, 0}, {0, 1}}, sheet.Places); diff != "" {
			t.Errorf("%q: %s", content, diff)
		}
	}
}

func TestFaultsNameTheirLine(t *testing.T) {
	for content, want := range map[string]string{
		"answer,correct,grade\na,b,7":           "class.csv:2: the teacher's grade 7 is not on the scale of 0 to 5",
		"answer,correct,grade\na,b,B+":          `class.csv:2: grade is "B+"`,
		"name,answer\nx,a":                      "class.csv:2: there is no correct answer",
		"question,answer,correct\nq,a,b\n,c,":   "class.csv:3: the question is missing",
		"name,answer,correct\nx,a,b\ny,c,d,e,f": "class.csv:3: the row has 5 cells",
		"answer,correct\na,b\nc,d\ne,":          "class.csv:4: the correct answer is missing",
		"x,a\ny,b":                              "whose header names the columns",
	} {
		if _, err := read(content); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", content, err, want)
		}
	}
}

func FuzzSheetIsWrittenWholeAndInert(f *testing.F) {
	f.Add("=name,answer,correct\n@x,\"-1+2\nmore\",b\n+y")
	f.Fuzz(func(t *testing.T, content string) {
		sheet, err := read(content)
		if err != nil {
			return
		}
		var out strings.Builder
		if err := sheet.Write(&out, []string{"more"}, func(at grade.Place) []string { return []string{sheet.Questions[at.Question].Answers[at.Answer].Text} }); err != nil {
			t.Fatal(err)
		}
		rows, err := csv.NewReader(strings.NewReader(out.String())).ReadAll()
		if err != nil || len(rows) != 1+len(sheet.Rows) {
			t.Fatalf("wrote %d rows of %d: %v", len(rows)-1, len(sheet.Rows), err)
		}
		for _, row := range rows {
			for _, cell := range row {
				if textfile.Inert(cell) != cell {
					t.Errorf("%q would be run", cell)
				}
			}
		}
	})
}
