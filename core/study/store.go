package study

import (
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"fmt"
	"time"

	"github.com/motjuste/motjuste/internal/sqlite"
)

var migrations = []string{`
CREATE TABLE studies (
	id      INTEGER PRIMARY KEY AUTOINCREMENT,
	created TEXT NOT NULL, -- RFC 3339
	plan    TEXT NOT NULL  -- JSON
);
CREATE TABLE pairs (
	study    INTEGER NOT NULL REFERENCES studies ON DELETE CASCADE,
	position INTEGER NOT NULL,
	pair     TEXT NOT NULL, -- JSON
	PRIMARY KEY (study, position)
);
CREATE TABLE judges (
	id    INTEGER PRIMARY KEY AUTOINCREMENT,
	study INTEGER NOT NULL REFERENCES studies ON DELETE CASCADE,
	name  TEXT NOT NULL,
	key   TEXT UNIQUE,   -- NULL once revoked
	salt  TEXT NOT NULL, -- decides the sides, and is never sent
	UNIQUE (study, name)
);
CREATE TABLE votes (
	judge  INTEGER NOT NULL REFERENCES judges ON DELETE CASCADE,
	step   INTEGER NOT NULL, -- the pair's position × the number of questions + the question's
	winner TEXT NOT NULL,    -- a, b or tie
	side   TEXT NOT NULL,    -- left, right or tie, as the judge saw it
	time   TEXT NOT NULL,
	PRIMARY KEY (judge, step)
) WITHOUT ROWID;`,
}

// Store keeps studies, their judges and their votes. What a method has written is on the disk when it returns.
type Store struct{ db *sqlite.DB }

// Open opens the database at path, creating it if need be.
func Open(ctx context.Context, path string) (*Store, error) {
	db, err := sqlite.Open(ctx, path, migrations, sqlite.Durable)
	if err != nil {
		return nil, err
	}
	return &Store{db}, nil
}

// Close closes the database.
func (s *Store) Close() error { return s.db.Close() }

// Summary is a stored study.
type Summary struct {
	ID      int64  `json:"id"`
	Created string `json:"created"`
	Plan
	Votes int `json:"votes"`
}

// Judge is a person who votes in one study.
type Judge struct {
	ID    int64  `json:"id"`
	Name  string `json:"name"`
	Key   string `json:"key"` // of the link /vote/KEY; empty once revoked
	Votes int    `json:"votes"`
}

func now() string { return time.Now().UTC().Format(time.RFC3339) }

// asJSON keeps a value in a column.
type asJSON struct{ value any }

func (j asJSON) Scan(column any) error {
	return json.Unmarshal(fmt.Appendf(nil, "%s", column), j.value)
}

func (j asJSON) String() string {
	text, _ := json.Marshal(j.value) // plans and pairs hold only text and integers
	return string(text)
}

// query reads each row into a T, through the fields that into names.
func query[T any](ctx context.Context, s *Store, into func(*T) []any, statement string, args ...any) ([]T, error) {
	rows, err := s.db.QueryContext(ctx, statement, args...)
	if err != nil {
		return nil, s.db.Fault(err)
	}
	defer rows.Close()
	all := []T{}
	for rows.Next() {
		var row T
		if err := rows.Scan(into(&row)...); err != nil {
			return nil, s.db.Fault(err)
		}
		all = append(all, row)
	}
	return all, s.db.Fault(rows.Err())
}

func missing(what string) error { return fmt.Errorf("the %s is %w", what, sqlite.ErrNotFound) }

// change runs a statement on one study or judge, which must be there.
func (s *Store) change(ctx context.Context, what, statement string, args ...any) error {
	result, err := s.db.ExecContext(ctx, statement, args...)
	if err != nil {
		return s.db.Fault(err)
	}
	if changed, _ := result.RowsAffected(); changed == 0 {
		return missing(what)
	}
	return nil
}

// Create stores what Draw gave.
func (s *Store) Create(ctx context.Context, plan Plan, pairs []Pair) (Summary, error) {
	study := Summary{Created: now(), Plan: plan}
	err := s.db.Transact(ctx, func(tx *sql.Tx) error {
		err := tx.QueryRowContext(ctx, "INSERT INTO studies (created, plan) VALUES (?, ?) RETURNING id", study.Created, asJSON{plan}.String()).Scan(&study.ID)
		if err == nil {
			_, err = tx.ExecContext(ctx, "INSERT INTO pairs SELECT ?, key, value FROM json_each(?)", study.ID, asJSON{pairs}.String())
		}
		return err
	})
	return study, s.db.Fault(err)
}

// List returns the studies, newest first.
func (s *Store) List(ctx context.Context) ([]Summary, error) {
	return s.summaries(ctx, "ORDER BY id DESC")
}

