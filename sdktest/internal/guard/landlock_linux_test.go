//go:build amd64 || arm64

package guard

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"golang.org/x/sys/unix"
)

// This is all of Landlock that a kernel before its version 8 gives.
func TestLandlockOnOneThread(t *testing.T) {
	inside, outside := t.TempDir(), t.TempDir()
	rules, err := newRuleset(Policy{Dirs: []string{inside}})
	if err != nil || rules == (ruleset{}) {
		t.Skip("there is no Landlock:", err)
	}
	rules.abi = rightsABI
	results := make(chan error)
	go func() {
		runtime.LockOSThread()
		results <- errors.Join(unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), rules.enforce(), EnterThread(), os.WriteFile(filepath.Join(inside, "a"), nil, 0o600))
		results <- os.WriteFile(filepath.Join(outside, "a"), nil, 0o600)
	}()
	if within, beyond := <-results, <-results; within != nil || !errors.Is(beyond, unix.EACCES) {
		t.Errorf("a write inside gave %v, and one outside %v", within, beyond)
	}
}
