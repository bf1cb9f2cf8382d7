package testenv

import (
	"flag"
	"sync"

	"pgregory.net/rapid"
)

var seed sync.Once

// Check tests a property on the same cases every time. Give -rapid.seed to try others.
func Check(t rapid.TB, property func(*rapid.T)) {
	t.Helper()
	seed.Do(func() {
		if given := flag.Lookup("rapid.seed").Value; given.String() == "0" {
			_ = given.Set("1")
		}
	})
	rapid.Check(t, property)
}
