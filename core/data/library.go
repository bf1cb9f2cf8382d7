package data

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/motjuste/motjuste/internal/fetch"
	"github.com/motjuste/motjuste/internal/progress"
)

const (
	maxFileBytes   = 256 << 20
	folderVariable = "MOTJUSTE_DATA"
)

// Library finds the catalogue's files on this machine.
type Library struct {
	Home     string
	Progress progress.Func
}

// Ref is a split of the catalogue, or else a user's Path.
type Ref struct{ Set, Split, Path string }

// String is SET:SPLIT, or the base name of a user's path.
func (r Ref) String() string {
	if r.Set == "" {
		return filepath.Base(r.Path)
	}
	return r.Set + ":" + r.Split
}

// Resolve reads NAME[:SPLIT] of the catalogue, else a path that exists.
// Anything else is an *UnknownError. It downloads nothing.
func (Library) Resolve(_ context.Context, ref string) (Ref, error) {
	set, split, unknown := Find(ref)
	if unknown == nil {
		return Ref{Set: set.Name, Split: cmp.Or(split.Name, set.Splits[0].Name)}, nil
	}
	_, err := os.Stat(ref)
	if err == nil || errors.Is(err, fs.ErrPermission) {
		return Ref{Path: ref}, err
	}
	if e, ok := errors.AsType[*UnknownError](unknown); ok && set.Name == "" {
		e.What, e.Name = "file or data set", ref
	}
	return Ref{}, unknown
}

// Files returns the paths of a split's files in catalogue order, fetched if need be, or the user's path.
func (l Library) Files(ctx context.Context, ref Ref) ([]string, error) {
	if ref.Set == "" {
		return []string{ref.Path}, nil
	}
	_, split, err := Find(ref.String())
	if err != nil {
		return nil, err
	}
	paths := make([]string, len(split.Files))
	for i, name := range split.Files {
		if paths[i], err = l.Path(ctx, ref.Set, name); err != nil {
			return nil, err
		}
	}
	return paths, nil
}

// Folder is where the sets are, each in a folder of its name.
func (l Library) Folder() string {
	return cmp.Or(os.Getenv(folderVariable), filepath.Join(l.Home, "data"))
}

// Downloads reports whether a file that is not here is fetched, as it is not into the user's own folder.
func (Library) Downloads() bool { return os.Getenv(folderVariable) == "" }

// Present reports whether all of a split's files are here. It does not check their contents.
func (l Library) Present(set string, split Split) bool {
	return !slices.ContainsFunc(split.Files, func(name string) bool {
		_, err := os.Stat(filepath.Join(l.Folder(), set, name))
		return err != nil
	})
}

// Path returns a checked file of a set, which it downloads into the home folder if need be.
func (l Library) Path(ctx context.Context, setName, name string) (string, error) {
	set, _, err := Find(setName)
	if err != nil {
		return "", err
	}
	file, err := pick(set.Files, "file of "+set.Name, name, func(f File) string { return f.Name })
	if err != nil {
		return "", err
	}
	path := filepath.Join(l.Folder(), set.Name, file.Name)
	pin := fetch.File{Name: set.Name + "/" + file.Name, URL: file.URL, SHA256: file.SHA256, MaxBytes: maxFileBytes}
	switch {
	case !l.Downloads():
		return path, checkLocal(pin, path)
	case file.From != "":
		return path, derive(ctx, pin, path, func() (string, error) { return l.Path(ctx, set.Name, file.From) })
	}
	return path, pin.Get(ctx, path, l.Progress)
}

// checkLocal checks a file in the user's own folder, which is never written to.
func checkLocal(pin fetch.File, path string) error {
	remedy := fmt.Sprintf("unset %s to have it downloaded", folderVariable)
	if pin.URL != "" {
		remedy = fmt.Sprintf("save %s there, or %s", pin.URL, remedy)
	}
	err := pin.Check(path)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s is set, and %s is missing; %s", folderVariable, path, remedy)
	}
	if _, unreadable := errors.AsType[*fs.PathError](err); err == nil || unreadable {
		return err
	}
	return fmt.Errorf("%s differs from the catalogue's file, whose SHA-256 is %s; %s", path, pin.SHA256, remedy)
}
