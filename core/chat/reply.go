package chat

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
)

// refusal words a status other than 200.
func (c *Client) refusal(code int, reply []byte) error {
	status := strings.TrimSpace(fmt.Sprintf("%d %s", code, http.StatusText(code)))
	switch {
	case code == http.StatusUnauthorized, code == http.StatusForbidden: // these replies often quote the key
		return fmt.Errorf("%s; check key_env, the key in that variable, and that it may use this model", status)
	case code/100 == 3:
		return fmt.Errorf("%s; redirects are not followed, so set endpoint to the final address", status)
	case code == http.StatusNotFound:
		return fmt.Errorf("%s%s; check the model and the endpoint, which usually ends in /v1", status, c.complaint(reply))
	}
	return errors.New(status + c.complaint(reply))
}

// complaint quotes the message in a JSON error, wherever the common servers put it.
func (c *Client) complaint(reply []byte) string {
	var body struct{ Error, Message, Detail any }
	_ = json.Unmarshal(reply, &body)
	if nested, ok := body.Error.(map[string]any); ok {
		body.Error = nested["message"]
	}
	for _, field := range []any{body.Error, body.Message, body.Detail} {
		if message, _ := field.(string); message != "" {
			return fmt.Sprintf(": %.300q", c.key.hide(message))
		}
	}
	return ""
}

// content returns the text of a completion.
func (c *Client) content(reply []byte) (string, error) {
	var completion struct {
		Choices []struct {
			Message struct{ Content json.RawMessage }
			Finish  string `json:"finish_reason"`
		}
	}
	if err := json.Unmarshal(reply, &completion); err != nil || len(completion.Choices) == 0 {
		return "", errors.New("the reply is not a chat completion" + cmp.Or(c.complaint(reply), "; check the endpoint, which usually ends in /v1"))
	}
	first := completion.Choices[0]
	if first.Finish == "length" {
		return "", errors.New(`the model ran out of tokens; ask for fewer answers, or raise "max_tokens" in extra`)
	}
	var text string // a refusal has none
	var parts []struct{ Text string }
	if json.Unmarshal(first.Message.Content, &text) != nil && json.Unmarshal(first.Message.Content, &parts) == nil {
		var joined strings.Builder
		for _, part := range parts {
			joined.WriteString(part.Text)
		}
		text = joined.String()
	}
	return text, nil
}
