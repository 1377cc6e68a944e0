//go:build amd64 || arm64

package guard

import (
	"errors"
	"fmt"
	"net/netip"
	"os"
	"os/exec"
	"sync"
	"sync/atomic"
	"unsafe"

	"golang.org/x/sys/unix"
)

// supervisor judges the system calls of one process and its descendants.
type supervisor struct {
	policy  Policy
	process task
	// control brings the listener and then stacks. theirs is its other end.
	control, theirs    *os.File
	witness            *witness
	serving            sync.WaitGroup
	touched, dismissed atomic.Bool
	// reached holds the addresses that were allowed before.
	reached map[netip.AddrPort]bool
	journal
}

// New prepares a guard for cmd, whose next extra file must be [ControlFD]. The process calls [Enter].
func New(cmd *exec.Cmd, p Policy) (Guard, error) {
	ends, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return nil, os.NewSyscallError("socketpair", err)
	}
	g := &supervisor{policy: p, reached: map[netip.AddrPort]bool{}}
	g.control, g.theirs = os.NewFile(uintptr(ends[0]), "control"), os.NewFile(uintptr(ends[1]), "control")
	cmd.ExtraFiles = append(cmd.ExtraFiles, g.theirs)
	return g, nil
}

func (g *supervisor) Start(pid int) error {
	g.process = task(pid)
	_ = g.theirs.Close()
	probe := call{thread: g.process}
	if probe.bytes(0, 1); !errors.Is(probe.err, unix.EFAULT) && !errors.Is(probe.err, unix.ESRCH) {
		return fmt.Errorf("a test may not read the memory of its own child: %w", probe.err)
	}
	g.serving.Go(g.serve)
	return nil
}

func (*supervisor) Sees() bool { return true }

func (g *supervisor) Touched() bool { return g.touched.Load() }

func (g *supervisor) Close() {
	_ = unix.Shutdown(int(g.control.Fd()), unix.SHUT_RDWR)
	g.serving.Wait()
	_ = g.control.Close()
	_ = g.theirs.Close()
}

func (g *supervisor) serve() {
	control := int(g.control.Fd())
	listener, received := receiveListener(control)
	if !received {
		return
	}
	defer unix.Close(listener)
	g.witness = &witness{control: g.control, fd: control}
	// From Linux 6.6 on, this makes caller and judge take turns on one processor, which is quicker.
	_ = unix.IoctlSetInt(listener, unix.SECCOMP_IOCTL_NOTIF_SET_FLAGS, unix.SECCOMP_USER_NOTIF_FD_SYNC_WAKE_UP)
	for {
		ready := []unix.PollFd{{Fd: int32(listener), Events: unix.POLLIN}, {Fd: int32(control)}}
		if _, err := unix.Poll(ready, -1); errors.Is(err, unix.EINTR) {
			continue
		}
		if ready[0].Revents&unix.POLLIN == 0 || ready[1].Revents != 0 {
			return
		}
		g.answer(listener)
	}
}

func receiveListener(control int) (listener int, received bool) {
	rights := make([]byte, unix.CmsgSpace(4))
	_, n, _, _, err := unix.Recvmsg(control, make([]byte, 1), rights, unix.MSG_CMSG_CLOEXEC)
	messages, _ := unix.ParseSocketControlMessage(rights[:max(0, n)])
	if err != nil || len(messages) == 0 {
		return 0, false
	}
	fds, err := unix.ParseUnixRights(&messages[0])
	if err != nil {
		return 0, false
	}
	return fds[0], true
}

// notification is struct seccomp_notif.
type notification struct {
	id           uint64
	thread, _    uint32
	number, arch uint32
	_            uint64
	args         [6]uint64
}

// response is struct seccomp_notif_resp.
type response struct {
	id    uint64
	_     int64
	errno int32
	flags uint32
}

func (g *supervisor) answer(listener int) {
	var n notification
	if !ioctl(listener, unix.SECCOMP_IOCTL_NOTIF_RECV, &n) {
		return // The caller was interrupted, and will call again.
	}
	c := &call{number: n.number, args: n.args, thread: task(n.thread)}
	r := g.rule(c, n.arch)
	// What was read about a caller that has died since may be another's.
	if r.act != nil && ioctl(listener, unix.SECCOMP_IOCTL_NOTIF_ID_VALID, &n.id) {
		g.noteAct(c, *r.act)
	}
	reply := response{id: n.id, errno: -int32(r.errno)}
	if r.errno == 0 {
		reply.flags = unix.SECCOMP_USER_NOTIF_FLAG_CONTINUE
	}
	ioctl(listener, unix.SECCOMP_IOCTL_NOTIF_SEND, &reply)
}

func (g *supervisor) rule(c *call, arch uint32) ruling {
	judge, known := judges[c.number]
	if !known || arch != auditArch {
		return stop(Change, "make a system call of another architecture, which cannot be judged")
	}
	switch r := judge(g, c); {
	case errors.Is(c.err, unix.EFAULT):
		return ruling{errno: unix.EFAULT}
	case c.err != nil:
		return stop(Change, "make system call %d with arguments that could not be read (%v)", c.number, c.err)
	default:
		return r
	}
}

func ioctl[T any](fd int, request uintptr, argument *T) (ok bool) {
	errno := unix.EINTR
	for errno == unix.EINTR {
		_, _, errno = unix.Syscall(unix.SYS_IOCTL, uintptr(fd), request, uintptr(unsafe.Pointer(argument)))
	}
	return errno == 0
}
