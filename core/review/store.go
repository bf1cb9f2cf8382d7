package review

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"errors"
	"time"

	"github.com/motjuste/motjuste/internal/sqlite"
)

// An id is never used again, or a page left open could decide on another document.
// The body has a table of its own, so that a decision does not write it anew.
var migrations = []string{`
CREATE TABLE documents (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, strategy TEXT NOT NULL, changed INTEGER NOT NULL, decisions TEXT NOT NULL);
CREATE TABLE bodies (id INTEGER PRIMARY KEY REFERENCES documents ON DELETE CASCADE, head BLOB NOT NULL, body TEXT NOT NULL);`,
}

// The errors of a store that are its caller's fault.
var (
	ErrNoDocument   = errors.New("no such document")
	ErrNoSuggestion = errors.New("the document has no suggestion with that number; they count from 0")
	ErrDecision     = errors.New(`"from" and "to" must each be pending, accepted or rejected`)
)

// Store keeps documents in a SQLite file.
type Store struct{ db *sqlite.DB }

// Open opens or creates the store at path.
func Open(ctx context.Context, path string) (*Store, error) {
	db, err := sqlite.Open(ctx, path, migrations, sqlite.Quick)
	if err != nil {
		return nil, err
	}
	return &Store{db}, nil
}

// Close closes the file.
func (s *Store) Close() error { return s.db.Close() }

func (s *Store) fault(err error) error {
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return ErrNoDocument
	case errors.Is(err, ErrNoSuggestion):
		return err
	}
	return s.db.Fault(err)
}

// asJSON is a column that holds a value as JSON.
type asJSON struct{ value any }

func (c asJSON) Scan(column any) error {
	encoded, _ := column.(string)
	return json.Unmarshal([]byte(encoded), c.value)
}

func (c asJSON) Value() (driver.Value, error) {
	encoded, err := json.Marshal(c.value)
	return string(encoded), err
}

// Add saves a document, and returns its id.
func (s *Store) Add(ctx context.Context, d Document) (id int64, err error) {
	err = s.db.Transact(ctx, func(tx *sql.Tx) error {
		err := tx.QueryRowContext(ctx, "INSERT INTO documents (name, strategy, changed, decisions) VALUES (?, ?, ?, ?) RETURNING id",
			d.Name, d.Strategy, time.Now().UnixMilli(), asJSON{d.Decisions}).Scan(&id)
		if err == nil {
			d.ID, d.Decisions = id, nil
			_, err = tx.ExecContext(ctx, "INSERT INTO bodies VALUES (?, ?, ?)", id, d.Head, asJSON{d})
		}
		return err
	})
	return id, s.fault(err)
}

// Get reads a document, with its decisions so far.
func (s *Store) Get(ctx context.Context, id int64) (d Document, err error) {
	err = s.db.QueryRowContext(ctx, "SELECT body, head, decisions FROM documents JOIN bodies USING (id) WHERE id = ?", id).
		Scan(asJSON{&d}, &d.Head, asJSON{&d.Decisions})
	return d, s.fault(err)
}

// Summary is a saved document in a list.
type Summary struct {
	ID          int64     `json:"id"`
	Name        string    `json:"name"`
	Strategy    string    `json:"strategy"`
	Changed     time.Time `json:"changed"`
	Suggestions int       `json:"suggestions"`
	Pending     int       `json:"pending"`
}

// List gives every document, from the one changed last.
func (s *Store) List(ctx context.Context) ([]Summary, error) {
	rows, err := s.db.QueryContext(ctx, `SELECT id, name, strategy, changed, json_array_length(decisions),
		(SELECT count(*) FROM json_each(decisions) WHERE value = ?) FROM documents ORDER BY changed DESC, id DESC`, Pending)
	if err != nil {
		return nil, s.fault(err)
	}
	defer rows.Close()
	all := []Summary{}
	for rows.Next() {
		var one Summary
		var changed int64
		if err := rows.Scan(&one.ID, &one.Name, &one.Strategy, &changed, &one.Suggestions, &one.Pending); err != nil {
			return nil, s.fault(err)
		}
		one.Changed = time.UnixMilli(changed).UTC()
		all = append(all, one)
	}
	return all, s.fault(rows.Err())
}

// Move asks for a decision on some suggestions. It holds only for those that still stand at From,
// so that someone with an old view of the document overwrites nothing.
type Move struct {
	Suggestions []int    `json:"suggestions"` // counted from 0
	From        Decision `json:"from" enum:"pending,accepted,rejected" required:"true"`
	To          Decision `json:"to" enum:"pending,accepted,rejected" required:"true"`
}

// Moved is the outcome of a Move.
type Moved struct {
	Changed   []int      `json:"changed"`   // the suggestions that it held for
	Decisions []Decision `json:"decisions"` // all of the document's
}

// Decide makes a move.
func (s *Store) Decide(ctx context.Context, id int64, move Move) (Moved, error) {
	if !move.From.valid() || !move.To.valid() {
		return Moved{}, ErrDecision
	}
	moved := Moved{Changed: []int{}}
	err := s.db.Transact(ctx, func(tx *sql.Tx) error {
		if err := tx.QueryRowContext(ctx, "SELECT decisions FROM documents WHERE id = ?", id).Scan(asJSON{&moved.Decisions}); err != nil {
			return err
		}
		for _, i := range move.Suggestions {
			if i < 0 || i >= len(moved.Decisions) {
				return ErrNoSuggestion
			}
			if moved.Decisions[i] == move.From && move.From != move.To {
				moved.Decisions[i], moved.Changed = move.To, append(moved.Changed, i)
			}
		}
		if len(moved.Changed) == 0 {
			return nil
		}
		_, err := tx.ExecContext(ctx, "UPDATE documents SET decisions = ?, changed = ? WHERE id = ?", asJSON{moved.Decisions}, time.Now().UnixMilli(), id)
		return err
	})
	return moved, s.fault(err)
}

func (d Decision) valid() bool { return d == Pending || d == Accepted || d == Rejected }

// Delete removes a document.
func (s *Store) Delete(ctx context.Context, id int64) error {
	err := s.db.QueryRowContext(ctx, "DELETE FROM documents WHERE id = ? RETURNING id", id).Scan(&id)
	if err == nil { // the write-ahead log still has its text
		err = s.db.Scrub(ctx)
	}
	return s.fault(err)
}
