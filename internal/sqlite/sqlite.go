// Package sqlite opens a SQLite file that only its user can read, that several processes may write at once, and whose
// schema has a version.
package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	_ "modernc.org/sqlite" // the driver

	"github.com/motjuste/motjuste/internal/atomicfile"
)

// ErrNotFound is wrapped by the error for something stored that is not there.
var ErrNotFound = errors.New("not found")

// Commit says how long a commit waits. Either kind survives the killing of the process.
type Commit string

// The kinds of commit.
const (
	Quick   Commit = "normal" // a power cut may lose the last ones
	Durable Commit = "full"   // on the disk before it returns
)

// DB is an open database.
type DB struct {
	*sql.DB
	Path       string
	migrations []string
}

// Open opens the database at path, creating it or bringing its schema up to date. migrations[v] takes
// the schema from version v to v+1, and ends in a semicolon. Released entries never change.
func Open(ctx context.Context, path string, migrations []string, commit Commit) (*DB, error) {
	options := "_txlock=immediate&_pragma=busy_timeout(60000)&_pragma=foreign_keys(1)&_pragma=synchronous(" + string(commit) + ")&_pragma=secure_delete(1)"
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options}
	db, err := sql.Open("sqlite", address.String())
	if err != nil {
		return nil, err
	}
	s := &DB{db, path, migrations}
	// The lock is for the switch to a write-ahead log, which does not wait for other processes.
	if err := atomicfile.Ensure(ctx, path, func() error { return s.checkVersion(ctx) }, func() error { return s.migrate(ctx) }); err != nil {
		return nil, errors.Join(s.Fault(err), db.Close())
	}
	return s, nil
}

func (s *DB) version(ctx context.Context) (version int, err error) {
	err = s.QueryRowContext(ctx, "PRAGMA user_version").Scan(&version)
	return version, err
}

func (s *DB) checkVersion(ctx context.Context) error {
	if _, err := os.Stat(s.Path); err != nil {
		return err
	}
	version, err := s.version(ctx)
	if err == nil && version != len(s.migrations) {
		err = fmt.Errorf("its schema has version %d and this program knows only %d; use a newer motjuste", version, len(s.migrations))
	}
	return err
}

func (s *DB) migrate(ctx context.Context) error {
	// It holds users' text, so the file is theirs alone.
	if _, err := os.Stat(s.Path); err != nil {
		if err := os.WriteFile(s.Path, nil, 0o600); err != nil {
			return err
		}
	}
	version, err := s.version(ctx)
	if err != nil {
		return fmt.Errorf("%w; move the file away to start a new one", err)
	}
	for ; version < len(s.migrations); version++ {
		if _, err := s.ExecContext(ctx, "PRAGMA journal_mode = wal"); err != nil {
			return err
		}
		err := s.Transact(ctx, func(tx *sql.Tx) error {
			_, err := tx.ExecContext(ctx, fmt.Sprintf("%s\nPRAGMA user_version = %d", s.migrations[version], version+1))
			return err
		})
		if err != nil {
			return err
		}
	}
	return s.checkVersion(ctx)
}

// Transact commits all of work or, if it fails, none.
func (s *DB) Transact(ctx context.Context, work func(*sql.Tx) error) error {
	tx, err := s.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	if err := work(tx); err != nil {
		_ = tx.Rollback()
		return err
	}
	return tx.Commit()
}

// Scrub empties the write-ahead log, which still holds the text of deleted rows.
func (s *DB) Scrub(ctx context.Context) error {
	_, err := s.ExecContext(ctx, "PRAGMA wal_checkpoint(truncate)")
	return err
}

// Fault names the database in an error.
func (s *DB) Fault(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", s.Path, err)
}
