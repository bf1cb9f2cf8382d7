package counts

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"slices"

	"github.com/motjuste/motjuste/core/model/corpus"
	"github.com/motjuste/motjuste/internal/atomicfile"
)

// File is one file of counts, or several read as their sum. It holds none of them open.
type File struct {
	Header
	paths []string
}

// Is reports whether path is a file of counts.
func Is(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	r, err := openReader(path)
	if err == nil {
		_ = r.file.Close()
	}
	_, unreadable := errors.AsType[*os.PathError](err)
	return !unreadable && !errors.Is(err, errForeign)
}

// Given opens a trainer's corpus if it is counts, which must be of the named kind. If it is text, the file is nil.
func Given(kind string, paths []string) (*File, error) {
	first := slices.IndexFunc(paths, Is)
	if first < 0 {
		return nil, nil //nolint:nilnil // text is no error
	}
	for _, path := range paths {
		if !Is(path) {
			return nil, fmt.Errorf("%s is counts and %s is not; first run `motjuste count %s --corpus %[2]s --out FILE`", paths[first], path, kind)
		}
	}
	return Open(kind, paths...)
}

// Open reads the headers of files that agree in their options and are of the named kind, or of any one kind if that is "".
func Open(kind string, paths ...string) (*File, error) {
	files, err := corpus.Open(paths...) // drops a file that is named twice
	if err != nil {
		return nil, err
	}
	f := &File{paths: files.Files()}
	for i, path := range f.paths {
		r, err := openReader(path)
		if err != nil {
			return nil, err
		}
		_ = r.file.Close()
		switch {
		case kind != "" && r.header.Kind != kind:
			return nil, fmt.Errorf("%s holds counts of %s, and %s are needed; make them with `motjuste count %[3]s --corpus PATH --out FILE`", path, r.header.Kind, kind)
		case i == 0:
			f.Kind, f.Options = r.header.Kind, r.header.Options
		case !f.agrees(r.header):
			return nil, fmt.Errorf("%s holds %s and %s holds %s; count both in the same way", f.paths[0], f.describe(), path, r.header.describe())
		}
		f.addTotals(r.header.Totals)
		f.Sources = append(f.Sources, r.header.Sources...)
	}
	return f, nil
}

// Entries yields every entry in order of key, and may be called again for another pass. An error ends the sequence.
func (f *File) Entries(ctx context.Context) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		stopped := errors.New("stopped")
		err := merge(ctx, f.paths, func(key Key, _ int, count int64) error {
			if !yield(Entry{key, count}, nil) {
				return stopped
			}
			return nil
		})
		if err != nil && !errors.Is(err, stopped) {
			yield(Entry{}, err)
		}
	}
}

// Save writes the sum of the files to out, which may be one of them, or [Stream].
func (f *File) Save(ctx context.Context, out string) error {
	if len(f.paths) <= fanIn {
		return save(ctx, out, f.Header, f.paths)
	}
	w, err := openWork(out)
	if err != nil {
		return err
	}
	defer w.remove()
	if err := w.clear(); err != nil {
		return err
	}
	for group := range slices.Chunk(f.paths, fanIn) {
		if err := w.addRun(func(run io.Writer) error { return mergeInto(ctx, run, Header{}, quick, group) }); err != nil {
			return err
		}
	}
	return w.finish(ctx, out, f.Header)
}

func save(ctx context.Context, out string, header Header, paths []string) error {
	fill := func(w io.Writer) error { return mergeInto(ctx, w, header, small, paths) }
	if out == Stream {
		return fill(os.Stdout)
	}
	return atomicfile.Write(out, fill)
}
