package phrase

import "errors"

// Filter says which rules of a file to leave out.
type Filter struct{}

// ReadFile reads a table.
func ReadFile(path string, filter Filter) ([]Rule, int, error) { return nil, 0, errors.ErrUnsupported }
