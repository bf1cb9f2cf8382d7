package derived

import (
	"os"
	"testing"

	"github.com/motjuste/motjuste/internal/pack"
)

func TestBuildsOnceForAKeyAndAgainAfterDamage(t *testing.T) {
	dir, builds := t.TempDir(), 0
	ensure := func(want int, key ...string) string {
		t.Helper()
		path, err := Ensure(t.Context(), dir, "test", key, func(path string) error {
			builds++
			return pack.NewWriter(pack.Format{Kind: "test"}).Save(path)
		})
		if err != nil || builds != want {
			t.Fatalf("%q: %d builds, want %d; %v", key, builds, want, err)
		}
		return path
	}
	ensure(1, "a", "b")
	ensure(2, "a b")
	if err := os.Truncate(ensure(2, "a", "b"), 20); err != nil {
		t.Fatal(err)
	}
	ensure(3, "a", "b")
}
