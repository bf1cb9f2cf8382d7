package derived

import (
	"os"
	"testing"
	"time"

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

func TestBuildingRemovesWhatIsLongUnused(t *testing.T) {
	dir := t.TempDir()
	ensure := func(name, key string) string {
		t.Helper()
		path, err := Ensure(t.Context(), dir, name, []string{key}, pack.NewWriter(pack.Format{Kind: "test"}).Save)
		if err != nil {
			t.Fatal(err)
		}
		return path
	}
	stays := map[string]bool{ensure("test", "unused"): false, ensure("test", "used"): true, ensure("test-other", "unused"): true}
	for path := range stays {
		if err := os.Chtimes(path, time.Time{}, time.Now().Add(-2*keptUnused)); err != nil {
			t.Fatal(err)
		}
	}
	ensure("test", "used")
	ensure("test", "new")
	for path, want := range stays {
		if _, err := os.Stat(path); (err == nil) != want {
			t.Errorf("%s should stay: %v; got %v", path, want, err)
		}
	}
}
