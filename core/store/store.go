// Package store keeps evaluation runs in SQLite. Several processes may write at
// once, and one that is killed leaves a run that the next can resume.
//
//	w, err := s.Begin(ctx, store.Run{...}, key) // resumes an unfinished run with this key
//	defer w.Close()
//	err = w.Save(ctx, system, outputs)
//	err = w.Finish(ctx, rows, report)
//
// Requests, outputs and reports are JSON, which this package does not look into.
package store

import (
	"context"

	"github.com/motjuste/motjuste/internal/sqlite"
)

// migrations[v] takes the schema from version v to v+1. Released entries never change.
var migrations = []string{`
CREATE TABLE runs (
	id         INTEGER PRIMARY KEY AUTOINCREMENT,
	started    TEXT NOT NULL, -- RFC 3339
	task       TEXT NOT NULL,
	data       TEXT NOT NULL,
	signature  TEXT NOT NULL,
	resume_key TEXT NOT NULL,
	request    TEXT NOT NULL,
	setup      TEXT NOT NULL,
	items      TEXT NOT NULL,
	rows       TEXT,          -- NULL until finished
	report     TEXT           -- the same
);
CREATE INDEX unfinished ON runs (resume_key) WHERE report IS NULL;
CREATE TABLE outputs (
	run      INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
	system   TEXT NOT NULL,
	position INTEGER NOT NULL,
	seconds  REAL NOT NULL,
	output   TEXT NOT NULL,
	PRIMARY KEY (run, system, position)
) WITHOUT ROWID;`,
}

// Store is an open database.
type Store struct{ db *sqlite.DB }

// Open opens the database at path, creating it or bringing its schema up to date.
func Open(ctx context.Context, path string) (*Store, error) {
	db, err := sqlite.Open(ctx, path, migrations, sqlite.Quick)
	if err != nil {
		return nil, err
	}
	return &Store{db}, nil
}

// Close closes the database.
func (s *Store) Close() error { return s.db.Close() }
