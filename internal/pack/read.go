package pack

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"slices"

	"github.com/edsrzf/mmap-go"
)

// ErrNotPack marks a file of some other format altogether.
var ErrNotPack = errors.New("it is not a motjuste pack")

var errTruncated = errors.New("it is truncated")

// File is an open pack. Slices and strings taken from it are read-only, and
// valid until Close.
type File struct {
	path     string
	format   Format
	mapped   mmap.MMap
	manifest manifest
	bodies   [][]byte
	err      error
}

// Open maps a pack, and refuses one that is truncated, damaged, or of another
// kind or version. The checksums take about 10 ms for 100 MB.
func Open(path string, format Format) (*File, error) {
	f, err := open(path, format)
	if err != nil {
		return nil, err
	}
	switch found := f.manifest; {
	case found.Kind != format.Kind:
		f.Failf("its kind is %q", found.Kind)
	case found.Version != format.Version:
		f.Failf("it has format version %d and this program reads version %d", found.Version, format.Version)
	case slices.ContainsFunc(found.Sections, func(s section) bool { return s.Codec != "" }):
		f.Failf("it is compressed for embedding")
	}
	if f.err != nil {
		return nil, errors.Join(f.err, f.Close())
	}
	return f, nil
}

func open(path string, format Format) (*File, error) {
	f := &File{path: path, format: format}
	err := f.mapFile()
	if err == nil {
		err = f.parse(f.mapped)
	}
	if err == nil {
		err = f.verify()
	}
	if err != nil {
		f.Failf("%w", err)
		return nil, errors.Join(f.err, f.Close())
	}
	return f, nil
}

func (f *File) mapFile() error {
	file, err := os.Open(f.path)
	if err != nil {
		return errors.Unwrap(err)
	}
	defer file.Close()
	info, err := file.Stat()
	switch {
	case err != nil:
		return err
	case info.IsDir():
		return errors.New("it is a folder")
	case info.Size() == 0:
		return errors.New("it is empty")
	}
	f.mapped, err = mmap.Map(file, mmap.RDONLY, 0)
	return err
}

func (f *File) parse(data []byte) error {
	if !bytes.HasPrefix([]byte(magic), data[:min(len(data), len(magic))]) {
		return ErrNotPack
	}
	if len(data) < headerSize {
		return errTruncated
	}
	end := headerSize + int(binary.LittleEndian.Uint32(data[len(magic):]))
	if end > len(data) {
		return errTruncated
	}
	listing := data[headerSize:end]
	if crc32.Checksum(listing, castagnoli) != binary.LittleEndian.Uint32(data[len(magic)+4:]) ||
		json.Unmarshal(listing, &f.manifest) != nil {
		return errors.New("its manifest is damaged")
	}
	for _, s := range f.manifest.Sections {
		start := align(end)
		if s.Bytes < 0 || s.Width <= 0 || s.Bytes > len(data)-start {
			return errTruncated
		}
		end = start + s.Bytes
		f.bodies = append(f.bodies, data[start:end:end])
	}
	if align(end) > len(data) {
		return errTruncated
	}
	return nil
}

// Get returns an array. If it is missing or of another type, Err says so.
func Get[T any](f *File, name string) []T {
	i := slices.IndexFunc(f.manifest.Sections, func(s section) bool { return s.Name == name })
	if i < 0 || f.manifest.Sections[i].Width != widthOf[T]() {
		f.Failf("it lacks the array %q", name)
		return nil
	}
	return recast[T](f.bodies[i])
}

// Meta decodes Writer.Meta into v. If it cannot, Err says so.
func (f *File) Meta(v any) {
	if err := json.Unmarshal(f.manifest.Meta, v); err != nil {
		f.Failf("its settings are damaged (%w)", err)
	}
}

// Provenance says what the pack was made from.
func (f *File) Provenance() Provenance { return f.manifest.Provenance }

// Failf records a fault that a reader found in the contents, for Err.
func (f *File) Failf(format string, args ...any) {
	if f.err == nil {
		f.err = fmt.Errorf("cannot use %s as the %s: %w; %s", f.path, f.format.Kind, fmt.Errorf(format, args...), f.format.Remedy)
	}
}

// Err returns the first fault met since Open, with the file's name and the remedy.
func (f *File) Err() error { return f.err }

func (f *File) verify() error {
	for i, s := range f.manifest.Sections {
		if crc32.Checksum(f.bodies[i], castagnoli) != s.CRC {
			return fmt.Errorf("the array %q is damaged", s.Name)
		}
	}
	return nil
}

// Close unmaps the file.
func (f *File) Close() error {
	if f.mapped == nil {
		return nil
	}
	return f.mapped.Unmap()
}

var anyFormat = Format{Kind: "model", Remedy: "train or copy it again"}

// Check verifies that path is a whole, undamaged pack of any kind, and says what made it.
func Check(path string) (Provenance, error) {
	f, err := open(path, anyFormat)
	if err != nil {
		return Provenance{}, err
	}
	defer f.Close()
	return f.Provenance(), nil
}

// Digest tells this pack's contents from any other's. It hashes only the manifest, which holds the arrays' checksums.
func (f *File) Digest() string {
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, f.manifest)))
}
