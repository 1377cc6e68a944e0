package confine

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

// Mechanism names what confines plugins on this system.
const Mechanism = "Landlock"

const (
	runRights  = ll.AccessFSExecute | ll.AccessFSReadFile
	fileRights = runRights | ll.AccessFSWriteFile | ll.AccessFSTruncate
)

// Available reports whether plugins can be confined here.
func Available() bool { return handledRights() != 0 }

// handledRights returns the rights on files that this kernel can withhold.
func handledRights() uint64 {
	const first = ll.AccessFSRefer - 1
	switch abi, err := ll.LandlockGetABIVersion(); {
	case err != nil:
		return 0
	case abi == 1:
		return first
	case abi == 2:
		return first | ll.AccessFSRefer
	}
	return first | ll.AccessFSRefer | ll.AccessFSTruncate
}

// Sandbox returns how to start the policy's program.
//
// Landlock can only allow, so the ruleset allows every neighbour of the way down
// to each denied path.
func (p Policy) Sandbox() (Sandbox, error) {
	r := ruleset{handled: handledRights()}
	var err error
	if r.fd, err = ll.LandlockCreateRuleset(&ll.RulesetAttr{HandledAccessFS: r.handled}, 0); err != nil {
		return Sandbox{}, fmt.Errorf("creating a Landlock ruleset: %w", err)
	}
	file := os.NewFile(uintptr(r.fd), "ruleset")
	err = errors.Join(r.allow("/", ll.AccessFSReadDir), r.allow(p.Program, runRights), r.allow(p.Scratch, r.handled))
	if err != nil {
		return Sandbox{}, errors.Join(err, file.Close())
	}
	complete := func() {
		for _, path := range p.neighbours() {
			_ = r.allow(path, r.handled) // one that is gone, or out of reach, stays closed
		}
	}
	return Sandbox{Argv: []string{p.Program}, Ruleset: file, Complete: complete}, nil
}

func (p Policy) neighbours() (paths []string) {
	holders := p.holders()
	for _, dir := range holders {
		entries, _ := os.ReadDir(dir) // what cannot be listed stays closed
		for _, entry := range entries {
			if path := filepath.Join(dir, entry.Name()); !slices.Contains(holders, path) && !slices.Contains(p.Denied, path) {
				paths = append(paths, path)
			}
		}
	}
	return paths
}

type ruleset struct {
	fd      int
	handled uint64
}

// allow never follows a link, which may lead to a denied path. That is why this
// does not use go-landlock's own rules.
func (r ruleset) allow(path string, rights uint64) error {
	fd, err := unix.Open(path, unix.O_PATH|unix.O_NOFOLLOW|unix.O_CLOEXEC, 0)
	if err != nil {
		return &os.PathError{Op: "open", Path: path, Err: err}
	}
	defer unix.Close(fd)
	var stat unix.Stat_t
	if err := unix.Fstat(fd, &stat); err != nil || stat.Mode&unix.S_IFMT != unix.S_IFDIR {
		rights &= fileRights
	}
	if err := ll.LandlockAddPathBeneathRule(r.fd, &ll.PathBeneathAttr{ParentFd: fd, AllowedAccess: rights}, 0); err != nil {
		return &os.PathError{Op: "allow", Path: path, Err: err}
	}
	return nil
}
