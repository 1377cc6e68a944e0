//go:build amd64 || arm64

package guard

import (
	"maps"
	"slices"

	"golang.org/x/sys/unix"
)

// The offsets in struct seccomp_data. An argument's low half comes first.
const numberOffset, archOffset, argumentsOffset = 0, 4, 16

// x32Calls is where the numbers of another calling convention start.
const x32Calls = 0x40000000

const (
	allow  = unix.SECCOMP_RET_ALLOW
	notify = unix.SECCOMP_RET_USER_NOTIF
)

type program = []unix.SockFilter

// filter returns the BPF program that sends the watched calls to the listener.
func filter(pid int, held []uint32) program {
	p := program{
		load(archOffset), jump(unix.BPF_JEQ, auditArch, 1, 0), answer(notify),
		load(numberOffset), jump(unix.BPF_JGE, x32Calls, 0, 1), answer(notify),
	}
	bodies := narrowed(pid)
	for _, number := range descriptorWrites {
		bodies[number] = append(when(0, notify, held...), answer(allow))
	}
	for _, number := range slices.Sorted(maps.Keys(judges)) {
		body, isNarrowed := bodies[number]
		if !isNarrowed {
			body = program{answer(notify)}
		}
		// A conditional jump cannot pass a long body.
		p = append(p, jump(unix.BPF_JEQ, number, 1, 0), jump(unix.BPF_JA, uint32(len(body)), 0, 0))
		p = append(p, body...)
	}
	return append(p, answer(allow))
}

// narrowed holds the calls that are common, and harmless but for some arguments.
func narrowed(pid int) map[uint32]program {
	return map[uint32]program{
		unix.SYS_SENDTO:  append(when(5, allow, 0), answer(notify)),
		unix.SYS_SENDMSG: append(when(2, allow, handoverFlags), answer(notify)),
		unix.SYS_IOCTL:   append(when(1, notify, unix.FS_IOC_SETFLAGS, setExtendedFlags), answer(allow)),
		// Go preempts its threads with SIGURG.
		unix.SYS_TGKILL: slices.Concat(when(0, allow, uint32(pid)), when(2, allow, uint32(unix.SIGURG)), program{answer(notify)}),
	}
}

// when ends the program with the action if an argument has one of the values.
func when(argument, action uint32, values ...uint32) (p program) {
	for _, value := range values {
		p = append(p, load(argumentsOffset+8*argument), jump(unix.BPF_JEQ, value, 0, 1), answer(action))
	}
	return p
}

func load(offset uint32) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS, K: offset}
}

func jump(test uint16, value uint32, skipIfTrue, skipIfFalse uint8) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_JMP | test | unix.BPF_K, K: value, Jt: skipIfTrue, Jf: skipIfFalse}
}

func answer(action uint32) unix.SockFilter {
	return unix.SockFilter{Code: unix.BPF_RET | unix.BPF_K, K: action}
}
