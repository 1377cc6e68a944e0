//go:build amd64 || arm64

package guard

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

// call is a system call that waits for a ruling.
type call struct {
	number uint32
	args   [6]uint64
	thread task
	// err is the first failure to read what the arguments point at. The ruling is void then.
	err error
}

// ruling is what becomes of a call. The zero value lets it go on.
type ruling struct {
	errno unix.Errno
	// act is nil for a call that is refused and not held against anyone.
	act *Act
}

type judge func(*supervisor, *call) ruling

func stop(kind Kind, format string, args ...any) ruling {
	return ruling{unix.EPERM, &Act{Kind: kind, What: fmt.Sprintf(format, args...)}}
}

func (c *call) fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

func (c *call) int(argument int) int { return int(int32(c.args[argument])) }

// bytes reads the caller's memory.
func (c *call) bytes(at uint64, length int) []byte {
	data := make([]byte, length)
	if length == 0 {
		return data
	}
	local := []unix.Iovec{{Base: &data[0], Len: uint64(length)}}
	_, err := unix.ProcessVMReadv(int(c.thread), local, []unix.RemoteIovec{{Base: uintptr(at), Len: length}}, 0)
	c.fail(err)
	return data
}

// text reads a C string a page at a time, since the next page may not be mapped.
func (c *call) text(argument int) string {
	var text []byte
	page := uint64(os.Getpagesize())
	for at := c.args[argument]; at != 0 && len(text) < unix.PathMax; at += page - at%page {
		part, _, ended := bytes.Cut(c.bytes(at, int(page-at%page)), []byte{0})
		if text = append(text, part...); ended {
			break
		}
	}
	return string(text)
}

// number reads a value that a call was given.
type number func(*call) uint64

func argument(i int) number { return func(c *call) uint64 { return c.args[i] } }

func pointedAt(i int) number {
	return func(c *call) uint64 { return binary.NativeEndian.Uint64(c.bytes(c.args[i], 8)) }
}
