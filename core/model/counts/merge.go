package counts

import (
	"context"
	"fmt"
	"io"
)

// fanIn is the most files that a merge reads at once, each through a block of memory.
const fanIn = 96

// tournament is a tree of losers in which each remembers how much of its key it shares with
// the one that beat it. Most matches are then settled by those lengths alone (Ng and Kakehi 2008).
type tournament struct {
	readers []*reader
	losers  []player
}

type player struct {
	reader int
	shared int // -1 once the reader is done
}

// match returns the winner and loser of two players that measure what they share against the same key.
func (t *tournament) match(a, b player) (winner, loser player) {
	switch {
	case a.shared > b.shared || b.shared < 0:
		return a, b
	case a.shared < b.shared:
		return b, a
	}
	x, y := t.readers[a.reader].Key, t.readers[b.reader].Key
	shared := a.shared + sharedPrefix(x[a.shared:], y[a.shared:])
	if shared == len(x) || shared < len(y) && x[shared] < y[shared] {
		return a, player{b.reader, shared}
	}
	return b, player{a.reader, shared}
}

func (t *tournament) advance(i int) (player, error) {
	r := t.readers[i]
	if err := r.next(); err != nil {
		return player{}, fmt.Errorf("%s: %w", r.file.Name(), err)
	}
	if r.done {
		return player{i, -1}, nil
	}
	return player{i, r.shared}, nil
}

func (t *tournament) start(node int) (winner player, err error) {
	if node >= len(t.readers) {
		return t.advance(node - len(t.readers))
	}
	var sides [2]player
	for i := range sides {
		if sides[i], err = t.start(2*node + i); err != nil {
			return player{}, err
		}
	}
	winner, t.losers[node] = t.match(sides[0], sides[1])
	return winner, nil
}

// merge gives each key of the files once, in order, with the sum of its counts and how much it shares with the key before.
func merge(ctx context.Context, paths []string, take func(key Key, shared int, count int64) error) error {
	if len(paths) == 0 {
		return nil
	}
	t := tournament{losers: make([]player, len(paths))}
	for _, path := range paths {
		r, err := openReader(path)
		if err != nil {
			return err
		}
		defer r.file.Close()
		t.readers = append(t.readers, r)
	}
	winner, err := t.start(1)
	var key Key
	for n := 0; err == nil && winner.shared >= 0; n++ {
		if n%(1<<12) == 0 && ctx.Err() != nil {
			return context.Cause(ctx)
		}
		shared, count := winner.shared, int64(0)
		key = appendShort(key[:shared], t.readers[winner.reader].Key[shared:])
		for same := true; same; same = winner.shared == len(key) && len(t.readers[winner.reader].Key) == len(key) {
			if count += t.readers[winner.reader].Count; count < 0 {
				return fmt.Errorf("%s: %w", paths[winner.reader], errDamaged)
			}
			if winner, err = t.advance(winner.reader); err != nil {
				return err
			}
			for node := (winner.reader + len(paths)) / 2; node > 0; node /= 2 {
				if loser := &t.losers[node]; winner.shared <= loser.shared {
					winner, *loser = t.match(winner, *loser)
				}
			}
		}
		err = take(key, shared, count)
	}
	return err
}

func mergeInto(ctx context.Context, out io.Writer, header Header, how compression, paths []string) error {
	return write(out, header, how, func(w *writer) error {
		return merge(ctx, paths, func(key Key, shared int, count int64) error {
			w.begin(shared, len(key)-shared)
			w.spell(key[shared:])
			return w.end(count)
		})
	})
}
