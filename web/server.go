// Package web is the console: pages that the browser builds from a JSON API.
// Without a token it serves the person at this machine, and no other machine or web site.
package web

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/motjuste/motjuste/core"
)

// maxCalls is how many calls of the API are answered at a time. The ballot has as many again, so that neither starves the other.
const maxCalls = 64

type console struct {
	source core.Source
	token  string
	life   context.Context // of jobs
	jobs   jobs
}

// Option changes how the console is served.
type Option func(*console)

// WithToken admits whoever has the token, from any address, and no one else. An empty one changes nothing.
func WithToken(token string) Option { return func(s *console) { s.token = token } }

func newConsole(life context.Context, source core.Source, options []Option) *console {
	s := &console{source: source, life: life}
	for _, option := range options {
		option(s)
	}
	return s
}

// Handler returns the console and its API. The source is a *core.Workbench, or a *core.Live, which saving a
// glossary or a strategy needs. Unlike Serve, it has no end at which to cancel its jobs.
func Handler(source core.Source, options ...Option) http.Handler {
	return newConsole(context.Background(), source, options).router()
}

func (s *console) router() http.Handler {
	gin.SetMode(gin.ReleaseMode)
	router := gin.New()
	router.HandleMethodNotAllowed = true
	router.Use(gin.Recovery(), s.keepSitesOut)
	router.NoRoute(func(g *gin.Context) { fail(g, http.StatusNotFound, "there is nothing at this path") })
	router.NoMethod(func(g *gin.Context) {
		fail(g, http.StatusMethodNotAllowed, "this path takes "+g.Writer.Header().Get("Allow"))
	})

	owner := router.Group("", s.requireToken)
	addPages(router, owner)
	apis := map[bool]gin.IRoutes{true: router.Group("/api", atMost(maxCalls)), false: owner.Group("/api", atMost(maxCalls))}
	for _, r := range routes() {
		apis[r.Public].Handle(r.Method, r.Path, s.answer(r))
	}
	return router
}

// atMost refuses a call at once when others fill the limit.
func atMost(limit int) gin.HandlerFunc {
	places := make(chan struct{}, limit)
	return func(g *gin.Context) {
		select {
		case places <- struct{}{}:
			defer func() { <-places }()
			g.Next()
		default:
			g.Header("Retry-After", "1")
			fail(g, http.StatusTooManyRequests, fmt.Sprintf("the limit is %d calls at a time; try again", limit))
		}
	}
}

// Serve answers on listener until ctx ends, then cancels the requests and jobs under way and waits for them.
func Serve(ctx context.Context, listener net.Listener, source core.Source, options ...Option) error {
	ctx, stop := context.WithCancel(ctx)
	s := newConsole(ctx, source, options)
	defer s.jobs.running.Wait()
	defer stop()
	server := &http.Server{
		Handler:     s.router(),
		ReadTimeout: 30 * time.Second,
		IdleTimeout: 2 * time.Minute,
		BaseContext: func(net.Listener) context.Context { return ctx },
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close() // a client that never finished its request
	}
	return nil
}
