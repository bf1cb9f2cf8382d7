package bilingual_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/model/relation/bilingual"
)

func singular(form string) string { return strings.TrimSuffix(form, "s") }

func TestEveryLayoutGivesTheSameList(t *testing.T) {
	for name, content := range map[string]string{
		"a row each":    "car\tauto\ncar\twagen\ncart\tkarre\ncart\twagen\nox\tochse\n",
		"a column each": "car,Auto,Wagen\ncart,Karre,Wagen\nox,Ochse\n",
		"in one cell":   "\ufeffWord\tTranslations\r\nCar\tAuto, Wagen\r\n\r\ncart\tKarre|Wagen\r\nox\tOchse\r\n",
		"German first":  "German;English\nAuto;car\nWagen;car\nWagen;cart\nOchse;ox\n",
	} {
		path := filepath.Join(t.TempDir(), "words")
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		list, err := bilingual.Read(path)
		some, none, unknown := list.Shared("Cars", "cart", singular), list.Shared("car", "ox", singular), list.Shared("car", "bus", singular)
		if err != nil || !slices.Equal(some, []string{"wagen"}) || none == nil || len(none) > 0 || unknown != nil {
			t.Errorf("%s: %v, %#v, %#v, %v", name, some, none, unknown, err)
		}
	}
}

func FuzzSharingIsMutual(f *testing.F) {
	f.Add(`{"A": ["x, y", "y"], "b": ["Y|z;"]}`)
	f.Fuzz(func(t *testing.T, encoded string) {
		var list bilingual.List
		if json.Unmarshal([]byte(encoded), &list) == nil && !slices.Equal(list.Shared("a", "b", singular), list.Shared("b", "a", singular)) {
			t.Errorf("%v", list)
		}
	})
}
