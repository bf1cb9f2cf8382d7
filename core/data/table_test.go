package data

import (
	"encoding/csv"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/internal/testenv"
)

var (
	pairs = []Column{{Name: "a", Aliases: []string{"word1"}}, {Name: "b", Aliases: []string{"word2"}}, {Name: "score", Number: true}}
	texts = []Column{{Name: "source", Aliases: []string{"text"}}, {Name: "references", Aliases: []string{"ref"}, List: true, Optional: true}}
)

func save(t testing.TB, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func lines(name, text string) Source { return Source{name, strings.Split(text, "\n")} }

// flat writes records as "id:cell|cell" with " / " between them.
func flat(records []Record, columns []Column) string {
	var rows []string
	for _, r := range records {
		var cells []string
		for _, column := range columns {
			cells = append(cells, r.List(column.Name)...)
		}
		rows = append(rows, r.ID()+":"+strings.Join(cells, "|"))
	}
	return strings.Join(rows, " / ")
}

func TestEveryWayToSaveATableReadsAlike(t *testing.T) {
	for name, text := range map[string]string{
		"tabs":            "pot\tpan\t7.5\nmug\tsky\t1",
		"commas":          "pot, pan, 7.5\n\"mug\",\"sky\",\"1\"\n",
		"decimal commas":  "pot;pan;7,5\rmug;sky;1\r",
		"quoted decimals": "pot,pan,\"7,5\"\nmug,sky,1\n",
		"spaces":          "pot  pan 7.5 \nmug sky 1\n",
		"spaced header":   "word1 word2 score\npot pan 7,5\nmug sky 1\n",
		"windows":         "\ufeffWord 1,WORD_2,Score (0-10)\r\npot,pan,7.5\r\nmug,sky,1\r\n",
		"UTF-16":          "\xff\xfe" + strings.Join(strings.Split("pot\tpan\t7.5\nmug\tsky\t1", ""), "\x00") + "\x00",
		"title":           "My \"best\" ratings, 2nd try;;\n;;\na;b;score;\npot;pan;7.5;\n;;\nmug;sky;1;\n\n",
		"reordered":       ",score,note,b,a\n0,7.5,5\" wide,pan,pot\n1,1,,sky,mug\n",
		"any score name":  "word1\tword2\tHuman (mean)\npot\tpan\t7.5\nmug\tsky\t1\n",
		"comments":        "# rated \"twice\", by me\npot,pan,7.5\n# cup,jar,3\nmug,sky,1\n",
		"comment header":  "# ratings\n# b\ta\tscore\npan\tpot\t7.5\nsky\tmug\t1\n",
		"code fence":      "```csv\npot,pan,7.5\nmug,sky,1\n```\n",
		"sep line":        "sep=|\npot|pan|7.5\nmug|sky|1\n",
		"joined":          "a,b,score\npot,pan,7.5\n\ufeffa,b,score\nmug,sky,1\n",
		"leading ids":     "1\tpot\tpan\t7.5\n2\tmug\tsky\t1\n",
		"trailing note":   "pot\tpan\t7.5\tnoun\nmug\tsky\t1\tnoun\n",
		"JSON Lines":      "```json\n{\"A\":\"pot\",\"b\":\"pan\",\"score\":7.5}\n\n{\"score\":\"1\",\"word1\":\"mug\",\"b\":\"sky\",\"x\":{}}\n```\n",
		"JSON array":      "// ratings\n[\n {\n  \"a\":\"pot\",\"b\":\"pan\",\"score\":75e-1},\n {\"a\":\"mug\",\"b\":\"sky\",\"score\":1}\n]",
	} {
		for _, file := range []string{"f.csv", "f.txt"} {
			records, err := ReadTable(save(t, file, text), pairs...)
			if got := flat(records, pairs); got != "1:pot|pan|7.5 / 2:mug|sky|1" {
				t.Errorf("%s in %s: %q, %v", name, file, got, err)
			}
		}
	}
}

func TestSentencesKeepTheirMarks(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"f.txt", "Yes, we went.\nNo, we stayed.", "1:Yes, we went. / 2:No, we stayed."},
		{"f.txt", "We paid 1,000 euros.\nIt weighs 2,500 kg.", "1:We paid 1,000 euros. / 2:It weighs 2,500 kg."},
		{"f.txt", "\"Go on.\n#1 is mine.\nNow stop.\"", "1:\"Go on. / 2:#1 is mine. / 3:Now stop.\""},
		{"f.txt", "Text.\nText, then, is all.\nSo be it.", "1:Text. / 2:Text, then, is all. / 3:So be it."},
		{"f.txt", "Text\nYes, we went.", "1:Yes, we went."},
		{"f.csv", "\"Yes, we went.\"\nWe stayed.", "1:Yes, we went. / 2:We stayed."},
		{"f.txt", "\"Yes, go.\",Do go.\nStay.,Wait.", "1:Yes, go.|Do go. / 2:Stay.|Wait."},
		{"f.tsv", "\"Go on.\tProceed.\nStop.\"\tHalt.", "1:\"Go on.|Proceed. / 2:Stop.\"|Halt."},
		{"f.tsv", "\"Go,\" I said.\t\"Go.\"\nStay.", "1:\"Go,\" I said.|\"Go.\" / 2:Stay."},
		{"f.tsv", "\"Say \"\"go\"\".\"\t\"Two\n# lines.\"", "1:Say \"go\".|Two\n# lines."},
		{"f.tsv", "Go.\tLeave.\t\tDepart.\nStay.\tWait.", "1:Go.|Leave.|Depart. / 2:Stay.|Wait."},
		{"f.csv", "Reference_10,ID,source,text,reference 2\nDepart.,x7,Go.,other,Leave.", "x7:Go.|Leave.|Depart."},
		{"f.tsv", "source\treferences\nGo.\t[\"Leave.\", \"Depart.\"]\nStay.\t[sic] Wait.", "1:Go.|Leave.|Depart. / 2:Stay.|[sic] Wait."},
		{"f", `{"id": 12345678901234567890, "text": " Go.", "ref2": "Leave.", "ref10": ["Depart."]}`, "12345678901234567890: Go.|Leave.|Depart."},
	} {
		records, err := lines(c.name, c.text).Table(texts...)
		if got := flat(records, texts); got != c.want {
			t.Errorf("%q: %q, %v", c.text, got, err)
		}
	}
}

