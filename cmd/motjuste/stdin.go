package main

import (
	"context"
	"io"
	"os"
)

// stdin is what commands read in place of os.Stdin, whose reads go on waiting after Ctrl-C.
var stdin io.Reader = os.Stdin

// interruptible gives up a read when its context ends.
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