func (s *Store) summaries(ctx context.Context, clause string, args ...any) ([]Summary, error) {
	return query(ctx, s, func(r *Summary) []any { return []any{&r.ID, &r.Created, asJSON{&r.Plan}, &r.Votes} },
		"SELECT id, created, plan, (SELECT count(*) FROM judges JOIN votes ON judge = judges.id WHERE study = studies.id) FROM studies "+clause, args...)
}

func (s *Store) summary(ctx context.Context, id int64) (Summary, error) {
	found, err := s.summaries(ctx, "WHERE id = ?", id)
	if err != nil {
		return Summary{}, err
	}
	if len(found) == 0 {
		return Summary{}, missing("study")
	}
	return found[0], nil
}

// Delete removes a study with its judges and votes.
func (s *Store) Delete(ctx context.Context, id int64) error {
	if err := s.change(ctx, "study", "DELETE FROM studies WHERE id = ?", id); err != nil {
		return err
	}
	return s.db.Fault(s.db.Scrub(ctx))
}

// AddJudge gives a new judge a key of 128 random bits.
func (s *Store) AddJudge(ctx context.Context, study int64, name string) (Judge, error) {
	if err := checkText("the judge's name", &name, maxName); err != nil {
		return Judge{}, err
	}
	if _, err := s.summary(ctx, study); err != nil {
		return Judge{}, err
	}
	judge := Judge{Name: name, Key: rand.Text()}
	err := s.db.Transact(ctx, func(tx *sql.Tx) error {
		var judges, namesakes int
		switch err := tx.QueryRowContext(ctx, "SELECT count(*), count(*) FILTER (WHERE name = ?) FROM judges WHERE study = ?", name, study).Scan(&judges, &namesakes); {
		case err != nil:
			return s.db.Fault(err)
		case judges >= MaxJudges:
			return wrong("the limit is %d judges in a study", MaxJudges)
		case namesakes > 0:
			return wrong("the study has a judge called %q; give another name", name)
		}
		return s.db.Fault(tx.QueryRowContext(ctx, "INSERT INTO judges (study, name, key, salt) VALUES (?, ?, ?, ?) RETURNING id", study, name, judge.Key, rand.Text()).Scan(&judge.ID))
	})
	return judge, err
}

// Revoke ends a judge's link, and keeps the votes.
func (s *Store) Revoke(ctx context.Context, judge int64) error {
	return s.change(ctx, "judge", "UPDATE judges SET key = NULL WHERE id = ?", judge)
}

// Relink gives a judge a new link in place of the old.
func (s *Store) Relink(ctx context.Context, judge int64) error {
	return s.change(ctx, "judge", "UPDATE judges SET key = ? WHERE id = ?", rand.Text(), judge)
}

// DeleteJudge removes a judge with their votes.
func (s *Store) DeleteJudge(ctx context.Context, judge int64) error {
	return s.change(ctx, "judge", "DELETE FROM judges WHERE id = ?", judge)
}

// DeleteVotes lets a judge start again.
func (s *Store) DeleteVotes(ctx context.Context, judge int64) error {
	return s.change(ctx, "judge with votes", "DELETE FROM votes WHERE judge = ?", judge)
}

// Study is all that is stored of one study.
type Study struct {
	Summary
	judges []Judge
	pairs  []Pair
	votes  []vote
}

type vote struct {
	judge, winner, side, time string
	step                      int
}

// about returns what a vote was cast on.
func (s *Study) about(v vote) (pair, question int) {
	return v.step / len(s.Questions), v.step % len(s.Questions)
}

// Load reads a study.
func (s *Store) Load(ctx context.Context, id int64) (study *Study, err error) {
	study = new(Study)
	if study.Summary, err = s.summary(ctx, id); err != nil {
		return nil, err
	}
	if study.judges, err = query(ctx, s, func(j *Judge) []any { return []any{&j.ID, &j.Name, &j.Key, &j.Votes} },
		"SELECT id, name, coalesce(key, ''), (SELECT count(*) FROM votes WHERE judge = id) FROM judges WHERE study = ? ORDER BY id", id); err != nil {
		return nil, err
	}
	// Pairs come before votes, so that a study that is deleted meanwhile leaves no vote without its pair.
	if study.pairs, err = query(ctx, s, func(p *Pair) []any { return []any{asJSON{p}} }, "SELECT pair FROM pairs WHERE study = ? ORDER BY position", id); err != nil {
		return nil, err
	}
	study.votes, err = query(ctx, s, func(v *vote) []any { return []any{&v.judge, &v.winner, &v.side, &v.time, &v.step} },
		"SELECT name, winner, side, time, step FROM judges JOIN votes ON judge = id WHERE study = ? ORDER BY id, step", id)
	return study, err
}
