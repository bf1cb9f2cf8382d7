package wordnet

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/motjuste/motjuste/internal/fetch"
	"github.com/motjuste/motjuste/internal/progress"
	"github.com/motjuste/motjuste/lexicon"
	"github.com/motjuste/motjuste/ontology"
)

const tinyArchive = "testdata/tiny.tar.bz2" // testdata/dict, laid out as Princeton's archive is

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func write(t *testing.T, path string, data []byte) string {
	t.Helper()
	if err := os.WriteFile(path, data, 0o755); err != nil {
		t.Fatal(err)
	}
	return path
}

// tinyFiles returns the files of testdata/dict under a prefix.
func tinyFiles(prefix string) fstest.MapFS {
	files := fstest.MapFS{}
	for _, entry := range must(os.ReadDir("testdata/dict")) {
		files[prefix+entry.Name()] = &fstest.MapFile{Data: must(os.ReadFile("testdata/dict/" + entry.Name()))}
	}
	return files
}

func tarGz(t *testing.T, files fstest.MapFS) []byte {
	t.Helper()
	var out bytes.Buffer
	zipped := gzip.NewWriter(&out)
	archive := tar.NewWriter(zipped)
	if err := errors.Join(archive.AddFS(files), archive.Close(), zipped.Close()); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func pinned(url string, data []byte) fetch.File {
	return fetch.File{Name: "WordNet", URL: url, SHA256: sourceOf("", data).SHA256, MaxBytes: 1 << 20}
}

// site is an empty folder, a PATH without npm, and a local server in Princeton's place.
type site struct {
	installer
	t        *testing.T
	requests atomic.Int32
	fault    atomic.Pointer[http.HandlerFunc] // answers instead of the archive when set
	warnings []string
}

func newSite(t *testing.T) *site {
	t.Setenv("PATH", t.TempDir())
	s, archive := &site{t: t}, must(os.ReadFile(tinyArchive))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.requests.Add(1)
		if fault := s.fault.Load(); fault != nil {
			(*fault)(w, r)
			return
		}
		_, _ = w.Write(archive)
	}))
	t.Cleanup(server.Close)
	t.Cleanup(release)
	s.Dir, s.web = t.TempDir(), pinned(server.URL, archive)
	s.Progress = func(e progress.Event) {
		if e.Warning != "" {
			s.warnings = append(s.warnings, e.Warning)
		}
	}
	return s
}

// release lets go of the derived packs, as the end of the process would.
func release() {
	for path, locks := range held.locks {
		for range locks {
			Release(path)
		}
	}
}

func (s *site) breakServer(fault http.HandlerFunc) { s.fault.Store(&fault) }

func hangUp(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

// succeed installs, and checks that the pack is the tiny database.
func (s *site) succeed() string {
	s.t.Helper()
	path, err := s.install(s.t.Context())
	if err != nil {
		s.t.Fatal(err)
	}
	lex := must(lexicon.Open(path))
	defer lex.Close()
	if senses := lex.Senses("knife", ontology.Noun); len(senses) != 1 || lex.Count(senses[0]) != 7 {
		s.t.Fatalf("%s lacks the noun knife with its count", path)
	}
	return path
}

// fail installs, and checks for a one-line error that holds each of the parts.
func (s *site) fail(parts ...string) {
	s.t.Helper()
	_, err := s.install(s.t.Context())
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) || strings.Contains(err.Error(), "\n") {
			s.t.Fatalf("got error %v, want one line with %q", err, part)
		}
	}
}

// holds checks the files in the folder, apart from locks.
func (s *site) holds(want ...string) {
	s.t.Helper()
	var names []string
	for _, entry := range must(os.ReadDir(s.Dir)) {
		if filepath.Ext(entry.Name()) != ".lock" {
			names = append(names, entry.Name())
		}
	}
	if !slices.Equal(names, want) {
		s.t.Errorf("the folder holds %q, want %q", names, want)
	}
}
