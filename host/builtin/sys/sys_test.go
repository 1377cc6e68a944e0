package sys_test

import (
	"testing"

	"github.com/rtakit/rta/host/builtin/sys"
	"github.com/rtakit/rta/sdktest"
)

func TestConformance(t *testing.T) {
	sdktest.Check(t, sys.Plugin(), sdktest.WithSource("."))
}
