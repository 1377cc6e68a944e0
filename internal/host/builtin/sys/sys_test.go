package sys_test

import (
	"testing"

	"github.com/rtakit/rta/internal/host/builtin/sys"
	"github.com/rtakit/rta/sdktest"
)

func TestConformance(t *testing.T) {
	sdktest.Check(t, sys.Plugin(), sdktest.WithSource("."))
}
