package numeral_test

import (
	"strings"
	"testing"

	"github.com/motjuste/motjuste/core/lang/numeral"
)

func FuzzValues(f *testing.F) {
	f.Add("two hundred and forty - third")
	f.Add("1,200.5 dozen million")
	f.Fuzz(func(t *testing.T, phrase string) {
		words := strings.Fields(phrase)
		values := numeral.Values(words)
		for _, value := range values {
			if !(value >= 0) || len(values) > len(words) {
				t.Errorf("got %v", values)
			}
		}
	})
}
