package chat

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/motjuste/motjuste/core/sdk"
)

const (
	maxReply   = 1 << 20 // bytes
	firstPause = 500 * time.Millisecond
)

// Each is sdk.Each for work that waits on a server: it starts every item at once,
// and leaves the limit to the Client.
func Each[I, R any](ctx context.Context, items []I, f func(I) R) ([]R, error) {
	results, failures := make([][]R, len(items)), make([]error, len(items))
	var group sync.WaitGroup
	for i := range items {
		group.Go(func() { results[i], failures[i] = sdk.Each(ctx, items[i:i+1], f) })
	}
	group.Wait()
	for _, err := range append(failures, ctx.Err()) {
		if err != nil {
			return nil, err
		}
	}
	return slices.Concat(results...), nil
}

// Ask returns the model's answers, in its order. The timeout begins when the question's turn comes.
func (c *Client) Ask(ctx context.Context, q Question) ([]string, error) {
	if err := c.places.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer c.places.Release(1)
	body, err := c.request(q)
	if err != nil {
		return nil, err
	}
	timed, cancel := context.WithTimeout(ctx, c.timeout)
	defer cancel()
	content, err := c.persist(timed, body)
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case err != nil && timed.Err() != nil:
		return nil, fmt.Errorf("%s gave no answer within %s; raise timeout if it needs longer", c.endpoint.Host, c.timeout)
	case err != nil:
		return nil, fmt.Errorf("%s: %s", c.endpoint.Host, c.key.hide(err.Error()))
	}
	answers := list(content)
	if slices.ContainsFunc(answers, c.key.in) {
		return nil, fmt.Errorf("%s: the reply holds the key, so it was thrown away", c.endpoint.Host)
	}
	return answers, nil
}

func (c *Client) request(q Question) ([]byte, error) {
	var prompt strings.Builder
	if err := c.prompt.Execute(&prompt, q); err != nil {
		return nil, fmt.Errorf("the prompt is wrong: %w; it may use %s", err, questionFields)
	}
	var messages []map[string]string
	if c.system != "" {
		messages = append(messages, map[string]string{"role": "system", "content": c.system})
	}
	fields := map[string]any{"seed": q.seed, "messages": append(messages, map[string]string{"role": "user", "content": prompt.String()})}
	maps.Copy(fields, c.fields)
	maps.DeleteFunc(fields, func(_ string, value any) bool { return value == nil })
	return json.Marshal(fields)
}

// passing is a failure after which another try may succeed.
type passing struct {
	error
	retryAfter string // the header
}

// persist posts until it has an answer, or until another try is pointless. It keeps
// its place while it waits, so a busy server gets no other question instead.
func (c *Client) persist(ctx context.Context, body []byte) (string, error) {
	for try := 0; ; try++ {
		content, err := c.post(ctx, body)
		failure, passes := errors.AsType[passing](err)
		if !passes || try == c.retries {
			return content, err
		}
		pause := pauseAfter(failure.retryAfter, try)
		if deadline, _ := ctx.Deadline(); pause >= time.Until(deadline) {
			return "", fmt.Errorf("%w; the next try, in %s, would come after the timeout", err, pause.Round(time.Second))
		}
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return "", ctx.Err()
		}
	}
}

// pauseAfter reads Retry-After as seconds or a date. Without it the pause doubles, with jitter.
func pauseAfter(header string, try int) time.Duration {
	if seconds, err := strconv.ParseFloat(header, 64); err == nil && seconds >= 0 {
		return time.Duration(min(seconds, 1e9) * float64(time.Second))
	}
	if date, err := http.ParseTime(header); err == nil {
		return time.Until(date)
	}
	pause := firstPause << try
	return pause/2 + rand.N(pause/2)
}

func (c *Client) post(ctx context.Context, body []byte) (string, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.endpoint.String(), bytes.NewReader(body))
	if err != nil {
		return "", unsent(err)
	}
	request.Header.Set("Content-Type", "application/json")
	if c.key != "" {
		request.Header.Set("Authorization", "Bearer "+string(c.key))
	}
	response, err := c.http.Do(request)
	if err != nil {
		return "", unsent(err)
	}
	defer response.Body.Close()
	reply, err := io.ReadAll(io.LimitReader(response.Body, maxReply+1))
	switch code := response.StatusCode; {
	case code == http.StatusRequestTimeout, code == http.StatusTooManyRequests, code >= 500:
		return "", passing{c.refusal(code, reply), response.Header.Get("Retry-After")}
	case code != http.StatusOK:
		return "", c.refusal(code, reply)
	case err != nil:
		return "", passing{error: fmt.Errorf("the reply broke off: %w", err)}
	case len(reply) > maxReply:
		return "", fmt.Errorf(`the reply is longer than %d bytes; set extra = '{"max_tokens": 500}'`, maxReply)
	}
	return c.content(reply)
}

// unsent words a failure to get any reply, without the URL, whose query may be a secret.
func unsent(err error) error {
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err
	}
	failed, ok := errors.AsType[*net.OpError](err)
	if ok && failed.Op != "dial" || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return passing{error: fmt.Errorf("the connection broke: %w", err)}
	}
	return fmt.Errorf("%w; check the endpoint, and that its server is running", err)
}
