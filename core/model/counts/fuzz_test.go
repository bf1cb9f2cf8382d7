package counts

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// FuzzRead takes its input as a whole file, and as a block under a good checksum.
func FuzzRead(f *testing.F) {
	f.Add([]byte("\x00\x02a\x00\x05\x02\x03b\x01\x00\x01"))
	f.Add([]byte("\x00\x02b\x00\x01\x00\x02a\x00\x01"))
	f.Add([]byte(magic + "\xff\xff\xff\xff\x00\x00\x00\x00"))
	f.Fuzz(func(t *testing.T, input []byte) {
		var framed bytes.Buffer
		if err := write(&framed, Header{}, quick, func(w *writer) error { w.block = input; return nil }); err != nil {
			t.Fatal(err)
		}
		path := filepath.Join(t.TempDir(), "counts")
		for _, content := range [][]byte{input, framed.Bytes()} {
			if err := os.WriteFile(path, content, 0o644); err != nil {
				t.Fatal(err)
			}
			var last Key
			_ = merge(t.Context(), []string{path, path}, func(key Key, _ int, count int64) error {
				if bytes.Compare(last, key) >= 0 || count <= 0 || count%2 != 0 || len(key.Words(nil)) == 0 {
					t.Fatalf("%q, counted %d times, follows %q", key, count, last)
				}
				last = slices.Clone(key)
				return nil
			})
		}
	})
}
