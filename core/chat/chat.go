// Package chat asks a language model for a list of answers, through the chat
// completions API that OpenAI defined and most model servers offer. It is what the
// two chat plugins share:
//
//	desc.Params = chat.Params()
//	client, err := chat.Open(setup.Params, defaultPrompt)
//	answers, err := client.Ask(ctx, chat.NewQuestion(text, opts))
//
// Nothing that it returns holds the key.
package chat

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"strings"
	"text/template"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/motjuste/motjuste/core/sdk"
)

// Params declares the parameters that Open reads.
func Params() []sdk.Param {
	return []sdk.Param{
		{Name: "endpoint", Type: sdk.URL, Summary: "the base URL of an OpenAI-compatible server, which usually ends in /v1"},
		{Name: "model", Type: sdk.String, ConfigOnly: true, Summary: "the server's name for the model"},
		{Name: "key_env", Type: sdk.String, ConfigOnly: true, Default: "", Summary: "the environment variable that holds the key, to be listed in env too; empty for no key"},
		{Name: "prompt", Type: sdk.String, Default: "", Summary: "a Go template of the message to send; empty for the built-in one"},
		{Name: "system", Type: sdk.String, Default: "", Summary: "a system message to send before it"},
		{Name: "temperature", Type: sdk.Float, Default: 0.0, Range: &sdk.Range{Max: 2}, Summary: "how freely the model samples"},
		{Name: "extra", Type: sdk.String, ConfigOnly: true, Default: "", Summary: "a JSON object of further fields for each request; null removes one"},
		{Name: "parallel", Type: sdk.Int, ConfigOnly: true, Default: 4, Range: &sdk.Range{Min: 1, Max: 256}, Summary: "most requests at a time"},
		{Name: "retries", Type: sdk.Int, ConfigOnly: true, Default: 3, Range: &sdk.Range{Max: 10}, Summary: "further tries when the server is busy or fails"},
		{Name: "timeout", Type: sdk.Float, Default: 50.0, Range: &sdk.Range{Min: 0.01, Max: 3600}, Summary: "seconds for one answer, retries included"},
	}
}

// Client asks one model with one prompt. It is safe for concurrent use.
type Client struct {
	endpoint *url.URL
	key      key
	prompt   *template.Template
	system   string
	fields   map[string]any // of every request, over its messages and seed
	retries  int
	timeout  time.Duration
	places   *semaphore.Weighted
	http     *http.Client
}

// Open checks the parameters and reads the key. It sends nothing.
func Open(params sdk.Params, defaultPrompt string) (*Client, error) {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = params.Int("parallel")
	c := &Client{
		system:  params.String("system"),
		fields:  map[string]any{"model": params.String("model"), "temperature": params.Float("temperature")},
		retries: params.Int("retries"),
		timeout: time.Duration(params.Float("timeout") * float64(time.Second)),
		places:  semaphore.NewWeighted(int64(params.Int("parallel"))),
		// A redirect would take the text, and perhaps the key, to a place that the user did not name.
		http: &http.Client{Transport: transport, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }},
	}
	var err error
	if c.key, err = readKey(params.String("key_env")); err != nil {
		return nil, err
	}
	if c.endpoint, err = completions(params.String("endpoint"), c.key != ""); err != nil {
		return nil, err
	}
	if err := json.Unmarshal([]byte(cmp.Or(params.String("extra"), "{}")), &c.fields); err != nil || c.fields == nil {
		return nil, errors.New(`extra must be a JSON object, such as '{"max_tokens": 500}'`)
	}
	c.prompt, err = template.New("prompt").Funcs(template.FuncMap{"list": quoted}).Parse(cmp.Or(params.String("prompt"), defaultPrompt))
	if err == nil {
		err = c.checkPrompt()
	}
	if err != nil {
		return nil, fmt.Errorf("the prompt is wrong: %w; it may use %s", err, questionFields)
	}
	return c, nil
}

// checkPrompt refuses a prompt that fails, or that would ask the same about every text.
func (c *Client) checkPrompt() error {
	const sample = "\x00"
	var message strings.Builder
	if err := c.prompt.Execute(&message, Question{Text: sample, Word: sample, N: 1}); err != nil {
		return err
	}
	if !strings.Contains(message.String(), sample) && !strings.Contains(message.String(), `\x00`) {
		return errors.New("it leaves out {{.Text}}")
	}
	return nil
}

func readKey(variable string) (key, error) {
	if variable == "" {
		return "", nil
	}
	if value := strings.TrimSpace(os.Getenv(variable)); value != "" {
		return key(value), nil
	}
	if variable != strings.ToUpper(variable) || strings.Contains(variable, "-") { // it may be the key itself
		return "", errors.New("key_env must name an environment variable that is set, and is listed in env; it does not take the key itself")
	}
	return "", fmt.Errorf("there is no key in %s; set that variable, and put env = [%[1]q] beside key_env", variable)
}

// completions returns the URL to post to.
func completions(base string, keyed bool) (*url.URL, error) {
	endpoint, err := url.Parse(base)
	switch {
	case err != nil || endpoint.Scheme != "http" && endpoint.Scheme != "https":
		return nil, errors.New("the endpoint must begin with https:// or http://")
	case endpoint.User != nil:
		return nil, errors.New("the endpoint must not hold a user name or password; put the key in the variable that key_env names")
	case keyed && endpoint.Scheme == "http" && !loopback(endpoint.Hostname()):
		return nil, fmt.Errorf("the key would go to %s unencrypted; use https://, or remove key_env", endpoint.Host)
	}
	const path = "/chat/completions"
	endpoint.Path, endpoint.RawPath = strings.TrimSuffix(strings.TrimRight(endpoint.Path, "/"), path)+path, ""
	return endpoint, nil
}

func loopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return host == "localhost" || err == nil && address.IsLoopback()
}
