package corpus

import (
	"encoding/json"
	"testing"
)

func FuzzRecord(f *testing.F) {
	f.Add(`{"id": 7, "title": "Café", "text": "It \ud83d\ude00 rained."}`)
	f.Add(`{"id": null, "TEXT": ""}`)
	f.Fuzz(func(t *testing.T, line string) {
		doc, err := parseRecord(line)
		if err != nil {
			return
		}
		written, _ := json.Marshal(map[string]string{"id": doc.ID, "title": doc.Title, "text": doc.Text})
		if again, err := parseRecord(string(written)); err != nil || again != doc {
			t.Errorf("%+v reads again as %+v, %v", doc, again, err)
		}
	})
}
