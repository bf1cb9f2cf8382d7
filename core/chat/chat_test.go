package chat

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/motjuste/motjuste/core/sdk"
	"github.com/motjuste/motjuste/lexicon/style"
)

const (
	secret = "zq-7Hx2/Vb9+Kd4Wm8Tp3Rf6"
	answer = `{"choices": [{"message": {"content": "1. yes"}}]}`
)

func open(t *testing.T, set sdk.Params) (*Client, error) {
	t.Setenv("TEST_KEY", secret+"\n")
	params := sdk.Params{}
	for _, param := range Params() {
		params[param.Name] = param.Default
	}
	params["model"], params["key_env"] = "small", "TEST_KEY"
	maps.Copy(params, set)
	return Open(params, "Say {{.Text}}")
}

// serve returns a client of a server on this machine.
func serve(t *testing.T, set sdk.Params, handler http.HandlerFunc) *Client {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	set["endpoint"] = server.URL + "/v1/?token=in-the-query"
	client, err := open(t, set)
	if err != nil {
		t.Fatal(err)
	}
	return client
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Fatalf("got %v, want %q", err, want)
	}
	for _, hidden := range []string{secret[:6], secret[9:15], secret[len(secret)-6:], "in-the-query"} {
		if strings.Contains(err.Error(), hidden) {
			t.Errorf("%q gives away %q", err, hidden)
		}
	}
}

func TestARequestHasThePromptTheKeyAndTheExtraFields(t *testing.T) {
	set := sdk.Params{"prompt": "{{.N}} of {{.Text}} keeping {{list .Keep}} in {{.Style}}", "system": "Be brief.", "extra": `{"temperature": null, "top_k": 3}`}
	client := serve(t, set, func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		got := fmt.Sprintf("%s %s %s", r.URL, r.Header.Get("Authorization"), body)
		want := "/v1/chat/completions?token=in-the-query Bearer " + secret + ` {"messages":[{"content":"Be brief.","role":"system"},` +
			`{"content":"2 of {{.N}} keeping \"a\", \"b c\" in formality 2 on a scale from -3 to 3, where 0 is plain; British English (weight 2)","role":"user"}],` +
			`"model":"small","seed":7,"top_k":3}`
		if got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
		fmt.Fprint(w, `{"choices": [{"message": {"content": [{"type": "text", "text": "- one\n"}, {"text": "- two"}]}}]}`)
	})
	wishes, _ := style.ParseWishes("formality=2, dialect=gb*2")
	got, err := client.Ask(t.Context(), NewQuestion("{{.N}}", sdk.Options{N: 2, Seed: 7, Keep: []string{"a", "b c"}, Style: wishes}))
	if err != nil || !slices.Equal(got, []string{"one", "two"}) {
		t.Errorf("got %q, %v", got, err)
	}
}

// Open sends nothing, so none of these addresses is ever looked up.
func TestOpenRefusesAWrongOrUnsafeSetup(t *testing.T) {
	for _, c := range []struct{ name, value, want string }{
		{"endpoint", "http://models.invalid/v1", "unencrypted"},
		{"endpoint", "http://localhost.invalid/v1", "unencrypted"},
		{"endpoint", "https://me:" + url.QueryEscape(secret) + "@models.invalid", "must not hold"},
		{"endpoint", "ftp://models.invalid", "https://"},
		{"key_env", "UNSET_KEY", `env = ["UNSET_KEY"]`},
		{"key_env", secret, "does not take the key itself"},
		{"prompt", "{{.Text", "unclosed action"},
		{"prompt", "{{.Sentence}}", ".Among"},
		{"prompt", "Rewrite {text}", "leaves out {{.Text}}"},
		{"extra", "[1]", "JSON object"},
		{"extra", "null", "JSON object"},
	} {
		set := sdk.Params{"endpoint": "https://models.invalid/v1"}
		set[c.name] = c.value
		_, err := open(t, set)
		wantError(t, err, c.want)
	}
	for _, set := range []sdk.Params{{"endpoint": "http://localhost/v1"}, {"endpoint": "http://[::1]/v1"}, {"endpoint": "http://models.invalid", "key_env": ""}} {
		if _, err := open(t, set); err != nil {
			t.Errorf("%v: %v", set, err)
		}
	}
}

