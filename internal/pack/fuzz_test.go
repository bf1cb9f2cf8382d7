package pack_test

import (
	"encoding/binary"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/motjuste/motjuste/internal/pack"
)

// FuzzManifest gives each manifest a good checksum, which FuzzOpen cannot guess.
func FuzzManifest(f *testing.F) {
	const sizeAt, listingAt, alignment = 8, 16, 64
	aligned := func(n int) int { return (n + alignment - 1) / alignment * alignment }
	path := filepath.Join(f.TempDir(), "fuzz.pack")
	whole := save(f, path, []uint32{7}, []string{"owl", "lark"})
	end := listingAt + int(binary.LittleEndian.Uint32(whole[sizeAt:]))
	good := string(whole[listingAt:end])
	f.Add(good)
	f.Fuzz(func(t *testing.T, listing string) {
		head := binary.LittleEndian.AppendUint32(slices.Clone(whole[:sizeAt]), uint32(len(listing)))
		head = binary.LittleEndian.AppendUint32(head, crc32.Checksum([]byte(listing), crc32.MakeTable(crc32.Castagnoli)))
		head = append(head, listing...)
		if err := os.WriteFile(path, slices.Concat(head, make([]byte, aligned(len(head))-len(head)), whole[aligned(end):]), 0o600); err != nil {
			t.Fatal(err)
		}
		file, err := pack.Open(path, format)
		if err != nil {
			if listing == good {
				t.Fatal(err)
			}
			return
		}
		defer file.Close()
		numbers, words := pack.Get[uint32](file, "numbers"), file.Strings("words").List()
		if listing == good && (!slices.Equal(numbers, []uint32{7}) || !slices.Equal(words, []string{"owl", "lark"})) {
			t.Errorf("got %v and %q", numbers, words)
		}
	})
}
