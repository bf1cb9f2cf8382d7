package chat

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/motjuste/motjuste/core/lang/text"
)

func TestEditsSayWhatTheAnswerSaysAndLeaveTypographyAlone(t *testing.T) {
	plain := strings.NewReplacer("’", "'", "“", `"`, "”", `"`)
	flatten := func(s string) string { return strings.Join(strings.Fields(plain.Replace(s)), " ") }
	texts := rapid.Map(rapid.SliceOfN(rapid.SampledFrom([]string{"a ", "café ", "it’s ", "“big” ", "dog,\n", " cars. "}), 1, 8), func(words []string) string { return strings.Join(words, "") })
	rapid.Check(t, func(t *rapid.T) {
		source, answer := texts.Draw(t, "source"), flatten(texts.Draw(t, "answer"))
		if edited, err := text.Apply(source, editsTo(source, answer)); err != nil || flatten(edited) != answer {
			t.Fatalf("got %q, %v", edited, err)
		}
		if edits := editsTo(source, flatten(source)); len(edits) > 0 {
			t.Fatalf("typography alone gave %v", edits)
		}
	})
}