func TestAFailureNamesItsCauseAndNeverTheKey(t *testing.T) {
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a redirect was followed") }))
	defer elsewhere.Close()
	escaped, _ := json.Marshal(`["\u007a` + secret[1:] + `"]`)
	for _, c := range []struct {
		status      int
		reply, want string
		tries       int32
	}{
		{401, `{"error": {"message": "bad key ` + secret + `"}}`, "401 Unauthorized; check key_env", 1},
		{400, `{"error": {"message": "bad key ` + secret + `!"}}`, `400 Bad Request: "bad key [key]!"`, 1},
		{400, `{"error": "` + secret[:8] + `***` + url.QueryEscape(secret[5:]) + `"}`, `"[key]***[key]"`, 1},
		{400, `{"detail": "` + strings.Repeat("a", 295) + secret + `"}`, `a[key]"`, 1},
		{404, `{"message": "no such model"}`, `"no such model"; check the model`, 1},
		{307, "", "redirects are not followed", 1},
		{503, "<html>" + secret, "503 Service Unavailable", 4},
		{200, "<html>" + secret, "not a chat completion", 1},
		{200, `{"choices": [{"message": {"content": ` + string(escaped) + `}}]}`, "holds the key", 1},
		{200, `{"choices": [{"message": {"content": "1. She"}, "finish_reason": "length"}]}`, "ran out of tokens", 1},
		{200, answer + strings.Repeat(" ", maxReply), "longer than", 1},
	} {
		var tries atomic.Int32
		client := serve(t, sdk.Params{}, func(w http.ResponseWriter, _ *http.Request) {
			tries.Add(1)
			w.Header().Set("Retry-After", "0")
			w.Header().Set("Location", elsewhere.URL+"/?key="+secret)
			w.WriteHeader(c.status)
			fmt.Fprint(w, c.reply)
		})
		_, err := client.Ask(t.Context(), Question{})
		if wantError(t, err, c.want); tries.Load() != c.tries {
			t.Errorf("%s: %d tries, want %d", c.want, tries.Load(), c.tries)
		}
	}
}

func TestAPlaceholderKeyLeavesAnswersAlone(t *testing.T) {
	if key("none").in("None came.") || key("no-key-required").in("It is required.") || !key(secret).in(strings.ToLower(secret)) {
		t.Error("only a real key in an answer counts")
	}
}

func TestRetriesWaitAsLongAsTheServerAsks(t *testing.T) {
	var tries atomic.Int32
	client := serve(t, sdk.Params{}, func(w http.ResponseWriter, _ *http.Request) {
		switch tries.Add(1) {
		case 1:
			panic(http.ErrAbortHandler)
		case 2:
			w.Header().Set("Retry-After", "1")
			w.WriteHeader(http.StatusTooManyRequests)
		case 3:
			fmt.Fprint(w, answer)
		default:
			w.Header().Set("Retry-After", time.Now().Add(time.Hour).UTC().Format(http.TimeFormat))
			w.WriteHeader(http.StatusTooManyRequests)
		}
	})
	began := time.Now()
	if got, err := client.Ask(t.Context(), Question{}); err != nil || len(got) != 1 || time.Since(began) < time.Second+firstPause/2 {
		t.Errorf("got %q, %v after %s", got, err, time.Since(began))
	}
	_, err := client.Ask(t.Context(), Question{})
	wantError(t, err, "would come after the timeout")
}

func TestATimeoutOrCancellationHangsUp(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	hang := func(arrived func()) http.HandlerFunc {
		return func(_ http.ResponseWriter, r *http.Request) {
			_, _ = io.Copy(io.Discard, r.Body)
			arrived()
			<-r.Context().Done() // closing the server waits for this
		}
	}
	_, err := serve(t, sdk.Params{"timeout": 0.05}, hang(func() {})).Ask(ctx, Question{})
	wantError(t, err, "no answer within 50ms")
	if _, err = serve(t, sdk.Params{}, hang(cancel)).Ask(ctx, Question{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v after cancelling", err)
	}
}

func TestExactlySoManyRequestsRunAtOnce(t *testing.T) {
	const parallel = 5
	var now atomic.Int32
	var wasFull atomic.Bool
	full := make(chan struct{})
	client := serve(t, sdk.Params{"parallel": parallel, "prompt": "{{.Text}}"}, func(w http.ResponseWriter, r *http.Request) {
		defer now.Add(-1)
		var request struct{ Messages []struct{ Content string } }
		_ = json.NewDecoder(r.Body).Decode(&request)
		if n := now.Add(1); n > parallel {
			t.Errorf("%d requests at once", n)
		} else if n == parallel && !wasFull.Swap(true) {
			time.AfterFunc(20*time.Millisecond, func() { close(full) })
		}
		select {
		case <-full:
		case <-r.Context().Done():
		}
		fmt.Fprintf(w, `{"choices": [{"message": {"content": %q}}]}`, request.Messages[0].Content)
	})
	letters := strings.Split("abcdefghijklmnopqrstuvwxyz", "")
	got, err := Each(t.Context(), letters, func(letter string) string {
		answers, _ := client.Ask(t.Context(), Question{Text: letter})
		return strings.Join(answers, "")
	})
	if err != nil || !slices.Equal(got, letters) {
		t.Errorf("got %q, %v", got, err)
	}
}
