package core

import (
	"context"
	"errors"
	"io"
	"sync"
)

var errClosed = errors.New("the workbench is closed")

// lazy loads a value on first use. Unlike sync.OnceValues it forgets a failure,
// so a server recovers once the network is back or the disk has room.
type lazy[T any] struct {
	load func(context.Context) (T, error)

	mu     sync.Mutex
	loaded bool
	closed bool
	value  T
}

func (l *lazy[T]) get(ctx context.Context) (T, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.closed {
		var none T
		return none, errClosed
	}
	if !l.loaded {
		value, err := l.load(ctx)
		if err != nil {
			return value, err
		}
		l.value, l.loaded = value, true
	}
	return l.value, nil
}

// close releases the value, if there is one and it needs that, and makes get fail from now on.
func (l *lazy[T]) close() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	closer, ok := any(l.value).(io.Closer)
	open := l.loaded && !l.closed
	if l.closed = true; open && ok {
		return closer.Close()
	}
	return nil
}

// take returns the value of a closed lazy, if it has one, to its first caller alone.
func (l *lazy[T]) take() (value T) {
	l.mu.Lock()
	defer l.mu.Unlock()
	value, l.value = l.value, value
	return value
}

// lazyMap holds a lazy value for each name.
type lazyMap[T any] struct{ sync.Map }

func (m *lazyMap[T]) get(ctx context.Context, name string, load func(context.Context) (T, error)) (T, error) {
	value, _ := m.LoadOrStore(name, &lazy[T]{load: load})
	return value.(*lazy[T]).get(ctx)
}

func (m *lazyMap[T]) close() (err error) {
	for _, value := range m.Range {
		err = errors.Join(err, value.(*lazy[T]).close())
	}
	return err
}
