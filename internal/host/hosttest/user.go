package hosttest

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// ordinaryID is the ID of "daemon". That of "nobody" is what a user namespace shows for everyone else.
const ordinaryID = 1

// Unprivileged has the home's commands run as an ordinary user, when the test itself is root.
func (h *Home) Unprivileged() {
	if os.Geteuid() == 0 {
		h.user = &syscall.Credential{Uid: ordinaryID, Gid: ordinaryID}
	}
}

// handOver gives the user what the test has written so far, and a way to the binaries.
func (h *Home) handOver() {
	eachPath(filepath.Dir(h.Dir), func(path string, info fs.FileInfo) {
		if info.Sys().(*syscall.Stat_t).Uid != ordinaryID {
			_ = os.Lchown(path, ordinaryID, ordinaryID) // a running server may have removed it
		}
	})
	eachPath(buildDir, func(path string, info fs.FileInfo) {
		if info.IsDir() {
			check(h.t, os.Chmod(path, 0o755))
		}
	})
}

func eachPath(root string, visit func(string, fs.FileInfo)) {
	_ = filepath.Walk(root, func(path string, info fs.FileInfo, err error) error {
		if err == nil {
			visit(path, info)
		}
		return nil
	})
}
