package confine

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"

	"github.com/rtakit/rta/internal/host/launch/supervisor"
)

// namespaceError tries it, since a system may grant the namespace and then refuse mounts in it, as Ubuntu does.
var namespaceError = sync.OnceValue(func() error {
	self, _ := supervisor.Self()
	probe := &exec.Cmd{Path: self, Args: []string{supervisor.Name, string(supervisor.Probe)}, Env: []string{}, SysProcAttr: new(namespaceAttr())}
	out, err := probe.Output()
	if len(out) > 0 {
		return errors.New(strings.TrimSpace(string(out)))
	} else if failure, ok := errors.AsType[*os.PathError](err); ok {
		return fmt.Errorf("clone: %w", failure.Err)
	}
	return err
})

// namespaceAttr keeps the user's own IDs, so the supervisor's capabilities end
// when it executes the plugin. Root needs no user namespace to mount.
func namespaceAttr() syscall.SysProcAttr {
	uid, gid := os.Geteuid(), os.Getegid()
	if uid == 0 {
		return syscall.SysProcAttr{Cloneflags: unix.CLONE_NEWNS}
	}
	return syscall.SysProcAttr{
		Cloneflags:  unix.CLONE_NEWUSER | unix.CLONE_NEWNS,
		UidMappings: []syscall.SysProcIDMap{{ContainerID: uid, HostID: uid, Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{ContainerID: gid, HostID: gid, Size: 1}},
		AmbientCaps: []uintptr{unix.CAP_SYS_ADMIN, unix.CAP_DAC_READ_SEARCH},
	}
}

func (p Policy) namespace() Sandbox {
	watch := &Watch{policy: p}
	steps := func() []supervisor.Step {
		watch.assumed = p.assumptions()
		return slices.Concat(p.holds(), p.sshConfigs(), p.pins(), p.covers(), p.reenter())
	}
	return Sandbox{Mode: supervisor.Covered, Argv: []string{p.Program}, Attr: namespaceAttr(), Steps: steps, Watch: watch}
}

func step(op supervisor.Op, path string) supervisor.Step { return supervisor.Step{Op: op, Path: path} }

// kept returns what the process keeps inside denied directories.
func (p Policy) kept() []string {
	return slices.DeleteFunc(outermost(append([]string{p.Program, p.Scratch}, p.Opened...)), func(path string) bool {
		_, err := os.Stat(path)
		return err != nil || !withinAny(path, p.Denied)
	})
}

func (p Policy) holds() (steps []supervisor.Step) {
	for _, path := range p.kept() {
		steps = append(steps, step(supervisor.Hold, path))
	}
	return steps
}

// pins keep the plugin from moving a denied place away and putting its own there.
// A name that is a mount point anywhere in a namespace cannot be renamed or
// removed in it. So the mounts go on a second view of the tree, where they split
// no file system that the plugin sees, and a cover then hides that view.
func (p Policy) pins() []supervisor.Step {
	i := slices.IndexFunc(p.Denied, func(path string) bool { return isDir(path) && !within(p.Scratch, path) })
	if i < 0 {
		return nil
	}
	view := p.Denied[i]
	steps := []supervisor.Step{{Op: supervisor.Bind, Path: view, Source: "/"}}
	for _, path := range slices.Concat(p.links, p.holders()) {
		if path != "/" {
			steps = append(steps, step(supervisor.Cover, filepath.Join(view, path)))
		}
	}
	return steps
}

func (p Policy) covers() (steps []supervisor.Step) {
	kept := p.kept()
	for _, path := range p.Denied {
		if !leadsToAny(path, kept) {
			steps = append(steps, step(supervisor.Cover, path))
			continue
		}
		steps = append(steps, step(supervisor.Empty, path))
		steps = append(steps, p.refill(path, kept)...)
		steps = append(steps, step(supervisor.ReadOnly, path))
	}
	return steps
}

// refill puts back the entries of an emptied directory: those that are kept as
// they are, and the others covered, so that they are refused and not missing.
func (p Policy) refill(dir string, kept []string) (steps []supervisor.Step) {
	entries, _ := os.ReadDir(dir) // what cannot be listed stays missing
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		create := supervisor.MakeFile
		if isDir(path) {
			create = supervisor.MakeDir
		}
		steps = append(steps, step(create, path))
		switch {
		case path == p.Program:
			steps = append(steps, step(supervisor.Restore, path), step(supervisor.ReadOnly, path))
		case slices.Contains(kept, path):
			steps = append(steps, step(supervisor.Restore, path))
		case leadsToAny(path, kept):
			steps = append(steps, p.refill(path, kept)...)
		default:
			steps = append(steps, step(supervisor.Cover, path))
		}
	}
	return steps
}

// reenter takes the process out from under a cover, where its working directory would keep it.
func (p Policy) reenter() []supervisor.Step {
	if dir, err := unix.Getwd(); err == nil && withinAny(dir, p.Denied) {
		return []supervisor.Step{step(supervisor.Enter, dir)}
	}
	return nil
}

func leadsToAny(dir string, paths []string) bool {
	return slices.ContainsFunc(paths, func(path string) bool { return within(path, dir) })
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
