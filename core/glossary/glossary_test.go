package glossary_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/motjuste/motjuste/core/glossary"
	"github.com/motjuste/motjuste/lexicon/overlay"
)

func TestATableReadsAsPeopleSaveIt(t *testing.T) {
	want := []glossary.Term{{Text: "client", Rule: overlay.Prefer, Synonyms: []string{"customer", "buyer"}}, {Text: "smart meter", Rule: overlay.Keep}}
	for _, table := range []string{
		"term,rule,synonyms\nclient,prefer,customer; buyer\nsmart meter,keep,\n",
		"\ufeffHouse style;;\r\n\r\nTERM;Status;Synonyms\r\n client ;PREFERRED;customer, buyer\r\n;;\r\nsmart  meter;;\r\n",
		"Synonyms\tWord\tRule\ncustomer\tclient\tPrefer\nbuyer\tClient\tprefer\n\tsmart meter\tkeep\n",
		"client,prefer,\"customer, buyer\"\nsmart meter,keep,\n",
		"House style\nterm,rule,synonyms\nclient,prefer,customer|buyer\nsmart meter\n",
		`{"term": "client", "rule": "prefer", "synonyms": ["customer", "buyer"]}` + "\n" + `{"term": "smart meter"}`,
	} {
		if got, err := glossary.ReadTable("a.csv", []byte(table)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: %+v, %v", table, got, err)
		}
	}
	for _, list := range []string{"smart meter\nclient\n", "Term\nsmart meter\nclient\n"} {
		if got, err := glossary.ReadTable("a.csv", []byte(list)); err != nil || len(got) != 2 || !reflect.DeepEqual(got[0], want[1]) {
			t.Errorf("%q: %+v, %v", list, got, err)
		}
	}
}

func TestABadRowIsNamed(t *testing.T) {
	for _, row := range []string{"b,often", ",keep", "A,never", "???,keep"} {
		if _, err := glossary.ReadTable("a.csv", []byte("term,rule\na,keep\n"+row)); err == nil || !strings.HasPrefix(err.Error(), "a.csv:3: ") {
			t.Errorf("%q: %v", row, err)
		}
	}
}

func TestMarksInASynonymSurviveExport(t *testing.T) {
	for _, synonyms := range [][]string{{"tl;dr"}, {"either|or", "and; or"}, {`C:\`, `a\;b`}, {"yes, no; maybe"}, {"[1]"}} {
		want := []glossary.Term{{Text: "summary", Rule: overlay.Prefer, Synonyms: synonyms}}
		if got, err := glossary.ReadTable("a.csv", glossary.CSV(want)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: %+v, %v", synonyms, got, err)
		}
	}
}

func FuzzExportReadsBack(f *testing.F) {
	f.Add("term,rule,synonyms,note\n=SUM(A1),never,\"@a, b;\",\"-1 \"\"x\"\"\"\nb,,c,\n")
	f.Fuzz(func(t *testing.T, table string) {
		terms, err := glossary.ReadTable("a.csv", []byte(table))
		if err != nil {
			return
		}
		exported := glossary.CSV(terms)
		if again, err := glossary.ReadTable("a.csv", exported); err != nil || !reflect.DeepEqual(again, terms) || strings.Contains(string(exported), "\n=") {
			t.Errorf("%q: %+v, %v", exported, again, err)
		}
	})
}

func TestUpdatesLoseNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "glossary.toml")
	if err := os.WriteFile(path, []byte("[[word]]\nsense = 'wheel%1:06:06::'\nremove = true\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	add := func(text string, verdict error) error {
		_, err := glossary.Update(t.Context(), path, func(terms []glossary.Term) ([]glossary.Term, error) {
			return glossary.Merge(terms, []glossary.Term{{Text: text, Rule: overlay.Keep}}), nil
		}, func(string) error { return verdict })
		return err
	}
	var saves sync.WaitGroup
	for i := range 8 {
		saves.Go(func() {
			if err := add(fmt.Sprintf("\"term\" %d", i), nil); err != nil {
				t.Error(err)
			}
		})
	}
	saves.Wait()
	if refusal := errors.New("refused"); !errors.Is(add("wrong", refusal), refusal) {
		t.Error("a refusal is not passed on")
	}
	if file, terms, err := glossary.Read(path); err != nil || len(terms) != 8 || file.Root["word"] == nil {
		t.Errorf("%+v, %v", file, err)
	}
	if info, _ := os.Stat(path); runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the mode is %v", info.Mode())
	}
}
