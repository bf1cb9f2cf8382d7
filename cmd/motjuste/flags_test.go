package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
)

func TestKeepCountsAWordOnceAndAPhrasesCommasAsItsOwn(t *testing.T) {
	most := slices.Repeat([]string{"car"}, core.MaxKeep)
	for typed, want := range map[string][]string{
		"car":                   {"car"},
		"1,000 cars":            {"1,000 cars", "1", "000 cars"},
		strings.Join(most, ","): most,
	} {
		var f batchFlags
		var cmd cobra.Command
		f.addKeep(&cmd)
		if err := cmd.ParseFlags([]string{"--keep", typed}); err != nil || !slices.Equal(f.request.Keep, want) {
			t.Errorf("%.20s gives %d phrases, %.60q: %v", typed, len(f.request.Keep), strings.Join(f.request.Keep, "|"), err)
		}
	}
}
