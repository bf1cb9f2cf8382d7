package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"

	"github.com/spf13/cobra"

	"github.com/motjuste/motjuste/core"
	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/web"
)

const shortestToken = 16

func (a *app) serveCommand() *cobra.Command {
	var addr string
	cmd := &cobra.Command{
		Use:     "serve",
		Short:   "Run the console, to work with everything in the browser",
		Example: "  motjuste serve --addr 127.0.0.1:9000",
		Args:    cobra.NoArgs,
		PreRun:  func(*cobra.Command, []string) { a.thirdPartyLog = os.Stderr },
		RunE: a.withWorkbench(func(ctx context.Context, bench *core.Workbench, _ []string) error {
			token := os.Getenv("MOTJUSTE_TOKEN")
			loopback, err := web.Loopback(addr)
			switch {
			case token != "" && len(token) < shortestToken:
				return usagef("MOTJUSTE_TOKEN has %d characters, and could be guessed; give at least %d", len(token), shortestToken)
			case err == nil:
				addr = loopback
			case token == "":
				return usageError{err}
			}
			listener, err := net.Listen("tcp", addr)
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
			if token != "" {
				fmt.Println("Add ?token= and the value of MOTJUSTE_TOKEN to that address.")
			}
			ctx, stop := context.WithCancel(ctx)
			defer stop()
			go live.Watch(ctx, a.reportReload)
			return web.Serve(ctx, listener, live, web.WithToken(token))
		}),
	}
	cmd.Flags().StringVar(&addr, "addr", "127.0.0.1:8080", "the `HOST:PORT` to listen on; beyond loopback, set MOTJUSTE_TOKEN")
	return cmd
}

func (a *app) reportReload(err error) {
	a.progress.finish()
	if errors.As(err, new(core.StaleError)) {
		fmt.Fprintln(os.Stderr, "motjuste: reloaded, but", err)
		return
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "motjuste: not reloaded, and the last good configuration stays in use:", err)
		return
	}
	fmt.Fprintln(os.Stderr, "motjuste: reloaded")
}
