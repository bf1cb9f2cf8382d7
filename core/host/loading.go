package host

import (
	"context"
	"errors"
	"fmt"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/motjuste/motjuste/core/sdk"
)

// How long a strategy loads before the user is told. Built-ins report their own slow steps.
const (
	quietLoad        = 2 * time.Second
	quietBuiltinLoad = 15 * time.Second
)

// load opens the strategy in proc. That may take minutes, so the plugin must show
// meanwhile that it is not frozen, by describing itself within the start timeout.
func (s *strategy) load(ctx context.Context, proc *process, client *sdk.Client) error {
	quiet := quietLoad
	if s.plugin.builtin != nil {
		quiet = quietBuiltinLoad
	}
	defer time.AfterFunc(quiet, func() { s.host.opts.Progress.Step("loading "+s.String(), 0, 0) }).Stop()

	loading, end := context.WithCancelCause(ctx)
	defer end(nil)
	frozen := fmt.Errorf("timeout: the plugin froze while loading, and gave no sign of life for %s; raise start_timeout if it needs longer", s.StartTimeout)
	if s.LoadTimeout > s.StartTimeout && !s.plugin.attached() {
		go func() {
			if proc.freezes(loading, s.StartTimeout) {
				end(frozen)
			}
		}()
	}
	err := s.call(loading, proc, opening, client.Open)
	if err != nil && errors.Is(context.Cause(loading), frozen) {
		proc.kill()
		return fmt.Errorf("%w%s", frozen, proc.output.lastWords())
	}
	return err
}

// freezes reports whether the process takes longer than limit to describe itself, at some time before ctx ends.
func (p *process) freezes(ctx context.Context, limit time.Duration) bool {
	for {
		select {
		case <-ctx.Done():
			return false
		case <-time.After(limit / ticks):
		}
		timed, cancel := context.WithTimeout(ctx, limit)
		_, err := sdk.NewClient(p.conn, "", nil).Describe(timed)
		cancel()
		if status.Code(err) == codes.DeadlineExceeded {
			return true
		}
	}
}
