package kv

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"

	"github.com/gofrs/flock"

	"github.com/rtakit/rta/internal/host/store"
)

// privateDir makes a directory under parent that goes when remove is called or
// this process dies. The parent is among rta's data, where no plugin or agent can read.
func privateDir(parent string) (dir string, remove func(), err error) {
	if err := store.MkdirAll(parent); err != nil {
		return "", nil, err
	}
	inUse := flock.New(parent+".lock", flock.SetPermissions(0o600))
	if alone, _ := inUse.TryLock(); alone {
		clearOut(parent) // what a power cut left behind
		_ = inUse.Unlock()
	}
	if err = inUse.RLock(); err == nil {
		dir, err = os.MkdirTemp(parent, "")
	}
	var dismiss func()
	if err == nil {
		dismiss, err = janitor(dir)
	}
	if err != nil {
		return "", nil, errors.Join(err, os.RemoveAll(dir), inUse.Close())
	}
	return dir, func() {
		_ = os.RemoveAll(dir) // the janitor tries again
		dismiss()
		_ = inUse.Close()
	}, nil
}

func clearOut(dir string) {
	files, _ := os.ReadDir(dir)
	for _, f := range files {
		_ = os.RemoveAll(filepath.Join(dir, f.Name()))
	}
}

// janitor starts a process that removes dir once its input closes, as it does
// when this process is killed. Its own session keeps the terminal's signals from it.
func janitor(dir string) (dismiss func(), _ error) {
	cmd := exec.Command("/bin/sh", "-c", `read -r _; command -p rm -rf -- "$1"`, "sh", dir)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	input, err := cmd.StdinPipe()
	if err == nil {
		err = cmd.Start()
	}
	return func() {
		_ = input.Close()
		_ = cmd.Wait()
	}, err
}
