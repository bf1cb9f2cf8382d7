package study

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"

	"github.com/motjuste/motjuste/core/lang/text"
	"github.com/motjuste/motjuste/internal/sqlite"
)

// What a judge may choose, and whom that makes the winner.
const (
	left, right, tie = "left", "right", "tie"
	winnerA, winnerB = "a", "b"
)

// Ballot is all that a judge is told. It leaves out even the study's name, which may name the systems.
type Ballot struct {
	Judge string `json:"judge"`
	Done  int    `json:"done"`
	Total int    `json:"total"`
	Last  *int   `json:"last"` // the step that undoing takes back
	Next  *Step  `json:"next"` // null when all are done
}

// Step is one question about one pair.
type Step struct {
	Step      int    `json:"step"`
	Question  int    `json:"question"` // from 0
	Questions int    `json:"questions"`
	Prompt    string `json:"prompt"`
	Source    string `json:"source"`
	Left      []Part `json:"left"`
	Right     []Part `json:"right"`
}

// Part is a stretch of an output.
type Part struct {
	Text    string `json:"text"`
	Changed bool   `json:"changed,omitempty"`
}

// parts compares the texts afresh, as the shape of a system's own edits could give it away.
func parts(source, output string) (all []Part) {
	at := 0
	for _, edit := range text.Diff(source, output) {
		all, at = append(all, Part{Text: source[at:edit.Start]}, Part{edit.Text, edit.Text != ""}), edit.End
	}
	return append(all, Part{Text: source[at:]})
}

// voter is a judge whose key is good.
type voter struct {
	id, study  int64
	name, salt string
	plan       Plan
}

// swaps reports whether the judge sees the step's pair with B on the left.
func (v voter) swaps(step int) bool {
	return sha256.Sum256(fmt.Appendf(nil, "%s %d", v.salt, step/len(v.plan.Questions)))[0]&1 == 1
}

// asVoter does a judge's work and reads the ballot that follows in one transaction, so no vote slips past a revocation.
func (s *Store) asVoter(ctx context.Context, key string, work func(*sql.Tx, voter) error) (ballot Ballot, err error) {
	// Looking first keeps strangers from taking the lock that writers need.
	find := func(row func(context.Context, string, ...any) *sql.Row) (v voter, err error) {
		err = row(ctx, "SELECT judges.id, study, name, salt, plan FROM judges JOIN studies ON study = studies.id WHERE key = ?", key).
			Scan(&v.id, &v.study, &v.name, &v.salt, asJSON{&v.plan})
		if errors.Is(err, sql.ErrNoRows) {
			err = fmt.Errorf("this link is %w: it is incomplete or was revoked. Ask the study's owner for a new one", sqlite.ErrNotFound)
		}
		return v, err
	}
	if _, err := find(s.db.QueryRowContext); err != nil {
		return ballot, err
	}
	err = s.db.Transact(ctx, func(tx *sql.Tx) error {
		v, err := find(tx.QueryRowContext)
		if err == nil {
			err = work(tx, v)
		}
		if err == nil {
			ballot, err = v.ballot(ctx, tx)
		}
		return err
	})
	return ballot, err // without the file's path, which is not a judge's business
}

// ballot is at the first step that has no vote.
func (v voter) ballot(ctx context.Context, tx *sql.Tx) (Ballot, error) {
	ballot := Ballot{Judge: v.name, Total: v.plan.steps()}
	var next int
	err := tx.QueryRowContext(ctx, `SELECT (SELECT count(*) FROM votes WHERE judge = ?1), min(n)
		FROM (SELECT 0 AS n UNION ALL SELECT step + 1 FROM votes WHERE judge = ?1)
		WHERE NOT EXISTS (SELECT 1 FROM votes WHERE judge = ?1 AND step = n)`, v.id).Scan(&ballot.Done, &next)
	if next > 0 {
		ballot.Last = new(next - 1)
	}
	if err != nil || next == ballot.Total {
		return ballot, err
	}
	var pair Pair
	questions := len(v.plan.Questions)
	err = tx.QueryRowContext(ctx, "SELECT pair FROM pairs WHERE study = ? AND position = ?", v.study, next/questions).Scan(asJSON{&pair})
	if v.swaps(next) {
		pair.A, pair.B = pair.B, pair.A
	}
	ballot.Next = &Step{next, next % questions, questions, v.plan.Questions[next%questions].Prompt, pair.Source, parts(pair.Source, pair.A.Text), parts(pair.Source, pair.B.Text)}
	return ballot, err
}

// Ballot returns where the judge with this key has got to.
func (s *Store) Ballot(ctx context.Context, key string) (Ballot, error) {
	return s.asVoter(ctx, key, func(*sql.Tx, voter) error { return nil })
}

// Vote records "left", "right" or "tie" for a step, in place of any earlier vote on it by that judge.
func (s *Store) Vote(ctx context.Context, key string, step int, side string) (Ballot, error) {
	return s.asVoter(ctx, key, func(tx *sql.Tx, v voter) error {
		winner := winnerA
		switch {
		case step < 0 || step >= v.plan.steps():
			return wrong("there is no step %d; they run from 0 to %d", step, v.plan.steps()-1)
		case side == tie:
			winner = tie
		case side != left && side != right:
			return wrong("choose left, right or tie")
		case (side == right) != v.swaps(step):
			winner = winnerB
		}
		_, err := tx.ExecContext(ctx, "INSERT OR REPLACE INTO votes VALUES (?, ?, ?, ?, ?)", v.id, step, winner, side, now())
		return err
	})
}

// Undo takes back the judge's vote on a step, if there is one.
func (s *Store) Undo(ctx context.Context, key string, step int) (Ballot, error) {
	return s.asVoter(ctx, key, func(tx *sql.Tx, v voter) error {
		_, err := tx.ExecContext(ctx, "DELETE FROM votes WHERE judge = ? AND step = ?", v.id, step)
		return err
	})
}