func TestWhatIsWrongOrUnclearIsRefusedByLine(t *testing.T) {
	for _, c := range []struct {
		columns    []Column
		text, want string
	}{
		{pairs, "pot\tpan\t1\n\nmug\tsky\t\n", "f:3: score is missing (columns: a, b, score)"},
		{pairs, "pot,pan,1\nmug,sky,n/a\n", `f:2: score is "n/a", which is not a number`},
		{pairs, "pot,pan,1\nmug,sky,NaN\n", `f:2: score is "NaN"`},
		{pairs, "pot;pan;1,234\nmug;sky;2\n", "f:1: score is \"1,234\", whose mark"},
		{pairs, "pot;pan;1,5\nmug;sky;2.500\n", "f:2: score is \"2.500\", whose mark"},
		{pairs, "pot,pan,7,5\nmug,sky,1,5\n", "f:1: the row has 4 cells"},
		{pairs, "a,b,score\npot,pan,7,5\n", "f:2: the row has 4 cells, and the header has 3"},
		{pairs, "left,right,mean\npot,pan,1\n", `f:1: score is "mean", which is not a number; if this line is a header`},
		{pairs, "b,score\npan,1\n", "f:1: this line looks like a header"},
		{pairs, "a,b,score,score\npot,pan,1,2\n", "f:1: both"},
		{pairs, "a,b,score\n\"pot,pan,1\nmug,sky,2\n", "f:2: a quoted cell"},
		{pairs, "id,a,b,score\nx,pot,pan,1\nx,mug,sky,2\n", `f:3: the id "x" is on line 2 too`},
		{pairs, "id,a,b,score\n2,pot,pan,1\n,mug,sky,2\n", "f:3: id is missing"},
		{pairs, "a,b,score\n", "f has no rows"},
		{pairs, "", "f has no rows"},
		{pairs, "pot\tpan\t1\ncaf\xe9\tbar\t2\n", "f:2: the text is not UTF-8"},
		{pairs, "PK\x03\x04", "workbook"},
		{pairs, "{\"a\":\"x\",\"b\":\"y\",\"score\":1}\n{\"a\":\"x\",\"b\":\"y\",\"score\":null}", "f:2: score is missing"},
		{pairs, "{\"a\":\"x\",\"b\":\"y\",\"score\":1}\n{\"a\":\"x\",\"b\":\"y\"}", "f:2: none of"},
		{pairs, "{\"a\":\"x\",\"b\":\"y\",\"score\":1}\n{\"a\":\"x\",", "f:2: the JSON is cut short"},
		{pairs, "{\"a\":\"x\",\"b\":\"y\",\"score\":1}\n\noops", "f:3: the JSON is broken"},
		{pairs, "[{\"a\":\"x\",\"b\":\"y\",\"score\":1}", "cut short"},
		{texts, "before\tafter\nWe went out.\tWe left.\n", "f:1: this line looks like a header"},
		{texts, "We went out.\nText\nWe stayed in.\n", "f:2: this line could be a header or data"},
		{texts, strings.Repeat("x", MaxTableBytes+1), "limit of 64 MiB"},
	} {
		if _, err := ReadTable(save(t, "f", c.text), c.columns...); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.60q: %v", c.text, err)
		}
	}
}

