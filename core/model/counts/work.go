package counts

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/gofrs/flock"

	"github.com/motjuste/motjuste/internal/atomicfile"
	"github.com/motjuste/motjuste/internal/pack"
)

const (
	workSuffix = ".counting"
	lockName   = "lock"
	stateName  = "state.json"
	mergedName = "run-merged"
	runPattern = "run-*"
)

// state is what a count needs to resume: its runs hold the keys of exactly the first Read documents.
type state struct {
	Header  Header
	Sources []pack.Source
	Read    int64
	Digest  uint64 // of those documents
	Runs    []string
}

// work is the folder of runs beside the output.
type work struct {
	state
	dir  string
	lock *flock.Flock
	mu   sync.Mutex // guards Runs
}

func openWork(out string) (w *work, err error) {
	w = &work{dir: out + workSuffix}
	if out == Stream {
		w.dir, err = os.MkdirTemp("", "motjuste-*"+workSuffix)
	} else {
		err = os.MkdirAll(w.dir, 0o750)
	}
	if err != nil {
		return nil, atomicfile.WriteError(w.dir, err)
	}
	w.lock = flock.New(filepath.Join(w.dir, lockName))
	if free, err := w.lock.TryLock(); err != nil {
		return nil, atomicfile.WriteError(w.dir, err)
	} else if !free {
		return nil, fmt.Errorf("another count is writing %s; wait for it, or write to another file", out)
	}
	return w, nil
}

// resume takes up the saved state if it is of the same job and its runs are there, and otherwise starts afresh.
func (w *work) resume(header Header) error {
	saved, err := os.ReadFile(filepath.Join(w.dir, stateName))
	missing := func(run string) bool { return !Is(filepath.Join(w.dir, run)) }
	if err != nil || json.Unmarshal(saved, &w.state) != nil || !header.agrees(w.Header) ||
		!slices.Equal(header.Sources, w.Sources) || slices.ContainsFunc(w.Runs, missing) {
		w.state = state{Header: header, Sources: header.Sources}
	}
	w.Header.Sources = header.Sources
	return w.commit()
}

// commit saves the state, and deletes the runs that it does not list.
func (w *work) commit() error {
	err := atomicfile.Write(filepath.Join(w.dir, stateName), func(out io.Writer) error { return json.NewEncoder(out).Encode(w.state) })
	if err != nil {
		return err
	}
	entries, err := os.ReadDir(w.dir)
	for _, entry := range entries {
		name := entry.Name()
		if run, _ := filepath.Match(runPattern, name); run && !slices.Contains(w.Runs, name) || strings.HasPrefix(name, stateName+".") {
			err = errors.Join(err, os.Remove(filepath.Join(w.dir, name)))
		}
	}
	return err
}

func (w *work) clear() error {
	w.state = state{}
	return w.commit()
}

// remove deletes only what a count puts in the folder, and the folder if that was all.
func (w *work) remove() {
	_ = os.Remove(filepath.Join(w.dir, stateName))
	entries, _ := os.ReadDir(w.dir)
	for _, entry := range entries {
		if run, _ := filepath.Match(runPattern, entry.Name()); run {
			_ = os.Remove(filepath.Join(w.dir, entry.Name()))
		}
	}
	_ = w.lock.Unlock()
	_ = os.Remove(w.lock.Path())
	_ = os.Remove(w.dir)
}

func (w *work) addRun(fill func(io.Writer) error) error {
	file, err := os.CreateTemp(w.dir, runPattern)
	if err != nil {
		return atomicfile.WriteError(w.dir, err)
	}
	if err := errors.Join(fill(file), file.Sync(), file.Close()); err != nil {
		_ = os.Remove(file.Name())
		return atomicfile.WriteError(w.dir, err)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.Runs = append(w.Runs, filepath.Base(file.Name()))
	return nil
}

func (w *work) paths(runs []string) []string {
	paths := make([]string, len(runs))
	for i, run := range runs {
		paths[i] = filepath.Join(w.dir, run)
	}
	return paths
}

// finish merges the oldest runs until one merge can take all that are left, and then writes the file.
func (w *work) finish(ctx context.Context, out string, header Header) error {
	for len(w.Runs) > fanIn {
		n := min(fanIn, len(w.Runs)-fanIn+1)
		if err := w.addRun(func(run io.Writer) error { return mergeInto(ctx, run, Header{}, quick, w.paths(w.Runs[:n])) }); err != nil {
			return err
		}
		w.Runs = w.Runs[n:]
		if err := w.commit(); err != nil {
			return err
		}
	}
	if out == Stream {
		return save(ctx, out, header, w.paths(w.Runs))
	}
	merged := filepath.Join(w.dir, mergedName) // what a kill leaves of it goes with the runs
	if err := save(ctx, merged, header, w.paths(w.Runs)); err != nil {
		return err
	}
	if old, err := os.Stat(out); err == nil {
		_ = os.Chmod(merged, old.Mode().Perm())
	}
	return os.Rename(merged, out)
}
