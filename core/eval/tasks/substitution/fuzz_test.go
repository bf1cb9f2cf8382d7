package substitution

import (
	"testing"
	"unicode/utf8"

	"github.com/motjuste/motjuste/core/eval/tasks/internal/tasktest"
	"github.com/motjuste/motjuste/lexicon/wordnet/wordnettest"
)

func FuzzSemEval(f *testing.F) {
	lex := wordnettest.Open(f)
	f.Add(`<instance id="1"> <context>A &#8220 ;<head>bright</head> child</context>`, "bright.a::clever;well lit;\n", "bright.a 1 :: clever 3;pn 1;\n")
	f.Fuzz(func(t *testing.T, sentences, pools, gold string) {
		targets, _ := readSemEval(tasktest.File(t, "xml", sentences), tasktest.File(t, "pools", pools), []string{tasktest.File(t, "gold", gold)}, lex)
		for _, target := range targets {
			if item := target.item(true); item.ID == "" || !utf8.ValidString(item.Text) || !utf8.ValidString(target.Word()) {
				t.Errorf("got %+v", item)
			}
		}
	})
}
