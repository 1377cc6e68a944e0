package locks_test

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/rtakit/rta/internal/host/gate/locks"
)

func TestFirstFormat(t *testing.T) {
	got, err := locks.Open("testdata/v1").Load()
	if diff := cmp.Diff(locks.Locks{"bot": time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC)}, got); diff != "" || err != nil {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
}
