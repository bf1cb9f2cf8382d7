package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/gofrs/flock"
)

// Writer adds to one run. It holds a lock that dies with its process, which is
// how others tell a run that is under way from one that was interrupted.
type Writer struct {
	ID      int64
	Resumed bool

	store *Store
	lock  *flock.Flock
}

func (s *Store) claim(id int64) (lock *flock.Flock, free bool) {
	lock = flock.New(fmt.Sprintf("%s.%d.lock", s.db.Path, id))
	free, _ = lock.TryLock()
	return lock, free
}

// Begin takes over the latest interrupted run with the same key, or else starts a new one.
func (s *Store) Begin(ctx context.Context, run Run, key string) (*Writer, error) {
	w := &Writer{store: s}
	err := s.db.Transact(ctx, func(tx *sql.Tx) error {
		for w.ID = 1<<63 - 1; ; {
			err := tx.QueryRowContext(ctx, "SELECT id FROM runs WHERE resume_key = ? AND report IS NULL AND id < ? ORDER BY id DESC", key, w.ID).Scan(&w.ID)
			if errors.Is(err, sql.ErrNoRows) {
				break
			} else if err != nil {
				return err
			}
			if w.lock, w.Resumed = s.claim(w.ID); w.Resumed {
				return nil
			}
		}
		err := tx.QueryRowContext(ctx,
			"INSERT INTO runs (started, task, data, signature, resume_key, request, setup, items) VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
			time.Now().UTC().Format(time.RFC3339), run.Task, run.Data, run.Signature, key, string(run.Request), string(run.Setup), string(run.Items)).Scan(&w.ID)
		if err != nil {
			return err
		}
		var free bool
		if w.lock, free = s.claim(w.ID); !free {
			return fmt.Errorf("cannot lock %s", w.lock.Path())
		}
		return nil
	})
	if err != nil && w.lock != nil {
		_ = w.lock.Close()
	}
	return w, s.db.Fault(err)
}

// Save stores all of the outputs or none.
func (w *Writer) Save(ctx context.Context, system string, outputs []Output) error {
	return w.store.db.Fault(w.store.db.Transact(ctx, func(tx *sql.Tx) error {
		insert, err := tx.PrepareContext(ctx, "INSERT OR REPLACE INTO outputs VALUES (?, ?, ?, ?, ?)")
		if err != nil {
			return err
		}
		defer insert.Close()
		for _, o := range outputs {
			// The transaction heeds ctx; a context on each row would cost a goroutine each.
			if _, err := insert.Exec(w.ID, system, o.Position, o.Seconds, string(o.JSON)); err != nil {
				return err
			}
		}
		return nil
	}))
}

// Finish stores the run's results.
func (w *Writer) Finish(ctx context.Context, rows, report json.RawMessage) error {
	_, err := w.store.db.ExecContext(ctx, "UPDATE runs SET rows = ?, report = ? WHERE id = ?", string(rows), string(report), w.ID)
	if err == nil {
		_ = os.Remove(w.lock.Path()) // nobody claims a finished run
	}
	return w.store.db.Fault(err)
}

// Close gives the run up, finished or not.
func (w *Writer) Close() error { return w.lock.Close() }

// Delete removes runs and overwrites their text: all of them or, if one is unknown or running, none.
func (s *Store) Delete(ctx context.Context, ids ...int64) error {
	err := s.db.Transact(ctx, func(tx *sql.Tx) error {
		for _, id := range ids {
			lock, free := s.claim(id)
			if !free {
				return fmt.Errorf("run %d is %w", id, ErrUnderWay)
			}
			defer os.Remove(lock.Path())
			defer lock.Close()
			if err := tx.QueryRowContext(ctx, "DELETE FROM runs WHERE id = ? RETURNING id", id).Scan(&id); errors.Is(err, sql.ErrNoRows) {
				return fmt.Errorf("there is no run %d; %w", id, ErrNoRun)
			} else if err != nil {
				return s.db.Fault(err)
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	err = s.db.Scrub(ctx)
	return s.db.Fault(err)
}
