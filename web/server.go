// Package web is the console: one page that compares paraphrases, over a JSON API.
// It serves the person at this machine, and no other machine or web site.
package web

import (
	"context"
	"embed"
	"io/fs"
	"net"
	"net/http"
	"time"

	"github.com/gin-gonic/gin"

	"github.com/motjuste/motjuste/core"
)

//go:embed static
var static embed.FS

// Handler returns the console and its API. The source is a *core.Workbench, or a *core.Live that reloads.
func Handler(source core.Source) http.Handler {
	gin.SetMode(gin.ReleaseMode)
	router := gin.New()
	router.HandleMethodNotAllowed = true
	router.ContextWithFallback = true
	router.Use(gin.Recovery(), localOnly)
	router.NoRoute(func(c *gin.Context) { fail(c, http.StatusNotFound, "there is nothing at this path") })
	router.NoMethod(func(c *gin.Context) {
		fail(c, http.StatusMethodNotAllowed, "this path takes "+c.Writer.Header().Get("Allow"))
	})

	files, _ := fs.Sub(static, "static")
	page := gin.WrapH(http.FileServerFS(files))
	router.GET("/", page)
	names, _ := fs.Glob(files, "*")
	for _, name := range names {
		router.GET("/"+name, page)
	}
	addAPI(router.Group("/api"), source)
	return router
}

// Serve answers on listener until ctx ends, then cancels the requests under way and waits for them.
func Serve(ctx context.Context, listener net.Listener, source core.Source) error {
	server := &http.Server{
		Handler:     Handler(source),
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
