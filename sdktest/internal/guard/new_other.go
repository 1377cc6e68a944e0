//go:build !darwin && (!linux || !(amd64 || arm64))

package guard

import (
	"fmt"
	"os/exec"
	"runtime"
)

// New returns why a process cannot be guarded here.
func New(*exec.Cmd, Policy) (Guard, error) {
	return nil, fmt.Errorf("the suite has no guard for %s/%s", runtime.GOOS, runtime.GOARCH)
}
