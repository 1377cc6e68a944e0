package guard

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/sdktest/internal/address"
)

func TestProfile(t *testing.T) {
	p := Policy{Dirs: []string{`/a "b"`}, Addresses: address.List{{Host: "::1", Port: 80}, {Host: "db.test"}, {Socket: "/missing/socket"}}}
	want := `(allow file-write* network-outbound (subpath "/a \"b\""))
(allow network-outbound (remote ip "localhost:80"))
(allow network-outbound (remote ip "*:*"))
(allow network-outbound (subpath "/missing/socket"))
(allow network-outbound (literal "/private/var/run/mDNSResponder"))
`
	if diff := cmp.Diff(want, strings.TrimPrefix(p.Profile(), profileHead)); diff != "" {
		t.Error(diff)
	}
}
