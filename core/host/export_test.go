package host

import "testing"

// UseMutualTLS has plugins start as they do on Windows, until the test ends.
func UseMutualTLS(t *testing.T) {
	was := mutualTLS
	mutualTLS = true
	t.Cleanup(func() { mutualTLS = was })
}
