package core

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/motjuste/motjuste/core/similarity/search"
	"github.com/motjuste/motjuste/internal/atomicfile"
	"github.com/motjuste/motjuste/internal/generic"
)

// Limits on stored collections.
const (
	MaxCollections         = 50
	MaxCollectionFiles     = 2_000
	MaxCollectionBytes     = 64 << 20 // of text, once unpacked
	MaxCollectionDocuments = 200_000
	maxCollectionName      = 32
)

// A collection's folder is a search index with this file, which is written last and removed first.
const collectionFile = "collection.json"

// StoredCollection is documents kept under a name.
type StoredCollection struct {
	Name      string `json:"name"`
	Documents int    `json:"documents"`
	Passages  int    `json:"passages"`
	Words     int    `json:"words"`
	Digest    string `json:"digest"`              // of the text
	TooSmall  string `json:"too_small,omitempty"` // why no space can be built from it
	Strategy  string `json:"strategy,omitempty"`  // the similarity strategy of its space, once that is built
}

func (w *Workbench) collectionsFolder() string { return filepath.Join(w.home, "collections") }

// collectionFolder is the only way from a name to a path.
func (w *Workbench) collectionFolder(name string) (string, error) {
	if name == "" || len(name) > maxCollectionName || name[0] == '-' || strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789-") != "" {
		return "", wrongRequest("a collection's name is 1 to %d small letters, digits and hyphens, such as lab-notes", maxCollectionName)
	}
	return filepath.Join(w.collectionsFolder(), name), nil
}

// isWindowsDevice holds on every system, so that a home folder can move between them.
func isWindowsDevice(name string) bool {
	if len(name) == 4 && '0' <= name[3] && name[3] <= '9' {
		return name[:3] == "com" || name[:3] == "lpt"
	}
	return slices.Contains([]string{"con", "prn", "aux", "nul"}, name)
}

// changeCollections lets one change at a time, among all processes.
func (w *Workbench) changeCollections(ctx context.Context, change func() error) error {
	if err := os.MkdirAll(w.collectionsFolder(), 0o700); err != nil {
		return err
	}
	return atomicfile.Locked(ctx, filepath.Join(w.collectionsFolder(), ".changes"), change)
}

func (w *Workbench) storedCollection(name string) (stored StoredCollection, folder string, err error) {
	if folder, err = w.collectionFolder(name); err != nil {
		return stored, "", err
	}
	content, err := os.ReadFile(filepath.Join(folder, collectionFile))
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("the collection %s was %w", name, ErrNotFound)
	} else if err == nil {
		_ = json.Unmarshal(content, &stored) // a damaged one has no figures, and can still be deleted
	}
	stored.Name, stored.Strategy, stored.TooSmall = name, "", stored.tooSmall()
	if slices.Contains(w.spaceUsers(folder), spaceStrategy(name)) {
		stored.Strategy = spaceStrategy(name)
	}
	return stored, folder, err
}

// Collections lists the stored collections by name.
func (w *Workbench) Collections() ([]StoredCollection, error) {
	entries, err := os.ReadDir(w.collectionsFolder())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	all := []StoredCollection{}
	for _, entry := range entries {
		if stored, _, err := w.storedCollection(entry.Name()); err == nil {
			all = append(all, stored)
		}
	}
	return all, nil
}

// AddCollection stores documents under a new name. search.ReadFiles says how files become documents.
func (w *Workbench) AddCollection(ctx context.Context, name string, files []Upload) (StoredCollection, error) {
	stored := StoredCollection{Name: name}
	folder, err := w.collectionFolder(name)
	if err != nil {
		return stored, err
	}
	if isWindowsDevice(name) {
		return stored, wrongRequest("%s is the name of a device on Windows, where no folder may have it; choose another name", name)
	}
	index, words, err := indexUploads(ctx, files)
	if err != nil {
		return stored, err
	}
	stored.Documents, stored.Passages, stored.Words, stored.Digest = index.Documents(), index.Passages(), words, fmt.Sprintf("%016x", index.Digest())
	err = w.changeCollections(ctx, func() error {
		if _, _, err := w.storedCollection(name); err == nil {
			return wrongRequest("there is a collection called %s already; delete it, or choose another name", name)
		}
		if all, _ := w.Collections(); len(all) >= MaxCollections {
			return wrongRequest("the limit is %d collections; delete one", MaxCollections)
		}
		if err := errors.Join(os.RemoveAll(folder), index.Save(filepath.Join(folder, indexFile))); err != nil {
			return err
		}
		return atomicfile.Write(filepath.Join(folder, collectionFile), func(out io.Writer) error { return json.NewEncoder(out).Encode(stored) })
	})
	stored.TooSmall = stored.tooSmall()
	return stored, err
}

func indexUploads(ctx context.Context, files []Upload) (index *search.Index, words int, err error) {
	if len(files) == 0 || len(files) > MaxCollectionFiles {
		return nil, 0, wrongRequest("a collection takes 1 to %d files, not %d; JSON Lines holds many documents in one", MaxCollectionFiles, len(files))
	}
	documents, err := search.ReadFiles(generic.Map(files, func(u Upload) search.File { return search.File(u) }), MaxCollectionBytes)
	if err != nil {
		return nil, 0, RequestError{err}
	}
	if len(documents) > MaxCollectionDocuments {
		return nil, 0, wrongRequest("there are %d documents; the limit is %d", len(documents), MaxCollectionDocuments)
	}
	for _, document := range documents {
		for range strings.FieldsSeq(document.Text) {
			words++
		}
	}
	if index, err = search.Build(ctx, documents); err != nil {
		return nil, 0, RequestError{err}
	}
	return index, words, nil
}

// OpenStoredCollection is OpenCollection for the documents kept under a name.
func (w *Workbench) OpenStoredCollection(ctx context.Context, name string, opts SearchOptions) (c *Collection, err error) {
	if len(opts.Documents) > 0 {
		return nil, wrongRequest("give documents or a collection, not both")
	}
	if _, opts.Folder, err = w.storedCollection(name); err != nil {
		return nil, err
	}
	return w.OpenCollection(ctx, opts)
}

// DeleteCollection removes a collection with its space and that space's strategy.
func (w *Workbench) DeleteCollection(ctx context.Context, name string) error {
	return w.changeCollections(ctx, func() error {
		_, folder, err := w.storedCollection(name)
		if err != nil {
			return err
		}
		if err := w.forgetSpace(ctx, folder); err != nil {
			return err
		}
		if err := os.Remove(filepath.Join(folder, collectionFile)); err != nil {
			return err
		}
		return os.RemoveAll(folder)
	})
}
