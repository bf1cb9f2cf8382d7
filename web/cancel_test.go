package web_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
)

// The end of a call must reach the plugin, which here shows it by dropping its own call to an endpoint.
func TestAClientThatLeavesCancelsItsWork(t *testing.T) {
	ctx, leave := context.WithCancel(t.Context())
	dropped := make(chan bool, 1)
	endpoint := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		leave()
		select {
		case <-r.Context().Done():
			dropped <- true
		case <-time.After(30 * time.Second):
			dropped <- false
		}
	}))
	defer endpoint.Close()
	server := serveWith(t, fmt.Sprintf("[paraphrase.chat]\nendpoint = %q\nmodel = 'slow'", endpoint.URL))

	req, _ := http.NewRequestWithContext(ctx, http.MethodPost, server.URL+"/api/paraphrase", strings.NewReader(`{"text": "Wait for me.", "with": ["chat"]}`))
	if response, err := server.Client().Do(req); err == nil {
		defer response.Body.Close()
		answer, _ := io.ReadAll(response.Body)
		t.Fatalf("it answered %s", answer)
	}
	if !<-dropped {
		t.Error("the plugin went on working")
	}
}
