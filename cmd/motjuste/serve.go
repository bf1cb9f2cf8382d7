package main

import (
	"context"
	"fmt"
	"net"
	"os"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/web"
)

func (a *app) serveCommand() *cobra.Command {
	var addr string
	cmd := &cobra.Command{
		Use:     "serve",
		Short:   "Compare paraphrases side by side in the browser",
		Example: "  motjuste serve --addr 127.0.0.1:9000",
		Args:    cobra.NoArgs,
		PreRun:  func(*cobra.Command, []string) { a.thirdPartyLog = os.Stderr },
		RunE: a.withWorkbench(func(ctx context.Context, bench *core.Workbench, _ []string) error {
			loopback, err := web.Loopback(addr)
			if err != nil {
				return usageError{err}
			}
			listener, err := net.Listen("tcp", loopback)
			if err != nil {
				return fmt.Errorf("%w; choose another port with --addr", err)
			}
			defer listener.Close()
			live := core.NewLive(bench)
			defer live.Close()
			if err := bench.Warm(ctx, sdk.Paraphrase); err != nil {
				return err
			}
			a.progress.finish()
			fmt.Printf("The console is at http://%s (Ctrl-C stops it)\n", listener.Addr())
			ctx, stop := context.WithCancel(ctx)
			defer stop()
			go live.Watch(ctx, a.reportReload)
			return web.Serve(ctx, listener, live)
		}),
	}
	cmd.Flags().StringVar(&addr, "addr", "127.0.0.1:8080", "the loopback `HOST:PORT` to listen on")
	return cmd
}

func (a *app) reportReload(err error) {
	a.progress.finish()
	if err != nil {
		fmt.Fprintln(os.Stderr, "motjuste: not reloaded, and the last good configuration stays in use:", err)
		return
	}
	fmt.Fprintln(os.Stderr, "motjuste: reloaded")
}
