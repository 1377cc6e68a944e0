package confine

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"

	"github.com/rtakit/rta/internal/host/launch/supervisor"
)

const (
	runRights  = ll.AccessFSExecute | ll.AccessFSReadFile
	fileRights = runRights | ll.AccessFSWriteFile | ll.AccessFSTruncate
)

// landlockABI returns the version of the kernel's Landlock, or 0.
func landlockABI() int {
	abi, err := ll.LandlockGetABIVersion()
	if err != nil {
		return 0
	}
	return abi
}

// handledRights returns the rights on files that a version of Landlock can withhold.
func handledRights(abi int) uint64 {
	const first = ll.AccessFSRefer - 1
	switch abi {
	case 1:
		return first
	case 2:
		return first | ll.AccessFSRefer
	}
	return first | ll.AccessFSRefer | ll.AccessFSTruncate
}

func landlockShortfalls(abi int) []string {
	lines := []string{
		"under Landlock a plugin cannot create, remove or rename an entry directly in ~, ~/.config or another directory that holds a denied path",
		"it can list the names in a denied directory, and change the modes and times of its files",
	}
	if abi < 3 {
		lines = append(lines, fmt.Sprintf("with this kernel's Landlock (ABI %d) it can also truncate a denied file, which Linux 6.2 prevents", abi))
	}
	if abi < 2 {
		lines = append(lines, "and it cannot move or link any file from one directory to another, which Linux 5.19 allows")
	}
	return lines
}

// landlock can only allow, so it allows every neighbour of the way down to each denied path.
func (p Policy) landlock() (Sandbox, error) {
	r := ruleset{handled: handledRights(landlockABI())}
	var err error
	if r.fd, err = ll.LandlockCreateRuleset(&ll.RulesetAttr{HandledAccessFS: r.handled}, 0); err != nil {
		return Sandbox{}, fmt.Errorf("creating a Landlock ruleset: %w", err)
	}
	file := os.NewFile(uintptr(r.fd), "ruleset")
	err = errors.Join(r.allow("/", ll.AccessFSReadDir), r.allow(p.Program, runRights), r.allow(p.Scratch, r.handled))
	if err != nil {
		return Sandbox{}, errors.Join(err, file.Close())
	}
	watch := &Watch{policy: p}
	complete := func() []supervisor.Step {
		watch.assumed = p.assumptions()
		for _, path := range slices.Concat(p.neighbours(), p.Opened) {
			_ = r.allow(path, r.handled) // one that is gone, or out of reach, stays closed
		}
		return nil
	}
	return Sandbox{Mode: supervisor.Landlocked, Argv: []string{p.Program}, Ruleset: file, Steps: complete, Watch: watch}, nil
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