func TestPublishedTablesAreReadAsAUsersWouldBe(t *testing.T) {
	for name, want := range map[string]int{
		"ws353/combined.tab": 353, "ws353/similarity.tab": 203, "rg65/EN-RG-65.txt": 65,
		"men/MEN_dataset_lemma_form.dev": 2000, "stsb/stsb-en-train.csv": 5749,
	} {
		if records, err := ReadTable(testenv.Data(t, name), pairs...); len(records) != want {
			t.Errorf("%s: %d rows, %v", name, len(records), err)
		}
	}
	for name, want := range map[string][2]int{"turkcorpus/tune.8turkers.organized.tsv": {2000, 8}, "wmt21-multiref/newstest2021.de-en.ref.A.en": {1000, 0}} {
		if records, err := ReadTable(testenv.Data(t, name), texts...); len(records) != want[0] || len(records[0].List("references")) != want[1] {
			t.Errorf("%s: %d rows, %v", name, len(records), err)
		}
	}
}

func TestWhatACSVWriterWritesIsReadBack(t *testing.T) {
	testenv.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`[x"é]([xy ,;"'#\n]{0,8}[x".])?`)
		rows := [][]string{{"a", "b", "score"}}
		for range rapid.IntRange(1, 5).Draw(t, "rows") {
			rows = append(rows, []string{text.Draw(t, "a"), text.Draw(t, "b"), fmt.Sprint(rapid.Float64Range(-1e4, 1e4).Draw(t, "score"))})
		}
		var out strings.Builder
		writer := csv.NewWriter(&out)
		writer.Comma = rapid.SampledFrom([]rune("\t,;")).Draw(t, "separator")
		_ = writer.WriteAll(rows)
		records, err := lines("f", out.String()).Table(pairs...)
		if !slices.EqualFunc(records, rows[1:], func(r Record, row []string) bool {
			return slices.Equal(row, []string{r.Text("a"), r.Text("b"), fmt.Sprint(r.Number("score"))})
		}) {
			t.Fatalf("%q: %q, %v", out.String(), flat(records, pairs), err)
		}
	})
}

func FuzzTable(f *testing.F) {
	for _, seed := range []string{"a,b,score\nx,\"y\n\",1", "sep=;\n# c\nx;y;1,5", "1\t\"x\ty\t2", `[{"text":"x","ref":["y"]}]`, "x y 1"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, source := range []Source{lines("f.txt", text), lines("f.csv", text)} {
			for _, columns := range [][]Column{pairs, texts} {
				records, err := source.Table(columns...)
				if (err == nil) == (len(records) == 0) {
					t.Fatalf("%d records, %v", len(records), err)
				}
				for _, r := range records {
					if r.Line < 1 || r.Line > len(source.Lines) || r.Text(columns[0].Name) == "" || len(columns) == 3 && math.IsNaN(r.Number("score")) {
						t.Fatalf("%+v", r)
					}
				}
			}
		}
	})
}

func BenchmarkReadTable(b *testing.B) {
	text := strings.Repeat("\"We left early, as planned.\",We went off early.,4.25\n", 100_000)
	path := save(b, "f.csv", text)
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		if _, err := ReadTable(path, pairs...); err != nil {
			b.Fatal(err)
		}
	}
}

func ExampleSource_Table() {
	file := Source{Path: "ratings.csv", Lines: []string{"Kitchen words", "Rating;Word", "7,5;kettle"}}
	records, _ := file.Table(Column{Name: "word"}, Column{Name: "score", Aliases: []string{"rating"}, Number: true})
	fmt.Println(records[0].Line, records[0].Text("word"), records[0].Number("score"))
	// Output: 3 kettle 7.5
}

func TestOneColumnWithATrailingSeparator(t *testing.T) {
	for _, text := range []string{"text,\ndog,\ncat,", "text;\ndog;\ncat;"} {
		records, err := lines("words.csv", text).Table(texts...)
		if err != nil || len(records) != 2 || records[0].Text("source") != "dog" {
			t.Errorf("%q gave %s, %v", text, flat(records, texts), err)
		}
	}
}

func TestEmptyLinesAndCellsHaveLimits(t *testing.T) {
	for want, rest := range map[string]string{
		"f.csv has more lines than the limit":             strings.Repeat("\n", maxLines),
		"f.csv:2: the line has more cells than the limit": strings.Repeat(",", maxCells),
	} {
		source, err := ReadSourceFrom(strings.NewReader("a,b\nx,y"+rest), "f.csv")
		if err == nil {
			_, err = source.Table(Column{Name: "a"}, Column{Name: "b"})
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
