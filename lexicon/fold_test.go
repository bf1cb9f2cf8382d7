package lexicon_test

import (
	"testing"

	"github.com/motjuste/motjuste/lexicon"
)

func TestFoldHidesCaseAndTypography(t *testing.T) {
	if got := lexicon.Fold("Zoe\u0308’s"); got != "zoë's" {
		t.Errorf("got %q", got)
	}
}
