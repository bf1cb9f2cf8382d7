package host

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"iter"
	"strings"
	"sync/atomic"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"

	"github.com/motjuste/motjuste/core/internal/wire"
)

// purpose is what a call asks of a plugin.
type purpose int

const (
	opening purpose = iota
	answering
	retrying // answering, while holding the plugin's suspects lock
	probing  // retrying on a short clock, to learn which part of a batch hangs
	training
)

func (p purpose) suspect() bool { return p == retrying || p == probing }

// call is one remote call to a plugin, with its clock.
type call struct {
	strategy *strategy
	purpose  purpose
	caller   *call // nil for an outermost call
	ctx      context.Context

	limit  time.Duration // 0 for none
	left   atomic.Int64  // of limit
	paused atomic.Int32
}

type callKey struct{}

// callIn returns the call on whose behalf work is done, or nil.
func callIn(ctx context.Context) *call {
	c, _ := ctx.Value(callKey{}).(*call)
	return c
}

func (c *call) into(ctx context.Context) context.Context {
	return context.WithValue(ctx, callKey{}, c)
}

// chain yields c and then its callers.
func (c *call) chain() iter.Seq[*call] {
	return func(yield func(*call) bool) {
		for link := c; link != nil; link = link.caller {
			if !yield(link) {
				return
			}
		}
	}
}

// pause stops the clocks of c and its callers, until the function returned is called.
func (c *call) pause() (resume func()) {
	return c.pauseIf(func(*call) bool { return true })
}

// pauseAnswering leaves the clocks of opening calls running: a strategy's time to load
// includes that of those it needs.
func (c *call) pauseAnswering() (resume func()) {
	return c.pauseIf(func(link *call) bool { return link.purpose != opening })
}

func (c *call) pauseIf(applies func(*call) bool) (resume func()) {
	add := func(n int32) {
		for link := range c.chain() {
			if applies(link) {
				link.paused.Add(n)
			}
		}
	}
	add(1)
	return func() { add(-1) }
}

// A clock runs down in ticks, and skips those that find it paused. For that
// reason its limit cannot be a context's deadline.
const ticks = 20

func (c *call) runClock(expire func()) {
	tick := max(c.limit/ticks, time.Microsecond)
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	for c.left.Load() > 0 {
		select {
		case <-c.ctx.Done():
			return
		case <-ticker.C:
		}
		if c.paused.Load() == 0 && c.strategy.host.fetching.Load() == 0 {
			c.left.Add(-int64(tick))
		}
	}
	expire()
}

// probeShare is the part of the deadline that a probe gets. Whole batches are cut to take no more.
const probeShare = 8

// setLimit gives a nested batch no more time than its caller has left, less a
// margin in which the caller can deal with its failure. It reports whether the
// time is so short that running out of it is no sign of a hang.
func (c *call) setLimit() (hurried bool) {
	switch s, caller := c.strategy, c.caller; {
	case c.purpose == training, s.plugin.attached():
	case c.purpose == opening:
		c.limit = s.LoadTimeout
	case c.purpose == probing:
		c.limit = s.Deadline / probeShare
	case caller == nil || caller.limit == 0 || caller.purpose == probing:
		c.limit = s.Deadline
	case c.purpose == retrying: // its callers' clocks are paused
		c.limit = min(s.Deadline, caller.limit)
	default:
		tick := caller.limit / ticks
		c.limit = min(s.Deadline, max(time.Duration(caller.left.Load())-2*tick, tick))
		hurried = c.limit < min(s.Deadline, caller.limit)/2
	}
	c.left.Store(int64(c.limit))
	return hurried
}

// Failures of a call that the host can do something about.
type (
	// crashError is a process that ended during a call.
	crashError struct {
		error
		alone     bool // no other call was in the process meanwhile
		bystander bool // the host killed the process because another call hung
	}
	// itemError is a failure that one item of the batch may have caused.
	itemError struct{ error }
	// timeoutError is a call that ran out of time.
	timeoutError struct {
		error
		alone   bool // as for a crash
		hurried bool // it had too little time for this to be a sign of a hang
	}
)

var (
	errExpired = errors.New("out of time")
	errHung    = errors.New("the plugin was killed because another call to it ran out of time")
)

// firstBatchCall is the number of a process's first batch, which follows the call that opens its strategy.
const firstBatchCall = 2

// call runs send, a remote call to proc, on a clock, and works out why it failed.
func (s *strategy) call(ctx context.Context, proc *process, why purpose, send func(context.Context) error) error {
	c, token := &call{strategy: s, purpose: why, caller: callIn(ctx)}, rand.Text()
	timed, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	c.ctx = timed
	hurried := c.setLimit()
	if c.limit > 0 {
		go c.runClock(func() { cancel(errExpired) })
	}
	if s.plugin.attached() {
		defer c.pause()()
	}
	s.host.calls.Store(token, c)
	defer s.host.calls.Delete(token)
	first, number := proc.busy.Add(1) == 1, proc.calls.Add(1)
	defer proc.rest()
	foundAlive := proc.alive()

	err := send(metadata.NewOutgoingContext(timed, metadata.Pairs(wire.CallKey, token)))
	if err == nil {
		return nil
	}
	if deadline, ok := ctx.Deadline(); ok && !time.Now().Before(deadline) {
		<-ctx.Done() // the plugin noticed first
	}
	reported, isStatus := status.FromError(err)
	alone := foundAlive && first && proc.calls.Load() == number
	switch code := reported.Code(); {
	case s.host.life.Err() != nil:
		return errClosed
	case ctx.Err() != nil:
		proc.checkPulse(s.Deadline)
		return ctx.Err()
	case timed.Err() != nil:
		if !hurried {
			proc.killFor(errHung)
		}
		return timeoutError{fmt.Errorf("timeout: %s%s", c.overdue(), proc.output.lastWords()), alone, hurried}
	case code == codes.Unavailable, code == codes.Canceled, !proc.alive():
		ended := proc.postMortem()
		if _, swollen := errors.AsType[memoryError](ended); swollen && number > firstBatchCall {
			alone = false // earlier calls may have taken the memory
		}
		return &crashError{ended, alone, errors.Is(ended, errHung)}
	case code == codes.ResourceExhausted && strings.Contains(reported.Message(), "larger than max"):
		return itemError{fmt.Errorf("the reply or request is larger than the limit of %d MiB (%w)", wire.MaxMessage>>20, said(reported.Message()))}
	case code == codes.Internal, code == codes.InvalidArgument, code == codes.ResourceExhausted,
		!isStatus: // the reply's columns do not fit the batch
		return itemError{said(reported.Message())}
	}
	return said(reported.Message())
}

func (c *call) overdue() string {
	switch {
	case c.purpose == opening:
		return fmt.Sprintf("the strategy did not load within %s; raise start_timeout if it needs longer", c.limit)
	case c.limit < c.strategy.Deadline && c.purpose != probing:
		return fmt.Sprintf("no answer within the %s that %s had left", c.limit.Round(time.Millisecond), c.caller.strategy)
	}
	return fmt.Sprintf("no answer within the deadline of %s; raise deadline if it needs longer", c.limit)
}
