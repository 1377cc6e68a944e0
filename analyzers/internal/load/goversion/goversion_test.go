package goversion

import (
	"fmt"
	"strings"
	"testing"
)

func TestCheck(t *testing.T) {
	for _, c := range []struct{ needed, toolchain, built, want string }{
		{"go1.26.9", "go1.26.9", "go1.26.1", "<nil>"},
		{"go1.21", "go1.27.3", "go1.26.8", "<nil>"},
		{"", "go1.27.3", "go1.26.8", "<nil>"},
		{"go1.27", "go1.27.3", "devel go1.28-abc", "<nil>"},
		{"go1.27.0", "go1.27.3", "go1.26.8", "m needs go1.27, but rtavet was built with go1.26.8: install it again with GOTOOLCHAIN=go1.27.3,"},
		{"go1.27", "go1.27", "go1.26.8-X:jsonv2", "built with go1.26.8: install it again with GOTOOLCHAIN=go1.27.0,"},
	} {
		if got := fmt.Sprint(check("m needs", c.needed, c.toolchain, release(c.built))); !strings.Contains(got, c.want) {
			t.Errorf("%s built with %s: got %q, want %q", c.needed, c.built, got, c.want)
		}
	}
}
