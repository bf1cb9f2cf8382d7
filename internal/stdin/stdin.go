// Package stdin reads standard input so that Ctrl-C ends a read that is waiting.
package stdin

import (
	"context"
	"io"
	"os"
)

// Reader returns standard input. Its reads fail once ctx has ended.
func Reader(ctx context.Context) io.Reader {
	return &interruptible{ctx, os.Stdin, make([]byte, 1<<18)}
}

type interruptible struct {
	ctx    context.Context
	from   io.Reader
	buffer []byte // an abandoned read must not write to the caller's
}

func (r *interruptible) Read(p []byte) (int, error) {
	if err := r.ctx.Err(); err != nil {
		return 0, err
	}
	var n int
	done := make(chan error, 1)
	go func() {
		var err error
		n, err = r.from.Read(r.buffer[:min(len(p), len(r.buffer))])
		done <- err
	}()
	select {
	case err := <-done:
		return copy(p, r.buffer[:n]), err
	case <-r.ctx.Done():
		return 0, r.ctx.Err()
	}
}
