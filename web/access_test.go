package web_test

import (
	"io"
	"net/http"
	"net/http/cookiejar"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/motjuste/motjuste/web"
)

const token = "a-long-enough-secret"

func TestATokenGuardsEverythingButTheBallot(t *testing.T) {
	server := serve(t, web.WithToken(token))
	bearing := func(token string) func(*http.Request) {
		return func(req *http.Request) {
			req.Host = "console.example"
			req.Header.Set("Authorization", "Bearer "+token)
		}
	}
	paths := []string{"GET /", "GET /judge", "GET /api/openapi.json", "GET /?token=wrong"}
	for _, r := range web.Routes() {
		if r.Public != strings.HasPrefix(r.Path, "/vote/") {
			t.Errorf("%s: public is %v", r.Path, r.Public)
		} else if !r.Public {
			paths = append(paths, r.Method+" /api"+regexp.MustCompile(`:\w+`).ReplaceAllString(r.Path, "1"))
		}
	}
	for _, path := range paths {
		for _, change := range []func(*http.Request){nil, bearing(""), bearing(token[1:])} {
			if status, _ := call(t, server, path, "{}", change); status != http.StatusUnauthorized {
				t.Errorf("%s: %d", path, status)
			}
		}
	}
	if status, answer := call(t, server, "/api/word", `{"text": "owl"}`, bearing(token)); status != http.StatusOK {
		t.Errorf("with the token: %d %s", status, answer)
	}

	server.Client().Jar, _ = cookiejar.New(nil)
	var landed string
	server.Client().CheckRedirect = func(req *http.Request, _ []*http.Request) error {
		landed = req.URL.RequestURI()
		return nil
	}
	for _, path := range []string{"/words?word=owl&token=" + token, "/api/jobs"} {
		if status, _ := call(t, server, path, "", nil); status != http.StatusOK || landed != "/words?word=owl" {
			t.Errorf("%s: %d, at %s", path, status, landed)
		}
	}
}

func TestCallsPastTheLimitAreRefusedAtOnce(t *testing.T) {
	server := serve(t)
	var stalled sync.WaitGroup
	var bodies []*io.PipeWriter
	for range web.MaxCalls {
		body, open := io.Pipe()
		bodies = append(bodies, open)
		stalled.Go(func() {
			call(t, server, "POST /api/word", "", func(req *http.Request) { req.Body, req.ContentLength, req.GetBody = body, -1, nil })
		})
		_, _ = io.WriteString(open, `{"text": `)
	}
	if !eventually(func() bool {
		status, answer := call(t, server, "/api/jobs", "", nil)
		return status == http.StatusTooManyRequests && strings.Contains(answer, "the limit is 64 calls")
	}) {
		t.Error("one more call is never refused")
	}
	for _, open := range bodies {
		_, _ = io.WriteString(open, `"owl"}`)
		open.Close()
	}
	stalled.Wait()
	if status, _ := call(t, server, "/api/jobs", "", nil); status != http.StatusOK {
		t.Errorf("afterwards: %d", status)
	}
}
