package environ_test

import (
	"slices"
	"testing"

	"github.com/rtakit/rta/internal/sdk/environ"
)

func TestFilter(t *testing.T) {
	kept := []string{"PATH=/bin", "HOME=/h", "TMPDIR=/t", "TZ=UTC", "LANG=C", "LC_ALL=a=b", "SSL_CERT_FILE=f", "SSL_CERT_DIR="}
	dropped := []string{"RTA_PG_PASSWORD=x", "AWS_PROFILE=x", "PATHS=x", "path=x", "LANGUAGE=x", "X=PATH", "HTTPS_PROXY=x", ""}
	if got := environ.Filter(slices.Concat(dropped, kept)); !slices.Equal(got, kept) {
		t.Errorf("got %q, want %q", got, kept)
	}
	if environ.Filter(nil) == nil {
		t.Error("got nil, which makes os/exec pass every variable")
	}
}
