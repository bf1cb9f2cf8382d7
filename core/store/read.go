package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
)

// The states of a run.
const (
	Finished    = "finished"
	Running     = "running"
	Interrupted = "interrupted"
)

// ErrNoRun marks an id that no run has.
var ErrNoRun = errors.New("`motjuste runs list` shows the runs that there are")

// ErrUnderWay marks a run that cannot be deleted yet.
var ErrUnderWay = errors.New("under way; stop it first")

// Summary says which run it is.
type Summary struct {
	ID        int64  `json:"run"`
	Started   string `json:"started"`
	State     string `json:"state"`
	Task      string `json:"task"`
	Data      string `json:"data"`
	Signature string `json:"signature"`
}

// Run is a stored run, apart from its outputs. Rows and Report are empty until it is finished.
type Run struct {
	Summary
	Request, Setup, Items, Rows, Report json.RawMessage
}

// Output is one system's answer to one item.
type Output struct {
	Position int
	Seconds  float64 // its share of its batch's time
	JSON     json.RawMessage
}

const summaryColumns = "id, started, report IS NOT NULL, task, data, signature"

func (s *Store) scan(row interface{ Scan(...any) error }, summary *Summary, more ...any) error {
	var finished bool
	if err := row.Scan(append([]any{&summary.ID, &summary.Started, &finished, &summary.Task, &summary.Data, &summary.Signature}, more...)...); err != nil {
		return err
	}
	summary.State = Finished
	if !finished {
		summary.State = Running
		if lock, free := s.claim(summary.ID); free {
			summary.State = Interrupted
			return lock.Close()
		}
	}
	return nil
}

// List returns every run, oldest first.
func (s *Store) List(ctx context.Context) ([]Summary, error) {
	return query(ctx, s, func(rows *sql.Rows, summary *Summary) error { return s.scan(rows, summary) }, "SELECT "+summaryColumns+" FROM runs ORDER BY id")
}

// Get returns one run.
func (s *Store) Get(ctx context.Context, id int64) (run Run, err error) {
	row := s.db.QueryRowContext(ctx, "SELECT "+summaryColumns+", request, setup, items, rows, report FROM runs WHERE id = ?", id)
	err = s.scan(row, &run.Summary, (*[]byte)(&run.Request), (*[]byte)(&run.Setup), (*[]byte)(&run.Items), (*[]byte)(&run.Rows), (*[]byte)(&run.Report))
	if errors.Is(err, sql.ErrNoRows) {
		return run, fmt.Errorf("there is no run %d; %w", id, ErrNoRun)
	}
	return run, s.db.Fault(err)
}

// Outputs returns what a system has answered in a run, by position.
func (s *Store) Outputs(ctx context.Context, id int64, system string) ([]Output, error) {
	return query(ctx, s, func(rows *sql.Rows, o *Output) error { return rows.Scan(&o.Position, &o.Seconds, (*[]byte)(&o.JSON)) },
		"SELECT position, seconds, output FROM outputs WHERE run = ? AND system = ? ORDER BY position", id, system)
}

func query[T any](ctx context.Context, s *Store, scan func(*sql.Rows, *T) error, statement string, args ...any) ([]T, error) {
	rows, err := s.db.QueryContext(ctx, statement, args...)
	if err != nil {
		return nil, s.db.Fault(err)
	}
	defer rows.Close()
	var values []T
	for rows.Next() {
		var value T
		if err := scan(rows, &value); err != nil {
			return nil, s.db.Fault(err)
		}
		values = append(values, value)
	}
	return values, s.db.Fault(rows.Err())
}
