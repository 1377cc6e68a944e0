//go:build !linux

package pgtest

import "os/exec"

func hideRoot(*exec.Cmd) {}
