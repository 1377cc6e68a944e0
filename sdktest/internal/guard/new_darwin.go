package guard

import (
	"os"
	"os/exec"
	"slices"
	"strconv"
	"syscall"

	"github.com/rtakit/rta/sdktest/internal/address"
)

// New makes cmd start under sandbox-exec, or returns why it cannot.
func New(cmd *exec.Cmd, p Policy) (Guard, error) {
	const sandboxExec = "/usr/bin/sandbox-exec"
	// It fails within another sandbox.
	if err := exec.Command(sandboxExec, "-p", "(version 1)(allow default)", "/usr/bin/true").Run(); err != nil {
		return nil, &exec.Error{Name: sandboxExec, Err: err}
	}
	p.Addresses = slices.Concat(p.Addresses, ownListeners())
	cmd.Path, cmd.Args = sandboxExec, slices.Concat([]string{sandboxExec, "-p", p.Profile()}, cmd.Args)
	return Blind(), nil
}

// ownListeners returns the ports of this process's sockets that have no peer.
func ownListeners() (own address.List) {
	entries, _ := os.ReadDir("/dev/fd")
	for _, entry := range entries {
		fd, _ := strconv.Atoi(entry.Name())
		if _, err := syscall.Getpeername(fd); err == nil {
			continue
		}
		port := 0
		switch local, _ := syscall.Getsockname(fd); local := local.(type) {
		case *syscall.SockaddrInet4:
			port = local.Port
		case *syscall.SockaddrInet6:
			port = local.Port
		}
		if port != 0 {
			own = append(own, address.Address{Host: "localhost", Port: uint16(port)})
		}
	}
	return own
}
