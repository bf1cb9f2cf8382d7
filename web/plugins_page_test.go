package web_test

import "testing"

func TestPluginsPage(t *testing.T) {
	p := browse(t, "/plugins")
	p.expect("td", "blend")
	p.audit("plugins")
}
