package core

import (
	"bytes"
	"io"

	"github.com/motjuste/motjuste/internal/textfile"
)

// Upload is a user's file, given by its content rather than by a path.
type Upload struct {
	Name    string `json:"name"`    // only a label, whose extension may tell the format
	Content []byte `json:"content"` // base64 in JSON
}

// Text decodes the file as the command line would.
func (u Upload) Text() (string, error) {
	content, err := io.ReadAll(textfile.Decode(bytes.NewReader(u.Content)))
	if err == nil {
		err = textfile.Check(string(content))
	}
	if err != nil {
		return "", wrongRequest("%s: %w", u.Name, err)
	}
	return string(content), nil
}
